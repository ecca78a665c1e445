//! Random bytes and seeds from the Web Crypto API.

use leptos::prelude::window;

/// Bytes from the browser's secure generator, which also works over plain HTTP.
pub fn bytes<const N: usize>() -> Option<[u8; N]> {
    let mut bytes = [0; N];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(bytes)
}

/// A seed for a new game. Never 0, because that seed always breaks ties between moves the same way.
pub fn seed() -> u64 {
    bytes().map_or_else(|| super::clock::now() as u64, u64::from_le_bytes).max(1)
}
