//! The board editor's user-facing text.

use crate::{
    engine::{
        Color,
        diagram::{Diagram, Flaw},
    },
    i18n::{Series, t},
};

/// Explains why no legal game reaches the board.
pub fn flaw(diagram: Diagram, flaw: Flaw) -> String {
    let cells = diagram.blamed(flaw).iter().collect::<Series>();
    let count = diagram.blamed(flaw).iter().count();
    match flaw {
        Flaw::Floating(_) => t!(flaw_floating, count, cells),
        Flaw::TooMany(side) => {
            t!(flaw_too_many, side, other = !side, count = count - diagram.count(!side))
        }
        Flaw::DidNotBegin(other) => t!(flaw_did_not_begin, side = !other, other),
        Flaw::BothWon(_) => t!(flaw_both_won).into(),
        Flaw::PlayedOn(side, _) => t!(flaw_played_on, side),
        Flaw::NoOrder(_) => t!(flaw_no_order, count, cells),
    }
}

pub fn counts(diagram: Diagram) -> String {
    t!(disc_counts, count = diagram.count(Color::Red), number = diagram.count(Color::Yellow))
}
