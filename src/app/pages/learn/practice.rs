//! The practice screen, which presents the cards that are due.

use leptos::{either::either, prelude::*};

use super::{
    exercise::{
        BoardContent, ExerciseAction, ExerciseStore, ExerciseView, current_task, default_hint,
    },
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
    study::{Exercise, Phase},
};

/// Keeps a practice session short, however many cards are due.
pub const MAX_SESSION_CARDS: usize = 10;

/// A card, and the game that it came from (`None` for a slip in training).
type PracticeItem = (PracticeCard, Option<Record>);

/// A practice session of up to `MAX_SESSION_CARDS` cards, followed by a summary.
#[component]
pub fn PracticeScreen() -> impl IntoView {
    let own_games = OwnGamesStore::new();
    own_games.review_pending();
    // The list is computed once, so that solving a card doesn't shift the remaining cards.
    let items = Memo::new(move |last: Option<&Option<Vec<PracticeItem>>>| {
        last.cloned().flatten().or_else(|| due_items(own_games))
    });
    let card_index = RwSignal::new(0);
    let is_over =
        Memo::new(move |_| items.read().as_ref().map(|items| card_index.get() >= items.len()));
    Effect::watch(move || is_over.get(), |_, _, _| document::focus("main"), false);
    move || {
        Some(either!(is_over.get(),
            None => view! { <p class="empty-state" role="status">{move || own_games.pending_text()}</p> },
            Some(false) => view! { <PracticeCards items=items.get_untracked()? card_index progress=own_games.progress /> },
            Some(true) => view! {
                <section class="card lesson-end">
                    <h2>{t!(practice_heading)}</h2>
                    <p role="status">{move || own_games.schedule_text()}</p>
                    <a class="button primary" href=Page::Learn.href()>{t!(back_to_the_course)}</a>
                </section>
            },
        ))
    }
}

/// `None` until there is a full session, or every game has been reviewed.
fn due_items(own_games: OwnGamesStore) -> Option<Vec<PracticeItem>> {
    let due = own_games.schedule()?.due;
    if due.len() < MAX_SESSION_CARDS && !own_games.unreviewed().is_empty() {
        return None;
    }
    let due = due.into_iter().take(MAX_SESSION_CARDS);
    own_games.records.with(|records| {
        let moments = own_games.reviews.read().moments(records);
        let source = |card| Some(*moments.iter().find(|(_, moment)| moment.card() == card)?.0);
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
    let content =
        move || BoardContent::Exercise(Exercise::new(item().0.position, ExerciseTask::FindMove));
    let palette = move || item().1.map(|record| record.palette).unwrap_or_default();
    // Only a card's first result in the session is recorded. A wrong move or a hint ends the
    // attempt, and returning to the card doesn't start another.
    let tried = StoredValue::new(Vec::new());
    let on_result = move |exercise: Exercise| {
        let card = item().0;
        let has_result = exercise.phase == Phase::Done || !exercise.is_clean();
        if has_result && !tried.read_value().contains(&card) {
            tried.write_value().push(card);
            progress.record_practice(card, exercise.is_clean());
        }
    };
    let store = ExerciseStore::new(untrack(content), on_result);
    store.palette.set(untrack(palette));
    let task = current_task(store);
    let go_to = move |to| {
        card_index.set(to);
        store.palette.set(palette());
        store.set_content(content());
        document::scroll_into_view(".learn-stage .coach-status");
    };
    let text = move || {
        let Some(record) = item().1 else {
            return join_sentences([t!(card_from_drill), &task.get()]);
        };
        let date = clock::format_day(clock::local_day(record.finished_at.millis()));
        let origin = match record.side().map(|side| record.seat(!side)) {
            Some(opponent @ Seat::Computer(_)) => t!(card_from_game, opponent, value = date),
            _ => t!(card_from_friend_game, value = date),
        };
        join_sentences([origin, task.get()])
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
