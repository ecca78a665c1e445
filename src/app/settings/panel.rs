//! The body of the settings dialog.

use leptos::prelude::*;

use super::{board_picker::BoardPicker, language_menu::LanguageMenu, server_copy::ServerCopy};
use crate::{
    app::{
        components::{Choice, Switch, choices},
        stores::{Offline, Settings},
    },
    i18n::t,
    model::local_play::Theme,
};

/// The settings form: language, appearance, sound, play options and the server's copy of the
/// history.
#[component]
pub fn SettingsPanel() -> impl IntoView {
    let (settings, offline) = (expect_context::<Settings>(), expect_context::<Offline>());
    let themes = choices(
        [
            (Theme::System, t!(theme_system)),
            (Theme::Light, t!(theme_light)),
            (Theme::Dark, t!(theme_dark)),
        ]
        .map(|(theme, text)| (theme, theme.name(), text)),
        move || settings.get().theme,
        move |theme| settings.change(|preferences| preferences.theme = theme),
    );
    view! {
        <LanguageMenu />
        <BoardPicker />
        <Choice id="theme" label=t!(theme) of=themes />
        <Switch
            label=t!(sounds)
            on=Signal::derive(move || settings.get().sound)
            on_change=move |on| settings.change(|preferences| preferences.sound = on)
        />
        <Switch
            label=t!(single_key_shortcuts)
            on=Signal::derive(move || settings.get().shortcuts)
            on_change=move |on| settings.change(|preferences| preferences.shortcuts = on)
        />
        <Switch
            label=t!(show_outcomes)
            on=Signal::derive(move || settings.get().outcomes)
            on_change=move |on| settings.change(|preferences| preferences.outcomes = on)
        />
        <p class="small-print">{move || offline.report()}</p>
        <ServerCopy />
    }
}
