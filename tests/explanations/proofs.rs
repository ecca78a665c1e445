//! Verifies every claim in the JSON of one explanation.

use std::collections::HashSet;

use fourfall::engine::{Column, Game, Solver};
use serde_json::Value;

use super::grid::{Coord, Grid, SIDES, parse_cells, parse_columns, parse_four};

/// Panics if the explanation's line or proof is wrong.
pub fn check(json: &Value, solver: &mut Solver) {
    let (mut game, mut grid) = (Game::new(), Grid::default());
    let winner = SIDES.iter().position(|side| json["winner"] == *side).map(|side| side as u8);
    let start = parse_columns(&json["position"]);
    for (played, &x) in start.iter().chain(&parse_columns(&json["line"])).enumerate() {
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
            assert!(is_sound, "move {} of {json}", played + 1);
        }
        game.play(Column::ALL[x]).unwrap();
        grid = grid.after(grid.landing(x).unwrap());
    }
    assert!(!json["text"].as_str().unwrap().is_empty());
    assert!(parse_cells(&json["cells"]).iter().all(|&cell| grid.get(cell).is_none()), "{json}");
    if let Some(winner) = winner {
        check_four(json, Grid::default().after_columns(&start), grid, winner);
    }
    match json["kind"].as_str().unwrap() {
        "threats" => check_threats(json, grid, winner.unwrap()),
        "zugzwang" => PlanChecker::read(json, grid, winner.unwrap()).check(grid),
        kind => {
            let score = solver.solve(game.position().unwrap()).get();
            assert_eq!(
                (kind, winner, score, &json["line"]),
                ("draw", None, 0, &"".into()),
                "{json}"
            );
            (0..2).for_each(|side| check_obstacle(json, grid, side));
        }
    }
}

/// Panics if the winner is to move, and the explanation's first move doesn't have the best score.
pub fn check_first_move(json: &Value, solver: &mut Solver) {
    let game: Game =
        json["position"].as_str().unwrap().trim_start_matches("start").parse().unwrap();
    if json["winner"] == SIDES[game.moves().len() % 2] {
        let moves = if json["line"] == "" { &json["run"] } else { &json["line"] };
        let scores = solver.analyze(game.position().unwrap());
        assert_eq!(scores[parse_columns(moves)[0]], *scores.iter().max().unwrap(), "{json}");
    }
}

/// Checks the summary: the picture gives the winner every cell of `four`, and `needs` are those
/// that are empty at the start.
fn check_four(json: &Value, start: Grid, line_end: Grid, winner: u8) {
    let four = parse_four(json);
    let empty: Vec<_> = four.iter().copied().filter(|&cell| start.get(cell).is_none()).collect();
    assert_eq!(parse_cells(&json["needs"]), empty, "{json}");
    let (grid, promised) = match json["kind"] == "threats" {
        true => (line_end.after_columns(&parse_columns(&json["run"])), parse_cells(&json["cells"])),
        false => (line_end, parse_cells(&json["winner_gets"])),
    };
    let missing: Vec<_> = four.iter().filter(|&&cell| grid.get(cell) != Some(winner)).collect();
    // A run may end with a threat that the loser blocked before the run began.
    let is_threat = |&cell: &Coord| {
        json["kind"] == "threats" && missing.len() == 1 && start.get(cell).is_none()
    };
    assert!(missing.iter().all(|&cell| promised.contains(cell) || is_threat(cell)), "{json}");
}

fn check_threats(json: &Value, mut grid: Grid, winner: u8) {
    assert_eq!(grid.to_move(), winner, "{json}");
    let (run, mut played) = (parse_columns(&json["run"]), Vec::new());
    for (index, &x) in run.iter().enumerate() {
        let cell = grid.landing(x).unwrap();
        if index + 1 == run.len() {
            assert!(grid.to_move() == winner && grid.wins(cell, winner), "{json}");
        } else if grid.to_move() != winner {
            assert!(grid.playable_wins(1 - winner).is_empty(), "{json}");
            // Any other defence loses at once.
            let others = grid.playable().filter(|&other| other != cell);
            assert!(grid.wins(cell, winner), "{json}");
            assert!(
                others
                    .map(|cell| grid.after(cell))
                    .all(|next| !next.playable_wins(winner).is_empty()),
                "{json}"
            );
        }
        grid = grid.after(cell);
        played.push(cell);
    }
    let mut last = played.split_off(played.len().saturating_sub(2));
    last.sort_unstable();
    assert_eq!(parse_cells(&json["cells"]), last, "{json}");
}

/// A zugzwang plan parsed from JSON, to be played against every defence.
struct PlanChecker<'a> {
    json: &'a Value,
    winner: u8,
    /// The cells that the winner gets, and the cells that the loser gets.
    shares: [Vec<Coord>; 2],
    twins: Vec<Vec<Coord>>,
    threats: Vec<Coord>,
    cells: Vec<Coord>,
    seen: HashSet<Grid>,
}

impl<'a> PlanChecker<'a> {
    fn read(json: &'a Value, grid: Grid, winner: u8) -> Self {
        assert_ne!(grid.to_move(), winner, "{json}");
        let shares = ["winner_gets", "loser_gets"].map(|field| parse_cells(&json[field]));
        let twins = json["twins"].as_array().unwrap().iter().map(parse_cells).collect();
        let (threats, cells) = (parse_cells(&json["threats"]), parse_cells(&json["cells"]));
        assert!(
            threats.iter().all(|&cell| grid.wins(cell, winner) && cells.contains(&cell)),
            "{json}"
        );
        assert!(!cells.is_empty() && cells.iter().all(|cell| shares[0].contains(cell)), "{json}");
        let idea = match threats.iter().map(|(_, y)| y % 2).min() {
            Some(0) => "odd_threat",
            Some(_) => "even_threat",
            None => "follow_up",
        };
        assert_eq!(json["idea"], idea, "{json}");
        Self { json, winner, shares, twins, threats, cells, seen: HashSet::new() }
    }

    /// Tries every defence. The winner follows the plan even when it could win sooner, so that the
    /// test proves the picture itself.
    fn check(&mut self, grid: Grid) {
        let json = self.json;
        assert!(grid.discs < 42, "{json}");
        for cell in grid.playable() {
            assert!(!grid.wins(cell, 1 - self.winner), "{json}");
            let twin = self.twins.iter().find(|twins| twins.contains(&cell));
            let twin = twin.and_then(|twins| twins.iter().copied().find(|&other| other != cell));
            let (next, reply) = (grid.after(cell), twin.unwrap_or((cell.0, cell.1 + 1)));
            assert!(
                twin.is_some() || self.shares[1].contains(&cell) && self.shares[0].contains(&reply),
                "{json}"
            );
            let (is_won, next) = (next.wins(reply, self.winner), next.after(reply));
            // The winner must have a four once it takes a threat's cell or all the named cells.
            let has_all = self.cells.iter().all(|&cell| next.get(cell).is_some());
            assert!(is_won || !has_all && !self.threats.contains(&reply), "{json}");
            if !is_won && self.seen.insert(next) {
                self.check(next);
            }
        }
    }
}

fn check_obstacle(json: &Value, grid: Grid, side: u8) {
    let obstacle = &json[SIDES[usize::from(side)]];
    let (cells, by) = (parse_cells(&obstacle["cells"]), obstacle["by"].as_str().unwrap());
    let threats: Vec<_> = grid.empty_cells().filter(|&cell| grid.wins(cell, side)).collect();
    let is_true = match by {
        "no_room" => {
            let filled = grid.empty_cells().fold(grid, |grid, cell| grid.with(cell, side));
            grid.empty_cells().all(|cell| !filled.wins(cell, side))
        }
        "shut_out" => can_deny(grid, side, &cells, true, &mut HashSet::new()),
        "wrong_rows" => {
            cells == threats && can_deny(grid, side, &cells, false, &mut HashSet::new())
        }
        "no_threats" => threats.is_empty(),
        _ => by == "unproved" && cells == threats && !cells.is_empty(),
    };
    assert!(is_true, "{json}");
}

/// Whether the opponent can keep `side` off `cells` until the board is full and, if `deny_fours` is
/// set, also stop it from making any four. The opponent's own fours are ignored.
fn can_deny(
    grid: Grid,
    side: u8,
    cells: &[Coord],
    deny_fours: bool,
    proved: &mut HashSet<Grid>,
) -> bool {
    // When fours are ignored, disc colours don't matter, so leave them out of the cache key.
    let key = match deny_fours {
        true => grid,
        false => (0..42)
            .map(|n| (n / 6, n % 6))
            .filter(|&cell| grid.get(cell).is_some())
            .fold(grid, |key, cell| key.with(cell, 0)),
    };
    if grid.discs == 42 || proved.contains(&key) {
        return true;
    }
    let holds = if grid.to_move() == side {
        grid.playable().all(|cell| {
            let (next, on_top) = (grid.after(cell), (cell.0, cell.1 + 1));
            !(cells.contains(&cell) || deny_fours && grid.wins(cell, side))
                && match next.landing(cell.0) == Some(on_top)
                    && !cells.contains(&(cell.0, cell.1 + 2))
                {
                    true => can_deny(next.after(on_top), side, cells, deny_fours, proved),
                    false => can_deny(next, side, cells, deny_fours, proved),
                }
        })
    } else {
        let is_spare = |&(x, y): &Coord| !cells.contains(&(x, y + 1));
        let mut spare: Vec<_> = grid.playable().filter(is_spare).collect();
        // Try even rows first, because Yellow's spare moves are there.
        spare.sort_by_key(|&(_, y)| y % 2 == 0);
        spare.into_iter().any(|cell| can_deny(grid.after(cell), side, cells, deny_fours, proved))
    };
    holds && proved.insert(key)
}
