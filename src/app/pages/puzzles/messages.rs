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
        PuzzleTheme::Fork => t!(theme_fork),
        PuzzleTheme::Stack => t!(theme_stack),
        PuzzleTheme::Zugzwang => t!(theme_zugzwang),
        PuzzleTheme::Forcing => t!(theme_forcing),
        PuzzleTheme::Quiet => t!(theme_quiet),
        PuzzleTheme::Defence => t!(theme_defence),
        PuzzleTheme::Four => t!(theme_four),
        PuzzleTheme::Block => t!(theme_block),
        PuzzleTheme::Diagonal => t!(theme_diagonal),
        PuzzleTheme::OpenThree => t!(theme_open_three),
        PuzzleTheme::Under => t!(theme_under),
        PuzzleTheme::Odd => t!(theme_odd),
        PuzzleTheme::Even => t!(theme_even),
    }
}

pub fn headline(exercise: &Solving) -> String {
    let moves_left =
        (exercise.puzzle.solution.moves().len() - exercise.game.moves().len()).div_ceil(2);
    match (exercise.stage, exercise.puzzle.goal()) {
        (Stage::Solved, _) => t!(puzzle_solved).into(),
        (Stage::Revealed, _) => t!(the_answer).into(),
        (Stage::Replying, _) => t!(that_is_right).into(),
        (Stage::Tried(_), _) => t!(not_that_one).into(),
        (Stage::ToMove, PuzzleGoal::Hold) => t!(find_the_safe_move).into(),
        (Stage::ToMove, PuzzleGoal::WinIn(_)) => t!(win_in, moves = moves_left),
    }
}

pub fn detail(exercise: &Solving) -> String {
    match exercise.shown().discs().skip(exercise.puzzle.start.moves().len()).last() {
        Some((cell, color)) if color == exercise.puzzle.player() => {
            t!(you_played, column = cell.column())
        }
        Some((cell, side)) => t!(side_played, side, column = cell.column()),
        None => t!(your_move_as, side = exercise.puzzle.player()),
    }
}

pub fn note(
    exercise: &Solving,
    judgement: Option<Judgement>,
    refutation: Option<Explanation>,
) -> String {
    let themes = || {
        t!(
            themes_are,
            themes = exercise.puzzle.themes.iter().copied().map(theme_name).collect::<Series>()
        )
    };
    match (exercise.stage, judgement) {
        (Stage::Tried(_), Some(judgement)) => {
            let other = !exercise.puzzle.player();
            match judgement.forecast() {
                Forecast::Win { winner, moves } if winner == other => match refutation {
                    Some(explanation) => t!(that_loses_to, name = text::title(&explanation)),
                    None => t!(that_loses, other, moves),
                },
                Forecast::Win { moves, .. } => t!(slower_win, moves = moves + 1),
                Forecast::Draw => t!(win_let_go, other),
            }
        }
        (Stage::Tried(_), None) => t!(working_out_why).into(),
        (Stage::Revealed, _) => {
            let next = exercise.puzzle.solution.moves().get(exercise.game.moves().len());
            join_sentences(next.map(|&column| t!(answer_is, column)).into_iter().chain([themes()]))
        }
        (Stage::Solved, _) if exercise.puzzle.goal() == PuzzleGoal::Hold => t!(others_lose).into(),
        (Stage::Solved, _) => themes(),
        _ if exercise.puzzle.goal() == PuzzleGoal::Hold => t!(one_column_holds).into(),
        _ => t!(one_column_is_quickest).into(),
    }
}

/// The revealed solution as text, for screen readers. The board shows it as numbered marks.
pub fn full_answer_text(exercise: &Solving) -> Option<String> {
    let digits = exercise.puzzle.solution.spaced_moves_from(exercise.game.moves().len());
    (exercise.stage == Stage::Revealed && digits.len() > 1).then(|| t!(answer_in_full, digits))
}

pub fn title(&Puzzle { difficulty, .. }: &Puzzle, is_daily: bool) -> String {
    let level = match difficulty {
        ..1000 => t!(level_easy),
        1000..1500 => t!(level_medium),
        1500..2000 => t!(level_hard),
        2000.. => t!(level_fiendish),
    };
    if is_daily { t!(todays_puzzle, level, difficulty) } else { t!(this_puzzle, level, difficulty) }
}

pub fn rating_text(record: &PuzzleProgress) -> String {
    let solved = record.attempts().iter().filter(|attempt| attempt.solved).count();
    t!(puzzle_standing, rating = record.rating(), solved, count = record.attempts().len())
}
