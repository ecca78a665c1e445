//! The pages as HTML. They depend on nothing but their path, so each is rendered once.

use axum::{body::Body, http::Request};
use leptos::prelude::*;

use crate::{
    browser::document::BASE_MARK,
    ui::{App, Page, pages::guide::GuideHtml},
};

/// Stands for the version in rendered text, until that text has been hashed to find the version.
pub const VERSION_MARK: &str = "__VERSION__";

/// The picture that is shown with a link to the site.
pub const PREVIEW_IMAGE: &str = "preview.png";

/// What the pages have to say of the site that they are part of.
#[derive(Clone)]
pub struct Facts {
    pub keeps_games: bool,
    /// The book's path.
    pub book: String,
    /// The scheme and host at which players reach the site, or nothing if that is not known.
    pub origin: String,
}

pub async fn pages(guide: &str, facts: &Facts) -> anyhow::Result<Vec<(Page, String)>> {
    // Called for its side effect: it gives Leptos the executor that rendering needs.
    leptos_axum::generate_route_list(App);
    let mut pages = Vec::new();
    for page in Page::ALL {
        let (guide, facts) = (GuideHtml(guide.to_owned()), facts.clone());
        let render = leptos_axum::render_app_async_with_context(
            move || provide_context(guide.clone()),
            move || shell(page, facts.clone()),
        );
        let response = render(Request::get(page.href()).body(Body::empty())?).await;
        let html = axum::body::to_bytes(response.into_body(), usize::MAX).await?;
        pages.push((page, String::from_utf8(html.into())?));
    }
    Ok(pages)
}

fn shell(page: Page, Facts { keeps_games, book, origin }: Facts) -> impl IntoView {
    let file = |name: &str| format!("{BASE_MARK}/{name}");
    let asset = |name: &str| file(&format!("assets/{VERSION_MARK}/{name}"));
    let preview = [
        ("og:type", "website".to_owned()),
        ("og:site_name", "Fourfall".into()),
        ("og:title", page.title().into()),
        ("og:description", page.description().into()),
        ("og:image", origin + &file(PREVIEW_IMAGE)),
        ("og:image:alt", "A game of four in a row".into()),
    ];
    let preview = preview.map(|(property, content)| {
        leptos::html::meta().attr("property", property).content(content)
    });
    view! {
        <!DOCTYPE html>
        <html
            lang="en"
            data-version=VERSION_MARK
            data-base=BASE_MARK
            data-assets=asset("")
            data-book=format!("{BASE_MARK}{book}")
            data-server=keeps_games.then_some("keeps-games")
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
            </head>
            <body>
                <App />
                <p class="boot-failure" role="alert" hidden>
                    "Fourfall could not start. It needs WebAssembly, and a connection the first time. Reload to try again."
                </p>
                <noscript>
                    <p class="boot-failure">"Fourfall needs JavaScript to play. The guide reads well without it."</p>
                </noscript>
            </body>
        </html>
    }
}
