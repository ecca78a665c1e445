//! The lab's expandable view of the search tree.

use leptos::{either::Either, prelude::*};

use super::{
    leaf::LeafEvaluation,
    messages,
    store::{self, LabStore, NodeProgress},
};
use crate::app::{
    browser::document,
    components::{BoardView, DiscGrid},
};
use crate::engine::{
    Column, Game, Outcome, Palette,
    search_tree::branch::{ScoreBound, SearchNode},
};
use crate::i18n::{join_sentences, t};

/// A card that shows the search tree, one level per ply. Only the levels on the open path are
/// searched and rendered.
#[component]
pub fn LabTree(lab: LabStore, played: Signal<Option<Column>>) -> impl IntoView {
    let expected = Memo::new(move |_| {
        let (column, progress) = (played.get()?, lab.progress.read());
        let line = &progress.branch(column)?.line;
        let start = lab.root.get()?.game.with_move(column)?;
        line.iter().try_fold(start, |game, &column| game.with_move(column))
    });
    let line = move || {
        let digits = expected.get()?.spaced_moves_from(lab.root.get()?.game.moves().len());
        Some(match played.get() == lab.minimax_choice() {
            true => t!(tree_expected_line, digits),
            false => t!(tree_played_line, digits),
        })
    };
    let root = move || lab.root.get().filter(|_| !lab.is_stopped.get());
    let open_path = Memo::new(move |_| lab.params().open_path);
    let levels = move || {
        root().map(|root| levels(expected, root, open_path.get(), lab.progress, lab.palette.get()))
    };
    view! {
        <section class="card wide" hidden=move || lab.root.get().is_none() || lab.is_stopped.get()>
            <h2>{t!(tree_heading)}</h2>
            <p class="small-print">{move || join_sentences([t!(tree_detail), &line().unwrap_or_default()])}</p>
            {levels}
        </section>
    }
}

/// The game continued with the chosen column and the moves that the search expects to follow.
type ExpectedLine = Memo<Option<Game>>;

/// Builds a view for each ply. A level is shown only if the open path reaches it.
fn levels(
    expected: ExpectedLine,
    root: SearchNode,
    open_path: Game,
    mut progress: Memo<NodeProgress>,
    palette: Palette,
) -> impl IntoView {
    let mut node = Memo::new(move |_| Some(root));
    let mut levels = Vec::new();
    for discs in (root.game.moves().len()..).take(usize::from(root.settings.depth) + 1) {
        // The expanded column at this level, paired with its parent's game so that it stops
        // applying when the parent changes.
        let linked =
            open_path.moves().get(discs).map(|&column| (open_path.truncated(discs), column));
        let open_child = RwSignal::new(linked);
        if discs == open_path.moves().len() && open_path != root.game {
            scroll_when_complete(node, progress);
        }
        levels.push(move || {
            Some(match node.get()? {
                node if node.is_leaf() => Either::Left(view! { <LeafEvaluation node palette /> }),
                node => Either::Right(level(expected, node, progress, open_child, palette)),
            })
        });
        node = Memo::new(move |_| {
            let parent = node.get()?;
            let (_, column) = open_child.get().filter(|&(game, _)| game == parent.game)?;
            parent.child(progress.read().branch(column)?)
        });
        progress =
            store::follow_search(Memo::new(move |_| node.get().filter(|node| !node.is_leaf())));
    }
    levels
}

/// Scrolls once to the level that a link has opened, when the search of that level has finished.
fn scroll_when_complete(node: Memo<Option<SearchNode>>, progress: Memo<NodeProgress>) {
    Effect::new(move |was_shown: Option<bool>| {
        if was_shown == Some(true) {
            return true;
        }
        let is_complete =
            node.get().is_some_and(|node| node.is_leaf() || progress.read().is_finished);
        if is_complete {
            request_animation_frame(|| document::scroll_into_view(".tree-level:last-of-type"));
        }
        is_complete
    });
}

/// One level of the tree: a summary of `parent`, and a card for each of its moves.
fn level(
    expected: ExpectedLine,
    parent: SearchNode,
    progress: Memo<NodeProgress>,
    open_child: RwSignal<Option<(Game, Column)>>,
    palette: Palette,
) -> impl IntoView {
    // The button for one child node, with its board and score. A click expands or collapses it.
    let card = move |column: Column| {
        let is_open = move || open_child.get() == Some((parent.game, column));
        let node =
            SearchNode { game: parent.game.with_move(column).unwrap_or(parent.game), ..parent };
        let branch = Memo::new(move |_| progress.read().branch(column).cloned());
        let is_pruned = move || branch.read().is_none() && progress.read().is_finished;
        let is_expected = move || expected.get().is_some_and(|line| line.starts_with(node.game));
        let score = move || match branch.read().as_ref() {
            Some(branch) => messages::bounded_score(branch.score, branch.bound()),
            None if is_pruned() => t!(node_pruned).into(),
            None => "…".into(),
        };
        let side = palette.color_of(node.game.side_to_move());
        let role = move || match node.game.outcome() {
            _ if is_pruned() => t!(node_unsearched).into(),
            Some(Outcome::Win(side)) => t!(node_won, side = palette.color_of(side)),
            Some(Outcome::Draw) => t!(node_drawn).into(),
            None if node.is_leaf() => t!(node_evaluated, side),
            None => t!(node_max_or_min, side, best = node.is_maximising()),
        };
        view! {
            <li>
                <button
                    class="node"
                    class:expected=is_expected
                    class:pruned=is_pruned
                    disabled=move || branch.read().is_none()
                    aria-expanded=move || is_open().to_string()
                    on:click=move |_| open_child.set((!is_open()).then_some((parent.game, column)))
                >
                    <BoardView grid=DiscGrid::from_game(node.game).with_palette(palette) thumbnail=true />
                    <small>{move || format!("{}{} ", if is_expected() { "★ " } else { "" }, t!(node_plays, column))}</small>
                    <b>{score}</b>
                    <small>" "{role}</small>
                </button>
            </li>
        }
    };
    let moves =
        parent.game.position().into_iter().flat_map(|position| parent.settings.moves(position));
    let cards = moves.map(|(column, _)| card(column)).collect_view();
    view! {
        <div class="tree-level">
            <h3>{t!(ply_number, ply = parent.ply() + 1)}</h3>
            <p aria-live="polite">{move || level_summary(parent, &progress.read(), palette)}</p>
            <ul class="nodes">{cards}</ul>
        </div>
    }
}

fn level_summary(node: SearchNode, progress: &NodeProgress, palette: Palette) -> String {
    let (side, best) = (palette.color_of(node.game.side_to_move()), node.is_maximising());
    let scores = progress.branches.iter().map(|branch| branch.score);
    let found = if best { scores.max() } else { scores.min() };
    let Some(found) = found.filter(|_| progress.is_finished) else {
        return join_sentences([&t!(tree_ply_searching, side, best), t!(searching)]);
    };
    let move_count = node.game.position().map_or(0, |position| position.moves().count());
    let has_skipped_moves = move_count > progress.branches.len();
    let was_pruned = has_skipped_moves || progress.branches.iter().any(|branch| branch.was_pruned);
    let bound = ScoreBound::classify(found, node.window, was_pruned);
    let summary = t!(tree_ply_done, side, best, bound = messages::bounded_score(found, bound));
    let why = has_skipped_moves.then(|| messages::why_pruned(side, best, found, node.window));
    join_sentences([summary, why.unwrap_or_default()])
}
