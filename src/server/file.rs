//! One file of the site, in each encoding.

use std::{
    io::{self, Read},
    sync::Arc,
};

use axum::body::Bytes;
use flate2::read::GzDecoder;
use tokio::{sync::OnceCell, task::spawn_blocking};

use super::compress;

#[allow(dead_code, reason = "a build makes only one kind")]
pub enum Embedded {
    Plain(&'static [u8]),
    /// In a release. The plain bytes would be a quarter of the binary, so they are unpacked at start.
    Packed {
        brotli: &'static [u8],
        gzip: &'static [u8],
    },
}

pub struct File {
    pub content_type: String,
    pub plain: Bytes,
    packed: Arc<OnceCell<[Bytes; 2]>>,
}

impl File {
    pub fn embedded(name: &str, contents: &Embedded) -> io::Result<Self> {
        match *contents {
            Embedded::Plain(plain) => Ok(Self::new(name, plain)),
            Embedded::Packed { brotli, gzip } => {
                let mut plain = Vec::new();
                GzDecoder::new(gzip).read_to_end(&mut plain)?;
                let packed = OnceCell::from([brotli, gzip].map(Bytes::from_static)).into();
                Ok(Self { packed, ..Self::new(name, plain) })
            }
        }
    }

    /// The name tells its type.
    pub fn new(name: &str, plain: impl Into<Bytes>) -> Self {
        let media_type = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if media_type.type_() == "text" { "; charset=utf-8" } else { "" };
        Self {
            content_type: format!("{media_type}{charset}"),
            plain: plain.into(),
            packed: Arc::default(),
        }
    }

    /// In brotli and in gzip. What is rendered at start is compressed when it is first asked for:
    /// the pages of every language would hold the start up for seconds.
    pub async fn packed(&self) -> Option<[Bytes; 2]> {
        if cfg!(debug_assertions) {
            return None;
        }
        if let Some(packed) = self.packed.get() {
            return Some(packed.clone());
        }
        let (plain, packed) = (self.plain.clone(), self.packed.clone());
        let pack = move || {
            io::Result::Ok([compress::brotli(&plain)?, compress::gzip(&plain)?].map(Bytes::from))
        };
        let once = async move {
            packed.get_or_try_init(async || spawn_blocking(pack).await?).await.ok().cloned()
        };
        // In a task of its own, or each caller that hangs up would have the work begun again.
        tokio::spawn(once).await.ok()?
    }
}
