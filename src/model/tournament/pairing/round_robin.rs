//! A round robin, scheduled by the circle method: one player stays in place while the others
//! rotate.

/// Whether there are enough rounds for everyone to meet.
pub(super) fn fits(players: usize, rounds: usize) -> bool {
    rounds >= cycle_length(players)
}

/// The games and the bye of the round with this index, from 0. Once everyone has met, the schedule
/// repeats with the colours swapped.
pub(super) fn pair(players: &[usize], round: usize) -> (Vec<[usize; 2]>, Option<usize>) {
    let length = cycle_length(players.len());
    let (cycle, turn) = (round / length, round % length);
    let in_order = |[first, second]: [usize; 2], parity: usize| {
        if (parity + cycle).is_multiple_of(2) { [first, second] } else { [second, first] }
    };
    let across_the_circle = |step: usize| {
        in_order([turn + step, turn + length - step].map(|seat| players[seat % length]), step)
    };
    let mut games: Vec<_> = (1..=length / 2).map(across_the_circle).collect();
    // With an odd number of players, the fixed place is empty, and its opponent has the bye.
    let fixed = players.get(length);
    games.extend(fixed.map(|&fixed| in_order([players[turn], fixed], turn)));
    (games, fixed.is_none().then_some(players[turn]))
}

/// The number of rounds in which everyone meets once.
fn cycle_length(players: usize) -> usize {
    players.next_multiple_of(2) - 1
}
