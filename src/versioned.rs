//! Stored JSON that says which version of its format it is in.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Something that is stored, and that every later release must be able to read.
pub trait Versioned: Serialize + DeserializeOwned {
    /// Raise it when an older release would misread the format, and keep reading the older versions.
    const VERSION: u32;
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it was written by a newer version of Fourfall (format {0})")]
    Newer(u32),
    #[error("{0}")]
    Damaged(#[from] serde_json::Error),
}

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
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_str::<Header>(json)?.version {
        version if version > T::VERSION => Err(Unreadable::Newer(version)),
        _ => Ok(serde_json::from_str(json)?),
    }
}
