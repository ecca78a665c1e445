//! The store for games with friends.

use leptos::prelude::*;

use super::kept::Kept;
use crate::{i18n::t, model::multiplayer::Friends};

/// The saved [`Friends`] data: what this browser remembers about games with friends.
#[derive(Clone, Copy)]
pub struct FriendStore(Kept<Friends>);

impl FriendStore {
    pub fn open() -> Self {
        // Any `fourfall.history.` key makes the play page download the chunk that lists these
        // games.
        let friends = Kept::new("fourfall.history.friends", t!(friends_damaged), expect_context());
        Self(friends.followed())
    }

    pub fn with<T>(self, read: impl FnOnce(&Friends) -> T) -> T {
        self.0.with(read)
    }

    pub fn change(self, change: impl FnOnce(&mut Friends)) {
        self.0.change(|friends| {
            let before = friends.clone();
            change(friends);
            *friends != before
        });
    }
}
