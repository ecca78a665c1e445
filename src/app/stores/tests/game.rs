//! Tests of the current game, and of the queue of finished games.

use leptos::prelude::*;

use super::{CANNOT_SAVE, set_storage_full, store};
use crate::app::{
    browser::{fake, sound::Sound, storage},
    stores::{GameStore, HistoryStore, PersistenceStore, SettingsStore},
    testing::{Browser, CLASSIC, HARD, RED_WINS, click_notice, game, notices},
};
use crate::engine::{Color, Column, Seat};
use crate::model::local_play::{GameSession, TurnOrder};

/// Switches the latest tab to two players, and plays `moves`.
fn two_player_game(moves: &str) -> GameStore {
    let store = expect_context::<GameStore>();
    store.set_opponent(Seat::Human);
    play(store, moves);
    store
}

fn play(store: GameStore, moves: &str) {
    moves.chars().for_each(|digit| store.drop_disc(Column::from_digit(digit).unwrap()));
}

fn moves(store: GameStore) -> String {
    store.with(GameSession::game).to_string()
}

#[test]
fn a_visit_without_a_move_stores_nothing() {
    let _browser = Browser::with_tab();
    assert!(storage::keys("").is_empty());
    assert_eq!(expect_context::<GameStore>().with(GameSession::opponent), CLASSIC);
}

#[test]
fn a_game_and_its_redo_list_survive_a_reload() {
    let browser = Browser::with_tab();
    two_player_game("445").undo();
    browser.open_tab();
    let reloaded = expect_context::<GameStore>();
    assert_eq!(moves(reloaded), "44");
    reloaded.redo();
    assert_eq!(moves(reloaded), "445");
}

#[test]
fn undo_and_redo_step_over_the_computers_reply() {
    let browser = Browser::new();
    store("fourfall.game", include_str!("../../../../tests/fixtures/game-v1.json"));
    browser.open_tab();
    let store = expect_context::<GameStore>();
    store.redo();
    assert_eq!(moves(store), "4453");
    store.undo();
    store.undo();
    assert_eq!(moves(store), "");
}

#[test]
fn a_move_after_undo_clears_the_redo_list_and_the_game_stays_assisted() {
    let _browser = Browser::with_tab();
    let store = two_player_game("445");
    assert!(!store.with(GameSession::is_assisted));
    store.undo();
    play(store, "1");
    store.redo();
    assert_eq!(moves(store), "441");
    assert!(store.with(GameSession::is_assisted));
}

#[test]
fn a_click_during_the_computers_turn_is_ignored() {
    let _browser = Browser::with_tab();
    let store = expect_context::<GameStore>();
    play(store, "45");
    assert_eq!(moves(store), "4");
    assert!(notices().is_empty());
}

#[test]
fn a_full_column_shows_a_notice_until_the_next_move() {
    let _browser = Browser::with_tab();
    let store = two_player_game("4444444");
    assert_eq!(moves(store), "444444");
    assert_eq!(notices(), ["Column 4 is full. Try another."]);
    play(store, "1");
    assert!(notices().is_empty());
}

#[test]
fn a_move_made_with_outcomes_showing_marks_the_game_as_assisted() {
    let _browser = Browser::with_tab();
    expect_context::<SettingsStore>().change(|preferences| preferences.outcomes = true);
    assert!(two_player_game("4").with(GameSession::is_assisted));
}

#[test]
fn two_tabs_take_turns_in_one_game_without_losing_a_move() {
    let browser = Browser::with_tab();
    let first = two_player_game("4");
    browser.open_tab();
    play(expect_context(), "5");
    play(first, "6");
    assert_eq!(moves(first), "456");
}

#[test]
fn an_unfinished_game_can_be_brought_back_with_its_opponent() {
    let _browser = Browser::with_tab();
    let store = two_player_game("44");
    store.new_game_against(HARD);
    assert_eq!(moves(store), "");
    click_notice("Bring it back");
    assert_eq!(moves(store), "44");
    assert_eq!(expect_context::<SettingsStore>().get().opponent, Seat::Human);
}

#[test]
fn an_unsaved_game_that_another_tab_replaces_can_be_brought_back() {
    let browser = Browser::with_tab();
    let other_tab = two_player_game("");
    browser.open_tab();
    set_storage_full(true);
    let store = two_player_game("44");
    assert_eq!(notices(), [CANNOT_SAVE]);
    set_storage_full(false);
    play(other_tab, "1");
    expect_context::<PersistenceStore>().reload();
    assert_eq!(moves(store), "1");
    click_notice("Bring it back");
    assert_eq!(moves(store), "44");
}

#[test]
fn the_turn_order_changes_at_once_only_before_the_first_move() {
    let _browser = Browser::with_tab();
    let store = expect_context::<GameStore>();
    store.set_order(TurnOrder::Second);
    assert_eq!(store.with(GameSession::player), Color::Yellow);
    store.set_order(TurnOrder::First);
    play(store, "4");
    store.set_order(TurnOrder::Second);
    assert_eq!(store.with(GameSession::player), Color::Red);
    assert_eq!(notices(), ["That starts with your next game."]);
}

#[test]
fn an_opponent_from_another_device_waits_for_the_next_game() {
    let _browser = Browser::with_tab();
    let store = two_player_game(RED_WINS);
    store.apply_synced_opponent(HARD);
    assert_eq!(store.with(GameSession::opponent), Seat::Human);
    assert!(notices().is_empty());
    store.new_game();
    assert_eq!(store.with(GameSession::opponent), HARD);
    assert_eq!(
        notices(),
        ["You’re now playing Minimax Hard, your latest choice on any of your devices."]
    );
}

#[test]
fn a_win_is_celebrated_once_and_not_after_a_reload() {
    let browser = Browser::with_tab();
    let store = two_player_game(RED_WINS);
    assert!(fake::with(|browser| matches!(browser.sounds.last(), Some(Sound::Win))));
    assert_eq!([store.take_just_ended(), store.take_just_ended()], [true, false]);
    browser.open_tab();
    assert!(!expect_context::<GameStore>().take_just_ended());
}

#[test]
fn a_finished_game_is_queued_once_even_if_its_last_move_is_played_again() {
    let _browser = Browser::with_tab();
    let store = two_player_game(RED_WINS);
    store.undo();
    store.redo();
    store.undo();
    play(store, "1");
    let pending = expect_context::<HistoryStore>().pending_games();
    assert_eq!(pending.len(), 1);
    assert_eq!(pending[0].session.game(), game(RED_WINS));
}

#[test]
fn a_closed_tabs_finished_games_stay_queued_until_each_is_removed() {
    let browser = Browser::with_tab();
    two_player_game(RED_WINS).new_game();
    two_player_game(RED_WINS);
    browser.open_tab();
    let history = expect_context::<HistoryStore>();
    history.request_sync_if_needed();
    assert!(history.is_sync_requested());
    let pending = history.pending_games();
    assert_eq!(pending.len(), 2);
    history.remove_pending(&pending[0]);
    assert_eq!(history.pending_games(), pending[1..]);
}

#[test]
fn a_finished_game_is_queued_in_memory_when_storage_is_full() {
    let _browser = Browser::with_tab();
    set_storage_full(true);
    two_player_game(RED_WINS);
    assert_eq!(expect_context::<HistoryStore>().pending_games().len(), 1);
}

#[test]
fn an_unreadable_queued_game_is_counted_and_left_in_storage() {
    let _browser = Browser::with_tab();
    store("fourfall.history.unfiled.1", "{");
    let history = expect_context::<HistoryStore>();
    assert!(history.pending_games().is_empty());
    assert_eq!(history.damaged_pending_count(), 1);
}
