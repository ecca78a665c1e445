//! Accepts connections. `axum::serve` would let a silent client hold one, and hold up a stop, for ever.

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

/// For a request's headers to arrive, and so also for an idle connection to be used again.
const HEADER_TIME: Duration = Duration::from_secs(30);
const HEADER_LIMIT: usize = 64 * 1024;
/// For requests in flight to finish, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);
/// How long a closing connection waits for the client to stop sending.
const LINGER_TIME: Duration = Duration::from_secs(5);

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
            let _ = tokio::time::timeout(LINGER_TIME, lingering_close(stream)).await;
        });
    }
    drop(listener);
    stopping.send_replace(());
    let _ = tokio::time::timeout(GRACE, stopping.closed()).await;
}

/// Answers requests until the connection ends or the server stops. A stop waits for this to return.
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
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(HEADER_LIMIT)
        .max_header_size(HEADER_LIMIT);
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
