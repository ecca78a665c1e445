//! Seeded commands from both players and a stranger, with what must hold after each.

use std::collections::BTreeSet;

use super::*;
use crate::{
    engine::random::Draws,
    formats::versioned::{read, stamp},
    model::protocol::Stage,
};

fn any_command(draws: &mut Draws, view: &RoomView) -> Command {
    let (plies, column) = (view.moves.moves().len(), Column::ALL[draws.below(7)]);
    match draws.below(100) {
        0 => Command::Resign,
        1 => Command::CallOff,
        2..5 => Command::OfferDraw,
        5..15 => Command::OfferRematch,
        15..18 => Command::Decline,
        18..22 => Command::Claim,
        22..28 => Command::Join { name: None, browser_only: draws.below(2) == 0 },
        28..30 => Command::SetBrowserOnly(draws.below(2) == 0),
        30..33 => Command::Attend,
        33..36 => Command::SetTerms(Terms { color: Pick::Yellow, clock: view.clock, name: None }),
        36..46 => Command::Move { ply: draws.below(plies + 3), column },
        _ => Command::Move { ply: plies, column },
    }
}

/// The clocks, worked out again from the moments of the moves alone. `started` is the disc count and the time at
/// which the clocks started, if they have.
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

/// Gives the ways in which its games ended.
fn run(seed: u64) -> BTreeSet<&'static str> {
    let mut draws = Draws::new(seed);
    let mut table = Table::waiting([None, Some((20, 1)), Some((1800, 0))][draws.below(3)]);
    let (mut moved_at, mut ids, mut endings) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let mut started = None;
    for _ in 0..400 {
        let last = table.view(STRANGER + 1);
        let longest = if draws.below(40) == 0 { 4 * DAY } else { 1500 };
        table.wait(draws.below(longest as usize) as i64);
        let (before, player) = (table, [ANN, BOB, ANN, BOB, STRANGER][draws.below(5)]);
        let (was, command) = (before.view(player), any_command(&mut draws, &last));
        let ask = |table: &mut Table| {
            table.room.apply(Some(player), Some(was.round), command, at(table.time))
        };
        let (ruling, is) = (ask(&mut table), table.view(player));

        if ruling.is_err() || was.you.is_none() && !matches!(command, Command::Join { .. }) {
            assert_eq!(table.room, before.room, "{seed}: {command:?} was not to be taken");
        }
        let mut again = table;
        let _ = ask(&mut again);
        assert_eq!(again.room, table.room, "{seed}: {command:?} counted twice");
        assert_eq!(
            read(&serde_json::to_string(&stamp(&table.room.state)).unwrap()),
            Ok(table.room.state)
        );

        if is.round != was.round {
            assert_eq!((was.status, was.offer), (Stage::Over, was.you.map(|you| !you)), "{seed}");
            assert_eq!((is.you, is.clock, is.moves), (was.offer, was.clock, Game::new()), "{seed}");
            moved_at.clear();
            started = None;
        } else if is.moves != was.moves {
            assert_eq!(
                (was.turn(), is.moves.truncated(moved_at.len())),
                (was.you, was.moves),
                "{seed}"
            );
            moved_at.push(table.time);
            assert_eq!(is.moves.moves().len(), moved_at.len(), "{seed}");
        }
        if was.status == Stage::Over && is.round == was.round {
            assert_eq!(
                (is.result, is.ending, is.record),
                (was.result, was.ending, was.record),
                "{seed}"
            );
        }
        if is.ticking {
            started.get_or_insert((moved_at.len(), table.time));
        }
        if let Some(control) = is.clock.filter(|_| is.status == Stage::Playing) {
            let left = [is.red.time_left, is.yellow.time_left];
            assert_eq!(left, times_left(control, &moved_at, started, table.time), "{seed}");
            assert!(left.iter().all(|&left| left > Some(0)), "{seed}");
        }

        let ended = if is.round == was.round { table } else { before };
        let records: Vec<_> =
            [ANN, BOB, STRANGER].iter().filter_map(|&it| ended.view(it).record).collect();
        let RoomView { result, moves, ending, .. } = ended.view(player);
        assert_eq!(records.len(), if result.is_some() { 2 } else { 0 }, "{seed}");
        if let [one, other] = records[..] {
            assert_eq!((one.side().map(|side| !side), *one), (other.side(), *other), "{seed}");
            assert_eq!((Some(one.outcome()), one.moves), (result.map(|it| it.0), moves), "{seed}");
            ids.insert(one.id);
            endings.insert(ending.get().map_or("on the board", Ending::name));
        }
        assert_eq!((is.red.wins + is.yellow.wins + is.draws) as usize, ids.len(), "{seed}");
    }
    endings
}

#[test]
fn whatever_is_asked_the_room_keeps_one_true_game() {
    let endings: BTreeSet<_> = (0..200).flat_map(run).collect();
    assert_eq!(endings, ["abandoned", "agreed", "on the board", "resigned", "timeout"].into());
}
