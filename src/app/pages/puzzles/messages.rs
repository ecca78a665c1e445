//! The puzzle page's user-facing text.

use super::store::PuzzleSource;
use crate::app::browser::clock;
use crate::engine::{
    Color, Forecast,
    coach::{explanation::Explanation, idea::Idea, judgement::Judgement},
    puzzle_set::{Puzzle, PuzzleGoal, clue::Clue, theme::PuzzleTheme},
};
use crate::i18n::{Series, join_sentences, t};
use crate::model::study::{Exercise, Phase, PuzzleProgress};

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

/// What the player has to do with `moves_played` of the answer behind them, counting both sides'.
pub fn goal_text(puzzle: &Puzzle, moves_played: usize) -> String {
    match puzzle.goal() {
        PuzzleGoal::Hold => t!(find_the_safe_move).into(),
        PuzzleGoal::WinIn(moves) => {
            t!(puzzle_win_in, moves = moves.saturating_sub(moves_played / 2))
        }
    }
}

/// `judgement` is the solver's view of a move that wasn't the answer, once it is known.
pub fn headline(
    puzzle: &Puzzle,
    source: PuzzleSource,
    exercise: &Exercise,
    judgement: Option<Judgement>,
) -> String {
    match (exercise.phase, judgement) {
        (Phase::Done, _) => t!(puzzle_solved).into(),
        _ if exercise.shows_solution() => t!(solution_heading).into(),
        (Phase::Replying, _) => t!(puzzle_correct_move).into(),
        (Phase::Wrong(_), None) if source.allows_slower_wins(puzzle) => t!(puzzle_checking).into(),
        (Phase::Wrong(_), Some(judgement)) if judgement.grade.keeps_outcome() => {
            t!(puzzle_also_wins).into()
        }
        (Phase::Wrong(_), _) => t!(puzzle_wrong_move).into(),
        _ => goal_text(puzzle, exercise.game.moves().len() - exercise.start.moves().len()),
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
    source: PuzzleSource,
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
                Forecast::Win { winner, moves } if winner == other_side => {
                    match refutation.as_ref().and_then(Idea::from_explanation) {
                        Some(idea) => allowed_idea_text(idea, other_side),
                        None => t!(puzzle_loses, other_side, moves),
                    }
                }
                Forecast::Win { moves, .. } => t!(puzzle_slower_win, moves = moves + 1),
                Forecast::Draw => t!(puzzle_only_draws, other_side),
            }
        }
        (Phase::Wrong(_), None) => t!(explanation_pending).into(),
        _ if exercise.shows_solution() => {
            let first_move =
                puzzle.next_move(exercise.game).map(|column| t!(solution_first_move, column));
            join_sentences(first_move.into_iter().chain([themes()]))
        }
        (Phase::Done, _) if puzzle.goal() == PuzzleGoal::Hold => t!(puzzle_others_lose).into(),
        (Phase::Done, _) => themes(),
        _ if let Some(hint) = hint_text(puzzle, exercise) => hint,
        _ if matches!(source, PuzzleSource::PastDaily(_)) => t!(past_daily_note).into(),
        _ if puzzle.goal() == PuzzleGoal::Hold => t!(puzzle_goal_hold).into(),
        _ if source.allows_slower_wins(puzzle) => t!(puzzle_goal_win).into(),
        _ => t!(puzzle_goal_only_win).into(),
    }
}

fn allowed_idea_text(idea: Idea, other_side: Color) -> String {
    match idea {
        Idea::Four(_) => t!(puzzle_allows_four, other_side),
        Idea::PlayedUnder => t!(puzzle_plays_under, other_side),
        Idea::OpenThree => t!(puzzle_allows_open_three, other_side),
        Idea::DoubleThreat => t!(puzzle_allows_double_threat, other_side),
        Idea::StackedThreats => t!(puzzle_allows_stacked_threats, other_side),
        Idea::ForcingRun => t!(puzzle_allows_forcing_run, other_side),
        Idea::OddThreat | Idea::EvenThreat | Idea::FollowUp => {
            t!(puzzle_allows_zugzwang, other_side)
        }
    }
}

fn hint_text(puzzle: &Puzzle, exercise: &Exercise) -> Option<String> {
    let other_side = !exercise.player;
    let clue = match (exercise.hints, puzzle.clue(exercise.game)?) {
        (0, _) => return None,
        (2.., _) => return Some(t!(clue_column, column = puzzle.next_move(exercise.game)?)),
        (_, Clue::MakeFour) => t!(nudge_can_win).into(),
        (_, Clue::Block) => t!(clue_block, other_side),
        (_, Clue::DoubleThreat) => t!(clue_double_threat).into(),
        (_, Clue::StackedThreats) => t!(clue_stacked_threats).into(),
        (_, Clue::Forcing) => t!(clue_forcing, other_side),
        (_, Clue::Quiet) => t!(clue_quiet).into(),
        (_, Clue::AvoidPlayingUnder) => t!(nudge_trap_above).into(),
        (_, Clue::StopDoubleThreat) => t!(clue_stop_double_threat, other_side),
        (_, Clue::Defend) => t!(clue_defend, other_side),
    };
    Some(join_sentences([&clue, t!(hint_press_again)]))
}

/// The name of a daily puzzle, which the status shows until the first move.
pub fn daily_title(source: PuzzleSource) -> Option<String> {
    match source {
        PuzzleSource::Daily(_) => Some(t!(daily_puzzle).into()),
        PuzzleSource::PastDaily(day) => Some(t!(past_daily_puzzle, value = clock::format_day(day))),
        _ => None,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{column, game, use_english};
    use crate::engine::{ColumnScores, Score};

    const PRACTICE: PuzzleSource = PuzzleSource::Practice { is_fair: false };

    /// Red wins in two moves, starting in column 4.
    fn open_three() -> (Puzzle, Exercise) {
        use_english();
        let puzzle = Puzzle {
            start: game("2233"),
            solution: game("2233415"),
            difficulty: 999,
            themes: vec![PuzzleTheme::OpenThree],
        };
        let exercise = Exercise::puzzle(&puzzle);
        (puzzle, exercise)
    }

    #[test]
    fn the_status_counts_down_the_players_moves() {
        let (puzzle, mut exercise) = open_three();
        let status = |exercise| [headline(&puzzle, PRACTICE, &exercise, None), detail(&exercise)];
        assert_eq!(status(exercise), ["Win in 2 moves.", "You’re Red, and it’s your move."]);
        exercise.play(column(4));
        assert_eq!(status(exercise), ["That’s right.", "You played column 4."]);
        exercise.reply(column(1));
        assert_eq!(status(exercise), ["Win in 1 move.", "Yellow played column 1."]);
        exercise.play(column(5));
        assert_eq!(headline(&puzzle, PRACTICE, &exercise, None), "Solved!");
    }

    #[test]
    fn a_wrong_move_is_explained_by_what_it_leads_to() {
        let (puzzle, mut exercise) = open_three();
        exercise.play(column(7));
        assert_eq!(note(&puzzle, PRACTICE, &exercise, None, None), "Working out why…");
        // A win with a side's nth disc scores 22 - n, and each side has played two discs.
        for (score, expected) in [
            (16, "It takes 4 moves. Can you find a quicker way?"),
            (0, "That’s only a draw: Yellow can hold on."),
            (-17, "That loses. Yellow wins in 3 moves."),
        ] {
            let mut scores = ColumnScores::default();
            scores.set(column(4), Score::new(18));
            scores.set(column(7), Score::new(score));
            let judgement = Judgement::new(puzzle.start, column(7), scores);
            assert_eq!(note(&puzzle, PRACTICE, &exercise, judgement, None), expected);
            let verdict = if score > 0 { "That wins too!" } else { "Not that one." };
            assert_eq!(headline(&puzzle, PRACTICE, &exercise, judgement), verdict);
        }
    }

    #[test]
    fn the_first_hint_gives_a_clue_and_the_second_gives_the_column() {
        let (puzzle, mut exercise) = open_three();
        exercise.request_hint();
        assert!(
            note(&puzzle, PRACTICE, &exercise, None, None)
                .starts_with("Look for a move that makes two threats")
        );
        exercise.request_hint();
        assert_eq!(note(&puzzle, PRACTICE, &exercise, None, None), "Play in column 4.");
    }

    #[test]
    fn the_answer_is_given_only_after_it_is_asked_for() {
        let (puzzle, mut exercise) = open_three();
        assert_eq!(full_answer_text(&puzzle, &exercise), None);
        exercise.reveal();
        assert_eq!(
            note(&puzzle, PRACTICE, &exercise, None, None),
            "Follow the numbers, starting in column 4. Theme: Open three."
        );
        assert_eq!(
            full_answer_text(&puzzle, &exercise).unwrap(),
            "Both sides’ columns, in order: 4 1 5."
        );
    }

    #[test]
    fn a_defensive_puzzle_does_not_ask_for_a_win() {
        let puzzle = Puzzle { start: game("12121"), solution: game("121211"), ..open_three().0 };
        let mut exercise = Exercise::puzzle(&puzzle);
        assert_eq!(headline(&puzzle, PRACTICE, &exercise, None), "Find the only safe move.");
        exercise.play(column(1));
        assert_eq!(note(&puzzle, PRACTICE, &exercise, None, None), "Every other column loses.");
    }

    #[test]
    fn a_difficulty_band_starts_at_its_round_number() {
        let puzzle = open_three().0;
        assert_eq!(title(&puzzle, false), "This puzzle: Easy (999)");
        assert_eq!(
            title(&Puzzle { difficulty: 1000, ..puzzle }, true),
            "Daily puzzle: Medium (1000)"
        );
    }
}
