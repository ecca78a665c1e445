//! The pages as HTML. They depend on nothing but their path, so each is rendered once.

use std::sync::Arc;

use hydration_context::SsrSharedContext;
use leptos::prelude::*;
use leptos_router::location::RequestUrl;

use crate::{
    browser::document::BASE_MARK,
    ui::{App, Page, pages::guide::GuideHtml},
    words::{Language, Sheet, t},
};

/// Stands for the version in rendered text, until that text has been hashed to find the version.
pub const VERSION_MARK: &str = "__VERSION__";

/// The picture that is shown with a link to the site.
pub const PREVIEW_IMAGE: &str = "preview.png";

/// What the pages have to say of the site that they are part of.
pub struct Facts {
    /// The one that has been adopted.
    pub language: Language,
    pub keeps_games: bool,
    pub forgets_after: Option<u32>,
    /// The scheme and host at which players reach the site, or nothing if that is not known.
    pub origin: String,
}

pub fn page(page: Page, guide: &str, facts: &Facts) -> String {
    // By this context Leptos knows that it is on the server.
    Owner::new_root(Some(Arc::new(SsrSharedContext::new()))).with(|| {
        provide_context(RequestUrl::new(&page.href()));
        provide_context(GuideHtml(guide.to_owned()));
        shell(page, facts).to_html()
    })
}

fn shell(page: Page, facts: &Facts) -> impl IntoView {
    let Facts { language, keeps_games, forgets_after, origin } = facts;
    let file = |name: &str| format!("{BASE_MARK}/{name}");
    let asset = |name: &str| file(&format!("assets/{VERSION_MARK}/{name}"));
    let preview = [
        ("og:type", "website".to_owned()),
        ("og:site_name", t!(app_name).into()),
        ("og:title", page.title().into()),
        ("og:description", page.description().into()),
        ("og:image", format!("{origin}{}", file(PREVIEW_IMAGE))),
        ("og:image:alt", t!(preview_picture).into()),
    ];
    let preview = preview.map(|(property, content)| {
        leptos::html::meta().attr("property", property).content(content)
    });
    view! {
        <!DOCTYPE html>
        <html
            lang=language.tag
            data-version=VERSION_MARK
            data-base=BASE_MARK
            data-assets=asset("")
            data-server=keeps_games.then_some("keeps-games")
            data-forgets-after=forgets_after.map(|days| days.to_string())
        >
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{page.title()}</title>
                <meta name="description" content=page.description() />
                {preview}
                <meta name="twitter:card" content="summary_large_image" />
                <meta name="theme-color" content="#f6f4ef" media="(prefers-color-scheme: light)" />
                <meta name="theme-color" content="#11151f" media="(prefers-color-scheme: dark)" />
                <script inner_html=include_str!("theme.js")></script>
                <link rel="stylesheet" href=asset("app.css") />
                <link rel="icon" href=asset("icon.svg") type="image/svg+xml" />
                <link rel="apple-touch-icon" href=file("icons/icon-192.png") />
                <link rel="manifest" href=file("manifest.webmanifest") />
                <link rel="preload" href=asset("app_bg.wasm") r#as="fetch" crossorigin="anonymous" />
                <link rel="modulepreload" href=asset("app.js") />
                <link rel="modulepreload" href=asset("parts.js") />
                <script type="module" src=asset("boot.js")></script>
                {cfg!(feature = "edit-loop").then(|| view! { <script type="module" src="/edit-loop.js"></script> })}
                <meta name="words" content=language.table(Sheet::FirstScreen) />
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
                <script inner_html=include_str!("too-old.js")></script>
                <noscript>
                    <p class="boot-failure">{t!(needs_javascript)}</p>
                </noscript>
            </body>
        </html>
    }
}
