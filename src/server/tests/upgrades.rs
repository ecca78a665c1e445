//! Tests that every released format of the database still opens with all its data. The fixtures
//! are in `tests/fixtures`.

use serde_json::{Value, json};

use super::harness::*;

/// Starts a server on a database in `format` (3 or later), and returns the fixtures' player.
async fn upgrade_from(database: &TestDatabase, format: u32) -> Player {
    database.load_formats(&Vec::from_iter(3..=format)).await;
    Player::with_key(&TestServer::new(database).await, &"2".repeat(32))
}

fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

fn sorted_by_id(games: &Value) -> Vec<Value> {
    let mut games = items(games).to_vec();
    games.sort_by_key(|game| game["id"].to_string());
    games
}

on_both_databases!(
    async fn format_1_opens_even_after_an_interrupted_upgrade(database: TestDatabase) {
        database.load_formats(&[1]).await;
        // The migration fails on this column, part of the way through.
        database.execute("ALTER TABLE games ADD COLUMN stamp INTEGER").await;
        let server = TestServer::new(&database).await;
        let player = Player::with_key(&server, "0123456789abcdef0123456789abcdef");
        assert_eq!(player.call("list_games", json!({})).await.status, 503);

        server.restart_after("ALTER TABLE games DROP COLUMN stamp").await;
        let export = json_fixture("history-v1.json");
        let (deleted, kept) = items(&export["games"]).split_first().unwrap();
        assert_eq!(player.history().await, json!(kept));
        assert_eq!(player.record(deleted).await, 410);
        assert_eq!(player.ok("get_opponent", json!({})).await, "hard");
    }

    async fn format_3_opens_with_a_replaced_key_and_an_interrupted_merge(database: TestDatabase) {
        database.load_formats(&[3]).await;
        let server = TestServer::new(&database).await;
        let [ended, current, merged] =
            ["1", "2", "3"].map(|digit| Player::with_key(&server, &digit.repeat(32)));
        let games = sorted_by_id(&json_fixture("history-v1.json")["games"]);
        for player in [&merged, &current] {
            assert_eq!(sorted_by_id(&player.history().await), games);
        }
        assert_eq!(ended.call("list_games", json!({})).await.body["code"], "key_ended");
        assert_eq!(current.ok("get_opponent", json!({})).await, "hard");
    }

    async fn format_4_opens_with_the_progress_of_both_merged_players(database: TestDatabase) {
        let player = upgrade_from(&database, 4).await;
        let progress = json_fixture("progress-v1.json")["progress"].take();
        let stored = player.ok("list_changes", json!({"progress": 0})).await["progress"].take();
        assert_eq!(stored["all"], progress);
        // Nothing changes, so each entry is still found under the name that it was stored with.
        let receipt = player.ok("upload_changes", json!({"progress": progress})).await;
        assert_includes(&receipt["progress"], json!({"after": stored["stamp"]}));
    }

    async fn format_5_opens_and_its_live_game_goes_on(database: TestDatabase) {
        let (player, room) = (upgrade_from(&database, 5).await, "5f0c1d2e3a4b5c6d7e8f90a1b2c3d4e5");
        let expected = json!([{
            "room": room, "round": 2, "moves": "121212", "you": "red", "offer": "yellow",
            "yellow": {"name": "Bob", "wins": 1, "time_left": 171_000},
        }]);
        assert_includes(&player.ok("list_rooms", json!({})).await, expected);
        player.ok("play_move", json!({"room": room, "ply": 6, "column": 1})).await;
        let history = player.history().await;
        assert_eq!(items(&history).iter().filter(|game| game["friend"] == "Bob").count(), 2);
    }

    async fn format_6_opens_with_a_game_that_yellow_began(database: TestDatabase) {
        let (player, export) = (upgrade_from(&database, 6).await, json_fixture("history-v2.json"));
        let game = items(&export["games"]).iter().find(|game| game["first"] == "yellow").unwrap();
        // An export in format 1 has the game without this field.
        let mut older = game.clone();
        older.as_object_mut().unwrap().remove("first");
        assert_eq!(player.record(&older).await, 200);
        assert!(items(&player.history().await).contains(game));
    }

    async fn format_7_opens_with_a_recovery_cookie_and_the_revisions_of_progress(
        database: TestDatabase,
    ) {
        let player = upgrade_from(&database, 7).await;
        let browser =
            player.with_header("cookie", &format!("fourfall_recovery={}", "7".repeat(32)));
        assert_eq!(
            browser.ok("recover_player", json!({})).await,
            json!({"player": player.key, "browser_only": false})
        );

        let stored = player.ok("list_changes", json!({"progress": 0})).await["progress"].take();
        let progress =
            json!([{"kind": "daily", "day": 20_900, "local": true, "misses": 0, "solved": true}]);
        player.ok("upload_changes", json!({"progress": progress})).await;
        let since = json!({"progress": stored["stamp"], "progress_delta": true});
        assert_eq!(player.ok("list_changes", since).await["progress"]["changed"], progress);

        let rooms = player.ok("list_rooms", json!({"unseen": true})).await;
        let is_unseen_abandonment = |room: &Value| {
            room["unseen"] == true && room["ending"] == "timeout" && room["abandoned"] == true
        };
        assert!(items(&rooms).iter().any(is_unseen_abandonment), "{rooms}");
    }

    async fn the_released_format_6_can_hold_a_tournament_after_its_upgrade(database: TestDatabase) {
        database.load_formats(&[3, 4, 5, 6]).await;
        let cup = TestTournament::create(&[TestServer::new(&database).await], 2, 1).await;
        cup.yellows_resign(&cup.start_round(1).await).await;
        assert_eq!(cup.view().await["status"], "over");
    }

    async fn format_8_opens_and_its_tournament_goes_on(database: TestDatabase) {
        let player = upgrade_from(&database, 8).await;
        let id = json!({"tournament": "8f0c1d2e3a4b5c6d7e8f90a1b2c3d4e5"});
        let room = player.ok("get_tournament", id.clone()).await["your_game"].take();
        let ended = player.ok("play_move", json!({"room": room, "ply": 10, "column": 5})).await;
        assert_includes(&ended["record"], json!({"friend": "Cat", "set_up": 4}));
        let standings = json!([
            {"name": "Ann", "points": 2.0, "results": [{"kind": "forfeit"}, {"kind": "game"}]},
            {"name": "Cat", "points": 1.0},
            {"name": "Bob", "points": 0.0, "away": true},
        ]);
        let expected = json!({"name": "Friday cup", "status": "over", "standings": standings});
        assert_includes(&player.ok("get_tournament", id).await, expected);
    }
);
