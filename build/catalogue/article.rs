//! Reads a language's Markdown articles, and checks them against the source language's.

use std::{collections::BTreeSet, fs, path::Path};

use super::{Result, SOURCE_TAG};

pub fn read(locales: &Path, tag: &str, name: &str) -> Result<String> {
    let text = read_markdown(locales, tag, name)?;
    let original = read_markdown(locales, SOURCE_TAG, name)?;
    match fixed_markup(&text).symmetric_difference(&fixed_markup(&original)).next() {
        Some(markup) => {
            Err(format!("{tag}/{name}: `{markup}` is not in both it and {SOURCE_TAG}").into())
        }
        None => Ok(text),
    }
}

fn read_markdown(locales: &Path, tag: &str, name: &str) -> Result<String> {
    let own = locales.join(tag).join(name);
    // A source article that is also a documentation page lives in `docs/`.
    let file = if tag == SOURCE_TAG && !own.exists() {
        locales.with_file_name("docs").join(name)
    } else {
        own
    };
    let text = fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace('\r', ""))
}

/// The markup that a translation must not change: link targets, heading ids and diagrams.
fn fixed_markup(text: &str) -> BTreeSet<&str> {
    let between =
        |(start, end)| text.split(start).skip(1).filter_map(move |rest| rest.split(end).next());
    [("](", ')'), ("{#", '}'), ("\n<", '>')].into_iter().flat_map(between).collect()
}
