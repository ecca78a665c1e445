/// How a list's items are joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    And,
    Comma,
}

/// What a language does with numbers and lists. In the page the browser knows, so none of it is downloaded.
pub trait Conventions {
    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural_form(&self, count: i64) -> String;
    /// With its thousands set apart.
    fn grouped(&self, number: i64) -> String;
    fn joined(&self, items: &[String], style: Joint) -> String;
}
