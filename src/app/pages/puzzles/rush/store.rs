//! Puzzle rush's state and its clock.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use leptos_router::params::ParamsMap;

use crate::app::{
    browser::{clock, document, random, sound::Sound},
    exercise_effects::{play_replies, play_sounds},
    links,
    pages::puzzles::files::PuzzleList,
    stores::{ProgressStore, SettingsStore},
    syncing::SyncStore,
};
use crate::engine::Column;
use crate::model::{
    record::{ProgressEntry, RushResult},
    study::{RUSH_MILLIS, Rush, best_rush_score},
};

/// Long enough to see the reply land, without wasting the player's time.
const REPLY_DELAY: Duration = Duration::from_millis(220);
const TICK: Duration = Duration::from_millis(200);

/// A friend's run, from a shared link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    seed: u32,
    /// The friend's score, unless the link has lost it.
    pub score: Option<u16>,
}

impl Challenge {
    pub fn from_query(query: &ParamsMap) -> Option<Self> {
        let score = query.get_str("score").and_then(|score| score.parse().ok());
        Some(Self { seed: query.get_str("rush")?.parse().ok()?, score })
    }

    pub fn link(result: &RushResult) -> String {
        format!("{}={}&score={}", links::puzzle_rush(), result.seed, result.score)
    }
}

/// The stage that puzzle rush is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RushStage {
    Ready,
    Running,
    Over { is_new_best: bool },
}

/// Puzzle rush's state.
#[derive(Clone, Copy)]
pub struct RushStore {
    pub pool: PuzzleList,
    pub progress: ProgressStore,
    /// The friend's run that is about to be played, is being played, or has just been played.
    pub challenge: RwSignal<Option<Challenge>>,
    pub stage: RwSignal<RushStage>,
    /// The current run, or the one that has just ended.
    pub run: RwSignal<Option<Rush>>,
    pub seconds_left: RwSignal<i64>,
    /// Whether the previous puzzle was solved. `None` on the first puzzle.
    pub solved_last: RwSignal<Option<bool>>,
    settings: SettingsStore,
}

impl RushStore {
    pub fn new(pool: PuzzleList, challenge: Option<Challenge>) -> Self {
        let store = Self {
            pool,
            progress: SyncStore::from_context().progress(),
            challenge: RwSignal::new(challenge),
            stage: RwSignal::new(RushStage::Ready),
            run: RwSignal::new(None),
            seconds_left: RwSignal::new(RUSH_MILLIS / 1000),
            solved_last: RwSignal::new(None),
            settings: expect_context(),
        };
        play_replies(
            REPLY_DELAY,
            move || {
                store.run.read().as_ref().filter(|_| store.is_running())?.exercise.pending_reply()
            },
            move |_, column| store.reply(column),
        );
        Effect::new(move || {
            if store.is_running() {
                spawn_local_scoped_with_cancellation(async move {
                    while store.tick() {
                        clock::sleep(TICK).await;
                    }
                });
            }
        });
        store
    }

    pub fn is_running(self) -> bool {
        self.stage.get() == RushStage::Running
    }

    /// Starts the friend's run if it hasn't been played yet, or else a new one.
    pub fn start(self) {
        if self.stage.get_untracked() != RushStage::Ready {
            self.challenge.set(None);
        }
        let seed = self
            .challenge
            .get_untracked()
            .map_or(random::seed() as u32, |challenge| challenge.seed);
        let Some(run) = Rush::start(&self.pool.read_value(), seed, clock::timestamp()) else {
            return;
        };
        // Coming back to this page shouldn't offer the friend's run again.
        document::replace_url(&links::puzzle_rush());
        self.run.set(Some(run));
        self.solved_last.set(None);
        self.stage.set(RushStage::Running);
        self.tick();
    }

    /// Reads the clock, and ends the run if its time is up. Returns whether the run goes on.
    fn tick(self) -> bool {
        let started = self.run.read_untracked().as_ref().map(|run| run.result.at.millis());
        let Some(started) = started.filter(|_| untrack(|| self.is_running())) else { return false };
        let millis_left = (started + RUSH_MILLIS - clock::now()).clamp(0, RUSH_MILLIS);
        let seconds_left = (millis_left + 999) / 1000;
        if self.seconds_left.get_untracked() != seconds_left {
            self.seconds_left.set(seconds_left);
        }
        if millis_left == 0 {
            self.finish();
        }
        millis_left > 0
    }

    pub fn play(self, column: Column) {
        // Timers pause in a background tab, so check the time again.
        let Some(mut run) = self.tick().then(|| self.run.get_untracked()).flatten() else { return };
        let (before, finished) = (run.exercise, run.finished_puzzles());
        let played = run.play(column);
        play_sounds(self.settings, before, played);
        if run.finished_puzzles() > finished {
            self.solved_last.set(Some(played.wrong_move().is_none()));
        }
        if played.wrong_move().is_some() {
            self.settings.play_sound(Sound::IllegalMove);
        }
        let is_over = run.puzzle().is_none();
        self.run.set(Some(run));
        if is_over {
            self.finish();
        }
    }

    fn reply(self, column: Column) {
        if let Some(run) = &mut *self.run.write() {
            let before = run.exercise;
            run.exercise.reply(column);
            play_sounds(self.settings, before, run.exercise);
        }
    }

    /// Ends the run, if there is one, and saves its result unless nothing happened in it.
    pub fn finish(self) {
        let is_running = self.stage.try_get_untracked() == Some(RushStage::Running);
        let Some(run) = self.run.try_get_untracked().flatten().filter(|_| is_running) else {
            return;
        };
        let best = untrack(|| self.progress.with(best_rush_score));
        self.stage
            .set(RushStage::Over { is_new_best: best.is_some_and(|best| run.result.score > best) });
        if run.finished_puzzles() > 0 {
            self.progress.add(&[ProgressEntry::Rush(run.result)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        browser::fake,
        testing::{Browser, query},
    };
    use crate::engine::puzzle_set::Puzzle;

    fn open(href: &str) -> RushStore {
        let pool = Puzzle::parse_all(include_str!("../../../../../data/rush-puzzles.txt")).unwrap();
        let store = RushStore::new(StoredValue::new(pool), Challenge::from_query(&query(href)));
        store.progress.load(&[]);
        store
    }

    /// Solves one of the first puzzles, which take one move.
    fn solve(store: RushStore) {
        store.play(store.run.get().unwrap().puzzle().unwrap().answer()[0]);
    }

    #[test]
    fn a_move_after_three_minutes_ends_the_run_instead_of_counting() {
        let _browser = Browser::with_tab();
        let store = open("?rush");
        store.start();
        fake::advance(Duration::from_millis(179_999));
        solve(store);
        assert_eq!((store.is_running(), store.seconds_left.get()), (true, 1));
        fake::advance(Duration::from_millis(1));
        solve(store);
        assert_eq!(store.stage.get(), RushStage::Over { is_new_best: false });
        assert_eq!(store.progress.with(best_rush_score), Some(1));
    }

    #[test]
    fn only_beating_an_earlier_score_is_a_new_best() {
        let _browser = Browser::with_tab();
        let store = open("?rush");
        for (score, is_new_best) in [(1, false), (2, true), (2, false)] {
            store.start();
            (0..score).for_each(|_| solve(store));
            store.finish();
            assert_eq!(store.stage.get(), RushStage::Over { is_new_best });
        }
    }

    #[test]
    fn a_shared_link_gives_a_friend_the_same_run_once() {
        let _browser = Browser::with_tab();
        let own = open("?rush");
        own.start();
        solve(own);
        let run = own.run.get().unwrap();
        let friend = open(&Challenge::link(&run.result));
        assert_eq!(friend.challenge.get().unwrap().score, Some(1));
        friend.start();
        solve(friend);
        assert_eq!(friend.run.get().unwrap().exercise, run.exercise);
        friend.finish();
        friend.start();
        assert_ne!(friend.run.get().unwrap().result.seed, run.result.seed);
    }
}
