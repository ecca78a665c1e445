//! Tests of game clocks and rooms' deadlines. They move the cluster clock with SQL.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::json;

use super::harness::*;

const DAY_MILLIS: i64 = 86_400_000;

/// Sets the cluster clock to `late` milliseconds after the game's deadline, on running servers.
async fn skip_to_deadline(database: &TestDatabase, game: &LiveGame, late: i64) {
    let due_at = format!("SELECT due_at FROM rooms WHERE id = '{}'", game.room);
    let time = database.number(&due_at).await + late;
    let wall = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis();
    database.execute(&format!("UPDATE referee SET elapsed = {time}, wall = {wall}")).await;
    // A server caches the cluster clock for a second. This also wakes its sweeper.
    advance(Duration::from_millis(1001)).await;
}

on_both_databases!(
    async fn a_clock_that_runs_out_ends_the_game_without_a_call(database: TestDatabase) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let game = LiveGame::start_on(servers.each_ref(), Some(600), "44").await;
        let mut stream = EventReader::open(&servers[1], json!({"room": game.room})).await;
        stream.wait_for(json!({"status": "playing", "ticking": true})).await;
        skip_to_deadline(&database, &game, -100).await;
        stream.wait_for(json!({"status": "over", "result": "yellow", "ending": "timeout"})).await;
    }

    async fn a_move_at_the_instant_that_the_clock_runs_out_gives_one_result(
        database: TestDatabase,
    ) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let mut statuses = Vec::new();
        for late in [-60_000, -80, -40, -20, -10, -5, 0, 5, 200] {
            let game = LiveGame::start_on(servers.each_ref(), Some(600), "121212").await;
            skip_to_deadline(&database, &game, late).await;
            let status = game.play(6, 1).await.status;
            let end = match status {
                200 => json!({"result": "red", "moves": "1212121"}),
                _ => json!({"result": "yellow", "ending": "timeout", "moves": "121212"}),
            };
            for player in [&game.red, &game.yellow] {
                assert_includes(&game.view(player).await, end.clone());
                assert_includes(&player.history().await, json!([end]));
            }
            statuses.push(status);
        }
        assert!(matches!(statuses[..], [200, .., 409]), "{statuses:?}");
    }

    async fn a_clock_waits_for_an_absent_player_and_starts_when_they_return(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let game = LiveGame::start_on([&server; 2], Some(60), "4").await;
        server.restart_after("UPDATE referee SET elapsed = elapsed + 61000").await;
        assert_includes(
            &game.play(1, 4).await.ok(),
            json!({"moves": "44", "ticking": false, "red": {"time_left": 60_000}}),
        );
        assert_eq!(game.view(&game.red).await["ticking"], true);
    }

    async fn nobody_loses_on_time_because_of_an_outage(database: TestDatabase) {
        let server = TestServer::new(&database).await;
        let game = LiveGame::start_on([&server; 2], Some(30), "4453").await;
        // The last update of the cluster clock was longer ago than Red's whole time.
        server.restart_after("UPDATE referee SET wall = wall - 35000").await;
        assert_includes(
            &game.play(4, 2).await.ok(),
            json!({"status": "playing", "moves": "44532"}),
        );

        database.execute("UPDATE referee SET elapsed = elapsed + 30000").await;
        let timed_out = json!([{"ending": "timeout", "result": "red"}]);
        eventually_includes(async || game.red.history().await, timed_out).await;
    }

    async fn a_game_can_be_claimed_after_days_and_an_idle_one_ends_and_expires(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let claimed = LiveGame::start(&server, "444").await;
        let idle = LiveGame::start(&server, "44").await;
        let unjoined = idle.red.ok("create_room", json!({"color": "random"})).await;
        let pass_days = async |days: i64| {
            let sql = format!("UPDATE referee SET elapsed = elapsed + {}", days * DAY_MILLIS);
            server.restart_after(&sql).await;
        };
        let claim = || claimed.red.call("claim_game", json!({"room": claimed.room}));

        pass_days(2).await;
        assert_eq!(claim().await.status, 409);
        pass_days(6).await;
        assert_includes(&claim().await.ok(), json!({"result": "red", "ending": "timeout"}));
        eventually("the invitation expires", async || {
            idle.red.call("get_room", json!({"room": unjoined["room"]})).await.status == 404
        })
        .await;
        pass_days(23).await;
        let abandoned = json!([{"result": "yellow", "ending": "timeout"}]);
        eventually_includes(async || idle.red.history().await, abandoned).await;
        pass_days(31).await;
        let expired = json!({"code": "no_such_room"});
        eventually_includes(async || idle.view(&idle.red).await, expired).await;
    }
);
