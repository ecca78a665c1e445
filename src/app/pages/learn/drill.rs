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

/// Opening after opening, with one side.
#[component]
pub fn Drill(side: Color) -> impl IntoView {
    let (learner, fresh) =
        (Syncing::from_context().learner(), Subject::Exercise(Working::drill(side)));
    let desk = Desk::new(
        fresh,
        |_| true,
        move |it| {
            if let Phase::Wrong(_) = it.phase {
                learner.note_try(Card { deck: Deck::Opening, position: it.game }, false);
            }
        },
    );
    // It keeps its words while a move is judged or answered.
    let text = Memo::new(move |last: Option<&String>| {
        let is_to_move = desk.working.get().is_some_and(|it| it.phase == Phase::ToMove);
        let best = desk.scoring.get().complete().and_then(|it| it.best()).filter(|_| is_to_move);
        match best.map(|best| best.cmp(&Score::DRAW)) {
            Some(std::cmp::Ordering::Greater) => t!(drill_keep_the_win).into(),
            Some(std::cmp::Ordering::Equal) => t!(drill_keep_the_draw).into(),
            Some(std::cmp::Ordering::Less) => t!(drill_wait_for_a_slip).into(),
            None => last.cloned().unwrap_or_default(),
        }
    });
    let open = opener(false);
    let explore = move || desk.working.get().map_or((), |it| open(&address::explorer(it.game)));
    view! {
        <DeskView
            desk
            place=t!(drill_heading, side)
            text
            hint=nudging(desk)
            back=Action::new(|| t!(explore), || true, explore)
            onward=Action::new(|| t!(new_line), || true, move || desk.put(fresh))
        />
    }
}
