//! The language selector in the settings dialog.

use leptos::{prelude::*, task::spawn_local};
use web_sys::KeyboardEvent;

use crate::app::{
    browser::{document, locales},
    components::Icon,
    stores::PersistenceStore,
};
use crate::i18n::t;

/// The language drop-down. It comes first in the settings and has a globe icon, for players who
/// can't read the current language.
#[component]
pub fn LanguageMenu() -> impl IntoView {
    let (chosen, has_failed) = (RwSignal::new(locales::saved_choice()), RwSignal::new(false));
    let choose = move |value: String| {
        let tag = Some(value).filter(|tag| !tag.is_empty());
        let previous = chosen.get();
        chosen.set(tag.clone());
        spawn_local(async move {
            let succeeded = locales::switch_to(tag).await;
            has_failed.try_set(!succeeded);
            if !succeeded {
                chosen.try_set(previous);
            }
        });
    };
    // On some systems an arrow key changes a closed `<select>` at once. Reloading on each change
    // would make the list impossible to navigate, so the choice waits for Enter or blur.
    let (is_key_down, pending) = (StoredValue::new(false), StoredValue::new(None));
    let on_change = move |event| match is_key_down.get_value() {
        true => pending.set_value(Some(event_target_value(&event))),
        false => {
            pending.set_value(None);
            choose(event_target_value(&event));
        }
    };
    let commit_pending =
        move || pending.try_update_value(Option::take).flatten().map_or((), choose);
    let on_keydown = move |event: KeyboardEvent| {
        is_key_down.set_value(event.key().starts_with("Arrow") && !event.alt_key());
        if event.key() == "Enter" {
            commit_pending();
        }
    };
    let persistence = expect_context::<PersistenceStore>();
    // With no saved choice, a language tag in the URL may have overridden the browser's language.
    let follows_browser =
        document::root_attribute("data-browser-language") == Some(document::language());
    let shown = move || chosen.get().or_else(|| (!follows_browser).then(document::language));
    let option = move |(tag, name): (String, String)| {
        let option_tag = Some(tag.clone());
        view! { <option value=tag.clone() lang=tag prop:selected=move || shown() == option_tag>{name}</option> }
    };
    view! {
        <div class="form-field language-menu">
            <label for="language">{Icon::Globe.view()}{t!(language)}</label>
            <select
                id="language"
                autocomplete="off"
                translate="no"
                aria-describedby="language-note"
                on:change=on_change
                on:keydown=on_keydown
                on:keyup=move |_| is_key_down.set_value(false)
                on:blur=move |_| commit_pending()
            >
                <option value="" prop:selected=move || shown().is_none()>{t!(language_automatic)}</option>
                {locales::all().into_iter().map(option).collect_view()}
            </select>
            <p class="callout" role="alert" hidden=move || !has_failed.get()>{t!(language_needs_connection)}</p>
            <p class="callout" hidden=move || persistence.can_save()>{t!(language_ends_game)}</p>
            <p class="small-print" id="language-note" hidden=document::language() == "en">{t!(language_note)}</p>
        </div>
    }
}
