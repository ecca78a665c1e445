use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::picture::Picture;
use crate::{
    app::{
        browser::document::{find, focus, target_is},
        keyboard::on_key,
        stores::{Ready, Settings},
    },
    engine::{Cell, Color, Column},
    i18n::t,
};

/// The usual limit of a double click.
const DOUBLE_CLICK_MS: f64 = 500.0;

/// What a person holds over a `Board`, and what comes of dropping it.
#[derive(Clone, Copy)]
pub struct Hand {
    holding: Signal<Option<Color>>,
    on_drop: Callback<Column>,
    shares_arrows: bool,
}

impl Hand {
    /// `holding` is the side whose disc it is, when it is a person's turn.
    pub fn new(
        holding: Signal<Option<Color>>,
        on_drop: impl Fn(Column) + Send + Sync + 'static,
    ) -> Self {
        Self { holding, on_drop: Callback::new(on_drop), shares_arrows: false }
    }

    /// For a page that steps through moves with the arrow keys. They choose a column only while one has the focus.
    pub fn sharing_arrows(self) -> Self {
        Self { shares_arrows: true, ..self }
    }
}

/// Takes a person's discs, by pointer or by keyboard.
#[component]
pub fn ColumnButtons(picture: Signal<Picture>, hand: Hand) -> impl IntoView {
    let Hand { holding, on_drop, shares_arrows } = hand;
    let (ready, settings) = (expect_context::<Ready>(), expect_context::<Settings>());
    let aim = RwSignal::new(Column::CENTRE);
    let aiming = RwSignal::new(false);
    let aim_at = move |column| {
        aim.set(column);
        aiming.set(true);
    };
    let go_to = move |column: Column| {
        focus(&format!(".column.c{column}"));
        aim_at(column);
    };

    let step = move |by: usize| go_to(Column::ALL[(aim.get().index() + by) % Column::ALL.len()]);

    on_key(move |event| {
        if let Some(column) = digit(event).filter(|_| settings.get().shortcuts) {
            if !event.repeat() {
                // The next arrow or Enter is meant for the board too, not for the control that was used last.
                if !shares_arrows {
                    go_to(column);
                }
                on_drop.run(column);
            }
            return true;
        }
        let has_arrows = if shares_arrows {
            target_is(event, ".column")
        } else {
            !target_is(event, "select, input")
        };
        match event.key().as_str() {
            "ArrowLeft" if has_arrows => step(Column::ALL.len() - 1),
            "ArrowRight" if has_arrows => step(1),
            // The disc falls from where it hovers, and only once however long the key is held.
            "Enter"
                if target_is(event, ".column")
                    || (target_is(event, "body, main") && aiming.get()) =>
            {
                if !event.repeat() {
                    on_drop.run(aim.get());
                }
            }
            _ => return false,
        }
        true
    });

    let last_click = StoredValue::new(f64::NEG_INFINITY);
    let button = move |column: Column| {
        let click = move |event: MouseEvent| {
            if event.detail() < 2 || event.time_stamp() - last_click.get_value() > DOUBLE_CLICK_MS {
                last_click.set_value(event.time_stamp());
                on_drop.run(column);
            }
            if shares_arrows && event.detail() > 0 {
                find(".column:focus").map(|button| button.blur());
            }
        };
        let name =
            move || match Cell::new(column, Cell::ROWS).and_then(|top| picture.read().at(top)) {
                Some(_) => t!(board_column_full, column),
                None => t!(board_column, column),
            };
        view! {
            <button
                class=format!("column c{column}")
                aria-label=name
                aria-disabled=move || holding.get().is_none().then_some("true")
                disabled=move || !ready.get()
                tabindex=move || if aim.get() == column { "0" } else { "-1" }
                on:click=click
                on:pointermove=move |event: PointerEvent| {
                    if event.pointer_type() != "touch" && (aim.get() != column || !aiming.get()) {
                        aim_at(column);
                    }
                }
                on:focus=move |event| {
                    aim.set(column);
                    if target_is(&event, ":focus-visible") {
                        aiming.set(true);
                    }
                }
            ></button>
        }
    };
    let hovering = move || match holding.get() {
        Some(side) if aiming.get() => {
            format!("hovering disc {} c{}", picture.read().palette.color_of(side).name(), aim.get())
        }
        _ => format!("hovering c{}", aim.get()),
    };

    view! {
        <div
            class="columns"
            role="group"
            aria-label=t!(drop_a_disc)
            on:pointerleave=move |_| aiming.set(false)
            on:focusout=move |event| {
                if !target_is(&event, ".columns:hover > *") {
                    aiming.set(false);
                }
            }
        >
            <span class=hovering></span>
            {Column::ALL.into_iter().map(button).collect_view()}
        </div>
    }
}

/// The column of a digit key, also on layouts whose digits need Shift.
fn digit(event: &KeyboardEvent) -> Option<Column> {
    let by_place =
        || event.code().strip_prefix("Digit").filter(|_| !event.shift_key())?.parse().ok();
    Column::from_digit(event.key().parse().ok().filter(char::is_ascii_digit).or_else(by_place)?)
}
