use leptos::prelude::*;

use super::{Choice, ServerCopy, Switch, choices};
use crate::{play::Theme, ui::stores::Settings};

#[component]
pub fn SettingsPanel() -> impl IntoView {
    let settings = expect_context::<Settings>();
    let themes = choices(
        [
            (Theme::System, "system", "Same as this device"),
            (Theme::Light, "light", "Light"),
            (Theme::Dark, "dark", "Dark"),
        ],
        move || settings.get().theme,
        move |theme| settings.change(|preferences| preferences.theme = theme),
    );
    view! {
        <Choice id="theme" label="Theme" of=themes />
        <Switch
            label="Sounds"
            on=Signal::derive(move || settings.get().sound)
            on_change=move |on| settings.change(|preferences| preferences.sound = on)
        />
        <Switch
            label="Single-key shortcuts"
            on=Signal::derive(move || settings.get().shortcuts)
            on_change=move |on| settings.change(|preferences| preferences.shortcuts = on)
        />
        <Switch
            label="Show each column’s outcome while playing (counts as assisted)"
            on=Signal::derive(move || settings.get().outcomes)
            on_change=move |on| settings.change(|preferences| preferences.outcomes = on)
        />
        <ServerCopy />
    }
}
