//! What can be seen only from inside. `end2end/tests` has the rest, on both databases.

use std::{fs, path::PathBuf};

use sqlx::{ConnectOptions, Connection, Executor};
use tempfile::TempDir;

use super::{
    DatabaseUrl, Store,
    caller::KeyHash,
    cleanup::Schedule,
    player::Player,
    write::{Job, Write},
};
use crate::{
    engine::{Game, Seat, random::Draws},
    model::{
        protocol::{BATCH, Epoch, FeedQuery, PlayerKey, Upload},
        record::{GameId, Record},
    },
};

impl Store {
    pub async fn has_player(&self, epoch: Epoch) -> bool {
        let mut db = self.session.snapshot().await.unwrap();
        Player::with_epoch(&mut db, epoch).await.unwrap().is_some()
    }
}

struct Folder(TempDir);

impl Folder {
    /// In memory where that is possible, because each commit waits for the disk.
    fn new() -> Self {
        Self(tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap())
    }

    fn file(&self, suffix: &str) -> PathBuf {
        self.0.path().join(format!("odd name? 100%/games.db{suffix}"))
    }

    fn open(&self) -> Store {
        Store::new(DatabaseUrl::Sqlite(self.file("")), 100_000)
    }

    fn bytes(&self) -> Vec<u8> {
        ["", "-wal"].iter().flat_map(|suffix| fs::read(self.file(suffix)).unwrap()).collect()
    }
}

fn game(number: u32) -> Record {
    let moves = ["1212121", "1574644265554", "651571711647275143456752146343223234367265"];
    Record::sample(number, moves[number as usize % 3], Seat::Human, Seat::Human)
        .with_id(GameId::of_ending(number.into(), Game::new()))
}

async fn upload(store: &Store, player: PlayerKey, games: impl Iterator<Item = Record>) {
    for games in games.collect::<Vec<_>>().chunks(BATCH) {
        let upload = Upload { games: games.to_vec(), ..Upload::default() };
        assert!(store.upload(player, upload).await.unwrap().refused.is_empty());
    }
}

async fn ask<T>(store: &Store, query: &'static str) -> T
where
    T: for<'r> sqlx::Decode<'r, sqlx::Any> + sqlx::Type<sqlx::Any> + Send + Unpin,
{
    let mut db = store.session.snapshot().await.unwrap();
    sqlx::query_scalar(query).fetch_one(&mut *db).await.unwrap()
}

/// Players take turns, so that their rows share pages and are moved about.
#[tokio::test]
async fn the_files_hold_no_key_and_nothing_of_an_erased_player() {
    let (folder, mut draws) = (Folder::new(), Draws::new(1));
    let (store, mut ids) = (folder.open(), vec![Vec::new(); 150]);
    let key = |player: usize| PlayerKey(0x0123_4567_89ab_cdef << 64 | player as u128);
    for number in 0..5000 {
        let player = draws.below(ids.len());
        upload(&store, key(player), [game(number)].into_iter()).await;
        ids[player].push(game(number).id.to_string());
    }
    let cookie = store.set_recovery(None, Some(key(0))).await.unwrap().unwrap();
    let link = store.create_link_token(key(0)).await.unwrap().unwrap();
    let has = |bytes: &[u8], needle: &[u8]| bytes.windows(needle.len()).any(|it| it == needle);
    let bytes = folder.bytes();
    assert!(has(&bytes, ids[0][0].as_bytes()) && has(&bytes, KeyHash::of(key(0)).bytes()));
    for secret in [key(0).0, cookie.0, link.0] {
        assert!(
            !has(&bytes, format!("{secret:032x}").as_bytes())
                && !has(&bytes, &secret.to_be_bytes())
        );
    }

    for player in 0..120 {
        assert!(store.erase(key(player)).await.unwrap());
        assert_eq!(fs::metadata(folder.file("-wal")).unwrap().len(), 0);
    }
    // What is still to do outlasts a restart.
    store.close().await;
    let store = folder.open();
    store.open().await.unwrap();
    store.clean_up(&mut Schedule::default()).await.unwrap();
    let bytes = folder.bytes();
    let text = String::from_utf8_lossy(&bytes);
    for (player, ids) in ids.iter().enumerate().take(120) {
        assert!(!ids.iter().any(|id| text.contains(id)), "a game of player {player} is left");
        assert!(!has(&bytes, KeyHash::of(key(player)).bytes()));
    }
    assert_eq!(ask::<String>(&store, "PRAGMA integrity_check").await, "ok");
    let kept = ids[120..].iter().map(Vec::len).sum::<usize>();
    assert_eq!(ask::<i64>(&store, "SELECT COUNT(*) FROM games").await, kept as i64);
}

#[tokio::test]
async fn an_erasure_succeeds_beside_a_long_reader_and_its_bytes_go_once_the_reader_has() {
    let (folder, player) = (Folder::new(), PlayerKey(1));
    let (store, mut schedule) = (folder.open(), Schedule::default());
    upload(&store, player, (0..300).map(game)).await;
    let options = super::sqlite::connect_options(&folder.file(""), "ro").unwrap();
    let mut reader = options.connect().await.unwrap();
    reader.execute("BEGIN; SELECT COUNT(*) FROM games").await.unwrap();

    assert_eq!([store.erase(player).await, store.erase(player).await], [Ok(true), Ok(false)]);
    let is_left = || String::from_utf8_lossy(&folder.bytes()).contains(&game(7).id.to_string());
    store.clean_up(&mut schedule).await.unwrap();
    assert!(is_left());
    reader.close().await.unwrap();
    store.clean_up(&mut schedule).await.unwrap();
    assert!(!is_left());
    assert_eq!(ask::<i64>(&store, "SELECT needs_vacuum + needs_checkpoint FROM cleanup").await, 0);
}

#[tokio::test]
async fn forgetting_a_player_schedules_a_clean_up_and_erasing_an_unknown_key_does_not() {
    let (folder, player) = (Folder::new(), PlayerKey(1));
    let store = folder.open();
    let is_scheduled = async || ask::<i64>(&store, "SELECT needs_vacuum FROM cleanup").await == 1;
    upload(&store, player, (0..3).map(game)).await;
    assert_eq!(store.erase(PlayerKey(2)).await, Ok(false));
    assert!(!is_scheduled().await);
    store.write(player, None, Write::Forget(i64::MAX)).await.unwrap();
    assert!(is_scheduled().await);
}

#[tokio::test]
async fn a_merge_or_an_erasure_that_is_cut_short_is_finished_before_anybody_sees_it() {
    let (folder, [target, source]) = (Folder::new(), [1, 2].map(PlayerKey));
    let cut_short = async |write| {
        let store = folder.open();
        assert!(store.is_healthy().await);
        let job = Job::Call(store.call(KeyHash::of(target), None, write));
        let progress = store.session.current().unwrap().write(&job).await.unwrap();
        assert!(progress.unfinished.is_some());
        store.close().await;
        folder.open()
    };
    let store = folder.open();
    upload(&store, target, (0..600).map(game)).await;
    upload(&store, source, (500..3000).map(game)).await;
    let deleted = (500..550).map(|number| game(number).id).collect();
    store.upload(source, Upload { deleted, ..Upload::default() }).await.unwrap();
    store.close().await;

    let store = cut_short(Write::Merge(KeyHash::of(source))).await;
    let (mut games, mut deleted, mut after) = (0, 0, Some(0));
    while let Some(place) = after {
        let query = FeedQuery { after: place, ..FeedQuery::default() };
        let step = store.changes(source, query).await.unwrap();
        (games, deleted) = (games + step.games.len(), deleted + step.deleted.len());
        after = step.more.then_some(step.place);
    }
    assert_eq!((games, deleted), (2950, 50));
    assert_eq!(ask::<i64>(&store, "SELECT SUM(game_count) FROM players").await, 2950);
    store.close().await;

    let store = cut_short(Write::Erase).await;
    store.tidy(None).await.unwrap();
    let rows = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM player_keys)";
    assert_eq!(ask::<i64>(&store, rows).await, 0);
}
