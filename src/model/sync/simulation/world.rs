//! The simulation's state (devices, network and server), and the steps other than player actions.

use std::{
    collections::{BTreeMap, BTreeSet},
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::{
    network::{ReplySlot, SimNetwork},
    server::{SimCookies, SimServer},
};
use crate::engine::random::Rng;
use crate::formats::versioned;
use crate::model::{
    protocol::{Epoch, ErrorCode, PlayerKey},
    record::{ProgressSet, Record, Timestamp},
    sync::{
        Device, LocalTable, Reply, Request, SharingMode, SyncError,
        account::Account,
        memory::{MemoryDisk, run_now},
    },
};

type RunningPass = Pin<Box<dyn Future<Output = Result<(), SyncError>>>>;

/// A game's identity in the simulation. Every game has a unique finishing time, which stays the
/// same when its id changes.
pub type GameTag = Timestamp;

/// One grant of permission to upload: a device's index, and its consent count at the time.
pub type Consent = (usize, u32);

/// A simulated device, with the bookkeeping that the checks need.
#[derive(Default)]
pub struct SimDevice {
    pub disk: Rc<MemoryDisk>,
    /// The sync pass that each tab is running. Tabs take no lock, as on plain HTTP.
    pub tabs: [Option<RunningPass>; 2],
    /// Finished games that are not saved yet, or whose tab closed before recording the save.
    pub unsaved: Vec<Record>,
    /// The player has turned uploads off.
    pub wants_privacy: bool,
    pub consent_count: u32,
    /// Every key that the device has had.
    pub keys: Vec<PlayerKey>,
    /// Every game that the device has ever had.
    pub ever_held: BTreeSet<GameTag>,
    /// The games that the device once had and no longer has.
    pub dropped: BTreeSet<GameTag>,
    pub progress_made: ProgressSet,
    /// The browser's cookies, which survive when its storage is cleared.
    pub cookies: SimCookies,
    /// The epochs in which the server has stored this device's uploads.
    pub uploaded_to: BTreeSet<Epoch>,
    /// The value of `uploaded_to` when the player asked for an erasure. It is cleared when the
    /// outcome is reported.
    pub awaited_erasure: Option<BTreeSet<Epoch>>,
    /// Whether the server has erased anything for this device since that request.
    pub has_erased: bool,
}

/// A request in flight.
#[derive(Clone)]
struct Packet {
    consent: Consent,
    request: Request,
    cookies: SimCookies,
    reply_slot: ReplySlot,
}

/// The whole state of one simulation run.
pub struct World {
    pub rng: Rng,
    pub progress_rng: Rng,
    pub makes_progress: bool,
    pub devices: Vec<SimDevice>,
    pub server: SimServer,
    network: SimNetwork,
    in_flight: Vec<Packet>,
    is_verbose: bool,
    /// Each `allows_` flag is off in half of the runs, so that the checks that it relaxes also run
    /// in their strict form.
    pub allows_erasing: bool,
    pub allows_restoring: bool,
    /// Whether players replace their keys and unlink devices.
    pub allows_unlinking: bool,
    /// Keys whose replacement the server has confirmed, each with the epoch of its data.
    pub ended_keys: Vec<(PlayerKey, Epoch)>,

    pub games_played: u32,
    /// Games that somebody has deleted.
    pub deleted: BTreeSet<GameTag>,
    /// Games that have shared an id with another.
    pub clashing: BTreeSet<GameTag>,
    /// The key with which each consent was first used.
    consent_keys: BTreeMap<Consent, PlayerKey>,
    /// Consents whose data has since been erased.
    revoked_consents: BTreeSet<Consent>,
    /// The epochs that players have asked to erase, each with the index of the requesting device.
    pub must_erase: BTreeSet<(Epoch, usize)>,
}

impl World {
    pub fn new(seed: u64, is_verbose: bool) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            devices: (0..2 + rng.below(3)).map(|_| SimDevice::default()).collect(),
            allows_erasing: rng.below(2) == 0,
            allows_restoring: rng.below(2) == 0,
            allows_unlinking: seed.is_multiple_of(2),
            ended_keys: Vec::new(),
            rng,
            progress_rng: Rng::new(!seed),
            makes_progress: seed.is_multiple_of(3),
            server: SimServer::new(),
            network: SimNetwork::default(),
            in_flight: Vec::new(),
            is_verbose,
            games_played: 0,
            deleted: BTreeSet::new(),
            clashing: BTreeSet::new(),
            consent_keys: BTreeMap::new(),
            revoked_consents: BTreeSet::new(),
            must_erase: BTreeSet::new(),
        }
    }

    pub fn log(&self, step: std::fmt::Arguments) {
        if self.is_verbose {
            println!("{step}");
        }
    }

    pub fn device(&self, index: usize) -> Device<Rc<MemoryDisk>, SimNetwork> {
        Device { storage: self.devices[index].disk.clone(), transport: self.network.clone() }
    }

    pub fn records(&self, index: usize) -> Vec<Record> {
        run_now(self.device(index).stored_games()).unwrap().records
    }

    pub fn progress(&self, index: usize) -> ProgressSet {
        let rows = self.devices[index].disk.rows.borrow();
        let progress = rows.get(&(LocalTable::Documents, "progress".into()));
        progress.map(|json| versioned::read(json).unwrap()).unwrap_or_default()
    }

    pub fn key(&self, index: usize) -> Option<PlayerKey> {
        self.account(index).key
    }

    /// The keys that should belong to one player. Without unlinking, that is every key that the
    /// device has had.
    pub fn keys(&self, index: usize) -> Vec<PlayerKey> {
        if !self.allows_unlinking {
            return self.devices[index].keys.clone();
        }
        let account = self.account(index);
        account.former_keys.into_iter().chain(account.key).collect()
    }

    fn account(&self, index: usize) -> Account {
        let rows = self.devices[index].disk.rows.borrow();
        let account = rows.get(&(LocalTable::Documents, "account".into()));
        account.map(|json| versioned::read(json).unwrap()).unwrap_or_default()
    }

    /// Whether the server can forget a player in this run.
    pub fn can_lose_players(&self) -> bool {
        self.allows_erasing || self.allows_restoring
    }

    pub fn step(&mut self) {
        let (index, tab) = (self.rng.below(self.devices.len()), self.rng.below(2));
        match self.rng.below(100) {
            0..16 => self.player_action(index),
            16..56 => self.run_tab(index, tab),
            56..93 => self.process_packet(),
            93..95 => {
                self.log(format_args!("{index}: tab {tab} is closed"));
                self.devices[index].tabs[tab] = None;
            }
            95..97 => {
                let is_full = self.rng.below(3) == 0;
                self.log(format_args!("{index}: disk full: {is_full}"));
                self.devices[index].disk.is_full.set(is_full);
            }
            97..99 if self.allows_restoring => {
                self.log(format_args!("backup"));
                self.server.back_up();
            }
            99 if self.allows_restoring && self.server.restore() => {
                self.log(format_args!("restore"));
                // Restoring a backup brings erased data back, as documented.
                self.must_erase.clear();
                self.revoked_consents.clear();
                self.consent_keys.clear();
                self.ended_keys.clear();
            }
            _ => {}
        }
    }

    /// Runs a tab until it waits for the network. An idle tab starts a sync pass.
    fn run_tab(&mut self, index: usize, tab: usize) {
        let (device, renews_cookie) = (self.device(index), tab == 0);
        let pass = self.devices[index].tabs[tab]
            .get_or_insert_with(|| Box::pin(async move { device.sync(renews_cookie).await }));
        let poll = pass.as_mut().poll(&mut Context::from_waker(Waker::noop()));

        let consent = (index, self.devices[index].consent_count);
        for (request, reply_slot) in self.network.sent.take() {
            let is_private = self.devices[index].wants_privacy;
            let is_allowed_in_private = matches!(
                request,
                Request::Erase(_)
                    | Request::ReplaceKey { .. }
                    | Request::Recover
                    | Request::SetRecovery(_)
            );
            assert!(!is_private || is_allowed_in_private, "{index} sent {request:?}");
            let cookies = self.devices[index].cookies;
            self.in_flight.push(Packet { consent, request, cookies, reply_slot });
        }
        if let Poll::Ready(result) = poll {
            self.log(format_args!("{index}: tab {tab} ends its round: {result:?}"));
            self.devices[index].tabs[tab] = None;
            let is_sharing = self.devices[index].disk.status().sharing == SharingMode::On;
            if let Some(key) = self.key(index).filter(|_| result.is_ok() && is_sharing) {
                self.consent_keys.entry(consent).or_insert(key);
            }
        }
    }

    /// Picks a random request in flight, and delivers, drops, delays or duplicates it.
    fn process_packet(&mut self) {
        if self.in_flight.is_empty() {
            return;
        }
        let packet = self.in_flight.swap_remove(self.rng.below(self.in_flight.len()));
        let give_up =
            || packet.reply_slot.replace(Some(Err(ErrorCode::Unavailable.error("no answer"))));
        match self.rng.below(20) {
            // The request is lost, or the server's disk is full.
            0 => drop(give_up()),
            // The reply is lost.
            1 => {
                self.deliver(&Packet { reply_slot: ReplySlot::default(), ..packet.clone() });
                give_up();
            }
            // The request arrives after the tab has timed out.
            2 => {
                give_up();
                self.in_flight.push(Packet { reply_slot: ReplySlot::default(), ..packet });
            }
            // The request arrives twice.
            3 => {
                self.deliver(&packet);
                self.in_flight.push(Packet { reply_slot: ReplySlot::default(), ..packet });
            }
            _ => self.deliver(&packet),
        }
    }

    fn deliver(&mut self, Packet { consent, request, cookies, reply_slot }: &Packet) {
        let mut revoked = Vec::new();
        if let Request::Erase(erased) = *request {
            let epoch = self.server.epoch(erased);
            let is_erased =
                |key| key == erased || (epoch.is_some() && self.server.epoch(key) == epoch);
            let affected = self.consent_keys.iter().filter(|&(_, &key)| is_erased(key));
            revoked.extend(affected.map(|(&consent, _)| consent));
        }
        let replaced =
            matches!(request, Request::ReplaceKey { .. }).then(|| request.key()).flatten();
        let replaced = replaced.and_then(|key| Some((key, self.server.epoch(key)?)));
        let mut cookies = *cookies;
        let reply = self.server.handle(request.clone(), &mut cookies);
        let sender = &mut self.devices[consent.0];
        match (request, &reply) {
            // The cookie is set only if a tab is still waiting for the reply.
            (Request::SetRecovery(_), Ok(_)) if Rc::strong_count(reply_slot) > 1 => {
                sender.cookies = cookies
            }
            (_, Ok(Reply::Receipt(receipt))) => sender.uploaded_to.extend(receipt.epoch),
            (_, Ok(Reply::Erased(true))) => sender.has_erased = true,
            _ => {}
        }
        if reply.is_ok() {
            self.revoked_consents.extend(revoked);
            self.ended_keys.extend(replaced);
        }
        self.log(format_args!("{consent:?}: {request:?}\n    {reply:?}"));
        if let (Request::Upload(key, _), Ok(_)) = (request, &reply) {
            assert!(
                !self.revoked_consents.contains(consent),
                "{consent:?} uploaded after an erasure, unasked"
            );
            self.consent_keys.entry(*consent).or_insert(*key);
        }
        reply_slot.replace(Some(reply));
    }

    /// Stops injecting faults, and syncs the devices until nothing changes.
    pub fn run_until_stable(&mut self) {
        self.log(format_args!("quiet"));
        self.devices.iter().for_each(|device| device.disk.is_full.set(false));
        let mut idle_sweeps = 0;
        for _ in 0..20 {
            let rows = |world: &Self| -> Vec<_> {
                world.devices.iter().map(|device| device.disk.rows.borrow().clone()).collect()
            };
            let before = rows(self);
            for index in 0..self.devices.len() {
                self.save_finished(index);
                self.answer_upload_prompt(index);
                (0..2).for_each(|tab| self.finish_pass(index, tab));
                self.check_each_device();
            }
            idle_sweeps = if rows(self) == before { idle_sweeps + 1 } else { 0 };
            if idle_sweeps == 2 {
                return;
            }
        }
        panic!("the devices never come to rest");
    }

    pub fn finish_pass(&mut self, index: usize, tab: usize) {
        for _ in 0..100 {
            std::mem::take(&mut self.in_flight).iter().for_each(|packet| self.deliver(packet));
            self.run_tab(index, tab);
            if self.devices[index].tabs[tab].is_none() {
                return;
            }
        }
        panic!("a round never ends");
    }
}
