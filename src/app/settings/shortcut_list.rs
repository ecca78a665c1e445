//! The body of the keyboard shortcuts dialog.

use leptos::prelude::*;

use crate::i18n::t;

/// A list of the keyboard shortcuts and what each does.
#[component]
pub fn ShortcutList() -> impl IntoView {
    let shortcuts = [
        ("1 – 7", t!(shortcut_digit)),
        ("← →", t!(shortcut_arrows)),
        (t!(key_enter), t!(shortcut_enter)),
        (t!(keys_home_end), t!(shortcut_home_end)),
        ("H", t!(hint)),
        ("U", t!(undo)),
        ("R", t!(redo)),
        ("N", t!(shortcut_new)),
        ("M", t!(mute)),
        ("?", t!(shortcut_list)),
    ];
    let row = |(keys, effect)| view! { <dt><kbd>{keys}</kbd></dt> <dd>{effect}</dd> };
    view! { <dl class="shortcuts">{shortcuts.into_iter().map(row).collect_view()}</dl> }
}
