//! Spaced repetition for practice cards. The schedule is derived from the player's attempts, so
//! linked devices agree on it.

use std::collections::{HashMap, HashSet};

use crate::engine::Game;
use crate::model::record::{Deck, PracticeCard, ProgressEntry, Timestamp};

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
/// The time until a card is due again, indexed by its streak of clean solves. A card with a longer
/// streak is learnt. The intervals are a little under whole days, so that a card practised
/// yesterday evening is due this evening.
const INTERVALS: [i64; 3] = [10 * MINUTE, 20 * HOUR, 92 * HOUR];

/// The practice cards that are due, and the times at which the other cards will be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeSchedule {
    /// The most overdue cards come first, and new cards last.
    pub due: Vec<PracticeCard>,
    /// The due times of the cards that aren't due yet, soonest first.
    pub upcoming: Vec<Timestamp>,
}

/// What happened to a card, and when.
type TimedEvent = (PracticeCard, CardEvent, Timestamp);

enum CardEvent {
    /// The player made the card's mistake in a game.
    MistakeMade,
    Missed,
    Solved,
}

#[derive(Clone, Copy, Default)]
struct CardState {
    /// The number of consecutive clean solves.
    streak: usize,
    /// `None` if there has been no attempt since the mistake was last made.
    tried_at: Option<Timestamp>,
}

impl PracticeSchedule {
    /// `moments` are the cards from the reviews, each with the time at which its game ended. An
    /// opening card isn't listed there: it exists from its first attempt.
    pub fn new(
        moments: &[(PracticeCard, Timestamp)],
        progress: &[ProgressEntry],
        now: Timestamp,
    ) -> Self {
        // Ignore games from a device whose clock is ahead.
        let past = moments.iter().filter(|&&(_, at)| at <= now);
        let mistakes = past.map(|&(card, at)| (card, CardEvent::MistakeMade, at));
        let states = card_states(mistakes.chain(attempts(progress)));

        let attempted = attempts(progress).map(|(card, ..)| card);
        let openings = attempted.filter(|card| card.deck == Deck::Opening);
        let cards = moments.iter().map(|&(card, _)| card).chain(openings);
        let (mut seen, mut due_times) = (HashSet::new(), Vec::new());
        for card in cards.filter(|&card| seen.insert(card)) {
            let state = states.get(&card).copied().unwrap_or_default();
            due_times.extend(state.due_at(now).map(|at| (at, card)));
        }
        due_times.sort_by_key(|&(at, _)| at);
        let (due, later) = due_times.split_at(due_times.partition_point(|&(at, _)| at <= now));
        Self {
            due: due.iter().map(|&(_, card)| card).collect(),
            upcoming: later.iter().map(|&(at, _)| at).collect(),
        }
    }
}

/// The positions of the key-moment cards that have been attempted but aren't learnt yet.
pub fn unlearnt_positions(progress: &[ProgressEntry]) -> HashSet<Game> {
    let states = card_states(attempts(progress)).into_iter();
    let unlearnt = states.filter(|(card, state)| card.deck == Deck::Moment && !state.is_learnt());
    unlearnt.map(|(card, _)| card.position).collect()
}

fn attempts(progress: &[ProgressEntry]) -> impl Iterator<Item = TimedEvent> {
    progress.iter().filter_map(|entry| match *entry {
        ProgressEntry::Practice { card, clean: true, at } => Some((card, CardEvent::Solved, at)),
        ProgressEntry::Practice { card, clean: false, at } => Some((card, CardEvent::Missed, at)),
        _ => None,
    })
}

fn card_states(events: impl Iterator<Item = TimedEvent>) -> HashMap<PracticeCard, CardState> {
    let mut states = HashMap::<PracticeCard, CardState>::new();
    let mut events = Vec::from_iter(events);
    events.sort_by_key(|&(_, _, at)| at);
    for (card, event, at) in events {
        let state = states.entry(card).or_default();
        *state = match event {
            CardEvent::MistakeMade => CardState::default(),
            CardEvent::Missed => CardState { streak: 0, tried_at: Some(at) },
            CardEvent::Solved if state.due_at(at).is_some_and(|due| due <= at) => {
                CardState { streak: state.streak + 1, tried_at: Some(at) }
            }
            // Solved before it was due, in a second tab or on another device.
            CardEvent::Solved => *state,
        };
    }
    states
}

impl CardState {
    fn is_learnt(self) -> bool {
        self.streak >= INTERVALS.len()
    }

    fn due_at(self, now: Timestamp) -> Option<Timestamp> {
        let wait = INTERVALS.get(self.streak)?;
        Some(self.tried_at.map_or(now, |at| Timestamp::from_millis(at.millis() + wait)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card() -> PracticeCard {
        PracticeCard { deck: Deck::Moment, position: "445".parse().unwrap() }
    }

    fn hour(hours: i64) -> Timestamp {
        Timestamp::from_millis(hours * HOUR)
    }

    fn solves(hours: &[i64]) -> Vec<ProgressEntry> {
        hours
            .iter()
            .map(|&hours| ProgressEntry::Practice { card: card(), clean: true, at: hour(hours) })
            .collect()
    }

    #[test]
    fn a_card_waits_longer_after_each_clean_solve_and_starts_again_after_a_miss() {
        let (card, mistake) = (card(), (card(), hour(0)));
        let (mut progress, mut now, mut waits) = (Vec::new(), hour(0), Vec::new());
        for clean in [true, false, true, true, true] {
            assert_eq!(PracticeSchedule::new(&[mistake, mistake], &progress, now).due, [card]);
            progress.insert(0, ProgressEntry::Practice { card, clean, at: now });
            let PracticeSchedule { due, upcoming } =
                PracticeSchedule::new(&[mistake], &progress, now);
            assert_eq!((due.len(), unlearnt_positions(&progress).len()), (0, upcoming.len()));
            waits.extend(upcoming.first().map(|at| (at.millis() - now.millis()) / MINUTE));
            now = upcoming.first().copied().unwrap_or(now);
        }
        assert_eq!(waits, [20 * 60, 10, 20 * 60, 92 * 60]);
    }

    #[test]
    fn a_solve_before_the_card_is_due_is_ignored() {
        let schedule = PracticeSchedule::new(&[(card(), hour(0))], &solves(&[1, 2, 3]), hour(4));
        assert_eq!(schedule.upcoming, [hour(21)]);
    }

    #[test]
    fn a_card_that_was_learnt_starts_again_when_the_mistake_is_made_again() {
        let (once, twice) = ([(card(), hour(0))], [(card(), hour(300)), (card(), hour(0))]);
        let at_400 =
            |moments: &[_], hours: &[_]| PracticeSchedule::new(moments, &solves(hours), hour(400));
        assert_eq!(at_400(&once, &[1, 50, 200]), PracticeSchedule::default());
        assert_eq!(at_400(&twice, &[1, 50, 200]).due, [card()]);
        assert_eq!(at_400(&twice, &[1, 50, 200, 400]).upcoming, [hour(420)]);
        // A game from a device whose clock is ahead.
        assert_eq!(at_400(&[(card(), hour(900))], &[400]).upcoming, [hour(420)]);
    }

    #[test]
    fn a_drill_mistake_is_scheduled_but_a_moment_of_a_deleted_game_is_not() {
        let [moment, opening] = [Deck::Moment, Deck::Opening]
            .map(|deck| PracticeCard { deck, position: "44".parse().unwrap() });
        let at = Timestamp::from_millis(0);
        let progress =
            [moment, opening].map(|card| ProgressEntry::Practice { card, clean: false, at });
        assert_eq!(
            PracticeSchedule::new(&[], &progress, Timestamp::from_millis(HOUR)).due,
            [opening]
        );
    }
}
