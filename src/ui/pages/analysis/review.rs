use leptos::prelude::*;

use super::{retry, store::Study};
use crate::{
    engine::{
        Cell, Color,
        coach::{
            grade::Grade,
            judgement::Judgement,
            reason::Reason,
            summary::{self, Accuracy},
        },
    },
    ui::words::color_name,
};

/// The summary, and the errors: first those that a person could see.
#[component]
pub fn Review(study: Study) -> impl IntoView {
    let is_graded = Memo::new(move |_| study.is_graded());
    let is_complete = Memo::new(move |_| {
        is_graded.get() && study.review.read().iter().all(|it| it.line_wanted().is_none())
    });
    let verdict = move || match is_graded.get() {
        true => summary::verdict(&study.review.read()),
        false => {
            format!("Reviewing: {} of {} moves…", study.review.read().len(), study.move_count())
        }
    };
    let accuracy = move |side| {
        let text = move || match is_graded.get() {
            true => format!("{side} {}.", Accuracy::of(&study.review.read(), side)),
            false => format!("{side}…"),
        };
        view! { <p>{text}</p> }
    };
    // They wait for the last reason, so that the list does not grow under the player's finger.
    let [seen, deep] = [0, 1].map(|kind| {
        Memo::new(move |_| match is_complete.get() {
            true => {
                summary::errors(&study.review.read())[kind].iter().map(Judgement::number).collect()
            }
            false => Vec::new(),
        })
    });
    let list = move |numbers: Memo<Vec<usize>>| {
        view! { <ul class="errors"><For each=move || numbers.get() key=|&number| number children=move |number| error(study, number) /></ul> }
    };
    let deep_summary = move || match deep.read().len() {
        1 => "1 deep slip, which takes a solver to punish".into(),
        count => format!("{count} deep slips, which take a solver to punish"),
    };
    view! {
        <section class="review" aria-label="Review" aria-busy=move || (!is_complete.get()).to_string() hidden=move || study.move_count() == 0>
            <p class="verdict">{verdict}</p>
            <div class="small-print">{Color::ALL.map(accuracy)}</div>
            {list(seen)}
            <details class="deep-slips" hidden=move || deep.read().is_empty()>
                <summary>{deep_summary}</summary>
                {list(deep)}
            </details>
            <button class="button primary" hidden=move || !is_complete.get() || retry::errors(study).is_empty() on:click=move |_| retry::go_to(study, 0)>
                "Try again"
            </button>
        </section>
    }
    .into_any()
}

fn error(study: Study, number: usize) -> impl IntoView {
    let judgement = Memo::new(move |_| study.judgement(number));
    let text = move || {
        let it = judgement.get()?;
        let say = if it.is_deep() { Reason::brief } else { Reason::sentence };
        Some(it.reason.map_or("…".into(), |reason| say(reason, it.before)))
    };
    view! {
        <li>
            <button on:click=move |_| study.go_to_move(number)>{move || judgement.get().map(|it| grade_badge(it, true))} {format!("Move {number}.")}</button>
            " "
            {text}
        </li>
    }
}

/// Each grade has its own sign as well as its colour.
pub fn grade_badge(it: Judgement, with_name: bool) -> impl IntoView {
    let sign = match it.grade {
        Grade::Best => "✓",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    };
    let quiet = if it.is_deep() { " deep" } else { "" };
    view! {
        <span class=format!("grade {}{quiet}", it.grade.name())>
            <span aria-hidden="true">{sign}</span>
            <span class:visually-hidden=!with_name>{format!(" {} ", it.grade.name())}</span>
        </span>
    }
}

#[component]
pub fn MoveList(study: Study) -> impl IntoView {
    let game = Memo::new(move |_| (study.exploration().game(), study.exploration().set_up()));
    let moves = move || game.get().0.discs().zip(1..).skip(game.get().1).collect::<Vec<_>>();
    let entry = move |((cell, color), number): ((Cell, Color), usize)| {
        let judgement = Memo::new(move |_| study.judgement(number));
        let current =
            move || study.last_judgement().filter(|it| it.number() == number).map(|_| "step");
        view! {
            <li>
                <button class=color_name(color) aria-current=current on:click=move |_| study.go_to_move(number)>
                    <small>{format!("{number}. ")}</small>
                    <span class="visually-hidden">{format!("{color} plays ")}</span>
                    <b>{cell.column().to_string()}</b>
                    {move || judgement.get().map(|it| grade_badge(it, false))}
                    <span class="visually-hidden">{move || judgement.get().map(|it| format!("then {}", it.forecast()))}</span>
                </button>
            </li>
        }
    };
    view! {
        <section class="card wide" hidden=move || study.move_count() == 0>
            <h2>"Every move"</h2>
            <ol class="move-list"><For each=moves key=|&entry| entry children=entry /></ol>
            <p class="small-print">"✓ best · ?! inaccuracy: a slower win or a quicker loss · ? mistake: a win became a draw · ?? blunder: it became a loss"</p>
        </section>
    }
    .into_any()
}
