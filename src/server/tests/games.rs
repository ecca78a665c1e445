//! Tests of recording, listing and deleting games, and of the change feed.

use std::cell::Cell;

use futures::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};

use super::harness::*;

on_both_databases!(
    async fn a_game_is_stored_once_with_the_result_that_the_server_finds(database: TestDatabase) {
        let player = Player::new(&TestServer::new(&database).await);
        let game = with_fields(&sample_game(0), json!({"result": "yellow", "novelty": 1}));
        let stored = json!({
            "id": game["id"], "moves": "1212121", "red": "human", "yellow": "classic",
            "finished_at": game["finished_at"], "assisted": false, "result": "red",
        });
        for reply in
            join_all((0..8).map(|_| player.call("record_game", json!({"game": game})))).await
        {
            assert_eq!(reply.ok(), stored);
        }
        assert_eq!(player.record(&with_fields(&game, json!({"moves": "7172737"}))).await, 409);

        let optional = json!({"started_at": "2024-12-31T23:00:00.5Z", "assisted": true});
        let full = with_fields(&sample_game(3), optional);
        player.record(&full).await;
        let drawn = with_fields(&full, json!({"result": "draw"}));
        assert_eq!(player.history().await, json!([drawn, stored]));
    }

    async fn an_illegal_unfinished_or_malformed_game_gets_a_400_with_the_cause(
        database: TestDatabase,
    ) {
        let player = Player::new(&TestServer::new(&database).await);
        // Leptos would answer these headers with a redirect.
        let form = player.with_header("accept", "text/html").with_header("referer", "/history");
        let game_with = |fields| json!({"game": with_fields(&sample_game(0), fields)});
        for (args, cause) in [
            (game_with(json!({"moves": "4453"})), "unfinished"),
            (game_with(json!({"moves": "12121212"})), "move 8: the game was already won"),
            (game_with(json!({"moves": "4444444"})), "column 4 is full"),
            (game_with(json!({"id": "'; DROP TABLE games; --"})), "UUID"),
            (game_with(json!({"red": "robot"})), "no such seat"),
            (game_with(json!({"finished_at": "today"})), "a time must"),
            (json!({"game": sample_game(0), "player": format!("{:0<32}", "+")}), "32 hex digits"),
            (json!({}), "missing field `game`"),
        ] {
            form.call("record_game", args).await.assert_error(400, "bad_request", cause);
        }
        assert_eq!(player.call("list_games", json!({"cursor": "\0"})).await.status, 400);
        assert_includes(&player.ok("list_changes", json!({})).await, json!({"epoch": null}));
    }

    async fn a_game_that_did_not_end_on_the_board_needs_an_ending_and_a_result_that_fit(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let unfinished = with_fields(&sample_game(0), json!({"moves": "4453"}));
        for (fields, status) in [
            (json!({"ending": "resigned", "result": "red"}), 200),
            (json!({"ending": "timeout", "result": "yellow"}), 200),
            (json!({"ending": "agreed", "result": "draw"}), 200),
            (json!({"ending": "resigned"}), 400),
            (json!({"ending": "agreed", "result": "red"}), 400),
            (json!({"ending": "left", "result": "red"}), 400),
            (json!({"result": "red"}), 400),
            (json!({"moves": "1212121", "ending": "resigned", "result": "red"}), 400),
        ] {
            let game = with_fields(&unfinished, fields);
            assert_eq!(Player::new(&server).record(&game).await, status, "{game}");
        }
    }

    async fn pages_run_newest_first_and_miss_nothing_even_among_equal_times(
        database: TestDatabase,
    ) {
        let player = Player::new(&TestServer::new(&database).await);
        let mut games: Vec<_> = (0..12).map(|number| sample_game(number / 4)).collect();
        player.upload(&games).await;
        games.sort_by_key(|game| format!("{}{}", game["finished_at"], game["id"]));
        games.reverse();
        for limit in [1, 3, 12] {
            assert_eq!(ids_of(&player.games_in_pages_of(limit).await), ids_of(&games));
        }
        let page = player.ok("list_games", json!({"limit": 12})).await;
        assert_includes(&page, json!({"next_cursor": null}));
    }

    async fn a_deleted_game_stays_deleted_and_a_deleted_player_is_like_an_unknown_one(
        database: TestDatabase,
    ) {
        let (player, games) = (Player::new(&TestServer::new(&database).await), sample_games(2));
        let (gone, kept) = (&games[0], &games[1]);
        player.upload(&games).await;
        player.ok("set_opponent", json!({"opponent": "hard"})).await;
        player.ok("delete_game", json!({"id": gone["id"]})).await;
        assert_eq!(player.record(gone).await, 410);
        assert_eq!(player.ids().await, ids_of(&games[1..]));
        assert_eq!(player.ok("get_opponent", json!({})).await, "hard");

        let epoch = player.ok("list_changes", json!({})).await["epoch"].take();
        player.ok("delete_player", json!({})).await;
        for (function, args) in [
            ("record_game", json!({"epoch": epoch, "game": kept})),
            ("set_opponent", json!({"epoch": epoch, "opponent": "easy"})),
            ("list_changes", json!({"epoch": epoch})),
        ] {
            assert_eq!(player.call(function, args).await.body["code"], "player_deleted");
        }
        assert_eq!(player.history().await, json!([]));
        assert_eq!(player.ok("get_opponent", json!({})).await, Value::Null);
        assert_eq!(player.record(gone).await, 200);
    }

    async fn the_feed_gives_each_change_once_in_the_order_of_arrival(database: TestDatabase) {
        let player = Player::new(&TestServer::new(&database).await);
        let games: Vec<_> = sample_games(501).into_iter().rev().collect();
        player.upload(&games[..500]).await;
        player.record(&games[500]).await;
        let first = player.ok("list_changes", json!({})).await;
        assert_eq!(ids_of(first["games"].as_array().unwrap()), ids_of(&games[..500]));
        assert_eq!(first["more"], true);

        player.ok("delete_game", json!({"id": games[7]["id"]})).await;
        let second = player.ok("list_changes", json!({"after": first["place"]})).await;
        assert_includes(
            &second,
            json!({
                "games": [{"id": games[500]["id"]}], "deleted": [games[7]["id"]], "more": false,
            }),
        );
        let third = player.ok("list_changes", json!({"after": second["place"]})).await;
        assert_includes(&third, json!({"games": [], "deleted": []}));
    }

    async fn a_reader_of_the_feed_misses_nothing_while_two_servers_write(database: TestDatabase) {
        let servers = TestServer::pair(&database, Options::unlimited()).await;
        let (key, games, is_writing) = (random_key(), sample_games(100), Cell::new(true));
        let devices = servers.each_ref().map(|server| Player::with_key(server, &key));
        let write = async {
            let calls =
                games.iter().flat_map(|game| devices.iter().map(|device| device.record(game)));
            let statuses: Vec<_> = stream::iter(calls).buffer_unordered(32).collect().await;
            is_writing.set(false);
            statuses
        };
        let read = async {
            let (mut seen, mut after, mut is_last) = (Vec::new(), json!(0), false);
            while !is_last {
                is_last = !is_writing.get();
                let page =
                    devices[seen.len() % 2].ok("list_changes", json!({"after": after})).await;
                seen.extend(ids_of(page["games"].as_array().unwrap()));
                after = page["place"].clone();
            }
            seen
        };
        let (statuses, mut seen) = tokio::join!(write, read);
        assert_eq!(statuses, [200; 200]);
        let mut expected = ids_of(&games);
        expected.sort();
        seen.sort();
        assert_eq!(seen, expected);
    }

    async fn one_player_can_neither_read_nor_change_the_games_of_another(database: TestDatabase) {
        let ([owner, other], games) =
            (Player::several(&TestServer::new(&database).await), sample_games(2));
        owner.upload(&games).await;
        owner.ok("set_opponent", json!({"opponent": "easy"})).await;
        let before = owner.ok("list_changes", json!({})).await;
        let cursor = owner.ok("list_games", json!({"limit": 1})).await["next_cursor"].take();
        let (id, epoch) = (&games[0]["id"], &before["epoch"]);

        assert_eq!(other.ok("list_games", json!({"cursor": cursor})).await["games"], json!([]));
        assert_eq!(other.ok("get_opponent", json!({})).await, Value::Null);
        assert_eq!(other.call("list_changes", json!({"epoch": epoch})).await.status, 410);
        assert_eq!(other.call("delete_game", json!({"id": id, "epoch": epoch})).await.status, 410);
        assert_eq!(other.record(&with_fields(&games[0], json!({"moves": "7172737"}))).await, 200);
        other.ok("delete_game", json!({"id": id})).await;
        other.ok("delete_player", json!({})).await;
        assert_eq!(owner.ok("list_changes", json!({})).await, before);
    }

    async fn a_player_at_the_limit_of_games_is_told_so_and_deleting_makes_room(
        database: TestDatabase,
    ) {
        let options = Options { max_games: 2, ..Options::default() };
        let player = Player::new(&TestServer::with_options(&database, options).await);
        let games = sample_games(3);
        let error =
            json!({"code": "too_many_games", "message": "the limit for one player is 2 games"});
        let receipt = player.ok("upload_changes", json!({"games": games})).await;
        assert_eq!(receipt["refused"], json!([[games[2]["id"], error]]));
        assert_eq!([player.record(&games[0]).await, player.record(&games[2]).await], [200, 403]);
        player.ok("delete_game", json!({"id": games[0]["id"]})).await;
        assert_eq!(player.record(&games[2]).await, 200);

        let deleted = json!([games[1]["id"], games[2]["id"], sample_game(0)["id"]]);
        player.ok("upload_changes", json!({"deleted": deleted})).await;
        assert_eq!(
            player.call("record_game", json!({"game": sample_game(0)})).await.body["message"],
            "the limit for one player is 4 games, deleted ones included"
        );
    }
);

#[tokio::test]
async fn every_caller_is_given_the_levels_whatever_version_it_sends() {
    let player = Player::new(&TestServer::new(&TestDatabase::sqlite()).await);
    let resigned = json!({"moves": "4453", "ending": "resigned", "result": "red"});
    let against_level = with_fields(&sample_game(1), json!({"yellow": "level-4"}));
    player.upload(&[sample_game(0), against_level, with_fields(&sample_game(2), resigned)]).await;
    player.ok("set_opponent", json!({"opponent": "level-4"})).await;
    for args in [json!({}), json!({"version": 0}), json!({"version": 1}), json!({"version": 2})] {
        for function in ["list_games", "list_changes"] {
            assert_eq!(
                player.ok(function, args.clone()).await["games"].as_array().unwrap().len(),
                3
            );
        }
        assert_eq!(player.ok("get_opponent", args).await, "level-4");
    }
}
