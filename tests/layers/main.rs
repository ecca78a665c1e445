//! Checks that the layer table in `docs/architecture.md` matches the code, and that modules have no
//! import cycles.

#![cfg(test)]

mod scan;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use scan::{Module, ModulePath};

const FRAMEWORKS: [&str; 7] =
    ["axum", "clap", "leptos", "sqlx", "tokio", "wasm_bindgen", "web_sys"];

type Names = BTreeSet<String>;

/// One row of the layer table: a top-level module, and the modules and frameworks that it uses.
struct LayerRow {
    module: String,
    uses: Names,
    frameworks: Names,
}

fn crate_modules() -> BTreeMap<ModulePath, Module> {
    scan::read_crate(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn layer_table() -> Vec<LayerRow> {
    let lines = include_str!("../../docs/architecture.md").lines();
    let rows = lines.skip_while(|line| !line.starts_with("| module |")).skip(2);
    let quoted =
        |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<Names>();
    let row = |line: &str| {
        let cells: Vec<_> = line.split('|').collect();
        LayerRow {
            module: quoted(cells[1]).pop_first().unwrap(),
            uses: quoted(cells[3]),
            frameworks: quoted(cells[4]),
        }
    };
    rows.take_while(|line| line.starts_with('|')).map(row).collect()
}

#[test]
fn the_table_lists_every_module_and_each_uses_only_lower_layers() {
    let table = layer_table();
    let listed: Names = table.iter().map(|row| row.module.clone()).collect();
    assert_eq!(listed, crate_modules()[&ModulePath::new()].children.iter().cloned().collect());
    for (at, row) in table.iter().enumerate() {
        for used in &row.uses {
            let is_below = table[at + 1..].iter().any(|lower| lower.module == *used);
            assert!(is_below, "`{}` uses `{used}`, which is not below it", row.module);
        }
    }
}

#[test]
fn each_module_uses_exactly_what_its_row_says() {
    let modules = crate_modules();
    let mut mismatches = Vec::new();
    for LayerRow { module, uses, frameworks } in layer_table() {
        let files = || {
            modules.iter().filter(|(name, _)| name.first() == Some(&module)).map(|(_, file)| file)
        };
        let used = files().flat_map(|file| &file.uses).filter_map(|path| path.first());
        let used: Names = used.filter(|used| **used != module).cloned().collect();
        let external = files().flat_map(|file| &file.external);
        let external: Names =
            external.filter(|name| FRAMEWORKS.contains(&name.as_str())).cloned().collect();
        if (&used, &external) != (&uses, &frameworks) {
            mismatches.push(format!("`{module}` uses {used:?} and {external:?}"));
        }
    }
    assert!(mismatches.is_empty(), "the table is not true: {mismatches:#?}");
}

#[test]
fn sibling_modules_have_no_import_cycle() {
    let modules = crate_modules();
    let cycles: Vec<_> = modules
        .keys()
        .map(|parent| (parent, find_cycles(&modules, parent)))
        .filter(|(_, cycle)| !cycle.is_empty())
        .collect();
    assert!(cycles.is_empty(), "{cycles:?}");
}

#[test]
fn a_cycle_is_found_through_a_re_export_but_ignored_in_test_code() {
    let cycle_length_with = |second: &str| {
        let files = [
            ("", "mod a; mod b; pub use a::A;"),
            ("a", "use super::{b::{self, B}};"),
            ("b", second),
        ];
        let read = |(name, text): (&str, &str)| {
            let name: ModulePath = name.split_whitespace().map(String::from).collect();
            (name.clone(), scan::parse_module(&name, text))
        };
        find_cycles(&files.into_iter().map(read).collect(), &[]).len()
    };
    assert_eq!(cycle_length_with("fn f() { crate::A::new(); }"), 2);
    assert_eq!(cycle_length_with("#[cfg(test)] mod tests { use crate::A; }"), 0);
}

/// The children of `parent` that are part of an import cycle, each mapped to the others that it
/// imports. Empty if there is no cycle.
fn find_cycles(
    modules: &BTreeMap<ModulePath, Module>,
    parent: &[String],
) -> BTreeMap<String, Names> {
    let Module { children, uses: re_exports, .. } = &modules[parent];
    let child_exporting = |item: &String| {
        let exported =
            re_exports.iter().find(|path| path.starts_with(parent) && path.last() == Some(item));
        let owner = exported.and_then(|path| path.get(parent.len()));
        [Some(item), owner].into_iter().flatten().find(|child| children.contains(child)).cloned()
    };
    let mut edges = BTreeMap::<String, Names>::new();
    for (name, module) in modules {
        let Some(from) = name.strip_prefix(parent).and_then(<[_]>::first) else { continue };
        let used = module
            .uses
            .iter()
            .filter_map(|path| child_exporting(path.strip_prefix(parent)?.first()?));
        edges.entry(from.clone()).or_default().extend(used.filter(|to| to != from));
    }
    // Repeatedly remove children with no outgoing or no incoming edges. Those cannot be on a cycle.
    loop {
        let before = edges.clone();
        edges.values_mut().for_each(|used| used.retain(|to| before.contains_key(to)));
        edges.retain(|child, used| {
            !used.is_empty() && before.values().any(|used| used.contains(child))
        });
        if edges == before {
            return edges;
        }
    }
}
