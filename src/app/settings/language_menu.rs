use leptos::{prelude::*, task::spawn_local};
use web_sys::KeyboardEvent;

use crate::{
    app::{
        browser::{document, editions},
        components::Icon,
        stores::Saving,
    },
    i18n::t,
};

/// It comes first in the settings, under a globe, for whoever cannot read the rest.
#[component]
pub fn LanguageMenu() -> impl IntoView {
    let (chosen, has_failed) = (RwSignal::new(editions::chosen()), RwSignal::new(false));
    let choose = move |value: String| {
        let (tag, before) = (Some(value).filter(|tag| !tag.is_empty()), chosen.get());
        chosen.set(tag.clone());
        spawn_local(async move {
            let has_worked = editions::choose(tag).await;
            has_failed.try_set(!has_worked);
            if !has_worked {
                chosen.try_set(before);
            }
        });
    };
    // On some systems an arrow key changes a closed list at once. A reload at each would leave no way through it.
    let (is_key_down, passing) = (StoredValue::new(false), StoredValue::new(None));
    let change = move |event| match is_key_down.get_value() {
        true => passing.set_value(Some(event_target_value(&event))),
        false => {
            passing.set_value(None);
            choose(event_target_value(&event));
        }
    };
    let settle = move || passing.try_update_value(Option::take).flatten().map_or((), choose);
    let press = move |event: KeyboardEvent| {
        is_key_down.set_value(event.key().starts_with("Arrow") && !event.alt_key());
        if event.key() == "Enter" {
            settle();
        }
    };
    let saving = expect_context::<Saving>();
    // Without a choice, a link's tag may have brought another language than the browser's.
    let follows_browser =
        document::root_attribute("data-browser-language") == Some(document::language());
    let shown = move || chosen.get().or_else(|| (!follows_browser).then(document::language));
    let option = move |(tag, name): (String, String)| {
        let own = Some(tag.clone());
        view! { <option value=tag.clone() lang=tag prop:selected=move || shown() == own>{name}</option> }
    };
    view! {
        <div class="choice languages">
            <label for="language">{Icon::Globe.view()}{t!(language)}</label>
            <select
                id="language"
                autocomplete="off"
                translate="no"
                aria-describedby="language-note"
                on:change=change
                on:keydown=press
                on:keyup=move |_| is_key_down.set_value(false)
                on:blur=move |_| settle()
            >
                <option value="" prop:selected=move || shown().is_none()>{t!(language_of_browser)}</option>
                {editions::all().into_iter().map(option).collect_view()}
            </select>
            <p class="callout" role="alert" hidden=move || !has_failed.get()>{t!(language_needs_connection)}</p>
            <p class="callout" hidden=move || saving.works()>{t!(language_ends_game)}</p>
            <p class="small-print" id="language-note" hidden=document::language() == "en">{t!(language_note)}</p>
        </div>
    }
}
