//! The fields for a game's clock and opening, which invitations and tournaments share.

use leptos::prelude::*;

use super::messages::time_control_text;
use crate::app::components::{Select, Switch, select_options};
use crate::i18n::t;
use crate::model::protocol::{Openings, TimeControl};

/// The time controls on offer, as (option value, seconds, increment in seconds).
const TIME_CONTROLS: [(&str, u32, u32); 6] = [
    ("1+1", 60, 1),
    ("2+2", 120, 2),
    ("3+2", 180, 2),
    ("5+3", 300, 3),
    ("10+5", 600, 5),
    ("30+10", 1800, 10),
];

/// A menu of clocks. `None` is a game with no clock.
#[component]
pub fn ClockSelect(
    #[prop(into)] value: Signal<Option<TimeControl>>,
    #[prop(into)] on_change: Callback<Option<TimeControl>>,
    /// Leaves out "No clock".
    #[prop(optional)]
    is_required: bool,
) -> impl IntoView {
    let timed = TIME_CONTROLS
        .map(|(name, seconds, increment)| (Some(TimeControl { seconds, increment }), name));
    let choices = (!is_required).then_some((None, "none")).into_iter().chain(timed);
    let options = select_options(
        choices.map(|(clock, name)| (clock, name, time_control_text(clock))),
        move || value.get(),
        move |clock| on_change.run(clock),
    );
    view! { <Select id="live-clock" label=t!(clock) options /> }
}

/// A switch for starting from a fair opening, with a line on what that is.
#[component]
pub fn OpeningSwitch(
    #[prop(into)] value: Signal<Openings>,
    #[prop(into)] on_change: Callback<Openings>,
) -> impl IntoView {
    let checked = Signal::derive(move || value.get() == Openings::Balanced);
    let toggle =
        move |is_on| on_change.run(if is_on { Openings::Balanced } else { Openings::Empty });
    view! {
        <div>
            <Switch label=t!(fair_opening) checked on_change=toggle />
            <p class="small-print">{t!(fair_opening_note)}</p>
        </div>
    }
}
