//! Tests of the bundled puzzle file, its format, and how themes are assigned.

use std::collections::HashSet;

use super::{HEADER, Puzzle, PuzzleGoal, clue::Clue, theme::PuzzleTheme};
use crate::engine::{Book, ColumnScores, Forecast, Outcome, Played, Score, Solver};

const FILE: &str = include_str!("../../../data/puzzles.txt");
const DAILY_FILE: &str = include_str!("../../../data/daily-puzzles.txt");
const RUSH_FILE: &str = include_str!("../../../data/rush-puzzles.txt");

fn puzzles() -> Vec<Puzzle> {
    Puzzle::parse_all(FILE).unwrap()
}

#[test]
fn the_set_covers_every_goal_and_theme_with_no_repeated_or_mirrored_position() {
    let (puzzles, mut seen) = (puzzles(), HashSet::new());
    assert!(puzzles.len() >= 2000);
    for goal in (2..=7).map(PuzzleGoal::WinIn).chain([PuzzleGoal::Hold]) {
        assert!(puzzles.iter().filter(|puzzle| puzzle.goal() == goal).count() >= 250, "{goal:?}");
    }
    for theme in PuzzleTheme::ALL {
        assert!(puzzles.iter().any(|puzzle| puzzle.themes.contains(&theme)), "{theme:?}");
    }
    for puzzle in &puzzles {
        let position = puzzle.start.position().unwrap();
        assert!(!seen.contains(&position.mirrored()) && seen.insert(position), "{puzzle}");
        assert_eq!(puzzle.themes, PuzzleTheme::for_solution(puzzle.start, puzzle.solution));
    }
}

#[test]
fn the_solver_confirms_a_sample_of_the_puzzles() {
    let mut solver = Solver::new(16 << 20).unwrap().with_book(Book::built_in());
    for puzzle in puzzles().iter().step_by(7) {
        for (step, &column) in puzzle.answer().iter().enumerate() {
            let position =
                puzzle.solution.truncated(puzzle.start.moves().len() + step).position().unwrap();
            let scores = ColumnScores(solver.analyze(position));
            assert_eq!(scores.get(column), scores.best(), "step {step} of {puzzle}");
            if step % 2 == 0 && !position.can_win_now() {
                assert_eq!(scores.best_columns().count(), 1, "step {step} of {puzzle}");
            }
            match (step, puzzle.goal()) {
                (0, PuzzleGoal::WinIn(moves)) => {
                    let winner = puzzle.start.side_to_move();
                    assert_eq!(
                        Forecast::from_score(position, scores.best().unwrap()),
                        Forecast::Win { winner, moves }
                    );
                    assert_eq!(puzzle.solution.outcome(), Some(Outcome::Win(winner)));
                }
                (_, PuzzleGoal::Hold) => {
                    assert!(
                        scores
                            .iter()
                            .all(|(candidate, score)| (candidate == column)
                                == (score >= Score::DRAW))
                    );
                }
                _ => {}
            }
        }
    }
}

#[test]
fn in_every_daily_and_rush_puzzle_only_the_answer_wins_or_holds() {
    let mut solver = Solver::new(16 << 20).unwrap().with_book(Book::built_in());
    for puzzle in [DAILY_FILE, RUSH_FILE].map(|file| Puzzle::parse_all(file).unwrap()).concat() {
        let player = puzzle.start.side_to_move();
        for discs in (puzzle.start.moves().len()..puzzle.solution.moves().len()).step_by(2) {
            let game = puzzle.solution.truncated(discs);
            for (column, played) in game.position().unwrap().moves() {
                let outcome = match played {
                    Played::Ends(outcome) => outcome,
                    Played::Continues(next) => solver.outcome(next),
                };
                let succeeds = match puzzle.goal() {
                    PuzzleGoal::WinIn(_) => outcome == Outcome::Win(player),
                    PuzzleGoal::Hold => outcome != Outcome::Win(!player),
                };
                assert_eq!(succeeds, puzzle.next_move(game) == Some(column), "{column} in {game}");
            }
        }
    }
}

#[test]
fn a_clue_says_what_the_next_move_does() {
    let clue = |start: &str, answer: &str, played: usize| {
        let puzzle = Puzzle::parse_line(&format!("{start} {answer} 500")).unwrap();
        puzzle.clue(puzzle.solution.truncated(start.len() + played))
    };
    assert_eq!(clue("4455", "326", 0), Some(Clue::DoubleThreat));
    assert_eq!(clue("4455", "326", 2), Some(Clue::MakeFour));
    assert_eq!(clue("4455", "326", 3), None);
    assert_eq!(clue("5575465444", "233", 0), Some(Clue::StackedThreats));
    assert_eq!(clue("3631434474", "52251", 0), Some(Clue::Forcing));
    assert_eq!(clue("552243332467167", "55446", 0), Some(Clue::Quiet));
    assert_eq!(clue("11223", "4", 0), Some(Clue::Block));
    assert_eq!(clue("223", "4", 0), Some(Clue::Defend));
}

#[test]
fn the_file_round_trips_and_a_damaged_file_is_rejected() {
    let lines: String = puzzles().iter().map(|puzzle| format!("{puzzle}\n")).collect();
    assert_eq!(format!("{HEADER}\n{lines}"), FILE);
    for line in ["4455", "4455 9 500", "4455 326 hard", "4455 326 500 magic", "4455  500"] {
        assert_eq!(Puzzle::parse_all(&format!("{HEADER}\n{line}")), None, "{line}");
    }
    assert_eq!(Puzzle::parse_all("<html>"), None);
}

#[test]
fn themes_follow_from_the_answer() {
    let themes = |start: &str, answer: &str| {
        PuzzleTheme::for_solution(
            start.parse().unwrap(),
            format!("{start}{answer}").parse().unwrap(),
        )
    };
    assert_eq!(themes("4455", "326"), [PuzzleTheme::Fork, PuzzleTheme::OpenThree]);
    assert_eq!(themes("445", "3"), [PuzzleTheme::Defence, PuzzleTheme::OpenThree]);
    assert_eq!(themes("1223343447", "4"), [PuzzleTheme::Four, PuzzleTheme::Diagonal]);
    assert_eq!(themes("11223", "4"), [PuzzleTheme::Defence, PuzzleTheme::Block]);
    assert_eq!(themes("1316322", "3"), [PuzzleTheme::Defence, PuzzleTheme::Under]);
    assert_eq!(
        themes("711556714473533154377411736544365666", "222"),
        [PuzzleTheme::Zugzwang, PuzzleTheme::Quiet, PuzzleTheme::Odd]
    );
}
