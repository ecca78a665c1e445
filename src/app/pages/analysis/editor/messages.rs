//! The board editor's user-facing text.

use crate::{
    engine::{
        Color,
        diagram::{Diagram, DiagramError},
    },
    i18n::{Series, t},
};

/// Explains why no legal game reaches the board.
pub fn flaw_text(diagram: Diagram, flaw: DiagramError) -> String {
    let cells = diagram.offending_cells(flaw).iter().collect::<Series>();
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
