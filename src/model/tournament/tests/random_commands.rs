//! A randomised test: sends seeded commands from the host, the players and strangers, and checks
//! the tournament's invariants after each one.

use std::collections::BTreeSet;

use super::*;
use crate::engine::random::Rng;
use crate::formats::versioned::{read, stamp};
use crate::model::protocol::RoundKind;

const PEOPLE: usize = 9;

fn random_command(rng: &mut Rng, round: u32) -> (Epoch, TournamentCommand) {
    let (entrant, name) =
        (rng.below(PEOPLE + 1), ["Ann", "ann", "Bob"][rng.below(3)].parse().unwrap());
    let player = rng.below(PEOPLE) as Epoch;
    let command = match rng.below(200) {
        0..90 => return (player, TournamentCommand::Join { name, browser_only: false }),
        90..105 => return (player, TournamentCommand::Leave),
        105..155 => HostCommand::StartRound(round + rng.below(3) as u32),
        155..170 => HostCommand::SetPaused(rng.below(2) == 0),
        170..175 => HostCommand::CheckIn,
        175..185 => HostCommand::SetEntryOpen(rng.below(3) > 0),
        185..195 => HostCommand::Rename { entrant, name },
        195..199 => HostCommand::Remove { entrant },
        _ => HostCommand::End,
    };
    (if rng.below(8) == 0 { player } else { HOST }, TournamentCommand::Host(command))
}

/// Sends one command, and checks that it is idempotent and that a refusal changes nothing.
fn send_command(fixture: &mut TournamentFixture, rng: &mut Rng, seed: u64) {
    let (before, (player, command)) =
        (fixture.clone(), random_command(rng, fixture.tournament.round()));
    let result = fixture.apply(player, command);
    if matches!(command, TournamentCommand::Host(_)) && player != HOST {
        assert_eq!(result, Err(ErrorCode::NotHost), "{seed}");
    }
    assert!(result.is_ok() || *fixture == before, "{seed}: {command:?} was refused, but counted");
    let mut repeated = fixture.clone();
    assert_eq!(repeated.apply(player, command), result, "{seed}: {command:?}");
    assert_eq!(repeated, *fixture, "{seed}: {command:?} counted twice");
}

fn play_in_a_room(fixture: &mut TournamentFixture, rng: &mut Rng) {
    let (board, side) = (rng.below(fixture.rooms.len()), Color::after(rng.below(2)));
    let _ = match rng.below(12) {
        _ if fixture.rooms.is_empty() => Ok(()),
        0 => fixture.in_room(board, side, RoomCommand::Resign),
        1 | 2 => fixture.in_room(board, side, RoomCommand::OfferDraw),
        3 => fixture.in_room(
            board,
            side,
            [RoomCommand::CallOff, RoomCommand::OfferRematch][rng.below(2)],
        ),
        _ => fixture.drop_disc(board, 1 + rng.below(7) as u8),
    };
}

/// Deletes a player, as an erasure in the database does.
fn erase(fixture: &mut TournamentFixture, player: Epoch) {
    let seats = fixture.rooms.iter_mut().flat_map(|room| &mut room.holders);
    for holder in fixture.tournament.holders.iter_mut().chain(seats) {
        holder.take_if(|holder| holder.player == player);
    }
}

fn check_invariants(before: &TournamentFixture, after: &TournamentFixture, seed: u64) {
    let (old, new, state) = (before.view(), after.view(), &after.tournament.state);
    assert_eq!(read(&serde_json::to_string(&stamp(state)).unwrap()).as_ref(), Ok(state));
    assert!(old.status != RoomStatus::Over || new.status == RoomStatus::Over, "{seed}");
    assert!((old.round..=old.round + 1).contains(&new.round) && new.round <= new.options.rounds);

    // A pairing or a result never changes, and a round starts only after the last one has ended.
    let pairings = |state: &TournamentState| {
        state.rounds.iter().flat_map(|round| round.pairings.clone()).collect::<Vec<_>>()
    };
    for (old, new) in pairings(&before.tournament.state).iter().zip(pairings(state)) {
        assert!((old.room, old.entrants) == (new.room, new.entrants), "{seed}");
        assert!(old.result.is_none() || old.result == new.result, "{seed}");
    }
    let earlier = state.rounds.iter().rev().skip(1).flat_map(|round| &round.pairings);
    assert!(earlier.clone().all(|pairing| pairing.result.is_some()), "{seed}");

    assert_eq!(new.pairings.len(), after.rooms.len(), "{seed}");
    for (pairing, room) in new.pairings.iter().zip(&after.rooms) {
        assert_eq!((pairing.room, pairing.over), (room.id, room.is_over()), "{seed}");
        let played = room.result().and_then(|result| result.outcome);
        assert!(played.is_none() || played == pairing.result, "{seed}");
        let names = room.holders.map(|holder| holder.and_then(|holder| holder.name));
        assert!(pairing.over || names == [pairing.red, pairing.yellow], "{seed}");
    }

    let names: Vec<_> = new
        .standings
        .iter()
        .flat_map(|line| line.name)
        .map(|name| name.as_str().to_lowercase())
        .collect();
    assert_eq!(names.len(), BTreeSet::from_iter(&names).len(), "{seed}: {names:?}");
    assert!(new.standings.is_sorted_by(|upper, lower| upper.points >= lower.points), "{seed}");
    for line in &new.standings {
        assert!(line.results.is_sorted_by(|first, next| first.round < next.round), "{seed}");
        assert_eq!(line.points, line.results.iter().map(|result| result.points).sum::<f64>());
    }
}

/// Runs one seed, and returns the ways in which its rounds were decided.
fn run(seed: u64) -> Vec<RoundKind> {
    let mut rng = Rng::new(seed);
    let mut fixture = TournamentFixture::new(rng.below(PEOPLE), 1 + rng.below(6) as u32, seed);
    for _ in 0..200 {
        let before = fixture.clone();
        match rng.below(100) {
            0 => erase(&mut fixture, rng.below(PEOPLE) as Epoch),
            1..30 => send_command(&mut fixture, &mut rng, seed),
            30..32 => fixture.wait(rng.below(3 * MINUTE as usize) as i64),
            32..45 => fixture.wait(rng.below(10_000) as i64),
            _ => play_in_a_room(&mut fixture, &mut rng),
        }
        check_invariants(&before, &fixture, seed);
    }
    // Everyone goes home. Whatever state that leaves, the tournament must end within the hour.
    for _ in 0..60 {
        let before = fixture.clone();
        fixture.wait(MINUTE);
        check_invariants(&before, &fixture, seed);
    }
    assert_ne!(fixture.view().status, RoomStatus::Playing, "{seed}: the tournament stalled");
    fixture
        .view()
        .standings
        .iter()
        .flat_map(|line| &line.results)
        .map(|result| result.kind)
        .collect()
}

#[test]
fn random_commands_keep_the_tournament_consistent_and_it_always_ends() {
    let kinds: Vec<_> = (0..200).flat_map(run).collect();
    for kind in [RoundKind::Game, RoundKind::Bye, RoundKind::Forfeit, RoundKind::Cancelled] {
        assert!(kinds.contains(&kind), "no seed has a {kind:?}");
    }
}
