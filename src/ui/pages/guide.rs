use std::cell::RefCell;

use leptos::{html, prelude::*, task::spawn_local};

use crate::{
    browser::{assets, document},
    words::t,
};

/// The asset that holds the guide's text.
pub const GUIDE_FILE: &str = "guide.html";

/// The guide's text, which only the server has: it would be dead weight in the page's wasm.
#[derive(Clone)]
pub struct GuideHtml(pub String);

thread_local! {
    /// The text once it has been shown. Going back to the guide then finds it in place, and keeps the scroll.
    static SEEN: RefCell<String> = const { RefCell::new(String::new()) };
}

#[component]
pub fn GuidePage() -> impl IntoView {
    let html =
        use_context().map_or_else(|| SEEN.with_borrow(String::clone), |GuideHtml(html)| html);
    let article = NodeRef::<html::Article>::new();
    // Hydration leaves the server's text in place. Coming from another page, there is none yet.
    Effect::new(move || {
        let Some(article) = article.get() else { return };
        if article.child_element_count() > 0 {
            return SEEN.set(article.inner_html());
        }
        spawn_local(async move {
            let text = assets::fetch_text(GUIDE_FILE).await;
            match &text {
                Some(text) => article.set_inner_html(text),
                None => article.set_inner_html(&format!(
                    "<h1>{}</h1><p>{}</p>",
                    t!(page_guide),
                    t!(guide_not_loaded)
                )),
            }
            SEEN.set(text.unwrap_or_default());
            if article.is_connected() {
                document::scroll_to_fragment();
            }
        });
    });
    view! { <article class="guide" node_ref=article inner_html=html></article> }
}
