//! Bytes as text, however they were saved.

/// From UTF-8, or UTF-16 as Windows tools save it, with or without a byte-order mark.
/// It is put in lower case, because nothing that Fourfall reads depends on case.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    // Text in UTF-8 has no zero bytes. In UTF-16 they are the high halves of plain characters.
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let is_wide =
        |offset: usize| zeros(offset) > zeros(1 - offset) && zeros(offset) * 64 >= bytes.len();
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ if is_wide(1) => utf16(u16::from_le_bytes),
        _ if is_wide(0) => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').to_ascii_lowercase()
}
