//! One file of the site, in each encoding.

use std::{
    io::{self, Write},
    sync::Arc,
};

use axum::body::Bytes;
use flate2::{Compression, write::GzEncoder};
use tokio::{sync::OnceCell, task::spawn_blocking};

use super::compress;

#[allow(dead_code, reason = "a build makes only one kind")]
pub enum Embedded {
    Plain(&'static [u8]),
    /// In a release. The plain bytes would be a quarter of the binary, so they are unpacked at start.
    Brotli(&'static [u8]),
}

#[derive(Clone, Copy)]
pub enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// The best first.
    pub const ALL: [Self; 2] = [Self::Brotli, Self::Gzip];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    fn pack(self, plain: &[u8]) -> io::Result<Bytes> {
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

pub struct File {
    pub content_type: String,
    pub plain: Bytes,
    /// One for each [`Encoding`].
    cache: Arc<[OnceCell<Bytes>; 2]>,
}

impl File {
    pub fn embedded(name: &str, contents: &Embedded) -> io::Result<Self> {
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

    /// The name tells its type.
    pub fn new(name: &str, plain: impl Into<Bytes>) -> Self {
        let media_type = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if media_type.type_() == "text" { "; charset=utf-8" } else { "" };
        Self {
            content_type: format!("{media_type}{charset}"),
            plain: plain.into(),
            cache: Arc::default(),
        }
    }

    /// What the build has not compressed is compressed when it is first asked for: the pages of
    /// every language would hold the start up for seconds, and few clients lack brotli.
    pub async fn packed(&self, encoding: Encoding) -> Option<Bytes> {
        if cfg!(debug_assertions) {
            return None;
        }
        if let Some(bytes) = self.cache[encoding as usize].get() {
            return Some(bytes.clone());
        }
        let (plain, cache) = (self.plain.clone(), self.cache.clone());
        let compress = async move || spawn_blocking(move || encoding.pack(&plain)).await?;
        let once =
            async move { cache[encoding as usize].get_or_try_init(compress).await.ok().cloned() };
        // In a task of its own, or each caller that hangs up would have the work begun again.
        tokio::spawn(once).await.ok()?
    }
}
