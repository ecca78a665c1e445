use futures::future::{AbortHandle, abortable};
use leptos::{html, prelude::*, task::spawn_local};

use super::import::import;
use crate::{
    app::{
        browser::{
            document::{self, server_keeps_games},
            files, navigator,
        },
        components::{CopyButton, Dialog, ProgressBar},
        settings::DeviceLink,
        stores::Notice,
        syncing::{Records, Syncing},
    },
    i18n::t,
    model::game_history::export,
};

/// Ways to get games out of this browser and into it.
#[component]
pub fn Transfer(records: Records) -> impl IntoView {
    let syncing = Syncing::from_context();
    let (to_copy, is_copying) = (RwSignal::new(String::new()), RwSignal::new(false));
    let save = move |name, media_type, text: Option<String>| match text {
        Some(text) if navigator::is_in_app() => {
            to_copy.set(text);
            is_copying.set(true);
        }
        Some(text) if files::download(name, media_type, &text).is_ok() => {}
        _ => syncing.notices.show(Notice::lasting(t!(file_not_saved))),
    };
    // This section is hidden until the games have loaded, too late for the browser to scroll to `#transfer`.
    let is_loaded = Memo::new(move |_| records.is_loaded());
    Effect::new(move || {
        if is_loaded.get() {
            request_animation_frame(document::scroll_to_fragment);
        }
    });
    let learner = syncing.learner();
    let no_games = move || records.with(<[_]>::is_empty);
    let nothing = move || no_games() && learner.all().is_empty();
    let json = move || records.with(|games| export::json(games, &learner.all())).ok();
    let chooser = NodeRef::<html::Input>::new();
    let (share, running) = (RwSignal::new(None), StoredValue::new(None::<AbortHandle>));
    let chosen = move |_| {
        let Some(file) = chooser.get().and_then(|input| files::take_chosen(&input)) else { return };
        // It goes on if the player leaves the page.
        let show = move |done| _ = share.try_set(Some(done));
        let (work, handle) = abortable(async move { import(syncing, &file, show).await });
        running.set_value(Some(handle));
        show(0.0);
        spawn_local(async move {
            syncing.notices.show(match work.await {
                Ok(outcome) => outcome.map_or_else(Notice::lasting, Notice::report),
                Err(_) => Notice::report(t!(import_cancelled)),
            });
            share.try_set(None);
        });
    };
    let cancel = move |()| running.get_value().map_or((), |work| work.abort());
    let own_storage = navigator::is_installed_apart().map(|is_the_app| {
        let text =
            if is_the_app { t!(app_has_own_storage) } else { t!(app_would_have_own_storage) };
        view! { <p class="small-print">{text}</p> }
    });
    let linking = RwSignal::new(false);
    view! {
        <section class="transfer" id="transfer">
            <h2>{t!(keep_and_move)}</h2>
            <p class="small-print">{move || syncing.whereabouts()}</p>
            {own_storage}
            <div class="controls">
                <button class="button" hidden=!server_keeps_games() on:click=move |_| linking.set(true)>{t!(link_a_device)}</button>
                <button
                    class="button"
                    disabled=nothing
                    on:click=move |_| save("fourfall-history.json", "application/json", json())
                >
                    {t!(export_json)}
                </button>
                <button
                    class="button"
                    disabled=no_games
                    on:click=move |_| save("fourfall-history.csv", "text/csv", records.with(export::csv))
                >
                    {t!(export_csv)}
                </button>
                <button class="button" disabled=move || share.get().is_some() on:click=move |_| chooser.get().map_or((), |input| input.click())>{t!(import)}</button>
                <input type="file" accept=".json,application/json" hidden node_ref=chooser on:change=chosen />
            </div>
            <ProgressBar label=t!(importing) share on_cancel=cancel />
        </section>
        <Dialog title=t!(link_a_device) open=linking>
            <DeviceLink />
        </Dialog>
        <Dialog title=t!(keep_and_move) open=is_copying>
            <p>{t!(app_cannot_save_files)}</p>
            <p hidden=!server_keeps_games()>{t!(link_instead_of_export)}</p>
            <CopyButton text=to_copy label=t!(copy_export) />
        </Dialog>
    }
}
