//! The card with the game's graph, its moves and variations, and each side's accuracy.

use leptos::prelude::*;

use super::{graph::EvaluationGraph, move_list::MoveList, store::AnalysisStore};
use crate::app::{
    browser::document,
    components::{Deferred, Icon, ToolButton},
    keyboard::on_key,
};
use crate::engine::{Color, coach::summary::Accuracy};
use crate::i18n::t;
use crate::model::study::Exploration;

/// The card. On a wide screen it has its own column, beside the board and the coach.
#[component]
pub fn MovesCard(analysis: AnalysisStore) -> impl IntoView {
    let has_variations =
        Memo::new(move |_| !analysis.exploration().variations().lines().is_empty());
    let is_empty = move || analysis.review.move_count() == 0 && !has_variations.get();
    let accuracy = move |side| view! { <p hidden=move || analysis.review.move_count() == 0>{move || accuracy_text(analysis, side)}</p> };
    view! {
        <section class="card moves-card" aria-labelledby="moves" class:no-moves=is_empty hidden=move || analysis.draft.read().is_some()>
            <h2 id="moves" class="visually-hidden">{t!(moves_heading)}</h2>
            <p class="moves-empty">{t!(moves_empty)}</p>
            <Deferred><EvaluationGraph analysis /></Deferred>
            <Deferred><MoveList analysis /></Deferred>
            <VariationTools analysis has_variations />
            <div class="small-print">{Color::ALL.map(accuracy)}<p>{t!(grades_legend)}</p></div>
        </section>
    }
}

fn accuracy_text(analysis: AnalysisStore, side: Color) -> String {
    let player = analysis.player(side);
    if !analysis.review.is_graded() {
        return format!("{}…", t!(player_label, player));
    }
    let accuracy = Accuracy::for_side(&analysis.review.judgements.read(), side);
    match accuracy.percent() {
        Some(percent) => {
            t!(accuracy, player, percent, kept = accuracy.kept, count = accuracy.counted)
        }
        None => t!(accuracy_unavailable, player),
    }
}

/// Buttons to delete the selected variation, and to promote a nested one. The up and down arrow
/// keys select another.
#[component]
fn VariationTools(analysis: AnalysisStore, has_variations: Memo<bool>) -> impl IntoView {
    let is_on_variation = Signal::derive(move || analysis.exploration().is_on_variation());
    let is_nested = Memo::new(move |_| analysis.exploration().variation_depth() > 1);
    let promote = move || view! { <ToolButton icon=Icon::Promote label=t!(promote_variation) enabled=true on_press=move || analysis.change_variations(Exploration::promote) /> };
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
        let is_browsing = analysis.draft.read().is_none() && analysis.coaching.read().is_none();
        let applies = is_browsing
            && has_variations.get()
            && !document::target_matches(event, "select, input");
        if applies {
            analysis.update_exploration(|exploration| exploration.switch_line(offset));
        }
        applies
    });
    view! {
        <div class="tool-row" role="group" aria-label=t!(variations) hidden=move || !has_variations.get()>
            {move || is_nested.get().then(promote)}
            <ToolButton icon=Icon::Erase label=t!(delete_from_here) enabled=can_delete on_press=move || delete(t!(moves_deleted), Exploration::delete_from_here) />
            <ToolButton icon=Icon::Delete label=t!(delete_variation) enabled=is_on_variation on_press=move || delete(t!(variation_deleted), Exploration::delete_line) />
        </div>
    }
}
