//! A place for a part of the page that is downloaded only when it is opened.
//!
//! These parts show only what the browser holds, so the server renders a placeholder for them, and they
//! are mounted rather than hydrated. Leptos's lazy routes would need asynchronous hydration, which makes
//! the first download a fifth larger.

use leptos::{html, prelude::*};

use super::{page::Page, stores::Ready};

#[derive(Clone, Copy)]
pub enum Part {
    /// All of a page but its heading.
    Page(Page),
    Settings,
    Shortcuts,
    Ladder,
    /// What the end of a game adds to the play page: the progress made, and the next step.
    Result,
    ShareResult,
}

#[component]
pub fn OnDemand(part: Part) -> impl IntoView {
    let (holder, ready) = (NodeRef::<html::Div>::new(), expect_context::<Ready>());
    #[cfg(feature = "parts")]
    fill(holder, part, ready);
    let splash = match part {
        Part::Page(page) if !untrack(|| ready.get()) => {
            Some(view! { <p class="splash">{page.description()}</p> })
        }
        _ => None,
    };
    view! { <div class="on-demand" node_ref=holder>{splash}</div> }
}

#[cfg(feature = "parts")]
fn fill(holder: NodeRef<html::Div>, part: Part, ready: Ready) {
    use super::parts;

    // Weak, because the owner holds this effect: a cycle would keep the part alive after its page.
    let owner = Owner::current().unwrap_or_default().downgrade();
    Effect::new(move || {
        let Some(element) = holder.get() else { return };
        let (owner, hold) = (owner.clone(), ready.hold());
        leptos::task::spawn_local(async move {
            let mount = match part {
                Part::Page(page) => parts::page(page).await,
                Part::Settings => parts::with_words(parts::settings()).await,
                Part::Shortcuts => parts::with_words(parts::shortcuts()).await,
                Part::Ladder => parts::with_words(parts::ladder()).await,
                Part::Result => parts::with_words(parts::result()).await,
                Part::ShareResult => parts::with_words(parts::share_result()).await,
            };
            element.set_text_content(mount.is_none().then(|| crate::words::t!(part_not_loaded)));
            // The player may have gone elsewhere during the download.
            if let Some((mount, owner)) =
                mount.zip(owner.upgrade()).filter(|_| element.is_connected())
            {
                owner.with(|| mount(element.into()));
            }
            drop(hold);
        });
    });
}
