//! Every file of the site, by path: those that the build embedded and those rendered at start.

use std::collections::BTreeMap;

use axum::{body::Bytes, http::HeaderValue};
use sha2::{Digest, Sha256};

use super::{
    compress, guide, headers,
    render::{self, Facts, PREVIEW_IMAGE, VERSION_MARK},
};
use crate::{
    browser::document::BASE_MARK,
    ui::{Page, pages::guide::GUIDE_FILE},
};

struct Embedded {
    name: &'static str,
    plain: &'static [u8],
    brotli: &'static [u8],
    gzip: &'static [u8],
}

const EMBEDDED: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
const BOOK: &str = "book.bin";
const SERVICE_WORKER: &str = "sw.js";

pub struct File {
    pub content_type: &'static str,
    pub plain: Bytes,
    pub brotli: Bytes,
    pub gzip: Bytes,
}

/// Where and how a site will be served.
#[derive(Default)]
pub struct Hosting {
    /// Without it, the pages know not to call the server.
    pub keeps_games: bool,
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
    pub async fn build(Hosting { keeps_games, base, origin }: Hosting) -> anyhow::Result<Self> {
        if let Some(reason) = option_env!("FOURFALL_WHY_NO_WASM") {
            anyhow::bail!("this build cannot serve the game, because {reason}");
        }
        let guide = guide::html();
        // The book outlives versions of the app, so it has an address of its own and is not downloaded again.
        let book =
            EMBEDDED.iter().find(|file| file.name == BOOK).map_or(&[][..], |file| file.plain);
        let book = format!("/assets/book-{}.bin", short_hash(Sha256::new_with_prefix(book)));
        let mut pages =
            render::pages(&guide, &Facts { keeps_games, book: book.clone(), origin }).await?;
        pages.iter_mut().for_each(|(_, html)| *html = html.replace(BASE_MARK, &base));
        let guide = guide.replace(BASE_MARK, &base);

        let mut hash = Sha256::new();
        EMBEDDED.iter().for_each(|file| hash.update(file.plain));
        pages.iter().for_each(|(_, html)| hash.update(html));
        let version = short_hash(hash);

        let path_of = |name: &str| match name.strip_prefix("assets/") {
            Some(name) => format!("/assets/{version}/{name}"),
            None if name == BOOK => book.clone(),
            None => format!("/{name}"),
        };
        let mut files: BTreeMap<_, _> =
            EMBEDDED.iter().map(|file| (path_of(file.name), File::embedded(file))).collect();
        files.insert(path_of(&format!("assets/{GUIDE_FILE}")), File::text(GUIDE_FILE, guide)?);

        let template =
            files.remove(&path_of(SERVICE_WORKER)).map(|file| file.plain).unwrap_or_default();
        let linked = |path: &str| format!("{base}{path}");
        let offline = files.keys().filter(|path| !path.ends_with(PREVIEW_IMAGE));
        let listing = serde_json::json!({
            "version": version,
            "base": base,
            "files": offline.map(|path| linked(path)).collect::<Vec<_>>(),
            "book": linked(&book),
            "pages": Page::ALL.map(|page| linked(page.path())),
            "notFound": linked(Page::NotFound.path()),
        });
        let script = format!("const SITE = {listing};\n{}", String::from_utf8_lossy(&template));
        files.insert(path_of(SERVICE_WORKER), File::text(SERVICE_WORKER, script)?);

        for (page, html) in &pages {
            files.insert(
                page.path().to_owned(),
                File::text(".html", html.replace(VERSION_MARK, &version))?,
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
    fn embedded(file: &Embedded) -> Self {
        let [plain, brotli, gzip] = [file.plain, file.brotli, file.gzip].map(Bytes::from_static);
        Self { content_type: content_type(file.name), plain, brotli, gzip }
    }

    fn text(name: &str, text: String) -> std::io::Result<Self> {
        let smallest = !cfg!(debug_assertions);
        Ok(Self {
            content_type: content_type(name),
            brotli: compress::brotli(text.as_bytes(), smallest)?.into(),
            gzip: compress::gzip(text.as_bytes(), smallest)?.into(),
            plain: text.into(),
        })
    }
}

fn short_hash(hash: Sha256) -> String {
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
