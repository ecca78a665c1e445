//! The body of the settings dialog.

use leptos::prelude::*;

use super::{
    board_picker::BoardPicker, language_menu::LanguageMenu, server_copy::ServerCopySettings,
};
use crate::app::{
    components::{Select, Switch, select_options},
    stores::{OfflineStore, SettingsStore},
};
use crate::i18n::t;
use crate::model::local_play::{ColorScheme, Preferences};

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
    let switch = move |label, field: fn(&mut Preferences) -> &mut bool| {
        let checked = Signal::derive(move || *field(&mut settings.get()));
        let on_change = move |on: bool| settings.change(|preferences| *field(preferences) = on);
        view! { <Switch label checked on_change /> }
    };
    let allows_chat = Signal::derive(move || !settings.get().mutes_chat);
    let allow_chat = move |on: bool| settings.change(|preferences| preferences.mutes_chat = !on);
    view! {
        <LanguageMenu />
        <BoardPicker />
        <Select id="theme" label=t!(theme) options=themes />
        {switch(t!(sounds), |preferences| &mut preferences.sound)}
        <Switch label=t!(opponent_chat) checked=allows_chat on_change=allow_chat />
        <div class="needs-keyboard">{switch(t!(single_key_shortcuts), |preferences| &mut preferences.shortcuts)}</div>
        {switch(t!(show_outcomes), |preferences| &mut preferences.outcomes)}
        <p class="small-print">{move || offline.status_text()}</p>
        <ServerCopySettings />
    }
}
