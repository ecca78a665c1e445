//! The pages as HTML. They depend on nothing but their path, so each is rendered once.

use axum::{body::Body, http::Request};
use leptos::prelude::*;

use crate::ui::{App, Page, pages::guide::GuideHtml};

/// Stands for the version in rendered text, until that text has been hashed to find the version.
pub const VERSION_MARK: &str = "__VERSION__";

pub async fn pages(
    guide: &str,
    keeps_games: bool,
    book: &str,
) -> anyhow::Result<Vec<(Page, String)>> {
    let routed = leptos_axum::generate_route_list(App);
    let mut pages = Vec::new();
    for page in routed.iter().map(|route| Page::at(route.path())).chain([Page::NotFound]) {
        let (guide, book) = (GuideHtml(guide.to_owned()), book.to_owned());
        let render = leptos_axum::render_app_async_with_context(
            move || provide_context(guide.clone()),
            move || shell(page, keeps_games, &book),
        );
        let response = render(Request::get(page.path()).body(Body::empty())?).await;
        let html = axum::body::to_bytes(response.into_body(), usize::MAX).await?;
        pages.push((page, String::from_utf8(html.into())?));
    }
    Ok(pages)
}

fn shell(page: Page, keeps_games: bool, book: &str) -> impl IntoView + use<> {
    let asset = |name: &str| format!("/assets/{VERSION_MARK}/{name}");
    view! {
        <!DOCTYPE html>
        <html lang="en" data-version=VERSION_MARK data-assets=asset("") data-book=book.to_owned() data-server=keeps_games.then_some("keeps-games")>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{page.title()}</title>
                <meta name="description" content=page.description() />
                <meta name="theme-color" content="#f6f4ef" media="(prefers-color-scheme: light)" />
                <meta name="theme-color" content="#11151f" media="(prefers-color-scheme: dark)" />
                <script inner_html=include_str!("theme.js")></script>
                <link rel="stylesheet" href=asset("app.css") />
                <link rel="icon" href=asset("icon.svg") type="image/svg+xml" />
                <link rel="apple-touch-icon" href="/icons/icon-192.png" />
                <link rel="manifest" href="/manifest.webmanifest" />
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
