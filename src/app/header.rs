//! The site header and the site-wide keyboard shortcuts.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{
    components::{Dialog, Icon},
    keyboard::{is_select_typeahead, on_key, pressed_letter},
    links,
    on_demand::{Chunk, OnDemand},
    page::Page,
    stores::{DailyStore, ReadyStore, SettingsStore},
};
use crate::i18n::t;

/// The site header: navigation links, the mute button, and the settings and shortcuts dialogs.
#[component]
pub fn Header(page: Memo<Page>) -> impl IntoView {
    let (ready, settings) = (expect_context::<ReadyStore>(), expect_context::<SettingsStore>());
    let (settings_open, shortcuts_open) = (RwSignal::new(false), RwSignal::new(false));
    on_key(move |event| {
        match (event.key().as_str(), pressed_letter(event)) {
            _ if !settings.get().shortcuts => return false,
            ("?" | "؟", _) => shortcuts_open.set(true),
            (_, Some('m')) => settings.toggle_sound(),
            _ => return is_select_typeahead(event),
        }
        true
    });

    let link = move |to: Page| {
        let current = move || match page.get() {
            page if page == to => Some("page"),
            Page::Tournament | Page::Join => (to == Page::Live).then_some("true"),
            page => (to == Page::More && page.is_under_more()).then_some("true"),
        };
        let class = if to.is_under_more() { "desktop-only" } else { "" };
        let skip_if_current = move |event: MouseEvent| {
            if page.get() == to && to.has_state_in_url() && !event.ctrl_key() && !event.meta_key() {
                event.prevent_default();
            }
        };
        let (icon, label) = to.nav_link()?;
        let link = view! { <a class=class href=to.href() aria-current=current on:click=skip_if_current>{icon.view()}{label}</a> };
        Some(link)
    };
    let is_loading = move || !ready.get();
    view! {
        <header class="site-header">
            <a class="brand" href=Page::Play.href() aria-label=t!(app_name)>
                <span class="brand-mark"></span>
                <span>{t!(app_name)}</span>
            </a>
            <nav aria-label=t!(nav_label)>{Page::ALL.into_iter().filter_map(link).collect_view()}</nav>
            <DailyLink page />
            <button
                class="icon-button desktop-only"
                aria-label=t!(shortcuts)
                title=t!(shortcuts_with_key)
                disabled=is_loading
                on:click=move |_| shortcuts_open.set(true)
            >
                {Icon::Keyboard.view()}
            </button>
            <button
                class="icon-button hide-on-narrow"
                aria-label=t!(mute)
                title=t!(mute_with_key)
                aria-pressed=move || if settings.get().sound { "false" } else { "true" }
                disabled=is_loading
                on:click=move |_| settings.toggle_sound()
            >
                {move || if settings.get().sound { Icon::Sound } else { Icon::Muted }.view()}
            </button>
            <button
                class="icon-button"
                aria-label=t!(settings)
                title=t!(settings)
                disabled=is_loading
                on:click=move |_| settings_open.set(true)
            >
                {Icon::Settings.view()}
            </button>
        </header>
        <Dialog title=t!(settings) open=settings_open>
            <OnDemand chunk=Chunk::Settings />
        </Dialog>
        <Dialog title=t!(shortcuts) open=shortcuts_open>
            <OnDemand chunk=Chunk::Shortcuts />
        </Dialog>
    }
}

/// The play page's link to the daily puzzle. It shows the player's streak.
#[component]
fn DailyLink(page: Memo<Page>) -> impl IntoView {
    let (daily, ready) = (expect_context::<DailyStore>(), expect_context::<ReadyStore>());
    let is_solved = move || daily.result_on(daily.today()).solved == Some(true);
    // Invisible until the saved streak has loaded, because the text determines the link's width.
    let class = move || if ready.get() { "daily-link" } else { "daily-link invisible" };
    view! {
        <a class=class hidden=move || page.get() != Page::Play href=links::daily_puzzle()>
            <span>{move || t!(daily_link, count = daily.streak().current, done = is_solved())}</span>
        </a>
    }
}
