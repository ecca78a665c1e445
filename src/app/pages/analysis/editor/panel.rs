//! The board editor's status line and control panel.

use leptos::prelude::*;

use super::{messages, store::EditorStore};
use crate::app::{
    components::{Icon, Select, StatusBar, StatusDisc, ToolButton, select_options},
    keyboard::on_key,
};
use crate::engine::{Color, Outcome};
use crate::i18n::{color_name, t};
use crate::model::study::{BoardDraft, TurnChoice};

/// The status line in editor mode: the current brush, the disc counts and a close button.
#[component]
pub fn EditorStatus(editor: EditorStore) -> impl IntoView {
    let disc =
        Signal::derive(move || editor.brush.get().map_or(StatusDisc::Draw, StatusDisc::Side));
    let detail = Signal::derive(move || messages::disc_counts_text(editor.draft.get().diagram));
    view! {
        <div class="coach-status">
            <StatusBar disc headline=t!(set_up_a_position).to_owned() detail />
            <button class="icon-button" aria-label=t!(leave_the_editor) on:click=move |_| editor.cancel()>{Icon::Close.view()}</button>
        </div>
    }
}

/// The editor's controls: brushes, turn order, tools, and whether the position is legal.
#[component]
pub fn EditorPanel(editor: EditorStore) -> impl IntoView {
    on_key(move |event| (event.key() == "Escape").then(|| editor.cancel()).is_some());
    let draft = editor.draft;
    let brush = move |disc: Option<Color>| {
        view! {
            <button class="button" aria-pressed=move || (editor.brush.get() == disc).to_string() on:click=move |_| editor.brush.set(disc)>
                {disc.map(|color| view! { <span class=format!("disc {}", color.name())></span> })}
                {disc.is_none().then(|| Icon::Erase.view())}
                {disc.map_or(t!(eraser), color_name)}
            </button>
        }
    };
    let is_impossible = move || editor.game.read().is_err();
    let turn_picker = move |id, label, current: fn(BoardDraft) -> _, to_choice: fn(Color) -> _| {
        let options = select_options(
            Color::ALL.map(|color| (color, color.name(), color_name(color))),
            move || current(draft.get()),
            move |color| editor.update(|draft| draft.turn = Some(to_choice(color))),
        );
        view! { <Select id label options /> }
    };
    let tool = move |icon, label, change: fn(&mut BoardDraft)| {
        view! { <ToolButton icon label enabled=true on_press=move || editor.update(change) /> }
    };
    view! {
        <div class="brushes" role="group" aria-label=t!(brushes_label)>{[Some(Color::Red), Some(Color::Yellow), None].map(brush)}</div>
        <p class="editor-validation" class:impossible=is_impossible aria-live="polite">{move || validation_text(editor)}</p>
        <div class="turn-controls">
            {turn_picker("began", t!(who_started), |draft| draft.palette().first_color(), TurnChoice::Began)}
            {turn_picker("turn", t!(who_is_to_move), BoardDraft::to_move, TurnChoice::ToMove)}
        </div>
        <button class="button primary" aria-disabled=move || is_impossible().then_some("true") on:click=move |_| editor.finish()>{t!(analyse_position)}</button>
        <div class="tool-row">
            <ToolButton icon=Icon::Undo label=t!(undo) enabled=Signal::derive(move || editor.can_undo()) on_press=move || editor.undo() />
            {tool(Icon::Swap, t!(swap_colors), |draft| *draft = draft.swapped())}
            {tool(Icon::Mirror, t!(mirror), |draft| draft.diagram = draft.diagram.mirrored())}
            {tool(Icon::Delete, t!(clear_board), |draft| *draft = BoardDraft::default())}
        </div>
        <p class="small-print" id="editor-keys">{t!(editor_keyboard_help)}</p>
    }
}

fn validation_text(editor: EditorStore) -> String {
    let draft = editor.draft.get();
    match editor.game.get().map(|game| game.outcome()) {
        Err(flaw) => messages::flaw_text(draft.diagram, flaw),
        Ok(Some(Outcome::Win(side))) => t!(draft_is_won, side = draft.palette().color_of(side)),
        Ok(Some(Outcome::Draw)) => t!(draft_is_full).into(),
        Ok(None) if draft.diagram.disc_count() == 0 => t!(how_to_edit).into(),
        Ok(None) if draft.turn.is_none() && draft.diagram.color_ahead().is_none() => {
            t!(draft_turn_ambiguous, side = draft.to_move())
        }
        Ok(None) => t!(draft_is_valid, side = draft.to_move()),
    }
}
