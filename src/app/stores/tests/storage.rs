//! Tests of saving: settings, games with friends, other tabs, unreadable data and full storage.

use leptos::prelude::*;

use super::{CANNOT_SAVE, backups, set_storage_full, store};
use crate::app::{
    browser::{document, fake, sound::Sound, storage},
    stores::{self, FriendStore, GameStore, HistoryStore, PersistenceStore, SettingsStore},
    testing::{Browser, HARD, column, notices},
};
use crate::model::{
    game_history::Ledger,
    local_play::{ColorScheme, Preferences},
    protocol::RoomId,
};

const GAME: &str = "fourfall.game";
const PREFERENCES: &str = "fourfall.preferences";
const SAVED_PREFERENCES: &str = include_str!("../../../../tests/fixtures/preferences-v1.json");
const NEWER_VERSION: &str = r#"{"version":999}"#;

#[test]
fn saved_settings_are_loaded_and_applied_to_the_page() {
    let browser = Browser::new();
    store(PREFERENCES, SAVED_PREFERENCES);
    browser.open_tab();
    assert_eq!(document::root_attribute("data-theme").as_deref(), Some("dark"));
    assert_eq!(expect_context::<GameStore>().with(|session| session.opponent()), HARD);
}

#[test]
fn a_change_of_settings_keeps_another_tabs_change() {
    let browser = Browser::with_tab();
    let first = expect_context::<SettingsStore>();
    browser.open_tab();
    expect_context::<SettingsStore>().change(|preferences| preferences.theme = ColorScheme::Dark);
    first.toggle_sound();
    browser.open_tab();
    let expected = Preferences { theme: ColorScheme::Dark, sound: false, ..Preferences::default() };
    assert_eq!(expect_context::<SettingsStore>().get(), expected);
}

#[test]
fn a_muted_tab_plays_no_sound() {
    let _browser = Browser::with_tab();
    let settings = expect_context::<SettingsStore>();
    settings.play_sound(Sound::Draw);
    settings.toggle_sound();
    settings.play_sound(Sound::Win);
    assert!(fake::with(|browser| matches!(browser.sounds[..], [Sound::Draw])));
}

#[test]
fn an_unreadable_game_is_set_aside_before_a_new_one_is_saved() {
    for text in ["{", r#"{"version":1,"moves":"4444444"}"#, NEWER_VERSION] {
        let browser = Browser::new();
        store(GAME, text);
        browser.open_tab();
        assert_eq!(notices(), ["We couldn’t read your saved game. We’ve kept the damaged copy."]);
        expect_context::<GameStore>().drop_disc(column(4));
        assert_eq!(backups(GAME), [text]);
        assert!(storage::read(GAME).unwrap().contains(r#""moves":"4""#));
    }
}

#[test]
fn damaged_settings_stay_in_place_until_there_is_room_for_a_backup() {
    let browser = Browser::new();
    store(PREFERENCES, "{");
    set_storage_full(true);
    browser.open_tab();
    let settings = expect_context::<SettingsStore>();
    settings.toggle_sound();
    assert_eq!(storage::read(PREFERENCES).as_deref(), Some("{"));
    set_storage_full(false);
    settings.toggle_sound();
    assert_eq!(backups(PREFERENCES), ["{"]);
}

#[test]
fn a_game_that_a_newer_release_saves_in_another_tab_is_never_overwritten() {
    let _browser = Browser::with_tab();
    store(GAME, NEWER_VERSION);
    expect_context::<GameStore>().drop_disc(column(4));
    assert_eq!(storage::read(GAME).as_deref(), Some(NEWER_VERSION));
    assert!(!expect_context::<PersistenceStore>().can_save());
    assert_eq!(
        notices(),
        ["This tab can’t save, because another tab has a different version of Fourfall."]
    );
}

#[test]
fn the_loader_is_needed_only_once_there_is_something_to_parse() {
    let _browser = Browser::new();
    stores::provide();
    let persistence = expect_context::<PersistenceStore>();
    assert!(persistence.reload() && !persistence.needs_loader());
    store(PREFERENCES, SAVED_PREFERENCES);
    assert!(!persistence.reload() && persistence.needs_loader());
}

#[test]
fn a_tab_without_the_loader_does_not_overwrite_what_it_cannot_read() {
    let _browser = Browser::new();
    stores::provide();
    store(PREFERENCES, SAVED_PREFERENCES);
    expect_context::<SettingsStore>().toggle_sound();
    assert_eq!(storage::read(PREFERENCES).as_deref(), Some(SAVED_PREFERENCES));
}

#[test]
fn full_storage_is_reported_once_and_saving_resumes_when_there_is_room() {
    let _browser = Browser::with_tab();
    let (settings, persistence) =
        (expect_context::<SettingsStore>(), expect_context::<PersistenceStore>());
    set_storage_full(true);
    settings.toggle_sound();
    assert!(!settings.get().sound && !persistence.can_save());
    assert!(expect_context::<stores::NoticeStore>().dismiss_by_text(CANNOT_SAVE));
    settings.toggle_sound();
    assert!(notices().is_empty());
    set_storage_full(false);
    settings.toggle_sound();
    assert!(persistence.can_save());
}

#[test]
fn the_player_can_still_play_when_storage_is_blocked() {
    let browser = Browser::new();
    fake::with(|browser| browser.is_storage_blocked = true);
    browser.open_tab();
    expect_context::<PersistenceStore>().check_available();
    assert_eq!(notices(), [CANNOT_SAVE]);
    let game = expect_context::<GameStore>();
    game.drop_disc(column(4));
    assert_eq!(game.with(|session| session.game().to_string()), "4");
}

#[test]
fn the_ledger_is_cached_for_the_next_visit_and_a_damaged_cache_is_ignored() {
    let browser = Browser::new();
    store("fourfall.history.ledger", "{");
    browser.open_tab();
    assert!(notices().is_empty());
    let mut ledger = Ledger::default();
    ledger.revision = 3;
    expect_context::<HistoryStore>().set_ledger(ledger);
    browser.open_tab();
    assert_eq!(expect_context::<HistoryStore>().with(|ledger| ledger.revision), 3);
}

#[test]
fn two_tabs_add_rooms_without_losing_each_others_or_the_saved_games() {
    let browser = Browser::with_tab();
    store("fourfall.history.friends", include_str!("../../../../tests/fixtures/friends-v1.json"));
    let first = FriendStore::load();
    browser.open_tab();
    FriendStore::load().change(|games| games.set_room_tracked(RoomId(1), true));
    first.change(|games| games.set_room_tracked(RoomId(2), true));
    let saved = FriendStore::load().with(Clone::clone);
    assert_eq!(saved.rooms[1..], [RoomId(1), RoomId(2)]);
    assert_eq!(saved.by_link().len(), 1);
}
