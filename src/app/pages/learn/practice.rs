//! The practice screen, which presents the cards that are due.

use leptos::{either::either, prelude::*};

use super::{
    exercise::{BoardContent, ExerciseAction, ExerciseStore, ExerciseView, default_hint},
    own_games::OwnGamesStore,
};
use crate::app::{
    Page,
    browser::{clock, document},
    stores::ProgressStore,
};
use crate::engine::{Seat, course::ExerciseTask};
use crate::i18n::{join_sentences, t};
use crate::model::{
    record::{PracticeCard, Record},
    study::{Exercise, PracticeMoment},
};

/// Keeps a practice session short, however many cards are due.
pub const MAX_SESSION_CARDS: usize = 10;

/// A card, and the game and key moment that it came from (`None` for an opening card).
type PracticeItem = (PracticeCard, Option<(Record, PracticeMoment)>);

/// A practice session of up to `MAX_SESSION_CARDS` cards, followed by a summary.
#[component]
pub fn PracticeScreen() -> impl IntoView {
    let own_games = OwnGamesStore::new();
    // The list is computed once, so that solving a card doesn't shift the remaining cards.
    let items = Memo::new(move |last: Option<&Option<Vec<PracticeItem>>>| {
        last.cloned().flatten().or_else(|| due_items(own_games))
    });
    let card_index = RwSignal::new(0);
    let is_over =
        Memo::new(move |_| items.read().as_ref().map(|items| card_index.get() >= items.len()));
    Effect::watch(move || is_over.get(), |_, _, _| document::focus("main"), false);
    move || {
        Some(either!(is_over.get()?,
            false => view! { <PracticeCards items=items.get_untracked()? card_index progress=own_games.progress /> },
            true => view! {
                <section class="card lesson-end">
                    <h2>{t!(practice_heading)}</h2>
                    <p role="status">{move || own_games.schedule_text()}</p>
                    <a class="button primary" href=Page::Learn.href()>{t!(back_to_the_course)}</a>
                </section>
            },
        ))
    }
}

fn due_items(own_games: OwnGamesStore) -> Option<Vec<PracticeItem>> {
    let due = own_games.schedule()?.due.into_iter().take(MAX_SESSION_CARDS);
    own_games.records.with(|records| {
        let moments = own_games.reviews.read().moments(records);
        let source = |card| {
            let &(record, moment) = moments.iter().find(|(_, moment)| moment.card() == card)?;
            Some((*record, moment))
        };
        Some(due.map(|card| (card, source(card))).collect())
    })
}

#[component]
fn PracticeCards(
    items: Vec<PracticeItem>,
    card_index: RwSignal<usize>,
    progress: ProgressStore,
) -> impl IntoView {
    let (count, items) = (items.len(), StoredValue::new(items));
    let item = move || items.read_value()[card_index.get().min(count - 1)];
    let content = move || {
        let (card, source) = item();
        let task =
            source.map_or(ExerciseTask::Keep, |(_, moment)| ExerciseTask::OneOf(moment.better));
        BoardContent::Exercise(Exercise::new(card.position, task))
    };
    // Only a card's first result in the session is recorded. A wrong move or a hint ends the
    // attempt, and returning to the card doesn't start another.
    let tried = StoredValue::new(Vec::new());
    let on_result = move |exercise: Exercise| {
        let card = item().0;
        if !tried.read_value().contains(&card) {
            tried.write_value().push(card);
            progress.record_practice(card, exercise.is_clean());
        }
    };
    let store = ExerciseStore::new(untrack(content), |_| true, on_result);
    let go_to = move |to| {
        card_index.set(to);
        store.set_content(content());
        document::scroll_into_view(".learn-stage .coach-status");
    };
    let text = move || {
        let Some((record, moment)) = item().1 else { return t!(card_from_drill).into() };
        let date = clock::format_day(clock::local_day(record.finished_at.millis()));
        let origin = match record.side().map(|side| record.seat(!side)) {
            Some(opponent @ Seat::Computer(_)) => t!(card_from_game, opponent, value = date),
            _ => t!(card_from_friend_game, value = date),
        };
        let task =
            if moment.had_a_quick_win { t!(task_find_the_win) } else { t!(card_find_better) };
        join_sentences([&origin, task])
    };
    view! {
        <ExerciseView
            store
            subtitle=Signal::derive(move || t!(lesson_step_counter, name = t!(practice_heading), number = card_index.get() + 1, count))
            text=Signal::derive(text)
            hint=default_hint(store)
            back=ExerciseAction::new(|| t!(back), move || card_index.get() != 0, move || go_to(card_index.get() - 1))
            next=ExerciseAction::next(store, move || go_to(card_index.get() + 1))
        />
    }
}
