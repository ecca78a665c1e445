//! The interface for language-specific formatting: plurals, numbers and lists.

/// How a list's items are joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListStyle {
    And,
    Comma,
}

/// A language's rules for plurals, numbers and lists. The page implements this with the browser's
/// `Intl`, so it downloads no locale data.
pub trait LocaleFormatter {
    /// The plural category of `count`: `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural_form(&self, count: i64) -> String;
    /// Formats a number with thousands separators.
    fn format_grouped(&self, number: i64) -> String;
    fn join_list(&self, items: &[String], style: ListStyle) -> String;
}
