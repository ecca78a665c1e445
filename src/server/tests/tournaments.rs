//! Tests of the tournament calls, their streams, and what a tournament survives.

use futures::future::join_all;
use serde_json::{Value, json};

use super::harness::*;
use crate::server::Limits;

/// Moves the cluster clock on, while the server is stopped.
async fn skip(server: &TestServer, millis: i64) {
    server.restart_after(&format!("UPDATE referee SET elapsed = elapsed + {millis}")).await;
}

fn total_points(view: &Value) -> f64 {
    view["standings"].as_array().unwrap().iter().map(|line| line["points"].as_f64().unwrap()).sum()
}

on_both_databases!(
    async fn a_tournament_is_played_in_rooms_and_its_games_reach_the_histories(
        database: TestDatabase,
    ) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let cup = TestTournament::create(&servers, 3, 1).await;
        let typed = format!(" {} {} ", &cup.code[..3], &cup.code[3..]).to_lowercase();
        let rejoined =
            cup.players[0].ok("join_tournament", json!({"code": typed, "name": "Other"})).await;
        let standings = json!([{"name": "P0", "points": 0.0}, {"name": "P1"}, {"name": "P2"}]);
        assert_includes(
            &rejoined,
            json!({"status": "waiting", "round": 0, "standings": standings, "pairings": []}),
        );
        cup.call(&cup.players[0], "start_round", json!({"round": 1}))
            .await
            .assert_error(403, "not_host", "host");

        let [pairing] = &cup.start_round(1).await[..] else {
            panic!("three players make one game")
        };
        let (red, yellow, room) =
            (cup.player(pairing, "red"), cup.player(pairing, "yellow"), &pairing["room"]);
        red.call("call_off", json!({"room": room})).await.assert_error(
            409,
            "conflict",
            "tournament",
        );
        for (ply, column) in [1, 2, 1, 2, 1, 2, 1].into_iter().enumerate() {
            [red, yellow][ply % 2]
                .ok("play_move", json!({"room": room, "ply": ply, "column": column}))
                .await;
        }
        assert_eq!(red.call("offer_rematch", json!({"room": room})).await.status, 409);

        let standings =
            json!([{"points": 1.0}, {"points": 1.0}, {"name": pairing["yellow"], "points": 0.0}]);
        assert_includes(&cup.view().await, json!({"status": "over", "standings": standings}));
        let game = json!({"moves": "1212121", "venue": "link", "side": "yellow", "friend": pairing["red"]});
        assert_includes(&yellow.history().await, json!([game]));
        let listed = json!([{"tournament": cup.id, "name": "Cup", "status": "over"}]);
        assert_eq!(red.ok("list_tournaments", json!({})).await, listed);
        red.call("find_code", json!({"code": cup.code})).await.assert_error(
            404,
            "no_such_code",
            "code",
        );
    }

    async fn racing_calls_on_two_servers_start_each_round_once_and_lose_no_result(
        database: TestDatabase,
    ) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let cup = TestTournament::create(&servers, 24, 3).await;
        for round in 1..=3 {
            let start = |attempt: usize| {
                cup.call(
                    &cup.host.on(&servers[attempt % 2]),
                    "start_round",
                    json!({"round": round}),
                )
            };
            let views: Vec<_> =
                join_all((0..6).map(start)).await.into_iter().map(TestResponse::ok).collect();
            assert!(views.iter().all(|view| view["pairings"] == views[0]["pairings"]));
            assert_eq!(database.number("SELECT COUNT(*) FROM rooms").await, round * 12);
            let early = cup.call(&cup.host, "start_round", json!({"round": round + 1})).await;
            assert_eq!(early.status, 409);
            cup.yellows_resign(views[0]["pairings"].as_array().unwrap()).await;
            assert_eq!(total_points(&cup.view().await), round as f64 * 12.0);
        }
        assert_eq!(database.number("SELECT COUNT(*) FROM games").await, 72);
    }

    async fn players_who_join_at_once_with_one_name_all_get_in_once(database: TestDatabase) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let cup = TestTournament::create(&servers, 0, 3).await;
        let players: [Player; 10] = Player::several(&servers[0]);
        let join = |attempt: usize| {
            cup.call(
                &players[attempt / 2].on(&servers[attempt % 2]),
                "join_tournament",
                json!({"name": "Sam"}),
            )
        };
        assert_eq!(statuses(&join_all((0..20).map(join)).await), [200; 20]);
        let names =
            ["Sam".to_owned()].into_iter().chain((2..=10).map(|number| format!("Sam ({number})")));
        assert_includes(
            &cup.view().await["standings"],
            names.map(|name| json!({"name": name})).collect(),
        );
    }

    async fn streams_on_another_server_get_the_round_the_moves_and_the_hosts_changes(
        database: TestDatabase,
    ) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let cup = TestTournament::create(&servers[..1], 2, 2).await;
        let mut projector = cup.watch(&servers[1], json!({"boards": true})).await;
        let mut phone = cup.watch(&servers[1], json!({"player": cup.players[0].key})).await;
        phone.wait_for(json!({"status": "waiting", "you": 0, "is_host": false})).await;
        projector.wait_for(json!({"status": "waiting", "you": null})).await;

        let pairing = cup.start_round(1).await.remove(0);
        phone.wait_for(json!({"your_game": pairing["room"]})).await;
        let mut room = EventReader::open(&servers[1], json!({"room": pairing["room"]})).await;
        room.wait_for(json!({"status": "playing", "tournament": null})).await;
        cup.player(&pairing, "red")
            .ok("play_move", json!({"room": pairing["room"], "ply": 0, "column": 4}))
            .await;
        projector.wait_for(json!({"pairings": [{"moves": "4", "over": false}]})).await;

        let entrant = usize::from(pairing["red"] == "P1");
        cup.call(&cup.host, "rename_entrant", json!({"entrant": entrant, "name": "Ann"}))
            .await
            .ok();
        room.wait_for(json!({"red": {"name": "Ann"}})).await;
        cup.call(&cup.host, "remove_entrant", json!({"entrant": entrant})).await.ok();
        room.wait_for(json!({"status": "over", "red": {"name": null}})).await;
        projector
            .wait_for(json!({"standings": [{"name": pairing["yellow"], "points": 1.0}]}))
            .await;
    }

    async fn deadlines_run_without_a_call_and_an_outage_does_not_count(database: TestDatabase) {
        let server = TestServer::new(&database).await;
        let cup = TestTournament::create(std::slice::from_ref(&server), 4, 3).await;
        let pairings = cup.start_round(1).await;
        cup.yellows_resign(&pairings[..1]).await;
        cup.player(&pairings[1], "yellow")
            .ok("get_room", json!({"room": pairings[1]["room"]}))
            .await;
        // The server was down for longer than the wait for a no-show.
        server.restart_after("UPDATE referee SET wall = wall - 59000").await;
        let room = cup.host.ok("get_room", json!({"room": pairings[1]["room"]})).await;
        assert!(room["forfeit_in"].as_i64() > Some(20_000), "{room}");

        skip(&server, 60_000).await;
        let forfeit = json!({"pairings": [{"result": "red"}, {"result": "yellow"}]});
        eventually_includes(async || cup.view().await, forfeit).await;
        assert_eq!(cup.player(&pairings[1], "yellow").history().await, json!([]));

        skip(&server, 30_000).await;
        eventually_includes(async || cup.view().await, json!({"round": 2, "pairings": [{}]})).await;
        cup.call(&cup.host, "end_tournament", json!({})).await.ok();
        skip(&server, 31 * 86_400_000).await;
        eventually_includes(async || cup.view().await, json!({"code": "no_such_tournament"})).await;
        assert_eq!(database.number("SELECT COUNT(*) FROM entrants").await, 0);
    }

    async fn erasing_players_and_the_host_removes_their_names_and_stalls_nothing(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let cup = TestTournament::create(std::slice::from_ref(&server), 4, 2).await;
        let lobby = cup.host.ok("create_tournament", json!({"name": "Unstarted"})).await;
        let pairings = cup.start_round(1).await;
        cup.yellows_resign(&pairings[..1]).await;
        for player in
            [cup.player(&pairings[1], "red"), cup.player(&pairings[1], "yellow"), &cup.host]
        {
            player.ok("delete_player", json!({})).await;
        }
        let text =
            cup.call(&cup.host, "get_tournament", json!({"results": true})).await.ok().to_string();
        assert!(
            !["red", "yellow"].iter().any(|side| text.contains(&pairings[1][side].to_string())),
            "{text}"
        );
        assert_eq!(database.number("SELECT COUNT(name) FROM entrants").await, 2);
        assert_eq!(
            cup.host
                .call("get_tournament", json!({"tournament": lobby["tournament"]}))
                .await
                .status,
            404
        );

        skip(&server, 60_000).await;
        eventually_includes(async || cup.view().await, json!({"pairings": [{}, {"over": true}]}))
            .await;
        skip(&server, 30_000).await;
        eventually_includes(async || cup.view().await, json!({"round": 2, "pairings": [{}]})).await;
    }

    async fn erasures_that_race_with_a_new_round_leave_no_name_behind(database: TestDatabase) {
        let servers = TestServer::pair(&database, Options::default()).await;
        let cup = TestTournament::create(&servers, 12, 2).await;
        let mut calls: Vec<_> =
            cup.players[..8].iter().map(|player| player.call("delete_player", json!({}))).collect();
        calls.insert(4, cup.call(&cup.host, "start_round", json!({"round": 1})));
        assert_eq!(statuses(&join_all(calls).await), [200; 9]);
        let names = "SELECT COUNT(name) FROM (SELECT name FROM entrants
            UNION SELECT red_name FROM rooms UNION SELECT yellow_name FROM rooms) AS names";
        assert_eq!(database.number(names).await, 4);
    }

    async fn a_name_that_the_host_changes_is_gone_from_the_finished_games(database: TestDatabase) {
        let cup = TestTournament::create(&[TestServer::new(&database).await], 2, 2).await;
        let pairings = cup.start_round(1).await;
        cup.yellows_resign(&pairings).await;
        cup.call(&cup.host, "rename_entrant", json!({"entrant": 0, "name": "Ann"})).await.ok();
        cup.call(&cup.host, "remove_entrant", json!({"entrant": 1})).await.ok();
        let room = cup.players[0].ok("get_room", json!({"room": pairings[0]["room"]})).await;
        assert_includes(&room, json!({"red": {"name": null}, "yellow": {"name": null}}));
        assert_eq!(cup.players[0].record(&room["record"]).await, 200);
        assert_eq!(cup.players[0].ids().await.len(), 1);
    }

    async fn a_game_cannot_end_while_its_tournament_is_unreadable(database: TestDatabase) {
        let cup = TestTournament::create(&[TestServer::new(&database).await], 2, 1).await;
        let pairings = cup.start_round(1).await;
        let set_version = |old, new| {
            format!(
                r#"UPDATE tournaments SET state = replace(state, '"version":{old}', '"version":{new}')"#
            )
        };
        database.execute(&set_version(1, 999)).await;
        let resigned = cup.players[0].call("resign", json!({"room": pairings[0]["room"]})).await;
        resigned.assert_error(503, "unavailable", "newer version");
        database.execute(&set_version(999, 1)).await;
        cup.yellows_resign(&pairings).await;
        assert_eq!(total_points(&cup.view().await), 1.0);
    }

    async fn a_linked_device_takes_over_a_place_and_the_hosts_controls(database: TestDatabase) {
        let server = TestServer::new(&database).await;
        let cup = TestTournament::create(std::slice::from_ref(&server), 2, 1).await;
        let laptop = Player::new(&server);
        for former in [&cup.host, &cup.players[1]] {
            laptop.merge(former).await.ok();
        }
        let view = cup.call(&laptop, "start_round", json!({"round": 1})).await.ok();
        assert_includes(
            &view,
            json!({"is_host": true, "you": 1, "your_game": view["pairings"][0]["room"]}),
        );
    }

    async fn an_invitation_has_a_code_until_it_is_taken_and_can_start_from_a_fair_opening(
        database: TestDatabase,
    ) {
        let [red, yellow] = Player::several(&TestServer::new(&database).await);
        let waiting = red.ok("create_room", json!({"color": "red", "openings": "balanced"})).await;
        let (room, code) =
            (json!({"room": waiting["room"]}), json!({"code": waiting["code"], "name": "Bob"}));
        assert_eq!(
            (&waiting["moves"], yellow.ok("find_code", code.clone()).await),
            (&json!(""), room.clone())
        );
        yellow.call("join_tournament", code.clone()).await.assert_error(
            404,
            "no_such_code",
            "invitation",
        );

        let joined = yellow.ok("join_room", room.clone()).await;
        assert_includes(&joined, json!({"code": null, "set_up": 4, "may_call_off": true}));
        assert_eq!(yellow.call("find_code", code).await.status, 404);
        red.ok("play_move", json!({"room": waiting["room"], "ply": 4, "column": 4})).await;
        yellow.ok("resign", room).await;
        let moves = format!("{}4", joined["moves"].as_str().unwrap());
        assert_includes(&red.history().await, json!([{"moves": moves, "set_up": 4}]));
    }
);

#[tokio::test]
async fn bad_arguments_get_an_error_that_names_the_cause() {
    let cup = TestTournament::create(&[TestServer::new(&TestDatabase::sqlite()).await], 2, 1).await;
    for (function, args, cause) in [
        ("create_tournament", json!({"name": ""}), "1 to 60"),
        ("create_tournament", json!({"name": "Cup", "rounds": 1000}), "1 to 30"),
        ("create_tournament", json!({"name": "Cup", "openings": "wild"}), "balanced"),
        ("join_tournament", json!({"name": " "}), "blank"),
        ("join_tournament", json!({"name": "x".repeat(21)}), "20 characters"),
        ("rename_entrant", json!({"entrant": 2, "name": "Ann"}), "`entrant`"),
        ("remove_entrant", json!({"entrant": u64::MAX}), "`entrant`"),
        ("start_round", json!({"round": 0}), "from 1"),
    ] {
        cup.call(&cup.host, function, args).await.assert_error(400, "bad_request", cause);
    }
    for id in ["", "nonsense", &"0".repeat(32)] {
        let reply = cup.host.call("get_tournament", json!({"tournament": id})).await;
        reply.assert_error(404, "no_such_tournament", "expired");
    }
}

#[tokio::test]
async fn wrong_codes_are_limited_but_a_link_still_works() {
    let server = TestServer::new(&TestDatabase::sqlite()).await;
    let (cup, pupil) =
        (TestTournament::create(std::slice::from_ref(&server), 0, 1).await, Player::new(&server));
    let join = |code: &str| pupil.call("join_tournament", json!({"code": code, "name": "Ann"}));
    let replies =
        join_all(["ZZZZZZ", "", "'; --"].iter().cycle().take(45).map(|code| join(code))).await;
    assert_eq!(statuses(&replies).iter().filter(|&&status| status == 404).count(), 40);
    join(&cup.code).await.assert_error(429, "too_many_guesses", "40 wrong codes a minute");
    cup.call(&pupil, "join_tournament", json!({"name": "Ann"})).await.ok();
}

#[tokio::test]
async fn open_tournaments_are_limited_and_counted_in_the_metrics() {
    let options = Options::with_limits(Limits { rooms: 21, ..Limits::DEFAULT });
    let server = TestServer::with_options(&TestDatabase::sqlite(), options).await;
    let cup = TestTournament::create(std::slice::from_ref(&server), 3, 1).await;
    cup.start_round(1).await;
    let create = |host: &Player| host.call("create_tournament", json!({"name": "Cup"}));
    assert_eq!(statuses(&join_all((1..20).map(|_| create(&cup.host))).await), [200; 19]);
    create(&cup.host).await.assert_error(429, "too_many_tournaments", "one host is 20");
    create(&cup.players[0]).await.ok();
    create(&cup.players[1]).await.assert_error(429, "too_many_tournaments", "one client is 21");

    let metrics = server.metrics().await;
    for line in [
        r#"open_tournaments{status="playing"} 1"#,
        r#"open_tournaments{status="waiting"} 20"#,
        "tournament_players 3",
    ] {
        assert_contains(&metrics, &format!("\nfourfall_{line}\n"));
    }
}

#[tokio::test]
async fn a_server_with_no_database_says_so() {
    let host = Player::new(&TestServer::without_database(Options::default()).await);
    assert_eq!(host.call("create_tournament", json!({"name": "Cup"})).await.status, 501);
    assert_eq!(host.call("watch_tournament", json!({"tournament": ""})).await.status, 501);
}
