//! Pages of prose. Their HTML comes from the server, so that it adds nothing to the page's wasm.

use std::cell::RefCell;

use leptos::{html, prelude::*, task::spawn_local};

use crate::app::browser::{assets, document};
use crate::i18n::t;

/// A page of prose: the player's guide or the guide to writing a bot.
#[derive(Clone, Copy)]
pub enum Article {
    Guide,
    Bots,
}

impl Article {
    /// The name of the asset that holds the article's HTML.
    pub fn file(self) -> &'static str {
        match self {
            Self::Guide => "guide.html",
            Self::Bots => "bots.html",
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Guide => t!(page_guide),
            Self::Bots => t!(page_bots),
        }
    }
}

/// The HTML of each [`Article`], indexed by its discriminant. The server provides it as context.
#[derive(Clone)]
pub struct ArticleTexts(pub [String; 2]);

thread_local! {
    /// The articles shown so far. Going back to a cached article renders it immediately, which
    /// preserves the scroll position.
    static CACHE: RefCell<ArticleTexts> = const { RefCell::new(ArticleTexts([String::new(), String::new()])) };
}

/// A page that shows an [`Article`], fetching its HTML if necessary.
#[component]
pub fn ArticlePage(article: Article) -> impl IntoView {
    let text_in = |ArticleTexts(texts): &ArticleTexts| texts[article as usize].clone();
    let html = with_context(text_in).unwrap_or_else(|| CACHE.with_borrow(text_in));
    let cache =
        move |text| CACHE.with_borrow_mut(|ArticleTexts(texts)| texts[article as usize] = text);
    let element = NodeRef::<html::Article>::new();
    // Hydration keeps the server's HTML. After client-side navigation the element may be empty.
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        if element.child_element_count() > 0 {
            return cache(element.inner_html());
        }
        spawn_local(async move {
            let text = assets::fetch_translated(article.file());
            let (text, styles) = futures::join!(text, assets::load_styles());
            let text = styles.and(text);
            let error_html =
                || format!("<h1>{}</h1><p>{}</p>", article.heading(), t!(chunk_load_failed));
            element.set_inner_html(&text.clone().unwrap_or_else(error_html));
            cache(text.unwrap_or_default());
            if element.is_connected() {
                document::scroll_to_fragment();
            }
        });
    });
    view! { <article class="guide" node_ref=element inner_html=html></article> }
}
