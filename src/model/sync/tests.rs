//! Tests for cases that the simulation doesn't cover: single devices, refusals, damaged data and
//! the upgrade.

use std::{cell::RefCell, rc::Rc};

use serde_json::Value;

use super::{
    memory::{MemoryDisk, run_now},
    *,
};
use crate::engine::Seat;
use crate::model::{
    protocol::{ApiError, Changes, ErrorCode, PlayerKey, Receipt, RecoveryData},
    record::{Record, RecordDetails, Timestamp},
};

/// A mock server whose behaviour is set by its fields. It records every request.
#[derive(Default)]
struct ScriptedServer {
    /// Any upload that contains this game fails as a bad request.
    unreadable: Option<Record>,
    refuses_merges: bool,
    cookie: Option<RecoveryData>,
    ended_key: Option<PlayerKey>,
    /// The games that every read of the feed returns.
    feed_games: Vec<Record>,
    requests: RefCell<Vec<Request>>,
}

impl Transport for ScriptedServer {
    async fn send(&self, request: Request) -> Result<Reply, ApiError> {
        self.requests.borrow_mut().push(request.clone());
        match request {
            _ if self.ended_key.is_some() && request.key() == self.ended_key => {
                Err(ErrorCode::KeyEnded.error("replaced"))
            }
            Request::Register(_) => Ok(Reply::Registered(1)),
            Request::ReadFeed(_, query) if self.refuses_merges && !query.former.is_empty() => {
                Ok(Reply::Changes(Changes { unmerged: vec![0], ..Changes::default() }))
            }
            Request::Merge { .. } if self.refuses_merges => {
                Err(ErrorCode::TooManyGames.error("full"))
            }
            Request::ReadFeed(..) => {
                Ok(Reply::Changes(Changes { games: self.feed_games.clone(), ..Changes::default() }))
            }
            Request::Upload(_, upload)
                if self.unreadable.is_some_and(|game| upload.games.contains(&game)) =>
            {
                Err(ErrorCode::BadRequest.error("unreadable"))
            }
            Request::Upload(..) => Ok(Reply::Receipt(Receipt::default())),
            Request::Erase(_) => Ok(Reply::Erased(true)),
            Request::Recover => Ok(Reply::Recovered(self.cookie)),
            Request::Merge { .. } | Request::ReplaceKey { .. } | Request::SetRecovery(_) => {
                Ok(Reply::Done)
            }
        }
    }

    fn generate_key(&self) -> Option<PlayerKey> {
        Some(PlayerKey(7))
    }
}

type TestDevice = Device<Rc<MemoryDisk>, ScriptedServer>;

fn device() -> TestDevice {
    Device { storage: Rc::default(), transport: ScriptedServer::default() }
}

fn game(number: u32) -> Record {
    Record::sample(number, "1212121", Seat::Human, Seat::Human)
}

fn records(device: &TestDevice) -> Vec<Record> {
    run_now(device.stored_games()).unwrap().records
}

/// A device with the local database that release 1 wrote.
fn v1_device() -> TestDevice {
    let fixture: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/archive-v1.json")).unwrap();
    let device = device();
    for table in LocalTable::ALL {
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
        Record::ended_on_board(RecordDetails {
            finished_at: Timestamp::from_millis(millis),
            ..*first
        })
        .unwrap()
    };
    run_now(device.save_finished(&[first])).unwrap();
    run_now(device.delete(first.id)).unwrap();
    run_now(device.save_finished(&[first])).unwrap();
    assert_eq!(records(&device), []);

    for millis in [5000, 5000, 9000] {
        run_now(device.save_finished(&[at(millis)])).unwrap();
        assert_eq!(records(&device), [at(5000).with_fallback_id()]);
    }
}

#[test]
fn a_game_deleted_before_upload_is_not_counted_as_waiting() {
    let device = device();
    run_now(device.save_finished(&[game(1), game(2)])).unwrap();
    run_now(device.delete(game(1).id)).unwrap();
    assert_eq!(device.storage.status().state(0), SyncState::GamesWaiting(1));
}

#[test]
fn a_game_that_the_server_cannot_parse_does_not_block_the_others() {
    let games: Vec<_> = (1..=40).map(game).collect();
    let transport = ScriptedServer { unreadable: Some(games[17]), ..ScriptedServer::default() };
    let device = Device { transport, ..device() };
    run_now(device.save_finished(&games)).unwrap();
    run_now(device.sync(false)).unwrap();
    let status = device.storage.status();
    assert_eq!((status.waiting_games, status.refused), (0, 1));
    assert_eq!(run_now(device.refusal_code(games[17].id)), Ok(Some(ErrorCode::BadRequest)));
}

#[test]
fn turning_sharing_off_does_not_hide_that_the_server_has_a_copy() {
    let device = device();
    let state = || device.storage.status().state(0);
    run_now(device.save_finished(&[game(1)])).unwrap();
    run_now(device.sync(false)).unwrap();
    run_now(device.set_sharing(SharingMode::BrowserOnly)).unwrap();
    assert_eq!(state(), SyncState::LocalWithOldCopy);
    run_now(device.erase_copy()).unwrap();
    assert_eq!(state(), SyncState::Erasing);
    run_now(device.sync(false)).unwrap();
    assert_eq!(state(), SyncState::LocalOnly);

    assert_eq!(run_now(device.link(PlayerKey(7))), Ok(true), "its own code turns sharing on");
    assert_eq!(state(), SyncState::Linking);
}

#[test]
fn a_device_that_gives_up_a_link_can_still_erase_its_own_copy() {
    let transport = ScriptedServer { refuses_merges: true, ..ScriptedServer::default() };
    let device = Device { transport, ..device() };
    run_now(device.save_finished(&[game(1)])).unwrap();
    run_now(device.sync(false)).unwrap();
    run_now(device.link(PlayerKey(8))).unwrap();
    assert!(!device.storage.status().can_unlink());
    assert_eq!(run_now(device.unlink()), Ok(false));

    run_now(device.sync(false)).unwrap();
    assert_eq!(run_now(device.unlink()), Ok(true));
    device.transport.requests.take();
    run_now(device.erase_copy()).unwrap();
    run_now(device.sync(false)).unwrap();
    assert!(matches!(
        device.transport.requests.take()[..],
        [
            Request::Erase(PlayerKey(7)),
            Request::SetRecovery(Some(RecoveryData { player: None, browser_only: true }))
        ]
    ));
}

#[test]
fn a_damaged_account_is_backed_up_and_nothing_is_uploaded() {
    let device = v1_device();
    device.storage.rows.borrow_mut().insert((LocalTable::Documents, "account".into()), "{".into());
    run_now(device.sync(false)).unwrap();
    assert_eq!(
        device.storage.rows.borrow()[&(LocalTable::Documents, "account.damaged.0".into())],
        "{"
    );
    assert!(matches!(
        device.transport.requests.take()[..],
        [Request::Recover, Request::SetRecovery(Some(RecoveryData { player: None, .. }))]
    ));
    let status = device.storage.status();
    assert_eq!(
        (status.incident, status.state(0)),
        (Some(Incident::Damaged), SyncState::LocalWithLostCopy)
    );
    assert_eq!((records(&device).len(), erase(&device)), (2, Erasure::NothingInReach));
}

fn erase(device: &TestDevice) -> Erasure {
    run_now(device.erase_copy()).unwrap();
    run_now(device.sync(false)).unwrap();
    device.storage.status().erasure
}

fn with_cookie(device: TestDevice, browser_only: bool) -> TestDevice {
    let cookie = Some(RecoveryData { player: Some(PlayerKey(9)), browser_only });
    Device { transport: ScriptedServer { cookie, ..ScriptedServer::default() }, ..device }
}

#[test]
fn the_cookie_restores_a_damaged_account_and_its_sharing_mode() {
    for (browser_only, sharing) in [(false, SharingMode::On), (true, SharingMode::BrowserOnly)] {
        let device = with_cookie(v1_device(), browser_only);
        device
            .storage
            .rows
            .borrow_mut()
            .insert((LocalTable::Documents, "account".into()), "{".into());
        run_now(device.sync(false)).unwrap();
        let status = device.storage.status();
        assert_eq!((status.incident, status.sharing), (Some(Incident::Repaired), sharing));
        assert_eq!(erase(&device), Erasure::Deleted);
    }
}

#[test]
fn browser_only_mode_is_recovered_without_a_key() {
    let transport =
        ScriptedServer { cookie: RecoveryData::new(None, true), ..ScriptedServer::default() };
    let device = Device { transport, ..device() };
    run_now(device.save_finished(&[game(1)])).unwrap();
    run_now(device.sync(true)).unwrap();
    assert!(matches!(device.transport.requests.take()[..], [Request::Recover]));
    assert_eq!(device.storage.status().sharing, SharingMode::BrowserOnly);
}

#[test]
fn an_erasure_requested_before_recovery_erases_the_recovered_copy() {
    let device = with_cookie(device(), false);
    assert_eq!(erase(&device), Erasure::Deleted);
    assert!(matches!(
        device.transport.requests.take()[..2],
        [Request::Recover, Request::Erase(PlayerKey(9))]
    ));
}

#[test]
fn a_key_generated_before_recovery_is_merged_with_the_recovered_key() {
    let device = with_cookie(device(), false);
    run_now(device.ensure_key()).unwrap();
    run_now(device.sync(false)).unwrap();
    let has_both_keys = |request: &Request| matches!(request, Request::ReadFeed(PlayerKey(7), query) if query.former == [PlayerKey(9)]);
    assert!(device.transport.requests.take().iter().any(has_both_keys));
}

#[test]
fn entering_a_replaced_code_leaves_the_device_unchanged() {
    let transport = ScriptedServer { ended_key: Some(PlayerKey(8)), ..ScriptedServer::default() };
    let device = Device { transport, ..device() };
    run_now(device.save_finished(&[game(1)])).unwrap();
    run_now(device.sync(false)).unwrap();
    let before = device.storage.status();
    run_now(device.link(PlayerKey(8))).unwrap();
    run_now(device.sync(false)).unwrap();
    assert_eq!(device.storage.status(), SyncStatus { code_was_rejected: true, ..before });
    assert_eq!(run_now(device.identity()).unwrap().unwrap().key, PlayerKey(7));
}

#[test]
fn a_damaged_game_is_fetched_again_and_counted_once() {
    let transport = ScriptedServer { feed_games: vec![game(1)], ..ScriptedServer::default() };
    let device = Device { transport, ..device() };
    run_now(device.save_finished(&[game(1)])).unwrap();
    run_now(device.sync(false)).unwrap();
    let score = || device.storage.last_commit.borrow().0.score(Seat::Human);
    let before = score();
    for (_, text) in
        device.storage.rows.borrow_mut().iter_mut().filter(|(key, _)| key.0 == LocalTable::Games)
    {
        *text = "{".into();
    }
    run_now(device.set_damaged_games(1)).unwrap();
    run_now(device.sync(false)).unwrap();
    let StoredGames { records, damaged } = run_now(device.stored_games()).unwrap();
    assert_eq!((records, damaged, score()), (vec![game(1)], 0, before));
}

#[test]
fn a_failed_upgrade_changes_nothing_and_the_retry_sends_the_old_outbox() {
    let device = v1_device();
    let (rows, games) = (device.storage.rows.clone(), records(&device));
    device.storage.is_full.set(true);
    assert_eq!(run_now(device.sync(false)), Err(SyncError::Storage(StorageError::Full)));
    assert_eq!((&device.storage.rows, records(&device)), (&rows, games.clone()));

    device.storage.is_full.set(false);
    run_now(device.sync(false)).unwrap();
    let requests = device.transport.requests.take();
    let [
        Request::ReadFeed(_, query),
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
    assert_eq!(tables.max(), Some(LocalTable::Documents), "version 1's outbox is empty");
}
