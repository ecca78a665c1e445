//! The card that shows and shares the daily puzzle's result.

use leptos::prelude::*;

use super::store::PuzzleStore;
use crate::app::{
    browser::{clock, document},
    components::Sharer,
    links,
};
use crate::i18n::{join_sentences, t};
use crate::model::record::DailyResult;

/// More squares wouldn't fit on one line of a chat message.
const MAX_MISS_SQUARES: u8 = 9;

/// A card with the player's result, shown once the daily puzzle is over.
#[component]
pub fn DailyCard(store: PuzzleStore) -> impl IntoView {
    let sharer = Sharer::new();
    let result = Memo::new(move |_| store.daily_result());
    let summary = move || match store.is_daily() {
        true => result.get().map(|result| summary_text(result, store.daily.streak().current)),
        false => Some(t!(daily_outdated).into()),
    };
    let share = move |_| {
        if let Some((result, summary)) = result.get().zip(summary()) {
            sharer.share(shared_text(result, &summary));
        }
    };
    view! {
        <div class="daily-result" hidden=move || result.get().is_none()>
            <p>{summary}</p>
            <button class="button" hidden=move || !store.is_daily() on:click=share>{t!(share)}</button>
            <button class="button" hidden=move || store.is_daily() on:click=move |_| store.open_daily(store.daily.today())>{t!(open_daily_puzzle)}</button>
        </div>
        {sharer.dialog()}
    }
}

fn summary_text(result: DailyResult, streak: usize) -> String {
    if result.solved != Some(true) {
        return t!(daily_given_up).into();
    }
    let hint = if result.hinted { t!(daily_used_hint) } else { "" };
    join_sentences([
        &t!(daily_solved, count = result.misses),
        hint,
        &t!(daily_streak, count = streak),
    ])
}

/// The text to share. It has no spoilers: neither the position nor the moves.
fn shared_text(result: DailyResult, summary: &str) -> String {
    let misses = "🟥".repeat(result.misses.min(MAX_MISS_SQUARES).into());
    let ending = if result.solved == Some(true) { "🟩" } else { "⬛" };
    let link = document::absolute_url(&links::daily_puzzle());
    let heading = t!(share_text_daily, value = clock::format_day(result.day));
    format!("{heading}\n{misses}{ending}\n{summary}\n{link}")
}
