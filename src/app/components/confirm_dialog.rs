//! A dialog that asks before an action that can't be undone.

use leptos::prelude::*;

use super::Dialog;
use crate::i18n::t;

/// A question, with a button that confirms and a button that cancels.
#[component]
pub fn ConfirmDialog(
    open: RwSignal<bool>,
    /// The dialog's title, its question, and the confirm button's label.
    labels: [&'static str; 3],
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let [title, question, confirm_label] = labels;
    let confirm = move |_| {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog title open>
            <div class="stack">
                <p>{question}</p>
                <div class="controls">
                    <button class="button danger" on:click=confirm>{confirm_label}</button>
                    <button class="button" on:click=move |_| open.set(false)>{t!(cancel)}</button>
                </div>
            </div>
        </Dialog>
    }
}
