//! The celebration for a first win against an opponent.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use crate::app::{
    browser::{clock::sleep, sound::Sound},
    components::{Confetti, Face, Icon},
    stores::SettingsStore,
};
use crate::engine::{Opponent, Seat};
use crate::i18n::t;
use crate::model::game_history::Trophy;

/// Time to see the winning line before the trophy covers it.
const DELAY: Duration = Duration::from_millis(1200);

/// A trophy that appears over the page for a few seconds. A rarer one is larger and stays longer.
/// It takes no clicks or focus, so it never holds the player up.
#[component]
pub fn TrophyMoment(opponent: Opponent) -> impl IntoView {
    let (trophy, seat) = (Trophy::for_beating(opponent), Seat::Computer(opponent));
    let (title, seconds, confetti_bursts) = match trophy {
        Trophy::Bronze => (t!(trophy_bronze), 3, 0),
        Trophy::Silver => (t!(trophy_silver), 4, 1),
        Trophy::Gold => (t!(trophy_gold), 5, 3),
        Trophy::Diamond => (t!(trophy_diamond), 8, 6),
    };
    let (is_showing, settings) = (RwSignal::new(false), expect_context::<SettingsStore>());
    spawn_local_scoped_with_cancellation(async move {
        sleep(DELAY).await;
        is_showing.set(true);
        if trophy >= Trophy::Gold {
            settings.play_sound(Sound::Fanfare);
        }
        sleep(Duration::from_secs(seconds)).await;
        is_showing.set(false);
    });
    let card = move || {
        let detail = match trophy {
            Trophy::Diamond => t!(trophy_beat_perfect).into(),
            _ => t!(trophy_first_win, opponent = seat),
        };
        view! {
            <div class="trophy-bursts">{(0..confetti_bursts).map(|_| Confetti()).collect_view()}</div>
            <div class="trophy-card" data-expression="lost">
                <span class="trophy">{Icon::Trophy.view()}</span>
                <Face name=seat.name() />
                <strong>{title}</strong>" "
                <p>{detail}</p>
            </div>
        }
    };
    view! {
        <div class="trophy-moment" data-trophy=trophy.name() aria-live="polite">{move || is_showing.get().then(card)}</div>
    }
}
