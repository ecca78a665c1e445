//! Tests for plain lines of moves and for links.

use proptest::prelude::*;

use super::{any_game, parse_all, parsed_moves, saved_variants};
use crate::engine::{Cell, Color, Game, Palette, strategies::seeded_config};
use crate::formats::parser::{
    Ambiguity, ColumnCounting, Notation, ParseError, ParseOptions, parse,
};

/// `game` written as a move list in many notations.
fn move_notations(game: Game) -> Vec<String> {
    let each = |write: &dyn Fn(usize, Cell, Color) -> String| {
        game.discs()
            .enumerate()
            .map(|(index, (cell, color))| write(index, cell, color))
            .collect::<Vec<_>>()
    };
    let digits = each(&|_, cell, _| cell.column().to_string());
    let letters = each(&|_, cell, _| cell.to_string()[..1].to_owned());
    let cells = each(&|_, cell, _| cell.to_string());
    let numbered = |moves: &[String], mark: &str| {
        moves
            .chunks(2)
            .zip(1..)
            .map(|(pair, number)| format!("{number}{mark} {}", pair.join(" ")))
            .collect::<Vec<_>>()
    };
    let mut texts: Vec<_> = ["", " ", ", ", "-", " - ", ";", "\t", "\n"]
        .into_iter()
        .flat_map(|separator| [&digits, &letters, &cells].map(|moves| moves.join(separator)))
        .collect();
    texts.extend([
        format!("[{}]", digits.join(", ")),
        format!("[\n  {}\n]", digits.join(",\n  ")),
        format!("https://example.org/play?lang=en&pos={game}&x=1"),
        format!("Have a look: https://example.org/four/#moves={game}."),
        format!("{game} -3"),
        format!("{game} 12"),
        format!("{game} 1 -2 - 0 3 11 -4"),
        format!("Moves: {game}"),
        format!("2026-03-01 12:00:07 [INFO] move list: {game}"),
        format!("seed=17 moves={game} nodes=4521"),
        format!("{game} # 2 errors, see http://example.org/12"),
        format!("{game} 3 20731 415"),
        format!("position startpos moves {}", cells.join(" ")),
        numbered(&digits, ".").join(" ").replace(". ", "."),
        numbered(&cells, ".").join(" (1. a1 a2)\nA word on that round\n"),
        format!("{{\"id\": 17, \"moves\": [{}]}}", digits.join(",")),
        format!("id,moves,result\r\n17,{game},red"),
        format!(
            "[\"{}\"]",
            each(&|index, _, color| format!("{}_{color}", letters[index])).join("\", \"")
        ),
        letters.chunks(2).map(|pair| pair.join("  ")).collect::<Vec<_>>().join("\n"),
        numbered(&cells, ".").join(" ") + " 1-0",
        numbered(&digits, ".").join(" "),
        numbered(&cells, ")").join("!\n"),
        numbered(&digits, ".").chunks(3).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n"),
    ]);
    texts
}

proptest! {
    #![proptest_config(seeded_config(60))]

    #[test]
    fn moves_round_trip_through_every_notation_and_file_format(game in any_game()) {
        for text in move_notations(game) {
            for saved in saved_variants(&text) {
                prop_assert_eq!(parsed_moves(&saved), game.to_string(), "{:?}", saved);
            }
        }
    }

}

#[test]
fn lines_are_joined_only_where_they_are_parts_of_one_game() {
    for (text, games) in [
        ("1212121\n\n4453\n", "1212121 / 4453"),
        ("4\n44\n445", "4 / 44 / 445"),
        ("4 4 5 3\n1 2 1", "4453 / 121"),
        ("4, 4, 5,\n3, 6, 6", "445366"),
        ("1. 4453\n2. 4455", "4453 / 4455"),
        ("1. d1 d2\n2. e1\n1. a1 a2", "445 / 11"),
        ("Game 1: 4453\nGame 2: 4455", "4453 / 4455"),
        ("Game 1\n4\n4\nGame 2\n5\n5", "44 / 55"),
        ("4453 Red resigned\n4455", "4453 / 4455"),
        ("[\"4453\", \"4455\"]", "4453 / 4455"),
        ("[[4, 4, 5], [1, 2, 3]]", "445 / 123"),
        ("44 53 66 25", "44536625"),
        ("Face\n4453", "4453"),
        ("4.454.326", "4454326"),
        ("12:30\n1212121\n1-0", "1212121"),
        ("2026\n3342", "3342"),
        ("4-4-5-3 1-0", "4453"),
        ("1. d1 d2 {good} 2. e1 c1 (bad idea)\n3. f1 f2", "445366"),
        ("4\n4\n5 good move\n3\n6", "44536"),
        ("Game 1: 445\nGame 2: 4455 Red won\nGame 3: 44x3", "445 / 4455 / ?"),
        ("Game 1 4453", "4453"),
        ("Move 1: 4\nMove 2: 5", "45"),
        ("1 d1 d2\n2 e1 c1", "4453"),
        ("move,column\n1,4\n2,4\n3,5\n4,3", "4453"),
        ("id,game\n7,4453\n9,\"4,4,5,5\"", "4453 / 4455"),
        ("\"id\",  \"game\"\n7,  \"4, 4, 5\"", "445"),
        (
            "{\"moves\": [4, 4]}\n{\"moves\": [1, 2,]}\n{\"all_moves\": [d, e], \"id\": 7}",
            "44 / 12 / 45",
        ),
        (
            "12:01 sent {'moves': ['d', 'd', 'e'], 'id': 7}\n12:02 sent {\"moves\": \"12\"}",
            "445 / 12",
        ),
        ("1. 4 1... 4 2. 5\n2... 3", "4453"),
        ("[\"44\", \"4455\"]", "44 / 4455"),
        ("[\n[\n3,\n3\n],\n[\n2,\n1\n]\n]", "33 / 21"),
        ("4453 -2 1234 56\n4 -1 -2 -1 -1 -1 -1 -2", "4453 / 4"),
        ("/analysis?pos=44&game=4453\n?moves=4%2C4%2C5", "4453 / 445"),
        ("4444 3 2 6\n4453 21", "4444326 / 445321"),
        ("moves: 4453\nmove values: -4, 0, +3\nlegal moves: 1 2 3", "4453"),
        ("c1 d1 e1 d2\n=  +  -  =\n(d1 d2)  e1\n   e1\n(d1 d2 d3)", "3454"),
        ("1) e1 b1   3) f1 f2\n2) d1 c1   4) a1 e2", "? / ?"),
        ("7. d1 d2\n8. e1 c1", "?"),
        ("17 4453\nd1 d2 4\nd1 d2 a b c", "? / ? / ?"),
        ("0 4453\n1 4455", "4453 / 4455"),
        ("[4, 4, 5], [1, 2]", "445 / 12"),
        ("(4, 4, 5)\n(1) d1 d2\n(2) e1", "445 / 445"),
        ("face", "6135"),
        ("start 1\n4 -1", " / 4"),
        (&"1212121\n".repeat(6), &["1212121"; 6].join(" / ")),
    ] {
        assert_eq!(parsed_moves(text), games, "{text}");
    }
}

#[test]
fn columns_count_from_one_unless_a_zero_or_the_player_says_otherwise() {
    let first = |text: &str, counting| {
        let entry =
            parse(text, ParseOptions { counting, first_player: None }, &|_| ()).unwrap().remove(0);
        (
            entry.game.unwrap().to_string(),
            matches!(entry.notation, Notation::Numbers { is_certain: true, .. }),
        )
    };
    assert_eq!(first("3342", None), ("3342".into(), false));
    assert_eq!(first("3342", Some(ColumnCounting::FromZero)), ("4453".into(), false));
    assert_eq!(first("[3, 3, 0, 4]", None), ("4415".into(), true));
    assert_eq!(first("3342\n3304", None), ("4453".into(), false));
    assert_eq!(first("447", Some(ColumnCounting::FromZero)), ("447".into(), true));
}

#[test]
fn only_a_game_that_runs_past_its_end_can_be_truncated() {
    let cut =
        |text: &str| parse_all(text)[0].game.as_ref().err().and_then(ParseError::finished_prefix);
    assert_eq!(cut("121212134"), "1212121".parse().ok());
    assert_eq!(cut("4444444"), None);
}

#[test]
fn the_set_up_move_count_is_read_from_links_json_and_csv() {
    for text in [
        "/analysis?pos=44536&setup=4",
        "{\"moves\":\"44536\",\"set_up\":4}",
        "set_up,moves\n4,44536",
    ] {
        assert_eq!(parse_all(text)[0].setup_moves, 4, "{text}");
    }
}

#[test]
fn zero_based_counting_is_offered_only_when_the_text_is_ambiguous() {
    assert_eq!(parse_all("3342")[0].ambiguity, Some(Ambiguity::Counting("4453".parse().unwrap())));
    for text in ["3342\n447", "3340", "c c d b", "/analysis?pos=3342"] {
        assert_eq!(parse_all(text)[0].ambiguity, None, "{text}");
    }
}

#[test]
fn a_game_that_yellow_began_keeps_its_colours() {
    for text in [
        "/analysis?pos=44&first=yellow",
        "d_yellow, d_red",
        "{\"moves\": \"44\", \"first\": \"yellow\"}",
        "moves,first\n44,yellow",
    ] {
        assert_eq!(parse_all(text)[0].palette, Palette::YellowFirst, "{text}");
    }
    assert_eq!(parse_all("4453 yellow won")[0].palette, Palette::RedFirst);
}

#[test]
fn a_link_to_the_analysis_board_keeps_its_query() {
    let entry =
        parse_all("See <https://example.org/analysis?pos=441&game=4453&show=line>.").remove(0);
    assert_eq!(entry.query.as_deref(), Some("pos=441&game=4453&show=line"));
}

#[test]
fn a_forced_win_variation_is_ignored_but_a_short_startpos_game_is_parsed() {
    let advice = "At 445 it played 1. Red can now force a win in 3 moves: 4 5 5 3 4. Best was 5.";
    assert_eq!(parsed_moves(format!("{advice}\n/analysis?pos=4451")), parsed_moves("4451"));
    assert_eq!(parsed_moves("position startpos moves d1 d2"), parsed_moves("44"));
}
