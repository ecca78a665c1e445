//! "Try again": the player's errors one by one, each until a move holds.

use leptos::prelude::*;

use super::store::{Retrying, Study};
use crate::{
    browser::document,
    engine::{
        Forecast, Score,
        coach::{grade::Grade, judgement::Judgement, reason::Reason, summary},
    },
    ui::phrases,
    words::{Viewpoint, sentences, t},
};

/// Those that could be seen come first.
pub fn errors(study: Study) -> Vec<Judgement> {
    let is_own = |it: &Judgement| study.viewpoint.get().side.is_none_or(|side| side == it.mover());
    summary::errors(&study.review.read()).into_iter().flatten().filter(is_own).collect()
}

/// Past the last error, back to the review.
pub fn go_to(study: Study, place: usize) {
    study.retry.set(errors(study).get(place).map(|&error| Retrying { error, tried: None }));
    document::focus("main");
    document::reveal(".study .status");
}

#[component]
pub fn Retry(study: Study) -> impl IntoView {
    let place = move || {
        let number = study.retry.get().map(|it| it.error.number());
        errors(study).iter().position(|it| Some(it.number()) == number).unwrap_or(0)
    };
    let holds = move || study.retry.get().and_then(|it| Some(!it.tried?.is_error()));
    let is_last = move || place() + 1 >= errors(study).len();
    let show_answer = move |_| {
        let Some(Retrying { error, .. }) = study.retry.get().filter(|_| holds() != Some(true))
        else {
            return;
        };
        study.retry.set(Some(Retrying { error, tried: None }));
        error.scores.best_columns().take(1).for_each(|column| study.play(column));
    };
    // One button throughout, so that the keyboard's focus has somewhere to stay.
    let label = move || match (holds(), is_last()) {
        (Some(false), _) => t!(take_it_back),
        (Some(true), true) => t!(finish),
        (Some(true), false) => t!(next_error),
        (None, _) => t!(skip),
    };
    view! {
        <h2>{move || t!(error_of, number = place() + 1, count = errors(study).len())}</h2>
        <p class="note" aria-live="polite">{move || study.retry.get().map(|it| words(it, study.viewpoint.get()))}</p>
        <div class="controls">
            <button class="button" class:primary=move || holds().is_some() on:click=move |_| go_to(study, place() + usize::from(holds() != Some(false)))>
                {label}
            </button>
            <button class="button" aria-disabled=move || (holds() == Some(true)).then_some("true") on:click=show_answer>{t!(show_me)}</button>
            <button class="button" on:click=move |_| go_to(study, usize::MAX)>{t!(back_to_the_review)}</button>
        </div>
    }
}

fn words(Retrying { error, tried }: Retrying, view: Viewpoint) -> String {
    let Some(tried) = tried else {
        let aim = match (error.reason, error.best_score.cmp(&Score::DRAW)) {
            (Some(Reason::MissedWin { .. }), _) => t!(retry_win_now),
            (_, std::cmp::Ordering::Greater) => t!(retry_keep_win),
            (_, std::cmp::Ordering::Equal) => t!(retry_hold_draw),
            (_, std::cmp::Ordering::Less) => t!(retry_last_longer),
        };
        let played = t!(
            retry_played,
            number = error.number(),
            player = view.player(error.mover()),
            column = error.column
        );
        return sentences([
            played.as_str(),
            aim,
            if error.is_deep() { t!(retry_is_hard) } else { "" },
        ]);
    };
    let column = tried.column;
    let missed_a_win = |it: Judgement| matches!(it.reason, Some(Reason::MissedWin { .. }));
    match (phrases::reason(&tried, view), tried.grade, tried.forecast()) {
        _ if missed_a_win(tried) => t!(retry_misses_win).into(),
        (Some(reason), ..) => sentences([t!(not_that_one), &reason]),
        (None, Grade::Blunder, Forecast::Win { winner, moves }) => {
            t!(retry_loses, player = view.player(winner), moves)
        }
        (None, Grade::Mistake | Grade::Blunder, _) => t!(retry_only_draws).into(),
        _ if missed_a_win(error) => t!(retry_wins, column),
        _ if tried.best_score < Score::DRAW => t!(retry_lasts, column),
        (None, Grade::Inaccuracy, _) => {
            sentences([t!(retry_holds, column), phrases::best_columns(&tried, view)])
        }
        (None, Grade::Best, _) => t!(retry_is_best, column),
    }
}
