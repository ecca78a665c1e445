//! Localised error messages for invalid move lists.

use crate::{
    engine::{GameOver, IllegalMove, Outcome, ParseGameError, notation::ParseGameCause},
    i18n::t,
};

/// The error for a link whose moves aren't a legal game.
pub fn bad_link_text(error: ParseGameError) -> String {
    t!(link_goes_wrong, number = error.legal_moves().moves().len() + 1, fault = cause_text(error))
}

/// The error for a move list, with the number of the first bad move.
pub fn bad_moves_text(error: ParseGameError) -> String {
    t!(fault_at_move, number = error.legal_moves().moves().len() + 1, fault = cause_text(error))
}

fn cause_text(error: ParseGameError) -> String {
    match error.cause() {
        ParseGameCause::NoSuchColumn(digit) => t!(fault_no_such_digit, written = digit),
        ParseGameCause::Stray(character) => t!(fault_stray, written = format!("'{character}'")),
        ParseGameCause::Unprintable(code) => t!(fault_stray, written = format!("U+{code:04X}")),
        ParseGameCause::Illegal(cause) => illegal_move_text(cause),
    }
}

pub fn illegal_move_text(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::ColumnFull(column) => t!(fault_column_full, column),
        IllegalMove::GameOver(GameOver(Outcome::Draw)) => t!(fault_already_drawn).into(),
        IllegalMove::GameOver(_) => t!(fault_already_won).into(),
    }
}
