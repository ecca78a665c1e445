//! What can be seen only from inside. `end2end/tests/api.spec.js` tests the rest, on both databases.

use super::*;
use crate::record::Record;

const PLAYER: PlayerKey = PlayerKey(0x0123_4567_89ab_cdef_0123_4567_89ab_cdef);

#[tokio::test]
async fn the_file_holds_no_key_and_after_erasing_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odd name? 100%/games.db");
    let contains = |needle: &[u8]| {
        std::fs::read(&path).unwrap().windows(needle.len()).any(|window| window == needle)
    };
    let open = || Store::new(DatabaseUrl::Sqlite(path.clone()), 10);
    let hash = KeyHash::of(PLAYER);

    let (store, games) =
        (open(), vec![Record::sample(1, "1574644265554", Seat::Human, Seat::Human)]);
    store.upload(PLAYER, Upload { games, ..Upload::default() }).await.unwrap();
    store.close().await;
    assert!(contains(b"1574644265554") && contains(hash.bytes()));
    assert!(!contains(PLAYER.to_string().as_bytes()) && !contains(&PLAYER.0.to_be_bytes()));

    let store = open();
    store.erase(PLAYER).await.unwrap();
    store.close().await;
    assert!(!contains(b"1574644265554") && !contains(hash.bytes()));
}

#[test]
fn a_bad_url_is_refused_without_being_repeated() {
    for url in [
        "mysql://me:secret@host/db",
        "postgres://me:secret@host:port/db",
        "sqlite::memory:",
        "sqlite:",
        "secret",
    ] {
        let error = url.parse::<DatabaseUrl>().err().unwrap();
        assert!(!format!("{error:#}").contains("secret"), "{url}");
    }
}
