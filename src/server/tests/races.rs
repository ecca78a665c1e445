//! Tests of particular calls that overlap. `serializability.rs` races random calls.

use std::cell::Cell;

use futures::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, Executor};

use super::harness::*;

on_both_databases!(
    async fn a_call_with_an_epoch_during_a_large_merge_is_never_told_that_its_data_is_gone(
        database: TestDatabase,
    ) {
        const GAMES: usize = 10_000;
        let [player, former] = Player::several(&TestServer::new(&database).await);
        former.upload(&sample_games(GAMES)).await;
        let epoch = former.ok("register_player", json!({})).await;
        let is_merged = Cell::new(false);
        let merge = async {
            player.merge(&former).await.ok();
            is_merged.set(true);
        };
        let record = async {
            eventually("the merge begins", async || {
                is_merged.get() || database.number("SELECT COUNT(*) FROM departures").await > 0
            })
            .await;
            former.call("record_game", json!({"game": sample_game(0), "epoch": epoch})).await
        };
        let ((), reply) = tokio::join!(merge, record);
        let outcome = (reply.body["code"].as_str(), player.ids().await.len());
        assert!([(Some("start_over"), GAMES), (None, GAMES + 1)].contains(&outcome), "{outcome:?}");
    }

    async fn opposite_merges_at_once_both_succeed(database: TestDatabase) {
        let server = TestServer::with_options(&database, Options::unlimited()).await;
        for _ in 0..60 {
            let ([one, other], games) = (Player::several(&server), sample_games(2));
            tokio::join!(one.record(&games[0]), other.record(&games[1]));
            assert_eq!(statuses(&join_all([one.merge(&other), other.merge(&one)]).await), [200; 2]);
            assert_eq!(one.ids().await.len(), 2);
        }
    }
);

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test rust"]
async fn a_stuck_lock_delays_only_its_own_player_whose_writes_succeed_once_it_is_released() {
    let database = TestDatabase::postgres().await;
    let server = TestServer::new(&database).await;
    let [stuck, other] = Player::several(&server);
    let epoch = stuck.ok("register_player", json!({})).await;
    let mut holder = database.connect().await;
    let lock = format!("BEGIN; SELECT 1 FROM players WHERE epoch = {epoch} FOR UPDATE");
    holder.execute(sqlx::raw_sql(AssertSqlSafe(lock))).await.unwrap();

    let answered = Cell::new(0);
    let blocked_writes = join_all(sample_games(40).into_iter().map(async |game| {
        let status = stuck.record(&game).await;
        answered.set(answered.get() + 1);
        status
    }));
    let meanwhile = async {
        for game in sample_games(20) {
            assert_eq!(other.record(&game).await, 200);
        }
        assert_eq!((server.health().await, answered.get()), (200, 0));
        holder.close().await.unwrap();
    };
    assert_eq!(tokio::join!(blocked_writes, meanwhile).0, [200; 40]);
}

#[tokio::test]
async fn erasures_succeed_while_other_players_write_without_a_pause() {
    let server = TestServer::with_options(&TestDatabase::sqlite(), Options::unlimited()).await;
    let is_over = Cell::new(false);
    let writers = join_all(Player::several::<8>(&server).map(async |player| {
        while !is_over.get() {
            assert_eq!(player.record(&sample_game(0)).await, 200);
        }
    }));
    let erasures = async {
        for player in Player::several::<5>(&server) {
            player.upload(&sample_games(50)).await;
            assert_eq!(player.call("delete_player", json!({})).await.status, 200);
        }
        is_over.set(true);
    };
    tokio::join!(writers, erasures);
}
