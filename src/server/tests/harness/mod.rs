//! The server, database and clients that the tests are written with.

mod assertions;
mod database;
mod event_stream;
mod live_game;
mod log;
mod player;
mod postgres;
mod reply;
mod samples;
mod server;
mod socket;
mod time;
mod tournament;

pub use self::{
    assertions::{assert_contains, assert_includes},
    database::TestDatabase,
    event_stream::EventReader,
    live_game::LiveGame,
    log::Log,
    player::{Player, random_key},
    reply::{TestResponse, statuses},
    samples::{fixture, ids_of, json_fixture, sample_game, sample_games, with_fields},
    server::{Options, TestServer, build_site},
    socket::Socket,
    time::{advance, eventually, eventually_includes},
    tournament::TestTournament,
};

/// Makes the tests `NAME::sqlite` and `NAME::postgres` from each `async fn NAME(TestDatabase)`.
macro_rules! on_both_databases {
    ($($(#[$doc:meta])* async fn $name:ident($database:ident: $type:ty $(,)?) $body:block)*) => {$(
        $(#[$doc])*
        async fn $name($database: $type) $body

        mod $name {
            use crate::server::tests::harness::TestDatabase;

            #[tokio::test]
            async fn sqlite() {
                super::$name(TestDatabase::sqlite()).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL: run scripts/test rust"]
            async fn postgres() {
                super::$name(TestDatabase::postgres().await).await;
            }
        }
    )*};
}
pub(super) use on_both_databases;
