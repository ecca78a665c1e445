//! The body of the settings dialog.

use leptos::prelude::*;

use super::{
    board_picker::BoardPicker, language_menu::LanguageMenu, server_copy::ServerCopySettings,
};
use crate::{
    app::{
        components::{Select, Switch, select_options},
        stores::{OfflineStore, SettingsStore},
    },
    i18n::t,
    model::local_play::ColorScheme,
};

/// The settings form: language, appearance, sound, play options and the server's copy of the
/// history.
#[component]
pub fn SettingsPanel() -> impl IntoView {
    let (settings, offline) = (expect_context::<SettingsStore>(), expect_context::<OfflineStore>());
    let themes = select_options(
        [
            (ColorScheme::System, t!(theme_system)),
            (ColorScheme::Light, t!(theme_light)),
            (ColorScheme::Dark, t!(theme_dark)),
        ]
        .map(|(theme, text)| (theme, theme.name(), text)),
        move || settings.get().theme,
        move |theme| settings.change(|preferences| preferences.theme = theme),
    );
    view! {
        <LanguageMenu />
        <BoardPicker />
        <Select id="theme" label=t!(theme) options=themes />
        <Switch
            label=t!(sounds)
            checked=Signal::derive(move || settings.get().sound)
            on_change=move |on| settings.change(|preferences| preferences.sound = on)
        />
        <Switch
            label=t!(single_key_shortcuts)
            checked=Signal::derive(move || settings.get().shortcuts)
            on_change=move |on| settings.change(|preferences| preferences.shortcuts = on)
        />
        <Switch
            label=t!(show_outcomes)
            checked=Signal::derive(move || settings.get().outcomes)
            on_change=move |on| settings.change(|preferences| preferences.outcomes = on)
        />
        <p class="small-print">{move || offline.status_text()}</p>
        <ServerCopySettings />
    }
}
