//! The outbox: the local changes that the server has not acknowledged yet.
//!
//! An entry only identifies what changed. The data itself is read from the local database when it
//! is uploaded.

use super::storage::{Result, Table, Transaction};
use crate::model::{protocol::Code, record::GameId};

/// One pending change in the outbox.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    Game(GameId),
    Deletion(GameId),
    /// The player's choice of opponent.
    Opponent,
    /// A progress entry, by name.
    Effort(&'a str),
    /// A game that the server refused. It is parked here so that it doesn't block other uploads.
    Refused(GameId),
}

/// A kind of [`OutboxEntry`] that can occur many times. Each kind has its own key prefix.
#[derive(Clone, Copy)]
pub enum Kind {
    Game,
    Deletion,
    Refused,
    Effort,
}

impl Kind {
    const fn prefix(self) -> &'static str {
        match self {
            Self::Game => "game.",
            Self::Deletion => "deletion.",
            Self::Refused => "refused.",
            Self::Effort => "progress.",
        }
    }
}

impl Change<'_> {
    fn key(self) -> String {
        let (kind, id) = match self {
            Self::Game(id) => (Kind::Game, id),
            Self::Deletion(id) => (Kind::Deletion, id),
            Self::Refused(id) => (Kind::Refused, id),
            Self::Opponent => return "opponent".into(),
            Self::Effort(name) => return format!("{}{name}", Kind::Effort.prefix()),
        };
        format!("{}{id}", kind.prefix())
    }
}

/// The outbox table, accessed through a transaction.
pub struct Outbox<'a, T>(pub &'a T);

impl<T: Transaction> Outbox<'_, T> {
    pub fn add(&self, entry: Change) -> Result {
        self.0.put(Table::Outbox, &entry.key(), "")
    }

    pub fn remove(&self, entry: Change) -> Result {
        self.0.delete(Table::Outbox, &entry.key())
    }

    pub async fn has(&self, entry: Change<'_>) -> Result<bool> {
        Ok(self.0.get(Table::Outbox, &entry.key()).await?.is_some())
    }

    pub async fn count(&self, kind: Kind) -> Result<u32> {
        self.0.count(Table::Outbox, kind.prefix()).await
    }

    pub async fn ids(&self, kind: Kind, limit: Option<u32>) -> Result<Vec<GameId>> {
        Ok(self.names(kind, limit).await?.iter().filter_map(|name| name.parse().ok()).collect())
    }

    /// Returns the keys of up to `limit` entries of one kind, without their prefix.
    pub async fn names(&self, kind: Kind, limit: Option<u32>) -> Result<Vec<String>> {
        let keys = self.0.keys(Table::Outbox, kind.prefix(), limit).await?;
        Ok(keys.iter().filter_map(|key| Some(key.strip_prefix(kind.prefix())?.into())).collect())
    }

    /// Removes a game's queued or refused entry, once the server has the game or it is deleted.
    pub fn forget_game(&self, id: GameId) -> Result {
        self.remove(Change::Game(id))?;
        self.remove(Change::Refused(id))
    }

    pub fn refuse(&self, id: GameId, code: Code) -> Result {
        self.remove(Change::Game(id))?;
        let code = serde_json::to_string(&code).unwrap_or_default();
        self.0.put(Table::Outbox, &Change::Refused(id).key(), &code)
    }

    pub async fn refusal(&self, id: GameId) -> Result<Option<Code>> {
        let code = self.0.get(Table::Outbox, &Change::Refused(id).key()).await?;
        Ok(code.and_then(|code| serde_json::from_str(&code).ok()))
    }

    /// Queues all refused games for upload again.
    pub async fn retry_refused(&self) -> Result {
        for id in self.ids(Kind::Refused, None).await? {
            self.remove(Change::Refused(id))?;
            self.add(Change::Game(id))?;
        }
        Ok(())
    }
}
