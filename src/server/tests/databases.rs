//! Tests of a database that belongs to another app, is read-only, or loses its files.

use sqlx::{AssertSqlSafe, Executor};

use super::harness::*;

async fn startup_error(database: &TestDatabase) -> String {
    TestServer::try_new(Some(database), Options::default()).await.err().unwrap().to_string()
}

on_both_databases!(
    async fn the_database_of_another_app_is_refused_and_untouched_even_with_our_table_names(
        database: TestDatabase,
    ) {
        database
            .execute(
                "CREATE TABLE players (name TEXT); CREATE TABLE _sqlx_migrations (version BIGINT)",
            )
            .await;
        let fingerprint = async || match database.is_sqlite() {
            true => database.bytes(),
            false => database.number("SELECT COUNT(*) FROM pg_class").await.to_be_bytes().into(),
        };
        let before = fingerprint().await;
        assert_contains(&startup_error(&database).await, "another app's tables, such as `players`");
        assert!(fingerprint().await == before, "the database has changed");
    }
);

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test rust"]
async fn a_server_with_its_own_schema_can_share_a_postgres_database() {
    let database = TestDatabase::postgres().await;
    database.execute("CREATE TABLE players (name TEXT); CREATE SCHEMA four").await;
    let mut schema = database.clone();
    schema.url += "&options=-csearch_path%3Dfour";
    let server = TestServer::new(&schema).await;
    assert_eq!(Player::new(&server).record(&sample_game(0)).await, 200);
    server.stop().await;
    assert_eq!(database.number("SELECT COUNT(*) FROM four.games").await, 1);
    assert_contains(&startup_error(&database).await, "another app's tables");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test rust"]
async fn the_health_check_fails_while_postgres_is_read_only_and_passes_as_soon_as_it_is_not() {
    let database = TestDatabase::postgres().await;
    let server = TestServer::new(&database).await;
    // The setting applies only to new connections, so this one can still write.
    let mut admin = database.connect().await;
    let name = sqlx::query_scalar("SELECT current_database()::TEXT").fetch_one(&mut admin).await;
    let name: String = name.unwrap();
    for (read_only, status) in [("on", 503), ("off", 200)] {
        for statement in [
            format!("ALTER DATABASE {name} SET default_transaction_read_only = {read_only}"),
            format!(
                "SELECT COUNT(pg_terminate_backend(pid, 30000)) FROM pg_stat_activity
                 WHERE datname = '{name}' AND pid <> pg_backend_pid()"
            ),
        ] {
            admin.execute(sqlx::raw_sql(AssertSqlSafe(statement))).await.unwrap();
        }
        assert_eq!(server.health().await, status);
        assert_eq!(Player::new(&server).record(&sample_game(0)).await, status);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn no_write_is_acknowledged_into_sqlite_files_that_have_been_removed() {
    let database = TestDatabase::sqlite();
    let server = TestServer::new(&database).await;
    let player = Player::new(&server);
    assert_eq!(player.record(&sample_game(0)).await, 200);
    for path in database.files() {
        std::fs::remove_file(path).unwrap();
    }
    let mut acknowledged = Vec::new();
    for game in sample_games(5).into_iter().rev() {
        if player.record(&game).await == 200 {
            acknowledged.push(game);
        }
    }
    server.stop().await;
    server.start().await;
    assert_eq!((acknowledged.len(), player.ids().await), (4, ids_of(&acknowledged)));
}
