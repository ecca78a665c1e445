//! Takes out of a release's files what only a reader or a linker has a use for.

use std::{fs, path::Path};

use crate::{Result, embed::files_under, function_order};

#[path = "../src/server/site/minify.rs"]
mod minify;

pub fn texts(folder: &Path) -> Result {
    let is_text = |file: &&Path| file.extension().is_some_and(|it| it == "js" || it == "css");
    files_under(folder)?.iter().map(AsRef::as_ref).filter(is_text).try_for_each(text)
}

pub fn text(file: &Path) -> Result {
    Ok(fs::write(file, minify::minify(&fs::read_to_string(file)?))?)
}

/// Numbers the functions that a wasm program imports from its script. Each name ends in a hash, which no compression shortens.
pub fn bindings(wasm: &Path, script: &Path) -> Result {
    let (mut module, mut source) =
        (without_names(wasm)?, minify::minify(&fs::read_to_string(script)?));
    let generated = module.imports.iter_mut().filter(|it| it.name.starts_with("__wbg_"));
    for (number, import) in generated.enumerate() {
        let (definition, short) = (format!("\n{}:", import.name), format!("_{number}"));
        if source.contains(&definition) {
            source = source.replace(&definition, &format!("\n{short}:"));
            import.name = short;
        }
    }
    fs::write(script, source)?;
    Ok(fs::write(wasm, function_order::sort(&module.emit_wasm())?)?)
}

/// Leptos's type names are long: they would be two thirds of a part's size.
pub fn remove_names(wasm: &Path) -> Result {
    Ok(without_names(wasm)?.emit_wasm_file(wasm)?)
}

fn without_names(wasm: &Path) -> Result<walrus::Module> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    Ok(config.parse_file(wasm)?)
}
