//! Parses and validates the database URL.

use std::{fmt, path::PathBuf, str::FromStr};

use sqlx::{any::AnyConnectOptions, postgres::PgConnectOptions, sqlite::SqliteConnectOptions};

/// The parameters that sqlx understands. It ignores any other, even one that requires encryption.
const POSTGRES_PARAMETERS: &str = "application_name dbname host hostaddr options password port \
    ssl-ca ssl-cert ssl-key ssl-mode ssl-root-cert sslcert sslkey sslmode sslrootcert \
    statement-cache-capacity user";

/// The location of the database. `Display` omits a PostgreSQL URL, which may contain a password.
#[derive(Clone)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for DatabaseUrl {
    type Err = anyhow::Error;

    /// Errors omit the URL, because it may contain a password.
    fn from_str(url: &str) -> anyhow::Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", path)) => {
                anyhow::ensure!(
                    !path.contains(":memory:") && !path.trim_matches('/').is_empty(),
                    "an SQLite URL needs a file, as in sqlite:games.db; to keep no games, use --no-database"
                );
                Ok(Self::Sqlite(SqliteConnectOptions::from_str(url)?.get_filename().into()))
            }
            Some(("postgres" | "postgresql", _)) => {
                let url = with_default_host(url);
                check_parameters(&url)?;
                Ok(PgConnectOptions::from_str(&url).map(|_| Self::Postgres(url))?)
            }
            _ => anyhow::bail!("a database URL must begin with sqlite: or postgres://"),
        }
    }
}

fn check_parameters(url: &str) -> anyhow::Result<()> {
    for (name, _) in AnyConnectOptions::from_str(url)?.database_url.query_pairs() {
        let is_option = name.starts_with("options[") && name.ends_with(']');
        anyhow::ensure!(
            is_option || POSTGRES_PARAMETERS.split(' ').any(|known| known == name),
            "the driver would ignore the parameter `{name}`, so remove it. To require TLS, use sslmode=verify-full"
        );
    }
    Ok(())
}

/// Inserts `localhost` if the URL has a user or port but no host, as in `user@/db?host=/socket`.
/// PostgreSQL's own tools accept that form, but the URL standard does not.
fn with_default_host(url: &str) -> String {
    let Some((scheme, rest)) = url.split_once("://") else { return url.into() };
    let authority = rest.split(['/', '?']).next().unwrap_or_default();
    let (user, host) = rest.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let is_missing = authority.ends_with('@') || host.starts_with(':');
    format!("{scheme}://{user}{}{host}", if is_missing { "localhost" } else { "" })
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_for_an_invalid_url_does_not_include_the_url() {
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

    #[test]
    fn a_parameter_that_the_driver_would_ignore_is_named_without_its_value() {
        let parse = |query| format!("postgres://me@host/db?{query}").parse::<DatabaseUrl>();
        for name in ["ssl", "requiressl", "channel_binding", "SSLMODE", "sslpassword", "options[x"]
        {
            let error = parse(format!("sslmode=require&{name}=secret")).err().unwrap().to_string();
            assert!(error.contains(&format!("`{name}`")) && !error.contains("secret"), "{error}");
        }
        assert!(parse("sslmode=verify-full&options[search_path]=four".into()).is_ok());
    }

    #[test]
    fn the_host_can_be_given_as_a_query_parameter() {
        for prefix in ["me@/games?", "me:a%40b@:5433/games?", ":5433/games?user=me&"] {
            let url = format!("postgresql://{prefix}host=/socket").parse().unwrap();
            let DatabaseUrl::Postgres(url) = url else { panic!("{prefix}") };
            let options = PgConnectOptions::from_str(&url).unwrap();
            assert_eq!(options.get_socket(), Some(&"/socket".into()));
            assert_eq!((options.get_username(), options.get_database()), ("me", Some("games")));
        }
    }
}
