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

/// One game by link: what this browser remembers of it or, until the player joins, what the link says.
#[derive(Clone, Copy)]
pub struct LinkStore {
    pub game: Memo<Correspondence>,
    pub has_joined: Memo<bool>,
    syncing: Syncing,
    friends: FriendStore,
    settings: Settings,
    /// Goes to an address in place of this one.
    go: Callback<String>,
}

impl LinkStore {
    /// Takes in each letter of this game that the address holds, for as long as the calling component lives.
    pub fn follow(id: u64, letter: Memo<Option<Letter>>) -> Self {
        let (syncing, open) = (Syncing::from_context(), StoredValue::new_local(opener(true)));
        let (friends, letter) =
            (syncing.friends(), move || letter.get().filter(|it| it.game == id));
        let known = Memo::new(move |_| friends.with(|it| it.find(id)));
        let game = Memo::new(move |last: Option<&Correspondence>| {
            let offered = || letter().map(|letter| Correspondence::join(letter, timestamp()));
            let blank = || Correspondence::begin(id, Color::Red, None, timestamp());
            known.get().or_else(offered).or(last.copied()).unwrap_or_else(blank)
        });
        let store = Self {
            game,
            has_joined: Memo::new(move |_| known.read().is_some()),
            syncing,
            friends,
            settings: expect_context(),
            go: Callback::new(move |href: String| open.read_value()(&href)),
        };
        let name = Memo::new(move |_| friends.with(|it| it.name));
        Effect::new(move |last: Option<Option<Letter>>| {
            let letter = letter()?;
            if let Some(game) = known.get_untracked().filter(|_| last != Some(Some(letter))) {
                untrack(|| store.receive(game, letter));
            }
            // While there is a link to send, it is the address too, whichever tab made it.
            let owed = known.get().filter(|it| it.is_unanswered).map(|it| it.letter(name.get()));
            if let Some(owed) = owed.filter(|&owed| owed != letter) {
                untrack(|| store.go.run(links::live(owed)));
            }
            Some(letter)
        });
        store
    }

    /// What the friend needs to be sent.
    pub fn href(self) -> String {
        links::live(self.game.get().letter(self.friends.with(|it| it.name)))
    }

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
            && let Some(drop) = game.play(column, timestamp())
            && tell_of_drop(drop, self.settings, self.syncing.notices)
        {
            self.go_on_with(game);
        }
    }

    pub fn resign(self) {
        let mut game = self.game.get_untracked();
        game.resign(timestamp());
        self.go_on_with(game);
    }

    pub fn note_sent(self) {
        let mut game = self.game.get_untracked();
        if game.owes_a_link() {
            game.is_sent = true;
            self.friends.change(|it| it.keep(game));
        }
    }

    pub fn let_friend_begin(self) {
        let Correspondence { game, friend, .. } = self.game.get_untracked();
        self.go_on_with(Correspondence::begin(game, Color::Yellow, friend, timestamp()));
    }

    pub fn rematch(self) {
        let next = self.game.get_untracked().rematch(timestamp());
        self.go_on_with(untrack(|| self.friends.with(|it| it.find(next.game))).unwrap_or(next));
    }

    pub fn discard(self) {
        let id = self.game.get_untracked().game;
        self.go.run(Page::Live.href());
        self.friends.change(|it| it.forget(id));
    }

    /// The address follows, so that it is always the link to send.
    fn go_on_with(self, game: Correspondence) {
        keep(self.syncing, game);
        self.go.run(links::live(game.letter(untrack(|| self.friends.with(|it| it.name)))));
    }

    fn receive(self, game: Correspondence, letter: Letter) {
        let Self { syncing, friends, .. } = self;
        let adopt = move || {
            if let Some(mut game) = untrack(|| friends.with(|it| it.find(letter.game))) {
                game.adopt(letter, timestamp());
                keep(syncing, game);
            }
        };
        let disputes = [t!(letter_skips), t!(letter_contradicts)];
        let delivery = game.judge(letter);
        if delivery != Delivery::Same {
            disputes.iter().for_each(|text| _ = syncing.notices.withdraw(text));
        }
        let dispute = |text| match game.outcome() {
            None => Notice::lasting(text).with_action(t!(use_the_link), adopt),
            Some(_) => Notice::lasting(text),
        };
        match delivery {
            Delivery::Follows => adopt(),
            Delivery::Earlier if letter.from != game.side => {
                syncing.notices.show(Notice::report(t!(letter_is_earlier)));
            }
            Delivery::Crossed => syncing.notices.show(Notice::report(t!(letter_crossed))),
            Delivery::Same | Delivery::Earlier => {}
            Delivery::Skips => syncing.notices.show(dispute(disputes[0])),
            Delivery::Contradicts => syncing.notices.show(dispute(disputes[1])),
        }
    }
}

fn keep(syncing: Syncing, game: Correspondence) {
    syncing.friends().change(|it| it.keep(game));
    // It is what has the play page list open games.
    syncing.history.request_sync();
    spawn_local(syncing.file_games_by_link());
}
