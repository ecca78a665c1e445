//! The summary at the top of a review.

use leptos::prelude::*;

use super::{store::AnalysisStore, url_state::CoachTopic};
use crate::{
    app::messages::{FriendName, ending_text, forfeit_text},
    engine::{
        Outcome,
        coach::{
            idea::{Direction, Idea},
            key_moments::{KeyMoment, KeyMoments},
            moment_candidate::MomentKind,
        },
    },
    i18n::{Viewpoint, color_name, join_sentences, t},
    model::record::Ending,
};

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
            None if analysis.failed_tasks.has_any() => t!(no_answer).into(),
            None => {
                let progress = t!(reviewing, number = review.judgements.read().len(), count);
                join_sentences(
                    ending_text(exploration.game(), exploration.set_up())
                        .into_iter()
                        .chain([progress]),
                )
            }
        }
    });
    let moments = Memo::new(move |_| analysis.key_moment_numbers());
    let begin = move |_| {
        moments
            .get()
            .first()
            .map_or((), |&number| analysis.set_topic(Some(CoachTopic::Move(number))))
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
    let Outcome::Win(winner) = outcome else { return t!(ended_in_an_agreed_draw).into() };
    let loser = FriendName { named: true, name: color_name(viewpoint.color(!winner)).into() };
    forfeit_text(ending, (viewpoint.side != Some(!winner)).then_some(loser))
}

fn verdict_text(story: &KeyMoments, outcome: Option<Outcome>, viewpoint: Viewpoint) -> String {
    let Some(moment @ KeyMoment { candidate: candidate, explanation }) = story.decisive() else {
        return match outcome {
            Some(Outcome::Win(side)) => t!(side_has_won, player = viewpoint.player(side)),
            Some(Outcome::Draw) => t!(drawn_with_no_moment).into(),
            None => t!(no_moment_yet).into(),
        };
    };
    let (number, side) = (candidate.number(), moment.side());
    let (player, foe) = (viewpoint.player(side), viewpoint.player(!side));
    let is_own_win = explanation.winner() == Some(side);
    let moves = candidate.judgement.quickest_win().unwrap_or_default();
    match (outcome, Idea::from_explanation(explanation)) {
        (Some(Outcome::Draw), _) if is_own_win => t!(drawn_after_a_missed_win, player, number),
        (Some(Outcome::Draw), _) => t!(drawn_after_a_missed_win, player = foe, number = number + 1),
        (Some(Outcome::Win(_)), _) if is_own_win => {
            t!(lost_after_a_missed_win, player, foe, number, moves)
        }
        _ if is_own_win => t!(missed_a_win_at, player, number, moves),
        _ if candidate.kind == MomentKind::NoEscape => {
            t!(lost_with_no_way_out, player, foe, number)
        }
        _ if explanation.assumes_a_defence() => t!(lost_to_a_forced_win, player, foe, number),
        (_, Some(Idea::Four(Direction::Horizontal))) => t!(lost_to_a_row, player, foe, number),
        (_, Some(Idea::Four(Direction::Vertical))) => t!(lost_to_a_column, player, foe, number),
        (_, Some(Idea::Four(Direction::Diagonal))) => t!(lost_to_a_diagonal, player, foe, number),
        (_, Some(Idea::PlayedUnder)) => t!(lost_by_playing_under, player, foe, number),
        (_, Some(Idea::OpenThree)) => t!(lost_to_an_open_three, player, foe, number),
        (_, Some(Idea::DoubleThreat)) => t!(lost_to_a_double_threat, player, foe, number),
        (_, Some(Idea::StackedThreats)) => t!(lost_to_stacked_threats, player, foe, number),
        (_, Some(Idea::ForcingRun)) => t!(lost_to_a_forcing_run, player, foe, number),
        (_, Some(Idea::OddThreat)) => t!(lost_to_an_odd_threat, player, foe, number),
        (_, Some(Idea::EvenThreat)) => t!(lost_to_an_even_threat, player, foe, number),
        (_, Some(Idea::FollowUp) | None) => t!(lost_to_following_up, player, foe, number),
    }
}
