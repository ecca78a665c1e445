//! Renders QR codes.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in modules (the code's squares).
const QUIET_ZONE: i32 = 4;

/// A QR code for `text`, as an SVG. Renders nothing if the text is too long.
#[component]
pub fn QrImage(text: String, label: &'static str) -> impl IntoView {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium).ok()?;
    let size = code.size();
    let modules = (0..size * size).map(|index| (index % size, index / size));
    let square = |(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    let path: String = modules.filter(|&(x, y)| code.get_module(x, y)).map(square).collect();
    Some(view! {
        <svg class="qr" role="img" aria-label=label viewBox=format!("0 0 {0} {0}", size + 2 * QUIET_ZONE)>
            <path d=path></path>
        </svg>
    })
}
