//! Tests for the rules of a room: moves, clocks, offers, claims and expiry.

use super::*;
use crate::model::{
    multiplayer::room::JOIN_GRACE,
    protocol::{ErrorCode, RoomStatus},
};

const RED_WINS: Option<Outcome> = Some(Outcome::Win(Color::Red));
const YELLOW_WINS: Option<Outcome> = Some(Outcome::Win(Color::Yellow));

#[test]
fn an_invalid_move_is_rejected_with_the_right_error_code() {
    let mut fixture = RoomFixture::playing(None, "111111");
    for (player, command, code) in [
        (STRANGER, play(6, '2'), ErrorCode::NoSeat),
        (BOB, play(6, '2'), ErrorCode::Conflict),
        (BOB, play(4, '1'), ErrorCode::Conflict),
        (ANN, play(4, '2'), ErrorCode::Conflict),
        (ANN, play(8, '2'), ErrorCode::Conflict),
        (ANN, play(usize::MAX, '2'), ErrorCode::Conflict),
        (ANN, play(6, '1'), ErrorCode::BadRequest),
    ] {
        assert_eq!(fixture.apply(player, command).unwrap_err().code, code, "{command:?}");
    }
    assert_eq!(
        RoomFixture::waiting(None).apply(ANN, play(0, '4')).unwrap_err().code,
        ErrorCode::Conflict
    );
}

#[test]
fn clocks_start_once_each_side_has_moved_and_gain_their_increment() {
    let mut fixture = RoomFixture::playing(Some((5, 2)), "4");
    fixture.wait(MINUTE - 1);
    fixture.apply(BOB, play(1, '4')).unwrap();
    fixture.wait(4999);
    fixture.apply(ANN, play(2, '4')).unwrap();
    fixture.wait(1500);
    let RoomView { red, yellow, .. } = fixture.view(STRANGER);
    assert_eq!([red.time_left, yellow.time_left], [Some(2001), Some(3500)]);

    fixture.time += 3500;
    assert_eq!(fixture.apply(BOB, play(3, '4')).unwrap_err().code, ErrorCode::Conflict);
    assert_eq!(fixture.end(), (RED_WINS, Some(Ending::Timeout)));
}

#[test]
fn clocks_wait_until_both_players_are_present() {
    for arrival in
        [RoomCommand::Connect, RoomCommand::CheckIn, RoomCommand::OfferDraw, play(2, '4')]
    {
        let mut fixture = RoomFixture::playing(Some((5, 0)), "4");
        fixture.wait(MINUTE);
        fixture.apply(BOB, play(1, '4')).unwrap();
        fixture.apply(BOB, RoomCommand::Connect).unwrap();
        fixture.wait(30_000);
        assert_eq!(
            (fixture.view(BOB).ticking, fixture.view(BOB).red.time_left),
            (false, Some(5000))
        );
        assert_eq!(fixture.view(BOB).claim_in, Some(3 * DAY - 30_000));

        fixture.apply(ANN, arrival).unwrap();
        fixture.wait(4999);
        assert!(fixture.view(BOB).ticking, "{arrival:?}");
        fixture.wait(1);
        assert_eq!(fixture.end().1, Some(Ending::Timeout), "{arrival:?}");
    }
}

#[test]
fn the_result_is_unseen_for_each_player_until_they_mark_it_seen() {
    let mut fixture = RoomFixture::playing(None, "1212121");
    fixture.apply(ANN, RoomCommand::MarkSeen).unwrap();
    assert_eq!(
        [ANN, BOB, STRANGER].map(|player| fixture.view(player).unseen),
        [false, true, false]
    );
    fixture.apply(BOB, RoomCommand::MarkSeen).unwrap();
    assert!(!fixture.room.has_unseen_end());
}

#[test]
fn time_going_backwards_after_an_outage_adds_nothing_to_a_clock() {
    let mut fixture = RoomFixture::playing(Some((5, 0)), "44");
    fixture.wait(-900);
    fixture.apply(ANN, play(2, '4')).unwrap();
    assert_eq!(fixture.view(ANN).red.time_left, Some(5000));
}

#[test]
fn a_game_can_be_claimed_only_after_the_timeout() {
    let long = Some((1800, 0));
    for (clock, moves, wait) in [
        (None, "444", 3 * DAY),
        (long, "444", JOIN_GRACE + 10 * MINUTE),
        (Some((5 * 86_400, 0)), "444", 3 * DAY),
    ] {
        let mut fixture = RoomFixture::playing(clock, moves);
        fixture.wait(wait - 1);
        assert_eq!([ANN, BOB].map(|player| fixture.view(player).claim_in), [Some(1), None]);
        assert!(fixture.apply(ANN, RoomCommand::Claim).is_err());
        fixture.wait(1);
        assert!(fixture.apply(BOB, RoomCommand::Claim).is_err());
        fixture.apply(ANN, RoomCommand::Claim).unwrap();
        assert_eq!(fixture.end(), (RED_WINS, Some(Ending::Abandoned)));
    }

    let mut fixture = RoomFixture::playing(long, "444");
    fixture.wait(9 * MINUTE);
    fixture.apply(BOB, RoomCommand::Connect).unwrap();
    assert_eq!(fixture.view(ANN).claim_in, Some(PRESENCE_TTL + 10 * MINUTE));
}

#[test]
fn a_game_in_which_a_side_has_yet_to_move_cannot_be_claimed() {
    let mut fixture = RoomFixture::playing(None, "4");
    fixture.wait(10 * DAY);
    assert_eq!(fixture.view(ANN).claim_in, None);
    assert!(fixture.apply(ANN, RoomCommand::Claim).is_err());
    fixture.apply(ANN, RoomCommand::CallOff).unwrap();
}

#[test]
fn once_the_friend_has_joined_only_a_name_can_change_and_only_until_both_have_moved() {
    let terms = RoomTerms {
        color: ColorChoice::Yellow,
        name: "Annabel".parse().ok(),
        ..RoomTerms::default()
    };
    let mut fixture = RoomFixture::playing(Some((60, 0)), "4");
    let before = fixture.view(ANN);
    assert!(before.yellow.connected);
    fixture.apply(ANN, RoomCommand::SetTerms(terms)).unwrap();
    let after = fixture.view(ANN);
    assert_eq!((after.red.name, after.you, after.clock), (terms.name, before.you, before.clock));
    assert!(RoomFixture::playing(None, "44").apply(ANN, RoomCommand::SetTerms(terms)).is_err());
}

#[test]
fn only_closing_the_latest_connection_disconnects_a_player() {
    let mut fixture = RoomFixture::playing(None, "");
    for _ in 0..2 {
        fixture.wait(1000);
        fixture.apply(BOB, RoomCommand::Connect).unwrap();
    }
    let is_connected = [1000, 2000].map(|connected_at| {
        fixture.apply(BOB, RoomCommand::Disconnect { until: connected_at + PRESENCE_TTL }).unwrap();
        fixture.view(ANN).yellow.connected
    });
    assert_eq!(is_connected, [true, false]);
}

#[test]
fn an_idle_room_ends_its_game_and_then_expires() {
    for (mut fixture, ends_after, end, expires_after) in [
        (RoomFixture::waiting(None), 0, (None, None), 7 * DAY),
        (RoomFixture::playing(None, "4"), 30 * DAY, (None, None), 30 * DAY),
        (
            RoomFixture::playing(None, "44"),
            30 * DAY,
            (YELLOW_WINS, Some(Ending::Abandoned)),
            30 * DAY,
        ),
    ] {
        fixture.wait(ends_after - 1);
        assert!(!fixture.room.is_over());
        fixture.wait(1);
        assert_eq!((fixture.room.is_over(), fixture.end()), (ends_after > 0, end));
        let has_expired = |wait| fixture.room.has_expired(at(fixture.time + wait));
        assert_eq!([expires_after - 1, expires_after].map(has_expired), [false, true]);
    }
}

#[test]
fn a_draw_can_be_offered_once_per_position_and_a_move_declines_it() {
    let mut fixture = RoomFixture::playing(None, "44");
    let mut offer_after = |player, command| {
        fixture.apply(player, command).unwrap();
        fixture.view(ANN).offer
    };
    assert_eq!(offer_after(ANN, RoomCommand::OfferDraw), Some(Color::Red));
    assert_eq!(offer_after(BOB, RoomCommand::Decline), None);
    assert_eq!(offer_after(ANN, RoomCommand::OfferDraw), None);
    assert_eq!(offer_after(BOB, RoomCommand::OfferDraw), Some(Color::Yellow));
    assert_eq!(offer_after(ANN, play(2, '4')), None);
    assert_eq!(offer_after(BOB, RoomCommand::OfferDraw), Some(Color::Yellow));
    assert_eq!(offer_after(BOB, play(3, '4')), Some(Color::Yellow));
    assert_eq!(offer_after(ANN, RoomCommand::OfferDraw), None);
    assert_eq!(fixture.end(), (Some(Outcome::Draw), Some(Ending::Agreed)));
}

#[test]
fn a_rematch_swaps_the_colours_and_is_unaffected_by_commands_for_the_previous_round() {
    let mut fixture = RoomFixture::playing(Some((60, 1)), "1212121");
    let first = fixture.view(ANN).record.unwrap();
    for player in [ANN, BOB, ANN, BOB] {
        fixture.room.apply(Some(player), Some(1), RoomCommand::OfferRematch, at(0)).unwrap();
    }
    assert!(fixture.room.apply(Some(BOB), Some(1), RoomCommand::Resign, at(0)).is_err());
    let RoomView { round, status, you, red, yellow, .. } = fixture.view(ANN);
    assert_eq!((round, status, you), (2, RoomStatus::Playing, Some(Color::Yellow)));
    assert_eq!(
        (red.name, red.wins, yellow.wins, yellow.time_left),
        (first.friend(), 0, 1, Some(60_000))
    );

    "1212121"
        .chars()
        .enumerate()
        .for_each(|(ply, digit)| fixture.apply([BOB, ANN][ply % 2], play(ply, digit)).unwrap());
    assert_ne!(fixture.view(ANN).record.unwrap().id, first.id);
}

#[test]
fn a_player_with_both_seats_plays_both_sides_and_gets_one_record() {
    let mut fixture = RoomFixture::playing(None, "121212");
    fixture.room.holders[1] = Some(SeatHolder { player: ANN, name: None });
    for _ in 0..2 {
        fixture.apply(ANN, play(6, '1')).unwrap();
    }
    assert_eq!(fixture.room.records_to_save(), [(ANN, fixture.view(ANN).record.unwrap())]);
}

#[test]
fn an_erased_players_seat_cannot_be_taken_and_their_game_can_be_claimed_at_once() {
    let mut fixture = RoomFixture::playing(None, "44");
    fixture.room.holders[1] = None;
    assert!(
        fixture.apply(STRANGER, RoomCommand::Join { name: None, browser_only: false }).is_err()
    );
    fixture.apply(ANN, RoomCommand::Claim).unwrap();
    assert_eq!(fixture.room.records_to_save().len(), 1);
    assert!(fixture.apply(ANN, RoomCommand::OfferRematch).is_err());
}

#[test]
fn a_fair_opening_is_nobodys_move_and_each_one_is_played_from_both_sides() {
    let mut fixture = RoomFixture::waiting(None);
    let (clock, openings) = (Some(TimeControl { seconds: 60, increment: 0 }), Openings::Balanced);
    let terms = RoomTerms { color: ColorChoice::Red, clock, openings, name: None };
    fixture.apply(ANN, RoomCommand::SetTerms(terms)).unwrap();
    fixture.apply(BOB, RoomCommand::Join { name: None, browser_only: false }).unwrap();
    let first = fixture.view(ANN).moves;
    assert!(fixture.apply(ANN, RoomCommand::Move { ply: 0, column: first.moves()[0] }).is_err());
    fixture.apply(ANN, play(4, '4')).unwrap();
    assert!(fixture.view(BOB).may_call_off && !fixture.view(BOB).ticking);
    fixture.apply(BOB, play(5, '3')).unwrap();
    assert!(!fixture.view(BOB).may_call_off && fixture.view(BOB).ticking);

    let mut rematch = || {
        fixture.apply(ANN, RoomCommand::Resign).unwrap();
        [ANN, BOB]
            .into_iter()
            .for_each(|player| fixture.apply(player, RoomCommand::OfferRematch).unwrap());
        (fixture.view(ANN).you, fixture.view(ANN).moves)
    };
    assert_eq!(rematch(), (Some(Color::Yellow), first));
    let (side, second) = rematch();
    assert!(side == Some(Color::Red) && second != first && second.moves().len() == 4);
    assert_eq!(rematch().1, second);
}
