//! The outbox: the local changes that the server has not acknowledged yet.
//!
//! An entry only identifies what changed. The data itself is read from the local database when it
//! is uploaded.

use super::storage::{LocalTable, Result, Transaction};
use crate::model::{protocol::ErrorCode, record::GameId};

/// One pending change in the outbox.
#[derive(Clone, Copy)]
pub enum OutboxEntry<'a> {
    Game(GameId),
    Deletion(GameId),
    /// The player's choice of opponent.
    Opponent,
    /// A progress entry, by name.
    Progress(&'a str),
    /// A game that the server refused. It is parked here so that it doesn't block other uploads.
    Refused(GameId),
}

/// A kind of [`OutboxEntry`] that can occur many times. Each kind has its own key prefix.
#[derive(Clone, Copy)]
pub enum OutboxKind {
    Game,
    Deletion,
    Refused,
    Progress,
}

impl OutboxKind {
    const fn prefix(self) -> &'static str {
        match self {
            Self::Game => "game.",
            Self::Deletion => "deletion.",
            Self::Refused => "refused.",
            Self::Progress => "progress.",
        }
    }
}

impl OutboxEntry<'_> {
    fn key(self) -> String {
        let (kind, id) = match self {
            Self::Game(id) => (OutboxKind::Game, id),
            Self::Deletion(id) => (OutboxKind::Deletion, id),
            Self::Refused(id) => (OutboxKind::Refused, id),
            Self::Opponent => return "opponent".into(),
            Self::Progress(name) => return format!("{}{name}", OutboxKind::Progress.prefix()),
        };
        format!("{}{id}", kind.prefix())
    }
}

/// The outbox table, accessed through a transaction.
pub struct Outbox<'a, T>(pub &'a T);

impl<T: Transaction> Outbox<'_, T> {
    pub fn add(&self, entry: OutboxEntry) -> Result {
        self.0.put(LocalTable::Outbox, &entry.key(), "")
    }

    pub fn remove(&self, entry: OutboxEntry) -> Result {
        self.0.delete(LocalTable::Outbox, &entry.key())
    }

    pub async fn contains(&self, entry: OutboxEntry<'_>) -> Result<bool> {
        Ok(self.0.get(LocalTable::Outbox, &entry.key()).await?.is_some())
    }

    pub async fn count(&self, kind: OutboxKind) -> Result<u32> {
        self.0.count(LocalTable::Outbox, kind.prefix()).await
    }

    pub async fn ids(&self, kind: OutboxKind, limit: Option<u32>) -> Result<Vec<GameId>> {
        Ok(self.names(kind, limit).await?.iter().filter_map(|name| name.parse().ok()).collect())
    }

    /// Returns the keys of up to `limit` entries of one kind, without their prefix.
    pub async fn names(&self, kind: OutboxKind, limit: Option<u32>) -> Result<Vec<String>> {
        let keys = self.0.keys(LocalTable::Outbox, kind.prefix(), limit).await?;
        Ok(keys.iter().filter_map(|key| Some(key.strip_prefix(kind.prefix())?.into())).collect())
    }

    /// Removes a game's queued or refused entry, once the server has the game or it is deleted.
    pub fn remove_game(&self, id: GameId) -> Result {
        self.remove(OutboxEntry::Game(id))?;
        self.remove(OutboxEntry::Refused(id))
    }

    pub fn mark_refused(&self, id: GameId, code: ErrorCode) -> Result {
        self.remove(OutboxEntry::Game(id))?;
        let code = serde_json::to_string(&code).unwrap_or_default();
        self.0.put(LocalTable::Outbox, &OutboxEntry::Refused(id).key(), &code)
    }

    pub async fn refusal_code(&self, id: GameId) -> Result<Option<ErrorCode>> {
        let code = self.0.get(LocalTable::Outbox, &OutboxEntry::Refused(id).key()).await?;
        Ok(code.and_then(|code| serde_json::from_str(&code).ok()))
    }

    /// Queues all refused games for upload again.
    pub async fn retry_refused(&self) -> Result {
        for id in self.ids(OutboxKind::Refused, None).await? {
            self.remove(OutboxEntry::Refused(id))?;
            self.add(OutboxEntry::Game(id))?;
        }
        Ok(())
    }
}
