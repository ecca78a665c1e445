use super::{import::import, records::Records};
use crate::{
    browser::{document::server_keeps_games, files},
    history::export,
    ui::{
        components::Dialog,
        settings::DeviceLink,
        stores::{Notice, PuzzleProgress},
        syncing::Syncing,
    },
    words::t,
};
use leptos::{html, prelude::*, task::spawn_local};

/// Ways to get games out of this browser and into it.
#[component]
pub fn Transfer(records: Records) -> impl IntoView {
    let syncing = Syncing::from_context();
    let save = move |name, media_type, text: Option<String>| {
        if text.is_none_or(|text| files::download(name, media_type, &text).is_err()) {
            syncing.notices.show(Notice::lasting(t!(file_not_saved)));
        }
    };
    let progress = PuzzleProgress::open();
    let no_games = move || records.with(<[_]>::is_empty);
    let nothing = move || no_games() && progress.with(|record| record.attempts().is_empty());
    let json = move || {
        records.with(|games| progress.with(|record| export::json(games, record.attempts()))).ok()
    };
    let chooser = NodeRef::<html::Input>::new();
    let chosen = move |_| {
        let Some(file) = chooser.get().and_then(|input| files::take_chosen(&input)) else { return };
        spawn_local(async move {
            let outcome = import(syncing, progress, &file).await;
            syncing.notices.show(outcome.map_or_else(Notice::lasting, Notice::report));
        });
    };
    let linking = RwSignal::new(false);
    view! {
        <section class="card" id="transfer">
            <h2>{t!(keep_and_move)}</h2>
            <p class="small-print">{move || syncing.whereabouts()}</p>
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
                <button class="button" on:click=move |_| chooser.get().map_or((), |input| input.click())>{t!(import)}</button>
                <input type="file" accept=".json,application/json" hidden node_ref=chooser on:change=chosen />
            </div>
        </section>
        <Dialog title=t!(link_a_device) open=linking>
            <DeviceLink />
        </Dialog>
    }
}
