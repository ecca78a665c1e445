//! Localised error messages for invalid move lists.

use crate::engine::{GameOver, IllegalMove, Outcome, ParseGameError, notation::ParseGameCause};
use crate::i18n::t;

/// The error for a link whose moves aren't a legal game.
pub fn bad_link_text(error: ParseGameError) -> String {
    t!(link_bad_move, number = error.legal_moves().moves().len() + 1, error = cause_text(error))
}

/// The error for a move list, with the number of the first bad move.
pub fn bad_moves_text(error: ParseGameError) -> String {
    t!(error_at_move, number = error.legal_moves().moves().len() + 1, error = cause_text(error))
}

fn cause_text(error: ParseGameError) -> String {
    use ParseGameCause::{Illegal, NoSuchColumn, Stray, Unprintable};
    match error.cause() {
        NoSuchColumn(digit) => t!(move_error_bad_digit, value = digit),
        Stray(character) => t!(move_error_stray_char, value = format!("'{character}'")),
        Unprintable(code) => t!(move_error_stray_char, value = format!("U+{code:04X}")),
        Illegal(cause) => illegal_move_text(cause),
    }
}

pub fn illegal_move_text(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::ColumnFull(column) => t!(move_error_column_full, column),
        IllegalMove::GameOver(GameOver(Outcome::Draw)) => t!(move_error_already_drawn).into(),
        IllegalMove::GameOver(_) => t!(move_error_already_won).into(),
    }
}
