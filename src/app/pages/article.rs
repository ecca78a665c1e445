//! A page of prose. Only the server has its text, which would be dead weight in the page's wasm.

use std::cell::RefCell;

use leptos::{html, prelude::*, task::spawn_local};

use crate::{
    app::browser::{assets, document},
    i18n::t,
};

#[derive(Clone, Copy)]
pub enum Article {
    Guide,
    Bots,
}

impl Article {
    /// The asset that holds its text.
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

/// Each article's text, in their order.
#[derive(Clone)]
pub struct Articles(pub [String; 2]);

thread_local! {
    /// The texts that have been shown. Going back to one then finds it in place, and keeps the scroll.
    static SEEN: RefCell<Articles> = const { RefCell::new(Articles([String::new(), String::new()])) };
}

#[component]
pub fn ArticlePage(of: Article) -> impl IntoView {
    let text_in = |Articles(texts): &Articles| texts[of as usize].clone();
    let html = with_context(text_in).unwrap_or_else(|| SEEN.with_borrow(text_in));
    let cache = move |text| SEEN.with_borrow_mut(|Articles(texts)| texts[of as usize] = text);
    let element = NodeRef::<html::Article>::new();
    // Hydration leaves the server's text in place. Coming from another page, there is none yet.
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        if element.child_element_count() > 0 {
            return cache(element.inner_html());
        }
        spawn_local(async move {
            let (text, styles) =
                futures::join!(assets::fetch_words(of.file()), assets::add_styles());
            let text = styles.and(text);
            let error_html = || format!("<h1>{}</h1><p>{}</p>", of.heading(), t!(part_not_loaded));
            element.set_inner_html(&text.clone().unwrap_or_else(error_html));
            cache(text.unwrap_or_default());
            if element.is_connected() {
                document::scroll_to_fragment();
            }
        });
    });
    view! { <article class="guide" node_ref=element inner_html=html></article> }
}
