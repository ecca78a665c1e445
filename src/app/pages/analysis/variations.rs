//! The card that shows the tree of variations.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::store::AnalysisStore;
use crate::app::{
    browser::document,
    components::{Icon, ToolButton},
    keyboard::on_key,
};
use crate::engine::{Cell, Color, Game};
use crate::i18n::{Series, t};
use crate::model::study::{Exploration, VariationBranch};

/// Deeper lines aren't indented further, so that they still fit on a phone.
const MAX_INDENT: usize = 4;

/// A card with a row for the game and for each variation, and tools to promote and delete lines.
#[component]
pub fn VariationsCard(analysis: AnalysisStore) -> impl IntoView {
    let rows = Memo::new(move |_| {
        let exploration = analysis.exploration();
        let (line, shared) = (exploration.game(), exploration.setup_moves());
        let game = VariationBranch { line, parent: line, shared, depth: 0 };
        let branches = exploration.variations().branches();
        if branches.is_empty() { branches } else { [vec![game], branches].concat() }
    });
    let followed = Memo::new(move |_| analysis.exploration().line());
    let is_on_variation = Signal::derive(move || analysis.exploration().is_on_variation());
    let can_delete = Signal::derive(move || analysis.exploration().can_delete_from_here());
    let delete = move |message, change| {
        analysis.offer_undo(message);
        analysis.change_variations(change);
    };
    on_key(move |event| {
        let offset = match event.key().as_str() {
            "ArrowUp" => -1,
            "ArrowDown" => 1,
            _ => return false,
        };
        let applies = !rows.read().is_empty() && !document::target_matches(event, "select, input");
        if applies {
            analysis.update_exploration(|exploration| exploration.switch_line(offset));
        }
        applies
    });
    let key = |branch: &VariationBranch| (branch.line, branch.shared, branch.depth);
    view! {
        <section class="card variations" aria-labelledby="variations" hidden=move || rows.read().is_empty()>
            <h2 id="variations" class="visually-hidden">{t!(variations)}</h2>
            <ul><For each=move || rows.get() key children=move |branch| variation_row(analysis, followed, branch) /></ul>
            <div class="tool-row">
                <ToolButton icon=Icon::Promote label=t!(promote_variation) enabled=is_on_variation on_press=move || analysis.change_variations(Exploration::promote) />
                <ToolButton icon=Icon::Erase label=t!(delete_from_here) enabled=can_delete on_press=move || delete(t!(moves_deleted), Exploration::delete_from_here) />
                <ToolButton icon=Icon::Delete label=t!(delete_variation) enabled=is_on_variation on_press=move || delete(t!(variation_deleted), Exploration::delete_line) />
            </div>
        </section>
    }
}

/// Clicking the row shows the line's first move after its branching point. Clicking a move shows
/// that move.
fn variation_row(
    analysis: AnalysisStore,
    followed: Memo<Game>,
    VariationBranch { line, shared, depth, .. }: VariationBranch,
) -> impl IntoView {
    let show =
        move |moves| analysis.update_exploration(|exploration| exploration.follow(line, moves));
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
    let heading = if depth == 0 { t!(main_line).into() } else { format!("{}.", shared + 1) };
    view! {
        <li class=format!("depth-{}", depth.min(MAX_INDENT))>
            <button aria-label=row_label(line, shared, depth) aria-current=is_followed on:click=move |_| show(shared + 1)>
                <small>{heading}</small>
                <span>{line.discs().zip(1..).skip(shared).map(ply).collect_view()}</span>
            </button>
        </li>
    }
}

fn row_label(line: Game, shared: usize, depth: usize) -> String {
    if depth == 0 {
        return t!(main_line).into();
    }
    let cells = line.discs().skip(shared).map(|(cell, _)| cell).collect::<Series>();
    t!(variation_description, depth, number = shared + 1, cells)
}
