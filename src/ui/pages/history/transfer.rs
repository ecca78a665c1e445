use leptos::{html, prelude::*, task::spawn_local};
use web_sys::File;

use super::overview::Records;
use crate::{
    browser::files,
    history::{export, import},
    ui::{
        archivist::{Archivist, server_keeps_games},
        components::{DeviceLink, Dialog, whereabouts},
        stores::{Notice, PuzzleProgress},
        words::games,
    },
};

/// Ways to get games out of this browser and into it.
#[component]
pub fn Transfer(records: Records) -> impl IntoView {
    let archivist = expect_context::<Archivist>();
    let save = move |name, media_type, text: Option<String>| {
        if text.is_none_or(|text| files::download(name, media_type, &text).is_err()) {
            archivist.notices.show(Notice::lasting("The browser would not save the file."));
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
            let outcome = import(archivist, progress, &file).await;
            let failure =
                |cause| format!("Nothing was imported from {}, because {cause}.", file.name());
            archivist
                .notices
                .show(outcome.map_err(failure).map_or_else(Notice::lasting, Notice::report));
        });
    };
    let linking = RwSignal::new(false);
    view! {
        <section class="card" id="transfer">
            <h2>"Keep and move your games"</h2>
            <p class="small-print">{move || archivist.history.with(whereabouts)}</p>
            <div class="controls">
                <button class="button" hidden=!server_keeps_games() on:click=move |_| linking.set(true)>"Link a device"</button>
                <button
                    class="button"
                    disabled=nothing
                    on:click=move |_| save("fourfall-history.json", "application/json", json())
                >
                    "Export JSON"
                </button>
                <button
                    class="button"
                    disabled=no_games
                    on:click=move |_| save("fourfall-history.csv", "text/csv", Some(records.with(export::csv)))
                >
                    "Export CSV"
                </button>
                <button class="button" on:click=move |_| chooser.get().map_or((), |input| input.click())>"Import"</button>
                <input type="file" accept=".json,application/json" hidden node_ref=chooser on:change=chosen />
            </div>
        </section>
        <Dialog title="Link a device" open=linking>
            <DeviceLink />
        </Dialog>
    }
}

/// What to tell the player, or the cause of the failure.
async fn import(
    archivist: Archivist,
    progress: PuzzleProgress,
    file: &File,
) -> Result<String, String> {
    let bytes =
        files::read(file, import::SIZE_LIMIT + 1).await.map_err(|_| "it could not be opened")?;
    let import::Imported { games: records, puzzles } =
        import::read(&bytes).map_err(|error| error.to_string())?;
    let added = archivist.import(&records).await.map_err(|error| error.to_string())?;
    let skipped = match records.len() - added {
        0 => String::new(),
        known => format!(", and skipped {known} that you already had"),
    };
    let puzzles = if progress.merge(&puzzles) > 0 { " Your puzzle record came too." } else { "" };
    Ok(format!("Imported {}{skipped}.{puzzles}", games(added as u32)))
}
