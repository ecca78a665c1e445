//! User-facing text for the results of parsing pasted text or a file.

use super::editor;
use crate::{
    app::messages::illegal_move_text,
    engine::Game,
    formats::parser::{
        Ambiguity, ColumnCounting, MoveError, Notation, ParseError, ParsedGame, SIZE_LIMIT,
    },
    i18n::{join_sentences, t},
};

/// A summary of the whole result. `file` is the file's name, or `None` for pasted text.
pub fn summary_text(file: Option<&str>, result: &Result<Vec<ParsedGame>, ParseError>) -> String {
    let limit = SIZE_LIMIT / 1_000_000;
    let entries = match (result, file) {
        (Ok(entries), _) => entries,
        (Err(ParseError::TooLarge), Some(file)) => return t!(file_too_large, file, limit),
        (Err(ParseError::TooLarge), None) => return t!(text_too_large, limit),
        (Err(ParseError::NoGameColumn), _) => return t!(table_holds_nothing).into(),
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

pub fn entry_text(entry: &ParsedGame) -> String {
    let doubt = entry.ambiguity.map(|doubt| match doubt {
        Ambiguity::Counting(_) => t!(doubt_counting),
        Ambiguity::FirstPlayer { .. } => t!(doubt_starter),
        Ambiguity::Orientation(_) => t!(doubt_orientation),
        Ambiguity::LegendMismatch => t!(doubt_legend),
    });
    match &entry.game {
        Ok(_) if entry.query.is_some() => t!(read_as_a_link).into(),
        &Ok(parsed) => {
            join_sentences([game_text(parsed, entry.notation).as_str(), doubt.unwrap_or_default()])
        }
        Err(cause) => problem_text(entry.line, cause.clone()),
    }
}

fn game_text(game: Game, form: Notation) -> String {
    let notation = match form {
        Notation::Numbers { counting: ColumnCounting::FromOne, .. } => t!(read_from_one),
        Notation::Numbers { counting: ColumnCounting::FromZero, .. } => t!(read_from_zero),
        Notation::Letters => t!(read_as_letters),
        Notation::Cells => t!(read_as_cells),
        Notation::Episode => t!(read_as_an_episode),
        Notation::Unknown => "",
        Notation::Board => return t!(read_as_board).into(),
    };
    join_sentences([
        notation,
        &t!(moves_read, moves = game.moves().len(), digits = game.to_string()),
    ])
}

fn problem_text(line: usize, problem: ParseError) -> String {
    match problem {
        ParseError::TooLarge | ParseError::NoGame | ParseError::NoGameColumn => {
            t!(line_unread, line)
        }
        ParseError::NoMoves => t!(line_no_moves, line),
        ParseError::FieldCount(count, number) => t!(line_fields, line, count, number),
        ParseError::InvalidJson => t!(line_broken_data, line),
        ParseError::OtherGame => t!(line_other_game, line),
        ParseError::InconsistentEpisode => t!(line_inconsistent, line),
        ParseError::MixedCounting => t!(line_mixed_counting, line),
        ParseError::Move { legal, cause: cause } => {
            t!(
                line_bad_move,
                line,
                number = legal.moves().len() + 1,
                fault = move_error_text(legal, cause)
            )
        }
        ParseError::Misnumbered(number) => t!(line_misnumbered, line, number),
        ParseError::RowCount(count) => t!(line_rows, line, count),
        ParseError::CellCount(count) => t!(line_cells, line, count),
        ParseError::TooManyColors => t!(line_colors, line),
        ParseError::NotACell(written) => t!(line_not_a_cell, line, written),
        ParseError::AmbiguousOrientation => t!(line_orientation, line),
        ParseError::Rounded => t!(line_rounded, line),
        ParseError::TooManyPlayers(written) => t!(line_players, line, written),
        ParseError::ImpossibleBoard(diagram, flaw) => {
            t!(line_impossible, line, cause = editor::flaw_text(diagram, flaw))
        }
    }
}

fn move_error_text(mut legal: Game, fault: MoveError) -> String {
    match fault {
        MoveError::NoSuchColumn(written) => t!(fault_no_such_column, written),
        MoveError::StrayChar(character) => t!(fault_stray, written = format!("{character:?}")),
        MoveError::OutOfTurn => t!(fault_out_of_turn).into(),
        MoveError::Unplayable(column) => match legal.play(column) {
            Ok(cell) => t!(fault_lands_on, cell),
            Err(cause) => illegal_move_text(cause),
        },
    }
}
