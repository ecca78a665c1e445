//! Tests that a key can be revoked, and stays out of the log.

use serde_json::json;

use super::harness::*;

on_both_databases!(
    async fn a_new_key_ends_all_the_old_ones_keeps_the_games_and_can_be_requested_twice(
        database: TestDatabase,
    ) {
        let [old, linked, fresh, stranger] = Player::several(&TestServer::new(&database).await);
        let game = sample_game(0);
        old.record(&game).await;
        stranger.record(&sample_game(0)).await;
        old.merge(&linked).await.ok();
        assert_eq!(old.call("replace_key", json!({"new": stranger.key})).await.status, 409);
        for _ in 0..2 {
            old.ok("replace_key", json!({"new": fresh.key})).await;
        }
        for player in [&old, &linked] {
            for (function, args) in [
                ("list_games", json!({})),
                ("record_game", json!({"game": game})),
                ("delete_player", json!({})),
                ("replace_key", json!({"new": random_key()})),
            ] {
                assert_eq!(player.call(function, args).await.body["code"], "key_ended");
            }
        }
        stranger.merge(&old).await;
        assert_eq!((fresh.ids().await, stranger.ids().await.len()), (ids_of(&[game]), 1));
    }
);

#[tokio::test]
async fn the_log_holds_no_key_even_one_that_was_sent_in_the_wrong_place() {
    let (log, server) = (Log::capture(), TestServer::new(&TestDatabase::sqlite()).await);
    let player = Player::new(&server);
    player.call(&player.key, json!({})).await;
    player.call("record_game", json!({"game": player.key})).await;
    assert_eq!(player.record(&sample_game(0)).await, 200);
    server.stop().await;
    assert_contains(&log.text(), "/api/record_game");
    assert_eq!(log.count_lines_with(&player.key), 0, "{}", log.text());
}
