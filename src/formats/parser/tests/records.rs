//! Tests for the records that programs write: episodes, JSON, tables and PGN.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{any_game, first_error, parse_all, parsed_moves, saved_variants};
use crate::engine::{Cell, Column, Game, strategies::seeded_config};
use crate::formats::parser::ParseError;

/// `game` as a Kaggle ConnectX episode.
pub fn connect_x_episode(game: Game) -> Value {
    let step = |ply: usize| {
        let so_far = game.truncated(ply);
        let cells =
            (1..=6).rev().flat_map(|row| Column::ALL.map(|column| Cell::new(column, row).unwrap()));
        let board: Vec<_> =
            cells.map(|cell| so_far.board().get(cell).map_or(0, |color| color as u8 + 1)).collect();
        [0, 1].map(|agent| {
            let is_next = ply % 2 == agent;
            let action =
                so_far.moves().last().filter(|_| !is_next).map_or(0, |column| column.index());
            let status =
                so_far.outcome().map_or(if is_next { "ACTIVE" } else { "INACTIVE" }, |_| "DONE");
            let mut observation = json!({"mark": agent + 1, "remainingOverageTime": 59.25});
            if agent == 0 {
                observation["board"] = json!(board);
            }
            json!({"action": action, "reward": 0, "observation": observation, "status": status})
        })
    };
    json!({
        "id": "4453-1234", "name": "connectx", "rewards": [1, -1], "info": {"EpisodeId": 31415},
        "configuration": {"columns": 7, "rows": 6, "inarow": 4, "actTimeout": 2},
        "specification": {"observation": {"board": {"type": "array", "default": []}}},
        "steps": (0..=game.moves().len()).map(step).collect::<Vec<_>>(),
    })
}

fn open_spiel_episode(game: Game) -> Value {
    let actions: Vec<_> = game.moves().iter().map(|column| column.index().to_string()).collect();
    json!({
        "name": "open_spiel_connect_four", "configuration": {"openSpielGameString": "connect_four()"},
        "info": {"EpisodeId": 31415, "actionHistory": actions, "moveDurations": [2.5, 1.25, 6.5]},
    })
}

fn record_formats(game: Game) -> Vec<String> {
    let each = |write: &dyn Fn(usize, Column) -> String| -> String {
        game.moves().iter().zip(1..).map(|(&column, ply)| write(ply, column)).collect()
    };
    let player = |ply: usize| 2 - ply % 2;
    let numbered =
        |ply: usize| if ply % 2 == 1 { format!("{}. ", ply.div_ceil(2)) } else { String::new() };
    let tags =
        "[Event \"Round 12, 2026\"]\n[Result \"0-1\"]\n[FEN \"startpos\"]\n[PlyCount \"23\"]\n\n";
    let mut backwards: Vec<_> =
        each(&|ply, column| format!("g7\t{ply}\t{column}\n")).lines().map(String::from).collect();
    backwards.reverse();
    vec![
        connect_x_episode(game).to_string(),
        format!("{:#}", connect_x_episode(game)),
        connect_x_episode(game)["steps"].to_string(),
        json!({"replay": connect_x_episode(game).to_string()}).to_string(),
        format!("{:#}", open_spiel_episode(game)),
        format!(
            "[Meta]\nVersion: 1\n\n[Game]\nconnect_four()\n[State]\n{}",
            each(&|_, column| format!("{}\n", column.index()))
        ),
        format!(
            "{{moves: [{}], legal_moves: [1, 2], times: [3, 4]}}",
            each(&|_, column| format!("{column}, "))
        ),
        format!(
            "{{\"moves\": [{}]}}",
            each(&|ply, column| format!("{{\"ply\": {ply}, \"col\": {column}}},"))
        ),
        format!(
            "GameNumber,MoveNumber,MovePlayer,MoveCol,MoveOutcome\n{}",
            each(&|ply, column| format!("1,{ply},{},{column},\"Valid\"\n", player(ply)))
        ),
        format!("ply,column\n{}", each(&|ply, column| format!("{ply}.0,{column}.0\n"))),
        format!("player;column\n{}", each(&|ply, column| format!("p{};{column}\n", player(ply)))),
        format!("game_id\tply\tcol\n{}", backwards.join("\n")),
        format!(
            "| Ply | Column |\n| --- | --- |\n{}",
            each(&|ply, column| format!("| {ply} | {column} |\n"))
        ),
        format!("id  moves  score\n17  {game}  -2"),
        format!("note,moves\n\"first,\nof 2\",{game}\nTotal,1"),
        format!(
            "id{}\n7{}",
            each(&|ply, _| format!(",move_{ply}")),
            each(&|_, column| format!(",{column}"))
        ),
        format!("{tags}{}0-1", each(&|ply, column| format!("{}{column} ", numbered(ply)))),
        format!(
            "{tags}{}*",
            each(&|ply, column| format!(
                "{}{column} $1 {{+0.25/12\n3 4}} (1. 1 (2) 2)\n",
                numbered(ply)
            ))
        ),
    ]
}

proptest! {
    #![proptest_config(seeded_config(20))]

    #[test]
    fn every_record_format_gives_one_game_with_its_moves_in_order(game in any_game()) {
        for text in record_formats(game) {
            for saved in saved_variants(&text) {
                prop_assert_eq!(parsed_moves(&saved), game.to_string(), "{}", saved);
            }
        }
    }

    #[test]
    fn a_truncated_episode_gives_an_error_and_no_game(game in any_game(), fraction in 0.05..0.95) {
        for text in [connect_x_episode(game).to_string(), format!("{:#}", connect_x_episode(game))] {
            let cut = &text[..(text.len() as f64 * fraction) as usize];
            prop_assert_eq!(parsed_moves(cut), "?", "{}", cut);
            prop_assert_eq!(first_error(cut), Some(ParseError::InvalidJson));
        }
    }
}

fn parse_game(moves: &str) -> Game {
    moves.parse().unwrap()
}

#[test]
fn an_episode_ends_where_an_agent_forfeits() {
    let mut episode = connect_x_episode(parse_game("4453"));
    let mut last = episode["steps"][4].clone();
    (last[0]["action"], last[0]["status"]) = (json!(9), json!("INVALID"));
    episode["steps"].as_array_mut().unwrap().push(last);
    assert_eq!(parsed_moves(episode.to_string()), "4453");
}

#[test]
fn incomplete_records_and_other_games_are_rejected_with_the_right_error() {
    let with = |mut record: Value, path: &str, value: Value| {
        *record.pointer_mut(path).unwrap() = value;
        record.to_string()
    };
    let (kaggle, spiel) =
        (connect_x_episode(parse_game("4453")), open_spiel_episode(parse_game("4453")));
    let name = "/configuration/openSpielGameString";
    for (text, expected) in [
        (with(kaggle.clone(), "/configuration/inarow", json!(5)), ParseError::OtherGame),
        (with(kaggle, "/steps/1/0/action", json!(0)), ParseError::InconsistentEpisode),
        (with(spiel.clone(), name, json!("tic_tac_toe()")), ParseError::OtherGame),
        (with(spiel, name, json!("connect_four(rows=5)")), ParseError::OtherGame),
        ("[Variant \"Gomoku\"]\n1. 4 4 *".into(), ParseError::OtherGame),
        ("[Event \"Trial\"]\n*".into(), ParseError::NoMoves),
        ("id,moves,year\n7,,2020".into(), ParseError::NoMoves),
        ("id,moves\n1,4453\n2,4,4,5".into(), ParseError::FieldCount(4, 2)),
        ("id,year\n7,2020".into(), ParseError::NoGameColumn),
        ("ply,column\n1,4\n2,4\n4,5".into(), ParseError::Misnumbered(4)),
    ] {
        assert_eq!(first_error(&text), Some(expected), "{text}");
    }
}

#[test]
fn several_records_in_one_text_give_one_game_each() {
    let episodes = ["44", "4453"].map(|moves| connect_x_episode(parse_game(moves)));
    for text in [
        json!(episodes).to_string(),
        format!("{}\n{}", episodes[0], episodes[1]),
        format!("{}{}", episodes[0], episodes[1]),
        "[Round \"1\"]\n1. 4 4 1-0\n[Round \"2\"]\n1. 4 4\n2. 5 3".into(),
        "game,column\n1,4\n2,4\n2,4\n1,4\n2,5\n2,3".into(),
        "ply,column\n1,4\n2,4\n1,4\n2,4\n3,5\n4,3".into(),
        "game,column,note\n1,4,\n1,9,invalid\n1,4,\nid,moves\n2,4453".into(),
        "{\"games\": [\"44\", [4, 4, 5, 3]]}".into(),
    ] {
        assert_eq!(parsed_moves(&text), "44 / 4453", "{text}");
    }
}

#[test]
fn a_record_may_begin_from_a_board() {
    let entry = parse_all("[FEN \"7/7/7/7/3o3/3x3 x\"]\n2. 5 3 *").remove(0);
    assert_eq!((entry.game, entry.setup_moves), (Ok(parse_game("4453")), 2));
}

#[test]
fn a_column_that_only_numbers_the_moves_is_no_game() {
    for text in ["game,move\n1,1\n1,2\n1,3\n1,4\n2,1\n2,2", "game,move,ms\n1,0,12\n1,1,40\n1,2,7"] {
        assert_eq!(first_error(text), Some(ParseError::NoGameColumn), "{text}");
    }
    assert_eq!(parsed_moves("game,move\n1,1\n1,2\n1,3\n1,7"), "1237");
}
