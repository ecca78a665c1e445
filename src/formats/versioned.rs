//! JSON with a `version` field, for data that is stored and read back by later releases.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A type that is stored as JSON, and that every later release must be able to read.
pub trait Versioned: Serialize + DeserializeOwned {
    /// The current format version. Increase it when an older release would misread the format, and
    /// keep reading the older versions.
    const VERSION: u32;
}

/// The error for stored JSON that is damaged, or that a newer release wrote.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;

/// A wrapper that serialises as a `version` field followed by the value's own fields.
#[derive(Serialize)]
pub struct Stamped<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

/// Wraps `value` for serialisation with its format version.
pub fn stamp<T: Versioned>(value: &T) -> Stamped<'_, T> {
    Stamped { version: T::VERSION, value }
}

/// Deserialises JSON of the current version or an older one.
pub fn read<T: Versioned>(json: &str) -> Result<T, Unreadable> {
    read_with_version(json).map(|(value, _)| value)
}

/// Like [`read`], but also returns the version that the JSON was written in.
pub fn read_with_version<T: Versioned>(json: &str) -> Result<(T, u32), Unreadable> {
    #[derive(Deserialize)]
    struct VersionHeader {
        version: u32,
    }
    match serde_json::from_str(json) {
        Ok(VersionHeader { version }) if version <= T::VERSION => {
            serde_json::from_str(json).map(|value| (value, version)).map_err(|_| Unreadable)
        }
        _ => Err(Unreadable),
    }
}
