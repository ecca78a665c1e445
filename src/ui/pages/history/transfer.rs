use leptos::{html, prelude::*, task::spawn_local};
use web_sys::File;

use super::overview::Records;
use crate::{
    browser::files,
    history::{export, import},
    ui::{
        archivist::{Archivist, server_keeps_games},
        components::{DeviceLink, Dialog, whereabouts},
        stores::Notice,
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
    let nothing = move || records.with(<[_]>::is_empty);
    let chooser = NodeRef::<html::Input>::new();
    let chosen = move |_| {
        let Some(input) = chooser.get() else { return };
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again counts as a change.
        input.set_value("");
        spawn_local(async move {
            let outcome = import(archivist, &file).await;
            let failure =
                |cause| format!("Nothing was imported from {}, because {cause}.", file.name());
            archivist
                .notices
                .show(outcome.map_err(failure).map_or_else(Notice::lasting, Notice::brief));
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
                    on:click=move |_| save("fourfall-history.json", "application/json", records.with(export::json).ok())
                >
                    "Export JSON"
                </button>
                <button
                    class="button"
                    disabled=nothing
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
async fn import(archivist: Archivist, file: &File) -> Result<String, String> {
    let bytes =
        files::read(file, import::SIZE_LIMIT + 1).await.map_err(|_| "it could not be opened")?;
    let records = import::read(&bytes).map_err(|error| error.to_string())?;
    let added = archivist.import(&records).await.map_err(|error| error.to_string())?;
    Ok(match records.len() - added {
        0 => format!("Imported {}.", games(added as u32)),
        known => {
            format!("Imported {}, and skipped {known} that you already had.", games(added as u32))
        }
    })
}
