//! What players do.

use super::world::World;
use crate::{
    engine::{Color, Opponent, Seat},
    model::{
        record::{Effort, Record},
        sync::{Link, Sharing, memory::now},
    },
};

impl World {
    pub fn let_a_player_act(&mut self, phone: usize) {
        let other = self.draws.below(self.phones.len());
        match self.draws.below(24) {
            0..7 => self.finish_a_game(phone),
            7..10 => self.delete_a_game(phone),
            10..12 => {
                let opponent = self.draws.pick(Seat::all()).unwrap();
                self.say(format_args!("{phone}: chooses {opponent}"));
                let _ = now(self.device(phone).choose_opponent(opponent));
            }
            12..15 => self.link(phone, other),
            15..17 => self.import_from(phone, other),
            17 => self.import_a_clash(phone, other),
            18 => self.set_sharing(phone, Sharing::BrowserOnly),
            19..21 => self.set_sharing(phone, Sharing::On),
            21 if self.allows_erasing => self.erase(phone),
            22 if self.allows_parting && self.draws.below(2) == 0 => self.replace_key(phone),
            22 if self.allows_parting => self.unlink(phone),
            _ => self.answer_the_question(phone),
        }
        self.file(phone);
        self.make_progress(phone);
    }

    fn make_progress(&mut self, phone: usize) {
        if !self.makes_progress || self.study_draws.below(2) == 0 {
            return;
        }
        let effort = [Effort::sample(&mut self.study_draws)];
        if now(self.device(phone).share_progress(&effort)).is_ok() {
            self.say(format_args!("{phone}: does {effort:?}"));
            self.phones[phone].has_done.merge(&effort);
        }
    }

    fn new_game(&mut self) -> Record {
        self.games_played += 1;
        let sample = |moves, yellow| Record::sample(self.games_played, moves, Seat::Human, yellow);
        match self.games_played % 4 {
            0 => sample("1212121", Seat::Human).by_link(Color::Yellow, "Ann".parse().ok()).unwrap(),
            1 => sample("4453", Seat::Human),
            _ => sample("4454326", Seat::Computer(Opponent::Classic)),
        }
    }

    fn finish_a_game(&mut self, phone: usize) {
        let game = self.new_game();
        self.say(format_args!("{phone}: finishes {} {}", game.finished_at, game.id));
        self.phones[phone].unfiled.push(game);
    }

    pub fn file(&mut self, phone: usize) {
        let games = self.phones[phone].unfiled.clone();
        if now(self.device(phone).file(&games)).is_ok() {
            self.phones[phone].has_held.extend(games.iter().map(|game| game.finished_at));
            // The tab may close before it has noted that they are filed.
            if self.draws.below(5) > 0 {
                self.phones[phone].unfiled.clear();
            }
        }
    }

    fn delete_a_game(&mut self, phone: usize) {
        // A deletion names only an id, so it cannot tell two games with one id apart.
        let games = self.records(phone).into_iter();
        let games = games.filter(|game| !self.clashing.contains(&game.finished_at));
        if let Some(game) = self.draws.pick(games)
            && now(self.device(phone).delete(game.id)).is_ok()
        {
            self.say(format_args!("{phone}: deletes {}", game.finished_at));
            self.deleted.insert(game.finished_at);
        }
    }

    /// Some of another device's games, as an export of format 1 has them.
    fn import_from(&mut self, phone: usize, other: usize) {
        let mut games = self.records(other);
        games.retain(|game| !self.deleted.contains(&game.finished_at) && self.draws.below(2) == 0);
        games.retain(|game| !self.clashing.contains(&game.finished_at));
        let games: Vec<_> =
            games.iter().filter_map(|game| Record::played_out(**game).ok()).collect();
        self.say(format_args!("{phone}: imports {} games of {other}", games.len()));
        let _ = now(self.device(phone).import(&games, &|_| ()));
    }

    /// A new game under the id of one of another device's.
    fn import_a_clash(&mut self, phone: usize, other: usize) {
        let games = self.records(other).into_iter();
        let is_untouched = |game: &Record| {
            !self.deleted.contains(&game.finished_at) && !self.clashing.contains(&game.finished_at)
        };
        if let Some(theirs) = self.draws.pick(games.filter(is_untouched)) {
            let game = self.new_game().with_id(theirs.id);
            self.say(format_args!("{phone}: imports {} as {}", game.finished_at, game.id));
            self.clashing.extend([game.finished_at, theirs.finished_at]);
            let _ = now(self.device(phone).import(&[game], &|_| ()));
        }
    }

    fn link(&mut self, phone: usize, other: usize) {
        let Ok(key) = now(self.device(other).offer_key()) else { return };
        self.check_each_device();
        // The page shows a new code only once the server has it.
        if self.phones[other].disk.status().is_replacing_key {
            return;
        }
        if now(self.device(phone).link(key)) == Ok(true) {
            self.say(format_args!("{phone}: takes the code of {other}"));
            self.note_consent(phone);
        }
    }

    fn replace_key(&mut self, phone: usize) {
        if now(self.device(phone).replace_key()) == Ok(true) {
            self.say(format_args!("{phone}: gets a new code"));
        }
    }

    fn unlink(&mut self, phone: usize) {
        if now(self.device(phone).unlink()) == Ok(true) {
            self.say(format_args!("{phone}: unlinks"));
            // What it sends from now on is a new player's, whatever becomes of the copy that it has left.
            self.phones[phone].consents += 1;
        }
    }

    fn set_sharing(&mut self, phone: usize, sharing: Sharing) {
        let is_news = self.phones[phone].disk.status().sharing != sharing;
        if is_news && now(self.device(phone).set_sharing(sharing)).is_ok() {
            self.say(format_args!("{phone}: sharing {sharing:?}"));
            match sharing {
                Sharing::On => self.note_consent(phone),
                _ => self.phones[phone].wants_privacy = true,
            }
        }
    }

    fn note_consent(&mut self, phone: usize) {
        self.phones[phone].wants_privacy = false;
        self.phones[phone].consents += 1;
    }

    fn erase(&mut self, phone: usize) {
        if now(self.device(phone).erase_copy()).is_ok() {
            self.say(format_args!("{phone}: erases"));
            let erasing = &mut self.phones[phone];
            // The answer to an earlier request may still be on its way.
            erasing.has_erased &=
                erasing.awaited_erasure.is_some() || erasing.tabs.iter().any(Option::is_some);
            erasing.awaited_erasure = Some(erasing.uploaded_to.clone());
            self.phones[phone].wants_privacy = true;
            let epochs = self.keys(phone).into_iter().filter_map(|key| self.server.epoch(key));
            self.condemned.extend(epochs.map(|epoch| (epoch, phone)).collect::<Vec<_>>());
        }
    }

    /// "Upload them again?"
    pub fn answer_the_question(&mut self, phone: usize) {
        if self.phones[phone].disk.status().sharing == Sharing::Undecided {
            let is_cut_off = self.phones[phone].disk.status().link == Link::Ended;
            let has_cause = if is_cut_off { self.allows_parting } else { self.can_lose_players() };
            assert!(has_cause, "{phone} is told of something that never was");
            let agrees = self.draws.below(4) > 0;
            self.set_sharing(phone, if agrees { Sharing::On } else { Sharing::BrowserOnly });
        }
    }
}
