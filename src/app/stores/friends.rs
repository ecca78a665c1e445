//! The store for games with friends.

use leptos::prelude::*;

use super::persisted::Persisted;
use crate::{i18n::t, model::multiplayer::FriendGames};

/// The saved [`FriendGames`] data: what this browser remembers about games with friends.
#[derive(Clone, Copy)]
pub struct FriendStore(Persisted<FriendGames>);

impl FriendStore {
    pub fn load() -> Self {
        // Any `fourfall.history.` key makes the play page download the chunk that lists these
        // games.
        let friends =
            Persisted::new("fourfall.history.friends", t!(friend_games_damaged), expect_context());
        Self(friends.with_auto_reload())
    }

    pub fn with<T>(self, read: impl FnOnce(&FriendGames) -> T) -> T {
        self.0.with(read)
    }

    pub fn change(self, change: impl FnOnce(&mut FriendGames)) {
        self.0.change(|friends| {
            let before = friends.clone();
            change(friends);
            *friends != before
        });
    }
}
