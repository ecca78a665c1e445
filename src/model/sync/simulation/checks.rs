//! The invariants that the simulation checks. One more is checked in `world.rs` as each request is
//! sent and delivered: nothing is uploaded without the player's consent.

use std::collections::BTreeSet;

use super::world::{GameTag, World};
use crate::engine::Seat;
use crate::model::{
    game_history::Ledger,
    protocol::ProgressEntries,
    record::Record,
    sync::{Erasure, LinkState, SharingMode, SyncState},
};

impl World {
    /// Checks the invariants that must hold after every step.
    pub fn check_each_device(&mut self) {
        for index in 0..self.devices.len() {
            let (records, key) = (self.records(index), self.key(index));
            let held: BTreeSet<GameTag> = records.iter().map(|record| record.finished_at).collect();
            self.check_no_duplicates(&records);

            let forgotten = self.progress(index).merge(self.devices[index].progress_made.entries());
            assert!(forgotten.is_empty(), "{index} has lost {forgotten:?}");

            self.check_erasure_report(index);
            let device = &mut self.devices[index];
            // An erasure may fail because its key was replaced, as long as the player is told.
            if device.disk.status().erasure == Erasure::Refused {
                assert!(self.allows_unlinking, "{index} is told of a refusal that never was");
                self.must_erase.retain(|&(_, asker)| asker != index);
            }
            device.keys.extend(key.filter(|key| !device.keys.contains(key)));
            assert!(held.is_disjoint(&device.dropped), "a deleted game is back on {index}");
            device.ever_held.extend(&held);
            device.dropped = &device.ever_held - &held;
            let lost = &device.dropped - &self.deleted;
            assert!(lost.is_empty(), "{index} has lost {lost:?}");

            let (ledger, mut rebuilt) = (&device.disk.last_commit.borrow().0, Ledger::default());
            records.iter().for_each(|record| rebuilt.apply(record, 1));
            assert!(Seat::all().all(|seat| ledger.score(seat) == rebuilt.score(seat)));
        }
    }

    /// Checks that the devices and the server agree, once syncing has finished.
    pub fn check_agreement(&self) {
        for &(key, epoch) in &self.ended_keys {
            assert_ne!(self.server.epoch(key), Some(epoch), "a code that was ended works");
        }
        for (index, device) in self.devices.iter().enumerate() {
            let status = device.disk.status();
            let epochs: Vec<_> =
                self.keys(index).iter().map(|&key| self.server.epoch(key)).collect();
            let is_unerased =
                self.must_erase.iter().any(|&(epoch, _)| epochs.contains(&Some(epoch)));
            assert!(!status.is_erasing && !is_unerased, "an erasure has left data of {index}");

            let mut local = self.records(index);
            let Some(key) = self.key(index).filter(|_| status.sharing == SharingMode::On) else {
                assert!(
                    status.sharing == SharingMode::BrowserOnly
                        || local.is_empty() && self.progress(index).entries().is_empty()
                );
                continue;
            };
            let mut remote = self.server.player_data(key);
            assert!(epochs.iter().all(|&epoch| epoch == remote.epoch), "{index} has come unlinked");
            for records in [&mut local, &mut remote.games] {
                records.sort_by_key(|record| record.id);
            }
            assert_eq!(local, remote.games, "{index} and the server differ");
            let progress = match remote.progress.map(|update| update.entries) {
                Some(ProgressEntries::All(all)) => all,
                _ => Vec::new(),
            };
            assert_eq!(self.progress(index).entries(), progress, "{index} has other progress");
            assert_eq!(status.opponent, remote.opponent, "{index} has another opponent");

            assert!(
                !status.link.is_incomplete()
                    && status.link != LinkState::Ended
                    && !status.is_replacing_key
            );
            let expected =
                if status.has_played { SyncState::Synced } else { SyncState::NoGamesYet };
            assert_eq!(status.state(0), expected);
        }
    }

    /// Clears each device's storage in turn. Checks that shared games and progress are recovered,
    /// and that no device recovers a key that it had given up.
    pub fn check_recovery(&mut self) {
        for index in 0..self.devices.len() {
            let (key, was_sharing) =
                (self.key(index), self.devices[index].disk.status().sharing == SharingMode::On);
            let before = (self.records(index), self.progress(index));
            self.devices[index].disk = Default::default();
            self.finish_pass(index, 0);
            if was_sharing {
                assert_eq!(
                    (self.key(index), (self.records(index), self.progress(index))),
                    (key, before)
                );
            } else if self.key(index).is_some() {
                assert_eq!(
                    (self.key(index), self.devices[index].disk.status().sharing),
                    (key, SharingMode::BrowserOnly)
                );
            }
        }
    }

    /// Checks that when a device first reports an erasure as done, the server has confirmed it and
    /// holds nothing that the device uploaded.
    fn check_erasure_report(&mut self, index: usize) {
        let device = &mut self.devices[index];
        let erasure = device.disk.status().erasure;
        let Some(uploaded_to) = device.awaited_erasure.take_if(|_| erasure != Erasure::UnderWay)
        else {
            return;
        };
        let is_claimed = matches!(erasure, Erasure::Deleted | Erasure::PartlyDeleted);
        assert!(device.has_erased || !is_claimed, "{index} is told of an erasure that never was");
        // Restoring a backup brings erased data back.
        if erasure == Erasure::Deleted && !self.allows_restoring {
            let left = uploaded_to.iter().find(|&&epoch| self.server.has_epoch(epoch));
            assert_eq!(left, None, "{index} is told that all is deleted");
        }
    }

    fn check_no_duplicates(&self, records: &[Record]) {
        let mut seen = BTreeSet::new();
        for tag in records.iter().map(|record| record.finished_at) {
            // The server decides which of two games keeps a shared id. If it loses that decision, a
            // game may end up under both ids.
            let can_forget = self.can_lose_players() || self.allows_unlinking;
            let is_excused = can_forget && self.clashing.contains(&tag);
            assert!(seen.insert(tag) || is_excused, "the game of {tag} is there twice");
        }
    }
}
