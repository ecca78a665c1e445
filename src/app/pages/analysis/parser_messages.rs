//! User-facing text for the results of parsing pasted text or a file.

use super::editor;
use crate::app::messages::illegal_move_text;
use crate::engine::Game;
use crate::formats::parser::{
    Ambiguity, ColumnCounting, MoveError, Notation, ParseError, ParsedGame, SIZE_LIMIT,
};
use crate::i18n::{join_sentences, t};

/// A summary of the whole result. `file` is the file's name, or `None` for pasted text.
pub fn summary_text(file: Option<&str>, result: &Result<Vec<ParsedGame>, ParseError>) -> String {
    let limit = SIZE_LIMIT / 1_000_000;
    let entries = match (result, file) {
        (Ok(entries), _) => entries,
        (Err(ParseError::TooLarge), Some(file)) => return t!(file_too_large, file, limit),
        (Err(ParseError::TooLarge), None) => return t!(text_too_large, limit),
        (Err(ParseError::NoGameColumn), _) => return t!(table_no_games).into(),
        (Err(_), Some(file)) => return t!(file_no_games, file),
        (Err(_), None) => return t!(text_no_games).into(),
    };
    let count = entries.iter().filter(|entry| entry.game.is_ok()).count();
    let skipped = entries.len() - count;
    match (file, count > 0 && skipped > 0) {
        (Some(file), true) => t!(file_game_count_skipped, file, count, skipped),
        (Some(file), false) => t!(file_game_count, file, count),
        (None, true) => t!(text_game_count_skipped, count, skipped),
        (None, false) => t!(text_game_count, count),
    }
}

pub fn entry_text(entry: &ParsedGame) -> String {
    let ambiguity = match entry.ambiguity {
        Some(Ambiguity::Counting(_)) => t!(ambiguous_counting),
        Some(Ambiguity::FirstPlayer { .. }) => t!(ambiguous_first_player),
        Some(Ambiguity::Orientation(_)) => t!(ambiguous_orientation),
        Some(Ambiguity::LegendMismatch) => t!(legend_mismatch),
        None => "",
    };
    match &entry.game {
        Ok(_) if entry.query.is_some() => t!(parsed_as_link).into(),
        &Ok(game) => join_sentences([&game_text(game, entry.notation), ambiguity]),
        Err(problem) => problem_text(entry.line, problem.clone()),
    }
}

fn game_text(game: Game, notation: Notation) -> String {
    let parsed_as = match notation {
        Notation::Numbers { counting: ColumnCounting::FromOne, .. } => t!(parsed_as_one_based),
        Notation::Numbers { counting: ColumnCounting::FromZero, .. } => t!(parsed_as_zero_based),
        Notation::Letters => t!(parsed_as_letters),
        Notation::Cells => t!(parsed_as_cells),
        Notation::Episode => t!(parsed_as_episode),
        Notation::Unknown => "",
        Notation::Board => return t!(parsed_as_board).into(),
    };
    let moves = t!(parsed_moves, count = game.moves().len(), digits = game.to_string());
    join_sentences([parsed_as, &moves])
}

fn problem_text(line: usize, problem: ParseError) -> String {
    match problem {
        ParseError::TooLarge | ParseError::NoGame | ParseError::NoGameColumn => {
            t!(parse_error_unreadable, line)
        }
        ParseError::NoMoves => t!(parse_error_no_moves, line),
        ParseError::FieldCount(count, number) => t!(parse_error_field_count, line, count, number),
        ParseError::InvalidJson => t!(parse_error_invalid_json, line),
        ParseError::OtherGame => t!(parse_error_other_game, line),
        ParseError::InconsistentEpisode => t!(parse_error_bad_episode, line),
        ParseError::MixedCounting => t!(parse_error_mixed_counting, line),
        ParseError::Move { legal, cause } => {
            let number = legal.moves().len() + 1;
            t!(parse_error_bad_move, line, number, error = move_error_text(legal, cause))
        }
        ParseError::Misnumbered(number) => t!(parse_error_misnumbered, line, number),
        ParseError::RowCount(count) => t!(parse_error_row_count, line, count),
        ParseError::CellCount(count) => t!(parse_error_cell_count, line, count),
        ParseError::TooManyColors => t!(parse_error_too_many_colors, line),
        ParseError::NotACell(value) => t!(parse_error_bad_cell, line, value),
        ParseError::AmbiguousOrientation => t!(parse_error_orientation, line),
        ParseError::RoundedBySpreadsheet => t!(parse_error_rounded, line),
        ParseError::TooManyPlayers(value) => t!(parse_error_too_many_players, line, value),
        ParseError::ImpossibleBoard(diagram, flaw) => {
            t!(parse_error_impossible_board, line, cause = editor::flaw_text(diagram, flaw))
        }
    }
}

fn move_error_text(mut legal: Game, error: MoveError) -> String {
    match error {
        MoveError::NoSuchColumn(value) => t!(move_error_bad_column, value),
        MoveError::StrayChar(character) => {
            t!(move_error_stray_char, value = format!("{character:?}"))
        }
        MoveError::OutOfTurn => t!(move_error_out_of_turn).into(),
        MoveError::Unplayable(column) => match legal.play(column) {
            Ok(cell) => t!(move_error_wrong_row, row = cell.row()),
            Err(cause) => illegal_move_text(cause),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{column, game, use_english};
    use crate::engine::Palette;

    fn entry(game: Result<Game, ParseError>) -> ParsedGame {
        use_english();
        let notation = Notation::Numbers { counting: ColumnCounting::FromOne, is_certain: false };
        ParsedGame {
            line: 3,
            notation,
            game,
            setup_moves: 0,
            palette: Palette::RedFirst,
            ambiguity: None,
            query: None,
        }
    }

    #[test]
    fn the_summary_counts_unreadable_games_only_beside_readable_ones() {
        let (good, bad) = (entry(Ok(game("4"))), entry(Err(ParseError::NoMoves)));
        let summary = |file, entries: &[&ParsedGame]| {
            summary_text(file, &Ok(entries.iter().copied().cloned().collect()))
        };
        assert_eq!(summary(None, &[&good, &good]), "The text has 2 games.");
        assert_eq!(
            summary(Some("a.csv"), &[&good, &bad, &bad]),
            "a.csv has 1 game, plus 2 we can’t read."
        );
        assert_eq!(summary(None, &[&bad]), "We can’t read that text as it is.");
    }

    #[test]
    fn a_parsed_game_says_how_it_was_read_and_how_else_it_could_be() {
        let ambiguity = Some(Ambiguity::Counting(game("55")));
        assert_eq!(
            entry_text(&ParsedGame { ambiguity, ..entry(Ok(game("44"))) }),
            "Read as columns counted from 1. 2 discs: 44 They could also be counted from 0."
        );
    }

    #[test]
    fn an_unplayable_move_is_numbered_and_given_its_real_cause() {
        for (legal, expected) in [
            ("444444", "Line 3: disc 7: column 4 is full."),
            ("1212121", "Line 3: disc 8: the game was already won."),
            ("4", "Line 3: disc 2: the disc would land on row 2."),
        ] {
            let error =
                ParseError::Move { legal: game(legal), cause: MoveError::Unplayable(column(4)) };
            assert_eq!(entry_text(&entry(Err(error))), expected);
        }
    }
}
