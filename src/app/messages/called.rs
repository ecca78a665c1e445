use crate::model::record::Name;

/// A friend, as a message's arguments. It has a case for one who has given no name.
pub struct Called {
    pub named: bool,
    pub name: String,
}

impl Called {
    pub fn by(name: Option<Name>) -> Self {
        // Isolated, so that a name in another direction leaves the sentence in order.
        let isolated = name.map(|name| format!("\u{2068}{name}\u{2069}"));
        Self { named: name.is_some(), name: isolated.unwrap_or_default() }
    }
}
