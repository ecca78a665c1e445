//! A player who calls the server functions directly.

use futures::{FutureExt, future::LocalBoxFuture};
use serde_json::{Value, json};

use super::{TestResponse, TestServer, ids_of};
use crate::model::protocol::MAX_BATCH;

/// A key, and the server that its calls go to.
#[derive(Clone)]
pub struct Player {
    pub key: String,
    server: TestServer,
    headers: Vec<(&'static str, String)>,
}

pub fn random_key() -> String {
    format!("{:016x}{:016x}", getrandom::u64().unwrap(), getrandom::u64().unwrap())
}

impl Player {
    pub fn new(server: &TestServer) -> Self {
        Self::with_key(server, &random_key())
    }

    pub fn several<const COUNT: usize>(server: &TestServer) -> [Self; COUNT] {
        std::array::from_fn(|_| Self::new(server))
    }

    pub fn with_key(server: &TestServer, key: &str) -> Self {
        Self { key: key.into(), server: server.clone(), headers: Vec::new() }
    }

    /// The same player, calling another server.
    pub fn on(&self, server: &TestServer) -> Self {
        Self { server: server.clone(), ..self.clone() }
    }

    /// The same player, with one more header on each call.
    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut player = self.clone();
        player.headers.push((name, value.into()));
        player
    }

    /// Calls a server function. The key is the `player` argument, unless `args` has its own.
    pub fn call(&self, function: &str, mut args: Value) -> LocalBoxFuture<'static, TestResponse> {
        args.as_object_mut().unwrap().entry("player").or_insert(self.key.as_str().into());
        let (Self { server, headers, .. }, function) = (self.clone(), function.to_owned());
        let call = async move {
            let headers: Vec<_> = headers.iter().map(|(name, value)| (*name, &**value)).collect();
            TestResponse::read(server.post(&function, &args, &headers).await).await
        };
        call.boxed_local()
    }

    /// Calls a server function that must succeed, and returns its result.
    pub async fn ok(&self, function: &str, args: Value) -> Value {
        let reply = self.call(function, args).await;
        assert_eq!(reply.status, 200, "{function}: {}", reply.text);
        reply.ok()
    }

    /// Records one game, and returns the status.
    pub async fn record(&self, game: &Value) -> u16 {
        self.call("record_game", json!({"game": game})).await.status
    }

    /// Uploads any number of games, in batches.
    pub async fn upload(&self, games: &[Value]) {
        for batch in games.chunks(MAX_BATCH) {
            self.ok("upload_changes", json!({"games": batch})).await;
        }
    }

    pub fn merge(&self, former: &Self) -> LocalBoxFuture<'static, TestResponse> {
        self.call("merge_player", json!({"former": former.key}))
    }

    /// Every game, newest first, read in pages of `limit`.
    pub async fn games_in_pages_of(&self, limit: usize) -> Vec<Value> {
        let (mut games, mut cursor) = (Vec::new(), Value::Null);
        loop {
            let mut page = self.ok("list_games", json!({"cursor": cursor, "limit": limit})).await;
            games.append(page["games"].as_array_mut().unwrap());
            cursor = page["next_cursor"].take();
            if cursor.is_null() {
                return games;
            }
        }
    }

    /// Every game, newest first, as a JSON array.
    pub async fn history(&self) -> Value {
        self.games_in_pages_of(MAX_BATCH).await.into()
    }

    /// The id of every game, newest first.
    pub async fn ids(&self) -> Vec<String> {
        ids_of(&self.games_in_pages_of(MAX_BATCH).await)
    }
}
