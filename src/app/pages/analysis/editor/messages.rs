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
        DiagramError::Floating(_) => t!(flaw_floating, count, cells),
        DiagramError::TooMany(side) => {
            t!(flaw_too_many, side, other = !side, count = count - diagram.count(!side))
        }
        DiagramError::DidNotBegin(other) => t!(flaw_did_not_begin, side = !other, other),
        DiagramError::BothWon(_) => t!(flaw_both_won).into(),
        DiagramError::PlayedOn(side, _) => t!(flaw_played_on, side),
        DiagramError::NoOrder(_) => t!(flaw_no_order, count, cells),
    }
}

pub fn disc_counts_text(diagram: Diagram) -> String {
    t!(disc_counts, count = diagram.count(Color::Red), number = diagram.count(Color::Yellow))
}
