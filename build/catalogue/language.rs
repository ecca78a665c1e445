//! Reads one language's Fluent files, and checks them against the source language's.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{ast::Entry, parser};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::{
    BUNDLES, COURSE_FOLDER, Result,
    arguments::ArgumentRegistry,
    pattern::{CompiledMessage, MessageCompiler},
};

/// All of one language's compiled messages.
pub struct LanguageMessages {
    tag: String,
    /// Each bundle's messages, by key.
    pub bundles: Vec<BTreeMap<String, CompiledMessage>>,
}

impl LanguageMessages {
    pub fn read(locales: &Path, tag: &str, arguments: &ArgumentRegistry) -> Result<Self> {
        let compiler = MessageCompiler {
            arguments,
            plural_forms: plural_forms(tag)?,
            is_right_to_left: is_right_to_left(tag)?,
        };
        let (mut bundles, mut seen) = (Vec::new(), BTreeSet::new());
        for folder in folders() {
            if folder == COURSE_FOLDER {
                seen.clear();
            }
            let mut bundle = BTreeMap::new();
            let files = fs::read_dir(locales.join(tag).join(folder));
            for file in files.map_err(|error| format!("{tag}/{folder}: {error}"))? {
                let file = file?.path();
                if file.extension().is_none_or(|extension| extension != "ftl") {
                    continue;
                }
                let in_file = |error| format!("{}: {error}", file.display());
                for (key, message) in read_file(&file, &compiler).map_err(in_file)? {
                    if !seen.insert(key.clone()) {
                        return Err(in_file(format!("`{key}` is there twice").into()).into());
                    }
                    if folder == COURSE_FOLDER && !message.arguments.is_empty() {
                        return Err(in_file(format!("`{key}` must be plain text").into()).into());
                    }
                    bundle.insert(key, message);
                }
            }
            bundles.push(bundle);
        }
        Ok(Self { tag: tag.into(), bundles })
    }

    /// One table per bundle, with a line for each message in key order. Fails if the keys or
    /// arguments differ from `source`'s.
    pub fn tables(&self, source: &Self) -> Result<Vec<String>> {
        let mut errors = Vec::new();
        for (index, folder) in folders().enumerate() {
            let (translated, originals) = (&self.bundles[index], &source.bundles[index]);
            let mut report = |problem| errors.push(format!("{}/{folder}: {problem}", self.tag));
            for (key, CompiledMessage { arguments, .. }) in originals {
                match translated.get(key) {
                    None => report(format!("`{key}` is missing")),
                    Some(message) if message.arguments == *arguments => {}
                    Some(_) => report(format!("`{key}` must use exactly {arguments:?}")),
                }
            }
            for key in translated.keys().filter(|&key| !originals.contains_key(key)) {
                report(format!("`{key}` is not in {}/{folder}", source.tag));
            }
        }
        if !errors.is_empty() {
            return Err(errors.join("\n").into());
        }
        let table = |bundle: &BTreeMap<_, CompiledMessage>| {
            bundle.values().map(|message| message.template.as_str()).collect::<Vec<_>>().join("\n")
        };
        Ok(self.bundles.iter().map(table).collect())
    }
}

fn folders() -> impl Iterator<Item = &'static str> {
    BUNDLES.into_iter().map(|(folder, ..)| folder).chain([COURSE_FOLDER])
}

fn read_file(file: &Path, compiler: &MessageCompiler) -> Result<Vec<(String, CompiledMessage)>> {
    let text = fs::read_to_string(file)?;
    let text = text.trim_start_matches('\u{feff}');
    let resource = parser::parse_runtime(text).map_err(|(_, errors)| {
        let line_of = |at: usize| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        let errors =
            errors.iter().map(|error| format!("line {}: {error}", line_of(error.pos.start)));
        errors.collect::<Vec<_>>().join("; ")
    })?;
    let compile = |entry: &Entry<&str>| match entry {
        Entry::Message(message) if message.attributes.is_empty() => {
            let key = message.id.name;
            let value = message.value.as_ref().ok_or(format!("`{key}` is empty"))?;
            let compiled = compiler.compile(value).map_err(|error| format!("`{key}`: {error}"))?;
            Ok((key.to_owned(), compiled))
        }
        _ => Err("terms and attributes are not used: write each message whole".into()),
    };
    resource.body.iter().map(compile).collect()
}

pub fn is_right_to_left(tag: &str) -> Result<bool> {
    Ok(tag.parse::<LanguageIdentifier>()?.character_direction() == CharacterDirection::RTL)
}

/// The plural forms that a language uses for the integers below 200, which cover this game's
/// counts, plus `other`.
fn plural_forms(tag: &str) -> Result<BTreeSet<&'static str>> {
    let unknown = |_| format!("there are no plural rules for `{tag}`");
    let language = tag.parse::<LanguageIdentifier>()?.language;
    let language = LanguageIdentifier::from_parts(language, None, None, &[]);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).map_err(unknown)?;
    let name = |count: u32| match rules.select(count) {
        Ok(PluralCategory::ZERO) => "zero",
        Ok(PluralCategory::ONE) => "one",
        Ok(PluralCategory::TWO) => "two",
        Ok(PluralCategory::FEW) => "few",
        Ok(PluralCategory::MANY) => "many",
        _ => "other",
    };
    Ok((0..200).map(name).chain(["other"]).collect())
}
