//! Everything that changes the history: filing finished games, the player's requests, and syncing.
//!
//! None of it is in the first download. It is reached only from the parts in `on_demand`.

mod sync;
mod upload;

use leptos::{prelude::*, task::spawn_local};
pub use sync::server_keeps_games;

use super::stores::{GameStore, History, Notice, Notices, Saving, Settings};
use crate::{
    api::{self, PlayerKey},
    browser::{
        archive::{Archive, Contents, Origin},
        database::{Result, StorageError},
        navigator, random,
    },
    history::Sharing,
    play::Finished,
    record::{GameId, Record},
};

/// Some browsers ask the player before they promise to keep storage, so wait until there is something to lose.
const GAMES_WORTH_KEEPING: u32 = 5;

#[derive(Clone, Copy)]
pub struct Archivist {
    pub history: History,
    pub settings: Settings,
    pub game: GameStore,
    pub notices: Notices,
    pub saving: Saving,
}

impl Archivist {
    /// Files what is waiting, then syncs. It is safe to call at any time, from any tab.
    pub fn work(self) {
        spawn_local(async move {
            self.file_finished_games().await;
            self.sync().await;
        });
    }

    /// Every game, those that there was no room to file included.
    pub async fn contents(self) -> Contents {
        // Read first: a game that is filed meanwhile is then in one list or both, never in neither.
        let unfiled = untrack(|| self.history.unfiled());
        let mut contents = Contents::read()
            .await
            .unwrap_or_else(|error| Contents { failure: Some(error), ..Contents::default() });
        contents.damaged += self.history.damaged_unfiled();
        for record in unfiled.iter().filter_map(Finished::record) {
            if !contents.records.iter().any(|other| other.id == record.id) {
                let place = contents
                    .records
                    .partition_point(|other| other.finished_at > record.finished_at);
                contents.records.insert(place, record);
            }
        }
        contents
    }

    pub async fn delete(self, id: GameId) -> Result<()> {
        let is_it = |game: &&Finished| game.record().is_some_and(|record| record.id == id);
        match untrack(|| self.history.unfiled()).iter().find(is_it) {
            Some(game) => self.history.forget_unfiled(game),
            None => self.request(async |archive| archive.delete(&[id], Origin::Here).await).await?,
        }
        Ok(())
    }

    /// Says how many of the games were new.
    pub async fn import(self, records: &[Record]) -> Result<usize> {
        let added = self.request(async |archive| archive.import(records).await).await?;
        spawn_local(navigator::ask_to_keep_storage());
        Ok(added)
    }

    pub async fn set_sharing(self, sharing: Sharing) -> Result<()> {
        self.request(async |archive| {
            archive.account.sharing = sharing;
            Ok(())
        })
        .await
    }

    pub async fn retry_refused(self) -> Result<()> {
        self.request(async |archive| archive.requeue_refused().await).await
    }

    /// This player's key, drawn now if there is none yet.
    pub async fn key(self) -> Result<PlayerKey> {
        self.edit(async |archive| {
            let drawn = || random::bytes().map(u128::from_le_bytes).map(PlayerKey);
            archive.account.key = archive.account.key.or_else(drawn);
            archive.account.key.ok_or(StorageError::Unavailable)
        })
        .await
    }

    /// Makes this device the player's whose key this is. The two histories merge at the next sync.
    /// False if it was that player's already.
    pub async fn link(self, key: PlayerKey) -> Result<bool> {
        let _turn = sync::take_turn().await;
        self.request(async |archive| {
            let former = archive.account.key.replace(key);
            if former == Some(key) {
                return Ok(false);
            }
            archive.account.sharing = Sharing::On;
            archive.account.former_keys.extend(former);
            archive.start_over().await.map(|()| true)
        })
        .await
    }

    /// Deletes the server's copy, and stops making one. The games stay in this browser.
    pub async fn erase_from_server(self) -> std::result::Result<(), sync::Interrupted> {
        let _turn = sync::take_turn().await;
        let account = self.edit(async |archive| Ok(archive.account.clone())).await?;
        for key in account.former_keys.into_iter().chain(account.key) {
            sync::call(api::delete_player(key)).await?;
        }
        let stop_sharing = async |archive: &mut Archive| {
            archive.account.former_keys.clear();
            archive.account.sharing = Sharing::BrowserOnly;
            archive.start_over().await
        };
        Ok(self.edit(stop_sharing).await?)
    }

    async fn file_finished_games(self) {
        let games = untrack(|| self.history.unfiled());
        let records: Vec<_> = games.iter().filter_map(Finished::record).collect();
        match self.edit(async |archive| archive.add(&records, Origin::Here).await).await {
            _ if games.is_empty() => {}
            Ok(()) => {
                games.iter().for_each(|game| self.history.forget_unfiled(game));
                if untrack(|| self.history.with(|summary| summary.ledger.revision)) == GAMES_WORTH_KEEPING {
                    spawn_local(navigator::ask_to_keep_storage());
                }
            }
            Err(error) => self.saving.warn_once(format!(
                "Finished games cannot be added to your history, because {error}. You can still see and export them under History."
            )),
        }
    }

    /// A change that the player asked for, and that the server should hear of.
    async fn request<T>(self, change: impl AsyncFnOnce(&mut Archive) -> Result<T>) -> Result<T> {
        let result = self.edit(change).await?;
        self.work();
        Ok(result)
    }

    /// Makes one all-or-nothing change, and shows its effect in every tab.
    async fn edit<T>(self, change: impl AsyncFnOnce(&mut Archive) -> Result<T>) -> Result<T> {
        let mut archive = Archive::open().await?;
        let result = change(&mut archive).await?;
        self.history.publish(archive.commit().await?);
        Ok(result)
    }

    /// Runs one of the player's requests, and tells them if storage let it down.
    pub fn attempt(self, request: impl Future<Output = Result<()>> + 'static) {
        spawn_local(async move {
            if let Err(error) = request.await {
                self.notices
                    .show(Notice::lasting(format!("Nothing was changed, because {error}.")));
            }
        });
    }
}
