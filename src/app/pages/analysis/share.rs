//! The card for sharing the position on the analysis board.

use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::app::{browser::document, components::CopyButton, messages::emoji_board};
use crate::i18n::t;

/// A card with buttons that copy the position as a link, as digits or as emoji.
#[component]
pub fn SharePositionCard(analysis: AnalysisStore) -> impl IntoView {
    let digits = move || analysis.shown.get().to_notation();
    view! {
        <section class="card" hidden=move || analysis.draft.read().is_some()>
            <h2>{t!(share_position)}</h2>
            <p class="small-print">{t!(share_position_detail)}</p>
            <p class="move-string">{digits}</p>
            <div class="controls">
                <CopyButton text=Signal::derive(move || document::absolute_url(&analysis.link())) />
                <CopyButton label=t!(copy_move_digits) text=Signal::derive(digits) />
                <CopyButton label=t!(copy_emoji) text=Signal::derive(move || emoji_board(analysis.shown.get(), analysis.palette())) />
            </div>
        </section>
    }
}
