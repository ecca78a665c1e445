//! The accept loop. It replaces `axum::serve`, which has no header timeout, so a silent client
//! could hold a connection open and delay shutdown for ever.

use std::{net::SocketAddr, pin::pin, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request, serve::Listener};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
};
use tower::ServiceExt;

/// How long a request's headers may take to arrive. It is also the idle timeout.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 64 * 1024;
/// How long requests in flight have to finish, once the server is told to stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a closing connection waits for the client to stop sending.
const LINGER_TIMEOUT: Duration = Duration::from_secs(5);

pub async fn serve(mut listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (stopping, _) = watch::channel(());
    let mut stop = pin!(stop);
    loop {
        let (mut stream, peer) = tokio::select! {
            // This `accept` waits out errors such as too many open files.
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        let _ = stream.set_nodelay(true);
        let (router, stopping) = (router.clone(), stopping.subscribe());
        tokio::spawn(async move {
            serve_connection(&mut stream, peer, router, stopping).await;
            let _ = tokio::time::timeout(LINGER_TIMEOUT, lingering_close(stream)).await;
        });
    }
    drop(listener);
    stopping.send_replace(());
    let _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, stopping.closed()).await;
}

/// Answers requests until the connection ends or the server stops. Shutdown waits for this.
///
/// `hyper_util`'s `GracefulShutdown` would take ownership of the socket, which `lingering_close`
/// needs afterwards.
async fn serve_connection(
    stream: &mut TcpStream,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .max_header_size(MAX_HEADER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

/// Closes a connection, discarding whatever the client is still sending. Closing a socket with
/// unread data would reset it, and the client could lose the reply that says why it was refused.
async fn lingering_close(mut stream: TcpStream) -> io::Result<u64> {
    stream.shutdown().await?;
    io::copy(&mut stream, &mut io::sink()).await
}
