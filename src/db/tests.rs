//! Tests that need access to the SQLite files or to internals. The other database tests are in
//! `server/tests`, where they go through the router and run on both backends.

use std::{fs, path::PathBuf};

use sqlx::{ConnectOptions, Connection, Executor};
use tempfile::TempDir;

use super::{
    DatabaseUrl, Db,
    caller::KeyHash,
    cleanup::VacuumScheduler,
    player::PlayerRow,
    write_job::{PlayerOp, WriteJob},
};
use crate::engine::{Game, Seat, random::Rng};
use crate::model::{
    protocol::{Epoch, FeedQuery, MAX_BATCH, PlayerKey, Upload},
    record::{GameId, Record},
};

impl Db {
    pub async fn has_player(&self, epoch: Epoch) -> bool {
        let mut snapshot = self.manager.snapshot().await.unwrap();
        PlayerRow::find_by_epoch(&mut snapshot, epoch).await.unwrap().is_some()
    }
}

/// A temporary directory for one SQLite database.
struct TestDir(TempDir);

impl TestDir {
    /// Uses a RAM disk if there is one, because every commit waits for a sync.
    fn new() -> Self {
        Self(tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap())
    }

    fn file(&self, suffix: &str) -> PathBuf {
        self.0.path().join(format!("odd name? 100%/games.db{suffix}"))
    }

    fn open(&self) -> Db {
        Db::new(DatabaseUrl::Sqlite(self.file("")), 100_000)
    }

    /// The contents of the database file and its write-ahead log.
    fn bytes(&self) -> Vec<u8> {
        ["", "-wal"].iter().flat_map(|suffix| fs::read(self.file(suffix)).unwrap()).collect()
    }
}

fn game(number: u32) -> Record {
    let moves = ["1212121", "1574644265554", "651571711647275143456752146343223234367265"];
    Record::sample(number, moves[number as usize % 3], Seat::Human, Seat::Human)
        .with_id(GameId::for_game(number.into(), Game::new()))
}

async fn upload(db: &Db, player: PlayerKey, games: impl Iterator<Item = Record>) {
    for games in games.collect::<Vec<_>>().chunks(MAX_BATCH) {
        let upload = Upload { games: games.to_vec(), ..Upload::default() };
        assert!(db.upload(player, upload).await.unwrap().refused.is_empty());
    }
}

async fn query_value<T>(db: &Db, query: &'static str) -> T
where
    T: for<'r> sqlx::Decode<'r, sqlx::Any> + sqlx::Type<sqlx::Any> + Send + Unpin,
{
    let mut snapshot = db.manager.snapshot().await.unwrap();
    sqlx::query_scalar(query).fetch_one(&mut *snapshot).await.unwrap()
}

/// The players' uploads are interleaved, so that their rows share pages and get moved around.
#[tokio::test]
async fn the_files_contain_no_keys_and_no_data_of_erased_players() {
    let (dir, mut rng) = (TestDir::new(), Rng::new(1));
    let (db, mut ids) = (dir.open(), vec![Vec::new(); 150]);
    let key = |player: usize| PlayerKey(0x0123_4567_89ab_cdef << 64 | player as u128);
    for number in 0..5000 {
        let player = rng.below(ids.len());
        upload(&db, key(player), [game(number)].into_iter()).await;
        ids[player].push(game(number).id.to_string());
    }
    let cookie = db.set_recovery(None, Some(key(0))).await.unwrap().unwrap();
    let link = db.create_link_token(key(0)).await.unwrap().unwrap();
    let contains =
        |bytes: &[u8], needle: &[u8]| bytes.windows(needle.len()).any(|window| window == needle);
    let bytes = dir.bytes();
    assert!(
        contains(&bytes, ids[0][0].as_bytes()) && contains(&bytes, KeyHash::of(key(0)).bytes())
    );
    for secret in [key(0).0, cookie.0, link.0] {
        assert!(
            !contains(&bytes, format!("{secret:032x}").as_bytes())
                && !contains(&bytes, &secret.to_be_bytes())
        );
    }

    for player in 0..120 {
        assert!(db.erase(key(player)).await.unwrap());
        assert_eq!(fs::metadata(dir.file("-wal")).unwrap().len(), 0);
    }
    // The pending cleanup survives a restart.
    db.close().await;
    let db = dir.open();
    db.open().await.unwrap();
    db.clean_up_files(&mut VacuumScheduler::default()).await.unwrap();
    let bytes = dir.bytes();
    let text = String::from_utf8_lossy(&bytes);
    for (player, ids) in ids.iter().enumerate().take(120) {
        assert!(!ids.iter().any(|id| text.contains(id)), "a game of player {player} is left");
        assert!(!contains(&bytes, KeyHash::of(key(player)).bytes()));
    }
    assert_eq!(query_value::<String>(&db, "PRAGMA integrity_check").await, "ok");
    let remaining = ids[120..].iter().map(Vec::len).sum::<usize>();
    assert_eq!(query_value::<i64>(&db, "SELECT COUNT(*) FROM games").await, remaining as i64);
}

#[tokio::test]
async fn an_erasure_succeeds_during_a_long_read_and_the_files_are_cleaned_after_the_read() {
    let (dir, player) = (TestDir::new(), PlayerKey(1));
    let (db, mut scheduler) = (dir.open(), VacuumScheduler::default());
    upload(&db, player, (0..300).map(game)).await;
    let options = super::sqlite::connect_options(&dir.file(""), "ro").unwrap();
    let mut reader = options.connect().await.unwrap();
    reader.execute("BEGIN; SELECT COUNT(*) FROM games").await.unwrap();

    assert_eq!([db.erase(player).await, db.erase(player).await], [Ok(true), Ok(false)]);
    let is_on_disk = || String::from_utf8_lossy(&dir.bytes()).contains(&game(7).id.to_string());
    db.clean_up_files(&mut scheduler).await.unwrap();
    assert!(is_on_disk());
    reader.close().await.unwrap();
    db.clean_up_files(&mut scheduler).await.unwrap();
    assert!(!is_on_disk());
    assert_eq!(
        query_value::<i64>(&db, "SELECT needs_vacuum + needs_checkpoint FROM cleanup").await,
        0
    );
}

#[tokio::test]
async fn erasing_an_inactive_player_schedules_a_vacuum_but_erasing_an_unknown_key_does_not() {
    let (dir, player) = (TestDir::new(), PlayerKey(1));
    let db = dir.open();
    let is_scheduled =
        async || query_value::<i64>(&db, "SELECT needs_vacuum FROM cleanup").await == 1;
    upload(&db, player, (0..3).map(game)).await;
    assert_eq!(db.erase(PlayerKey(2)).await, Ok(false));
    assert!(!is_scheduled().await);
    db.write(player, None, PlayerOp::EraseIfInactive(i64::MAX)).await.unwrap();
    assert!(is_scheduled().await);
}

#[tokio::test]
async fn an_interrupted_merge_or_erasure_is_finished_before_it_can_be_observed() {
    let (dir, [target, source]) = (TestDir::new(), [1, 2].map(PlayerKey));
    let interrupt = async |op| {
        let db = dir.open();
        assert!(db.is_healthy().await);
        let job = WriteJob::Call(db.new_call(KeyHash::of(target), None, op));
        let result = db.manager.opened_backend().unwrap().write(&job).await.unwrap();
        assert!(result.pending_removal.is_some());
        db.close().await;
        dir.open()
    };
    let db = dir.open();
    upload(&db, target, (0..600).map(game)).await;
    upload(&db, source, (500..3000).map(game)).await;
    let deleted = (500..550).map(|number| game(number).id).collect();
    db.upload(source, Upload { deleted, ..Upload::default() }).await.unwrap();
    db.close().await;

    let db = interrupt(PlayerOp::Merge(KeyHash::of(source))).await;
    let (mut games, mut deleted, mut after) = (0, 0, Some(0));
    while let Some(place) = after {
        let query = FeedQuery { after: place, ..FeedQuery::default() };
        let page = db.list_changes(source, query).await.unwrap();
        (games, deleted) = (games + page.games.len(), deleted + page.deleted.len());
        after = page.more.then_some(page.place);
    }
    assert_eq!((games, deleted), (2950, 50));
    assert_eq!(query_value::<i64>(&db, "SELECT SUM(game_count) FROM players").await, 2950);
    db.close().await;

    let db = interrupt(PlayerOp::Erase).await;
    db.run_maintenance(None).await.unwrap();
    let rows = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM player_keys)";
    assert_eq!(query_value::<i64>(&db, rows).await, 0);
}
