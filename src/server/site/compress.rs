//! Brotli compression at maximum quality, for files that are compressed only once. The build script
//! includes this file too.

use std::io;

pub fn brotli(plain: &[u8]) -> io::Result<Vec<u8>> {
    let settings = brotli::enc::BrotliEncoderParams { quality: 11, ..Default::default() };
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut &plain[..], &mut compressed, &settings)?;
    Ok(compressed)
}
