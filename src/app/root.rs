//! The root component: sets up the stores and the router, and renders the current page.

use leptos::{either::either, prelude::*};
use leptos_router::{
    components::Router,
    hooks::use_location,
    location::{BrowserUrl, LocationProvider},
};

use super::{
    components::NoticeList,
    header::Header,
    hydrate_only::HydrateOnly,
    on_demand::{Chunk, OnDemand},
    page::Page,
    pages::{Article, ArticlePage, NotFoundPage, PlayPage},
    startup,
    stores::{self, NoticeStore},
};
use crate::{app::browser::document, i18n::t};

/// The whole application, as rendered on the server and hydrated in the browser.
#[component]
pub fn App() -> impl IntoView {
    stores::provide();
    startup::load_saved_state();
    // The `if` keeps the chunks' code out of native test builds, which never load them.
    #[cfg(feature = "on-demand")]
    if cfg!(feature = "hydrate") {
        super::chunks::provide_loader();
    }
    view! { <Router base=document::base()><AppShell /></Router> }
}

/// The header, the current page and the notices.
///
/// This matches on [`Page`] instead of using the router's `Routes`, which erases each page's type
/// and so makes the initial download an eighth larger.
#[component]
fn AppShell() -> impl IntoView {
    // This is inside the router, so that the store's background tasks can navigate.
    #[cfg(feature = "on-demand")]
    if cfg!(feature = "hydrate") {
        super::chunks::provide_sync_store();
    }
    let page = track_current_page();
    let content = move || {
        either!(page.get(),
            Page::Play => view! { <HydrateOnly view=PlayPage chunk=Chunk::Page(Page::Play) /> },
            Page::Live => board_page(t!(page_live), Page::Live),
            Page::Tournament => board_page(t!(page_tournament), Page::Tournament),
            Page::Join => board_page(t!(page_join), Page::Join),
            Page::Learn => board_page(t!(page_learn), Page::Learn),
            Page::Puzzles => board_page(t!(page_puzzles), Page::Puzzles),
            Page::Analysis => board_page(t!(page_analysis), Page::Analysis),
            Page::Lab => board_page(t!(heading_lab), Page::Lab),
            Page::History => titled_page("history", t!(page_history), Page::History),
            Page::More => titled_page("more", t!(page_more), Page::More),
            Page::Ladder => titled_page("ladder-page", t!(page_ladder), Page::Ladder),
            Page::Guide => view! { <ArticlePage article=Article::Guide /> },
            Page::Bots => view! { <ArticlePage article=Article::Bots /> },
            Page::NotFound => NotFoundPage(),
        )
    };
    view! {
        <Header page />
        <main id="main" tabindex="-1">{content}</main>
        <NoticeList />
    }
}

/// An on-demand page whose board fills the screen, so its heading is only for screen readers.
fn board_page(heading: &'static str, page: Page) -> impl IntoView {
    view! {
        <h1 class="visually-hidden">{heading}</h1>
        <OnDemand chunk=Chunk::Page(page) />
    }
}

/// An on-demand page with a visible heading.
fn titled_page(class: &'static str, heading: &'static str, page: Page) -> impl IntoView {
    view! {
        <div class=format!("titled-page {class}")>
            <h1>{heading}</h1>
            <OnDemand chunk=Chunk::Page(page) />
        </div>
    }
}

/// Returns the current page. On navigation, sets the title and moves the focus, as a full page load
/// would.
fn track_current_page() -> Memo<Page> {
    let page = Page::current();
    // The router only updates the address bar once it is told that the new page is ready.
    let (path, browser_url) = (use_location().pathname, use_context::<BrowserUrl>());
    Effect::new(move || {
        path.read();
        let Some(browser_url) = &browser_url else { return };
        browser_url.ready_to_complete();
    });
    let notices = expect_context::<NoticeStore>();
    let on_navigate = move |page: &Page| {
        notices.dismiss_on_navigation();
        leptos::prelude::document().set_title(page.title());
        document::focus("main");
    };
    Effect::watch(move || page.get(), move |page, _, _| on_navigate(page), false);
    page
}
