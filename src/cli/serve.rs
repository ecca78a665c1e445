//! `fourfall serve`: sets up logging, the database and the listeners, then runs the web server.

use std::{
    io::{self, ErrorKind, IsTerminal, Write},
    net::{Ipv4Addr, SocketAddr},
    num::NonZeroU32,
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

use super::{database_option::DatabaseOption, site_options::SiteOptions};
use crate::db::{DailyLimits, Db};
use crate::server::{self, AppState, Hosting, Limits, Site};

const MAINTENANCE_INTERVAL: Duration = Duration::from_secs(3600);
const MAINTENANCE_RETRY_DELAY: Duration = Duration::from_secs(60);

/// The arguments of `fourfall serve`.
#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Args {
    /// The address to listen on
    #[arg(long, value_name = "HOST:PORT", env = "FOURFALL_ADDR", default_value = "127.0.0.1:3000")]
    addr: String,
    #[command(flatten)]
    database: DatabaseOption,
    /// Keep no games on the server, whatever the database URL
    #[arg(long)]
    no_database: bool,
    /// Requests a minute for one client; 0 turns off this and the next five limits [default: 1200]
    #[arg(long, value_name = "N")]
    rate_limit: Option<u32>,
    /// The same, for the calls that live games make [default: --rate-limit if it is given, or else 12000]
    #[arg(long, value_name = "N")]
    game_rate_limit: Option<NonZeroU32>,
    /// The most open rooms, and the most open tournaments, that one client has made
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms, value_parser = clap::value_parser!(u32).range(1..))]
    max_rooms: u32,
    /// The most event streams that one client holds at once
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.streams, value_parser = clap::value_parser!(u32).range(1..))]
    max_streams: u32,
    /// The most rows (games, deletions and progress entries) that one client adds in a day
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rows_per_day.per_client as u32, value_parser = clap::value_parser!(u32).range(1..))]
    max_daily_rows: u32,
    /// The most rows that all clients together add in a day
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rows_per_day.total as u32, value_parser = clap::value_parser!(u32).range(1..))]
    max_daily_rows_total: u32,
    /// Believe X-Forwarded-For from this many proxies (1 if no number is given; 0 for none) [default: from one on this machine]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    trust_proxy: Option<u8>,
    #[command(flatten)]
    site: SiteOptions,
    /// The most games kept for one player
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    max_games: u32,
    /// Erase players who have not been seen for more than this many days [default: keep them]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    forget_after: Option<u32>,
    /// Serve GET /metrics at this address, for Prometheus [default: nowhere]
    #[arg(long, value_name = "HOST:PORT")]
    metrics_addr: Option<String>,
}

#[tokio::main]
pub async fn run(args: Args) -> anyhow::Result<ExitCode> {
    start_logging()?;
    let database = (!args.no_database).then(|| args.database.url()).transpose()?;
    let (has_database, retention_days) = (database.is_some(), args.forget_after);
    let site = Site::build(Hosting { has_database, retention_days, ..args.site.hosting() })?;
    // Each connection uses a file descriptor, and the usual soft limit is only about a thousand.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let listener = listen(&args.addr, "--addr").await?;
    let mut metrics_listener = None;
    if let Some(addr) = &args.metrics_addr {
        let listener = metrics_listener.insert(listen(addr, "--metrics-addr").await?);
        tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
    }
    let stop = stop_signal()?;
    let db = database.map(|url| {
        tracing::info!("keeping games in {url}");
        Db::new(url, args.max_games)
    });
    if let Some(db) = &db {
        db.open().await?;
        if !db.is_healthy().await {
            tracing::warn!("serving the game without the database until it is back");
        }
        tokio::spawn(run_maintenance_loop(db.clone(), args.forget_after));
    }
    let rows_per_day = DailyLimits {
        per_client: args.max_daily_rows.into(),
        total: args.max_daily_rows_total.into(),
    };
    let default = Limits::DEFAULT;
    let rate_limit = args.rate_limit.map_or(Some(default.requests_per_minute), NonZeroU32::new);
    let game_rate_limit = args.game_rate_limit.or(args.rate_limit.and_then(NonZeroU32::new));
    let limits = rate_limit.map(|requests_per_minute| Limits {
        requests_per_minute,
        game_requests_per_minute: game_rate_limit.unwrap_or(default.game_requests_per_minute),
        rooms: args.max_rooms,
        streams: args.max_streams,
        rows_per_day,
    });

    // Standard output may be closed, which must not stop the server.
    let _ = io::stdout().write_all(greeting(listener.local_addr()?).as_bytes());
    let state = AppState::new(site, db, limits, args.trust_proxy);
    server::serve(listener, metrics_listener, state, stop).await;
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}

/// Cleans up the database periodically. `forget_after` is the number of days of inactivity after
/// which a player is erased.
async fn run_maintenance_loop(db: Db, forget_after: Option<u32>) {
    loop {
        let result = db.run_maintenance(forget_after).await;
        if let Ok(players @ 1..) = result {
            tracing::info!(players, "forgot those who have stayed away");
        }
        let delay = if result.is_ok() { MAINTENANCE_INTERVAL } else { MAINTENANCE_RETRY_DELAY };
        tokio::time::sleep(delay).await;
    }
}

fn start_logging() -> anyhow::Result<()> {
    let filter = std::env::var("FOURFALL_LOG").unwrap_or("warn,fourfall=info".into());
    let filter: Targets = filter.parse().context("bad FOURFALL_LOG")?;
    // This sqlx module logs any part of a URL or password file that it cannot use, including
    // secrets.
    let filter = filter.with_target("sqlx_postgres::options", LevelFilter::OFF);
    let log_layer = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .log_internal_errors(false);
    Ok(tracing_subscriber::registry().with(filter).with(log_layer).try_init()?)
}

async fn listen(addr: &str, option: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(addr).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "{addr} is already in use. Stop what is using it, or choose another port with {option}"
        ),
        ErrorKind::InvalidInput => anyhow!("`{addr}` is not an address of the form HOST:PORT"),
        _ => anyhow!("cannot listen on {addr}: {error}"),
    })
}

/// Says where to open the site. Browsers won't open an unspecified address such as `0.0.0.0`, so
/// that is replaced by localhost and by this computer's addresses on its networks.
fn greeting(address: SocketAddr) -> String {
    if !address.ip().is_unspecified() {
        return format!("Fourfall is at http://{address}\n");
    }
    let port = address.port();
    let mut text = format!("Fourfall is at http://{}:{port}\n", Ipv4Addr::LOCALHOST);
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local() {
            text += &format!(
                "Other devices can try http://{}:{port} ({})\n",
                interface.ip(),
                interface.name
            );
        }
    }
    text
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // Handle SIGXFSZ (25), so that exceeding the file size limit fails the write instead of killing
    // the server.
    let _ = signal(SignalKind::from_raw(25))?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
