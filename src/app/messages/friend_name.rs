//! Prepares a friend's optional name for use in messages.

use crate::{i18n::isolated, model::record::Name};

/// The message arguments that refer to a friend. Messages use `named` to choose a different wording
/// for a friend with no name.
pub struct FriendName {
    pub named: bool,
    pub name: String,
}

impl FriendName {
    pub fn new(name: Option<Name>) -> Self {
        Self { named: name.is_some(), name: name.map(isolated).unwrap_or_default() }
    }
}
