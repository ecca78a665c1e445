//! A randomised test: sends seeded commands from both players and a stranger, and checks the room's
//! invariants after each command.

use std::collections::BTreeSet;

use super::*;
use crate::engine::random::Rng;
use crate::formats::versioned::{read, stamp};
use crate::model::protocol::RoomStatus;

fn random_command(rng: &mut Rng, view: &RoomView) -> RoomCommand {
    let (plies, column) = (view.moves.moves().len(), Column::ALL[rng.below(7)]);
    match rng.below(100) {
        0 => RoomCommand::Resign,
        1 => RoomCommand::CallOff,
        2..5 => RoomCommand::OfferDraw,
        5..15 => RoomCommand::OfferRematch,
        15..18 => RoomCommand::Decline,
        18..22 => RoomCommand::Claim,
        22..28 => RoomCommand::Join { name: None, browser_only: rng.below(2) == 0 },
        28..30 => RoomCommand::SetBrowserOnly(rng.below(2) == 0),
        30..33 => RoomCommand::Connect,
        33..36 => RoomCommand::SetTerms(RoomTerms {
            color: ColorChoice::Yellow,
            clock: view.clock,
            ..RoomTerms::default()
        }),
        36..46 => RoomCommand::Move { ply: rng.below(plies + 3), column },
        _ => RoomCommand::Move { ply: plies, column },
    }
}

/// Recomputes the clocks independently, from the times of the moves. `started` is the ply and the
/// time at which the clocks started, if they have.
fn times_left(
    control: TimeControl,
    moved_at: &[i64],
    started: Option<(usize, i64)>,
    now: i64,
) -> [Option<i64>; 2] {
    let mut left = [i64::from(control.seconds) * 1000; 2];
    let Some((first_ply, start)) = started else { return left.map(Some) };
    assert!(first_ply >= 2);
    for ply in first_ply..=moved_at.len() {
        let gain = if ply < moved_at.len() { i64::from(control.increment) * 1000 } else { 0 };
        left[ply % 2] += gain - (moved_at.get(ply).unwrap_or(&now) - moved_at[ply - 1].max(start));
    }
    left.map(Some)
}

/// Runs one seed, and returns the ways in which its games ended.
fn run(seed: u64) -> BTreeSet<&'static str> {
    let mut rng = Rng::new(seed);
    let mut fixture = RoomFixture::waiting([None, Some((20, 1)), Some((1800, 0))][rng.below(3)]);
    let (mut moved_at, mut ids, mut endings) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let mut started = None;
    for _ in 0..400 {
        let last = fixture.view(STRANGER + 1);
        let max_wait = if rng.below(40) == 0 { 4 * DAY } else { 1500 };
        fixture.wait(rng.below(max_wait as usize) as i64);
        let (before, player) = (fixture, [ANN, BOB, ANN, BOB, STRANGER][rng.below(5)]);
        let (old, command) = (before.view(player), random_command(&mut rng, &last));
        let apply = |fixture: &mut RoomFixture| {
            fixture.room.apply(Some(player), Some(old.round), command, at(fixture.time))
        };
        let (applied, new) = (apply(&mut fixture), fixture.view(player));

        if applied.is_err() || old.you.is_none() && !matches!(command, RoomCommand::Join { .. }) {
            assert_eq!(fixture.room, before.room, "{seed}: {command:?} was not to be taken");
        }
        let mut repeated = fixture;
        let _ = apply(&mut repeated);
        assert_eq!(repeated.room, fixture.room, "{seed}: {command:?} counted twice");
        assert_eq!(
            read(&serde_json::to_string(&stamp(&fixture.room.state)).unwrap()),
            Ok(fixture.room.state)
        );

        if new.round != old.round {
            assert_eq!(
                (old.status, old.offer),
                (RoomStatus::Over, old.you.map(|you| !you)),
                "{seed}"
            );
            assert_eq!(
                (new.you, new.clock, new.moves),
                (old.offer, old.clock, Game::new()),
                "{seed}"
            );
            moved_at.clear();
            started = None;
        } else if new.moves != old.moves {
            assert_eq!(
                (old.turn(), new.moves.truncated(moved_at.len())),
                (old.you, old.moves),
                "{seed}"
            );
            moved_at.push(fixture.time);
            assert_eq!(new.moves.moves().len(), moved_at.len(), "{seed}");
        }
        if old.status == RoomStatus::Over && new.round == old.round {
            assert_eq!(
                (new.result, new.ending, new.record),
                (old.result, old.ending, old.record),
                "{seed}"
            );
        }
        if new.ticking {
            started.get_or_insert((moved_at.len(), fixture.time));
        }
        if let Some(control) = new.clock.filter(|_| new.status == RoomStatus::Playing) {
            let left = [new.red.time_left, new.yellow.time_left];
            assert_eq!(left, times_left(control, &moved_at, started, fixture.time), "{seed}");
            assert!(left.iter().all(|&left| left > Some(0)), "{seed}");
        }

        let ended = if new.round == old.round { fixture } else { before };
        let records: Vec<_> =
            [ANN, BOB, STRANGER].iter().filter_map(|&player| ended.view(player).record).collect();
        let RoomView { result, moves, ending, .. } = ended.view(player);
        assert_eq!(records.len(), if result.is_some() { 2 } else { 0 }, "{seed}");
        if let [first, second] = records[..] {
            assert_eq!(
                (first.side().map(|side| !side), *first),
                (second.side(), *second),
                "{seed}"
            );
            assert_eq!(
                (Some(first.outcome()), first.moves),
                (result.map(|decision| decision.0), moves),
                "{seed}"
            );
            ids.insert(first.id);
            endings.insert(ending.to_ending().map_or("on the board", Ending::name));
        }
        assert_eq!((new.red.wins + new.yellow.wins + new.draws) as usize, ids.len(), "{seed}");
    }
    endings
}

#[test]
fn random_commands_keep_the_room_consistent() {
    let endings: BTreeSet<_> = (0..200).flat_map(run).collect();
    assert_eq!(endings, ["abandoned", "agreed", "on the board", "resigned", "timeout"].into());
}
