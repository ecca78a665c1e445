//! Generates a struct for each message, with a field for each argument, so that the compiler checks
//! every use.

use std::fmt::Write as _;

use super::{Result, SHEETS, arguments::Arguments, language::Language};

pub fn write(source: &Language, arguments: &Arguments) -> Result<String> {
    let mut rust = String::new();
    for (messages, (_, bundle, cfg)) in source.sheets.iter().zip(SHEETS) {
        let attr = if cfg == "all()" { String::new() } else { format!("#[cfg({cfg})]") };
        for (index, (key, message)) in messages.iter().enumerate() {
            let (key, mut fields, mut values) =
                (key.replace('-', "_"), String::new(), String::new());
            for name in &message.arguments {
                write!(fields, "pub {name}: {}, ", arguments.type_of(name)?.name())?;
                write!(values, "self.{name}.into(), ")?;
            }
            let line = format!("line(Sheet::{bundle}, {index})");
            let (output, body) = if message.arguments.is_empty() {
                ("&'static str", line)
            } else {
                ("String", format!("fill({line}, &[{values}])"))
            };
            writeln!(rust, "{attr} pub struct {key} {{ {fields} }}")?;
            writeln!(rust, "{attr} impl {key} {{ pub fn text(self) -> {output} {{ {body} }} }}")?;
        }
    }
    let course: Vec<_> = source.sheets[SHEETS.len()].keys().collect();
    writeln!(
        rust,
        "#[cfg(not(target_family = \"wasm\"))] pub const OF_THE_COURSE: &[&str] = &{course:?};"
    )?;
    Ok(rust)
}
