//! Generates a struct for each message, with a field for each argument, so that the compiler checks
//! every use.

use std::fmt::Write as _;

use super::{BUNDLES, Result, arguments::ArgumentRegistry, language::LanguageMessages};

pub fn generate(source: &LanguageMessages, arguments: &ArgumentRegistry) -> Result<String> {
    let mut rust = String::new();
    for (messages, (_, bundle, cfg)) in source.bundles.iter().zip(BUNDLES) {
        let attr = if cfg == "all()" { String::new() } else { format!("#[cfg({cfg})]") };
        for (index, (key, message)) in messages.iter().enumerate() {
            let key = key.replace('-', "_");
            let (mut fields, mut values) = (String::new(), String::new());
            for name in &message.arguments {
                write!(fields, "pub {name}: {:?}, ", arguments.type_of(name)?)?;
                write!(values, "self.{name}.into(), ")?;
            }
            let template = format!("template(MessageBundle::{bundle}, {index})");
            let (output, body) = if message.arguments.is_empty() {
                ("&'static str", template)
            } else {
                ("String", format!("format_message({template}, &[{values}])"))
            };
            writeln!(rust, "{attr} pub struct {key} {{ {fields} }}")?;
            writeln!(rust, "{attr} impl {key} {{ pub fn text(self) -> {output} {{ {body} }} }}")?;
        }
    }
    let course: Vec<_> = source.bundles[BUNDLES.len()].keys().collect();
    writeln!(rust, "#[cfg(not(target_family = \"wasm\"))]")?;
    writeln!(rust, "pub const COURSE_KEYS: &[&str] = &{course:?};")?;
    Ok(rust)
}
