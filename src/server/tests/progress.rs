//! Tests of the server's copy of a player's progress in puzzles and lessons.

use serde_json::{Value, json};

use super::harness::*;

fn day(day: i32, solved: bool) -> Value {
    json!({"kind": "daily", "day": day, "misses": 0, "solved": solved})
}

fn solved_days(first: i32, count: i32) -> Value {
    (first..first + count).map(|number| day(number, true)).collect()
}

async fn upload(player: &Player, progress: Value) -> TestResponse {
    player.call("upload_changes", json!({"progress": progress})).await
}

on_both_databases!(
    async fn progress_is_merged_checked_limited_passed_on_by_a_link_and_erased(
        database: TestDatabase,
    ) {
        let [player, other, third] = Player::several(&TestServer::new(&database).await);
        let first = upload(&player, json!([day(1, false), day(2, true)])).await.ok();
        let stamp = &first["progress"]["after"];
        assert_eq!(
            upload(&player, json!([day(2, false)])).await.ok()["progress"],
            json!({"before": stamp, "after": stamp, "refused": 0})
        );
        for args in [json!({"progress": stamp}), json!({})] {
            assert_eq!(player.ok("list_changes", args).await.get("progress"), None);
        }

        upload(&other, json!([day(1, true), day(3, true)])).await.ok();
        player.merge(&other).await.ok();
        let merged = player.ok("list_changes", json!({"progress": stamp})).await;
        assert_eq!(merged["progress"]["all"], solved_days(1, 3));

        let exercise = |lesson, position| {
            let entry = json!({"kind": "exercise", "clean": true});
            with_fields(&entry, json!({"lesson": lesson, "position": position}))
        };
        for (entry, cause) in [
            (day(-1, true), "item 0 of `progress`"),
            (exercise("'; --", "4"), "item 0 of `progress`"),
            (exercise("four", "4444444"), "column 4 is full"),
            (json!({"kind": "nap"}), "unknown variant"),
        ] {
            upload(&player, json!([entry])).await.assert_error(400, "bad_request", cause);
        }
        upload(&player, solved_days(10, 501)).await.assert_error(400, "bad_request", "500");
        for first in (10..19_510).step_by(500) {
            upload(&player, solved_days(first, 500)).await.ok();
        }
        assert_eq!(upload(&player, solved_days(30_000, 500)).await.ok()["progress"]["refused"], 3);
        upload(&third, solved_days(40_000, 1)).await.ok();
        assert_eq!(player.merge(&third).await.status, 403);

        for owner in [player, third] {
            owner.ok("delete_player", json!({})).await;
        }
        assert_eq!(database.number("SELECT COUNT(*) FROM progress").await, 0);
    }

    async fn another_device_fetches_only_the_new_entries_and_a_full_copy_is_compressed(
        database: TestDatabase,
    ) {
        let player = Player::new(&TestServer::new(&database).await);
        let player = player.with_header("accept-encoding", "gzip, deflate");
        let fetch_since = |stamp: &Value| {
            player.call("list_changes", json!({"progress": stamp, "progress_delta": true}))
        };
        let count = |reply: &TestResponse| reply.body["progress"]["all"].as_array().unwrap().len();
        upload(&player, (0..500).map(|number| day(number, false)).collect()).await.ok();
        let first = fetch_since(&json!(0)).await;
        assert_eq!((count(&first), first.header("content-encoding")), (500, Some("gzip")));

        for number in [7, 900] {
            upload(&player, solved_days(number, 1)).await.ok();
        }
        let delta = fetch_since(&first.body["progress"]["stamp"]).await.ok();
        assert_eq!(delta["progress"]["changed"], json!([day(7, true), day(900, true)]));
        // An unknown stamp, as after a restored backup.
        assert_eq!(count(&fetch_since(&json!(12_345)).await), 501);
    }
);
