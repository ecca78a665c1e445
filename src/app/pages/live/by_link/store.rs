//! [`LinkGameStore`]: the client-side state of one game by link, and the player's actions on it.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{
        Page,
        browser::clock::timestamp,
        links,
        page::opener,
        pages::live::pieces::tell_of_drop,
        stores::{FriendStore, Notice, Settings},
        syncing::Syncing,
    },
    engine::{Color, Column},
    i18n::t,
    model::multiplayer::{Correspondence, Delivery, Letter},
};

/// The state of one game by link: the game saved in this browser or, until the player joins, the
/// game in the link.
#[derive(Clone, Copy)]
pub struct LinkStore {
    pub game: Memo<Correspondence>,
    pub has_joined: Memo<bool>,
    syncing: Syncing,
    friends: FriendStore,
    settings: Settings,
    /// Navigates to a URL, replacing the current history entry.
    go: Callback<String>,
}

impl LinkStore {
    /// Creates the store for game `id`. Until the calling component unmounts, each link for this
    /// game that appears in the URL is checked and applied.
    pub fn follow(id: u64, link: Memo<Option<Letter>>) -> Self {
        let (syncing, navigate) = (Syncing::from_context(), StoredValue::new_local(opener(true)));
        let (friends, link) =
            (syncing.friends(), move || link.get().filter(|link| link.game == id));
        let stored = Memo::new(move |_| friends.with(|saved| saved.find(id)));
        let game = Memo::new(move |last: Option<&Correspondence>| {
            let from_link = || link().map(|link| Correspondence::join(link, timestamp()));
            let blank = || Correspondence::begin(id, Color::Red, None, timestamp());
            stored.get().or_else(from_link).or(last.copied()).unwrap_or_else(blank)
        });
        let store = Self {
            game,
            has_joined: Memo::new(move |_| stored.read().is_some()),
            syncing,
            friends,
            settings: expect_context(),
            go: Callback::new(move |href: String| navigate.read_value()(&href)),
        };
        let name = Memo::new(move |_| friends.with(|saved| saved.name));
        Effect::new(move |last: Option<Option<Letter>>| {
            let link = link()?;
            if let Some(game) = stored.get_untracked().filter(|_| last != Some(Some(link))) {
                untrack(|| store.receive(game, link));
            }
            // While there is a link to send, keep the URL equal to it, even if another tab made the
            // move.
            let outgoing =
                stored.get().filter(|game| game.is_unanswered).map(|game| game.letter(name.get()));
            if let Some(outgoing) = outgoing.filter(|&outgoing| outgoing != link) {
                untrack(|| store.go.run(links::live(outgoing)));
            }
            Some(link)
        });
        store
    }

    /// The link to send to the friend.
    pub fn href(self) -> String {
        links::live(self.game.get().letter(self.friends.with(|saved| saved.name)))
    }

    /// The player's colour, if they can move now.
    pub fn holding(self) -> Option<Color> {
        let game = self.game.get();
        game.turn().filter(|&side| side == game.side && self.has_joined.get())
    }

    pub fn join(self) {
        keep(self.syncing, self.game.get_untracked());
    }

    pub fn drop_disc(self, column: Column) {
        let mut game = self.game.get_untracked();
        if self.has_joined.get_untracked()
            && let Some(result) = game.play(column, timestamp())
            && tell_of_drop(result, self.settings, self.syncing.notices)
        {
            self.go_on_with(game);
        }
    }

    pub fn resign(self) {
        let mut game = self.game.get_untracked();
        game.resign(timestamp());
        self.go_on_with(game);
    }

    /// Records that the latest link has been shared, copied or shown.
    pub fn note_sent(self) {
        let mut game = self.game.get_untracked();
        if game.owes_a_link() {
            game.is_sent = true;
            self.friends.change(|saved| saved.keep(game));
        }
    }

    pub fn let_friend_begin(self) {
        let Correspondence { game, friend, .. } = self.game.get_untracked();
        self.go_on_with(Correspondence::begin(game, Color::Yellow, friend, timestamp()));
    }

    pub fn rematch(self) {
        let next = self.game.get_untracked().rematch(timestamp());
        self.go_on_with(
            untrack(|| self.friends.with(|saved| saved.find(next.game))).unwrap_or(next),
        );
    }

    pub fn discard(self) {
        let id = self.game.get_untracked().game;
        self.go.run(Page::Live.href());
        self.friends.change(|saved| saved.forget(id));
    }

    /// Saves `game` and updates the URL, so that the URL is always the link to send.
    fn go_on_with(self, game: Correspondence) {
        keep(self.syncing, game);
        self.go.run(links::live(game.letter(untrack(|| self.friends.with(|saved| saved.name)))));
    }

    /// Applies `link` if it holds the friend's next move or resignation. Otherwise a notice
    /// explains any mismatch, and for a conflict in an unfinished game offers to use the link
    /// anyway.
    fn receive(self, game: Correspondence, link: Letter) {
        let Self { syncing, friends, .. } = self;
        let apply = move || {
            if let Some(mut game) = untrack(|| friends.with(|saved| saved.find(link.game))) {
                game.adopt(link, timestamp());
                keep(syncing, game);
            }
        };
        let conflict_texts = [t!(letter_skips), t!(letter_contradicts)];
        let relation = game.judge(link);
        if relation != Delivery::Same {
            conflict_texts.iter().for_each(|text| _ = syncing.notices.withdraw(text));
        }
        let conflict_notice = |text| match game.outcome() {
            None => Notice::lasting(text).with_action(t!(use_the_link), apply),
            Some(_) => Notice::lasting(text),
        };
        match relation {
            Delivery::Follows => apply(),
            Delivery::Earlier if link.from != game.side => {
                syncing.notices.show(Notice::report(t!(letter_is_earlier)));
            }
            Delivery::Crossed => syncing.notices.show(Notice::report(t!(letter_crossed))),
            Delivery::Same | Delivery::Earlier => {}
            Delivery::Skips => syncing.notices.show(conflict_notice(conflict_texts[0])),
            Delivery::Contradicts => syncing.notices.show(conflict_notice(conflict_texts[1])),
        }
    }
}

fn keep(syncing: Syncing, game: Correspondence) {
    syncing.friends().change(|saved| saved.keep(game));
    // The play page only lists open games once a sync has been requested.
    syncing.history.request_sync();
    spawn_local(syncing.file_games_by_link());
}
