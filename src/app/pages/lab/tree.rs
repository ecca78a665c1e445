//! The lab's expandable view of the search tree.

use leptos::{either::Either, prelude::*};

use super::{
    leaf::LeafEvaluation,
    messages,
    store::{self, LabStore, NodeProgress},
};
use crate::{
    app::{
        browser::document,
        components::{BoardPicture, BoardView},
    },
    engine::{
        Column, Game, Outcome, Palette,
        search_tree::branch::{ScoreBound, SearchBranch, SearchNode},
    },
    i18n::{join_sentences, t},
};

/// A card that shows the search tree, one level per ply. Only the levels on the open path are
/// searched and rendered.
#[component]
pub fn LabTree(lab: LabStore, played: Signal<Option<Column>>) -> impl IntoView {
    let expected = Memo::new(move |_| {
        let (column, progress) = (played.get()?, lab.progress.read());
        let line = &progress.branches.iter().find(|branch| branch.column == column)?.line;
        line.iter().try_fold(lab.root.get()?.game.with_move(column)?, |game, &column| {
            game.with_move(column)
        })
    });
    let line = move || {
        let digits = expected.get()?.spaced_moves_from(lab.root.get()?.game.moves().len());
        let is_minimax_choice = played.get() == lab.minimax_choice();
        Some(if is_minimax_choice {
            t!(tree_expected_line, digits)
        } else {
            t!(tree_played_line, digits)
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
    progress: Memo<NodeProgress>,
    palette: Palette,
) -> impl IntoView {
    let (mut node, mut progress, mut levels) =
        (Memo::new(move |_| Some(root)), progress, Vec::new());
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
            parent.child(progress.read().branches.iter().find(|branch| branch.column == column)?)
        });
        progress =
            store::follow_search(Memo::new(move |_| node.get().filter(|node| !node.is_leaf())));
    }
    levels
}

/// Scrolls once to the level that a link has opened, when the search of that level has finished.
fn scroll_when_complete(node: Memo<Option<SearchNode>>, progress: Memo<NodeProgress>) {
    Effect::new(move |was_shown: Option<bool>| {
        let is_complete =
            || node.get().is_some_and(|node| node.is_leaf() || progress.read().is_finished);
        was_shown == Some(true) || {
            is_complete()
                .then(|| {
                    request_animation_frame(|| {
                        document::scroll_into_view(".tree-level:last-of-type")
                    })
                })
                .is_some()
        }
    });
}

/// One level of the tree: a summary of `node`, and a card for each of its moves.
fn level(
    expected: ExpectedLine,
    node: SearchNode,
    progress: Memo<NodeProgress>,
    open_child: RwSignal<Option<(Game, Column)>>,
    palette: Palette,
) -> impl IntoView {
    let moves = node.game.position().into_iter().flat_map(|position| node.settings.moves(position));
    let cards = moves
        .map(|(column, _)| node_card(expected, node, column, progress, open_child, palette))
        .collect_view();
    view! {
        <div class="tree-level">
            <h3>{t!(ply_number, ply = node.ply() + 1)}</h3>
            <p aria-live="polite">{move || level_summary(node, &progress.read(), palette)}</p>
            <ul class="nodes">{cards}</ul>
        </div>
    }
}

fn level_summary(node: SearchNode, progress: &NodeProgress, palette: Palette) -> String {
    let (mover, takes_best) = (palette.color_of(node.game.side_to_move()), node.is_maximising());
    let scores = progress.branches.iter().map(|branch| branch.score);
    let Some(found) =
        (if takes_best { scores.max() } else { scores.min() }).filter(|_| progress.is_finished)
    else {
        return join_sentences([
            t!(tree_ply_searching, side = mover, best = takes_best),
            t!(searching).into(),
        ]);
    };
    let has_skipped_moves = node
        .game
        .position()
        .is_ok_and(|position| position.moves().count() > progress.branches.len());
    let was_pruned = has_skipped_moves || progress.branches.iter().any(|branch| branch.was_pruned);
    let passed_up =
        messages::bounded_score(found, ScoreBound::classify(found, node.window, was_pruned));
    let why = if has_skipped_moves {
        messages::why_pruned(mover, takes_best, found, node.window)
    } else {
        String::new()
    };
    join_sentences([t!(tree_ply_done, side = mover, best = takes_best, bound = passed_up), why])
}

/// The button for one child node, with its board and score. A click expands or collapses the node.
fn node_card(
    expected: ExpectedLine,
    parent: SearchNode,
    column: Column,
    progress: Memo<NodeProgress>,
    open_child: RwSignal<Option<(Game, Column)>>,
    palette: Palette,
) -> impl IntoView {
    let is_open = move || open_child.get() == Some((parent.game, column));
    let node = SearchNode { game: parent.game.with_move(column).unwrap_or(parent.game), ..parent };
    let branch = Memo::new(move |_| {
        progress.read().branches.iter().find(|branch| branch.column == column).cloned()
    });
    let is_pruned = move || branch.read().is_none() && progress.read().is_finished;
    let is_expected = move || expected.get().is_some_and(|line| line.starts_with(node.game));
    let score = move || match branch.read().as_ref() {
        Some(branch @ SearchBranch { score, .. }) => {
            messages::bounded_score(*score, branch.bound())
        }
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
                <BoardView picture=BoardPicture::from_game(node.game).with_palette(palette) thumbnail=true />
                <small>{move || format!("{}{} ", if is_expected() { "★ " } else { "" }, t!(node_plays, column))}</small>
                <b>{score}</b>
                <small>" "{role}</small>
            </button>
        </li>
    }
}
