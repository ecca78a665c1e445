//! Compiles the Fluent files in `locales/` into typed keys and, for each language, a table a sheet.
//!
//! `docs/words.md` describes the files, and `src/i18n/table.rs` the tables.

mod arguments;
mod article;
mod keys;
mod language;
mod pattern;

use std::{fmt::Write as _, fs, path::Path};

use arguments::Arguments;
use language::Language;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The language whose messages define the keys.
const SOURCE: &str = "en";

/// Each sheet's folder, its variant of `Sheet`, and the builds that may use its keys.
const SHEETS: [(&str, &str, &str); 3] = [
    ("first-screen", "FirstScreen", "all()"),
    ("on-demand", "OnDemand", "any(test, feature = \"on-demand\")"),
    ("server", "Server", "feature = \"ssr\""),
];

/// The lessons name their messages as data, so this sheet has no typed keys, and its names are its own.
const COURSE: &str = "course";

/// Writes `keys.rs` and `languages.rs`.
pub fn compile(locales: &Path, out_dir: &Path) -> Result {
    let arguments = Arguments::read(&fs::read_to_string(locales.join("arguments.txt"))?)?;
    let source = Language::read(locales, SOURCE, &arguments)?;

    let mut tags = Vec::new();
    for entry in fs::read_dir(locales)? {
        let entry = entry?;
        if entry.path().is_dir() {
            tags.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    tags.sort_by_key(|tag| (tag != SOURCE, tag.clone()));

    let mut languages = String::from("&[\n");
    for tag in tags {
        let tables = Language::read(locales, &tag, &arguments)?.tables(&source)?;
        let [guide, bots] = ["guide.md", "bots.md"].map(|name| article::read(locales, &tag, name));
        let (guide, bots, is_right_to_left) = (guide?, bots?, language::is_right_to_left(&tag)?);
        writeln!(
            languages,
            "Language {{ tag: {tag:?}, is_right_to_left: {is_right_to_left}, tables: {tables:?}, guide: {guide:?}, bots: {bots:?} }},"
        )?;
    }
    write_if_changed(&out_dir.join("languages.rs"), &(languages + "]"))?;
    write_if_changed(&out_dir.join("keys.rs"), &keys::write(&source, &arguments)?)
}

fn write_if_changed(file: &Path, text: &str) -> Result {
    if fs::read_to_string(file).ok().as_deref() != Some(text) {
        fs::write(file, text)?;
    }
    Ok(())
}
