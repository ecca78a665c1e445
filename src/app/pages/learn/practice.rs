//! The practice screen, which presents the cards that are due.

use leptos::{either::Either, prelude::*};

use super::{
    exercise::{Action, Desk, DeskView, Subject, nudging},
    own_games::OwnGames,
};
use crate::{
    app::{
        Page,
        browser::{clock, document},
        stores::Learner,
    },
    engine::{Seat, course::Task},
    i18n::{sentences, t},
    model::{
        record::{Card, Record},
        study::{OwnMoment, Working},
    },
};

/// Keeps a practice session short, however many cards are due.
pub const AT_A_TIME: usize = 10;

/// A card, and the game and key moment that it came from (`None` for an opening card).
type Item = (Card, Option<(Record, OwnMoment)>);

/// A practice session of up to `MAX_SESSION_CARDS` cards, followed by a summary.
#[component]
pub fn PracticeScreen() -> impl IntoView {
    let own_games = OwnGames::follow();
    // The list is computed once, so that solving a card doesn't shift the remaining cards.
    let items = Memo::new(move |last: Option<&Option<Vec<Item>>>| {
        last.cloned().flatten().or_else(|| due(own_games))
    });
    let card_index = RwSignal::new(0);
    let is_over =
        Memo::new(move |_| items.read().as_ref().map(|items| card_index.get() >= items.len()));
    Effect::watch(move || is_over.get(), |_, _, _| document::focus("main"), false);
    move || {
        Some(match is_over.get()? {
            false => Either::Left(
                view! { <Cards items=items.get_untracked()? at=card_index learner=own_games.learner /> },
            ),
            true => Either::Right(view! {
                <section class="card lesson-end">
                    <h2>{t!(practice_heading)}</h2>
                    <p role="status">{move || own_games.standing()}</p>
                    <a class="button primary" href=Page::Learn.href()>{t!(back_to_the_course)}</a>
                </section>
            }),
        })
    }
}

fn due(own_games: OwnGames) -> Option<Vec<Item>> {
    let due = own_games.schedule()?.due.into_iter().take(AT_A_TIME);
    own_games.records.with(|records| {
        let moments = own_games.reviews.read().moments(records);
        let source = |card| {
            moments
                .iter()
                .find(|(_, moment)| moment.card() == card)
                .map(|&(record, moment)| (*record, moment))
        };
        Some(due.map(|card| (card, source(card))).collect())
    })
}

#[component]
fn Cards(items: Vec<Item>, at: RwSignal<usize>, learner: Learner) -> impl IntoView {
    let (count, items) = (items.len(), StoredValue::new(items));
    let item = move || items.read_value()[at.get().min(count - 1)];
    let subject = move || {
        let (card, source) = item();
        let task = source.map_or(Task::Keep, |(_, moment)| Task::OneOf(moment.better));
        Subject::Exercise(Working::new(card.position, task))
    };
    // Only a card's first result in the session is recorded. A wrong move or a hint ends the
    // attempt, and returning to the card doesn't start another.
    let tried = StoredValue::new(Vec::new());
    let store = Desk::new(
        untrack(subject),
        |_| true,
        move |exercise| {
            let card = item().0;
            if !tried.read_value().contains(&card) {
                tried.write_value().push(card);
                learner.note_try(card, exercise.is_clean());
            }
        },
    );
    let go_to = move |to| {
        at.set(to);
        store.put(subject());
        document::reveal(".desk .coach-status");
    };
    let text = move || {
        let Some((record, moment)) = item().1 else { return t!(card_of_an_opening).into() };
        let written = clock::date(clock::local_day(record.finished_at.millis()));
        let origin = match record.side().map(|side| record.seat(!side)) {
            Some(opponent @ Seat::Computer(_)) => t!(card_of_a_game, opponent, written),
            _ => t!(card_of_a_friends_game, written),
        };
        let task =
            if moment.had_a_quick_win { t!(task_find_the_win) } else { t!(card_find_better) };
        sentences([&origin, task])
    };
    view! {
        <DeskView
            desk=store
            place=Signal::derive(move || t!(step_of_lesson, name = t!(practice_heading), number = at.get() + 1, count))
            text=Signal::derive(text)
            hint=nudging(store)
            back=Action::new(|| t!(go_back), move || at.get() != 0, move || go_to(at.get() - 1))
            onward=Action::onward(store, move || go_to(at.get() + 1))
        />
    }
}
