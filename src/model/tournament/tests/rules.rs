//! Tests of entering, of the host's commands, and of the deadlines that keep a tournament going.

use super::*;
use crate::model::protocol::{NextRound, Openings, RoundKind, TimeControl};

/// A tournament whose first round has started.
fn started(players: usize, rounds: u32) -> TournamentFixture {
    let mut fixture = TournamentFixture::new(players, rounds, 1);
    fixture.start_next_round();
    fixture
}

#[test]
fn options_outside_the_limits_are_refused_with_the_limit() {
    let default = TournamentOptions::default();
    let clock = TimeControl { seconds: 0, increment: 0 };
    for (name, options, cause) in [
        (" \u{200b}", default, "1 to 60 characters"),
        (&*"x".repeat(61), default, "1 to 60 characters"),
        ("Cup", TournamentOptions { rounds: 0, ..default }, "1 to 30"),
        ("Cup", TournamentOptions { rounds: 31, ..default }, "1 to 30"),
        ("Cup", TournamentOptions { clock, ..default }, "a clock has 5 to"),
    ] {
        let error =
            Tournament::create((TournamentId(1), 1), HOST, name, options, at(0)).unwrap_err();
        assert!(error.code == ErrorCode::BadRequest && error.message.contains(cause), "{error}");
    }
}

#[test]
fn the_default_options_fit_half_an_hour() {
    let default = TournamentOptions::default();
    assert_eq!(expected_minutes(default), 30);
    assert_eq!(expected_minutes(TournamentOptions { rounds: 1, ..default }), 10);
}

#[test]
fn players_with_the_same_name_get_numbers() {
    let (mut fixture, long) = (TournamentFixture::new(0, 3, 1), "Wolfeschlegelsteinha");
    for (player, name) in (0..).zip(["Sam", " sam ", "Sam (2)", "Sam", long, long]) {
        fixture.join(player, name).unwrap();
    }
    fixture.join(0, "A second try").unwrap();
    let expected = ["Sam", "sam (2)", "Sam (2) (2)", "Sam (3)", long, "Wolfeschlegelste (2)"];
    assert_eq!(fixture.names(), expected);
    for (entrant, name) in [(0, "SAM"), (1, "Sam")] {
        fixture.host(HostCommand::Rename { entrant, name: name.parse().unwrap() }).unwrap();
    }
    assert_eq!(fixture.names()[..2], ["SAM", "Sam (2)"]);
}

#[test]
fn entry_ends_when_it_is_closed_or_full_or_the_last_round_starts() {
    let mut fixture = TournamentFixture::new(256, 1, 1);
    assert_eq!(fixture.join(256, "Ann"), Err(ErrorCode::Conflict));
    fixture.apply(0, TournamentCommand::Leave).unwrap();
    fixture.host(HostCommand::SetEntryOpen(false)).unwrap();
    assert_eq!(
        [fixture.join(256, "Ann"), fixture.join(1, "P1")],
        [Err(ErrorCode::Conflict), Ok(())]
    );
    fixture.host(HostCommand::SetEntryOpen(true)).unwrap();
    fixture.join(256, "Ann").unwrap();
    assert_eq!(fixture.join(0, "P0"), Err(ErrorCode::Conflict));
    assert_eq!(started(2, 1).join(2, "Ann"), Err(ErrorCode::Conflict));
}

#[test]
fn a_player_who_leaves_the_lobby_can_come_back_after_entry_has_closed() {
    let mut fixture = TournamentFixture::new(2, 1, 1);
    fixture.apply(0, TournamentCommand::Leave).unwrap();
    fixture.host(HostCommand::SetEntryOpen(false)).unwrap();
    assert_eq!(fixture.names(), ["P1"]);
    fixture.join(0, "Ann").unwrap();
    assert_eq!(fixture.names(), ["Ann", "P1"]);
}

#[test]
fn only_the_host_starts_a_round_and_only_after_the_one_before() {
    let mut fixture = TournamentFixture::new(1, 2, 1);
    assert_eq!(fixture.host(HostCommand::StartRound(1)), Err(ErrorCode::Conflict));
    fixture.join(1, "Ann").unwrap();
    let as_player = fixture.apply(0, TournamentCommand::Host(HostCommand::StartRound(1)));
    assert_eq!(as_player, Err(ErrorCode::NotHost));
    let mut start = |round| fixture.host(HostCommand::StartRound(round)).err();
    let conflict = Some(ErrorCode::Conflict);
    assert_eq!(
        [0, 2, 1, 1, 2, 3].map(&mut start),
        [Some(ErrorCode::BadRequest), conflict, None, None, conflict, conflict]
    );
    assert_eq!(fixture.view().round, 1);
}

#[test]
fn a_tournament_runs_to_its_end_with_no_host() {
    let mut fixture = started(4, 2);
    fixture.tournament.host = None;
    fixture.finish_round(lower_id_wins);
    fixture.wait(BREAK - 1);
    assert_eq!((fixture.view().round, fixture.view().next_round), (1, Some(NextRound::Break(1))));
    fixture.wait(1);
    fixture.finish_round(lower_id_wins);
    assert_eq!((fixture.view().round, fixture.view().status), (2, RoomStatus::Over));
}

#[test]
fn a_pause_lasts_while_the_host_is_there_and_for_ten_minutes_more() {
    let mut fixture = started(2, 3);
    fixture.host(HostCommand::SetPaused(true)).unwrap();
    fixture.finish_round(lower_id_wins);
    for _ in 0..5 {
        fixture.wait(9 * MINUTE);
        assert!(fixture.tournament.needs_check_in(Some(HOST), at(fixture.time)));
        fixture.host(HostCommand::CheckIn).unwrap();
    }
    assert_eq!(fixture.view().next_round, Some(NextRound::Pause(10 * MINUTE)));
    fixture.wait(10 * MINUTE);
    fixture.host(HostCommand::CheckIn).unwrap();
    assert_eq!(fixture.view().next_round, Some(NextRound::Break(BREAK)));
}

#[test]
fn a_no_show_forfeits_after_a_minute_and_sits_out_until_they_come_back() {
    for absent_side in Color::ALL {
        let mut fixture = started(3, 5);
        let (absent, present) =
            (fixture.games()[0][absent_side as usize], fixture.games()[0][!absent_side as usize]);
        match absent_side {
            Color::Red => fixture.in_room(0, Color::Yellow, RoomCommand::Connect).unwrap(),
            Color::Yellow => fixture.drop_disc(0, 4).unwrap(),
        }
        fixture.wait(MINUTE - 1);
        assert!(!fixture.rooms[0].is_over());
        fixture.wait(1);
        assert_eq!([present, absent].map(|player| fixture.points_of(player)), [1.0, 0.0]);
        assert_eq!(fixture.rooms[0].records_to_save(), []);

        fixture.wait(BREAK);
        assert!(!fixture.games()[0].contains(&absent));
        fixture.join(absent, "Back").unwrap();
        fixture.finish_round(lower_id_wins);
        fixture.wait(BREAK);
        assert!(fixture.games()[0].contains(&absent));
    }
}

#[test]
fn if_nobody_turns_up_nobody_scores_and_the_tournament_ends_after_ten_minutes() {
    let mut fixture = started(2, 3);
    fixture.wait(MINUTE);
    assert!(
        fixture.view().standings.iter().all(|standing| standing.away && standing.points == 0.0)
    );
    fixture.wait(9 * MINUTE);
    fixture.join(0, "P0").unwrap();
    assert_eq!(fixture.view().next_round, Some(NextRound::TooFewPlayers(MINUTE)));

    let mut revived = fixture.clone();
    revived.join(1, "P1").unwrap();
    assert_eq!(revived.view().next_round, Some(NextRound::Break(BREAK)));
    fixture.wait(MINUTE);
    assert_eq!(fixture.view().status, RoomStatus::Over);
}

#[test]
fn a_player_who_drops_out_of_a_game_loses_on_time_but_stays_in() {
    let mut fixture = started(2, 2);
    fixture.drop_disc(0, 4).unwrap();
    fixture.wait(MINUTE - 1);
    fixture.drop_disc(0, 4).unwrap();
    fixture.wait(2 * MINUTE);
    assert_eq!(fixture.points_of(fixture.games()[0][1]), 1.0);
    assert_eq!((fixture.rooms[0].records_to_save().len(), fixture.view().active_players()), (2, 2));
}

#[test]
fn a_tournament_game_cannot_be_called_off_renamed_or_replayed() {
    let mut fixture = started(2, 2);
    assert!(!fixture.rooms[0].view(Some(0), at(1)).may_call_off);
    for command in [RoomCommand::CallOff, RoomCommand::SetTerms(Default::default())] {
        assert_eq!(fixture.in_room(0, Color::Red, command).unwrap_err().code, ErrorCode::Conflict);
    }
    fixture.finish_round(lower_id_wins);
    let rematch = fixture.in_room(0, Color::Red, RoomCommand::OfferRematch);
    assert_eq!(rematch.unwrap_err().code, ErrorCode::Conflict);
}

#[test]
fn a_removed_player_loses_their_game_and_their_name_and_cannot_return() {
    let mut fixture = started(4, 2);
    let [removed, opponent] = fixture.games()[0];
    fixture.host(HostCommand::Remove { entrant: removed as usize }).unwrap();
    assert!(fixture.rooms[0].is_over() && !fixture.rooms[1].is_over());
    assert_eq!((fixture.points_of(opponent), fixture.names().len()), (1.0, 3));
    assert!(!format!("{fixture:?}").contains(&format!("P{removed}")));
    assert_eq!(fixture.join(removed, "Again"), Err(ErrorCode::NoSeat));
}

#[test]
fn ending_early_keeps_the_finished_games_and_stops_the_others() {
    let mut fixture = started(4, 3);
    fixture.finish(0, Outcome::Draw);
    fixture.host(HostCommand::End).unwrap();
    assert!(fixture.rooms[1].is_over() && fixture.rooms[1].records_to_save().is_empty());
    let results = fixture
        .view()
        .standings
        .into_iter()
        .map(|standing| (standing.points, standing.results[0].kind));
    let (drawn, stopped) = ((0.5, RoundKind::Game), (0.0, RoundKind::Cancelled));
    assert_eq!(Vec::from_iter(results), [drawn, drawn, stopped, stopped]);
}

#[test]
fn with_balanced_openings_a_round_shares_one_opening_and_its_records_say_so() {
    let options =
        TournamentOptions { openings: Openings::Balanced, ..TournamentOptions::default() };
    let mut fixture = TournamentFixture::with_options(4, options, 1);
    let mut openings = Vec::new();
    for _ in 0..5 {
        fixture.start_next_round();
        openings.push(fixture.rooms[0].moves().to_string());
        assert_eq!(fixture.rooms[0].moves(), fixture.rooms[1].moves());
        fixture.drop_disc(0, 4).unwrap();
        fixture.finish_round(lower_id_wins);
        let (_, record) = fixture.rooms[0].records_to_save()[0];
        assert_eq!((record.set_up, record.moves.moves().len()), (4, 5));
    }
    openings.dedup();
    assert!(openings.len() > 3, "{openings:?}");
}

#[test]
fn a_lobby_expires_after_a_week_and_the_results_after_thirty_days() {
    let mut finished = started(2, 1);
    finished.finish_round(lower_id_wins);
    for (fixture, days) in [(TournamentFixture::new(2, 1, 1), 7), (finished, 30)] {
        let expired =
            [0, 1].map(|late| fixture.tournament.has_expired(at(days * 1440 * MINUTE + late)));
        assert_eq!(expired, [false, true]);
    }
}
