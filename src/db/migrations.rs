//! The list of schema migrations. It is written out here because sqlx's `migrate!` macro would
//! compile sqlx and SQLite a second time.

use sqlx::{
    SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

macro_rules! migrator {
    ($kind:literal) => {
        migrator!($kind:
            "players and games" in "0001_players_and_games.sql",
            "endings and stamps" in "0002_endings_and_stamps.sql",
            "departures and ended keys" in "0003_departures_and_ended_keys.sql",
            "progress" in "0004_progress.sql",
            "rooms" in "0005_rooms.sql",
            "first color" in "0006_first_color.sql",
            "tokens and progress revisions" in "0007_tokens_and_progress_revisions.sql",
            "tournaments" in "0008_tournaments.sql",
        )
    };
    ($kind:literal: $($name:literal in $file:literal,)*) => {
        from_scripts(&[$(($name, include_str!(concat!("../../migrations/", $kind, "/", $file)))),*])
    };
}

pub fn sqlite() -> Migrator {
    migrator!("sqlite")
}

pub fn postgres() -> Migrator {
    migrator!("postgres")
}

/// Each migration runs in a transaction, so an interrupted migration changes nothing.
fn from_scripts(scripts: &[(&'static str, &'static str)]) -> Migrator {
    let migrations = scripts.iter().zip(1..).map(|(&(name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.collect())
}
