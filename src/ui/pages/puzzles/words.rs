//! How the page speaks of a puzzle.

use crate::{
    engine::{
        Forecast, Game,
        coach::judgement::Judgement,
        forecast::Moves,
        puzzles::{Goal, Puzzle, theme::Theme},
    },
    study::{PuzzleRecord, Solving, Stage},
};

pub const fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Fork => "Double threat",
        Theme::Stack => "Stacked threats",
        Theme::Zugzwang => "No safe move",
        Theme::Forcing => "Forcing sequence",
        Theme::Quiet => "Quiet move",
        Theme::Defence => "Defence",
    }
}

pub fn headline(it: &Solving) -> String {
    let moves_left = (it.puzzle.solution.moves().len() - it.game.moves().len()).div_ceil(2);
    match (it.stage, it.puzzle.goal()) {
        (Stage::Solved, _) => "Solved!".into(),
        (Stage::Revealed, _) => "The answer".into(),
        (Stage::Replying, _) => "That’s right.".into(),
        (Stage::Tried(_), _) => "Not that one.".into(),
        (Stage::ToMove, Goal::Hold) => "Find the only safe move.".into(),
        (Stage::ToMove, Goal::WinIn(_)) => format!("Win in {}.", Moves(moves_left)),
    }
}

pub fn detail(it: &Solving) -> String {
    match it.shown().discs().skip(it.puzzle.start.moves().len()).last() {
        Some((cell, color)) if color == it.puzzle.player() => {
            format!("You played column {}.", cell.column())
        }
        Some((cell, color)) => format!("{color} played column {}.", cell.column()),
        None => format!("You are {}, and it is your move.", it.puzzle.player()),
    }
}

pub fn note(it: &Solving, verdict: Option<Judgement>, refutation: Option<Game>) -> String {
    let themes =
        || it.puzzle.themes.iter().map(|&theme| theme_name(theme)).collect::<Vec<_>>().join(", ");
    match (it.stage, verdict.zip(refutation)) {
        (Stage::Tried(_), Some((verdict, line))) => {
            let line_text = line.spelt_from(it.shown().moves().len());
            match verdict.forecast() {
                Forecast::Win { winner, moves } if winner == it.puzzle.player() => {
                    format!(
                        "That is a slower win: it takes {}. There is a quicker one.",
                        Moves(moves + 1)
                    )
                }
                Forecast::Draw => format!(
                    "That lets the win go. {} holds the draw: {line_text}.",
                    !it.puzzle.player()
                ),
                loss => format!("That loses. {loss}: {line_text}."),
            }
        }
        (Stage::Tried(_), None) => "Working out why…".into(),
        (Stage::Revealed, _) => {
            format!(
                "The columns, with the replies between yours: {}. Theme: {}.",
                it.puzzle.solution.spelt_from(it.game.moves().len()),
                themes()
            )
        }
        (Stage::Solved, _) if it.puzzle.goal() == Goal::Hold => "Every other column loses.".into(),
        (Stage::Solved, _) => format!("Theme: {}.", themes()),
        _ if it.puzzle.goal() == Goal::Hold => "One column holds. All the others lose.".into(),
        _ => {
            "At each step one column is quickest, and the defence is the toughest there is.".into()
        }
    }
}

pub fn level(puzzle: &Puzzle) -> String {
    let name = match puzzle.difficulty {
        ..1000 => "Easy",
        1000..1500 => "Medium",
        1500..2000 => "Hard",
        2000.. => "Fiendish",
    };
    format!("{name} ({})", puzzle.difficulty)
}

pub fn standing(record: &PuzzleRecord) -> String {
    let solved = record.attempts().iter().filter(|attempt| attempt.solved).count();
    format!("Your rating {} · Solved {solved} of {}", record.rating(), record.attempts().len())
}
