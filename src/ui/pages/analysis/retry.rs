//! "Try again": the player's errors one by one, each until a move holds.

use leptos::prelude::*;

use super::store::{Retrying, Study};
use crate::{
    browser::document,
    engine::{
        Score,
        coach::{grade::Grade, judgement::Judgement, reason::Reason, summary},
    },
};

/// Those that could be seen come first.
pub fn errors(study: Study) -> Vec<Judgement> {
    let is_own = |it: &Judgement| study.side.get().is_none_or(|side| side == it.mover());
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
        (Some(false), _) => "Take it back",
        (Some(true), true) => "Finish",
        (Some(true), false) => "Next",
        (None, _) => "Skip",
    };
    view! {
        <h2>{move || format!("Error {} of {}", place() + 1, errors(study).len())}</h2>
        <p class="note" aria-live="polite">{move || study.retry.get().map(words)}</p>
        <div class="controls">
            <button class="button" class:primary=move || holds().is_some() on:click=move |_| go_to(study, place() + usize::from(holds() != Some(false)))>
                {label}
            </button>
            <button class="button" aria-disabled=move || (holds() == Some(true)).then_some("true") on:click=show_answer>"Show me"</button>
            <button class="button" on:click=move |_| go_to(study, usize::MAX)>"Back to the review"</button>
        </div>
    }
    .into_any()
}

fn words(Retrying { error, tried }: Retrying) -> String {
    let (mover, column) = (error.mover(), error.column);
    let Some(tried) = tried else {
        let aim = match (error.reason, error.best_score.cmp(&Score::DRAW)) {
            (Some(Reason::MissedWin { .. }), _) => "wins at once",
            (_, std::cmp::Ordering::Greater) => "keeps the win",
            (_, std::cmp::Ordering::Equal) => "holds the draw",
            (_, std::cmp::Ordering::Less) => "does not lose at once",
        };
        let warning = if error.is_deep() { " This one is hard to see." } else { "" };
        return format!(
            "At move {}, {mover} played column {column}. Find a move that {aim}.{warning}",
            error.number()
        );
    };
    match (tried.reason, tried.grade) {
        (Some(Reason::MissedWin { .. }), _) => "Not that one: there is a win right now.".into(),
        (Some(reason), _) => format!("Not that one. {}", reason.sentence(tried.before)),
        (None, Grade::Mistake) => "Not that one: it only draws.".into(),
        (None, Grade::Blunder) => format!("Not that one: {}.", tried.forecast()),
        (None, _) if matches!(error.reason, Some(Reason::MissedWin { .. })) => {
            format!("Column {} wins.", tried.column)
        }
        (None, _) if tried.best_score < Score::DRAW => {
            format!("Column {} lasts longer, though the game was already lost.", tried.column)
        }
        (None, Grade::Inaccuracy) => {
            format!("Column {} holds. {}", tried.column, tried.advice())
        }
        (None, Grade::Best) => {
            format!("Column {} holds, and no move is better.", tried.column)
        }
    }
}
