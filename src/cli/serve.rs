//! `fourfall serve`

use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, SocketAddr},
    process::ExitCode,
};

use anyhow::{anyhow, bail};
use tokio::net::TcpListener;

use crate::server::{self, Site};

#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Args {
    /// The address to listen on
    #[arg(long, value_name = "HOST:PORT", env = "FOURFALL_ADDR", default_value = "127.0.0.1:3000")]
    addr: String,
}

#[tokio::main]
pub async fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let Some(reason) = Site::WHY_NO_WASM {
        bail!("this build cannot serve the game, because {reason}");
    }
    let listener = listen(&args.addr).await?;
    let site = Site::build().await?;
    let stop = stop_signal()?;
    // A host may have closed standard output; the game is served all the same.
    let _ =
        writeln!(io::stdout(), "Fourfall is at http://{}", address_to_open(listener.local_addr()?));
    server::serve(listener, site, stop).await?;
    Ok(ExitCode::SUCCESS)
}

async fn listen(addr: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(addr).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "{addr} is already in use. Stop what is using it, or choose another port with --addr"
        ),
        ErrorKind::InvalidInput => anyhow!("`{addr}` is not an address of the form HOST:PORT"),
        _ => anyhow!("cannot listen on {addr}: {error}"),
    })
}

/// Browsers will not open `0.0.0.0`.
fn address_to_open(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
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
