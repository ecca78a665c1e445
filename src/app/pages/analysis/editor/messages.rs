//! The board editor's user-facing text.

use crate::engine::{
    Color,
    diagram::{Diagram, DiagramError},
};
use crate::i18n::{cell_names, t};

/// Explains why no legal game reaches the board.
pub fn flaw_text(diagram: Diagram, flaw: DiagramError) -> String {
    let cells = cell_names(diagram.offending_cells(flaw).iter());
    let count = diagram.offending_cells(flaw).iter().count();
    match flaw {
        DiagramError::Floating(_) => t!(board_error_floating, count, cells),
        DiagramError::TooMany(side) => {
            let count = count - diagram.count(!side);
            t!(board_error_disc_count, side, other_side = !side, count)
        }
        DiagramError::DidNotBegin(other) => {
            t!(board_error_first_player, side = !other, other_side = other)
        }
        DiagramError::BothWon(_) => t!(board_error_both_won).into(),
        DiagramError::PlayedOn(side, _) => t!(board_error_moves_after_win, side),
        DiagramError::NoOrder(_) => t!(board_error_unreachable, count, cells),
    }
}

pub fn disc_counts_text(diagram: Diagram) -> String {
    t!(disc_counts, count = diagram.count(Color::Red), number = diagram.count(Color::Yellow))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{column, use_english};
    use crate::engine::{Cell, Palette};

    /// The error for a board whose columns hold these discs, from the bottom up, if Red began.
    fn error(columns: &[&str]) -> String {
        use_english();
        let mut diagram = Diagram::default();
        for (discs, number) in columns.iter().zip(1..) {
            for (disc, row) in discs.chars().zip(1..) {
                let color = [('r', Color::Red), ('y', Color::Yellow)]
                    .into_iter()
                    .find(|&(letter, _)| letter == disc);
                diagram.set(Cell::new(column(number), row).unwrap(), color.unzip().1);
            }
        }
        flaw_text(diagram, diagram.find_game(Palette::RedFirst).unwrap_err())
    }

    #[test]
    fn floating_discs_are_listed() {
        assert_eq!(error(&[".r"]), "The marked disc has nothing under it: column 1 row 2.");
        assert_eq!(
            error(&[".r", ".y"]),
            "The marked discs have nothing under them: column 1 row 2, column 2 row 2."
        );
    }

    #[test]
    fn a_wrong_disc_count_names_the_side_that_is_ahead_and_by_how_much() {
        assert!(error(&["rrr", "y"]).starts_with("Red has 2 more discs than Yellow."));
        assert!(
            error(&["y"])
                .starts_with("Yellow has one more disc, so Yellow started and Red is next.")
        );
    }
}
