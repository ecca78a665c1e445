//! The simulation's state (devices, network and server), and the steps other than player actions.

use std::{
    collections::{BTreeMap, BTreeSet},
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::{
    network::{Mailbox, Network},
    server::{Cookies, Server},
};
use crate::{
    engine::random::Draws,
    formats::versioned,
    model::{
        protocol::{Code, Epoch, PlayerKey},
        record::{Efforts, Record, Timestamp},
        sync::{
            Device, Interrupted, Reply, Request, Sharing, Table,
            account::Account,
            memory::{Disk, now},
        },
    },
};

type RunningRound = Pin<Box<dyn Future<Output = Result<(), Interrupted>>>>;

/// A game's identity in the simulation. Every game has a unique finishing time, which stays the
/// same when its id changes.
pub type Name = Timestamp;

/// One grant of permission to upload: a device's index, and its consent count at the time.
pub type Consent = (usize, u32);

/// A simulated device, with the bookkeeping that the checks need.
#[derive(Default)]
pub struct Phone {
    pub disk: Rc<Disk>,
    /// The sync pass that each tab is running. Tabs take no lock, as on plain HTTP.
    pub tabs: [Option<RunningRound>; 2],
    /// Finished games that are not saved yet, or whose tab closed before recording the save.
    pub unfiled: Vec<Record>,
    /// The player has turned uploads off.
    pub wants_privacy: bool,
    pub consents: u32,
    /// Every key that the device has had.
    pub keys: Vec<PlayerKey>,
    /// Every game that the device has ever had.
    pub has_held: BTreeSet<Name>,
    /// The games that the device once had and no longer has.
    pub has_dropped: BTreeSet<Name>,
    pub has_done: Efforts,
    /// The browser's cookies, which survive when its storage is cleared.
    pub cookie: Cookies,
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
    cookie: Cookies,
    mailbox: Mailbox,
}

/// The whole state of one simulation run.
pub struct World {
    pub draws: Draws,
    pub study_draws: Draws,
    pub makes_progress: bool,
    pub phones: Vec<Phone>,
    pub server: Server,
    network: Network,
    in_flight: Vec<Packet>,
    is_verbose: bool,
    /// Each `allows_` flag is off in half of the runs, so that the checks that it relaxes also run
    /// in their strict form.
    pub allows_erasing: bool,
    pub allows_restoring: bool,
    /// Whether players replace their keys and unlink devices.
    pub allows_parting: bool,
    /// Keys whose replacement the server has confirmed, each with the epoch of its data.
    pub ended: Vec<(PlayerKey, Epoch)>,

    pub games_played: u32,
    /// Games that somebody has deleted.
    pub deleted: BTreeSet<Name>,
    /// Games that have shared an id with another.
    pub clashing: BTreeSet<Name>,
    /// The key with which each consent was first used.
    used: BTreeMap<Consent, PlayerKey>,
    /// Consents whose data has since been erased.
    spent: BTreeSet<Consent>,
    /// The epochs that players have asked to erase, each with the index of the requesting device.
    pub condemned: BTreeSet<(Epoch, usize)>,
}

impl World {
    pub fn new(seed: u64, is_verbose: bool) -> Self {
        let mut rng = Draws::new(seed);
        Self {
            phones: (0..2 + rng.below(3)).map(|_| Phone::default()).collect(),
            allows_erasing: rng.below(2) == 0,
            allows_restoring: rng.below(2) == 0,
            allows_parting: seed.is_multiple_of(2),
            ended: Vec::new(),
            draws: rng,
            study_draws: Draws::new(!seed),
            makes_progress: seed.is_multiple_of(3),
            server: Server::new(),
            network: Network::default(),
            in_flight: Vec::new(),
            is_verbose,
            games_played: 0,
            deleted: BTreeSet::new(),
            clashing: BTreeSet::new(),
            used: BTreeMap::new(),
            spent: BTreeSet::new(),
            condemned: BTreeSet::new(),
        }
    }

    pub fn say(&self, step: std::fmt::Arguments) {
        if self.is_verbose {
            println!("{step}");
        }
    }

    pub fn device(&self, index: usize) -> Device<Rc<Disk>, Network> {
        Device { storage: self.phones[index].disk.clone(), transport: self.network.clone() }
    }

    pub fn records(&self, index: usize) -> Vec<Record> {
        now(self.device(index).contents()).unwrap().records
    }

    pub fn progress(&self, index: usize) -> Efforts {
        let rows = self.phones[index].disk.rows.borrow();
        let progress = rows.get(&(Table::Documents, "progress".into()));
        progress.map(|json| versioned::read(json).unwrap()).unwrap_or_default()
    }

    pub fn key(&self, index: usize) -> Option<PlayerKey> {
        self.account(index).key
    }

    /// The keys that should belong to one player. Without unlinking, that is every key that the
    /// device has had.
    pub fn keys(&self, index: usize) -> Vec<PlayerKey> {
        if !self.allows_parting {
            return self.phones[index].keys.clone();
        }
        let account = self.account(index);
        account.former_keys.into_iter().chain(account.key).collect()
    }

    fn account(&self, index: usize) -> Account {
        let rows = self.phones[index].disk.rows.borrow();
        let account = rows.get(&(Table::Documents, "account".into()));
        account.map(|json| versioned::read(json).unwrap()).unwrap_or_default()
    }

    /// Whether the server can forget a player in this run.
    pub fn can_lose_players(&self) -> bool {
        self.allows_erasing || self.allows_restoring
    }

    pub fn step(&mut self) {
        let (index, tab) = (self.draws.below(self.phones.len()), self.draws.below(2));
        match self.draws.below(100) {
            0..16 => self.let_a_player_act(index),
            16..56 => self.run_tab(index, tab),
            56..93 => self.move_a_packet(),
            93..95 => {
                self.say(format_args!("{index}: tab {tab} is closed"));
                self.phones[index].tabs[tab] = None;
            }
            95..97 => {
                let is_full = self.draws.below(3) == 0;
                self.say(format_args!("{index}: disk full: {is_full}"));
                self.phones[index].disk.is_full.set(is_full);
            }
            97..99 if self.allows_restoring => {
                self.say(format_args!("backup"));
                self.server.back_up();
            }
            99 if self.allows_restoring && self.server.restore() => {
                self.say(format_args!("restore"));
                // Restoring a backup brings erased data back, as documented.
                self.condemned.clear();
                self.spent.clear();
                self.used.clear();
                self.ended.clear();
            }
            _ => {}
        }
    }

    /// Runs a tab until it waits for the network. An idle tab starts a sync pass.
    fn run_tab(&mut self, index: usize, tab: usize) {
        let (device, renews_cookie) = (self.device(index), tab == 0);
        let pass = self.phones[index].tabs[tab]
            .get_or_insert_with(|| Box::pin(async move { device.sync(renews_cookie).await }));
        let poll = pass.as_mut().poll(&mut Context::from_waker(Waker::noop()));

        let consent = (index, self.phones[index].consents);
        for (request, reply_slot) in self.network.sent.take() {
            let is_private = self.phones[index].wants_privacy;
            let is_allowed_in_private = matches!(
                request,
                Request::Erase(_)
                    | Request::Replace { .. }
                    | Request::Recover
                    | Request::SetRecovery(_)
            );
            assert!(!is_private || is_allowed_in_private, "{index} sent {request:?}");
            let cookies = self.phones[index].cookie;
            self.in_flight.push(Packet { consent, request, cookie: cookies, mailbox: reply_slot });
        }
        if let Poll::Ready(result) = poll {
            self.say(format_args!("{index}: tab {tab} ends its round: {result:?}"));
            self.phones[index].tabs[tab] = None;
            let is_sharing = self.phones[index].disk.status().sharing == Sharing::On;
            if let Some(key) = self.key(index).filter(|_| result.is_ok() && is_sharing) {
                self.used.entry(consent).or_insert(key);
            }
        }
    }

    /// Picks a random request in flight, and delivers, drops, delays or duplicates it.
    fn move_a_packet(&mut self) {
        if self.in_flight.is_empty() {
            return;
        }
        let packet = self.in_flight.swap_remove(self.draws.below(self.in_flight.len()));
        let give_up = || packet.mailbox.replace(Some(Err(Code::Unavailable.because("no answer"))));
        match self.draws.below(20) {
            // The request is lost, or the server's disk is full.
            0 => drop(give_up()),
            // The reply is lost.
            1 => {
                self.deliver(&Packet { mailbox: Mailbox::default(), ..packet.clone() });
                give_up();
            }
            // The request arrives after the tab has timed out.
            2 => {
                give_up();
                self.in_flight.push(Packet { mailbox: Mailbox::default(), ..packet });
            }
            // The request arrives twice.
            3 => {
                self.deliver(&packet);
                self.in_flight.push(Packet { mailbox: Mailbox::default(), ..packet });
            }
            _ => self.deliver(&packet),
        }
    }

    fn deliver(
        &mut self,
        Packet { consent, request, cookie: cookies, mailbox: reply_slot }: &Packet,
    ) {
        let mut revoked = Vec::new();
        if let Request::Erase(erased) = *request {
            let epoch = self.server.epoch(erased);
            let is_erased =
                |key| key == erased || (epoch.is_some() && self.server.epoch(key) == epoch);
            let affected = self.used.iter().filter(|&(_, &key)| is_erased(key));
            revoked.extend(affected.map(|(&consent, _)| consent));
        }
        let replaced = matches!(request, Request::Replace { .. }).then(|| request.key()).flatten();
        let replaced = replaced.and_then(|key| Some((key, self.server.epoch(key)?)));
        let mut cookies = *cookies;
        let reply = self.server.answer(request.clone(), &mut cookies);
        let sender = &mut self.phones[consent.0];
        match (request, &reply) {
            // The cookie is set only if a tab is still waiting for the reply.
            (Request::SetRecovery(_), Ok(_)) if Rc::strong_count(reply_slot) > 1 => {
                sender.cookie = cookies
            }
            (_, Ok(Reply::Receipt(receipt))) => sender.uploaded_to.extend(receipt.epoch),
            (_, Ok(Reply::Erased(true))) => sender.has_erased = true,
            _ => {}
        }
        if reply.is_ok() {
            self.spent.extend(revoked);
            self.ended.extend(replaced);
        }
        self.say(format_args!("{consent:?}: {request:?}\n    {reply:?}"));
        if let (Request::Upload(key, _), Ok(_)) = (request, &reply) {
            assert!(
                !self.spent.contains(consent),
                "{consent:?} uploaded after an erasure, unasked"
            );
            self.used.entry(*consent).or_insert(*key);
        }
        reply_slot.replace(Some(reply));
    }

    /// Stops injecting faults, and syncs the devices until nothing changes.
    pub fn fall_quiet(&mut self) {
        self.say(format_args!("quiet"));
        self.phones.iter().for_each(|device| device.disk.is_full.set(false));
        let mut idle_sweeps = 0;
        for _ in 0..20 {
            let rows = |world: &Self| -> Vec<_> {
                world.phones.iter().map(|device| device.disk.rows.borrow().clone()).collect()
            };
            let before = rows(self);
            for index in 0..self.phones.len() {
                self.file(index);
                self.answer_the_question(index);
                (0..2).for_each(|tab| self.finish_round(index, tab));
                self.check_each_device();
            }
            idle_sweeps = if rows(self) == before { idle_sweeps + 1 } else { 0 };
            if idle_sweeps == 2 {
                return;
            }
        }
        panic!("the devices never come to rest");
    }

    pub fn finish_round(&mut self, index: usize, tab: usize) {
        for _ in 0..100 {
            std::mem::take(&mut self.in_flight).iter().for_each(|packet| self.deliver(packet));
            self.run_tab(index, tab);
            if self.phones[index].tabs[tab].is_none() {
                return;
            }
        }
        panic!("a round never ends");
    }
}
