//! A static file held in memory, with its compressed forms.

use std::{
    io::{self, Write},
    sync::Arc,
};

use axum::body::Bytes;
use flate2::{Compression, write::GzEncoder};
use tokio::{sync::OnceCell, task::spawn_blocking};

use super::compress;

/// The contents of a file that the build script embedded in the binary.
#[allow(dead_code, reason = "a build makes only one kind")]
pub enum Embedded {
    Plain(&'static [u8]),
    /// Used in release builds. The uncompressed bytes would be a quarter of the binary, so they are
    /// left out and recovered at start-up.
    Brotli(&'static [u8]),
}

/// An HTTP content encoding that the server can send.
#[derive(Clone, Copy)]
pub enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// In order of preference.
    pub const ALL: [Self; 2] = [Self::Brotli, Self::Gzip];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    fn compress(self, plain: &[u8]) -> io::Result<Bytes> {
        match self {
            Self::Brotli => compress::brotli(plain).map(Bytes::from),
            Self::Gzip => {
                let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
                encoder.write_all(plain)?;
                encoder.finish().map(Bytes::from)
            }
        }
    }
}

/// A file that is served from memory.
#[cfg_attr(test, derive(Clone))]
pub struct StaticFile {
    pub content_type: String,
    pub plain: Bytes,
    /// The compressed contents, indexed by [`Encoding`].
    cache: Arc<[OnceCell<Bytes>; 2]>,
}

impl StaticFile {
    pub fn from_embedded(name: &str, contents: &Embedded) -> io::Result<Self> {
        match *contents {
            Embedded::Plain(plain) => Ok(Self::new(name, plain)),
            Embedded::Brotli(brotli) => {
                let mut plain = Vec::new();
                brotli::BrotliDecompress(&mut &brotli[..], &mut plain)?;
                let cache = [Bytes::from_static(brotli).into(), OnceCell::new()].into();
                Ok(Self { cache, ..Self::new(name, plain) })
            }
        }
    }

    /// `name` is used only to choose the content type.
    pub fn new(name: &str, plain: impl Into<Bytes>) -> Self {
        let media_type = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if media_type.type_() == "text" { "; charset=utf-8" } else { "" };
        let content_type = format!("{media_type}{charset}");
        Self { content_type, plain: plain.into(), cache: Arc::default() }
    }

    /// Returns the compressed contents, or `None` in a debug build or if compression fails.
    ///
    /// Anything that the build did not compress is compressed on first request. Compressing every
    /// language's pages up front would delay start-up by seconds, and few clients need gzip.
    pub async fn compressed(&self, encoding: Encoding) -> Option<Bytes> {
        if cfg!(debug_assertions) {
            return None;
        }
        if let Some(bytes) = self.cache[encoding as usize].get() {
            return Some(bytes.clone());
        }
        let (plain, cache) = (self.plain.clone(), self.cache.clone());
        let compress = async move || spawn_blocking(move || encoding.compress(&plain)).await?;
        let once =
            async move { cache[encoding as usize].get_or_try_init(compress).await.ok().cloned() };
        // Spawned, so that a client that disconnects does not cancel the work and make it start
        // over.
        tokio::spawn(once).await.ok()?
    }
}
