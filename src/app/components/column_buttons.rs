//! Board input: a button over each column, operated by pointer or keyboard.

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::disc_grid::DiscGrid;
use crate::app::{
    browser::document::{find, focus, target_matches},
    keyboard::on_key,
    stores::{ReadyStore, SettingsStore},
};
use crate::engine::{Cell, Color, Column};
use crate::i18n::t;

/// The input settings of a `BoardView`: whose disc the player can drop, and the handler for a drop.
#[derive(Clone, Copy)]
pub struct BoardInput {
    side_to_move: Signal<Option<Color>>,
    on_drop: Callback<Column>,
    arrows_need_focus: bool,
}

impl BoardInput {
    /// `side_to_move` is `None` while the player can't move.
    pub fn new(
        side_to_move: Signal<Option<Color>>,
        on_drop: impl Fn(Column) + Send + Sync + 'static,
    ) -> Self {
        Self { side_to_move, on_drop: Callback::new(on_drop), arrows_need_focus: false }
    }

    /// Makes the arrow keys select a column only while a column has the focus. For pages that also
    /// use them to step through moves.
    pub fn with_arrows_on_focus(self) -> Self {
        Self { arrows_need_focus: true, ..self }
    }
}

/// The seven column buttons, and the disc that hovers over the selected column.
#[component]
pub fn ColumnButtons(grid: Signal<DiscGrid>, input: BoardInput) -> impl IntoView {
    let BoardInput { side_to_move, on_drop, arrows_need_focus } = input;
    let (ready, settings) = (expect_context::<ReadyStore>(), expect_context::<SettingsStore>());
    let target = RwSignal::new(Column::CENTRE);
    let is_hovering = RwSignal::new(false);
    let hover_over = move |column| {
        target.set(column);
        is_hovering.set(true);
    };
    let focus_column = move |column: Column| {
        focus(&format!(".column.c{column}"));
        hover_over(column);
    };

    let step = move |offset: usize| {
        focus_column(Column::ALL[(target.get().index() + offset) % Column::ALL.len()])
    };

    on_key(move |event| {
        if let Some(column) = digit_column(event).filter(|_| settings.get().shortcuts) {
            if !event.repeat() {
                // Move the focus, so that the next arrow or Enter key goes to the board and not to
                // the last-used control.
                if !arrows_need_focus {
                    focus_column(column);
                }
                on_drop.run(column);
            }
            return true;
        }
        let handles_arrows = if arrows_need_focus {
            target_matches(event, ".column")
        } else {
            !target_matches(event, "select, input")
        };
        match event.key().as_str() {
            "ArrowLeft" if handles_arrows => step(Column::ALL.len() - 1),
            "ArrowRight" if handles_arrows => step(1),
            // Drop the disc in the column that it hovers over. Ignore auto-repeat.
            "Enter"
                if target_matches(event, ".column")
                    || (target_matches(event, "body, main") && is_hovering.get()) =>
            {
                if !event.repeat() {
                    on_drop.run(target.get());
                }
            }
            _ => return false,
        }
        true
    });

    let button = move |column: Column| {
        let click = move |event: MouseEvent| {
            on_drop.run(column);
            if arrows_need_focus
                && event.detail() > 0
                && let Some(button) = find(".column:focus")
            {
                let _ = button.blur();
            }
        };
        let top = Cell::new(column, Cell::ROWS);
        let name = move || match top.and_then(|top| grid.read().disc_at(top)) {
            Some(_) => t!(board_column_full, column),
            None => t!(board_column, column),
        };
        view! {
            <button
                class=format!("column c{column}")
                data-ignore-double-click
                aria-label=name
                aria-disabled=move || side_to_move.get().is_none().then_some("true")
                disabled=move || !ready.get()
                tabindex=move || if target.get() == column { "0" } else { "-1" }
                on:click=click
                on:pointermove=move |event: PointerEvent| {
                    if event.pointer_type() != "touch" && (target.get() != column || !is_hovering.get()) {
                        hover_over(column);
                    }
                }
                on:focus=move |event| {
                    target.set(column);
                    if target_matches(&event, ":focus-visible") {
                        is_hovering.set(true);
                    }
                }
            ></button>
        }
    };
    let hovering = move || match side_to_move.get() {
        Some(side) if is_hovering.get() => {
            let color = grid.read().palette.color_of(side).name();
            format!("hovering disc {color} c{}", target.get())
        }
        _ => format!("hovering c{}", target.get()),
    };

    view! {
        <div
            class="columns"
            role="group"
            aria-label=t!(column_buttons_label)
            on:pointerleave=move |_| is_hovering.set(false)
            on:focusout=move |event| {
                if !target_matches(&event, ".columns:hover > *") {
                    is_hovering.set(false);
                }
            }
        >
            <span class=hovering></span>
            {Column::ALL.into_iter().map(button).collect_view()}
        </div>
    }
}

/// The column for a digit key. On layouts where digits need Shift, the unshifted key works too.
fn digit_column(event: &KeyboardEvent) -> Option<Column> {
    let by_key_code =
        || event.code().strip_prefix("Digit").filter(|_| !event.shift_key())?.parse().ok();
    Column::from_digit(event.key().parse().ok().filter(char::is_ascii_digit).or_else(by_key_code)?)
}
