use super::*;
use crate::model::{
    multiplayer::room::ARRIVAL,
    protocol::{Code, Stage},
};

const RED_WINS: Option<Outcome> = Some(Outcome::Win(Color::Red));
const YELLOW_WINS: Option<Outcome> = Some(Outcome::Win(Color::Yellow));

#[test]
fn a_move_is_refused_with_its_cause() {
    let mut table = Table::playing(None, "111111");
    for (player, command, code) in [
        (STRANGER, play(6, '2'), Code::NoSeat),
        (BOB, play(6, '2'), Code::Conflict),
        (BOB, play(4, '1'), Code::Conflict),
        (ANN, play(4, '2'), Code::Conflict),
        (ANN, play(8, '2'), Code::Conflict),
        (ANN, play(usize::MAX, '2'), Code::Conflict),
        (ANN, play(6, '1'), Code::BadRequest),
    ] {
        assert_eq!(table.ask(player, command).unwrap_err().code, code, "{command:?}");
    }
    assert_eq!(Table::waiting(None).ask(ANN, play(0, '4')).unwrap_err().code, Code::Conflict);
}

#[test]
fn clocks_start_once_each_side_has_moved_and_gain_their_increment() {
    let mut table = Table::playing(Some((5, 2)), "4");
    table.wait(MINUTE - 1);
    table.ask(BOB, play(1, '4')).unwrap();
    table.wait(4999);
    table.ask(ANN, play(2, '4')).unwrap();
    table.wait(1500);
    let RoomView { red, yellow, .. } = table.view(STRANGER);
    assert_eq!([red.time_left, yellow.time_left], [Some(2001), Some(3500)]);

    table.time += 3500;
    assert_eq!(table.ask(BOB, play(3, '4')).unwrap_err().code, Code::Conflict);
    assert_eq!(table.end(), (RED_WINS, Some(Ending::Timeout)));
}

#[test]
fn clocks_wait_until_both_players_are_present() {
    for arrival in [Command::Attend, Command::CheckIn, Command::OfferDraw, play(2, '4')] {
        let mut table = Table::playing(Some((5, 0)), "4");
        table.wait(MINUTE);
        table.ask(BOB, play(1, '4')).unwrap();
        table.ask(BOB, Command::Attend).unwrap();
        table.wait(30_000);
        assert_eq!((table.view(BOB).ticking, table.view(BOB).red.time_left), (false, Some(5000)));
        assert_eq!(table.view(BOB).claim_in, Some(3 * DAY - 30_000));

        table.ask(ANN, arrival).unwrap();
        table.wait(4999);
        assert!(table.view(BOB).ticking, "{arrival:?}");
        table.wait(1);
        assert_eq!(table.end().1, Some(Ending::Timeout), "{arrival:?}");
    }
}

#[test]
fn each_player_has_missed_the_end_until_they_have_seen_it() {
    let mut table = Table::playing(None, "1212121");
    table.ask(ANN, Command::MarkSeen).unwrap();
    assert_eq!([ANN, BOB, STRANGER].map(|player| table.view(player).unseen), [false, true, false]);
    table.ask(BOB, Command::MarkSeen).unwrap();
    assert!(!table.room.has_unseen_end());
}

#[test]
fn time_that_steps_back_after_an_outage_gives_nobody_more_than_they_had() {
    let mut table = Table::playing(Some((5, 0)), "44");
    table.wait(-900);
    table.ask(ANN, play(2, '4')).unwrap();
    assert_eq!(table.view(ANN).red.time_left, Some(5000));
}

#[test]
fn a_game_can_be_claimed_only_after_a_fair_wait() {
    let long = Some((1800, 0));
    for (clock, moves, wait) in [
        (None, "444", 3 * DAY),
        (long, "444", ARRIVAL + 10 * MINUTE),
        (Some((5 * 86_400, 0)), "444", 3 * DAY),
    ] {
        let mut table = Table::playing(clock, moves);
        table.wait(wait - 1);
        assert_eq!([ANN, BOB].map(|it| table.view(it).claim_in), [Some(1), None]);
        assert!(table.ask(ANN, Command::Claim).is_err());
        table.wait(1);
        assert!(table.ask(BOB, Command::Claim).is_err());
        table.ask(ANN, Command::Claim).unwrap();
        assert_eq!(table.end(), (RED_WINS, Some(Ending::Abandoned)));
    }

    let mut table = Table::playing(long, "444");
    table.wait(9 * MINUTE);
    table.ask(BOB, Command::Attend).unwrap();
    assert_eq!(table.view(ANN).claim_in, Some(ATTENDANCE + 10 * MINUTE));
}

#[test]
fn a_game_in_which_a_side_has_yet_to_move_cannot_be_claimed() {
    let mut table = Table::playing(None, "4");
    table.wait(10 * DAY);
    assert_eq!(table.view(ANN).claim_in, None);
    assert!(table.ask(ANN, Command::Claim).is_err());
    table.ask(ANN, Command::CallOff).unwrap();
}

#[test]
fn once_the_friend_has_joined_only_a_name_can_change_and_only_until_both_have_moved() {
    let terms = Terms { color: Pick::Yellow, clock: None, name: "Annabel".parse().ok() };
    let mut table = Table::playing(Some((60, 0)), "4");
    let before = table.view(ANN);
    assert!(before.yellow.connected);
    table.ask(ANN, Command::SetTerms(terms)).unwrap();
    let after = table.view(ANN);
    assert_eq!((after.red.name, after.you, after.clock), (terms.name, before.you, before.clock));
    assert!(Table::playing(None, "44").ask(ANN, Command::SetTerms(terms)).is_err());
}

#[test]
fn only_the_latest_connection_can_say_that_a_player_has_gone() {
    let mut table = Table::playing(None, "");
    for _ in 0..2 {
        table.wait(1000);
        table.ask(BOB, Command::Attend).unwrap();
    }
    let still_there = [1000, 2000].map(|began| {
        table.ask(BOB, Command::Leave { until: began + ATTENDANCE }).unwrap();
        table.view(ANN).yellow.connected
    });
    assert_eq!(still_there, [true, false]);
}

#[test]
fn an_idle_room_ends_its_game_and_then_expires() {
    for (mut table, ends_after, end, expires_after) in [
        (Table::waiting(None), 0, (None, None), 7 * DAY),
        (Table::playing(None, "4"), 30 * DAY, (None, None), 30 * DAY),
        (Table::playing(None, "44"), 30 * DAY, (YELLOW_WINS, Some(Ending::Abandoned)), 30 * DAY),
    ] {
        table.wait(ends_after - 1);
        assert!(!table.room.is_over());
        table.wait(1);
        assert_eq!((table.room.is_over(), table.end()), (ends_after > 0, end));
        let has_expired = |wait| table.room.has_expired(at(table.time + wait));
        assert_eq!([expires_after - 1, expires_after].map(has_expired), [false, true]);
    }
}

#[test]
fn a_draw_is_offered_once_a_position_and_a_move_declines_it() {
    let mut table = Table::playing(None, "44");
    let mut offer_after = |player, command| {
        table.ask(player, command).unwrap();
        table.view(ANN).offer
    };
    assert_eq!(offer_after(ANN, Command::OfferDraw), Some(Color::Red));
    assert_eq!(offer_after(BOB, Command::Decline), None);
    assert_eq!(offer_after(ANN, Command::OfferDraw), None);
    assert_eq!(offer_after(BOB, Command::OfferDraw), Some(Color::Yellow));
    assert_eq!(offer_after(ANN, play(2, '4')), None);
    assert_eq!(offer_after(BOB, Command::OfferDraw), Some(Color::Yellow));
    assert_eq!(offer_after(BOB, play(3, '4')), Some(Color::Yellow));
    assert_eq!(offer_after(ANN, Command::OfferDraw), None);
    assert_eq!(table.end(), (Some(Outcome::Draw), Some(Ending::Agreed)));
}

#[test]
fn a_rematch_swaps_the_colours_and_is_safe_from_what_was_meant_for_the_last_game() {
    let mut table = Table::playing(Some((60, 1)), "1212121");
    let first = table.view(ANN).record.unwrap();
    for player in [ANN, BOB, ANN, BOB] {
        table.room.apply(Some(player), Some(1), Command::OfferRematch, at(0)).unwrap();
    }
    assert!(table.room.apply(Some(BOB), Some(1), Command::Resign, at(0)).is_err());
    let RoomView { round, status, you, red, yellow, .. } = table.view(ANN);
    assert_eq!((round, status, you), (2, Stage::Playing, Some(Color::Yellow)));
    assert_eq!(
        (red.name, red.wins, yellow.wins, yellow.time_left),
        (first.friend(), 0, 1, Some(60_000))
    );

    "1212121"
        .chars()
        .enumerate()
        .for_each(|(ply, digit)| table.ask([BOB, ANN][ply % 2], play(ply, digit)).unwrap());
    assert_ne!(table.view(ANN).record.unwrap().id, first.id);
}

#[test]
fn a_player_with_both_seats_plays_both_sides_and_gets_one_record() {
    let mut table = Table::playing(None, "121212");
    table.room.holders[1] = Some(Holder { player: ANN, name: None });
    for _ in 0..2 {
        table.ask(ANN, play(6, '1')).unwrap();
    }
    assert_eq!(table.room.records_to_keep(), [(ANN, table.view(ANN).record.unwrap())]);
}

#[test]
fn an_erased_players_seat_cannot_be_taken_and_their_game_can_be_claimed_at_once() {
    let mut table = Table::playing(None, "44");
    table.room.holders[1] = None;
    assert!(table.ask(STRANGER, Command::Join { name: None, browser_only: false }).is_err());
    table.ask(ANN, Command::Claim).unwrap();
    assert_eq!(table.room.records_to_keep().len(), 1);
    assert!(table.ask(ANN, Command::OfferRematch).is_err());
}
