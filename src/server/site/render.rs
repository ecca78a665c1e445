//! Server-side rendering of the pages. A page depends only on its path, so each is rendered once.

use std::sync::Arc;

use hydration_context::SsrSharedContext;
use leptos::prelude::*;
use leptos_router::location::RequestUrl;

use super::{hosting::Hosting, minify::minify};
use crate::app::{
    App, Page,
    browser::{assets::ON_DEMAND_STYLES, document::BASE_PLACEHOLDER},
    pages::article::ArticleTexts,
};
use crate::i18n::{Language, MessageBundle, t};

/// A placeholder for the site's version in rendered text. The version is a hash of that text, so it
/// is substituted afterwards.
pub const VERSION_PLACEHOLDER: &str = "__VERSION__";

/// The Open Graph image, which is shown in previews of links to the site.
pub const PREVIEW_IMAGE: &str = "preview.png";

/// The inputs that are the same for every page in every language.
pub struct SiteInputs<'a> {
    pub hosting: &'a Hosting,
    /// The native name of each language in `hosting.languages`.
    pub language_names: Vec<&'static str>,
    /// The CSS to inline in each page.
    pub css: &'a str,
}

/// Renders a page to HTML. `language` must be the thread's active language.
pub fn page(page: Page, articles: &ArticleTexts, language: Language, site: &SiteInputs) -> String {
    // This shared context tells Leptos that it is rendering on the server.
    Owner::new_root(Some(Arc::new(SsrSharedContext::new()))).with(|| {
        provide_context(RequestUrl::new(&page.href()));
        provide_context(articles.clone());
        shell(page, language, site).to_html()
    })
}

/// The `<link rel="alternate">` tags for this page in each language. `language.js` and the language
/// menu read these tags too.
fn alternate_links(page: Page, hosting: &Hosting, names: &[&'static str]) -> impl IntoView + use<> {
    let link = |tag, name: Option<&'static str>, prefix: String| {
        let href = format!("{}{}{prefix}{}", hosting.origin, hosting.base, page.path());
        view! { <link rel="alternate" hreflang=tag title=name href=href /> }
    };
    let links = hosting.languages.iter().zip(names).map(|(&language, &name)| {
        link(language.tag, Some(name), hosting.language_prefix(language))
    });
    links.chain([link("x-default", None, String::new())]).collect_view()
}

/// The HTML document around the app.
fn shell(page: Page, language: Language, site: &SiteInputs) -> impl IntoView {
    let Hosting { has_database, retention_days, base, origin, .. } = site.hosting;
    let file = |name: &str| format!("{base}/{name}");
    let asset = |name: &str| file(&format!("assets/{VERSION_PLACEHOLDER}/{name}"));
    let preview = [
        ("og:type", "website".to_owned()),
        ("og:site_name", t!(app_name).into()),
        ("og:title", page.title().into()),
        ("og:description", page.description().into()),
        ("og:image", format!("{origin}{}", file(PREVIEW_IMAGE))),
        ("og:image:alt", t!(preview_image_alt).into()),
    ];
    let preview =
        preview.map(|(name, text)| leptos::html::meta().attr("property", name).content(text));
    let styles = site.css.replace("url(\"./", &format!("url(\"{}", asset("")));
    // With live reload, every style is served in the on-demand sheet.
    let needs_more_styles = matches!(page, Page::Guide | Page::Bots) || cfg!(live_reload);
    view! {
        <!DOCTYPE html>
        <html
            lang=language.tag
            dir=language.direction()
            // A browser's translator rewrites `lang`.
            data-language=language.tag
            data-not-found=(page == Page::NotFound).then(|| page.path())
            data-site=base.clone()
            data-version=VERSION_PLACEHOLDER
            data-base=BASE_PLACEHOLDER
            data-assets=asset("")
            data-server=has_database.then_some("keeps-games")
            data-forgets-after=retention_days.map(|days| days.to_string())
        >
            <head>
                <meta charset="utf-8" />
                // These come first, so that the downloads start while the rest of the page arrives.
                <link rel="preload" href=asset("app_bg.wasm") r#as="fetch" crossorigin="anonymous" />
                <link rel="modulepreload" href=asset("app.js") />
                <link rel="modulepreload" href=asset("chunks.js") />
                <link rel="modulepreload" href=asset("translator.js") />
                <link rel="modulepreload" href=asset("boot.js") />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{page.title()}</title>
                <meta name="description" content=page.description() />
                {preview}
                <meta name="twitter:card" content="summary_large_image" />
                <meta name="theme-color" content="#f6f4ef" media="(prefers-color-scheme: light)" />
                <meta name="theme-color" content="#11151f" media="(prefers-color-scheme: dark)" />
                {alternate_links(page, site.hosting, &site.language_names)}
                <script inner_html=minify(include_str!("inline_scripts/language.js"))></script>
                <script inner_html=minify(include_str!("inline_scripts/theme.js"))></script>
                <script inner_html=minify(include_str!("inline_scripts/double-tap.js"))></script>
                {(page == Page::Play).then(|| view! { <script inner_html=minify(include_str!("inline_scripts/early-tap.js"))></script> })}
                <link rel="icon" href=asset("icon.svg") type="image/svg+xml" />
                <link rel="apple-touch-icon" href=file("icons/icon-192.png") />
                <link rel="manifest" href=format!("{BASE_PLACEHOLDER}/manifest.webmanifest") />
                // Inline, so that the first response is enough to show the board.
                {(!styles.is_empty()).then(|| view! { <style inner_html=styles></style> })}
                {needs_more_styles.then(|| view! { <link rel="stylesheet" href=asset(ON_DEMAND_STYLES) /> })}
                <script type="module" src=asset("boot.js")></script>
                {cfg!(live_reload).then(|| view! { <script type="module" src="/live-reload.js"></script> })}
                <meta name="words" content=language.table(MessageBundle::FirstScreen) />
            </head>
            <body>
                <App />
                <p class="boot-failure" role="alert" hidden>
                    {t!(boot_failure)}
                </p>
                <div class="too-old" role="alert" hidden>
                    <h1>{t!(app_name)}</h1>
                    <p>{t!(browser_too_old)}</p>
                </div>
                <script inner_html=minify(include_str!("inline_scripts/too-old.js"))></script>
                <noscript>
                    <p class="boot-failure">{t!(needs_javascript)}</p>
                </noscript>
            </body>
        </html>
    }
}
