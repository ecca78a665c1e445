//! The `/more` page, which links to the pages that have no tab on a phone.

use leptos::prelude::*;

use crate::app::{Page, components::Icon};
use crate::i18n::t;

/// A list of links, each with a line on what the page is for.
#[component]
pub fn MorePage() -> impl IntoView {
    let pages = [
        (Page::Ladder, Icon::Trophy, t!(page_ladder), t!(more_ladder)),
        (Page::History, Icon::History, t!(page_history), t!(more_history)),
        (Page::Analysis, Icon::Analysis, t!(page_analysis), t!(more_analysis)),
        (Page::Lab, Icon::Lab, t!(page_lab), t!(more_lab)),
        (Page::Guide, Icon::Guide, t!(page_guide), t!(more_guide)),
        (Page::Bots, Icon::Code, t!(page_bots), t!(more_bots)),
    ];
    let link = |(page, icon, name, purpose): (Page, Icon, _, _)| {
        view! {
            <li>
                <a class="card row-card" href=page.href()>
                    <span class="row-icon">{icon.view()}</span>
                    <strong>{name}</strong>" "
                    <small>{purpose}</small>
                </a>
            </li>
        }
    };
    view! { <ul class="row-cards">{pages.map(link)}</ul> }
}
