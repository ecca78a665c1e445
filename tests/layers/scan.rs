//! A token-level scanner that finds every path used in the crate's non-test code.

use std::{collections::BTreeMap, fs, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The segments of a path from the crate root, such as `app::stores`. A path into another crate
/// starts with that crate's name.
pub type ModulePath = Vec<String>;

/// The child modules that one source file declares, and the paths that it uses.
#[derive(Default)]
pub struct Module {
    pub children: Vec<String>,
    /// Paths into this crate.
    pub uses: Vec<ModulePath>,
    /// The first segment of every other path.
    pub external: Vec<String>,
}

/// Scans every module that is reachable from `lib.rs` in `src`.
pub fn read_crate(src: &Path) -> BTreeMap<ModulePath, Module> {
    let (mut modules, mut to_read) = (BTreeMap::new(), vec![ModulePath::new()]);
    while let Some(name) = to_read.pop() {
        let folder = name.iter().fold(src.to_owned(), |path, part| path.join(part));
        let files = [folder.join("lib.rs"), folder.join("mod.rs"), folder.with_extension("rs")];
        let text = files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap();
        let module = parse_module(&name, &text);
        to_read.extend(
            module.children.iter().map(|child| [&name[..], std::slice::from_ref(child)].concat()),
        );
        modules.insert(name, module);
    }
    modules
}

pub fn parse_module(name: &[String], text: &str) -> Module {
    let (mut module, mut paths) = (Module::default(), Vec::new());
    walk(text.parse().unwrap(), &[], &mut module.children, &mut paths);
    for path in paths {
        let supers = path.iter().take_while(|part| *part == "super").count();
        match path[0].as_str() {
            "crate" => module.uses.push(path[1..].to_vec()),
            "self" => module.uses.push([name, &path[1..]].concat()),
            "super" => module.uses.push([&name[..name.len() - supers], &path[supers..]].concat()),
            _ if module.children.contains(&path[0]) => module.uses.push([name, &path].concat()),
            _ => module.external.push(path[0].clone()),
        }
    }
    module
}

/// Collects `mod` declarations and paths, skipping `#[cfg(test)]` items. Inside a `use` group,
/// `prefix` is the path before the braces.
fn walk(
    tokens: TokenStream,
    prefix: &[String],
    children: &mut Vec<String>,
    paths: &mut Vec<ModulePath>,
) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let token_is = |at: usize, text: &str| {
        !matches!(tokens.get(at), None | Some(TokenTree::Group(_)))
            && tokens[at].to_string() == text
    };
    let (mut path, mut is_test) = (prefix.to_vec(), false);
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) if is_test => is_test = group.delimiter() != Delimiter::Brace,
            _ if is_test => is_test = !token_is(at, ";"),
            TokenTree::Group(group) if at > 0 && token_is(at - 1, "#") => {
                let attribute = group.stream().to_string().replace(' ', "");
                is_test = attribute == "cfg(test)" || attribute.starts_with("cfg(all(test,");
                walk(group.stream(), &[], children, paths);
            }
            TokenTree::Group(group) => {
                let is_list = at > 1 && token_is(at - 1, ":") && token_is(at - 2, ":");
                walk(group.stream(), if is_list { &path } else { &[] }, children, paths);
                path = prefix.to_vec();
            }
            TokenTree::Ident(word)
                if at > 0 && token_is(at - 1, "mod") && token_is(at + 1, ";") =>
            {
                children.push(word.to_string())
            }
            TokenTree::Ident(word) => {
                path.push(word.to_string());
                if !(token_is(at + 1, ":") && token_is(at + 2, ":")) {
                    let full_path = std::mem::replace(&mut path, prefix.to_vec());
                    if full_path.len() > 1 {
                        paths.push(full_path);
                    }
                }
            }
            _ if token_is(at, ":") => {}
            _ => {
                // `Type::<T>` and `module::*` end here.
                let full_path = std::mem::replace(&mut path, prefix.to_vec());
                if full_path.len() > prefix.len() {
                    paths.push(full_path);
                }
            }
        }
    }
}
