//! Renders the pages and other files that differ by language.

use serde_json::{Map, Value};

use super::{
    bots_page, guide,
    hosting::Hosting,
    render::{self, SiteInputs, VERSION_PLACEHOLDER},
};
use crate::app::{
    Page,
    browser::document::BASE_PLACEHOLDER,
    pages::article::{Article, ArticleTexts},
};
use crate::i18n::{COURSE_FILE, Language, MessageBundle, ON_DEMAND_FILE, t};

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
    /// template, and `css` is inlined in each page.
    pub fn build_all(hosting: &Hosting, manifest: &[u8], css: &str) -> anyhow::Result<Vec<Self>> {
        let name = |language: &Language| {
            language.activate();
            t!(language_name)
        };
        let language_names = hosting.languages.iter().map(name).collect();
        let site = SiteInputs { hosting, language_names, css };
        let manifest = serde_json::from_slice(manifest)?;
        let bundle = |&language: &Language| Self::new(language, &site, &manifest);
        Ok(hosting.languages.iter().map(bundle).collect())
    }

    fn new(language: Language, site: &SiteInputs, template: &Map<String, Value>) -> Self {
        language.activate();
        let (hosting, tag) = (site.hosting, language.tag);
        let prefix = hosting.language_prefix(language);
        let assets = format!("/assets/{VERSION_PLACEHOLDER}/");
        let with_base =
            |html: &str| html.replace(BASE_PLACEHOLDER, &format!("{}{prefix}", hosting.base));
        let articles = ArticleTexts([
            guide::html(language),
            bots_page::html(language, &format!("{}{assets}", hosting.base)),
        ]);
        let page = |page: Page| {
            let html = render::page(page, &articles, language, site);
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
