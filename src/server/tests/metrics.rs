//! Tests of the Prometheus metrics.

use futures::future::join_all;
use serde_json::json;

use super::harness::*;

#[tokio::test]
async fn the_metrics_count_calls_and_refusals_on_their_own_router_and_hold_no_player_data() {
    let options = Options { max_games: 1, ..Options::with_rate_limit(5) };
    let server = TestServer::with_options(&TestDatabase::sqlite(), options).await;
    let (player, games) = (Player::new(&server), sample_games(2));
    for game in [&games[0], &games[0], &games[1]] {
        player.record(game).await;
    }
    player.call(&player.key, json!({})).await;
    player.call("record_game", json!({"game": player.key})).await;
    player.call("list_games", json!({})).await;

    let text = server.metrics().await;
    let has_line = |expected: &str| text.lines().any(|line| line == expected);
    for line in [
        "# TYPE fourfall_calls_total counter",
        r#"fourfall_calls_total{function="record_game",status="200"} 2"#,
        r#"fourfall_calls_total{function="record_game",status="403"} 1"#,
        r#"fourfall_calls_total{function="unknown",status="404"} 1"#,
        r#"fourfall_calls_total{function="list_games",status="429"} 1"#,
        r#"fourfall_call_duration_seconds_count{function="record_game"} 4"#,
        r#"fourfall_refusals_total{cause="too_many_requests"} 1"#,
        r#"fourfall_refusals_total{cause="bad_request"} 1"#,
        "# HELP fourfall_refused_games_total Games that were not stored",
        r#"fourfall_refused_games_total{cause="too_many_games"} 1"#,
        "fourfall_pool_limit 5",
    ] {
        assert!(has_line(line), "expected `{line}` in:\n{text}");
    }
    for private in [&player.key, games[0]["id"].as_str().unwrap(), "127.0.0.1"] {
        assert!(!text.contains(private), "{text}");
    }
    // A connection goes back to its pool in the background.
    eventually("a connection is idle", async || {
        let line = |count| format!("\nfourfall_pool_connections{{state=\"idle\"}} {count}\n");
        let text = server.metrics().await;
        (1..=5).any(|count| text.contains(&line(count)))
    })
    .await;
    assert_eq!(server.get("/metrics", &[]).await.status, 404);
}

#[tokio::test]
async fn a_classroom_behind_one_address_plays_within_the_default_limits_and_is_counted() {
    let server = TestServer::new(&TestDatabase::sqlite()).await;
    let games =
        join_all((0..20).map(|_| LiveGame::start_on([&server; 2], Some(600), "121212"))).await;
    let mut streams = Vec::new();
    for LiveGame { red, yellow, room } in &games {
        let open = |key| EventReader::open(&server, json!({"room": room, "player": key}));
        streams.extend(join_all([Some(&red.key), Some(&yellow.key), None].map(open)).await);
    }
    let assert_open = async |running_clocks: u32, streams: u32| {
        let text = server.metrics().await;
        let lines: Vec<_> = text
            .lines()
            .filter(|line| line.starts_with("fourfall_open_") && !line.contains("tournaments"))
            .collect();
        let expected = [
            format!(r#"fourfall_open_rooms{{clock="running"}} {running_clocks}"#),
            r#"fourfall_open_rooms{clock="still"} 0"#.into(),
            format!("fourfall_open_streams {streams}"),
        ];
        assert_eq!(lines, expected);
    };
    assert_open(20, 60).await;
    assert_eq!(statuses(&join_all(games.iter().map(|game| game.play(6, 1))).await), [200; 20]);
    drop(streams);
    assert_open(0, 0).await;
}
