//! A raw TCP connection to a test's server.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use super::{TestServer, time::PATIENCE};

/// A connection on which the test writes HTTP by hand.
pub struct Socket(pub TcpStream);

impl Socket {
    pub async fn connect(server: &TestServer) -> Self {
        Self(TcpStream::connect(server.address()).await.unwrap())
    }

    /// Connects and sends the head of a call. The server answers `100 Continue` once it is waiting
    /// for the body.
    pub async fn begin_call(server: &TestServer, function: &str, length: usize) -> Self {
        let mut socket = Self::connect(server).await;
        let headers =
            format!("Host: localhost\r\nExpect: 100-continue\r\nContent-Length: {length}");
        socket.write(&format!("POST /api/{function} HTTP/1.1\r\n{headers}\r\n\r\n")).await;
        socket
    }

    pub async fn write(&mut self, text: &str) {
        timeout(PATIENCE, self.0.write_all(text.as_bytes())).await.unwrap().unwrap();
    }

    /// Reads one response, and returns its status and body. A chunked body is left unread.
    pub async fn read_response(&mut self) -> (u16, String) {
        let read = async {
            let mut head = String::new();
            while !head.ends_with("\r\n\r\n") {
                head.push(self.0.read_u8().await.unwrap().into());
            }
            let status = head.strip_prefix("HTTP/1.1 ").unwrap()[..3].parse().unwrap();
            let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
            let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
            self.0.read_exact(&mut body).await.unwrap();
            (status, String::from_utf8(body).unwrap())
        };
        timeout(PATIENCE, read).await.expect("no response came")
    }

    pub async fn read_to_end(&mut self) -> String {
        let mut text = String::new();
        timeout(PATIENCE, self.0.read_to_string(&mut text)).await.unwrap().unwrap();
        text
    }
}
