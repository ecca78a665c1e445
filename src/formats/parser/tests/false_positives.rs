//! Tests that logs, prose and other numbers are not mistaken for games. Inventing a game is worse
//! than rejecting the text.

use proptest::{collection::vec, prelude::*, sample::select};

use super::{parse_all, parsed_moves};
use crate::engine::strategies::seeded_config;

const NOUNS: &[&str] = &["nodes", "visits", "seconds", "people", "errors", "rows", "ms", "games"];
const LABELS: &[&str] = &[
    "id",
    "score",
    "EpisodeId",
    "time",
    "move values",
    "legal moves",
    "number of moves",
    "seed",
    "Visits",
    "rewards",
    "time per move",
    "Room",
    "PIN",
    "best score in game",
    "cursor position",
];
const WORDS: &[&str] = &[
    "the", "solver", "took", "a", "bad", "turn", "and", "we", "added", "more", "after", "in", "of",
    "faced", "episode", "ended", "with", "column", "search", "it", "Monday", "(so", "far)", "-",
];

/// A number whose digits are all valid columns, so only its context shows that it is not a game.
fn number() -> impl Strategy<Value = String> {
    vec(1..=7_u8, 1..8).prop_map(|digits| digits.iter().map(u8::to_string).collect())
}

fn numbers(separator: &'static str) -> impl Strategy<Value = String> {
    vec(1..=7_u8, 3..9).prop_map(move |digits| {
        digits.iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
    })
}

fn sentence() -> impl Strategy<Value = String> {
    let word = prop_oneof![3 => select(WORDS).prop_map(String::from), 1 => number()];
    (
        select(&["The", "Then we", "Search", "Only"][..]),
        vec(word, 1..9),
        select(&[".", ":", ""][..]),
    )
        .prop_map(|(first, words, end)| format!("{first} {}{end}", words.join(" ")))
}

fn log_line() -> impl Strategy<Value = String> {
    (number(), number(), numbers(" "), numbers(", "), select(NOUNS), select(LABELS), 0..18)
        .prop_map(|(a, b, spaced, listed, noun, label, kind)| match kind {
            0 => format!("{label}: {a}"),
            1 => format!("{label} = [{listed}]"),
            2 => format!("{label} {spaced}"),
            3 => format!("{a} {noun}"),
            4 => format!("{a} {noun} / {b} msec = {a}.{b} Kpos/sec"),
            5 => format!("[INFO] {label}={a} {noun}={b}"),
            6 => format!("2026-03-01 12:34:56 {a} {noun}"),
            7 => format!("{{\"{label}\": {a}, \"{noun}\": [{listed}], \"moves\": {b}}}"),
            8 => format!("{{\n\"{label}\": [\n{}\n]\n}}", listed.replace(' ', "\n")),
            9 => format!("{a}.{b}"),
            10 => format!("-{listed}"),
            11 => format!("https://example.org/{noun}/{a}?episodeId={b}"),
            12 => format!("{a}.5, {b}.25, {a}.75"),
            13 => format!("{noun} = [\n{}\n]", listed.replace(' ', "\n")),
            14 => format!("id,{noun},{label}\n{a},{b},{a}\n{b},{a},{b}"),
            15 => format!("depth {noun} time\n1 {a} {b}\n2 {b} {a}"),
            16 => format!("Scores:\n{spaced}\nEnd"),
            _ => format!("Game {a}: {b} {noun}"),
        })
}

fn games(text: &str) -> Vec<String> {
    parse_all(text).into_iter().filter_map(|entry| Some(entry.game.ok()?.to_string())).collect()
}

proptest! {
    #![proptest_config(seeded_config(1500))]

    #[test]
    fn logs_and_prose_give_no_game(lines in vec(prop_oneof![log_line(), sentence()], 1..8)) {
        let text = lines.join("\n");
        prop_assert_eq!(games(&text), [""; 0], "{}", text);
    }

    #[test]
    fn only_the_labelled_game_is_found_among_logs_and_prose(
        before in vec(prop_oneof![log_line(), sentence()], 0..4),
        after in vec(prop_oneof![log_line(), sentence()], 0..4),
    ) {
        let text = [before, vec!["moves: 4453717".into()], after].concat().join("\n");
        prop_assert_eq!(games(&text), ["4453717"], "{}", text);
    }

    #[test]
    fn a_list_of_ids_or_timings_gives_no_game(
        numbers in vec(10_000..10_000_000_u32, 40..80),
        separator in select(&["\n", ", ", " "][..]),
    ) {
        let text = numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator);
        for text in [format!("[{text}]"), text] {
            prop_assert_eq!(games(&text), [""; 0], "{}", text);
        }
    }
}

#[test]
fn text_that_only_resembles_moves_gives_no_game() {
    for text in [
        "north  4 3 5 0\nsouth  1 2 5 4",
        "red 4 3 5\nyellow 1 2 5",
        "Solving a position of 7 plies after 3454423 . . .",
        "[(3, 0), (3, 1), (4, 0)]",
        "v1.2.3\n1.2.3\n127.0.0.1\n555-1234\n12:30:45\n2026-12",
        "The end of a chapter.\n12\nAnd the start of one.",
        "I like my\ncabbage\nbut not a\ndead bee",
        "1. 4 eggs\n2. 3 cups of flour\n3. a lemon",
        "game,winner,moves\n1,red,23\n2,yellow,16",
        "line,column,message\n1,4,unused\n2,4,unused",
        "12 + 34\n1 + 2 = 3",
        "score\n3\n5\n2",
        "depth=1 move=4 score=0\ndepth=2 move=3 score=1\ndepth=3 move=4 score=1",
        "Results after 100 games\nRed: 54\nYellow: 41",
        "Red: 3\nYellow: 2\nDraws: 1",
        "Game 1: 3-2\nGame 2: 1-1",
        "visits per column\n[3, 4, 5, 6, 5, 4, 3]",
        "1,1,4\n1,2,4\n1,3,5\n1,4,3",
        r#"{"rows": 7, "columns": 8, "moves": [0, 4, 5, 3]}"#,
        r#"{"moves": [{"player": 1, "column": 3}, {"player": 2, "column": 3}, {"player": 2, "column": 4}]}"#,
        "3\n5\n4.5\n6\n2",
        "Turn: 1\nTurn: 2\nTurn: 3",
        "Move 1: 4\nThinking\nMove 12: 5",
        "{\"legal_moves\": [1, 2, 3], \"leaderboard\": [1, 2], \"weights\": [[1, 2], [2, 1]]}",
        "{\n\"times\": [\n3,\n4,\n5,\n",
    ] {
        assert_eq!(games(text), [""; 0], "{text}");
    }
}

proptest! {
    #![proptest_config(seeded_config(3000))]

    #[test]
    fn arbitrary_text_gives_only_errors_or_games_that_round_trip(
        fragments in vec(select(&["4", "0", "7", "12", "d", "1.", "x", "o", ".", "|", "-", " ", ",", "\n", "[", "],", "🔴", "é", "\"moves\":", "\"", "red", "?pos=", "title", "{", "}", "(", ")", "#", "\x1b[31m", "moves", "[a \"b\"]\n", "\"steps\":", "id,column\n", ":", "\0", ".......\n", "..xo..o\n"][..]), 0..60),
    ) {
        for entry in parse_all(fragments.concat()) {
            if let Ok(game) = entry.game {
                prop_assert_eq!(parsed_moves(format!("?pos={game}")), game.to_string());
            }
        }
    }
}
