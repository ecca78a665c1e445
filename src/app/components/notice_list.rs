//! Renders the notices in the `NoticeStore`.

use leptos::prelude::*;

use super::icon::Icon;
use crate::app::stores::{Notice, NoticeStore};
use crate::i18n::t;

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
