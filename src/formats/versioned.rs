//! Stored JSON that says which version of its format it is in.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Something that is stored, and that every later release must be able to read.
pub trait Versioned: Serialize + DeserializeOwned {
    /// Raise it when an older release would misread the format, and keep reading the older versions.
    const VERSION: u32;
}

/// It is damaged, or a newer release wrote it.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;

/// A value's fields, after a `version` field.
#[derive(Serialize)]
pub struct Stamped<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

pub fn stamp<T: Versioned>(value: &T) -> Stamped<'_, T> {
    Stamped { version: T::VERSION, value }
}

pub fn read<T: Versioned>(json: &str) -> Result<T, Unreadable> {
    read_with_version(json).map(|(value, _)| value)
}

pub fn read_with_version<T: Versioned>(json: &str) -> Result<(T, u32), Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_str(json) {
        Ok(Header { version }) if version <= T::VERSION => {
            serde_json::from_str(json).map(|value| (value, version)).map_err(|_| Unreadable)
        }
        _ => Err(Unreadable),
    }
}
