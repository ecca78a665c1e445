//! The board theme picker in the settings dialog.

use leptos::prelude::*;

use crate::{app::stores::SettingsStore, i18n::t, model::local_play::BoardTheme};

/// A radio group with a preview swatch for each board theme.
#[component]
pub fn BoardPicker() -> impl IntoView {
    let settings = expect_context::<SettingsStore>();
    let swatch = move |theme: BoardTheme| {
        view! {
            <label>
                <input
                    type="radio"
                    name="board"
                    value=theme.name()
                    prop:checked=move || settings.get().board == theme
                    on:change=move |_| settings.change(|preferences| preferences.board = theme)
                />
                <span class="swatch" data-board=theme.name()>
                    <span class="disc red"></span>
                    <span class="disc yellow"></span>
                </span>
                {theme_label(theme)}
            </label>
        }
    };
    view! {
        <fieldset class="swatches">
            <legend>{t!(board_theme)}</legend>
            {BoardTheme::ALL.map(swatch)}
        </fieldset>
    }
}

fn theme_label(theme: BoardTheme) -> &'static str {
    match theme {
        BoardTheme::Blue => t!(board_theme_blue),
        BoardTheme::Wood => t!(board_theme_wood),
        BoardTheme::Forest => t!(board_theme_forest),
        BoardTheme::Neon => t!(board_theme_neon),
        BoardTheme::Contrast => t!(board_theme_contrast),
    }
}
