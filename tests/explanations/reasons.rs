//! Verifies the reasons that `fourfall review --json` gives for a bad move and for a better one.

use std::collections::BTreeSet;

use fourfall::engine::{Column, Game, Solver};
use serde_json::Value;

use super::{
    games,
    grid::{Grid, SIDES, parse_cells, parse_columns, parse_four},
    proofs, run_json, solver,
};

/// A position, as both the solver's game and the independent grid.
#[derive(Clone, Copy)]
struct Situation(Game, Grid);

impl Situation {
    fn new(game: Game) -> Self {
        Self(game, Grid::default().after_columns(&parse_columns(&game.to_string().into())))
    }

    fn after(mut self, x: usize) -> Self {
        self.0.play(Column::ALL[x]).unwrap();
        Self::new(self.0)
    }

    /// The columns that are good moves, by the rule in `docs/coach.md`.
    fn good_columns(self, solver: &mut Solver) -> Vec<usize> {
        let scores =
            solver.analyze(self.0.position().unwrap()).map(|score| score.map(|score| score.get()));
        let best = scores.into_iter().max().flatten().unwrap();
        let discs = self.1.discs as i32;
        let is_near = |score: i32| {
            22 - score.abs() - if score > 0 { discs / 2 } else { (discs + 1) / 2 } <= 4
        };
        let is_good = |score: i32| {
            score == best
                || score > 0 && !is_near(best)
                || best < 0 && !is_near(score) && best - score <= 2
        };
        (0..7).filter(|&x| scores[x].is_some_and(is_good)).collect()
    }
}

fn column_of(reason: &Value) -> usize {
    reason["column"].as_u64().unwrap() as usize - 1
}

fn side_of(json: &Value) -> u8 {
    SIDES.iter().position(|side| json["side"] == *side).unwrap() as u8
}

/// Checks `reason`, which is compared with `other`. Both are for moves from `before`.
fn check(reason: &Value, other: &Value, before: Situation, solver: &mut Solver) {
    let x = column_of(reason);
    let is_good = ["wins", "draws", "holds_out"].iter().any(|good| reason["verdict"] == *good);
    assert_eq!(before.good_columns(solver).contains(&x), is_good, "{reason}");
    if reason["effect"]["kind"] == "takes_key_cell" {
        let is_best = |scores: [_; 7]| scores[x] == scores.into_iter().max().flatten();
        let position = before.after(column_of(other)).0.position().unwrap();
        assert!(x != column_of(other) && is_best(solver.analyze(position)), "{reason}");
    } else if !reason["effect"].is_null() {
        check_effect(&reason["effect"], before.1, x, column_of(other));
    }
    let (continuation, after) = (&reason["continuation"], before.after(x));
    match continuation["kind"].as_str() {
        Some(kind @ ("explained" | "missed_win")) => {
            let from = if kind == "explained" { after } else { before };
            assert_eq!(continuation["explanation"]["position"], from.0.to_string(), "{reason}");
            proofs::check(&continuation["explanation"], solver);
            proofs::check_first_move(&continuation["explanation"], solver);
        }
        Some("stopped") => check_defence(continuation, after, solver),
        Some(_) => {
            let counts = [x, column_of(other)].map(|x| open_lines(before.1, x));
            assert!(
                continuation["own"] == counts[0] && continuation["other"] == counts[1],
                "{reason}"
            );
            assert_eq!(counts[0] > counts[1], is_good, "{reason}");
        }
        None => {}
    }
}

fn check_effect(effect: &Value, grid: Grid, x: usize, other_x: usize) {
    let (four, side, landed) = (parse_four(effect), side_of(effect), grid.landing(x).unwrap());
    let (is_own, discs) = (side == grid.to_move(), grid.count(&four, side));
    let names = |(x, y): (usize, usize)| {
        parse_cells(&Value::Array(vec![effect["cell"].clone()])) == [(x, y)]
            && four.contains(&(x, y))
    };
    let is_true = match effect["kind"].as_str().unwrap() {
        "makes_threat" => {
            let mut empty = four.iter().filter(|&&cell| grid.after(landed).get(cell).is_none());
            is_own
                && discs == 2
                && four.contains(&landed)
                && empty.all(|&cell| names(cell) && !grid.wins(cell, side))
        }
        "blocks" => !is_own && four.contains(&landed),
        "builds" => is_own && discs > 0 && four.contains(&landed),
        "keeps_closed" => {
            !is_own && x != other_x && names((other_x, grid.landing(other_x).unwrap().1 + 1))
        }
        "wastes_own_threat" => is_own && discs == 3 && names((x, landed.1 + 1)),
        kind => kind == "opens_cell" && !is_own && names((x, landed.1 + 1)),
    };
    assert!(is_true && grid.count(&four, 1 - side) == 0, "{effect}");
}

/// Checks that the line has only good moves, and ends as soon as the defender takes a cell of the
/// four.
fn check_defence(defence: &Value, mut now: Situation, solver: &mut Solver) {
    let (four, attacker, line) =
        (parse_four(defence), side_of(defence), parse_columns(&defence["line"]));
    for (index, &x) in line.iter().enumerate() {
        let good = now.good_columns(solver);
        assert!(good.contains(&x) && now.1.count(&four, 1 - attacker) == 0, "{defence}");
        if defence["zugzwang"] == true && index + 2 == line.len() {
            let is_under = |&x: &usize| four.contains(&(x, now.1.landing(x).unwrap().1 + 1));
            assert!(now.1.playable_wins(1 - attacker).is_empty(), "{defence}");
            assert!(good.iter().all(is_under) && line[index + 1] == x, "{defence}");
        }
        now = now.after(x);
    }
    let cell = parse_cells(&Value::Array(vec![defence["cell"].clone()]))[0];
    assert!(four.contains(&cell) && now.1.get(cell) == Some(1 - attacker), "{defence}");
}

/// The number of lines through the column's next cell that don't hold both colours.
fn open_lines(grid: Grid, x: usize) -> usize {
    let y = grid.landing(x).unwrap().1;
    let line = |(dx, dy): (isize, isize), start: isize| {
        let cell = |step: isize| {
            let cell = (x.checked_add_signed(dx * step)?, y.checked_add_signed(dy * step)?);
            (cell.0 < 7 && cell.1 < 6).then_some(cell)
        };
        (start..start + 4).map(cell).collect::<Option<Vec<_>>>()
    };
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    let lines =
        directions.flat_map(|direction| (-3..=0).filter_map(move |start| line(direction, start)));
    lines.filter(|cells| grid.count(cells, 0) == 0 || grid.count(cells, 1) == 0).count()
}

#[test]
fn every_key_error_has_true_reasons_for_the_move_played_and_for_a_best_move() {
    let games = games(&["level-4", "level-6", "hard", "level-8", "level-7"], 60);
    let lines: Vec<_> = games.iter().map(ToString::to_string).collect();
    let (mut solver, mut seen) = (solver(), BTreeSet::new());
    for (game, review) in games.iter().zip(run_json(&["review", "--json"], &lines)) {
        let moves = review.as_array().unwrap().iter().enumerate();
        for (ply, entry) in moves.filter(|(_, entry)| !entry["comparison"].is_null()) {
            let (played, better) = (&entry["comparison"]["played"], &entry["comparison"]["better"]);
            assert!(
                played["column"] == entry["column"] && !played["continuation"].is_null(),
                "{entry}"
            );
            assert!(
                !better["effect"].is_null()
                    || !better["continuation"].is_null()
                    || entry["fact"]["kind"] == "missed_win"
            );
            assert!(entry["best_columns"].as_array().unwrap().contains(&better["column"]));
            for (reason, other) in [(played, better), (better, played)] {
                check(reason, other, Situation::new(game.truncated(ply)), &mut solver);
                let kinds = [&reason["effect"]["kind"], &reason["continuation"]["kind"]];
                seen.extend(kinds.into_iter().filter_map(|kind| Some(kind.as_str()?.to_owned())));
            }
        }
    }
    // Seven effects and four continuations.
    assert_eq!(seen.len(), 11, "{seen:?}");
}

#[test]
fn the_checks_catch_a_false_reason() {
    let game: Game = "42244442222334575".parse().unwrap();
    let comparison = &run_json(&["review", "--json"], &[game.to_string()])[0][16]["comparison"];
    let (valid, played) = (&comparison["better"], &comparison["played"]);
    let passes = |reason: &Value| {
        let before = Situation::new(game.truncated(16));
        std::panic::catch_unwind(|| check(reason, played, before, &mut solver())).is_ok()
    };
    assert!(passes(valid), "{valid}");
    let corruptions = serde_json::json!({
        "/verdict": "loses", "/effect/kind": "blocks", "/effect/cell": "f2",
        "/continuation/line": "67335", "/continuation/cell": "f2", "/continuation/side": "red",
        "/continuation/zugzwang": true,
    });
    for (pointer, wrong_value) in corruptions.as_object().unwrap() {
        let mut reason = valid.clone();
        *reason.pointer_mut(pointer).unwrap() = wrong_value.clone();
        assert!(!passes(&reason), "{reason}");
    }
}
