//! The summary at the top of a review.

use leptos::prelude::*;

use super::{store::AnalysisStore, url_state::CoachTopic};
use crate::app::messages::{FriendName, ending_text, forfeit_text};
use crate::engine::{
    Outcome,
    coach::{
        idea::{Direction, Idea},
        key_moments::{KeyMoment, KeyMoments},
        moment_candidate::MomentKind,
    },
};
use crate::i18n::{Viewpoint, color_name, join_sentences, t};
use crate::model::record::Ending;

/// A card with one sentence on how the game was decided, and a button that opens the key moments.
#[component]
pub fn VerdictCard(analysis: AnalysisStore) -> impl IntoView {
    let review = analysis.review;
    let is_complete = move || review.story.read().is_some();
    let text = Memo::new(move |_| {
        let (exploration, count) = (analysis.exploration(), review.move_count());
        match &*review.story.read() {
            Some(story) => {
                let viewpoint = analysis.viewpoint.get();
                let ending = analysis.ending().map(|ending| early_ending_text(ending, viewpoint));
                // Don't say that nothing has gone wrong yet about a game that has ended off the
                // board.
                let shows_verdict = ending.is_none() || story.decisive().is_some();
                let verdict = shows_verdict
                    .then(|| verdict_text(story, exploration.game().outcome(), viewpoint));
                join_sentences(ending.into_iter().chain(verdict))
            }
            None if analysis.failed_tasks.has_any() => t!(solver_unavailable).into(),
            None => {
                let progress = t!(reviewing, number = review.judgements.read().len(), count);
                let ending = ending_text(exploration.game(), exploration.setup_moves());
                join_sentences(ending.into_iter().chain([progress]))
            }
        }
    });
    let moments = Memo::new(move |_| analysis.key_moment_numbers());
    let begin = move |_| {
        let Some(&number) = moments.get().first() else { return };
        analysis.set_topic(Some(CoachTopic::Move(number)));
    };
    let label = move || match moments.read().len() {
        0 => t!(key_moments).into(),
        count => t!(see_key_moments, count),
    };
    // Create a new element for each label, because rewriting centred text counts as a layout shift.
    let button = move |label| view! { <span>{label}</span> };
    view! {
        <section class="card verdict-card" aria-label=t!(review) aria-busy=move || (!is_complete()).to_string() hidden=move || review.move_count() == 0>
            <p class="verdict" data-verdict=move || is_complete().then_some("")>{move || text.get()}</p>
            <button class="button primary" disabled=move || moments.read().is_empty() on:click=begin>
                <For each=move || [label()] key=String::clone children=button />
            </button>
        </section>
    }
}

fn early_ending_text((ending, outcome): (Ending, Outcome), viewpoint: Viewpoint) -> String {
    let Outcome::Win(winner) = outcome else { return t!(verdict_agreed_draw).into() };
    let loser = FriendName { named: true, name: color_name(viewpoint.color(!winner)).into() };
    forfeit_text(ending, (viewpoint.side != Some(!winner)).then_some(loser))
}

fn verdict_text(story: &KeyMoments, outcome: Option<Outcome>, viewpoint: Viewpoint) -> String {
    let Some(moment @ KeyMoment { candidate, explanation }) = story.decisive() else {
        return match outcome {
            Some(Outcome::Win(side)) => t!(side_has_won, player = viewpoint.player(side)),
            Some(Outcome::Draw) => t!(verdict_clean_draw).into(),
            None => t!(verdict_none_yet).into(),
        };
    };
    let (number, side) = (candidate.number(), moment.side());
    let (player, other_player) = (viewpoint.player(side), viewpoint.player(!side));
    let is_own_win = explanation.winner() == Some(side);
    let moves = candidate.judgement.quickest_win().unwrap_or_default();
    let is_drawn = outcome == Some(Outcome::Draw);
    match Idea::from_explanation(explanation) {
        _ if is_drawn && is_own_win => t!(verdict_missed_win_drew, player, number),
        _ if is_drawn => t!(verdict_missed_win_drew, player = other_player, number = number + 1),
        _ if is_own_win && outcome.is_some() => {
            t!(verdict_missed_win_lost, player, other_player, number, moves)
        }
        _ if is_own_win => t!(verdict_missed_win, player, number, moves),
        _ if candidate.kind == MomentKind::NoEscape => {
            t!(verdict_cornered, player, other_player, number)
        }
        _ if explanation.assumes_a_defence() => {
            t!(verdict_forced_win, player, other_player, number)
        }
        Some(Idea::Four(direction)) => match direction {
            Direction::Horizontal => t!(verdict_unblocked_row, player, other_player, number),
            Direction::Vertical => t!(verdict_unblocked_column, player, other_player, number),
            Direction::Diagonal => t!(verdict_unblocked_diagonal, player, other_player, number),
        },
        Some(Idea::PlayedUnder) => t!(verdict_played_under, player, other_player, number),
        Some(Idea::OpenThree) => t!(verdict_open_three, player, other_player, number),
        Some(Idea::DoubleThreat) => t!(verdict_double_threat, player, other_player, number),
        Some(Idea::StackedThreats) => t!(verdict_stacked_threats, player, other_player, number),
        Some(Idea::ForcingRun) => t!(verdict_forcing_run, player, other_player, number),
        Some(Idea::OddThreat) => t!(verdict_odd_threat, player, other_player, number),
        Some(Idea::EvenThreat) => t!(verdict_even_threat, player, other_player, number),
        Some(Idea::FollowUp) | None => t!(verdict_follow_up, player, other_player, number),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{game, playing, solver, use_english};
    use crate::engine::{Color, Palette};

    /// The verdict on the moves after the first `setup_moves`.
    fn verdict(moves: &str, setup_moves: usize, viewpoint: Viewpoint) -> String {
        use_english();
        let mut solver = solver();
        let review = solver.review(game(moves), setup_moves);
        verdict_text(&solver.key_moments(&review), game(moves).outcome(), viewpoint)
    }

    #[test]
    fn a_missed_block_is_told_from_each_side() {
        assert_eq!(
            verdict("1212121", 5, playing(Color::Yellow)),
            "At move 6 you did not block Red’s three in a column."
        );
        assert_eq!(
            verdict("1212121", 5, playing(Color::Red)),
            "At move 6 Yellow did not block your three in a column."
        );
    }

    #[test]
    fn the_verdict_blames_the_move_that_allowed_the_win_and_not_the_last_one() {
        assert_eq!(
            verdict("4455326", 3, playing(Color::Yellow)),
            "Your move 4 gave Red a way to win: an open three."
        );
    }

    #[test]
    fn an_early_ending_names_the_loser_by_the_colour_on_screen() {
        use_english();
        let ended = (Ending::Resigned, Outcome::Win(Color::Red));
        let spectator = Viewpoint::default().with_palette(Palette::YellowFirst);
        assert_eq!(early_ending_text(ended, spectator), "Red resigned.");
        assert_eq!(early_ending_text(ended, playing(Color::Yellow)), "You resigned.");
    }
}
