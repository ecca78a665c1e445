//! Assembles the site in memory, from the files that the build embedded and the pages that are
//! rendered at start-up.

mod bots_page;
mod compress;
mod csp;
mod guide;
mod hosting;
mod locale_bundle;
mod markdown;
mod minify;
pub mod negotiation;
mod render;
pub mod static_file;
#[cfg(live_reload)]
pub mod styles;

use std::collections::BTreeMap;

use axum::{body::Bytes, http::HeaderValue};
use serde_json::json;
use sha2::{Digest, Sha256};

pub use self::hosting::Hosting;
use self::{
    locale_bundle::{LocaleBundle, MANIFEST},
    render::{PREVIEW_IMAGE, VERSION_PLACEHOLDER},
    static_file::{Embedded, StaticFile},
};
use crate::app::Page;
use crate::formats::hex;
use crate::worker::messages::{SolverRequest, WorkerRequest};

const EMBEDDED: &[(&str, Embedded)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
const BOOK: &str = "book.bin";
const SERVICE_WORKER: &str = "sw.js";
const STYLES: &str = "assets/app.css";

/// Every page and file of one version of the app, by URL path. The version is a hash of the
/// contents, so files under `/assets/VERSION/` never change.
#[cfg_attr(test, derive(Clone))]
pub struct Site {
    pub(super) version: String,
    pub(super) content_security_policy: HeaderValue,
    /// The tags of the site's languages. The first is the default, whose URLs have no prefix.
    pub(super) language_tags: Vec<&'static str>,
    files: BTreeMap<String, StaticFile>,
    pages: BTreeMap<String, StaticFile>,
}

impl Site {
    pub fn build(hosting: Hosting) -> anyhow::Result<Self> {
        if let Some(reason) = option_env!("FOURFALL_WHY_NO_WASM") {
            anyhow::bail!("this build cannot serve the game, because {reason}");
        }
        Self::assemble(hosting)
    }

    /// Like `build`, but accepts a build without the wasm, as the tests have.
    pub(super) fn assemble(hosting: Hosting) -> anyhow::Result<Self> {
        let mut embedded = BTreeMap::new();
        for &(name, ref contents) in EMBEDDED {
            embedded.insert(name, StaticFile::from_embedded(name, contents)?);
        }
        let mut take_template =
            |name: &str| embedded.remove(name).map(|file| file.plain).unwrap_or_default();
        let solver_worker = format!("assets/{}", SolverRequest::SCRIPT);
        let scripts = [SERVICE_WORKER, &solver_worker].map(&mut take_template);
        let styles = take_template(STYLES);
        let bundles =
            LocaleBundle::build_all(&hosting, &take_template(MANIFEST), str::from_utf8(&styles)?)?;
        let html = || bundles.iter().flat_map(|bundle| &bundle.pages);
        let locale_files = || bundles.iter().flat_map(|bundle| &bundle.files);

        let mut hash = Sha256::new();
        embedded.values().for_each(|file| hash.update(&file.plain));
        scripts.iter().for_each(|script| hash.update(script));
        html().chain(locale_files()).for_each(|(_, text)| hash.update(text));
        bots_page::EXAMPLE_BOTS.iter().for_each(|(_, text)| hash.update(text));
        let version = short_hash(hash);
        // The opening book rarely changes, so its URL has its own hash, and a new version of the
        // app does not download it again.
        let book = embedded.get(BOOK).map_or(&[][..], |file| &file.plain);
        let book = format!("/assets/book-{}.bin", short_hash(Sha256::new_with_prefix(book)));

        let path_of = |name: &str| match name.strip_prefix("assets/") {
            Some(name) => format!("/assets/{version}/{name}"),
            None if name == BOOK => book.clone(),
            None => format!("/{name}"),
        };
        let versioned = |text: &str| text.replace(VERSION_PLACEHOLDER, &version);
        let url_of = |path: &str| format!("{}{}", hosting.base, versioned(path));
        let mut files: BTreeMap<_, _> =
            embedded.into_iter().map(|(name, file)| (path_of(name), file)).collect();
        for (name, text) in bots_page::EXAMPLE_BOTS {
            files.insert(path_of(&format!("assets/{name}")), StaticFile::new("program.txt", text));
        }
        let script = with_constant(&scripts[1], "BOOK", &url_of(&book).into());
        files.insert(path_of(&solver_worker), StaticFile::new(&solver_worker, script));

        let paths =
            |texts: &[(String, String)]| Vec::from_iter(texts.iter().map(|(path, _)| url_of(path)));
        let bundle_json = |bundle: &LocaleBundle| {
            let home = url_of(&bundle.prefix);
            let (pages, files) = (paths(&bundle.pages), paths(&bundle.files));
            json!({"tag": bundle.tag, "home": home, "pages": pages, "files": files})
        };
        let offline = files.keys().filter(|path| !path.ends_with(PREVIEW_IMAGE));
        let listing = json!({
            "version": version,
            "base": hosting.base,
            "files": offline.map(|path| url_of(path)).collect::<Vec<_>>(),
            "book": url_of(&book),
            "editions": bundles.iter().map(bundle_json).collect::<Vec<_>>(),
            "notFound": Page::NotFound.path(),
        });
        let script = with_constant(&scripts[0], "SITE", &listing);
        files.insert(path_of(SERVICE_WORKER), StaticFile::new(SERVICE_WORKER, script));
        for (path, text) in locale_files() {
            files.insert(versioned(path), StaticFile::new(path, versioned(text)));
        }

        let pages: Vec<_> = html().map(|(path, html)| (path.clone(), versioned(html))).collect();
        let content_security_policy =
            csp::content_security_policy(pages.iter().map(|(_, html)| html.as_str()))?;
        let page_file = |(path, html)| (path, StaticFile::new("page.html", html));
        let pages = pages.into_iter().map(page_file).collect();
        let language_tags = bundles.iter().map(|bundle| bundle.tag).collect();
        Ok(Self { version, content_security_policy, language_tags, files, pages })
    }

    /// The path of a page in the language `tag`, if there is such a page. `path` must have no
    /// language prefix.
    pub(super) fn translated_path(&self, path: &str, tag: &str) -> Option<String> {
        Some(format!("/{tag}{path}")).filter(|path| self.pages.contains_key(path))
    }

    /// Looks up the file or page at a path. The error is the "not found" page, in the language of
    /// the path's prefix.
    pub(super) fn find(&self, path: &str) -> Result<&StaticFile, &StaticFile> {
        if let Some(file) = self.files.get(path) {
            return Ok(file);
        }
        // Accept the inexact prefixes that people type, such as `/en/` and `/zh/`. The page then
        // corrects its own URL (see `language.js`).
        let first_segment = path.split('/').nth(1).unwrap_or_default();
        let tag = negotiation::matching_language(first_segment, &self.language_tags);
        let rest = tag.and_then(|_| path.get(1 + first_segment.len()..)).unwrap_or(path);
        let prefix = tag.filter(|&tag| tag != self.language_tags[0]).map(|tag| format!("/{tag}"));
        let page = |path: &str| self.pages.get(&(prefix.clone().unwrap_or_default() + path));
        let with_slash_toggled =
            rest.strip_suffix('/').map_or_else(|| format!("{rest}/"), String::from);
        let not_found = Page::NotFound.path();
        let found = page(rest).or_else(|| page(&with_slash_toggled));
        found.ok_or_else(|| page(not_found).unwrap_or(&self.pages[not_found]))
    }

    /// The name and contents of every file, for a static host. Pages come last, so that no page is
    /// written before the files that it needs.
    pub fn export_files(&self) -> Vec<(String, Bytes)> {
        let policy = format!("{}<title>", csp::as_meta_tag(&self.content_security_policy));
        let pages = self.pages.iter().map(|(path, file)| {
            let index = || format!("{}/index.html", path.trim_end_matches('/'));
            let name = if path.ends_with(".html") { path.clone() } else { index() };
            (name, String::from_utf8_lossy(&file.plain).replacen("<title>", &policy, 1).into())
        });
        let all =
            self.files.iter().map(|(path, file)| (path.clone(), file.plain.clone())).chain(pages);
        all.map(|(path, contents)| (path.trim_start_matches('/').to_owned(), contents)).collect()
    }
}

/// Prepends `const NAME = VALUE;` to a script, to give it data about the site.
fn with_constant(script: &[u8], name: &str, value: &serde_json::Value) -> String {
    format!("const {name} = {value};\n{}", String::from_utf8_lossy(script))
}

fn short_hash(hash: Sha256) -> String {
    hex(&hash.finalize()[..8])
}
