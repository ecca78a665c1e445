//! The board editor's board, with pointer and keyboard input for each cell.

use leptos::{ev, prelude::*};
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use super::store::EditorStore;
use crate::app::{
    browser::document,
    components::{BoardView, Disc, DiscGrid, Mark, cell_classes},
    keyboard::pressed_letter,
};
use crate::engine::{
    Cell, Color, Column,
    diagram::{Diagram, DiagramError},
};
use crate::i18n::t;

pub fn diagram_grid(diagram: Diagram) -> DiscGrid {
    let disc =
        |(cell, color)| Disc { cell, color, is_winning: false, is_last: false, is_faded: false };
    DiscGrid { discs: diagram.discs().map(disc).collect(), ..DiscGrid::default() }
}

/// A mark on each disc that is involved in `flaw`.
pub fn flaw_marks(diagram: Diagram, flaw: DiagramError) -> Vec<Mark> {
    let mark = |cell| Mark::neutral("invalid", cell, String::new());
    diagram.offending_cells(flaw).iter().map(mark).collect()
}

/// The editor's board. If the position is illegal, the discs that cause the problem are marked.
#[component]
pub fn EditorBoard(editor: EditorStore) -> impl IntoView {
    let diagram = Memo::new(move |_| editor.draft.get().diagram);
    let marks = Signal::derive(move || {
        let flaw_marks = editor.game.get().err().map(|flaw| flaw_marks(diagram.get(), flaw));
        Mark::row_numbers().chain(flaw_marks.unwrap_or_default()).collect::<Vec<_>>()
    });
    view! {
        <div class="stage-board">
            <div class="editor-board">
                <BoardView grid=Signal::derive(move || diagram_grid(diagram.get())) marks no_animation=true />
                <CellButtons editor />
            </div>
        </div>
    }
}

/// A button over each cell of the board. Only one button is in the tab order, and the arrow keys
/// move the focus between them (a roving tabindex).
#[component]
fn CellButtons(editor: EditorStore) -> impl IntoView {
    let focused = RwSignal::new(Cell::new(Column::CENTRE, 1));
    // The editor opens with the focus on a cell, so that the arrow keys work at once.
    Effect::new(|| document::focus(".cell-button[tabindex='0']"));
    let set_cell = move |cell, disc| editor.update(|draft| draft.diagram.set(cell, disc));
    // The current drag: the disc that it paints, and whether it has changed a cell yet.
    let stroke = StoredValue::new(None::<(Option<Color>, bool)>);
    let was_pressed = StoredValue::new(false);
    let on_release = window_event_listener(ev::pointerup, move |_| stroke.set_value(None));
    on_cleanup(move || on_release.remove());
    let paint = move |cell| {
        let Some((disc, has_changed)) = stroke.get_value() else { return };
        if editor.draft.get().diagram.get(cell) != disc {
            match has_changed {
                true => editor.amend(|draft| draft.diagram.set(cell, disc)),
                false => set_cell(cell, disc),
            }
            stroke.set_value(Some((disc, true)));
        }
    };

    let button = move |cell: Cell| {
        let press = move |event: PointerEvent| {
            if event.button() == 0 && event.is_primary() {
                // Touch input captures the pointer implicitly, which would send all of a drag's
                // events to the first cell.
                let _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
                was_pressed.set_value(true);
                stroke.set_value(Some((editor.paint_for(cell), false)));
                paint(cell);
            }
        };
        // A keyboard or screen reader sends a click with no `pointerdown` before it.
        let click = move |event: MouseEvent| {
            if !std::mem::take(&mut *was_pressed.write_value()) || event.detail() == 0 {
                set_cell(cell, editor.paint_for(cell));
            }
        };
        let key = move |event: KeyboardEvent| {
            match (event.key().as_str(), pressed_letter(&event)) {
                _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
                ("ArrowLeft", _) => move_focus(cell, -1, 0),
                ("ArrowRight", _) => move_focus(cell, 1, 0),
                ("ArrowUp", _) => move_focus(cell, 0, 1),
                ("ArrowDown", _) => move_focus(cell, 0, -1),
                ("Delete" | "Backspace", _) => set_cell(cell, None),
                (_, Some('r')) => set_cell(cell, Some(Color::Red)),
                (_, Some('y')) => set_cell(cell, Some(Color::Yellow)),
                _ => return,
            }
            event.prevent_default();
        };
        let name = move || match editor.draft.get().diagram.get(cell) {
            Some(side) => t!(editor_cell_taken, column = cell.column(), row = cell.row(), side),
            None => t!(editor_cell_empty, column = cell.column(), row = cell.row()),
        };
        view! {
            <button
                id=format!("spot-{cell}")
                class=format!("cell-button {}", cell_classes(cell))
                aria-label=name
                tabindex=move || if focused.get() == Some(cell) { "0" } else { "-1" }
                on:focus=move |_| focused.set(Some(cell))
                on:pointerdown=press
                on:pointerenter=move |event: PointerEvent| {
                    if event.buttons() != 0 {
                        paint(cell);
                    }
                }
                on:click=click
                on:keydown=key
            ></button>
        }
    };
    view! {
        <div class="cell-buttons" role="group" aria-label=t!(edit_board) aria-describedby="editor-keys">
            {Cell::all_from_top().map(button).collect_view()}
        </div>
    }
}

/// Moves the focus by the given offset, unless that would leave the board.
fn move_focus(from: Cell, right: isize, up: i8) {
    let index = from.column().index().checked_add_signed(right);
    let Some(&column) = index.and_then(|index| Column::ALL.get(index)) else { return };
    if let Some(cell) = Cell::new(column, from.row().saturating_add_signed(up)) {
        document::focus(&format!("#spot-{cell}"));
    }
}
