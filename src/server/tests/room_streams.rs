//! Tests of the streams of a room's changes.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;
use tokio::time::timeout;

use super::harness::*;
use crate::model::protocol::HEARTBEAT_SECONDS;

on_both_databases!(
    async fn a_stream_reports_each_change_and_who_is_connected_and_ends_when_the_server_stops(
        database: TestDatabase,
    ) {
        let [server, other] = TestServer::pair(&database, Options::default()).await;
        let game = LiveGame::start_on([&server, &other], None, "").await;
        let as_player = |player: &Player| json!({"room": game.room, "player": player.key});
        let mut reds = EventReader::open(&server, as_player(&game.red)).await;
        let mut yellows = EventReader::open(&other, as_player(&game.yellow)).await;
        reds.wait_for(json!({"you": "red", "yellow": {"connected": true}})).await;
        yellows.wait_for(json!({"you": "yellow", "red": {"connected": true}})).await;

        game.play(0, 4).await.ok();
        let before_heartbeat = Duration::from_secs(HEARTBEAT_SECONDS - 1);
        timeout(before_heartbeat, yellows.wait_for(json!({"moves": "4"}))).await.unwrap();

        drop(yellows);
        // Skip the 3 s in which a player can reconnect unnoticed. The calls between the steps let
        // the servers finish their queries.
        for _ in 0..3 {
            game.view(&game.yellow).await;
            advance(Duration::from_millis(1100)).await;
        }
        reds.wait_for(json!({"moves": "4", "yellow": {"connected": false}})).await;

        server.stop().await;
        assert_eq!(reds.next().await, None);
    }
);

#[tokio::test]
async fn a_reader_that_stops_reading_delays_nobody_and_catches_up_in_one_event() {
    let server = TestServer::with_options(&TestDatabase::sqlite(), Options::unlimited()).await;
    let host = Player::new(&server);
    let room = host.ok("create_room", json!({"color": "red"})).await["room"].take();
    let mut slow = EventReader::open(&server, json!({"room": room})).await;
    let mut quick = EventReader::open(&server, json!({"room": room})).await;
    let last_revision = slow.next().await.unwrap()["revision"].as_i64().unwrap() + 20 * 50;

    let changes = join_all((0..20).map(async |writer| {
        for count in 0..50 {
            let name = format!("{writer} {count}");
            host.ok("set_terms", json!({"room": room, "color": "red", "name": name})).await;
        }
    }));
    tokio::join!(changes, quick.wait_for(json!({"revision": last_revision})));
    assert_eq!(host.ok("get_room", json!({"room": room})).await["revision"], last_revision);
    assert_eq!(slow.next().await.unwrap()["revision"], last_revision);
}
