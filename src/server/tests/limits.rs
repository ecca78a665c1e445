//! Tests of the limits on a call's size, on each client's rate and daily rows, and on rooms and
//! streams.

use axum::{body::Body, http::Request};
use futures::future::join_all;
use serde_json::{Value, json};

use super::harness::*;
use crate::{db::DailyLimits, server::Limits};

/// The player, calling through a proxy from a numbered client address.
fn from_client(player: &Player, client: u8) -> Player {
    player.with_header("x-forwarded-for", &format!("192.0.2.{client}"))
}

#[tokio::test]
async fn each_size_limit_answers_with_a_4xx_that_names_it() {
    let server = TestServer::new(&TestDatabase::sqlite()).await;
    let mut socket = Socket::begin_call(&server, "record_game", 1_000_000_000).await;
    let (status, body) = socket.read_response().await;
    assert_eq!(status, 413);
    assert_contains(&body, "body size limit is 262144 bytes");

    let without_length = Request::post("/api/record_game").body(Body::from(" ".repeat(262_145)));
    let reply = TestResponse::read(server.send(without_length.unwrap()).await).await;
    reply.assert_error(413, "too_large", "262144 bytes");

    for (function, args, limit) in [
        ("list_games", json!({"limit": 501}), "1 to 500"),
        ("list_games", json!({"limit": 0}), "1 to 500"),
        ("upload_changes", json!({"games": sample_games(501)}), "500 changes"),
    ] {
        Player::new(&server).call(function, args).await.assert_error(400, "bad_request", limit);
    }
}

#[tokio::test]
async fn the_rate_limit_trusts_a_local_proxy_unless_told_not_to_and_spares_the_pages() {
    for (trusted_proxies, last_status, warnings) in [(None, 200, 0), (Some(0), 429, 1)] {
        let options = Options { trusted_proxies, ..Options::with_rate_limit(2) };
        let server = TestServer::with_options(&TestDatabase::sqlite(), options).await;
        let (log, mut replies) = (Log::capture(), Vec::new());
        for forwarded in ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"] {
            let player = Player::new(&server).with_header("x-forwarded-for", forwarded);
            replies.push(player.call("get_opponent", json!({})).await);
        }
        assert_eq!(statuses(&replies), [200, 200, 429, last_status]);
        replies[2].assert_error(429, "too_many_requests", "2 requests a minute");
        assert!(replies[2].retry_after() > 0);
        assert_eq!(server.get("/", &[]).await.status, 200);

        server.stop().await;
        let counts =
            ["too_many_requests", "X-Forwarded-For", "X-Forwarded-For was ignored", "192.0.2"]
                .map(|part| log.count_lines_with(part));
        assert_eq!(counts, [1, warnings, warnings, 0], "{}", log.text());
    }
}

#[tokio::test]
async fn polling_that_is_over_its_rate_limit_delays_no_move() {
    let server =
        TestServer::with_options(&TestDatabase::sqlite(), Options::with_rate_limit(5)).await;
    let game = LiveGame::start(&server, "").await;
    for function in ["list_rooms", "list_changes"] {
        let replies = join_all((0..10).map(|_| game.red.call(function, json!({})))).await;
        assert!(statuses(&replies).contains(&429), "{function}");
    }
    assert_eq!(game.play(0, 4).await.status, 200);
}

#[tokio::test]
async fn the_daily_rows_are_limited_for_one_client_under_any_keys_and_for_all_clients() {
    let rows_per_day = DailyLimits { per_client: 25, total: 45 };
    let options = Options::with_limits(Limits { rows_per_day, ..Limits::DEFAULT });
    let server = TestServer::with_options(&TestDatabase::sqlite(), options).await;
    let (player, games) = (from_client(&Player::new(&server), 1), sample_games(20));
    let upload_as_new_player = |client, games: &[Value]| {
        from_client(&Player::new(&server), client).call("upload_changes", json!({"games": games}))
    };
    // Only the first of these adds rows.
    for _ in 0..3 {
        player.upload(&games).await;
    }
    let refusal = upload_as_new_player(1, &games).await;
    refusal.assert_error(429, "daily_limit", "one client is 25");
    assert!(refusal.retry_after() > 80_000);
    assert_eq!(player.call("create_room", json!({})).await.status, 429);
    player.ok("upload_changes", json!({"deleted": ids_of(&games)})).await;

    upload_as_new_player(2, &games[10..]).await.ok();
    upload_as_new_player(3, &games).await.assert_error(429, "daily_limit", "together is 45");
}

#[tokio::test]
async fn the_limits_on_rooms_are_named_count_each_client_separately_and_free_up() {
    let options = Options::with_limits(Limits { rooms: 101, ..Limits::DEFAULT });
    let options = Options { trusted_proxies: Some(1), ..options };
    let [keen, other] =
        Player::several(&TestServer::with_options(&TestDatabase::sqlite(), options).await);
    let create =
        |player, client| from_client(player, client).call("create_room", json!({"color": "red"}));
    let mut last = Value::Null;
    for _ in 0..5 {
        for reply in join_all((0..20).map(|_| create(&keen, 1))).await {
            last = reply.ok();
        }
    }
    create(&keen, 1).await.assert_error(429, "too_many_rooms", "player is 100 open rooms");
    create(&other, 1).await.ok();
    create(&other, 1).await.assert_error(429, "too_many_rooms", "client is 101 open rooms");
    create(&other, 2).await.ok();
    keen.ok("call_off", json!({"room": last["room"]})).await;
    create(&keen, 1).await.ok();
}

#[tokio::test]
async fn the_limits_on_watchers_and_streams_are_named_and_free_up() {
    let options = Options::with_limits(Limits { streams: 102, ..Limits::DEFAULT });
    let server = TestServer::with_options(&TestDatabase::sqlite(), options).await;
    let (popular, quiet) = (LiveGame::start(&server, "").await, LiveGame::start(&server, "").await);
    let watch = |game: &LiveGame| json!({"room": game.room});
    let refusal = async |game| EventReader::try_open(&server, watch(game)).await.err().unwrap();

    // One watcher has a real connection, so that the server has to notice when it closes.
    let args = watch(&popular).to_string();
    let mut socket = Socket::begin_call(&server, "watch_room", args.len()).await;
    assert_eq!(socket.read_response().await.0, 100);
    socket.write(&args).await;
    assert_eq!(socket.read_response().await.0, 200);
    let mut streams = Vec::new();
    for _ in 1..100 {
        streams.push(EventReader::open(&server, watch(&popular)).await);
    }
    refusal(&popular).await.assert_error(429, "too_many_watchers", "100 watchers");

    for args in [json!({"room": popular.room, "player": popular.red.key}), watch(&quiet)] {
        streams.push(EventReader::open(&server, args).await);
    }
    refusal(&quiet).await.assert_error(429, "too_many_streams", "102 streams");
    drop(socket);
    eventually("another watcher is let in", async || {
        EventReader::try_open(&server, watch(&popular)).await.is_ok()
    })
    .await;
}
