//! The card that shows the tree of variations.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::store::Study;
use crate::{
    app::{
        browser::document,
        components::{Icon, Tool},
        keyboard::on_key,
    },
    engine::{Cell, Color, Game},
    i18n::{Series, t},
    model::study::{Branch, Exploration},
};

/// Deeper lines aren't indented further, so that they still fit on a phone.
const DEEPEST_INDENT: usize = 4;

/// A card with a row for the game and for each variation, and tools to promote and delete lines.
#[component]
pub fn VariationsCard(study: Study) -> impl IntoView {
    let rows = Memo::new(move |_| {
        let exploration = study.exploration();
        let game = Branch {
            line: exploration.game(),
            parent: exploration.game(),
            shared: exploration.set_up(),
            depth: 0,
        };
        let branches = exploration.variations().branches();
        if branches.is_empty() { branches } else { [vec![game], branches].concat() }
    });
    let followed = Memo::new(move |_| study.exploration().line());
    let is_off_the_game = Signal::derive(move || study.exploration().is_off_the_game());
    let has_own_move = Signal::derive(move || study.exploration().can_delete_from_here());
    let apply = move |change: fn(&mut Exploration)| {
        study.change(change);
        // The focused button may have been disabled or removed.
        document::focus("main");
    };
    let delete = move |message, change| {
        study.offer_back(message);
        apply(change);
    };
    on_key(move |event| {
        let offset =
            [("ArrowUp", -1), ("ArrowDown", 1)].into_iter().find(|(key, _)| *key == event.key());
        let offset = offset
            .filter(|_| !rows.read().is_empty() && !document::target_is(event, "select, input"));
        offset
            .map(|(_, offset)| study.change(|exploration| exploration.switch_line(offset)))
            .is_some()
    });
    let key = |branch: &Branch| (branch.line, branch.shared, branch.depth);
    view! {
        <section class="card variations" aria-labelledby="variations" hidden=move || rows.read().is_empty()>
            <h2 id="variations" class="visually-hidden">{t!(variations)}</h2>
            <ul><For each=move || rows.get() key children=move |branch| row(study, followed, branch) /></ul>
            <div class="tool-row">
                <Tool icon=Icon::Promote label=t!(promote) enabled=is_off_the_game on_press=move || apply(Exploration::promote) />
                <Tool icon=Icon::Erase label=t!(delete_from_here) enabled=has_own_move on_press=move || delete(t!(moves_deleted), Exploration::delete_from_here) />
                <Tool icon=Icon::Delete label=t!(delete_line) enabled=is_off_the_game on_press=move || delete(t!(line_deleted), Exploration::delete_line) />
            </div>
        </section>
    }
}

/// Clicking the row shows the line's first move after its branching point. Clicking a move shows
/// that move.
fn row(
    analysis: Study,
    followed: Memo<Game>,
    Branch { line, shared, depth, .. }: Branch,
) -> impl IntoView {
    let show = move |moves| analysis.change(|exploration| exploration.follow(line, moves));
    let ply = move |((cell, side), number): ((Cell, Color), usize)| {
        let class = move || {
            let is_shown = analysis.shown.get() == line.truncated(number);
            format!("ply {}{}", analysis.color(side).name(), if is_shown { " shown" } else { "" })
        };
        let press = move |event: MouseEvent| {
            event.stop_propagation();
            show(number);
        };
        view! { <span class=class on:click=press>{cell.column().to_string()}</span> }
    };
    let is_followed = move || (followed.get() == line).then_some("true");
    let heading = if depth == 0 { t!(the_game).into() } else { format!("{}.", shared + 1) };
    view! {
        <li class=format!("depth-{}", depth.min(DEEPEST_INDENT))>
            <button aria-label=name(line, shared, depth) aria-current=is_followed on:click=move |_| show(shared + 1)>
                <small>{heading}</small>
                <span>{line.discs().zip(1..).skip(shared).map(ply).collect_view()}</span>
            </button>
        </li>
    }
}

fn name(line: Game, shared: usize, depth: usize) -> String {
    match depth {
        0 => t!(the_game).into(),
        _ => {
            let cells = line.discs().skip(shared).map(|(cell, _)| cell).collect::<Series>();
            t!(variation_described, depth, number = shared + 1, cells)
        }
    }
}
