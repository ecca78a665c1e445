//! Renders the notices in the `NoticeStore`.

use leptos::prelude::*;

use super::icon::Icon;
use crate::app::{
    browser::document::find,
    stores::{Notice, NoticeStore},
};
use crate::i18n::t;

/// Moves the list into the open dialog that `selector` matches, or back to the page if there is
/// none. A modal dialog covers and disables everything outside it.
pub(super) fn move_notices_into(selector: &str) {
    if let Some((notices, parent)) = find(".notices").zip(find(selector).or_else(|| find("body"))) {
        let _ = parent.append_child(&notices);
    }
}

/// The current notices (toasts), each with its action buttons and a dismiss button.
#[component]
pub fn NoticeList() -> impl IntoView {
    let notices = expect_context::<NoticeStore>();
    let notice = move |(id, Notice { text, actions, .. }): (u32, Notice)| {
        let buttons = actions.into_iter().map(|(label, action)| {
            let click = move |_| {
                notices.dismiss(id);
                action();
            };
            view! { <button class="notice-action" on:click=click>{label}</button> }
        });
        view! {
            <div class="notice">
                <p>{text}</p>
                {buttons.collect_view()}
                <button class="icon-button" aria-label=t!(dismiss) on:click=move |_| notices.dismiss(id)>
                    {Icon::Close.view()}
                </button>
            </div>
        }
    };
    view! {
        <aside class="notices" aria-label=t!(notices) aria-live="polite">
            <For each=move || notices.all() key=|(id, _)| *id children=notice />
        </aside>
    }
}
