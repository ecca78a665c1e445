//! Tests of HTTP connections over a real socket: timeouts, refusals, closing and shutdown.

use std::{io::ErrorKind, time::Duration};

use serde_json::json;
use tokio::{io::AsyncWriteExt, net::TcpStream};

use super::harness::*;
use crate::server::middleware::body;

fn post_head(path: &str, length: usize) -> String {
    format!("POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n")
}

#[tokio::test]
async fn a_body_that_never_comes_gets_a_408() {
    let server = TestServer::without_database(Options::default()).await;
    let mut socket = Socket::begin_call(&server, "record_game", 10).await;
    assert_eq!(socket.read_response().await.0, 100);
    advance(body::TIMEOUT).await;
    let (status, body) = socket.read_response().await;
    assert_eq!(status, 408);
    assert_contains(&body, "time limit");
}

#[tokio::test]
async fn a_refusal_leaves_its_connection_usable_and_headers_have_a_size_limit() {
    let server =
        TestServer::with_options(&TestDatabase::sqlite(), Options::with_rate_limit(1)).await;
    Player::new(&server).ok("get_opponent", json!({})).await;
    let call = post_head("/api/get_opponent", 200_000) + &" ".repeat(200_000);
    let padded = |length| {
        format!(
            "GET /healthz HTTP/1.1\r\nHost: localhost\r\nPadding: {}\r\n\r\n",
            "x".repeat(length)
        )
    };
    let mut socket = Socket::connect(&server).await;
    for (request, status) in
        [(&call, 429), (&call, 429), (&padded(65_000), 200), (&padded(70_000), 431)]
    {
        socket.write(request).await;
        assert_eq!(socket.read_response().await.0, status);
    }
}

#[tokio::test]
async fn a_client_that_sends_all_of_a_refused_request_before_reading_still_gets_the_refusal() {
    let server = TestServer::without_database(Options::default()).await;
    // More than the sockets' buffers hold, so that the client is still sending when it is refused.
    let excess = "x".repeat(32 << 20);
    for (head, status) in [
        (post_head("/api/record_game", excess.len()), 413),
        (post_head("/healthz", excess.len()), 405),
        ("GET / HTTP/1.1\r\nPadding: ".into(), 431),
        ("not HTTP\r\n".into(), 400),
    ] {
        let mut socket = Socket::connect(&server).await;
        socket.write(&(head + &excess)).await;
        socket.0.shutdown().await.unwrap();
        assert_eq!(socket.read_response().await.0, status);
        socket.read_to_end().await;
    }
}

#[tokio::test]
async fn a_refused_client_that_never_stops_sending_is_cut_off() {
    let server = TestServer::without_database(Options::default()).await;
    let mut socket = Socket::connect(&server).await;
    socket.write("not HTTP\r\n").await;
    assert_eq!(socket.read_response().await.0, 400);
    // Skip 10 s while sending. The reset then takes real time to arrive.
    let (mut steps, mut result) = (0..100, Ok(()));
    eventually("a write fails", async || {
        if steps.next().is_some() {
            advance(Duration::from_millis(100)).await;
        }
        result = socket.0.write_all(b"not HTTP\r\n").await;
        result.is_err()
    })
    .await;
    let kind = result.unwrap_err().kind();
    assert!(matches!(kind, ErrorKind::BrokenPipe | ErrorKind::ConnectionReset), "{kind}");
}

#[tokio::test]
async fn a_stopping_server_refuses_new_connections_and_finishes_a_request_in_flight() {
    let server = TestServer::new(&TestDatabase::sqlite()).await;
    let args = json!({"player": random_key(), "game": sample_game(0)}).to_string();
    let mut socket = Socket::begin_call(&server, "record_game", args.len()).await;
    assert_eq!(socket.read_response().await.0, 100);
    let address = server.address();
    let finish_request = async {
        eventually("the listener closes", async || TcpStream::connect(address).await.is_err())
            .await;
        socket.write(&args).await;
        socket.read_response().await.0
    };
    assert_eq!(tokio::join!(server.stop(), finish_request).1, 200);
}

#[tokio::test]
async fn a_stopping_server_ends_its_streams_cleanly() {
    let server = TestServer::new(&TestDatabase::sqlite()).await;
    let args = json!({"room": LiveGame::start(&server, "").await.room}).to_string();
    let mut socket = Socket::connect(&server).await;
    socket.write(&(post_head("/api/watch_room", args.len()) + &args)).await;
    assert_eq!(socket.read_response().await.0, 200);
    server.stop().await;
    let chunks = socket.read_to_end().await;
    assert!(chunks.ends_with("0\r\n\r\n"), "the last chunk is missing: {chunks}");
}
