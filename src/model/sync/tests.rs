//! Tests for cases that the simulation doesn't cover: single devices, refusals, damaged data and
//! the upgrade.

use std::{cell::RefCell, rc::Rc};

use serde_json::Value;

use super::{
    memory::{Disk, now},
    *,
};
use crate::{
    engine::Seat,
    model::{
        protocol::{ApiError, Changes, Code, PlayerKey, Receipt, Recovered},
        record::{Details, Record, Timestamp},
    },
};

/// A mock server whose behaviour is set by its fields. It records every request.
#[derive(Default)]
struct Scripted {
    /// Any upload that contains this game fails as a bad request.
    unreadable: Option<Record>,
    refuses_merges: bool,
    cookie: Option<Recovered>,
    ended_key: Option<PlayerKey>,
    /// The games that every read of the feed returns.
    stored: Vec<Record>,
    asked: RefCell<Vec<Request>>,
}

impl Transport for Scripted {
    async fn send(&self, request: Request) -> Result<Reply, ApiError> {
        self.asked.borrow_mut().push(request.clone());
        match request {
            _ if self.ended_key.is_some() && request.key() == self.ended_key => {
                Err(Code::KeyEnded.because("replaced"))
            }
            Request::Register(_) => Ok(Reply::Registered(1)),
            Request::Read(_, query) if self.refuses_merges && !query.former.is_empty() => {
                Ok(Reply::Changes(Changes { unmerged: vec![0], ..Changes::default() }))
            }
            Request::Merge { .. } if self.refuses_merges => Err(Code::TooManyGames.because("full")),
            Request::Read(..) => {
                Ok(Reply::Changes(Changes { games: self.stored.clone(), ..Changes::default() }))
            }
            Request::Upload(_, upload)
                if self.unreadable.is_some_and(|game| upload.games.contains(&game)) =>
            {
                Err(Code::BadRequest.because("unreadable"))
            }
            Request::Upload(..) => Ok(Reply::Receipt(Receipt::default())),
            Request::Erase(_) => Ok(Reply::Erased(true)),
            Request::Recover => Ok(Reply::Recovered(self.cookie)),
            Request::Merge { .. } | Request::Replace { .. } | Request::SetRecovery(_) => {
                Ok(Reply::Done)
            }
        }
    }

    fn draw_key(&self) -> Option<PlayerKey> {
        Some(PlayerKey(7))
    }
}

type TestDevice = Device<Rc<Disk>, Scripted>;

fn device() -> TestDevice {
    Device { storage: Rc::default(), transport: Scripted::default() }
}

fn game(number: u32) -> Record {
    Record::sample(number, "1212121", Seat::Human, Seat::Human)
}

fn records(device: &TestDevice) -> Vec<Record> {
    now(device.contents()).unwrap().records
}

/// A device with the local database that release 1 wrote.
fn released_device() -> TestDevice {
    let fixture: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/archive-v1.json")).unwrap();
    let device = device();
    for table in Table::ALL {
        for (key, value) in fixture["indexedDB"][table.name()].as_object().into_iter().flatten() {
            let value = value.as_str().unwrap().into();
            device.storage.rows.borrow_mut().insert((table, key.clone()), value);
        }
    }
    device
}

#[test]
fn a_deleted_game_that_is_finished_again_is_recorded_once() {
    let (device, first) = (device(), game(1));
    let at = |millis| {
        Record::played_out(Details { finished_at: Timestamp::from_millis(millis), ..*first })
            .unwrap()
    };
    now(device.file(&[first])).unwrap();
    now(device.delete(first.id)).unwrap();
    now(device.file(&[first])).unwrap();
    assert_eq!(records(&device), []);

    for millis in [5000, 5000, 9000] {
        now(device.file(&[at(millis)])).unwrap();
        assert_eq!(records(&device), [at(5000).displaced()]);
    }
}

#[test]
fn a_game_deleted_before_upload_is_not_counted_as_waiting() {
    let device = device();
    now(device.file(&[game(1), game(2)])).unwrap();
    now(device.delete(game(1).id)).unwrap();
    assert_eq!(device.storage.status().whereabouts(0), Whereabouts::GamesWaiting(1));
}

#[test]
fn a_game_that_the_server_cannot_parse_does_not_block_the_others() {
    let games: Vec<_> = (1..=40).map(game).collect();
    let transport = Scripted { unreadable: Some(games[17]), ..Scripted::default() };
    let device = Device { transport, ..device() };
    now(device.file(&games)).unwrap();
    now(device.sync(false)).unwrap();
    let status = device.storage.status();
    assert_eq!((status.waiting_games, status.refused), (0, 1));
    assert_eq!(now(device.refusal(games[17].id)), Ok(Some(Code::BadRequest)));
}

#[test]
fn turning_sharing_off_does_not_hide_that_the_server_has_a_copy() {
    let device = device();
    let state = || device.storage.status().whereabouts(0);
    now(device.file(&[game(1)])).unwrap();
    now(device.sync(false)).unwrap();
    now(device.set_sharing(Sharing::BrowserOnly)).unwrap();
    assert_eq!(state(), Whereabouts::HereWithOldCopy);
    now(device.erase_copy()).unwrap();
    assert_eq!(state(), Whereabouts::BeingErased);
    now(device.sync(false)).unwrap();
    assert_eq!(state(), Whereabouts::OnlyHere);

    assert_eq!(now(device.link(PlayerKey(7))), Ok(true), "its own code turns sharing on");
    assert_eq!(state(), Whereabouts::Linking);
}

#[test]
fn a_device_that_gives_up_a_link_can_still_erase_its_own_copy() {
    let transport = Scripted { refuses_merges: true, ..Scripted::default() };
    let device = Device { transport, ..device() };
    now(device.file(&[game(1)])).unwrap();
    now(device.sync(false)).unwrap();
    now(device.link(PlayerKey(8))).unwrap();
    assert!(!device.storage.status().can_unlink());
    assert_eq!(now(device.unlink()), Ok(false));

    now(device.sync(false)).unwrap();
    assert_eq!(now(device.unlink()), Ok(true));
    device.transport.asked.take();
    now(device.erase_copy()).unwrap();
    now(device.sync(false)).unwrap();
    assert!(matches!(
        device.transport.asked.take()[..],
        [
            Request::Erase(PlayerKey(7)),
            Request::SetRecovery(Some(Recovered { player: None, browser_only: true }))
        ]
    ));
}

#[test]
fn a_damaged_account_is_backed_up_and_nothing_is_uploaded() {
    let device = released_device();
    device.storage.rows.borrow_mut().insert((Table::Documents, "account".into()), "{".into());
    now(device.sync(false)).unwrap();
    assert_eq!(device.storage.rows.borrow()[&(Table::Documents, "account.damaged.0".into())], "{");
    assert!(matches!(
        device.transport.asked.take()[..],
        [Request::Recover, Request::SetRecovery(Some(Recovered { player: None, .. }))]
    ));
    let status = device.storage.status();
    assert_eq!(
        (status.incident, status.whereabouts(0)),
        (Some(Incident::Damaged), Whereabouts::HereWithLostCopy)
    );
    assert_eq!((records(&device).len(), erase(&device)), (2, Erasure::NothingInReach));
}

fn erase(device: &TestDevice) -> Erasure {
    now(device.erase_copy()).unwrap();
    now(device.sync(false)).unwrap();
    device.storage.status().erasure
}

fn with_cookie(device: TestDevice, browser_only: bool) -> TestDevice {
    let cookie = Some(Recovered { player: Some(PlayerKey(9)), browser_only });
    Device { transport: Scripted { cookie, ..Scripted::default() }, ..device }
}

#[test]
fn the_cookie_restores_a_damaged_account_and_its_sharing_mode() {
    for (browser_only, sharing) in [(false, Sharing::On), (true, Sharing::BrowserOnly)] {
        let device = with_cookie(released_device(), browser_only);
        device.storage.rows.borrow_mut().insert((Table::Documents, "account".into()), "{".into());
        now(device.sync(false)).unwrap();
        let status = device.storage.status();
        assert_eq!((status.incident, status.sharing), (Some(Incident::Repaired), sharing));
        assert_eq!(erase(&device), Erasure::Deleted);
    }
}

#[test]
fn browser_only_mode_is_recovered_without_a_key() {
    let transport = Scripted { cookie: Recovered::new(None, true), ..Scripted::default() };
    let device = Device { transport, ..device() };
    now(device.file(&[game(1)])).unwrap();
    now(device.sync(true)).unwrap();
    assert!(matches!(device.transport.asked.take()[..], [Request::Recover]));
    assert_eq!(device.storage.status().sharing, Sharing::BrowserOnly);
}

#[test]
fn an_erasure_requested_before_recovery_erases_the_recovered_copy() {
    let device = with_cookie(device(), false);
    assert_eq!(erase(&device), Erasure::Deleted);
    assert!(matches!(
        device.transport.asked.take()[..2],
        [Request::Recover, Request::Erase(PlayerKey(9))]
    ));
}

#[test]
fn a_key_generated_before_recovery_is_merged_with_the_recovered_key() {
    let device = with_cookie(device(), false);
    now(device.ensure_key()).unwrap();
    now(device.sync(false)).unwrap();
    let has_both_keys = |request: &Request| matches!(request, Request::Read(PlayerKey(7), query) if query.former == [PlayerKey(9)]);
    assert!(device.transport.asked.take().iter().any(has_both_keys));
}

#[test]
fn entering_a_replaced_code_leaves_the_device_unchanged() {
    let transport = Scripted { ended_key: Some(PlayerKey(8)), ..Scripted::default() };
    let device = Device { transport, ..device() };
    now(device.file(&[game(1)])).unwrap();
    now(device.sync(false)).unwrap();
    let before = device.storage.status();
    now(device.link(PlayerKey(8))).unwrap();
    now(device.sync(false)).unwrap();
    assert_eq!(device.storage.status(), Status { code_was_rejected: true, ..before });
    assert_eq!(now(device.identity()).unwrap().unwrap().key, PlayerKey(7));
}

#[test]
fn a_damaged_game_is_fetched_again_and_counted_once() {
    let transport = Scripted { stored: vec![game(1)], ..Scripted::default() };
    let device = Device { transport, ..device() };
    now(device.file(&[game(1)])).unwrap();
    now(device.sync(false)).unwrap();
    let score = || device.storage.announced.borrow().0.score(Seat::Human);
    let before = score();
    for (_, text) in
        device.storage.rows.borrow_mut().iter_mut().filter(|(key, _)| key.0 == Table::Games)
    {
        *text = "{".into();
    }
    now(device.note_damaged_games(1)).unwrap();
    now(device.sync(false)).unwrap();
    let Contents { records, damaged } = now(device.contents()).unwrap();
    assert_eq!((records, damaged, score()), (vec![game(1)], 0, before));
}

#[test]
fn a_failed_upgrade_changes_nothing_and_the_retry_sends_the_old_outbox() {
    let device = released_device();
    let (rows, games) = (device.storage.rows.clone(), records(&device));
    device.storage.is_full.set(true);
    assert_eq!(now(device.sync(false)), Err(Interrupted::Storage(StorageError::Full)));
    assert_eq!((&device.storage.rows, records(&device)), (&rows, games.clone()));

    device.storage.is_full.set(false);
    now(device.sync(false)).unwrap();
    let requests = device.transport.asked.take();
    let [
        Request::Read(_, query),
        Request::SetRecovery(_),
        Request::Upload(_, first),
        Request::Upload(_, second),
    ] = &requests[..]
    else {
        panic!("{requests:?}");
    };
    assert_eq!((query.after, query.epoch.is_some()), (0, true));
    assert_eq!((first.deleted.len(), &second.games), (1, &games));
    let tables = device.storage.rows.take().into_keys().map(|(table, _)| table);
    assert_eq!(tables.max(), Some(Table::Documents), "version 1's outbox is empty");
}
