//! Compression done once, ahead of any request. The build script uses this file too.

use std::io::{self, Write};

use flate2::{Compression, write::GzEncoder};

/// `smallest` is slow, and worth it for what is released.
pub fn brotli(plain: &[u8], smallest: bool) -> io::Result<Vec<u8>> {
    let settings = brotli::enc::BrotliEncoderParams {
        quality: if smallest { 11 } else { 1 },
        ..Default::default()
    };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &plain[..], &mut packed, &settings)?;
    Ok(packed)
}

pub fn gzip(plain: &[u8], smallest: bool) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(
        Vec::new(),
        if smallest { Compression::best() } else { Compression::fast() },
    );
    encoder.write_all(plain)?;
    encoder.finish()
}
