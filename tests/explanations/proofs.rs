//! Checks all that one explanation claims.

use std::collections::HashSet;

use fourfall::engine::{Column, Game, Solver};
use serde_json::Value;

use super::grid::{Grid, Place, SIDES, columns, places};

pub fn check(it: &Value, solver: &mut Solver) {
    let (mut game, mut grid) = (Game::new(), Grid::default());
    let winner = SIDES.iter().position(|side| it["winner"] == *side).map(|side| side as u8);
    let start = columns(&it["position"]);
    for (played, &x) in start.iter().chain(&columns(&it["line"])).enumerate() {
        if played >= start.len() {
            let position = game.position().unwrap();
            let before = solver.solve(position).get();
            let mut next = game;
            next.play(Column::ALL[x]).unwrap();
            let after = -solver.solve(next.position().unwrap()).get();
            let is_sound = if Some(grid.to_move()) == winner {
                after > 0
            } else {
                after == before && after < 0
            };
            assert!(is_sound, "move {} of {it}", played + 1);
        }
        game.play(Column::ALL[x]).unwrap();
        grid = grid.after(grid.landing(x).unwrap());
    }
    assert!(!it["text"].as_str().unwrap().is_empty());
    assert!(places(&it["cells"]).iter().all(|&place| grid.get(place).is_none()), "{it}");
    match it["kind"].as_str().unwrap() {
        "threats" => check_threats(it, grid, winner.unwrap()),
        "zugzwang" => Plan::read(it, grid, winner.unwrap()).check(grid),
        kind => {
            let score = solver.solve(game.position().unwrap()).get();
            assert_eq!((kind, winner, score, &it["line"]), ("draw", None, 0, &"".into()), "{it}");
            (0..2).for_each(|side| check_obstacle(it, grid, side));
        }
    }
}

fn check_threats(it: &Value, mut grid: Grid, winner: u8) {
    assert_eq!(grid.to_move(), winner, "{it}");
    let (run, mut played) = (columns(&it["run"]), Vec::new());
    for (index, &x) in run.iter().enumerate() {
        let place = grid.landing(x).unwrap();
        if index + 1 == run.len() {
            assert!(grid.to_move() == winner && grid.wins(place, winner), "{it}");
        } else if grid.to_move() != winner {
            assert!(grid.open_wins(1 - winner).is_empty(), "{it}");
            // Any other defence loses at once.
            let others = grid.playable().filter(|&other| other != place);
            assert!(grid.wins(place, winner), "{it}");
            assert!(
                others.map(|it| grid.after(it)).all(|it| !it.open_wins(winner).is_empty()),
                "{it}"
            );
        }
        grid = grid.after(place);
        played.push(place);
    }
    let mut last = played.split_off(played.len().saturating_sub(2));
    last.sort_unstable();
    assert_eq!(places(&it["cells"]), last, "{it}");
}

struct Plan<'a> {
    it: &'a Value,
    winner: u8,
    /// The winner's, and the loser's.
    shares: [Vec<Place>; 2],
    twins: Vec<Vec<Place>>,
    threats: Vec<Place>,
    cells: Vec<Place>,
    seen: HashSet<Grid>,
}

impl<'a> Plan<'a> {
    fn read(it: &'a Value, grid: Grid, winner: u8) -> Self {
        assert_ne!(grid.to_move(), winner, "{it}");
        let shares = ["winner_gets", "loser_gets"].map(|field| places(&it[field]));
        let twins = it["twins"].as_array().unwrap().iter().map(places).collect();
        let (threats, cells) = (places(&it["threats"]), places(&it["cells"]));
        assert!(
            threats.iter().all(|&place| grid.wins(place, winner) && cells.contains(&place)),
            "{it}"
        );
        assert!(!cells.is_empty() && cells.iter().all(|place| shares[0].contains(place)), "{it}");
        let idea = match threats.iter().map(|(_, y)| y % 2).min() {
            Some(0) => "odd_threat",
            Some(_) => "even_threat",
            None => "follow_up",
        };
        assert_eq!(it["idea"], idea, "{it}");
        Self { it, winner, shares, twins, threats, cells, seen: HashSet::new() }
    }

    /// The winner keeps to its answers even where it could win sooner, so that the picture alone is what is proved.
    fn check(&mut self, grid: Grid) {
        let it = self.it;
        assert!(grid.discs < 42, "{it}");
        for place in grid.playable() {
            assert!(!grid.wins(place, 1 - self.winner), "{it}");
            let twin = self.twins.iter().find(|twins| twins.contains(&place));
            let twin = twin.and_then(|twins| twins.iter().copied().find(|&other| other != place));
            let (next, answer) = (grid.after(place), twin.unwrap_or((place.0, place.1 + 1)));
            assert!(
                twin.is_some()
                    || self.shares[1].contains(&place) && self.shares[0].contains(&answer),
                "{it}"
            );
            let (is_won, next) = (next.wins(answer, self.winner), next.after(answer));
            // By the time that it has a threat's cell, or all the cells that are named, it has four.
            let has_all = self.cells.iter().all(|&place| next.get(place).is_some());
            assert!(is_won || !has_all && !self.threats.contains(&answer), "{it}");
            if !is_won && self.seen.insert(next) {
                self.check(next);
            }
        }
    }
}

fn check_obstacle(it: &Value, grid: Grid, side: u8) {
    let obstacle = &it[SIDES[usize::from(side)]];
    let (cells, by) = (places(&obstacle["cells"]), obstacle["by"].as_str().unwrap());
    let threats: Vec<_> = grid.empty().filter(|&place| grid.wins(place, side)).collect();
    let is_true = match by {
        "no_room" => {
            let all_its_own = grid.empty().fold(grid, |grid, place| grid.with(place, side));
            grid.empty().all(|place| !all_its_own.wins(place, side))
        }
        "shut_out" => keeps(grid, side, &cells, true, &mut HashSet::new()),
        "wrong_rows" => cells == threats && keeps(grid, side, &cells, false, &mut HashSet::new()),
        "no_threats" => threats.is_empty(),
        _ => by == "unproved" && cells == threats && !cells.is_empty(),
    };
    assert!(is_true, "{it}");
}

/// Whether the other side can keep `side` off these cells to the end, and if `from_four` from any four too. Its own fours are ignored.
fn keeps(
    grid: Grid,
    side: u8,
    cells: &[Place],
    from_four: bool,
    proved: &mut HashSet<Grid>,
) -> bool {
    // With no fours to mind, whose the discs are does not matter.
    let key = match from_four {
        true => grid,
        false => (0..42)
            .map(|n| (n / 6, n % 6))
            .filter(|&it| grid.get(it).is_some())
            .fold(grid, |key, it| key.with(it, 0)),
    };
    if grid.discs == 42 || proved.contains(&key) {
        return true;
    }
    let holds = if grid.to_move() == side {
        grid.playable().all(|place| {
            let (next, on_top) = (grid.after(place), (place.0, place.1 + 1));
            !(cells.contains(&place) || from_four && grid.wins(place, side))
                && match next.landing(place.0) == Some(on_top)
                    && !cells.contains(&(place.0, place.1 + 2))
                {
                    true => keeps(next.after(on_top), side, cells, from_four, proved),
                    false => keeps(next, side, cells, from_four, proved),
                }
        })
    } else {
        let is_spare = |&(x, y): &Place| !cells.contains(&(x, y + 1));
        let mut spare: Vec<_> = grid.playable().filter(is_spare).collect();
        // Yellow's are on even rows.
        spare.sort_by_key(|&(_, y)| y % 2 == 0);
        spare.into_iter().any(|place| keeps(grid.after(place), side, cells, from_four, proved))
    };
    holds && proved.insert(key)
}
