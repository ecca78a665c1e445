//! Spaced repetition for practice cards. The schedule is derived from the player's attempts, so
//! linked devices agree on it.

use std::collections::{HashMap, HashSet};

use crate::{
    engine::Game,
    model::record::{Card, Deck, Effort, Timestamp},
};

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
/// The time until a card is due again, indexed by its streak of clean solves. A card with a longer
/// streak is learnt. The intervals are a little under whole days, so that a card practised
/// yesterday evening is due this evening.
const WAITS: [i64; 3] = [10 * MINUTE, 20 * HOUR, 92 * HOUR];

/// The practice cards that are due, and the times at which the other cards will be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// The most overdue cards come first, and new cards last.
    pub due: Vec<Card>,
    /// The due times of the cards that aren't due yet, soonest first.
    pub later: Vec<Timestamp>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Event {
    /// The player made the card's mistake in a game.
    Made,
    Missed,
    Solved,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// The number of consecutive clean solves.
    streak: usize,
    /// `None` if there has been no attempt since the mistake was last made.
    tried_at: Option<Timestamp>,
}

impl Schedule {
    /// `moments` are the cards from the reviews, each with the time at which its game ended. An
    /// opening card isn't listed there: it exists from its first attempt.
    pub fn of(moments: &[(Card, Timestamp)], progress: &[Effort], now: Timestamp) -> Self {
        let mistakes =
            moments.iter().filter(|&&(_, at)| at <= now).map(|&(card, at)| (card, Event::Made, at));
        let states = states(mistakes.chain(tries(progress)));

        let openings =
            tries(progress).map(|(card, ..)| card).filter(|card| card.deck == Deck::Opening);
        let (mut seen, mut due_times) = (HashSet::new(), Vec::new());
        for card in
            moments.iter().map(|&(card, _)| card).chain(openings).filter(|&card| seen.insert(card))
        {
            let state = states.get(&card).copied().unwrap_or_default();
            due_times.extend(state.due_at(now).map(|at| (at, card)));
        }
        due_times.sort_by_key(|&(at, _)| at);
        let (due, later) = due_times.split_at(due_times.partition_point(|&(at, _)| at <= now));
        Self {
            due: due.iter().map(|&(_, card)| card).collect(),
            later: later.iter().map(|&(at, _)| at).collect(),
        }
    }
}

/// The positions of the key-moment cards that have been attempted but aren't learnt yet.
pub fn unlearnt(progress: &[Effort]) -> HashSet<Game> {
    let is_unlearnt =
        |(card, state): &(Card, State)| card.deck == Deck::Moment && !state.is_learnt();
    states(tries(progress)).into_iter().filter(is_unlearnt).map(|(card, _)| card.position).collect()
}

fn tries(progress: &[Effort]) -> impl Iterator<Item = (Card, Event, Timestamp)> {
    progress.iter().filter_map(|entry| match *entry {
        Effort::Practice { card, clean: true, at } => Some((card, Event::Solved, at)),
        Effort::Practice { card, clean: false, at } => Some((card, Event::Missed, at)),
        _ => None,
    })
}

fn states(events: impl Iterator<Item = (Card, Event, Timestamp)>) -> HashMap<Card, State> {
    let (mut events, mut states) = (Vec::from_iter(events), HashMap::<Card, State>::new());
    events.sort_by_key(|&(_, _, at)| at);
    for (card, event, at) in events {
        let state = states.entry(card).or_default();
        *state = match event {
            Event::Made => State::default(),
            Event::Missed => State { streak: 0, tried_at: Some(at) },
            Event::Solved if state.due_at(at).is_some_and(|due| due <= at) => {
                State { streak: state.streak + 1, tried_at: Some(at) }
            }
            // Solved before it was due, in a second tab or on another device.
            Event::Solved => *state,
        };
    }
    states
}

impl State {
    fn is_learnt(self) -> bool {
        self.streak >= WAITS.len()
    }

    fn due_at(self, now: Timestamp) -> Option<Timestamp> {
        let wait = WAITS.get(self.streak)?;
        Some(self.tried_at.map_or(now, |at| Timestamp::from_millis(at.millis() + wait)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card() -> Card {
        Card { deck: Deck::Moment, position: "445".parse().unwrap() }
    }

    fn hour(hours: i64) -> Timestamp {
        Timestamp::from_millis(hours * HOUR)
    }

    fn solves(hours: &[i64]) -> Vec<Effort> {
        hours
            .iter()
            .map(|&hours| Effort::Practice { card: card(), clean: true, at: hour(hours) })
            .collect()
    }

    #[test]
    fn a_card_waits_longer_after_each_clean_solve_and_starts_again_after_a_miss() {
        let (card, mistake) = (card(), (card(), hour(0)));
        let (mut progress, mut now, mut waits) = (Vec::new(), hour(0), Vec::new());
        for clean in [true, false, true, true, true] {
            assert_eq!(Schedule::of(&[mistake, mistake], &progress, now).due, [card]);
            progress.insert(0, Effort::Practice { card, clean, at: now });
            let Schedule { due, later } = Schedule::of(&[mistake], &progress, now);
            assert_eq!((due.len(), unlearnt(&progress).len()), (0, later.len()));
            waits.extend(later.first().map(|at| (at.millis() - now.millis()) / MINUTE));
            now = later.first().copied().unwrap_or(now);
        }
        assert_eq!(waits, [20 * 60, 10, 20 * 60, 92 * 60]);
    }

    #[test]
    fn a_solve_before_the_card_is_due_is_ignored() {
        let schedule = Schedule::of(&[(card(), hour(0))], &solves(&[1, 2, 3]), hour(4));
        assert_eq!(schedule.later, [hour(21)]);
    }

    #[test]
    fn a_card_that_was_learnt_starts_again_when_the_mistake_is_made_again() {
        let (once, twice) = ([(card(), hour(0))], [(card(), hour(300)), (card(), hour(0))]);
        let at_400 = |moments: &[_], hours: &[_]| Schedule::of(moments, &solves(hours), hour(400));
        assert_eq!(at_400(&once, &[1, 50, 200]), Schedule::default());
        assert_eq!(at_400(&twice, &[1, 50, 200]).due, [card()]);
        assert_eq!(at_400(&twice, &[1, 50, 200, 400]).later, [hour(420)]);
        // A game from a device whose clock is ahead.
        assert_eq!(at_400(&[(card(), hour(900))], &[400]).later, [hour(420)]);
    }

    #[test]
    fn a_drill_mistake_is_scheduled_but_a_moment_of_a_deleted_game_is_not() {
        let [moment, opening] = [Deck::Moment, Deck::Opening]
            .map(|deck| Card { deck, position: "44".parse().unwrap() });
        let at = Timestamp::from_millis(0);
        let progress = [moment, opening].map(|card| Effort::Practice { card, clean: false, at });
        assert_eq!(Schedule::of(&[], &progress, Timestamp::from_millis(HOUR)).due, [opening]);
    }
}
