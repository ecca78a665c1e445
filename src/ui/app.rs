use leptos::prelude::*;
use leptos_router::{
    StaticSegment,
    components::{FlatRoutes, Route, Router},
};

use super::{
    Page,
    components::{Header, NoticeList},
    pages::{AnalysisPage, GuidePage, HistoryPage, LabPage, NotFoundPage, PlayPage, PuzzlesPage},
    stores,
};
use crate::browser::document;

#[component]
pub fn App() -> impl IntoView {
    stores::provide();
    let segment = |page: Page| StaticSegment(page.path());
    view! {
        <Router base=document::base()>
            <Header page=current_page() />
            <main id="main" tabindex="-1">
                <FlatRoutes fallback=NotFoundPage>
                    <Route path=segment(Page::Play) view=PlayPage />
                    <Route path=segment(Page::History) view=HistoryPage />
                    <Route path=segment(Page::Puzzles) view=PuzzlesPage />
                    <Route path=segment(Page::Analysis) view=AnalysisPage />
                    <Route path=segment(Page::Lab) view=LabPage />
                    <Route path=segment(Page::Guide) view=GuidePage />
                </FlatRoutes>
            </main>
            <NoticeList />
        </Router>
    }
}

/// Follows the address, and does for a change of page what a full load would have done.
fn current_page() -> Memo<Page> {
    let page = Page::current();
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
