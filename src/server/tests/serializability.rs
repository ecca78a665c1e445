//! Races random calls of every kind, and checks the answers against `reference_model.rs`.
//!
//! `FOURFALL_RACES` sets the number of races. Each has its own seed.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    env,
    time::Duration,
};

use futures::future::join_all;
use serde_json::{Value, json};

use super::{
    harness::*,
    reference_model::{Call, Operation, has_serial_order},
};
use crate::{engine::random::Rng, model::protocol::MAX_BATCH};

const DEFAULT_RACES: u64 = 120;
/// Enough games for a merge or an erasure to take several transactions.
const LONG_HISTORY: usize = 2200;
/// The model's name for the whole of a long history, which it treats as one game.
const OLD_GAMES: &str = "old";
/// The page size during a race. One page is atomic, and holds all the named games.
const SHORT_PAGE: usize = 10;

on_both_databases!(
    async fn calls_of_every_kind_at_once_end_as_some_serial_order_of_them_would(
        database: TestDatabase,
    ) {
        let servers = TestServer::pair(&database, Options::unlimited()).await;
        let races =
            env::var("FOURFALL_RACES").map_or(DEFAULT_RACES, |count| count.parse().unwrap());
        for seed in 1..=races {
            let calls = race(&servers, seed).await;
            assert!(has_serial_order(&calls), "seed {seed}: {calls:#?}");
        }
    }
);

/// Makes one seed's calls: a few in turn, then many at once, and then some reads under every key.
async fn race(servers: &[TestServer; 2], seed: u64) -> Vec<Call> {
    let (mut rng, recorder) = (Rng::new(seed), Recorder::default());
    let keys: [String; 3] = std::array::from_fn(|_| random_key());
    let caller = |rng: &mut Rng, key: &str| Player::with_key(&servers[rng.below(2)], key);
    let any_caller = |rng: &mut Rng| {
        let key = &keys[rng.below(keys.len())];
        caller(rng, key)
    };

    let is_long = seed.is_multiple_of(10);
    if is_long {
        let upload = Operation::Upload(OLD_GAMES.into());
        recorder.call(caller(&mut rng, &keys[0]), upload, SHORT_PAGE).await;
    }
    for _ in 0..4 {
        recorder.call(any_caller(&mut rng), random_write(&mut rng), SHORT_PAGE).await;
    }

    let merge = Operation::Merge { former: keys[0].clone() };
    let mut racers = vec![(caller(&mut rng, &keys[1]), merge)];
    racers.extend((0..6).map(|_| (any_caller(&mut rng), random_operation(&mut rng, &keys))));
    let mut all_keys = keys.to_vec();
    let mut running = Vec::new();
    for (player, operation) in racers {
        if let Operation::ReplaceKey { new } = &operation {
            all_keys.push(new.clone());
        }
        // The delay only varies the interleaving. Any interleaving must pass.
        let delay = Duration::from_millis(rng.below(if is_long { 40 } else { 3 }) as u64);
        let call = recorder.call(player, operation, SHORT_PAGE);
        running.push(async move {
            tokio::time::sleep(delay).await;
            call.await;
        });
    }
    join_all(running).await;

    // A new game under each key shows which keys now belong to one player.
    for (index, key) in all_keys.iter().enumerate() {
        let record = Operation::Record(format!("k{index}"));
        for operation in [record, Operation::ListGames, Operation::GetOpponent] {
            recorder.call(caller(&mut rng, key), operation, MAX_BATCH).await;
        }
    }
    recorder.calls.into_inner()
}

fn random_game(rng: &mut Rng) -> String {
    ["a", "b", "c"][rng.below(3)].into()
}

fn random_opponent(rng: &mut Rng) -> &'static str {
    ["easy", "hard"][rng.below(2)]
}

fn random_write(rng: &mut Rng) -> Operation {
    match rng.below(4) {
        0 | 1 => Operation::Record(random_game(rng)),
        2 => Operation::DeleteGame(random_game(rng)),
        _ => Operation::SetOpponent(random_opponent(rng)),
    }
}

/// A quarter of the operations are merges.
fn random_operation(rng: &mut Rng, keys: &[String]) -> Operation {
    match rng.below(12) {
        0 => Operation::Register,
        1 => Operation::Record(random_game(rng)),
        2 => Operation::Upload(random_game(rng)),
        3 => Operation::DeleteGame(random_game(rng)),
        4 => Operation::SetOpponent(random_opponent(rng)),
        5 => Operation::GetOpponent,
        6 => Operation::ListGames,
        7 => Operation::DeletePlayer,
        8 => Operation::ReplaceKey { new: random_key() },
        _ => Operation::Merge { former: keys[rng.below(keys.len())].clone() },
    }
}

/// Makes real calls, and records them in the model's terms.
#[derive(Default)]
struct Recorder {
    calls: RefCell<Vec<Call>>,
    games: RefCell<BTreeMap<String, Value>>,
    /// A logical clock, which ticks when a call begins or is answered.
    clock: Cell<u32>,
}

impl Recorder {
    /// `page_size` applies to `ListGames`. With `MAX_BATCH`, every page is read.
    async fn call(&self, player: Player, operation: Operation, page_size: usize) {
        let tick = || self.clock.replace(self.clock.get() + 1);
        let began = tick();
        let answer = self.answer(&player, &operation, page_size).await;
        let call = Call { key: player.key, operation, answer, began, answered: tick() };
        self.calls.borrow_mut().push(call);
    }

    async fn answer(&self, player: &Player, operation: &Operation, page_size: usize) -> String {
        let (function, args) = match operation {
            Operation::Upload(name) if name == OLD_GAMES => {
                player.upload(&sample_games(LONG_HISTORY)).await;
                return "ok".into();
            }
            Operation::Register => ("register_player", json!({})),
            Operation::Record(name) => ("record_game", json!({"game": self.game(name)})),
            Operation::Upload(name) => ("upload_changes", json!({"games": [self.game(name)]})),
            Operation::DeleteGame(name) => ("delete_game", json!({"id": self.game(name)["id"]})),
            Operation::SetOpponent(opponent) => ("set_opponent", json!({"opponent": opponent})),
            Operation::GetOpponent => ("get_opponent", json!({})),
            Operation::ListGames => ("list_games", json!({"limit": SHORT_PAGE})),
            Operation::DeletePlayer => ("delete_player", json!({})),
            Operation::ReplaceKey { new } => ("replace_key", json!({"new": new})),
            Operation::Merge { former } => ("merge_player", json!({"former": former})),
        };
        let body = player.call(function, args).await.body;
        if let Some(code) = body["code"].as_str().or(body["refused"][0][1]["code"].as_str()) {
            return code.into();
        }
        match operation {
            Operation::ListGames if page_size == MAX_BATCH => self.names(&player.ids().await, true),
            Operation::ListGames => self.names(&ids_of(body["games"].as_array().unwrap()), false),
            Operation::GetOpponent => body.as_str().unwrap_or("").into(),
            Operation::ReplaceKey { .. } | Operation::Merge { .. } if body.is_null() => {
                "nobody".into()
            }
            _ => "ok".into(),
        }
    }

    /// The game with this name. It is newer than any in a long history.
    fn game(&self, name: &str) -> Value {
        let mut games = self.games.borrow_mut();
        let number = LONG_HISTORY + games.len();
        games.entry(name.into()).or_insert_with(|| sample_game(number)).clone()
    }

    /// The names of the listed games. A complete list must have all of a long history, or none.
    fn names(&self, ids: &[String], is_complete: bool) -> String {
        let games = self.games.borrow();
        let listed = games.iter().filter(|(_, game)| ids.iter().any(|id| game["id"] == **id));
        let mut names: Vec<_> = listed.map(|(name, _)| name.clone()).collect();
        match ids.len() - names.len() {
            0 => {}
            count if count == LONG_HISTORY || !is_complete => names.push(OLD_GAMES.into()),
            count => names.push(format!("{count} {OLD_GAMES}")),
        }
        names.join(",")
    }
}
