//! Two players in a room.

use futures::future::LocalBoxFuture;
use serde_json::{Value, json};

use super::{Player, TestResponse, TestServer};

/// A room in which Ann plays Red and Bob plays Yellow.
pub struct LiveGame {
    pub red: Player,
    pub yellow: Player,
    pub room: String,
}

impl LiveGame {
    /// Starts a game with no clock, and plays `moves`.
    pub async fn start(server: &TestServer, moves: &str) -> Self {
        Self::start_on([server, server], None, moves).await
    }

    /// `servers` are Red's and Yellow's. `seconds` is each side's time, with no increment.
    pub async fn start_on(servers: [&TestServer; 2], seconds: Option<u32>, moves: &str) -> Self {
        let [red, yellow] = servers.map(Player::new);
        let clock = seconds.map(|seconds| json!({"seconds": seconds, "increment": 0}));
        let view = red.ok("create_room", json!({"color": "red", "clock": clock, "name": "Ann"}));
        let room = view.await["room"].as_str().unwrap().to_owned();
        yellow.ok("join_room", json!({"room": room, "name": "Bob"})).await;
        let game = Self { red, yellow, room };
        for (ply, digit) in moves.bytes().enumerate() {
            game.play(ply, digit - b'0').await.ok();
        }
        game
    }

    /// Plays a move as the player whose ply it is.
    pub fn play(&self, ply: usize, column: u8) -> LocalBoxFuture<'static, TestResponse> {
        let args = json!({"room": self.room, "ply": ply, "column": column});
        [&self.red, &self.yellow][ply % 2].call("play_move", args)
    }

    /// The room as `player` sees it, or the error.
    pub async fn view(&self, player: &Player) -> Value {
        player.call("get_room", json!({"room": self.room})).await.body
    }
}
