//! A tournament with its host and its players.

use futures::future::{LocalBoxFuture, join_all};
use serde_json::{Value, json};

use super::{EventReader, Player, TestResponse, TestServer};

/// A tournament whose players are called P0, P1 and so on.
pub struct TestTournament {
    pub host: Player,
    pub players: Vec<Player>,
    pub id: String,
    pub code: String,
}

impl TestTournament {
    /// Creates a tournament on the first server. The players join it on each server in turn.
    pub async fn create(servers: &[TestServer], players: usize, rounds: u32) -> Self {
        let host = Player::new(&servers[0]);
        let clock = json!({"seconds": 600, "increment": 0});
        let view = host
            .ok("create_tournament", json!({"name": "Cup", "rounds": rounds, "clock": clock}))
            .await;
        let [id, code] =
            ["tournament", "code"].map(|field| view[field].as_str().unwrap().to_owned());
        let players =
            (0..players).map(|index| Player::new(&servers[index % servers.len()])).collect();
        let tournament = Self { host, players, id, code };
        for (index, player) in tournament.players.iter().enumerate() {
            player
                .ok(
                    "join_tournament",
                    json!({"code": tournament.code, "name": format!("P{index}")}),
                )
                .await;
        }
        tournament
    }

    /// Calls a server function that takes the tournament's id.
    pub fn call(
        &self,
        player: &Player,
        function: &str,
        mut args: Value,
    ) -> LocalBoxFuture<'static, TestResponse> {
        args["tournament"] = self.id.as_str().into();
        player.call(function, args)
    }

    /// The host's view, or the error.
    pub async fn view(&self) -> Value {
        self.call(&self.host, "get_tournament", json!({})).await.body
    }

    /// Starts a round, and returns its pairings.
    pub async fn start_round(&self, round: u32) -> Vec<Value> {
        let view = self.call(&self.host, "start_round", json!({"round": round})).await.ok();
        view["pairings"].as_array().unwrap().clone()
    }

    /// The player on one side of a pairing.
    pub fn player(&self, pairing: &Value, side: &str) -> &Player {
        &self.players[pairing[side].as_str().unwrap()[1..].parse::<usize>().unwrap()]
    }

    /// Yellow resigns on every board at once.
    pub async fn yellows_resign(&self, pairings: &[Value]) {
        let resign = |pairing: &Value| {
            self.player(pairing, "yellow").call("resign", json!({"room": pairing["room"]}))
        };
        join_all(pairings.iter().map(resign)).await.into_iter().for_each(|reply| drop(reply.ok()));
    }

    pub async fn watch(&self, server: &TestServer, mut args: Value) -> EventReader {
        args["tournament"] = self.id.as_str().into();
        EventReader::open(server, args).await
    }
}
