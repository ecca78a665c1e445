//! Tests of playing in rooms: the rules, racing calls, and what happens to a player's seat.

use futures::future::join_all;
use serde_json::{Value, json};

use super::harness::*;

/// The index of the call that succeeded. The other call must have got a conflict.
#[track_caller]
fn only_winner(replies: &[TestResponse]) -> usize {
    match statuses(replies)[..] {
        [200, 409] => 0,
        [409, 200] => 1,
        ref other => panic!("the statuses were {other:?}"),
    }
}

on_both_databases!(
    async fn a_game_is_refereed_and_saved_once_for_each_player_and_leaks_no_key_or_room_id(
        database: TestDatabase,
    ) {
        let (log, server) = (Log::capture(), TestServer::new(&database).await);
        let [red, yellow, third] = Player::several(&server);
        let created = yellow.ok("create_room", json!({"color": "yellow", "name": "Bob"})).await;
        let (room, mut all_replies) = (created["room"].as_str().unwrap(), created.to_string());
        let mut call = async |player: &Player, function: &str, args| {
            let reply = player.call(function, with_fields(&json!({"room": room}), args)).await;
            all_replies += &reply.text;
            reply
        };
        assert_includes(
            &created,
            json!({
                "moves": "", "status": "waiting", "result": null, "ending": null, "you": "yellow",
            }),
        );
        let own_join = call(&yellow, "join_room", json!({})).await.ok();
        assert_includes(&own_join, json!({"status": "waiting", "revision": created["revision"]}));
        let anonymous =
            TestResponse::read(server.post("get_room", &json!({"room": room}), &[]).await).await;
        assert_includes(&anonymous.body, json!({"status": "waiting", "you": null}));
        let joined = call(&red, "join_room", json!({"name": "Ann"})).await.ok();
        assert_includes(&joined, json!({"status": "playing", "you": "red"}));

        let mut refusals = vec![
            (&third, "join_room", json!({}), 409),
            (&third, "play_move", json!({"ply": 0, "column": 1}), 403),
            (&third, "resign", json!({}), 403),
            (&yellow, "play_move", json!({"ply": 0, "column": 1}), 409),
            (&red, "play_move", json!({"ply": 2, "column": 1}), 409),
            (&red, "create_room", json!({"color": "blue"}), 400),
            (
                &red,
                "create_room",
                json!({"color": "red", "clock": {"seconds": 4, "increment": 0}}),
                400,
            ),
            (&red, "create_room", json!({"color": "red", "name": "x".repeat(500)}), 400),
        ];
        for column in [json!(0), json!(8), json!(-1), json!(1.5), json!("x")] {
            refusals.push((&red, "play_move", json!({"ply": 0, "column": column}), 400));
        }
        for unknown in [&"0".repeat(32), "", "' OR 1=1"] {
            refusals.push((&red, "get_room", json!({"room": unknown}), 404));
        }
        for (player, function, args, status) in refusals {
            assert_eq!(
                call(player, function, args.clone()).await.status,
                status,
                "{function} {args}"
            );
        }

        let mut view = Value::Null;
        for (ply, column) in [1, 2, 1, 2, 1, 2, 1].into_iter().enumerate() {
            // The second call is a retry.
            for _ in 0..2 {
                let args = json!({"ply": ply, "column": column});
                view = call([&red, &yellow][ply % 2], "play_move", args).await.ok();
                assert_eq!(view["moves"], "1212121"[..=ply]);
            }
        }
        for (player, side, friend) in [(&red, "red", "Bob"), (&yellow, "yellow", "Ann")] {
            assert_includes(
                &player.history().await,
                json!([{
                    "moves": "1212121", "result": "red", "venue": "link",
                    "side": side, "friend": friend,
                }]),
            );
        }
        assert_eq!(third.history().await, json!([]));
        assert_eq!(red.record(&view["record"]).await, 200);
        assert_eq!(red.ids().await.len(), 1);

        let history = red.history().await.to_string();
        for text in [all_replies, anonymous.text, log.text()] {
            assert!(!text.contains(&red.key) && !text.contains(&yellow.key), "{text}");
        }
        assert_contains(&log.text(), "play_move");
        assert!(!log.text().contains(room) && !history.contains(room));
    }

    async fn only_one_of_two_racing_calls_counts_for_a_seat_a_move_or_a_rematch(
        database: TestDatabase,
    ) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let clock = json!({"seconds": 60, "increment": 1});
        for _ in 0..8 {
            let (host, guests) = (Player::new(&servers[0]), servers.each_ref().map(Player::new));
            let created = host.ok("create_room", json!({"color": "red", "clock": clock})).await;
            let room = &created["room"];
            let call = |player: &Player, function| player.call(function, json!({"room": room}));
            let joins = join_all(guests.iter().map(|guest| call(guest, "join_room"))).await;
            let guest = guests[only_winner(&joins)].on(&servers[1]);

            let moves = servers.iter().zip(1..).map(|(server, column)| {
                host.on(server).call("play_move", json!({"room": room, "ply": 0, "column": column}))
            });
            let column = only_winner(&join_all(moves).await) + 1;
            assert_eq!(call(&guest, "get_room").await.ok()["moves"], column.to_string());

            only_winner(&join_all([call(&host, "resign"), call(&guest, "resign")]).await);
            let offers = [&host, &guest, &host]
                .map(|player| player.call("offer_rematch", json!({"room": room, "round": 1})));
            assert_eq!(statuses(&join_all(offers).await), [200; 3]);
            assert_includes(
                &call(&host, "get_room").await.ok(),
                json!({"round": 2, "you": "yellow", "status": "playing", "clock": clock}),
            );
            for player in [host, guest] {
                assert_includes(&player.history().await, json!([{"ending": "resigned"}]));
            }
        }
    }

    async fn a_seat_follows_a_merge_and_a_new_key_and_an_erasure_empties_it(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let (game, [phone, renewed]) =
            (LiveGame::start(&server, "44").await, Player::several(&server));
        let LiveGame { red, yellow, room } = &game;
        phone.merge(red).await.ok();
        game.play(2, 4).await.ok();
        assert_includes(
            &phone.ok("list_rooms", json!({})).await,
            json!([{"room": room, "you": "red"}]),
        );
        phone.ok("replace_key", json!({"new": renewed.key})).await;
        assert_includes(&game.view(red).await, json!({"you": null}));
        assert_eq!(game.view(&renewed).await["you"], "red");
        assert_eq!(red.call("resign", json!({"room": room})).await.status, 403);

        let unjoined =
            renewed.ok("create_room", json!({"color": "red", "name": "Annunziata"})).await;
        renewed.ok("delete_player", json!({})).await;
        assert_eq!(yellow.call("get_room", json!({"room": unjoined["room"]})).await.status, 404);
        assert_includes(&game.view(yellow).await, json!({"red": {"name": null, "taken": false}}));
        if database.is_sqlite() {
            assert!(!String::from_utf8_lossy(&database.bytes()).contains("Annunziata"));
        }
        assert_includes(
            &yellow.ok("claim_game", json!({"room": room})).await,
            json!({"result": "yellow", "ending": "timeout", "abandoned": true}),
        );
        assert_eq!(renewed.history().await, json!([]));
        assert_eq!(database.number("SELECT COUNT(*) FROM players").await, 1);
    }

    async fn a_game_is_saved_once_even_if_a_merge_and_an_erasure_race_with_its_last_move(
        database: TestDatabase,
    ) {
        let [server, other] = TestServer::pair(&database, Options::default()).await;
        for _ in 0..10 {
            let (game, phone) = (LiveGame::start(&server, "121212").await, Player::new(&other));
            let erase = game.yellow.on(&other).call("delete_player", json!({}));
            let replies = join_all([game.play(6, 1), phone.merge(&game.red), erase]).await;
            assert_eq!(statuses(&replies), [200; 3]);
            assert_includes(&phone.history().await, json!([{"moves": "1212121"}]));
            assert_eq!(game.yellow.history().await, json!([]));
        }
    }

    async fn a_browser_only_player_gets_no_server_copy_and_the_friend_keeps_an_erased_name(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let LiveGame { red, yellow, room } = LiveGame::start(&server, "44").await;
        red.ok("set_browser_only", json!({"room": room, "browser_only": true})).await;
        let view = red.ok("resign", json!({"room": room})).await;
        assert_includes(&view["record"], json!({"ending": "resigned", "friend": "Bob"}));
        assert_eq!(red.history().await, json!([]));
        red.ok("delete_player", json!({})).await;
        assert_includes(&yellow.history().await, json!([{"friend": "Ann"}]));
    }

    async fn a_room_from_a_newer_version_is_refused_and_postponed_while_other_games_go_on(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let game = LiveGame::start(&server, "44").await;
        let created = game.red.ok("create_room", json!({"color": "red"})).await;
        let newer = created["room"].as_str().unwrap();
        let sql = format!(
            r#"UPDATE rooms SET state = '{{"version":99}}', due_at = 0 WHERE id = '{newer}'"#
        );
        server.restart_after(&sql).await;

        let resign = game.red.call("resign", json!({"room": newer}));
        let (refused, played) = tokio::join!(resign, game.play(2, 4));
        refused.assert_error(503, "unavailable", "newer version");
        played.ok();
        assert_includes(&game.red.ok("list_rooms", json!({})).await, json!([{"room": game.room}]));
        let due_at = format!("SELECT due_at FROM rooms WHERE id = '{newer}'");
        eventually("the room is postponed", async || database.number(&due_at).await > 0).await;
    }
);
