//! The simulated server: the real `Db`, on a SQLite file that can be backed up and restored.

use std::{fs, path::PathBuf};

use serde::{Serialize, de::DeserializeOwned};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::db::{DatabaseUrl, Db};
use crate::model::{
    protocol::{
        ApiError, Changes, Epoch, ErrorCode, FeedQuery, PlayerKey, RecoveryData, Token, Upload,
    },
    sync::{Reply, Request},
};

const MAX_GAMES: u32 = 1000;

/// A browser's two recovery cookies.
#[derive(Clone, Copy, Default)]
pub struct SimCookies {
    token: Option<Token>,
    browser_only: bool,
}

/// A server that handles sync requests synchronously, without HTTP.
pub struct SimServer {
    db: Db,
    runtime: Runtime,
    folder: TempDir,
}

impl SimServer {
    pub fn new() -> Self {
        // Prefer a RAM disk, because each commit waits for the disk.
        let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let db = Db::new(DatabaseUrl::Sqlite(folder.path().join("games.db")), MAX_GAMES);
        assert!(runtime.block_on(db.is_healthy()));
        Self { db, runtime, folder }
    }

    /// Handles one request. `cookies` holds the request's cookies, and is updated with the reply's.
    pub fn handle(&self, request: Request, cookies: &mut SimCookies) -> Result<Reply, ApiError> {
        let db = &self.db;
        let reply = async {
            Ok(match request {
                Request::Register(key) => Reply::Registered(db.register(key).await?),
                Request::ReadFeed(key, query) => {
                    Reply::Changes(json_round_trip(&db.list_changes(key, query).await?))
                }
                Request::Upload(key, upload) => {
                    let upload = Upload {
                        games: json_round_trip(&upload.games),
                        progress: json_round_trip(&upload.progress),
                        ..upload
                    };
                    Reply::Receipt(json_round_trip(&db.upload(key, upload).await?))
                }
                Request::Merge { player, former, epoch } => {
                    db.merge(player, former, Some(epoch)).await.map(|_| Reply::Done)?
                }
                Request::ReplaceKey { player, new } => {
                    db.replace_key(player, new).await.map(|_| Reply::Done)?
                }
                Request::Erase(key) => Reply::Erased(db.erase(key).await?),
                Request::Recover => Reply::Recovered(RecoveryData::new(
                    db.recover(cookies.token).await?,
                    cookies.browser_only,
                )),
                Request::SetRecovery(wanted) => {
                    let player = wanted.and_then(|wanted| wanted.player);
                    cookies.token = db.set_recovery(cookies.token, player).await?;
                    cookies.browser_only = wanted.is_some_and(|wanted| wanted.browser_only);
                    Reply::Done
                }
            })
        };
        self.runtime.block_on(reply).map_err(|error: ApiError| json_round_trip(&error))
    }

    /// Everything that the server stores under a key.
    pub fn player_data(&self, key: PlayerKey) -> Changes {
        let query = FeedQuery { progress: Some(0), ..FeedQuery::default() };
        self.runtime.block_on(self.db.list_changes(key, query)).unwrap()
    }

    pub fn epoch(&self, key: PlayerKey) -> Option<Epoch> {
        let query = FeedQuery { after: i64::MAX, ..FeedQuery::default() };
        match self.runtime.block_on(self.db.list_changes(key, query)) {
            Err(ApiError { code: ErrorCode::KeyEnded, .. }) => None,
            result => result.unwrap().epoch,
        }
    }

    /// Whether the server has this generation of a player's data, under any key.
    pub fn has_epoch(&self, epoch: Epoch) -> bool {
        self.runtime.block_on(self.db.has_player(epoch))
    }

    pub fn back_up(&mut self) {
        self.copy_while_stopped("games.db", "backup.db");
    }

    /// Restores the last backup. Returns `false` if there is none.
    pub fn restore(&mut self) -> bool {
        self.path("backup.db").exists() && {
            self.copy_while_stopped("backup.db", "games.db");
            true
        }
    }

    fn copy_while_stopped(&mut self, from: &str, to: &str) {
        self.runtime.block_on(self.db.close());
        for suffix in ["", "-wal"] {
            let [from, to] = [from, to].map(|name| self.path(&format!("{name}{suffix}")));
            let _ = fs::remove_file(&to);
            let _ = fs::copy(from, to);
        }
        self.db = Db::new(DatabaseUrl::Sqlite(self.path("games.db")), MAX_GAMES);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

impl Drop for SimServer {
    fn drop(&mut self) {
        self.runtime.block_on(self.db.close());
    }
}

/// Serializes and parses a value, as sending it over the network would.
fn json_round_trip<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
