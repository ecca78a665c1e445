use leptos::prelude::*;

use super::{
    leaf::Leaf,
    store::{self, Findings, Lab},
    words,
};
use crate::{
    engine::{
        Color, Column, Game, Outcome,
        lab::branch::{Branch, Node, Precision},
    },
    ui::components::Board,
};

/// One level of the tree under another. Only the levels on the open path exist.
#[component]
pub fn Tree(lab: Lab) -> impl IntoView {
    let expected = Memo::new(move |_| {
        let (column, findings) = (lab.choice()?, lab.findings.read());
        let line = &findings.branches.iter().find(|it| it.column == column)?.line;
        line.iter().try_fold(lab.root.get()?.game.then(column)?, |game, &column| game.then(column))
    });
    let line = move || {
        let moves = expected.get()?.spelt_from(lab.root.get()?.game.moves().len());
        Some(format!("The search expects the columns {moves}, which are starred."))
    };
    let levels = move || {
        lab.root
            .get()
            .filter(|_| !lab.is_stopped.get())
            .map(|root| level(expected, root, lab.findings))
    };
    view! {
        <section class="card wide tree" hidden=move || lab.root.get().is_none() || lab.is_stopped.get()>
            <h2>"The tree"</h2>
            <p class="small-print">{move || format!("Open a node to see the moves under it. {}", line().unwrap_or_default())}</p>
            {levels}
        </section>
    }
}

/// The game as the search expects it to go.
type Expected = Memo<Option<Game>>;

fn level(expected: Expected, node: Node, findings: Memo<Findings>) -> AnyView {
    let opened = RwSignal::new(None::<Column>);
    let child = Memo::new(move |_| {
        node.child(findings.read().branches.iter().find(|it| Some(it.column) == opened.get())?)
    });
    let below = move || {
        let child = child.get()?;
        Some(match child.is_leaf() {
            true => view! { <Leaf node=child /> }.into_any(),
            false => level(expected, child, store::search(Memo::new(move |_| Some(child)))),
        })
    };
    let moves = node.game.position().into_iter().flat_map(|position| node.settings.moves(position));
    let cards =
        moves.map(|(column, _)| card(expected, node, column, findings, opened)).collect_view();
    view! {
        <div class="level">
            <h3>{format!("Ply {}", node.ply() + 1)}</h3>
            <p aria-live="polite">{move || summary(node, &findings.read())}</p>
            <ul class="nodes">{cards}</ul>
        </div>
        {below}
    }
    .into_any()
}

fn summary(node: Node, findings: &Findings) -> String {
    let (mover, takes_best) = (Color::after(node.game.moves().len()), node.takes_best());
    let rule = format!("{mover} is to move, and takes the {} of these", words::takes(takes_best));
    let scores = findings.branches.iter().map(|it| it.score);
    let Some(found) =
        (if takes_best { scores.max() } else { scores.min() }).filter(|_| findings.is_finished)
    else {
        return format!("{rule}. Searching…");
    };
    let is_cut = node
        .game
        .position()
        .is_ok_and(|position| position.moves().count() > findings.branches.len());
    let was_pruned = is_cut || findings.branches.iter().any(|it| it.was_pruned);
    let passed_up = words::bounded(found, Precision::of(found, node.window, was_pruned));
    let why = if is_cut {
        words::why_pruned(mover, takes_best, found, node.window)
    } else {
        String::new()
    };
    format!("{rule}: {passed_up}. {why}")
}

fn card(
    expected: Expected,
    parent: Node,
    column: Column,
    findings: Memo<Findings>,
    opened: RwSignal<Option<Column>>,
) -> impl IntoView {
    let node = Node { game: parent.game.then(column).unwrap_or(parent.game), ..parent };
    let branch =
        Memo::new(move |_| findings.read().branches.iter().find(|it| it.column == column).cloned());
    let is_pruned = move || branch.read().is_none() && findings.read().is_finished;
    let is_expected = move || expected.get().is_some_and(|line| line.begins_with(node.game));
    let score = move || match branch.read().as_ref() {
        Some(branch @ Branch { score, .. }) => words::bounded(*score, branch.precision()),
        None if is_pruned() => "pruned".into(),
        None => "…".into(),
    };
    let role = move || match node.game.outcome() {
        _ if is_pruned() => "never searched".into(),
        Some(Outcome::Win(winner)) => format!("{winner} has won"),
        Some(Outcome::Draw) => "a draw".into(),
        None if node.is_leaf() => {
            format!("{} to move; evaluated", Color::after(node.game.moves().len()))
        }
        None => format!(
            "{} takes the {}",
            Color::after(node.game.moves().len()),
            words::takes(node.takes_best())
        ),
    };
    view! {
        <li>
            <button
                class="node"
                class:expected=is_expected
                class:pruned=is_pruned
                disabled=move || branch.read().is_none()
                aria-expanded=move || (opened.get() == Some(column)).to_string()
                on:click=move |_| opened.set(Some(column).filter(|_| opened.get() != Some(column)))
            >
                <Board game=node.game small=true />
                <small>{move || format!("{}Plays {column} ", if is_expected() { "★ " } else { "" })}</small>
                <b>{score}</b>
                <small>" "{role}</small>
            </button>
        </li>
    }
}
