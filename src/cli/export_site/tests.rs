//! Tests of which existing files an export may overwrite.

use std::{fs, path::Path};

use super::folder;

const NAMES: [&str; 5] =
    ["de/manifest.webmanifest", "robots.txt", "sw.js", "de/index.html", "index.html"];

/// The fragments that identify a legacy export's files, in the order of [`NAMES`].
const LEGACY_FILES: [&str; 5] = [
    r##"{"icons":[{"src":"/icons/icon-192.png"}],"theme_color":"#2456c9"}"##,
    "User-agent: *\nDisallow: /api/\n",
    "const SITE = {\"base\":\"\"};\nconst PREFIX = `fourfall-site${SITE.base} `;",
    r#"<html lang="de" data-assets="/assets/0/"><meta name="words" content="">"#,
    r#"<html lang="en" data-assets="/assets/0/"><meta name="words" content="">"#,
];

fn export(site: &Path, version: &str) -> Result<(), String> {
    folder::write(site, &NAMES.map(|name| (name.to_owned(), version)))
        .map_err(|error| format!("{error:#}"))
}

fn write_file(site: &Path, name: &str, text: &str) {
    let path = site.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn write_legacy_export(site: &Path) {
    NAMES.iter().zip(LEGACY_FILES).for_each(|(name, text)| write_file(site, name, text));
}

fn contents(site: &Path) -> [String; 5] {
    NAMES.map(|name| fs::read_to_string(site.join(name)).unwrap_or_default())
}

#[test]
fn an_export_replaces_an_earlier_one_and_leaves_other_files_alone() {
    let site = tempfile::tempdir().unwrap();
    write_file(site.path(), "de/notes.txt", "mine");
    for version in ["one", "two", "one"] {
        export(site.path(), version).unwrap();
        assert_eq!(contents(site.path()), [version; 5]);
    }
    assert_eq!(fs::read_to_string(site.path().join("de/notes.txt")).unwrap(), "mine");
}

#[test]
fn a_conflicting_file_is_reported_and_nothing_is_written() {
    let earlier_exports: [fn(&Path); 3] =
        [|_| (), |site| export(site, "one").unwrap(), write_legacy_export];
    for export_earlier in earlier_exports {
        for name in NAMES.into_iter().chain([".fourfall-export"]) {
            let site = tempfile::tempdir().unwrap();
            export_earlier(site.path());
            write_file(site.path(), name, "mine");
            let state = || (contents(site.path()), fs::read_dir(&site).unwrap().count());
            let before = state();
            let error = export(site.path(), "two").unwrap_err();
            assert!(error.contains(site.path().join(name).to_str().unwrap()), "{error}");
            assert_eq!(state(), before, "{name}");
        }
    }
}

#[test]
fn a_folder_in_place_of_a_file_stops_the_export_before_it_writes() {
    let site = tempfile::tempdir().unwrap();
    write_file(site.path(), "index.html/notes.txt", "mine");
    assert!(export(site.path(), "one").unwrap_err().contains("index.html"));
    assert_eq!(fs::read_dir(&site).unwrap().count(), 1);
}

#[test]
fn a_legacy_export_is_replaced_even_after_a_rollback() {
    let site = tempfile::tempdir().unwrap();
    for version in ["one", "two"] {
        write_legacy_export(site.path());
        export(site.path(), version).unwrap();
        assert_eq!(contents(site.path()), [version; 5]);
    }
}

#[test]
fn an_export_that_failed_halfway_can_be_run_again() {
    let site = tempfile::tempdir().unwrap();
    write_legacy_export(site.path());
    let obstacle = site.path().join("de/index.html.fourfall-tmp");
    fs::create_dir(&obstacle).unwrap();
    assert!(export(site.path(), "one").is_err());
    assert_eq!(contents(site.path())[2..4], ["one", LEGACY_FILES[3]]);
    fs::remove_dir(obstacle).unwrap();
    export(site.path(), "two").unwrap();
    assert_eq!(contents(site.path()), ["two"; 5]);
}
