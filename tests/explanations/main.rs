//! Black-box tests that every explanation is true. They read only the JSON that the commands print
//! and share no code with the coach: they play each picture out on their own board, and check each
//! line with the public solver.
#![cfg(test)]
#![cfg(feature = "cli")]

mod grid;
mod proofs;
mod reasons;
mod stories;

use std::{
    collections::BTreeMap,
    io::Write,
    process::{Command, Stdio},
};

use fourfall::engine::{Book, Game, Opponent, Seat, Solver};
use serde_json::Value;

fn solver() -> Solver {
    Solver::new(32 << 20).unwrap().with_book(Book::built_in())
}

/// Runs `fourfall` with `lines` on stdin, and returns the JSON that it prints for each line.
fn run_json(args: &[&str], lines: &[String]) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    let mut child =
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, text) = (child.stdin.take().unwrap(), lines.join("\n"));
    std::thread::spawn(move || input.write_all(text.as_bytes()));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let parse = |line| serde_json::from_str(line).unwrap();
    let results: Vec<_> = std::str::from_utf8(&output.stdout).unwrap().lines().map(parse).collect();
    assert_eq!(results.len(), lines.len());
    results
}

/// Plays complete games among these opponents, from varied two-move openings. `FOURFALL_GAMES`
/// overrides `count`.
fn games(seats: &[&str], count: usize) -> Vec<Game> {
    let count = std::env::var("FOURFALL_GAMES").map_or(count, |count| count.parse().unwrap());
    let opponent = |index: usize| -> Opponent {
        let Ok(Seat::Computer(opponent)) = seats[index % seats.len()].parse() else { panic!() };
        opponent
    };
    let mut solver = solver();
    let play = |seed: usize| {
        let mut game: Game = format!("{}{}", 1 + seed * 3 % 7, 1 + seed / 2 % 7).parse().unwrap();
        while let Ok(position) = game.position() {
            let seat = if game.moves().len().is_multiple_of(2) { seed } else { seed / seats.len() };
            game.play(opponent(seat).choose(position, seed as u64 + 1, &mut solver)).unwrap();
        }
        game
    };
    (0..count).map(play).collect()
}

#[test]
fn every_picture_holds_against_every_defence_and_every_line_is_sound() {
    let games = games(&["level-3", "level-5", "easy", "hard", "level-8"], 150);
    let positions = |game: &Game| {
        (16..game.moves().len()).map(|moves| game.truncated(moves).to_string()).collect::<Vec<_>>()
    };
    let mut positions: Vec<_> = games.iter().flat_map(positions).collect();
    // Early positions are slow to solve, so include only a few.
    positions
        .extend(games.iter().zip(2..16).map(|(game, moves)| game.truncated(moves).to_string()));
    positions.retain(|moves| moves.parse::<Game>().unwrap().outcome().is_none());
    let (mut solver, mut seen) = (solver(), BTreeMap::<String, usize>::new());
    for (position, json) in positions.iter().zip(run_json(&["explain"], &positions)) {
        assert_eq!(json["position"], **position);
        proofs::check(&json, &mut solver);
        proofs::check_first_move(&json, &mut solver);
        let twins = json["twins"].get(0).map(|_| "twins");
        let kinds = [
            json["idea"].as_str(),
            json["red"]["by"].as_str(),
            json["yellow"]["by"].as_str(),
            twins,
        ];
        kinds.into_iter().flatten().for_each(|kind| *seen.entry(kind.into()).or_default() += 1);
    }
    // Nine ideas, five obstacles, and twins.
    assert!(seen.len() == 15 && seen.values().all(|&count| count >= 3), "{seen:?}");
}

#[test]
fn the_checks_catch_a_false_explanation() {
    let [threats, plan] = &run_json(&["explain"], &["4455".into(), "43637563335".into()])[..]
    else {
        panic!()
    };
    let corruptions = [
        (threats, "winner", Value::from("yellow")),
        (threats, "run", "726".into()),
        (threats, "cells", vec!["a1", "g1"].into()),
        (threats, "line", "11".into()),
        (plan, "twins", Value::Array(Vec::new())),
        (plan, "winner_gets", plan["loser_gets"].clone()),
        (plan, "threats", vec!["a6"].into()),
        (plan, "four", vec!["a1", "a2", "a3", "a4"].into()),
        (plan, "needs", Value::Array(Vec::new())),
        (threats, "four", vec!["a1", "b1", "c1", "d1"].into()),
    ];
    for (valid, field, wrong_value) in corruptions {
        proofs::check(valid, &mut solver());
        let mut json = valid.clone();
        json[field] = wrong_value;
        assert!(
            std::panic::catch_unwind(|| proofs::check(&json, &mut solver())).is_err(),
            "{json}"
        );
    }
}
