use leptos::{html, prelude::*, task::spawn_local};

use crate::browser::assets;

/// The asset that holds the guide's text.
pub const GUIDE_FILE: &str = "guide.html";

/// The guide's text, which only the server has: it would be dead weight in the page's wasm.
#[derive(Clone, Default)]
pub struct GuideHtml(pub String);

#[component]
pub fn GuidePage() -> impl IntoView {
    let GuideHtml(html) = use_context().unwrap_or_default();
    let article = NodeRef::<html::Article>::new();
    // Hydration leaves the server's text in place. Coming from another page, there is none yet.
    Effect::new(move || {
        let Some(article) = article.get().filter(|article| article.child_element_count() == 0)
        else {
            return;
        };
        spawn_local(async move {
            let failure = "<h1>Guide</h1><p>The guide could not be loaded. Check your connection and reload.</p>";
            article
                .set_inner_html(assets::fetch_text(GUIDE_FILE).await.as_deref().unwrap_or(failure));
        });
    });
    view! { <article class="guide" node_ref=article inner_html=html></article> }
}
