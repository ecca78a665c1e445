//! Tests of merging two players, which is how devices are linked.

use serde_json::{Value, json};

use super::harness::*;

on_both_databases!(
    async fn merging_makes_two_players_one_under_either_key(database: TestDatabase) {
        let ([one, other], games) =
            (Player::several(&TestServer::new(&database).await), sample_games(3));
        assert_eq!(one.merge(&other).await.ok(), Value::Null);
        one.upload(&games[..2]).await;
        let epoch = other.ok("upload_changes", json!({"games": games[1..]})).await["epoch"].take();
        other.ok("set_opponent", json!({"opponent": "easy"})).await;
        one.merge(&other).await.ok();
        other.merge(&one).await.ok();
        let stale = other.call("list_changes", json!({"epoch": epoch})).await;
        assert_eq!(stale.body["code"], "start_over");
        for player in [&one, &other] {
            let feed = player.ok("list_changes", json!({})).await;
            assert_eq!(ids_of(feed["games"].as_array().unwrap()), ids_of(&games));
            assert_eq!(player.ok("get_opponent", json!({})).await, "easy");
        }
        other.ok("delete_player", json!({})).await;
        assert_eq!(one.history().await, json!([]));
    }

    async fn a_merge_keeps_every_deletion_and_game_and_counts_a_shared_game_once(
        database: TestDatabase,
    ) {
        let options = Options { max_games: 8, ..Options::default() };
        let [one, other] = Player::several(&TestServer::with_options(&database, options).await);
        let games = sample_games(7);
        let clashing = [with_fields(&games[6], json!({"moves": "7172737"}))];
        one.upload(&games).await;
        other.upload(&[&games[..6], &clashing].concat()).await;
        other.ok("delete_game", json!({"id": games[0]["id"]})).await;
        one.merge(&other).await.ok();

        let sorted_moves = |games: &[Value]| {
            let mut moves: Vec<_> = games.iter().map(|game| game["moves"].to_string()).collect();
            moves.sort();
            moves
        };
        assert_eq!(
            sorted_moves(one.history().await.as_array().unwrap()),
            sorted_moves(&[&games[1..], &clashing].concat())
        );
        assert_eq!(one.record(&games[0]).await, 410);
    }
);
