//! The guide's list of opponents. It is generated, so that the guide's text need not repeat their
//! names or ratings.

use leptos::prelude::*;

use crate::app::components::Face;
use crate::engine::{Opponent, Seat};
use crate::i18n::{seat_description, seat_label};

pub fn html() -> String {
    let entry = |&opponent: &Opponent| {
        let seat = Seat::Computer(opponent);
        view! {
            <li>
                <Face name=seat.name() />
                <strong>{seat_label(seat)}</strong>
                <span class="opponent-description">{seat_description(seat)}</span>
                <span class="ladder-rating">{opponent.rating().to_string()}</span>
            </li>
        }
    };
    view! { <ul class="opponent-list">{Opponent::ALL.iter().map(entry).collect_view()}</ul> }
        .to_html()
}
