//! Recognises the files of a legacy export: one made by a release that wrote no file list.
//!
//! Files under `assets/` need no rule. Their paths include a content hash, so they never change.

/// Every legacy export has this file, so it shows whether a folder holds such an export.
pub const SERVICE_WORKER: &str = "sw.js";

/// The files that are identical in every legacy export, with their SHA-256.
const FIXED_FILES: [(&str, &str); 4] = [
    ("icons/icon-192.png", "aac237652794b6dcd652c60ef07a31142060dd1551b87c624c2aeadfbec3f6b4"),
    ("icons/icon-512.png", "22c0334f4bb570b3d1ed727e913a8e99b7a8a84bf9dbd71cc0bafe2caa8cc3b1"),
    ("preview.png", "c48d84f42d01dbd0a72daa665a5a12b615fefc2cb872a7bfbd0ce1584f92f365"),
    ("robots.txt", "206969c8f1b7766c4bda7727f67eb3fb422b2eb1f74f6c5de3a96f86bf2bae10"),
];

/// Whether the file looks like the output of a legacy export, whatever options that export used.
pub fn is_export_file(name: &str, contents: &[u8], sha256: &str) -> bool {
    let markers: &[&str] = match name {
        SERVICE_WORKER => &["const SITE = {", "fourfall-site"],
        _ if name.ends_with(".html") => &[" data-assets=\"", "<meta name=\"words\""],
        _ if name.ends_with("manifest.webmanifest") => {
            &["/icons/icon-192.png\"", "\"theme_color\":\"#2456c9\""]
        }
        _ => return FIXED_FILES.contains(&(name, sha256)),
    };
    let text = String::from_utf8_lossy(contents);
    markers.iter().all(|marker| text.contains(marker))
}
