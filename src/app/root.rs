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
    loading,
    on_demand::{OnDemand, Part},
    page::Page,
    pages::{Article, ArticlePage, NotFoundPage, PlayPage},
    served::Served,
    stores,
};
use crate::{app::browser::document, i18n::t};

/// The whole application, as rendered on the server and hydrated in the browser.
#[component]
pub fn App() -> impl IntoView {
    stores::provide();
    loading::load_and_follow();
    #[cfg(feature = "on-demand")]
    {
        super::chunks::provide_loader();
        super::chunks::provide_syncing();
    }
    view! { <Router base=document::base()><Frame /></Router> }
}

/// The header, the current page and the notices.
///
/// This matches on [`Page`] instead of using the router's `Routes`, which erases each page's type
/// and so makes the initial download an eighth larger.
#[component]
fn Frame() -> impl IntoView {
    let page = current_page();
    let content = move || {
        either!(page.get(),
            Page::Play => view! { <Served view=PlayPage part=Part::Page(Page::Play) /> },
            Page::Live => staged(t!(page_live), Page::Live),
            Page::Learn => staged(t!(page_learn), Page::Learn),
            Page::Puzzles => staged(t!(page_puzzles), Page::Puzzles),
            Page::Analysis => staged(t!(page_analysis), Page::Analysis),
            Page::Lab => staged(t!(heading_lab), Page::Lab),
            Page::History => view! {
                <div class="history">
                    <h1>{t!(page_history)}</h1>
                    <OnDemand part=Part::Page(Page::History) />
                </div>
            },
            Page::Guide => view! { <ArticlePage of=Article::Guide /> },
            Page::Bots => view! { <ArticlePage of=Article::Bots /> },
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
fn staged(heading: &'static str, page: Page) -> impl IntoView {
    view! {
        <h1 class="visually-hidden">{heading}</h1>
        <OnDemand part=Part::Page(page) />
    }
}

/// Returns the current page. On navigation, sets the title and moves the focus, as a full page load
/// would.
fn current_page() -> Memo<Page> {
    let page = Page::current();
    // The router only updates the address bar once it is told that the new page is ready.
    let (path, browser_url) = (use_location().pathname, use_context::<BrowserUrl>());
    Effect::new(move || {
        path.read();
        browser_url.as_ref().inspect(|browser_url| browser_url.ready_to_complete());
    });
    Effect::watch(
        move || page.get(),
        |page, _, _| {
            leptos::prelude::document().set_title(page.title());
            document::focus("main");
        },
        false,
    );
    page
}
