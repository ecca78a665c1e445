//! Tests of the pages and files: caching, unknown paths, metadata and languages. Only a release
//! build compresses files, so `end2end/tests/site.spec.js` tests that.

use std::{collections::BTreeSet, fs, path::Path, sync::LazyLock};

use serde_json::{Value, json};

use super::harness::*;
use crate::{
    app::Page,
    i18n::Language,
    server::{Hosting, Site},
};

async fn english_server() -> TestServer {
    TestServer::without_database(Options::default()).await
}

async fn multilingual_server() -> TestServer {
    static SITE: LazyLock<Site> = LazyLock::new(|| build_site(Language::ALL, ""));
    TestServer::without_database(Options { site: SITE.clone(), ..Options::default() }).await
}

fn page_paths() -> impl Iterator<Item = &'static str> {
    Page::ALL.into_iter().filter(|&page| page != Page::NotFound).map(Page::path)
}

/// The text between the first `start` and the next `end`.
#[track_caller]
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).expect(start);
    rest.split_once(end).expect(end).0
}

#[test]
fn a_build_without_its_wasm_refuses_to_serve_and_names_the_fix() {
    let languages = Language::ALL[..1].into();
    let (base, origin) = (String::new(), String::new());
    let hosting = Hosting { languages, has_database: false, retention_days: None, base, origin };
    match (Site::build(hosting), option_env!("FOURFALL_WHY_NO_WASM")) {
        (Err(error), Some(reason)) => assert_contains(&error.to_string(), reason),
        (result, reason) => assert!(result.is_ok() && reason.is_none()),
    }
}

#[tokio::test]
async fn a_page_is_revalidated_and_has_a_strict_policy_and_a_versioned_file_is_cached_forever() {
    let server = english_server().await;
    let page = server.get("/", &[]).await;
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    let policy = page.header("content-security-policy").unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("'unsafe-"), "{policy}");
    let etag = page.header("etag").unwrap();
    assert_eq!(server.get("/", &[("if-none-match", etag)]).await.status, 304);

    let assets = between(&page.text, "data-assets=\"", "\"");
    let script = server.get(&format!("{assets}boot.js"), &[]).await;
    assert_contains(script.header("cache-control").unwrap(), "immutable");
}

#[tokio::test]
async fn a_cached_file_is_recognised_by_any_form_of_its_etag() {
    let server = english_server().await;
    let page = server.get("/guide", &[]).await;
    let etag = page.header("etag").unwrap();
    let (strong, list) = (etag.replace("W/", ""), format!("\"other\", {etag}"));
    for (cached, status) in
        [(etag, 304), (&strong, 304), (&list, 304), ("*", 304), ("\"other\"", 200)]
    {
        let reply = server.get("/guide", &[("if-none-match", cached)]).await;
        assert_eq!(reply.status, status, "{cached}");
    }
}

#[tokio::test]
async fn an_unknown_path_is_a_404_that_is_never_cached_forever() {
    let server = english_server().await;
    for path in ["/nowhere", "/assets/0000/app.js", "/guide/more"] {
        let reply = server.get(path, &[]).await;
        assert_eq!(
            (reply.status, reply.header("cache-control")),
            (404, Some("no-cache")),
            "{path}"
        );
    }
}

#[tokio::test]
async fn an_unknown_server_function_is_a_404_and_a_get_of_a_known_one_is_a_405() {
    let server = TestServer::new(&TestDatabase::sqlite()).await;
    let unknown = Player::new(&server).call("nothing", json!({})).await;
    unknown.assert_error(404, "no_such_function", "no such server function");
    server.get("/api/list_games", &[]).await.assert_error(405, "wrong_method", "POST");
}

#[tokio::test]
async fn each_page_has_its_own_title_and_description_and_a_preview_image() {
    let site = build_site(&[Language::ENGLISH], "https://four.example");
    let server = TestServer::without_database(Options { site, ..Options::default() }).await;
    let (mut titles, mut descriptions) = (BTreeSet::new(), BTreeSet::new());
    for path in page_paths() {
        let html = server.get(path, &[]).await.text;
        let title = between(&html, "<title>", "<");
        let description = between(&html, "name=\"description\" content=\"", "\"");
        assert!(!title.is_empty() && titles.insert(title.to_owned()), "{path}");
        assert!(!description.is_empty() && descriptions.insert(description.to_owned()), "{path}");
    }
    let home = server.get("/", &[]).await.text;
    let image = server.get(between(&home, "\"https://four.example", "\""), &[]).await;
    assert_eq!(image.header("content-type"), Some("image/png"));
}

#[tokio::test]
async fn every_language_has_every_page_with_its_direction_and_links_to_the_other_languages() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let names = fs::read_dir(&locales).unwrap().map(|entry| entry.unwrap().file_name());
    let tags: BTreeSet<_> = names
        .map(|name| name.into_string().unwrap())
        .filter(|name| name != "en" && !name.contains('.'))
        .collect();
    for tag in ["ar", "de", "es", "fr", "pt", "ru", "zh-Hans"] {
        assert!(tags.contains(tag), "{tag}");
    }

    let server = multilingual_server().await;
    for tag in &tags {
        let direction = if tag == "ar" { "rtl" } else { "ltr" };
        for path in page_paths() {
            let html = server.get(&format!("/{tag}{path}"), &[]).await.text;
            assert_contains(&html, &format!(r#"<html lang="{tag}" dir="{direction}""#));
            let links = html.split("hreflang=\"").skip(1).map(|link| {
                format!("{} {}", between(link, "", "\""), between(link, " href=\"", "\""))
            });
            let mut expected = vec![format!("en {path}")];
            expected.extend(tags.iter().map(|other| format!("{other} /{other}{path}")));
            expected.push(format!("x-default {path}"));
            assert_eq!(links.collect::<Vec<_>>(), expected);
        }

        let missing = server.get(&format!("/{tag}/nowhere"), &[]).await;
        assert_eq!(missing.status, 404);
        assert_contains(&missing.text, &format!(r#"<html lang="{tag}""#));

        let messages = fs::read_to_string(locales.join(tag).join("server/site.ftl")).unwrap();
        let description = between(&messages, "app-description = ", "\n");
        let manifest = server.get(&format!("/{tag}/manifest.webmanifest"), &[]).await.text;
        assert_includes(
            &serde_json::from_str::<Value>(&manifest).unwrap(),
            json!({"id": "/", "scope": "/", "lang": tag, "description": description}),
        );
    }
}

#[tokio::test]
async fn only_a_browser_that_comes_from_another_site_is_redirected_to_its_language() {
    let server = multilingual_server().await;
    let visit = [
        ("accept-language", "de-AT,en;q=0.5"),
        ("sec-fetch-dest", "document"),
        ("sec-fetch-site", "cross-site"),
    ];
    for (path, location) in [
        ("/", Some("/de/")),
        ("/analysis?pos=44", Some("/de/analysis?pos=44")),
        ("/fr/", None),
        ("/robots.txt", None),
        ("/nowhere", None),
    ] {
        assert_eq!(server.get(path, &visit).await.header("location"), location, "{path}");
    }
    for header in [
        ("accept-language", "en,de"),
        ("sec-fetch-site", "same-origin"),
        ("cache-control", "max-age=0"),
        ("sec-fetch-dest", "empty"),
    ] {
        let reply = server.get("/", &[&visit[..], &[header]].concat()).await;
        assert_eq!(reply.header("location"), None, "{header:?}");
    }
}
