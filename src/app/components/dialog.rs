//! A modal dialog built on the `<dialog>` element.

use leptos::{html, prelude::*};

use super::{icon::Icon, notice_list::move_notices_into};
use crate::{app::browser::document::target_matches, i18n::t};

/// A modal dialog with a title and a close button. Its children exist only while it is open.
#[component]
pub fn Dialog<C: IntoView + 'static>(
    title: &'static str,
    open: RwSignal<bool>,
    children: TypedChildrenFn<C>,
) -> impl IntoView {
    let children = children.into_inner();
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), open.get()) {
        (Some(dialog), true) if !dialog.open() => {
            let _ = dialog.show_modal();
            move_notices_into("dialog[open]");
            // The dialog closes, or is removed with its page, before this effect runs again.
            on_cleanup(move || move_notices_into("body"));
        }
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    // Close on a backdrop click, whose target is the `<dialog>` itself. A drag from inside to
    // outside has the same target, so also check where the press began.
    let began_outside = StoredValue::new(false);
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_| open.set(dialog.get().is_some_and(|dialog| dialog.open()))
            on:pointerdown=move |event| began_outside.set_value(target_matches(&event, "dialog"))
            on:click=move |event| {
                if began_outside.get_value() && target_matches(&event, "dialog") {
                    open.set(false);
                }
            }
        >
            <div class="dialog-header">
                <h2>{title}</h2>
                <button class="icon-button" aria-label=t!(close) on:click=move |_| open.set(false)>
                    {Icon::Close.view()}
                </button>
            </div>
            <div class="dialog-body">{move || open.get().then(|| children())}</div>
        </dialog>
    }
}
