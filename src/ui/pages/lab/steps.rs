use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::{store::Lab, words};
use crate::{
    browser::clock::sleep,
    engine::{
        Color, Game,
        lab::steps::{self, Event, Step},
    },
    ui::components::{Board, Stepper},
};

const PACE: Duration = Duration::from_millis(600);

/// A small search, one event at a time.
#[component]
pub fn Steps(lab: Lab) -> impl IntoView {
    // It is a few hundred positions, so it needs no worker.
    let steps = Memo::new(move |_| {
        lab.root.get().map_or_else(Vec::new, |root| steps::record(root.game, root.settings))
    });
    let (at, is_running) = (RwSignal::new(0), RwSignal::new(false));
    let last = move || steps.read().len().saturating_sub(1);
    let step_to = move |step| {
        at.set(step);
        is_running.set(false);
    };
    Effect::watch(move || lab.root.get(), move |_, _, _| step_to(0), false);
    Effect::new(move || match is_running.get() {
        true if at.get() >= last() => is_running.set(false),
        true => spawn_local_scoped_with_cancellation(async move {
            sleep(PACE).await;
            *at.write() += 1;
        }),
        false => {}
    });
    let toggle = move |_| {
        if at.get() >= last() {
            at.set(0);
        }
        is_running.set(!is_running.get());
    };
    let step = Memo::new(move |_| steps.read().get(at.get()).cloned());
    let game = Memo::new(move |_| step.get().map_or_else(Game::new, |step| step.game));
    let intro = move || match lab.experiment().settings.depth {
        depth @ ..=steps::DEEPEST => format!("The search at depth {depth}, one event at a time."),
        _ => format!("The same search cut to depth {}, one event at a time.", steps::DEEPEST),
    };
    view! {
        <section class="card" hidden=move || lab.root.get().is_none()>
            <h2>"Step through it"</h2>
            <p class="small-print">{intro}</p>
            <div class="beside-board">
                <Board game />
                <ol class="call-stack">{move || step.get().map(|step| call_stack(&step).into_iter().map(|line| view! { <li>{line}</li> }).collect_view())}</ol>
            </div>
            <p class="note narration" aria-live=move || if is_running.get() { "off" } else { "polite" }>{move || step.get().map(|step| narrate(&step))}</p>
            <Stepper steps=Signal::derive(move || (at.get().min(last()), last())) on_step=step_to noun="step" keys=false />
            <button class="button" on:click=toggle>{move || if is_running.get() { "Pause the search" } else { "Let it run" }}</button>
        </section>
    }
    .into_any()
}

/// For each position that the search is in the middle of: who chooses there, and what they have so far.
fn call_stack(step: &Step) -> Vec<String> {
    let root = step.game.moves().len() + 1 - step.so_far.len();
    let line = |(ply, so_far): (usize, &Option<i32>)| {
        let trying =
            step.game.moves().get(root + ply).map(|column| format!(", trying column {column}"));
        let so_far = so_far
            .map(|score| format!("{} so far {}", words::takes(ply % 2 == 0), words::score(score)));
        (ply == 0 || trying.is_some() || so_far.is_some()).then(|| {
            format!(
                "{}{}: {}",
                Color::after(root + ply),
                trying.unwrap_or_default(),
                so_far.unwrap_or("no score yet".into())
            )
        })
    };
    step.so_far.iter().enumerate().filter_map(line).collect()
}

fn narrate(step: &Step) -> String {
    let (ply, to_move) = (step.so_far.len() - 1, Color::after(step.game.moves().len()));
    let column = step.game.moves().last().map(ToString::to_string).unwrap_or_default();
    match (step.event, step.so_far[ply]) {
        (Event::Starts, _) => format!("{to_move} is to move, and will score each column in turn."),
        (Event::Tries, _) => format!("{} tries column {column}.", !to_move),
        (Event::Prunes(window), found) => {
            words::why_pruned(to_move, ply % 2 == 0, found.unwrap_or(0), window)
        }
        (Event::Scores(score, _), None) if step.game.outcome().is_some() => {
            format!("That ends the game: {}.", words::score(score))
        }
        (Event::Scores(score, _), None) => format!(
            "The search goes no deeper, so it evaluates this position: {}.",
            words::score(score)
        ),
        (Event::Scores(score, precision), Some(_)) => {
            format!(
                "{to_move} takes the {} of its replies, so column {column} passes up {}.",
                words::takes(ply % 2 == 0),
                words::bounded(score, precision)
            )
        }
        (Event::Ends, best) => format!(
            "Every column has its score, and {to_move} takes the best: {}.",
            words::score(best.unwrap_or(0))
        ),
    }
}
