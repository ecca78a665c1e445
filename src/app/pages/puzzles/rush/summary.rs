//! What puzzle rush shows between runs: the rules or the result, and the last run's misses.

use leptos::prelude::*;

use super::store::{Challenge, RushStage, RushStore};
use crate::app::{
    Page,
    browser::document,
    components::{BoardView, Confetti, DiscGrid, Sharer},
    links,
};
use crate::engine::{Game, Palette};
use crate::i18n::t;
use crate::model::{
    record::{ProgressEntry, RushResult},
    study::{best_rush_score, rush_results},
};

/// The player's best score, or a one-line introduction if they have none.
pub fn best_rush_text(entries: &[ProgressEntry]) -> String {
    let best = best_rush_score(entries);
    best.map_or(t!(today_rush_intro).into(), |count| t!(rush_best, count))
}

/// The card over the board, with the rules or the run that has just ended, and the start button.
#[component]
pub fn StartCard(store: RushStore) -> impl IntoView {
    let friends_score = store.challenge.get_untracked().and_then(|challenge| challenge.score);
    let result = store.run.read_untracked().as_ref().map(|run| run.result.clone());
    let is_new_best = store.stage.get_untracked() == RushStage::Over { is_new_best: true };
    let (heading, lines, button) = match result {
        None => {
            let challenge = friends_score.map(|count| t!(rush_challenge, count));
            (t!(rush_ready).into(), [challenge, Some(t!(rush_rules).into())], t!(rush_start))
        }
        Some(RushResult { score, misses, .. }) => {
            let ending = match store.seconds_left.get_untracked() {
                _ if is_new_best => t!(rush_new_best),
                0 => t!(rush_time_up),
                _ if misses.len() == RushResult::MAX_MISSES => t!(rush_out_of_misses),
                _ => t!(rush_ended),
            };
            let versus = |count| {
                if score > count {
                    t!(rush_beat_friend, count)
                } else {
                    t!(rush_friend_score, count)
                }
            };
            (
                t!(rush_score, count = score),
                [Some(ending.into()), friends_score.map(versus)],
                t!(rush_again),
            )
        }
    };
    view! {
        <div class="card rush-card">
            <h2 tabindex="-1">{heading}</h2>
            {lines.into_iter().flatten().map(|line| view! { <p>{line}</p> }).collect_view()}
            <button class="button primary" on:click=move |_| store.start()>{button}</button>
        </div>
        {is_new_best.then(Confetti)}
    }
}

/// The player's latest run, with links to replay its misses and a button to share it.
#[component]
pub fn LastRun(store: RushStore) -> impl IntoView {
    let latest = Memo::new(move |_| {
        store.progress.with(|entries| rush_results(entries).max_by_key(|result| result.at).cloned())
    });
    let sharer = Sharer::new();
    let miss = move |(missed, number): (Game, usize)| {
        let pool = store.pool.read_value();
        let start = pool
            .iter()
            .map(|puzzle| puzzle.start)
            .filter(|&start| missed.starts_with(start) && missed != start)
            .max_by_key(|start| start.moves().len())?;
        let href = format!(
            "{}&missed={missed}",
            links::to_game(Page::Puzzles, start, 0, Palette::default())
        );
        Some(view! {
            <li><a href=href aria-label=t!(rush_replay_miss, number)><BoardView grid=DiscGrid::from_game(missed) thumbnail=true /></a></li>
        })
    };
    let card = move |result: RushResult| {
        let text = [
            t!(share_text_rush, count = result.score),
            document::absolute_url(&Challenge::link(&result)),
        ]
        .join("\n");
        // The card over the board already has the score of a run that has just ended.
        let is_on_start_card =
            store.run.read_untracked().as_ref().is_some_and(|run| run.result == result);
        view! {
            <section class="card last-run">
                <h2 hidden=is_on_start_card>{t!(rush_last_run)}" "<small>{t!(rush_score, count = result.score)}</small></h2>
                <p hidden=result.misses.is_empty()>{t!(rush_misses_heading)}</p>
                <ul hidden=result.misses.is_empty()>{result.misses.iter().copied().zip(1..).filter_map(miss).collect_view()}</ul>
                <button class="button" on:click=move |_| sharer.share(text.clone())>{t!(rush_challenge_friend)}</button>
            </section>
        }
    };
    view! {
        {move || latest.get().map(card)}
        <a class="button" href=Page::Puzzles.href()>{t!(untimed_puzzles)}</a>
        {sharer.dialog()}
    }
}
