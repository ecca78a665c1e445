//! User-facing text for the results of parsing pasted text or a file.

use super::editor;
use crate::{
    app::messages::illegal,
    engine::Game,
    formats::parser::{Counting, Doubt, Entry, Fault, Form, Problem, SIZE_LIMIT},
    i18n::{sentences, t},
};

/// A summary of the whole result. `file` is the file's name, or `None` for pasted text.
pub fn overall(file: Option<&str>, result: &Result<Vec<Entry>, Problem>) -> String {
    let limit = SIZE_LIMIT / 1_000_000;
    let entries = match (result, file) {
        (Ok(entries), _) => entries,
        (Err(Problem::TooLarge), Some(file)) => return t!(file_too_large, file, limit),
        (Err(Problem::TooLarge), None) => return t!(text_too_large, limit),
        (Err(Problem::NoColumn), _) => return t!(table_holds_nothing).into(),
        (Err(_), Some(file)) => return t!(file_holds_nothing, file),
        (Err(_), None) => return t!(text_holds_nothing).into(),
    };
    let count = entries.iter().filter(|entry| entry.game.is_ok()).count();
    let skipped = entries.len() - count;
    match (file, count > 0 && skipped > 0) {
        (Some(file), true) => t!(file_holds_some, file, count, skipped),
        (Some(file), false) => t!(file_holds, file, count),
        (None, true) => t!(text_holds_some, count, skipped),
        (None, false) => t!(text_holds, count),
    }
}

pub fn entry(entry: &Entry) -> String {
    let doubt = entry.doubt.map(|doubt| match doubt {
        Doubt::Counting(_) => t!(doubt_counting),
        Doubt::Starter { .. } => t!(doubt_starter),
        Doubt::Orientation(_) => t!(doubt_orientation),
        Doubt::Legend => t!(doubt_legend),
    });
    match &entry.game {
        Ok(_) if entry.query.is_some() => t!(read_as_a_link).into(),
        &Ok(parsed) => sentences([game(parsed, entry.form).as_str(), doubt.unwrap_or_default()]),
        Err(cause) => problem(entry.line, cause.clone()),
    }
}

fn game(game: Game, form: Form) -> String {
    let notation = match form {
        Form::Numbers { counting: Counting::FromOne, .. } => t!(read_from_one),
        Form::Numbers { counting: Counting::FromZero, .. } => t!(read_from_zero),
        Form::Letters => t!(read_as_letters),
        Form::Cells => t!(read_as_cells),
        Form::Episode => t!(read_as_an_episode),
        Form::Unknown => "",
        Form::Board => return t!(read_as_board).into(),
    };
    sentences([notation, &t!(moves_read, moves = game.moves().len(), digits = game.to_string())])
}

fn problem(line: usize, problem: Problem) -> String {
    match problem {
        Problem::TooLarge | Problem::NoGame | Problem::NoColumn => t!(line_unread, line),
        Problem::NoMoves => t!(line_no_moves, line),
        Problem::Fields(count, number) => t!(line_fields, line, count, number),
        Problem::BrokenData => t!(line_broken_data, line),
        Problem::OtherGame => t!(line_other_game, line),
        Problem::Inconsistent => t!(line_inconsistent, line),
        Problem::MixedCounting => t!(line_mixed_counting, line),
        Problem::Move { legal, fault: cause } => {
            t!(line_bad_move, line, number = legal.moves().len() + 1, fault = fault(legal, cause))
        }
        Problem::Misnumbered(number) => t!(line_misnumbered, line, number),
        Problem::Rows(count) => t!(line_rows, line, count),
        Problem::Cells(count) => t!(line_cells, line, count),
        Problem::Colors => t!(line_colors, line),
        Problem::NotACell(written) => t!(line_not_a_cell, line, written),
        Problem::Orientation => t!(line_orientation, line),
        Problem::Rounded => t!(line_rounded, line),
        Problem::Players(written) => t!(line_players, line, written),
        Problem::Impossible(diagram, flaw) => {
            t!(line_impossible, line, cause = editor::flaw(diagram, flaw))
        }
    }
}

fn fault(mut legal: Game, fault: Fault) -> String {
    match fault {
        Fault::NoSuchColumn(written) => t!(fault_no_such_column, written),
        Fault::Stray(character) => t!(fault_stray, written = format!("{character:?}")),
        Fault::OutOfTurn => t!(fault_out_of_turn).into(),
        Fault::Unplayable(column) => match legal.play(column) {
            Ok(cell) => t!(fault_lands_on, cell),
            Err(cause) => illegal(cause),
        },
    }
}
