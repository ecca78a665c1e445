//! The lab's chart of how much work alpha-beta pruning saves.

use leptos::prelude::*;

use super::store::{LabStore, NodeProgress};
use crate::app::solver;
use crate::engine::{minimax::MinimaxSettings, search_tree::branch::SearchNode};
use crate::i18n::t;

/// The number of positions that the search of one node has visited so far.
#[derive(Clone, Copy, PartialEq)]
struct NodeCount {
    node: SearchNode,
    visited: i32,
    is_finished: bool,
}

/// A bar chart of the positions visited at each depth, with and without pruning. Every count comes
/// from a real search.
#[component]
pub fn PruningChart(lab: LabStore) -> impl IntoView {
    let counts = RwSignal::new(Vec::<NodeCount>::new());
    let node_at = move |depth, pruning| {
        let root = lab.root.get()?;
        Some(SearchNode { settings: MinimaxSettings { depth, pruning, ..root.settings }, ..root })
    };
    let max_depth = Memo::new(move |_| lab.params().settings.depth);
    let wanted = Memo::new(move |_| {
        let nodes = [true, false].into_iter().flat_map(|pruning| {
            (1..=max_depth.get()).filter_map(move |depth| node_at(depth, pruning))
        });
        nodes.collect::<Vec<_>>()
    });
    let is_stopped = RwSignal::new(false);
    Effect::watch(move || lab.root.get(), move |_, _, _| is_stopped.set(false), false);
    let may_run = Memo::new(move |_| lab.progress.read().is_finished && !is_stopped.get());
    Effect::new(move || {
        let (mut wanted, true) = (wanted.get(), may_run.get()) else { return };
        counts.write().retain(|&NodeCount { node, is_finished, .. }| {
            is_finished && node_at(node.settings.depth, node.settings.pruning) == Some(node)
        });
        wanted.retain(|&node| counts.read_untracked().iter().all(|count| count.node != node));
        let record = move |node, &NodeProgress { visited, is_finished, .. }: &NodeProgress| {
            let mut counts = counts.write();
            counts.retain(|count| count.node != node);
            counts.push(NodeCount { node, visited, is_finished });
        };
        solver::spawn_task(async move {
            for node in wanted {
                match lab.root.get_untracked() {
                    Some(root) if root == node => record(node, &lab.progress.get_untracked()),
                    _ => NodeProgress::track(node, |progress| record(node, progress)).await?,
                }
            }
            Ok(())
        });
    });
    let count_of = move |node| counts.read().iter().find(|count| Some(count.node) == node).copied();
    let is_counted = move |&node: &_| count_of(Some(node)).is_some_and(|count| count.is_finished);
    let is_finished = move || wanted.read().iter().all(is_counted);
    let bar = move |depth, pruning| {
        let count = Memo::new(move |_| count_of(node_at(depth, pruning)));
        // The scale is logarithmic. A full-width bar is an unpruned tree of the maximum depth.
        let width = move || {
            let Some(NodeCount { visited, .. }) = count.get() else { return 0.0 };
            100.0 * f64::from(visited.max(1)).log(7.0) / (f64::from(max_depth.get()) + 0.1)
        };
        let text = move || {
            let Some(count) = count.get() else { return "…".into() };
            t!(grouped_number, count = count.visited) + if count.is_finished { "" } else { "…" }
        };
        view! {
            <td class=if pruning { "with-pruning" } else { "without-pruning" }>
                <svg aria-hidden="true"><rect width=move || format!("{}%", width() as u32) height="100%"></rect></svg>
                <span>{text}</span>
            </td>
        }
    };
    let row = move |depth: u8| view! { <tr><th scope="row">{depth.to_string()}</th>{bar(depth, false)}{bar(depth, true)}</tr> };
    view! {
        <section class="card" hidden=move || lab.root.get().is_none()>
            <h2>{t!(pruning_chart_heading)}</h2>
            <p class="small-print">{t!(pruning_chart_detail)}</p>
            <table class="pruning-chart" aria-busy=move || (!is_finished()).to_string()>
                <thead><tr><th scope="col">{t!(depth)}</th><th scope="col">{t!(without_pruning)}</th><th scope="col">{t!(with_pruning)}</th></tr></thead>
                <tbody><For each=move || 1..=max_depth.get() key=|&depth| depth children=row /></tbody>
            </table>
            <button class="button" class:invisible=is_finished on:click=move |_| is_stopped.set(!is_stopped.get())>
                {move || if is_stopped.get() { t!(resume_counting) } else { t!(stop_counting) }}
            </button>
        </section>
    }
}
