//! Every file of the site, by path: those that the build embedded and those rendered at start.

use std::{
    collections::BTreeMap,
    io::{self, Read},
};

use axum::{body::Bytes, http::HeaderValue};
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};

use super::{
    compress, guide, headers,
    render::{self, Facts, PREVIEW_IMAGE, VERSION_MARK},
};
use crate::{
    browser::document::BASE_MARK,
    questions::{Question, SolverQuestion},
    ui::{Page, pages::guide::GUIDE_FILE},
    words::{COURSE_FILE, Language, ON_DEMAND_FILE, Sheet, t},
};

#[allow(dead_code, reason = "a build makes only one kind")]
enum Embedded {
    Plain(&'static [u8]),
    /// In a release. The plain bytes would be a quarter of the binary, so they are unpacked at start.
    Packed {
        brotli: &'static [u8],
        gzip: &'static [u8],
    },
}

const EMBEDDED: &[(&str, Embedded)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
const BOOK: &str = "book.bin";
const MANIFEST: &str = "manifest.webmanifest";
const SERVICE_WORKER: &str = "sw.js";

#[derive(Clone)]
pub struct File {
    pub content_type: String,
    pub plain: Bytes,
    pub brotli: Bytes,
    pub gzip: Bytes,
}

/// Where and how a site will be served.
pub struct Hosting {
    pub language: Language,
    /// Without it, the pages know not to call the server.
    pub keeps_games: bool,
    /// The days of absence after which a player is erased.
    pub forgets_after: Option<u32>,
    /// The path under which it is served, with no slash at its end.
    pub base: String,
    /// The scheme and host, for link previews. It may be empty.
    pub origin: String,
}

/// One version of the app. Files under `/assets/VERSION/` never change.
pub struct Site {
    pub(super) version: String,
    pub(super) files: BTreeMap<String, File>,
    pub(super) content_security_policy: HeaderValue,
}

impl Site {
    pub fn build(hosting: Hosting) -> anyhow::Result<Self> {
        let Hosting { language, keeps_games, forgets_after, base, origin } = hosting;
        if let Some(reason) = option_env!("FOURFALL_WHY_NO_WASM") {
            anyhow::bail!("this build cannot serve the game, because {reason}");
        }
        language.adopt();
        let (guide, facts) =
            (guide::html(language), Facts { language, keeps_games, forgets_after, origin });
        let pages = Page::ALL
            .map(|page| (page, render::page(page, &guide, &facts).replace(BASE_MARK, &base)));

        let unpacked = EMBEDDED.iter().map(|&(name, ref it)| Ok((name, File::embedded(name, it)?)));
        let unpacked = unpacked.collect::<io::Result<BTreeMap<_, _>>>()?;
        let embedded = |name: &str| unpacked.get(name).map_or(&[][..], |file| &file.plain);

        let mut hash = Sha256::new();
        unpacked.values().for_each(|file| hash.update(&file.plain));
        pages.iter().for_each(|(_, html)| hash.update(html));
        [Sheet::OnDemand, Sheet::Server, Sheet::Course]
            .iter()
            .for_each(|&sheet| hash.update(language.table(sheet)));
        let version = short_hash(hash);
        // The book outlives versions of the app, so it has an address of its own and is not downloaded again.
        let book =
            format!("/assets/book-{}.bin", short_hash(Sha256::new_with_prefix(embedded(BOOK))));

        let path_of = |name: &str| match name.strip_prefix("assets/") {
            Some(name) => format!("/assets/{version}/{name}"),
            None if name == BOOK => book.clone(),
            None => format!("/{name}"),
        };
        let linked = |path: &str| format!("{base}{path}");
        let mut files: BTreeMap<_, _> =
            unpacked.iter().map(|(name, file)| (path_of(name), file.clone())).collect();
        let solver_worker = format!("assets/{}", SolverQuestion::WORKER);
        for (name, text) in [
            (format!("assets/{GUIDE_FILE}"), guide.replace(BASE_MARK, &base)),
            (format!("assets/{ON_DEMAND_FILE}"), language.table(Sheet::OnDemand).into()),
            (format!("assets/{COURSE_FILE}"), language.course_texts()),
            (MANIFEST.into(), manifest(embedded(MANIFEST), &base)?),
            (
                solver_worker.clone(),
                with_constant(embedded(&solver_worker), "BOOK", &linked(&book).into()),
            ),
        ] {
            files.insert(path_of(&name), File::text(&name, text)?);
        }

        files.remove(&path_of(SERVICE_WORKER));
        let offline = files.keys().filter(|path| !path.ends_with(PREVIEW_IMAGE));
        let listing = serde_json::json!({
            "version": version,
            "base": base,
            "files": offline.map(|path| linked(path)).collect::<Vec<_>>(),
            "book": linked(&book),
            "pages": Page::ALL.map(|page| linked(page.path())),
            "notFound": linked(Page::NotFound.path()),
        });
        let script = with_constant(embedded(SERVICE_WORKER), "SITE", &listing);
        files.insert(path_of(SERVICE_WORKER), File::text(SERVICE_WORKER, script)?);

        for (page, html) in &pages {
            files.insert(
                page.path().to_owned(),
                File::text("page.html", html.replace(VERSION_MARK, &version))?,
            );
        }
        let content_security_policy =
            headers::content_security_policy(pages.iter().map(|(_, html)| html.as_str()))?;
        Ok(Self { version, files, content_security_policy })
    }

    /// Each file's name and contents for a plain file host, with the pages last, so that none comes before its files.
    pub fn as_files(&self) -> Vec<(String, Bytes)> {
        let policy = headers::as_meta_tag(&self.content_security_policy);
        let (pages, others): (Vec<_>, Vec<_>) = self
            .files
            .iter()
            .partition(|(path, _)| Page::ALL.iter().any(|page| page.path() == *path));
        let pages = pages.into_iter().map(|(path, file)| {
            let name = if path.ends_with(".html") {
                path.clone()
            } else {
                format!("{}/index.html", path.trim_end_matches('/'))
            };
            (
                name,
                String::from_utf8_lossy(&file.plain)
                    .replacen("<title>", &format!("{policy}<title>"), 1)
                    .into(),
            )
        });
        let all =
            others.into_iter().map(|(path, file)| (path.clone(), file.plain.clone())).chain(pages);
        all.map(|(path, contents)| (path.trim_start_matches('/').to_owned(), contents)).collect()
    }
}

impl File {
    fn embedded(name: &str, contents: &Embedded) -> io::Result<Self> {
        let [plain, brotli, gzip] = match *contents {
            Embedded::Plain(plain) => [plain; 3].map(Bytes::from_static),
            Embedded::Packed { brotli, gzip } => {
                let mut plain = Vec::new();
                GzDecoder::new(gzip).read_to_end(&mut plain)?;
                [plain.into(), brotli.into(), gzip.into()]
            }
        };
        Ok(Self { content_type: content_type(name), plain, brotli, gzip })
    }

    fn text(name: &str, text: String) -> io::Result<Self> {
        let plain = Bytes::from(text);
        let [brotli, gzip] = if cfg!(debug_assertions) {
            [plain.clone(), plain.clone()]
        } else {
            [compress::brotli(&plain)?.into(), compress::gzip(&plain)?.into()]
        };
        Ok(Self { content_type: content_type(name), plain, brotli, gzip })
    }
}

/// An embedded script, after a line that tells it something of the site.
fn with_constant(script: &[u8], name: &str, value: &serde_json::Value) -> String {
    format!("const {name} = {value};\n{}", String::from_utf8_lossy(script))
}

fn manifest(template: &[u8], base: &str) -> serde_json::Result<String> {
    let mut manifest: serde_json::Map<_, _> = serde_json::from_slice(template)?;
    for (field, text) in
        [("name", t!(app_name)), ("short_name", t!(app_name)), ("description", t!(app_description))]
    {
        manifest.insert(field.into(), text.into());
    }
    // Unlike the other addresses in it, the id is read against the host's root.
    if !base.is_empty() {
        manifest.insert("id".into(), format!("{base}/").into());
    }
    serde_json::to_string(&manifest)
}

fn short_hash(hash: Sha256) -> String {
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn content_type(name: &str) -> String {
    let media_type = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if media_type.type_() == "text" { "; charset=utf-8" } else { "" };
    format!("{media_type}{charset}")
}
