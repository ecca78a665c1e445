//! Localised error messages for invalid move lists.

use crate::{
    engine::{GameOver, IllegalMove, Outcome, ParseGameError, notation::Cause},
    i18n::t,
};

/// The error for a link whose moves aren't a legal game.
pub fn bad_link(error: ParseGameError) -> String {
    t!(link_goes_wrong, number = error.legal_moves().moves().len() + 1, fault = fault(error))
}

/// The error for a move list, with the number of the first bad move.
pub fn bad_moves(error: ParseGameError) -> String {
    t!(fault_at_move, number = error.legal_moves().moves().len() + 1, fault = fault(error))
}

fn fault(error: ParseGameError) -> String {
    match error.cause() {
        Cause::NoSuchColumn(digit) => t!(fault_no_such_digit, written = digit),
        Cause::Stray(character) => t!(fault_stray, written = format!("'{character}'")),
        Cause::Unprintable(code) => t!(fault_stray, written = format!("U+{code:04X}")),
        Cause::Illegal(cause) => illegal(cause),
    }
}

pub fn illegal(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::ColumnFull(column) => t!(fault_column_full, column),
        IllegalMove::GameOver(GameOver(Outcome::Draw)) => t!(fault_already_drawn).into(),
        IllegalMove::GameOver(_) => t!(fault_already_won).into(),
    }
}
