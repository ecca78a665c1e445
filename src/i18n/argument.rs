//! The types of message arguments, as declared in `locales/arguments.txt`, and their conversions to
//! a common [`ArgValue`].

use super::formatter::ListStyle;
use crate::engine::Column;

/// An integer argument, which can also select a plural form.
pub struct Number(i64);
/// An argument that selects the `yes` or `no` variant of a message, and is never displayed.
pub type Flag = bool;
/// An argument that is inserted unchanged, such as a file name or another message.
pub type TextArg = String;
/// A list argument that is joined with the language's "and": "3, 4 and 5".
pub struct List(Vec<String>);
/// A list argument that is joined with commas only: "3, 4, 5".
pub struct Series(Vec<String>);

/// An argument of any type, ready to be interpolated into a message.
pub enum ArgValue {
    Number(i64),
    Text(String),
    /// A value from a fixed set. `key` selects a variant of the message, and `text` is what is
    /// displayed.
    Case {
        key: &'static str,
        text: String,
    },
    Items(Vec<String>, ListStyle),
}

macro_rules! number_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Number {
            fn from(number: $type) -> Self {
                Self(number as i64)
            }
        }
    )*};
}

number_from!(u8, u16, u32, usize, i32, i64);

impl<T: ToString> FromIterator<T> for List {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().map(|item| item.to_string()).collect())
    }
}

impl<T: ToString> FromIterator<T> for Series {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(List::from_iter(items).0)
    }
}

impl From<Number> for ArgValue {
    fn from(Number(number): Number) -> Self {
        Self::Number(number)
    }
}

impl From<Flag> for ArgValue {
    fn from(flag: Flag) -> Self {
        Self::Case { key: if flag { "yes" } else { "no" }, text: String::new() }
    }
}

impl From<TextArg> for ArgValue {
    fn from(text: TextArg) -> Self {
        Self::Text(text)
    }
}

impl From<List> for ArgValue {
    fn from(List(items): List) -> Self {
        Self::Items(items, ListStyle::And)
    }
}

impl From<Series> for ArgValue {
    fn from(Series(items): Series) -> Self {
        Self::Items(items, ListStyle::Comma)
    }
}

impl From<Column> for ArgValue {
    fn from(column: Column) -> Self {
        Self::Text(column.to_string())
    }
}
