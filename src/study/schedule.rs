//! When a position comes back. It is derived from the tries, so linked devices agree.

use std::collections::HashMap;

use crate::record::{Card, Deck, Effort, Timestamp};

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
/// The wait after a miss, and after each clean solve in a row. One more, and it is learnt.
/// The days are a little short, so that yesterday evening's practice is due this evening.
const WAITS: [i64; 3] = [10 * MINUTE, 20 * HOUR, 92 * HOUR];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// Those that have waited longest come first, and then the new ones.
    pub due: Vec<Card>,
    /// When each of the others will be, the soonest first.
    pub later: Vec<Timestamp>,
}

impl Schedule {
    /// `moments` are the cards that the reviews offer. An opening's card exists from its first try.
    pub fn of(moments: &[Card], efforts: &[Effort], now: Timestamp) -> Self {
        let mut tries: Vec<_> = efforts.iter().filter_map(a_try).collect();
        tries.sort_by_key(|&(_, _, at)| at);
        let mut states = HashMap::<Card, (usize, Timestamp)>::new();
        for &(card, clean, at) in &tries {
            let streak = states.get(&card).map_or(0, |&(streak, _)| streak);
            states.insert(card, (if clean { streak + 1 } else { 0 }, at));
        }

        let openings = tries.iter().map(|it| it.0).filter(|card| card.deck == Deck::Opening);
        let mut timed: Vec<(Timestamp, Card)> = Vec::new();
        for card in moments.iter().copied().chain(openings) {
            let due_at = |&(streak, at): &(usize, Timestamp)| {
                Some(Timestamp::from_millis(at.millis() + WAITS.get(streak)?))
            };
            let at = states.get(&card).map_or(Some(now), due_at);
            let is_new = timed.iter().all(|&(_, other)| other != card);
            timed.extend(at.filter(|_| is_new).map(|at| (at, card)));
        }
        timed.sort_by_key(|&(at, _)| at);
        let (due, later) = timed.split_at(timed.partition_point(|&(at, _)| at <= now));
        Self {
            due: due.iter().map(|it| it.1).collect(),
            later: later.iter().map(|it| it.0).collect(),
        }
    }
}

fn a_try(effort: &Effort) -> Option<(Card, bool, Timestamp)> {
    if let Effort::Practice { card, clean, at } = *effort { Some((card, clean, at)) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_waits_longer_after_each_clean_solve_and_starts_again_after_a_miss() {
        let card = Card { deck: Deck::Moment, position: "445".parse().unwrap() };
        let (mut efforts, mut now, mut waits) = (Vec::new(), Timestamp::from_millis(0), Vec::new());
        for clean in [true, false, true, true, true] {
            assert_eq!(Schedule::of(&[card, card], &efforts, now).due, [card]);
            efforts.insert(0, Effort::Practice { card, clean, at: now });
            let Schedule { due, later } = Schedule::of(&[card], &efforts, now);
            assert_eq!(due, []);
            waits.extend(later.first().map(|at| (at.millis() - now.millis()) / MINUTE));
            now = later.first().copied().unwrap_or(now);
        }
        assert_eq!(waits, [20 * 60, 10, 20 * 60, 92 * 60]);
    }

    #[test]
    fn a_slip_in_a_drill_comes_back_and_a_moment_of_a_deleted_game_does_not() {
        let [moment, opening] = [Deck::Moment, Deck::Opening]
            .map(|deck| Card { deck, position: "44".parse().unwrap() });
        let at = Timestamp::from_millis(0);
        let efforts = [moment, opening].map(|card| Effort::Practice { card, clean: false, at });
        assert_eq!(Schedule::of(&[], &efforts, Timestamp::from_millis(HOUR)).due, [opening]);
    }
}
