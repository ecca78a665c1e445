//! Compiles the Fluent files in `locales/` into typed message keys, and into one table per language
//! and message bundle.
//!
//! `docs/i18n.md` describes the Fluent files, and `src/i18n/table.rs` describes the tables.

mod arguments;
mod article;
mod keys;
mod language;
mod pattern;

use std::{fmt::Write as _, fs, path::Path};

use arguments::ArgumentRegistry;
use language::LanguageMessages;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The language whose messages define the keys.
const SOURCE_TAG: &str = "en";

/// Each bundle's folder, its `MessageBundle` variant, and the `cfg` predicate for its keys.
const BUNDLES: [(&str, &str, &str); 3] = [
    ("first-screen", "FirstScreen", "all()"),
    ("on-demand", "OnDemand", "any(test, feature = \"on-demand\")"),
    ("server", "Server", "feature = \"ssr\""),
];

/// The course bundle's folder. Lessons look up their messages at run time, so this bundle has no
/// typed keys, and its keys are a separate namespace.
const COURSE_FOLDER: &str = "course";

/// Writes `keys.rs` and `languages.rs`.
pub fn compile(locales: &Path, out_dir: &Path) -> Result {
    let arguments = ArgumentRegistry::parse(&fs::read_to_string(locales.join("arguments.txt"))?)?;
    let source = LanguageMessages::read(locales, SOURCE_TAG, &arguments)?;

    let mut tags = Vec::new();
    for entry in fs::read_dir(locales)? {
        let entry = entry?;
        if entry.path().is_dir() {
            tags.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    tags.sort_by_key(|tag| (tag != SOURCE_TAG, tag.clone()));

    let mut languages = String::from("&[\n");
    for tag in tags {
        let tables = LanguageMessages::read(locales, &tag, &arguments)?.tables(&source)?;
        let guide = article::read(locales, &tag, "guide.md")?;
        let bots = article::read(locales, &tag, "bots.md")?;
        let is_right_to_left = language::is_right_to_left(&tag)?;
        writeln!(
            languages,
            "Language {{ tag: {tag:?}, is_right_to_left: {is_right_to_left}, tables: {tables:?}, guide: {guide:?}, bots: {bots:?} }},"
        )?;
    }
    write_if_changed(&out_dir.join("languages.rs"), &(languages + "]"))?;
    write_if_changed(&out_dir.join("keys.rs"), &keys::generate(&source, &arguments)?)
}

fn write_if_changed(file: &Path, text: &str) -> Result {
    if fs::read_to_string(file).ok().as_deref() != Some(text) {
        fs::write(file, text)?;
    }
    Ok(())
}
