//! The summary at the top of a review.

use leptos::prelude::*;

use super::{address::Topic, store::Study};
use crate::{
    app::messages::{Called, how_it_ended, how_it_was_lost},
    engine::{
        Outcome,
        coach::{
            idea::{Direction, Idea},
            lead::Kind,
            story::{Moment, Story},
        },
    },
    i18n::{Viewpoint, color_name, sentences, t},
    model::record::Ending,
};

/// A card with one sentence on how the game was decided, and a button that opens the key moments.
#[component]
pub fn VerdictCard(study: Study) -> impl IntoView {
    let review = study.review;
    let is_complete = move || review.story.read().is_some();
    let text = Memo::new(move |_| {
        let (exploration, count) = (study.exploration(), review.move_count());
        match &*review.story.read() {
            Some(story) => {
                let viewpoint = study.viewpoint.get();
                let ending = study.ending().map(|ending| off_the_board(ending, viewpoint));
                // Don't say that nothing has gone wrong yet about a game that has ended off the
                // board.
                let shows_verdict = ending.is_none() || story.verdict().is_some();
                let verdict =
                    shows_verdict.then(|| verdict(story, exploration.game().outcome(), viewpoint));
                sentences(ending.into_iter().chain(verdict))
            }
            None if study.stalled.any() => t!(no_answer).into(),
            None => {
                let progress = t!(reviewing, number = review.judgements.read().len(), count);
                sentences(
                    how_it_ended(exploration.game(), exploration.set_up())
                        .into_iter()
                        .chain([progress]),
                )
            }
        }
    });
    let moments = Memo::new(move |_| study.key_moments());
    let begin = move |_| {
        moments.get().first().map_or((), |&number| study.discuss(Some(Topic::Move(number))))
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

fn off_the_board((ending, outcome): (Ending, Outcome), viewpoint: Viewpoint) -> String {
    let Outcome::Win(winner) = outcome else { return t!(ended_in_an_agreed_draw).into() };
    let loser = Called { named: true, name: color_name(viewpoint.color(!winner)).into() };
    how_it_was_lost(ending, (viewpoint.side != Some(!winner)).then_some(loser))
}

fn verdict(story: &Story, outcome: Option<Outcome>, viewpoint: Viewpoint) -> String {
    let Some(moment @ Moment { lead: candidate, explanation }) = story.verdict() else {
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
    match (outcome, Idea::of(explanation)) {
        (Some(Outcome::Draw), _) if is_own_win => t!(drawn_after_a_missed_win, player, number),
        (Some(Outcome::Draw), _) => t!(drawn_after_a_missed_win, player = foe, number = number + 1),
        (Some(Outcome::Win(_)), _) if is_own_win => {
            t!(lost_after_a_missed_win, player, foe, number, moves)
        }
        _ if is_own_win => t!(missed_a_win_at, player, number, moves),
        _ if candidate.kind == Kind::Cornered => t!(lost_with_no_way_out, player, foe, number),
        _ if explanation.assumes_a_defence() => t!(lost_to_a_forced_win, player, foe, number),
        (_, Some(Idea::Four(Direction::Across))) => t!(lost_to_a_row, player, foe, number),
        (_, Some(Idea::Four(Direction::Up))) => t!(lost_to_a_column, player, foe, number),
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
