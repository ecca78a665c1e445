//! The random actions of simulated players.

use super::world::World;
use crate::engine::{Color, Opponent, Seat};
use crate::model::{
    record::{ProgressEntry, Record},
    sync::{LinkState, SharingMode, memory::run_now},
};

impl World {
    pub fn player_action(&mut self, index: usize) {
        let peer = self.rng.below(self.devices.len());
        match self.rng.below(24) {
            0..7 => self.finish_game(index),
            7..10 => self.delete_game(index),
            10..12 => {
                let opponent = self.rng.pick(Seat::all()).unwrap();
                self.log(format_args!("{index}: chooses {opponent}"));
                let _ = run_now(self.device(index).set_opponent(opponent));
            }
            12..15 => self.link(index, peer),
            15..17 => self.import_from(index, peer),
            17 => self.import_id_clash(index, peer),
            18 => self.set_sharing(index, SharingMode::BrowserOnly),
            19..21 => self.set_sharing(index, SharingMode::On),
            21 if self.allows_erasing => self.erase(index),
            22 if self.allows_unlinking && self.rng.below(2) == 0 => self.replace_key(index),
            22 if self.allows_unlinking => self.unlink(index),
            _ => self.answer_upload_prompt(index),
        }
        self.save_finished(index);
        self.make_progress(index);
    }

    fn make_progress(&mut self, index: usize) {
        if !self.makes_progress || self.progress_rng.below(2) == 0 {
            return;
        }
        let entries = [ProgressEntry::sample(&mut self.progress_rng)];
        if run_now(self.device(index).merge_progress(&entries)).is_ok() {
            self.log(format_args!("{index}: does {entries:?}"));
            self.devices[index].progress_made.merge(&entries);
        }
    }

    fn new_game(&mut self) -> Record {
        self.games_played += 1;
        let sample = |moves, yellow| Record::sample(self.games_played, moves, Seat::Human, yellow);
        match self.games_played % 4 {
            0 => sample("1212121", Seat::Human)
                .with_link_venue(Color::Yellow, "Ann".parse().ok())
                .unwrap(),
            1 => sample("4453", Seat::Human),
            _ => sample("4454326", Seat::Computer(Opponent::Classic)),
        }
    }

    fn finish_game(&mut self, index: usize) {
        let game = self.new_game();
        self.log(format_args!("{index}: finishes {} {}", game.finished_at, game.id));
        self.devices[index].unsaved.push(game);
    }

    pub fn save_finished(&mut self, index: usize) {
        let games = self.devices[index].unsaved.clone();
        if run_now(self.device(index).save_finished(&games)).is_ok() {
            self.devices[index].ever_held.extend(games.iter().map(|game| game.finished_at));
            // The tab may close before it records that the games are saved.
            if self.rng.below(5) > 0 {
                self.devices[index].unsaved.clear();
            }
        }
    }

    fn delete_game(&mut self, index: usize) {
        // A deletion carries only an id, so it can't distinguish two games that share an id.
        let games = self.records(index).into_iter();
        let games = games.filter(|game| !self.clashing.contains(&game.finished_at));
        if let Some(game) = self.rng.pick(games)
            && run_now(self.device(index).delete(game.id)).is_ok()
        {
            self.log(format_args!("{index}: deletes {}", game.finished_at));
            self.deleted.insert(game.finished_at);
        }
    }

    /// Imports some of another device's games, with only the fields of export format 1.
    fn import_from(&mut self, index: usize, peer: usize) {
        let mut games = self.records(peer);
        games.retain(|game| !self.deleted.contains(&game.finished_at) && self.rng.below(2) == 0);
        games.retain(|game| !self.clashing.contains(&game.finished_at));
        let games: Vec<_> =
            games.iter().filter_map(|game| Record::ended_on_board(**game).ok()).collect();
        self.log(format_args!("{index}: imports {} games of {peer}", games.len()));
        let _ = run_now(self.device(index).import(&games, &|_| ()));
    }

    /// Imports a new game that has the same id as a game on another device.
    fn import_id_clash(&mut self, index: usize, peer: usize) {
        let games = self.records(peer).into_iter();
        let is_untouched = |game: &Record| {
            !self.deleted.contains(&game.finished_at) && !self.clashing.contains(&game.finished_at)
        };
        if let Some(original) = self.rng.pick(games.filter(is_untouched)) {
            let game = self.new_game().with_id(original.id);
            self.log(format_args!("{index}: imports {} as {}", game.finished_at, game.id));
            self.clashing.extend([game.finished_at, original.finished_at]);
            let _ = run_now(self.device(index).import(&[game], &|_| ()));
        }
    }

    fn link(&mut self, index: usize, peer: usize) {
        let Ok(key) = run_now(self.device(peer).share_key()) else { return };
        self.check_each_device();
        // The page shows a new code only once the server has it.
        if self.devices[peer].disk.status().is_replacing_key {
            return;
        }
        if run_now(self.device(index).link(key)) == Ok(true) {
            self.log(format_args!("{index}: takes the code of {peer}"));
            self.grant_consent(index);
        }
    }

    fn replace_key(&mut self, index: usize) {
        if run_now(self.device(index).replace_key()) == Ok(true) {
            self.log(format_args!("{index}: gets a new code"));
        }
    }

    fn unlink(&mut self, index: usize) {
        if run_now(self.device(index).unlink()) == Ok(true) {
            self.log(format_args!("{index}: unlinks"));
            // Later uploads belong to a new player, whatever happens to the copy that was left
            // behind.
            self.devices[index].consent_count += 1;
        }
    }

    fn set_sharing(&mut self, index: usize, sharing: SharingMode) {
        let is_change = self.devices[index].disk.status().sharing != sharing;
        if is_change && run_now(self.device(index).set_sharing(sharing)).is_ok() {
            self.log(format_args!("{index}: sharing {sharing:?}"));
            match sharing {
                SharingMode::On => self.grant_consent(index),
                _ => self.devices[index].wants_privacy = true,
            }
        }
    }

    fn grant_consent(&mut self, index: usize) {
        self.devices[index].wants_privacy = false;
        self.devices[index].consent_count += 1;
    }

    fn erase(&mut self, index: usize) {
        if run_now(self.device(index).erase_copy()).is_ok() {
            self.log(format_args!("{index}: erases"));
            let device = &mut self.devices[index];
            // The reply to an earlier erasure may still be in flight.
            device.has_erased &=
                device.awaited_erasure.is_some() || device.tabs.iter().any(Option::is_some);
            device.awaited_erasure = Some(device.uploaded_to.clone());
            self.devices[index].wants_privacy = true;
            let epochs = self.keys(index).into_iter().filter_map(|key| self.server.epoch(key));
            self.must_erase.extend(epochs.map(|epoch| (epoch, index)).collect::<Vec<_>>());
        }
    }

    /// Answers the "Upload them again?" prompt, if the device is showing it.
    pub fn answer_upload_prompt(&mut self, index: usize) {
        if self.devices[index].disk.status().sharing == SharingMode::Undecided {
            let is_key_ended = self.devices[index].disk.status().link == LinkState::Ended;
            let has_cause =
                if is_key_ended { self.allows_unlinking } else { self.can_lose_players() };
            assert!(has_cause, "{index} is told of something that never was");
            let agrees = self.rng.below(4) > 0;
            self.set_sharing(
                index,
                if agrees { SharingMode::On } else { SharingMode::BrowserOnly },
            );
        }
    }
}
