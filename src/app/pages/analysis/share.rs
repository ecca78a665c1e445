//! The card for sharing the position on the analysis board.

use leptos::prelude::*;

use super::store::Study;
use crate::{
    app::{browser::document, components::CopyButton, messages::emoji_board},
    i18n::t,
};

/// A card with buttons that copy the position as a link, as digits or as emoji.
#[component]
pub fn Share(study: Study) -> impl IntoView {
    let digits = move || study.shown.get().word();
    view! {
        <section class="card" hidden=move || study.draft.read().is_some()>
            <h2>{t!(share_position)}</h2>
            <p class="small-print">{t!(share_position_detail)}</p>
            <p class="digits">{digits}</p>
            <div class="controls">
                <CopyButton text=Signal::derive(move || document::address(&study.link())) />
                <CopyButton label=t!(copy_digits) text=Signal::derive(digits) />
                <CopyButton label=t!(copy_emoji) text=Signal::derive(move || emoji_board(study.shown.get(), study.palette())) />
            </div>
        </section>
    }
}
