//! The client-side state of one game by link, and the player's actions on it.

use leptos::{prelude::*, task::spawn_local};

use crate::app::{
    Page,
    browser::clock::timestamp,
    links,
    page::navigate_fn,
    pages::live::widgets::{report_drop, saved_name},
    stores::{FriendStore, Notice, SettingsStore},
    syncing::SyncStore,
};
use crate::engine::{Color, Column};
use crate::i18n::t;
use crate::model::multiplayer::{CorrespondenceGame, GameLink, LinkRelation};

/// The state of one game by link: the game saved in this browser or, until the player joins, the
/// game in the link.
#[derive(Clone, Copy)]
pub struct CorrespondenceStore {
    pub game: Memo<CorrespondenceGame>,
    pub has_joined: Memo<bool>,
    syncing: SyncStore,
    friends: FriendStore,
    settings: SettingsStore,
    /// Navigates to a URL, replacing the current history entry.
    navigate: Callback<String>,
}

impl CorrespondenceStore {
    /// Creates the store for game `id`. Until the calling component unmounts, each link for this
    /// game that appears in the URL is checked and applied.
    pub fn new(id: u64, link: Memo<Option<GameLink>>) -> Self {
        let syncing = SyncStore::from_context();
        let friends = syncing.friends();
        let navigate = StoredValue::new_local(navigate_fn(true));
        let link = move || link.get().filter(|link| link.game == id);
        let stored = Memo::new(move |_| friends.with(|saved| saved.find(id)));
        let game = Memo::new(move |last: Option<&CorrespondenceGame>| {
            let from_link = || link().map(|link| CorrespondenceGame::from_link(link, timestamp()));
            let blank = || CorrespondenceGame::new(id, Color::Red, None, timestamp());
            stored.get().or_else(from_link).or(last.copied()).unwrap_or_else(blank)
        });
        let store = Self {
            game,
            has_joined: Memo::new(move |_| stored.read().is_some()),
            syncing,
            friends,
            settings: expect_context(),
            navigate: Callback::new(move |href: String| navigate.read_value()(&href)),
        };
        let name = Memo::new(move |_| friends.with(|saved| saved.name));
        Effect::new(move |last: Option<Option<GameLink>>| {
            let link = link()?;
            if let Some(game) = stored.get_untracked().filter(|_| last != Some(Some(link))) {
                untrack(|| store.receive_link(game, link));
            }
            // While there is a link to send, keep the URL equal to it, even if another tab made the
            // move.
            let outgoing =
                stored.get().filter(|game| game.is_unanswered).map(|game| game.to_link(name.get()));
            if let Some(outgoing) = outgoing.filter(|&outgoing| outgoing != link) {
                untrack(|| store.navigate.run(links::live(outgoing)));
            }
            Some(link)
        });
        store
    }

    /// The link to send to the friend.
    pub fn href(self) -> String {
        links::live(self.game.get().to_link(self.friends.with(|saved| saved.name)))
    }

    /// The player's colour, if they can move now.
    pub fn playable_side(self) -> Option<Color> {
        let game = self.game.get();
        game.turn().filter(|&side| side == game.side && self.has_joined.get())
    }

    pub fn join(self) {
        save_game(self.syncing, self.game.get_untracked());
    }

    pub fn drop_disc(self, column: Column) {
        let mut game = self.game.get_untracked();
        if self.has_joined.get_untracked()
            && let Some(result) = game.play(column, timestamp())
            && report_drop(result, self.settings, self.syncing.notices)
        {
            self.save_and_navigate(game);
        }
    }

    pub fn resign(self) {
        let mut game = self.game.get_untracked();
        game.resign(timestamp());
        self.save_and_navigate(game);
    }

    /// Records that the latest link has been shared, copied or shown.
    pub fn mark_sent(self) {
        let mut game = self.game.get_untracked();
        if game.has_unsent_link() {
            game.is_sent = true;
            self.friends.change(|saved| saved.save(game));
        }
    }

    pub fn let_friend_start(self) {
        let CorrespondenceGame { game, friend, .. } = self.game.get_untracked();
        self.save_and_navigate(CorrespondenceGame::new(game, Color::Yellow, friend, timestamp()));
    }

    pub fn rematch(self) {
        let next = self.game.get_untracked().rematch(timestamp());
        let saved = untrack(|| self.friends.with(|saved| saved.find(next.game)));
        self.save_and_navigate(saved.unwrap_or(next));
    }

    pub fn discard(self) {
        let id = self.game.get_untracked().game;
        self.navigate.run(Page::Live.href());
        self.friends.change(|saved| saved.remove(id));
    }

    /// Saves `game` and updates the URL, so that the URL is always the link to send.
    fn save_and_navigate(self, game: CorrespondenceGame) {
        save_game(self.syncing, game);
        self.navigate.run(links::live(game.to_link(saved_name(self.friends))));
    }

    /// Applies `link` if it holds the friend's next move or resignation. Otherwise a notice
    /// explains any mismatch, and for a conflict in an unfinished game offers to use the link
    /// anyway.
    fn receive_link(self, game: CorrespondenceGame, link: GameLink) {
        let Self { syncing, friends, .. } = self;
        let notices = syncing.notices;
        let apply = move || {
            if let Some(mut game) = untrack(|| friends.with(|saved| saved.find(link.game))) {
                game.apply_link(link, timestamp());
                save_game(syncing, game);
            }
        };
        let conflict_texts = [t!(game_link_skips_moves), t!(game_link_conflicts)];
        let relation = game.classify(link);
        if relation != LinkRelation::Same {
            conflict_texts.iter().for_each(|text| _ = notices.dismiss_by_text(text));
        }
        let conflict_notice = |text| match game.outcome() {
            None => Notice::sticky(text).with_action(t!(use_link_board), apply),
            Some(_) => Notice::sticky(text),
        };
        match relation {
            LinkRelation::Follows => apply(),
            LinkRelation::Earlier if link.from != game.side => {
                notices.show(Notice::report(t!(game_link_outdated)));
            }
            LinkRelation::Crossed => notices.show(Notice::report(t!(game_link_after_resigning))),
            LinkRelation::Same | LinkRelation::Earlier => {}
            LinkRelation::SkipsAhead => notices.show(conflict_notice(conflict_texts[0])),
            LinkRelation::Contradicts => notices.show(conflict_notice(conflict_texts[1])),
        }
    }
}

fn save_game(syncing: SyncStore, game: CorrespondenceGame) {
    syncing.friends().change(|saved| saved.save(game));
    // The play page only lists open games once a sync has been requested.
    syncing.history.request_sync();
    spawn_local(syncing.save_link_games());
}
