//! The puzzle page's user-facing text.

use crate::{
    app::explain::text,
    engine::{
        Forecast,
        coach::{explanation::Explanation, judgement::Judgement},
        puzzle_set::{Puzzle, PuzzleGoal, theme::PuzzleTheme},
    },
    i18n::{Series, join_sentences, t},
    model::study::{Exercise, Phase, PuzzleProgress},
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

pub fn headline(puzzle: &Puzzle, exercise: &Exercise) -> String {
    let moves_left = (puzzle.solution.moves().len() - exercise.game.moves().len()).div_ceil(2);
    match (exercise.phase, puzzle.goal()) {
        (Phase::Done, _) => t!(puzzle_solved).into(),
        _ if exercise.shows_solution() => t!(solution_heading).into(),
        (Phase::Replying, _) => t!(puzzle_correct_move).into(),
        (Phase::Wrong(_), _) => t!(puzzle_wrong_move).into(),
        (_, PuzzleGoal::Hold) => t!(find_the_safe_move).into(),
        (_, PuzzleGoal::WinIn(_)) => t!(puzzle_win_in, moves = moves_left),
    }
}

pub fn detail(exercise: &Exercise) -> String {
    match exercise.shown().discs().skip(exercise.start.moves().len()).last() {
        Some((cell, color)) if color == exercise.player => t!(you_played, column = cell.column()),
        Some((cell, side)) => t!(side_played, side, column = cell.column()),
        None => t!(puzzle_your_move, side = exercise.player),
    }
}

pub fn note(
    puzzle: &Puzzle,
    exercise: &Exercise,
    judgement: Option<Judgement>,
    refutation: Option<Explanation>,
) -> String {
    let theme_names = puzzle.themes.iter().copied().map(theme_name);
    let themes = || t!(puzzle_theme_list, themes = theme_names.collect::<Series>());
    match (exercise.phase, judgement) {
        (Phase::Wrong(_), Some(judgement)) => {
            let other_side = !exercise.player;
            match judgement.forecast() {
                Forecast::Win { winner, moves } if winner == other_side => match refutation {
                    Some(explanation) => t!(puzzle_loses_to_idea, name = text::title(&explanation)),
                    None => t!(puzzle_loses, other_side, moves),
                },
                Forecast::Win { moves, .. } => t!(puzzle_slower_win, moves = moves + 1),
                Forecast::Draw => t!(puzzle_only_draws, other_side),
            }
        }
        (Phase::Wrong(_), None) => t!(explanation_pending).into(),
        _ if exercise.shows_solution() => {
            let next = puzzle.solution.moves().get(exercise.game.moves().len());
            let first_move = next.map(|&column| t!(solution_first_move, column));
            join_sentences(first_move.into_iter().chain([themes()]))
        }
        (Phase::Done, _) if puzzle.goal() == PuzzleGoal::Hold => t!(puzzle_others_lose).into(),
        (Phase::Done, _) => themes(),
        _ if puzzle.goal() == PuzzleGoal::Hold => t!(puzzle_goal_hold).into(),
        _ => t!(puzzle_goal_win).into(),
    }
}

/// The revealed solution as text, for screen readers. The board shows it as numbered marks.
pub fn full_answer_text(puzzle: &Puzzle, exercise: &Exercise) -> Option<String> {
    let digits = puzzle.solution.spaced_moves_from(exercise.game.moves().len());
    (exercise.shows_solution() && digits.len() > 1).then(|| t!(solution_moves, digits))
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

pub fn rating_text(progress: &PuzzleProgress) -> String {
    let solved = progress.attempts().iter().filter(|attempt| attempt.solved).count();
    t!(puzzle_rating_summary, rating = progress.rating(), solved, count = progress.attempts().len())
}
