//! Tests of the puzzle page's store.

use leptos::prelude::*;

use super::{
    files::PuzzleFiles,
    store::{PuzzleSource, PuzzleStore},
};
use crate::app::{
    Page,
    browser::fake,
    testing::{Browser, column, current_url, game, notices},
};
use crate::engine::puzzle_set::{Puzzle, theme::PuzzleTheme};
use crate::model::study::was_solved_late;

/// Opens the page with two practice puzzles. Every daily puzzle is 121212, won in column 1.
fn open(browser: &Browser, query: &str) -> PuzzleStore {
    let puzzle = |start, solution, theme| Puzzle {
        start: game(start),
        solution: game(solution),
        difficulty: 500,
        themes: vec![theme],
    };
    let practice = vec![
        puzzle("2233", "2233415", PuzzleTheme::OpenThree),
        puzzle("343434", "3434343", PuzzleTheme::Four),
    ];
    let daily = vec![puzzle("121212", "1212121", PuzzleTheme::Four)];
    let rush = vec![puzzle("4455", "4455326", PuzzleTheme::Fork)];
    browser.visit(&(Page::Puzzles.href() + query));
    let store = PuzzleStore::new(PuzzleFiles::new([practice, daily, rush])).unwrap();
    store.progress.load(&[]);
    store
}

fn attempts(store: PuzzleStore) -> Vec<bool> {
    store.progress.puzzles().attempts().iter().map(|attempt| attempt.solved).collect()
}

#[test]
fn a_link_opens_its_puzzle_and_an_unknown_one_opens_another() {
    let browser = Browser::with_tab();
    assert_eq!(open(&browser, "?pos=2233").exercise.get().start, game("2233"));
    assert!(notices().is_empty());
    open(&browser, "?pos=7&theme=four");
    assert_eq!(notices(), ["That link has no puzzle, so here’s another."]);
    assert!(current_url().ends_with("?pos=343434&theme=four"));
}

#[test]
fn back_returns_from_the_next_puzzle_to_the_one_before() {
    let browser = Browser::with_tab();
    open(&browser, "?pos=2233").next();
    let earlier = fake::with(|browser| browser.earlier_urls.clone());
    assert_eq!(earlier, [Page::Puzzles.href() + "?pos=2233"]);
}

#[test]
fn solving_the_daily_puzzle_starts_a_streak_and_is_rated() {
    let browser = Browser::with_tab();
    let store = open(&browser, "?daily");
    store.play(column(1));
    browser.run_tasks();
    assert_eq!(store.daily.streak().current, 1);
    assert_eq!(attempts(store), [true]);
}

#[test]
fn playing_through_a_revealed_answer_does_not_count_as_solving_it() {
    let browser = Browser::with_tab();
    let store = open(&browser, "?daily");
    store.reveal();
    fake::advance(std::time::Duration::from_secs(1));
    store.play(column(1));
    browser.run_tasks();
    assert_eq!(store.daily_result().unwrap().solved, Some(false));
    assert_eq!(attempts(store), [false]);
}

#[test]
fn a_daily_puzzle_solved_after_midnight_counts_for_its_own_day_with_its_misses() {
    let browser = Browser::with_tab();
    let store = open(&browser, "?daily");
    store.play(column(7));
    fake::advance(fake::DAY);
    store.play(column(6));
    store.play(column(1));
    let result = store.daily.result_on(0);
    assert_eq!((result.misses, result.solved), (2, Some(true)));
    assert!(!store.is_daily() && store.daily.result_on(1).solved.is_none());
}

#[test]
fn a_clue_is_free_and_seeing_the_move_costs_rating_but_neither_breaks_the_streak() {
    for (presses, is_rated_as_solved) in [(1, true), (2, false)] {
        let browser = Browser::with_tab();
        let store = open(&browser, "?daily");
        (0..presses).for_each(|_| store.hint());
        fake::advance(std::time::Duration::from_secs(1));
        store.play(column(1));
        assert_eq!(attempts(store), [is_rated_as_solved]);
        assert!(store.daily.streak().current == 1 && store.daily_result().unwrap().hinted);
    }
}

#[test]
fn a_past_daily_puzzle_can_be_solved_but_does_not_repair_the_streak() {
    let browser = Browser::with_tab();
    fake::advance(3 * fake::DAY);
    let store = open(&browser, "?daily=1970-01-03");
    store.play(column(1));
    assert!(current_url().ends_with("?daily=1970-01-03"));
    assert!(store.progress.with(|entries| was_solved_late(entries, &store.puzzle.get())));
    assert_eq!((store.daily.streak().current, store.daily.result_on(2).solved), (0, None));
    assert!(attempts(store).is_empty());
}

#[test]
fn a_future_daily_puzzle_cannot_be_opened() {
    let browser = Browser::with_tab();
    assert_eq!(open(&browser, "?daily=1970-01-02").source.get(), PuzzleSource::Daily(0));
    assert_eq!(notices(), ["That day’s puzzle isn’t out yet, so here’s today’s."]);
}

#[test]
fn a_miss_from_a_rush_opens_at_the_wrong_move_and_is_not_rated() {
    let browser = Browser::with_tab();
    let store = open(&browser, "?pos=4455&missed=4455321");
    assert_eq!(store.exercise.get().wrong_move(), Some(column(1)));
    store.play(column(6));
    assert_eq!(store.exercise.get().game, game("4455326"));
    assert!(attempts(store).is_empty());
}
