//! Small components and functions shared by rooms, games by link and tournaments.

use leptos::prelude::*;

use crate::app::{
    Page,
    browser::{document, sound::Sound},
    components::{ConfirmDialog, CopyButton, Face, Icon, NameInput, Sharer, ToolButton},
    stores::{FriendStore, Notice, NoticeStore, SettingsStore},
    syncing::SyncStore,
};
use crate::engine::{Cell, IllegalMove};
use crate::i18n::t;
use crate::model::record::Name;

/// A message and a link to the lobby, shown instead of a game that is loading or unavailable.
#[component]
pub fn GamePlaceholder(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <div class="empty-state">
            <Face name="link" />
            <p role="status">{move || text.get()}</p>
            <a class="button" href=Page::Live.href()>{t!(open_games)}</a>
        </div>
    }
}

/// The address of the page for typing a code, as short as a browser will accept it.
pub fn join_address() -> String {
    let url = document::absolute_url(&Page::Join.href());
    url.split_once("://").map_or(&*url, |(_, address)| address).to_owned()
}

/// The player's own name, read without tracking.
pub fn saved_name(friends: FriendStore) -> Option<Name> {
    untrack(|| friends.with(|saved| saved.name))
}

/// A text field for the player's name, which is saved on every keystroke.
#[component]
pub fn NameField(
    #[prop(into)] on_enter: Callback<()>,
    #[prop(optional)] is_compact: bool,
) -> impl IntoView {
    let friends = SyncStore::from_context().friends();
    let save = move |name| friends.change(|saved| saved.name = name);
    view! { <NameInput label=t!(your_name) initial=saved_name(friends) on_input=save on_enter is_compact /> }
}

/// The guest's name field, beside the button that joins the game.
#[component]
pub fn JoinForm(#[prop(into)] on_join: Callback<()>) -> impl IntoView {
    view! {
        <div class="field-row join-row">
            <NameField is_compact=true on_enter=on_join />
            {prompt_button("button primary", t!(join), move || on_join.run(()))}
        </div>
    }
}

/// Buttons to share a link or copy it. `text` builds the shared message from the link.
#[component]
pub fn ShareLinkButtons(
    #[prop(into)] link: Signal<String>,
    text: fn(String) -> String,
    #[prop(default = Callback::new(|()| ()), into)] on_sent: Callback<()>,
) -> impl IntoView {
    let sharer = Sharer::new();
    view! {
        <div class="controls">
            <button class="button primary" on:click=move |_| sharer.share_then(text(link.get()), move || _ = on_sent.try_run(()))>{t!(share_invitation)}</button>
            <CopyButton text=link on_copy=on_sent />
        </div>
        {sharer.dialog()}
    }
}

/// One of the buttons under a game's prompt.
pub fn prompt_button(
    class: &'static str,
    text: &'static str,
    on_press: impl Fn() + 'static,
) -> impl IntoView {
    view! { <button class=class on:click=move |_| on_press()>{text}</button> }
}

/// A toolbar button that asks for confirmation before an irreversible action.
#[component]
pub fn ConfirmToolButton(
    icon: Icon,
    /// The button's label, the dialog's question, and the confirm button's label.
    labels: [&'static str; 3],
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <ToolButton icon label=labels[0] enabled=true on_press=move || open.set(true) />
        <ConfirmDialog open labels on_confirm />
    }
}

/// The labels of the [`ConfirmToolButton`] for resigning.
pub fn resign_labels() -> [&'static str; 3] {
    [t!(resign), t!(resign_question), t!(yes_resign)]
}

/// Gives feedback on the player's own move: a landing sound, or a notice if the column is full.
/// Returns whether the move was legal.
pub fn report_drop(
    result: Result<Cell, IllegalMove>,
    settings: SettingsStore,
    notices: NoticeStore,
) -> bool {
    match result {
        Ok(cell) => {
            notices.dismiss_brief();
            settings.play_sound(Sound::Landing(cell));
        }
        Err(IllegalMove::ColumnFull(column)) => {
            notices.show(Notice::brief(t!(column_is_full, column)));
            settings.play_sound(Sound::IllegalMove);
        }
        Err(IllegalMove::GameOver(_)) => {}
    }
    result.is_ok()
}

/// Calls `handler` on each of the window's `events`, until the calling component unmounts.
pub fn on_window_events(events: &[&str], handler: impl Fn() + Copy + 'static) {
    for event in events {
        let listener = window_event_listener_untyped(event, move |_| handler());
        on_cleanup(move || listener.remove());
    }
}
