use std::{fmt, path::PathBuf, str::FromStr};

use sqlx::{postgres::PgConnectOptions, sqlite::SqliteConnectOptions};

#[derive(Clone)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for DatabaseUrl {
    type Err = anyhow::Error;

    /// Errors leave the URL out, because it may hold a password.
    fn from_str(url: &str) -> anyhow::Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", path))
                if path.contains(":memory:") || path.trim_matches('/').is_empty() =>
            {
                anyhow::bail!(
                    "an SQLite URL needs a file, as in sqlite:games.db; to keep no games, use --no-database"
                )
            }
            Some(("sqlite", _)) => {
                Ok(Self::Sqlite(SqliteConnectOptions::from_str(url)?.get_filename().into()))
            }
            Some(("postgres" | "postgresql", _)) => {
                let url = with_a_host(url);
                Ok(PgConnectOptions::from_str(&url).map(|_| Self::Postgres(url))?)
            }
            _ => anyhow::bail!("a database URL must begin with sqlite: or postgres://"),
        }
    }
}

/// PostgreSQL's own tools take a user or a port with no host, as in `user@/db?host=/socket`. The URL standard does not.
fn with_a_host(url: &str) -> String {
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

    #[test]
    fn a_url_may_leave_its_host_to_a_parameter() {
        for before in ["me@/games?", "me:a%40b@:5433/games?", ":5433/games?user=me&"] {
            let url = format!("postgresql://{before}host=/socket").parse().unwrap();
            let DatabaseUrl::Postgres(url) = url else { panic!("{before}") };
            let options = PgConnectOptions::from_str(&url).unwrap();
            assert_eq!(options.get_socket(), Some(&"/socket".into()));
            assert_eq!((options.get_username(), options.get_database()), ("me", Some("games")));
        }
    }
}
