//! The opening drill screen.

use leptos::prelude::*;

use super::{
    address,
    exercise::{Action, Desk, DeskView, Subject, nudging},
};
use crate::{
    app::{page::opener, syncing::Syncing},
    engine::{Color, Score},
    i18n::t,
    model::{
        record::{Card, Deck},
        study::{Phase, Working},
    },
};

/// A drill in which the player plays one opening after another as `side`.
#[component]
pub fn Drill(side: Color) -> impl IntoView {
    let (learner, fresh) =
        (Syncing::from_context().learner(), Subject::Exercise(Working::drill(side)));
    let store = Desk::new(
        fresh,
        |_| true,
        move |exercise| {
            if let Phase::Wrong(_) = exercise.phase {
                learner.note_try(Card { deck: Deck::Opening, position: exercise.game }, false);
            }
        },
    );
    // Keep the previous text while a move is being checked or replied to.
    let text = Memo::new(move |last: Option<&String>| {
        let is_to_move =
            store.working.get().is_some_and(|exercise| exercise.phase == Phase::ToMove);
        let best =
            store.scoring.get().complete().and_then(|scores| scores.best()).filter(|_| is_to_move);
        match best.map(|best| best.cmp(&Score::DRAW)) {
            Some(std::cmp::Ordering::Greater) => t!(drill_keep_the_win).into(),
            Some(std::cmp::Ordering::Equal) => t!(drill_keep_the_draw).into(),
            Some(std::cmp::Ordering::Less) => t!(drill_wait_for_a_slip).into(),
            None => last.cloned().unwrap_or_default(),
        }
    });
    let open = opener(false);
    let explore =
        move || store.working.get().map_or((), |exercise| open(&address::explorer(exercise.game)));
    view! {
        <DeskView
            desk=store
            place=t!(drill_heading, side)
            text
            hint=nudging(store)
            back=Action::new(|| t!(explore), || true, explore)
            onward=Action::new(|| t!(new_line), || true, move || store.put(fresh))
        />
    }
}
