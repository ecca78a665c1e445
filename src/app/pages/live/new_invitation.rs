//! The `/live#invite` screen, which creates a game and redirects to the game's URL.

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::messages::limit_text;
use crate::app::{
    api,
    browser::{clock, document, random, transport::call_with_timeout},
    components::Face,
    links,
    page::navigate_fn,
    stores::{FriendStore, ReadyStore},
    syncing::{ROOM_CALL_TIMEOUT, SyncStore},
};
use crate::engine::Color;
use crate::i18n::t;
use crate::model::{
    multiplayer::{CorrespondenceGame, FriendGames},
    protocol::{RoomId, RoomStatus},
    sync::Identity,
};

/// The screen shown while an invitation is created. It opens a room, or a game by link if the site
/// has no server. On failure it offers a retry or a game by link.
#[component]
pub fn NewInvitation(is_another: bool) -> impl IntoView {
    let (syncing, ready) = (SyncStore::from_context(), expect_context::<ReadyStore>());
    let navigate = StoredValue::new_local(navigate_fn(true));
    let (error_text, retry) = (RwSignal::new(None), Trigger::new());
    let start_by_link = move || navigate.read_value()(&create_link_game(syncing.friends()));
    Effect::new(move || {
        retry.track();
        if !document::server_stores_games() {
            return untrack(start_by_link);
        }
        error_text.set(None);
        let guard = ready.hold();
        spawn_local_scoped_with_cancellation(async move {
            let waiting = if is_another { None } else { waiting_room(syncing).await };
            let room = match waiting {
                Some(room) => Ok(room),
                None => create_room(syncing).await,
            };
            match room {
                Ok(room) => navigate.read_value()(&links::live(room)),
                Err(text) => error_text.set(Some(text)),
            }
            drop(guard);
        });
    });
    view! {
        <div class="empty-state">
            <Face name="link" />
            <p role="status">{move || error_text.get().unwrap_or(t!(creating_invitation))}</p>
            <div class="controls" hidden=move || error_text.read().is_none()>
                <button class="button primary" on:click=move |_| retry.notify()>{t!(try_again)}</button>
                <button class="button" on:click=move |_| start_by_link()>{t!(play_by_link_instead)}</button>
            </div>
        </div>
    }
}

/// One of the player's invitations that nobody has accepted yet.
async fn waiting_room(syncing: SyncStore) -> Option<RoomId> {
    let rooms = syncing.refresh_rooms().await?;
    rooms.iter().find(|room| room.status == RoomStatus::Waiting).map(|room| room.room)
}

/// Creates a room with the player's saved name and options. The error is a message to show.
async fn create_room(syncing: SyncStore) -> Result<RoomId, &'static str> {
    let Identity { key, browser_only } =
        syncing.ensure_identity().await.ok_or(t!(seat_needs_storage))?;
    let FriendGames { name, color, clock, openings, .. } =
        untrack(|| syncing.friends().with(FriendGames::clone));
    let call = api::create_room(
        key,
        color,
        clock,
        openings,
        name.map(|name| name.to_string()),
        browser_only,
    );
    let room = call_with_timeout(ROOM_CALL_TIMEOUT, call).await;
    // A sync pass detects whether the player's key is no longer valid.
    syncing.history.request_sync();
    let room = room.map_err(|error| limit_text(error.code).unwrap_or(t!(invitation_failed)))?;
    syncing.on_room_update(room).await;
    Ok(room.room)
}

/// Creates a game by link, replacing any unused draft, and returns its URL.
fn create_link_game(friends: FriendStore) -> String {
    let draft = friends.with(|saved| saved.by_link().iter().find(|game| game.is_draft).copied());
    let name = friends.with(|saved| saved.name);
    let game = CorrespondenceGame::new(random::seed(), Color::Red, None, clock::timestamp());
    friends.change(|saved| {
        if let Some(draft) = draft {
            saved.remove(draft.game);
        }
        saved.save(game);
    });
    links::live(game.to_link(name))
}
