//! Renders the pages and other files that differ by language.

use serde_json::{Map, Value};

use super::{
    bots_page, guide,
    hosting::Hosting,
    render::{self, VERSION_PLACEHOLDER},
};
use crate::{
    app::{
        Page,
        browser::document::BASE_PLACEHOLDER,
        pages::article::{Article, ArticleTexts},
    },
    i18n::{COURSE_FILE, Language, MessageBundle, ON_DEMAND_FILE, t},
};

pub const MANIFEST: &str = "manifest.webmanifest";

/// One language's pages and files, as `(path, contents)` pairs. Both paths and contents may contain
/// the [`VERSION_PLACEHOLDER`].
pub struct LocaleBundle {
    pub tag: &'static str,
    /// The language's URL prefix, from [`Hosting::language_prefix`].
    pub prefix: String,
    pub pages: Vec<(String, String)>,
    pub files: Vec<(String, String)>,
}

impl LocaleBundle {
    /// Renders a bundle for each of the site's languages. `manifest` is the web app manifest's
    /// template, and `styles` is the CSS to inline in each page.
    pub fn build_all(
        hosting: &Hosting,
        manifest: &[u8],
        styles: &str,
    ) -> serde_json::Result<Vec<Self>> {
        let name = |language: &Language| {
            language.activate();
            t!(language_name)
        };
        let names: Vec<_> = hosting.languages.iter().map(name).collect();
        let manifest = serde_json::from_slice(manifest)?;
        Ok(hosting
            .languages
            .iter()
            .map(|&language| Self::new(language, hosting, &names, &manifest, styles))
            .collect())
    }

    fn new(
        language: Language,
        hosting: &Hosting,
        names: &[&'static str],
        template: &Map<String, Value>,
        styles: &str,
    ) -> Self {
        language.activate();
        let (tag, prefix, assets) = (
            language.tag,
            hosting.language_prefix(language),
            format!("/assets/{VERSION_PLACEHOLDER}/"),
        );
        let with_base =
            |html: &str| html.replace(BASE_PLACEHOLDER, &format!("{}{prefix}", hosting.base));
        let articles = ArticleTexts([
            guide::html(language),
            bots_page::html(language, &format!("{}{assets}", hosting.base)),
        ]);
        let page = |page: Page| {
            let html = render::page(page, &articles, language, hosting, names, styles);
            (format!("{prefix}{}", page.path()), with_base(&html))
        };
        let article = |article: Article| (article.file(), with_base(&articles.0[article as usize]));
        let texts = [
            article(Article::Guide),
            article(Article::Bots),
            (ON_DEMAND_FILE, language.table(MessageBundle::OnDemand).into()),
            (COURSE_FILE, language.course_file()),
        ];
        let mut files =
            Vec::from(texts.map(|(name, text)| (format!("{assets}{tag}/{name}"), text)));
        files.push((format!("{prefix}/{MANIFEST}"), manifest(template.clone(), language, hosting)));
        Self { tag, pages: Page::ALL.map(page).into(), files, prefix }
    }
}

/// Localises the web app manifest. Every language has the same `id` and `scope`, so that browsers
/// treat them as one app.
fn manifest(mut manifest: Map<String, Value>, language: Language, hosting: &Hosting) -> String {
    let root = format!("{}/", hosting.base);
    for (field, text) in [
        ("name", t!(app_name)),
        ("short_name", t!(app_name)),
        ("description", t!(app_description)),
        ("lang", language.tag),
        ("dir", language.direction()),
        ("id", &root),
        ("scope", &root),
    ] {
        manifest.insert(field.into(), text.into());
    }
    for icon in manifest.get_mut("icons").and_then(Value::as_array_mut).into_iter().flatten() {
        icon["src"] = format!("{root}{}", icon["src"].as_str().unwrap_or_default()).into();
    }
    Value::Object(manifest).to_string()
}
