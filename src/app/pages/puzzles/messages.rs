//! The puzzle page's user-facing text.

use crate::{
    app::explain::text,
    engine::{
        Forecast,
        coach::{explanation::Explanation, judgement::Judgement},
        puzzle_set::{Puzzle, PuzzleGoal, theme::PuzzleTheme},
    },
    i18n::{Series, join_sentences, t},
    model::study::{PuzzleProgress, Solving, Stage},
};

pub fn theme_name(theme: PuzzleTheme) -> &'static str {
    match theme {
        PuzzleTheme::Fork => t!(puzzle_theme_fork),
        PuzzleTheme::Stack => t!(puzzle_theme_stack),
        PuzzleTheme::Zugzwang => t!(puzzle_theme_zugzwang),
        PuzzleTheme::Forcing => t!(puzzle_theme_forcing),
        PuzzleTheme::Quiet => t!(puzzle_theme_quiet),
        PuzzleTheme::Defence => t!(puzzle_theme_defence),
        PuzzleTheme::Four => t!(puzzle_theme_four),
        PuzzleTheme::Block => t!(puzzle_theme_block),
        PuzzleTheme::Diagonal => t!(puzzle_theme_diagonal),
        PuzzleTheme::OpenThree => t!(puzzle_theme_open_three),
        PuzzleTheme::Under => t!(puzzle_theme_under),
        PuzzleTheme::Odd => t!(puzzle_theme_odd),
        PuzzleTheme::Even => t!(puzzle_theme_even),
    }
}

pub fn headline(exercise: &Solving) -> String {
    let moves_left =
        (exercise.puzzle.solution.moves().len() - exercise.game.moves().len()).div_ceil(2);
    match (exercise.stage, exercise.puzzle.goal()) {
        (Stage::Solved, _) => t!(puzzle_solved).into(),
        (Stage::Revealed, _) => t!(solution_heading).into(),
        (Stage::Replying, _) => t!(puzzle_correct_move).into(),
        (Stage::Tried(_), _) => t!(puzzle_wrong_move).into(),
        (Stage::ToMove, PuzzleGoal::Hold) => t!(find_the_safe_move).into(),
        (Stage::ToMove, PuzzleGoal::WinIn(_)) => t!(puzzle_win_in, moves = moves_left),
    }
}

pub fn detail(exercise: &Solving) -> String {
    match exercise.shown().discs().skip(exercise.puzzle.start.moves().len()).last() {
        Some((cell, color)) if color == exercise.puzzle.player() => {
            t!(you_played, column = cell.column())
        }
        Some((cell, side)) => t!(side_played, side, column = cell.column()),
        None => t!(puzzle_your_move, side = exercise.puzzle.player()),
    }
}

pub fn note(
    exercise: &Solving,
    judgement: Option<Judgement>,
    refutation: Option<Explanation>,
) -> String {
    let themes = || {
        t!(
            puzzle_theme_list,
            themes = exercise.puzzle.themes.iter().copied().map(theme_name).collect::<Series>()
        )
    };
    match (exercise.stage, judgement) {
        (Stage::Tried(_), Some(judgement)) => {
            let other = !exercise.puzzle.player();
            match judgement.forecast() {
                Forecast::Win { winner, moves } if winner == other => match refutation {
                    Some(explanation) => t!(puzzle_loses_to_idea, name = text::title(&explanation)),
                    None => t!(puzzle_loses, other_side = other, moves),
                },
                Forecast::Win { moves, .. } => t!(puzzle_slower_win, moves = moves + 1),
                Forecast::Draw => t!(puzzle_only_draws, other_side = other),
            }
        }
        (Stage::Tried(_), None) => t!(explanation_pending).into(),
        (Stage::Revealed, _) => {
            let next = exercise.puzzle.solution.moves().get(exercise.game.moves().len());
            join_sentences(
                next.map(|&column| t!(solution_first_move, column)).into_iter().chain([themes()]),
            )
        }
        (Stage::Solved, _) if exercise.puzzle.goal() == PuzzleGoal::Hold => {
            t!(puzzle_others_lose).into()
        }
        (Stage::Solved, _) => themes(),
        _ if exercise.puzzle.goal() == PuzzleGoal::Hold => t!(puzzle_goal_hold).into(),
        _ => t!(puzzle_goal_win).into(),
    }
}

/// The revealed solution as text, for screen readers. The board shows it as numbered marks.
pub fn full_answer_text(exercise: &Solving) -> Option<String> {
    let digits = exercise.puzzle.solution.spaced_moves_from(exercise.game.moves().len());
    (exercise.stage == Stage::Revealed && digits.len() > 1).then(|| t!(solution_moves, digits))
}

pub fn title(&Puzzle { difficulty, .. }: &Puzzle, is_daily: bool) -> String {
    let level = match difficulty {
        ..1000 => t!(difficulty_easy),
        1000..1500 => t!(difficulty_medium),
        1500..2000 => t!(difficulty_hard),
        2000.. => t!(difficulty_fiendish),
    };
    if is_daily {
        t!(daily_puzzle_difficulty, level, difficulty)
    } else {
        t!(puzzle_difficulty, level, difficulty)
    }
}

pub fn rating_text(record: &PuzzleProgress) -> String {
    let solved = record.attempts().iter().filter(|attempt| attempt.solved).count();
    t!(puzzle_rating_summary, rating = record.rating(), solved, count = record.attempts().len())
}
