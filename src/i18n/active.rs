//! The active language's message tables and formatter, stored per thread. A page keeps one language
//! for its lifetime, and the server activates each language in turn as it renders.

use std::cell::RefCell;

use super::{argument::ArgValue, formatter::LocaleFormatter, table};

/// A group of messages that are loaded together.
#[derive(Clone, Copy)]
pub enum MessageBundle {
    /// Included in every page's HTML.
    FirstScreen,
    /// Fetched with the first chunk that loads on demand.
    OnDemand,
    /// Used only in text that the server renders and the page never does.
    Server,
    /// Fetched by the lessons, which look up each text by its key.
    Course,
}

thread_local! {
    static TABLES: RefCell<[Vec<&'static str>; 4]> = RefCell::default();
    static FORMATTER: RefCell<Option<Box<dyn LocaleFormatter>>> = RefCell::default();
}

pub fn install_table(bundle: MessageBundle, table: &'static str) {
    TABLES.with_borrow_mut(|tables| tables[bundle as usize] = table.lines().collect());
}

pub fn has_table(bundle: MessageBundle) -> bool {
    TABLES.with_borrow(|tables| !tables[bundle as usize].is_empty())
}

pub fn install_formatter(formatter: Box<dyn LocaleFormatter>) {
    FORMATTER.set(Some(formatter));
}

/// The template of a message, or `""` if its bundle isn't installed.
#[inline(never)]
pub fn template(bundle: MessageBundle, index: usize) -> &'static str {
    TABLES.with_borrow(|tables| tables[bundle as usize].get(index).copied().unwrap_or_default())
}

/// Interpolates `values` into a template. Returns an empty string if no formatter is installed.
#[inline(never)]
pub fn format_message(template: &str, values: &[ArgValue]) -> String {
    FORMATTER.with_borrow(|formatter| match formatter {
        Some(formatter) => table::interpolate(template, values, &**formatter),
        None => String::new(),
    })
}
