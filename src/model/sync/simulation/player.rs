//! The random actions of simulated players.

use super::world::World;
use crate::{
    engine::{Color, Opponent, Seat},
    model::{
        record::{Effort, Record},
        sync::{Link, Sharing, memory::now},
    },
};

impl World {
    pub fn let_a_player_act(&mut self, index: usize) {
        let peer = self.draws.below(self.phones.len());
        match self.draws.below(24) {
            0..7 => self.finish_a_game(index),
            7..10 => self.delete_a_game(index),
            10..12 => {
                let opponent = self.draws.pick(Seat::all()).unwrap();
                self.say(format_args!("{index}: chooses {opponent}"));
                let _ = now(self.device(index).choose_opponent(opponent));
            }
            12..15 => self.link(index, peer),
            15..17 => self.import_from(index, peer),
            17 => self.import_a_clash(index, peer),
            18 => self.set_sharing(index, Sharing::BrowserOnly),
            19..21 => self.set_sharing(index, Sharing::On),
            21 if self.allows_erasing => self.erase(index),
            22 if self.allows_parting && self.draws.below(2) == 0 => self.replace_key(index),
            22 if self.allows_parting => self.unlink(index),
            _ => self.answer_the_question(index),
        }
        self.file(index);
        self.make_progress(index);
    }

    fn make_progress(&mut self, index: usize) {
        if !self.makes_progress || self.study_draws.below(2) == 0 {
            return;
        }
        let entries = [Effort::sample(&mut self.study_draws)];
        if now(self.device(index).share_progress(&entries)).is_ok() {
            self.say(format_args!("{index}: does {entries:?}"));
            self.phones[index].has_done.merge(&entries);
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

    fn finish_a_game(&mut self, index: usize) {
        let game = self.new_game();
        self.say(format_args!("{index}: finishes {} {}", game.finished_at, game.id));
        self.phones[index].unfiled.push(game);
    }

    pub fn file(&mut self, index: usize) {
        let games = self.phones[index].unfiled.clone();
        if now(self.device(index).file(&games)).is_ok() {
            self.phones[index].has_held.extend(games.iter().map(|game| game.finished_at));
            // The tab may close before it records that the games are saved.
            if self.draws.below(5) > 0 {
                self.phones[index].unfiled.clear();
            }
        }
    }

    fn delete_a_game(&mut self, index: usize) {
        // A deletion carries only an id, so it can't distinguish two games that share an id.
        let games = self.records(index).into_iter();
        let games = games.filter(|game| !self.clashing.contains(&game.finished_at));
        if let Some(game) = self.draws.pick(games)
            && now(self.device(index).delete(game.id)).is_ok()
        {
            self.say(format_args!("{index}: deletes {}", game.finished_at));
            self.deleted.insert(game.finished_at);
        }
    }

    /// Imports some of another device's games, with only the fields of export format 1.
    fn import_from(&mut self, index: usize, peer: usize) {
        let mut games = self.records(peer);
        games.retain(|game| !self.deleted.contains(&game.finished_at) && self.draws.below(2) == 0);
        games.retain(|game| !self.clashing.contains(&game.finished_at));
        let games: Vec<_> =
            games.iter().filter_map(|game| Record::played_out(**game).ok()).collect();
        self.say(format_args!("{index}: imports {} games of {peer}", games.len()));
        let _ = now(self.device(index).import(&games, &|_| ()));
    }

    /// Imports a new game that has the same id as a game on another device.
    fn import_a_clash(&mut self, index: usize, peer: usize) {
        let games = self.records(peer).into_iter();
        let is_untouched = |game: &Record| {
            !self.deleted.contains(&game.finished_at) && !self.clashing.contains(&game.finished_at)
        };
        if let Some(original) = self.draws.pick(games.filter(is_untouched)) {
            let game = self.new_game().with_id(original.id);
            self.say(format_args!("{index}: imports {} as {}", game.finished_at, game.id));
            self.clashing.extend([game.finished_at, original.finished_at]);
            let _ = now(self.device(index).import(&[game], &|_| ()));
        }
    }

    fn link(&mut self, index: usize, peer: usize) {
        let Ok(key) = now(self.device(peer).offer_key()) else { return };
        self.check_each_device();
        // The page shows a new code only once the server has it.
        if self.phones[peer].disk.status().is_replacing_key {
            return;
        }
        if now(self.device(index).link(key)) == Ok(true) {
            self.say(format_args!("{index}: takes the code of {peer}"));
            self.note_consent(index);
        }
    }

    fn replace_key(&mut self, index: usize) {
        if now(self.device(index).replace_key()) == Ok(true) {
            self.say(format_args!("{index}: gets a new code"));
        }
    }

    fn unlink(&mut self, index: usize) {
        if now(self.device(index).unlink()) == Ok(true) {
            self.say(format_args!("{index}: unlinks"));
            // Later uploads belong to a new player, whatever happens to the copy that was left
            // behind.
            self.phones[index].consents += 1;
        }
    }

    fn set_sharing(&mut self, index: usize, sharing: Sharing) {
        let is_change = self.phones[index].disk.status().sharing != sharing;
        if is_change && now(self.device(index).set_sharing(sharing)).is_ok() {
            self.say(format_args!("{index}: sharing {sharing:?}"));
            match sharing {
                Sharing::On => self.note_consent(index),
                _ => self.phones[index].wants_privacy = true,
            }
        }
    }

    fn note_consent(&mut self, index: usize) {
        self.phones[index].wants_privacy = false;
        self.phones[index].consents += 1;
    }

    fn erase(&mut self, index: usize) {
        if now(self.device(index).erase_copy()).is_ok() {
            self.say(format_args!("{index}: erases"));
            let device = &mut self.phones[index];
            // The reply to an earlier erasure may still be in flight.
            device.has_erased &=
                device.awaited_erasure.is_some() || device.tabs.iter().any(Option::is_some);
            device.awaited_erasure = Some(device.uploaded_to.clone());
            self.phones[index].wants_privacy = true;
            let epochs = self.keys(index).into_iter().filter_map(|key| self.server.epoch(key));
            self.condemned.extend(epochs.map(|epoch| (epoch, index)).collect::<Vec<_>>());
        }
    }

    /// Answers the "Upload them again?" prompt, if the device is showing it.
    pub fn answer_the_question(&mut self, index: usize) {
        if self.phones[index].disk.status().sharing == Sharing::Undecided {
            let is_key_ended = self.phones[index].disk.status().link == Link::Ended;
            let has_cause =
                if is_key_ended { self.allows_parting } else { self.can_lose_players() };
            assert!(has_cause, "{index} is told of something that never was");
            let agrees = self.draws.below(4) > 0;
            self.set_sharing(index, if agrees { Sharing::On } else { Sharing::BrowserOnly });
        }
    }
}
