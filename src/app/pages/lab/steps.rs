//! The lab's card for stepping through a minimax search.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::{messages, store::LabStore};
use crate::app::{
    browser::clock::sleep,
    components::{BoardView, Stepper, StepperLabels},
};
use crate::engine::{
    Color, Game, Palette,
    search_tree::steps::{self, SearchEvent, SearchStep},
};
use crate::i18n::t;

const STEP_INTERVAL: Duration = Duration::from_millis(600);

/// A card that replays a shallow search one event at a time, with a call stack and narration.
#[component]
pub fn LabSteps(lab: LabStore) -> impl IntoView {
    // The search visits only a few hundred positions, so it needs no worker.
    let steps = Memo::new(move |_| {
        lab.root.get().map_or_else(Vec::new, |root| steps::record(root.game, root.settings))
    });
    let (index, is_running) = (RwSignal::new(0), RwSignal::new(false));
    let last = move || steps.read().len().saturating_sub(1);
    let step_to = move |step| {
        index.set(step);
        is_running.set(false);
    };
    Effect::watch(move || lab.root.get(), move |_, _, _| step_to(0), false);
    Effect::new(move || match is_running.get() {
        true if index.get() >= last() => is_running.set(false),
        true => spawn_local_scoped_with_cancellation(async move {
            sleep(STEP_INTERVAL).await;
            *index.write() += 1;
        }),
        false => {}
    });
    let toggle = move |_| {
        if index.get() >= last() {
            index.set(0);
        }
        is_running.set(!is_running.get());
    };
    let step = Memo::new(move |_| steps.read().get(index.get()).cloned());
    let game = Memo::new(move |_| step.get().map_or_else(Game::new, |step| step.game));
    let intro = move || match lab.params().settings.depth {
        depth @ ..=steps::MAX_DEPTH => t!(steps_full_depth, depth),
        _ => t!(steps_reduced_depth, depth = steps::MAX_DEPTH),
    };
    view! {
        <section class="card" hidden=move || lab.root.get().is_none()>
            <h2>{t!(step_through_search)}</h2>
            <p class="small-print">{intro}</p>
            <div class="beside-board">
                <BoardView grid=lab.grid(move || game.get()) />
                <ol class="call-stack">{move || step.get().map(|step| call_stack(&step, lab.palette.get()).into_iter().map(|line| view! { <li>{line}</li> }).collect_view())}</ol>
            </div>
            <p class="note narration" aria-live=move || if is_running.get() { "off" } else { "polite" }>{move || step.get().and_then(|step| narrate(&step, lab.palette.get()))}</p>
            <Stepper steps=Signal::derive(move || (index.get().min(last()), last())) on_step=step_to labels=StepperLabels::for_steps() global_keys=false />
            <button class="button" on:click=toggle>{move || if is_running.get() { t!(pause_the_search) } else { t!(run_the_search) }}</button>
        </section>
    }
}

/// One line for each node on the search's current path: the side to move, the column being tried,
/// and the score so far.
fn call_stack(step: &SearchStep, palette: Palette) -> Vec<String> {
    let root = step.game.moves().len() + 1 - step.best_so_far.len();
    let line = |(ply, so_far): (usize, &Option<i32>)| {
        let (side, best) = (palette.color_of(Color::after(root + ply)), ply % 2 == 0);
        match (step.game.moves().get(root + ply), so_far.map(messages::score)) {
            (Some(&column), Some(score)) => {
                Some(t!(stack_trying_scored, best, side, column, score))
            }
            (Some(&column), None) => Some(t!(stack_trying, side, column)),
            (None, Some(score)) => Some(t!(stack_scored, best, side, score)),
            (None, None) => (ply == 0).then(|| t!(stack_no_score, side)),
        }
    };
    step.best_so_far.iter().enumerate().filter_map(line).collect()
}

fn narrate(step: &SearchStep, palette: Palette) -> Option<String> {
    let (ply, side) = (step.best_so_far.len() - 1, palette.color_of(step.game.side_to_move()));
    let (best, column) = (ply % 2 == 0, step.game.moves().last().copied());
    Some(match (step.event, step.best_so_far[ply]) {
        (SearchEvent::Start, _) => t!(search_step_start, side),
        (SearchEvent::Enter, _) => t!(search_step_try, side = !side, column = column?),
        (SearchEvent::Prune(window), found) => {
            messages::why_pruned(side, best, found.unwrap_or(0), window)
        }
        (SearchEvent::Score(score, _), None) if step.game.outcome().is_some() => {
            t!(search_step_game_over, score = messages::score(score))
        }
        (SearchEvent::Score(score, _), None) => {
            t!(search_step_evaluate, score = messages::score(score))
        }
        (SearchEvent::Score(score, bound), Some(_)) => {
            let bound = messages::bounded_score(score, bound);
            t!(search_step_return, best, side, column = column?, bound)
        }
        (SearchEvent::End, found) => {
            t!(search_step_end, side, score = messages::score(found.unwrap_or(0)))
        }
    })
}
