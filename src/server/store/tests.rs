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
    let write = async |write| {
        let store = Store::new(DatabaseUrl::Sqlite(path.clone()), 10);
        store.write(PLAYER, None, write).await.unwrap();
        store.close().await;
    };

    let add = vec![Record::sample(1, "1574644265554", Seat::Human, Seat::Human)];
    write(Write::Games { add, delete: Vec::new() }).await;
    assert!(contains(b"1574644265554") && contains(&hash(PLAYER)));
    assert!(!contains(PLAYER.to_string().as_bytes()) && !contains(&PLAYER.0.to_be_bytes()));

    write(Write::Erase).await;
    assert!(!contains(b"1574644265554") && !contains(&hash(PLAYER)));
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
