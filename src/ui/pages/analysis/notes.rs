//! What there is to say of the move and the position on the board.

use leptos::{either::Either, prelude::*};

use super::{
    review::grade_badge,
    store::{Overlay, Study},
};
use crate::{
    browser::document,
    engine::{
        Color, Game,
        coach::{grade::Grade, reason::Reason},
    },
    study::Exploration,
    ui::components::MoveLine,
};

#[component]
fn MoveNote(study: Study) -> impl IntoView {
    let judgement = Memo::new(move |_| study.last_judgement());
    let text = move || match (judgement.get(), study.exploration()) {
        (Some(it), _) => {
            let why = match (it.reason, it.grade) {
                (Some(reason), _) => reason.sentence(it.before),
                (None, Grade::Best) => return "No move was better.".into(),
                (None, Grade::Inaccuracy) if it.score.get() > 0 => {
                    "It still wins, but more slowly.".into()
                }
                (None, Grade::Inaccuracy) => "It was lost already, and this loses sooner.".into(),
                (None, _) => "Finding the line…".into(),
            };
            format!("{why} {}", it.advice())
        }
        (None, it) if it.is_off_the_game() => {
            "You are trying another line. The game’s own is kept.".into()
        }
        (None, it) if it.steps().0 > 0 => "Grading this move…".into(),
        (None, it) if it.set_up() > 0 => {
            "This board was set up. Moves from here on are graded.".into()
        }
        (None, _) => {
            "Play either side. Over each column is what it leads to with best play.".into()
        }
    };
    let line = move || match judgement.get()?.reason? {
        Reason::ForcedLoss { line } => Some((line, judgement.get()?.number() + 1)),
        Reason::MissedForcedWin { line } => Some((line, judgement.get()?.number())),
        _ => None,
    };
    let follow = move |_| {
        let Some((line, moves)) = line() else { return };
        study.change(|it| it.follow(line, moves));
        document::focus("main");
    };
    view! {
        {move || match judgement.get() {
            Some(it) => view! { <p>{grade_badge(it, true)} {text()}</p> }.into_any(),
            None => view! { <p>{text()}</p> }.into_any(),
        }}
        <button class="text-button" hidden=move || line().is_none() on:click=follow>"Step through it"</button>
    }
}

/// What is drawn on the board, and the buttons that choose it.
#[component]
pub fn OverlayButtons(study: Study) -> impl IntoView {
    let button = move |label, overlay| {
        let is_on = move || study.overlay.get() == overlay;
        let toggle = move |_| study.overlay.set(if is_on() { Overlay::Reason } else { overlay });
        view! { <button class="button" aria-pressed=move || is_on().to_string() on:click=toggle>{label}</button> }
    };
    [button("Best line", Overlay::BestLine), button("Threats", Overlay::Threats)]
}

#[component]
pub fn Note(study: Study) -> impl IntoView {
    let line = move || match study.best_line.get() {
        _ if study.shown.get().outcome().is_some() => Either::Left("none"),
        Some(line) => Either::Right(view! { <MoveLine from=study.shown.get() line /> }),
        None => Either::Left("…"),
    };
    let is_over = move || study.shown.get().outcome().is_some();
    let is_at_the_end = Memo::new(move |_| {
        is_over() && study.move_count() > 0 && !study.exploration().is_off_the_game()
    });
    let back = move |_| {
        study.change(Exploration::return_to_game);
        document::focus("main");
    };
    let note = move || match study.overlay.get() {
        Overlay::Reason if is_at_the_end.get() => {
            let show = |_| document::reveal(".review");
            view! {
                <p>"That was the last move. Step back through the game, or choose a move in the graph."</p>
                <button class="text-button" on:click=show>"See where it was decided"</button>
            }
            .into_any()
        }
        Overlay::Reason => view! { <MoveNote study /> }.into_any(),
        Overlay::BestLine => {
            view! { <p>"With best play, the two sides take these columns in turn: " {line}</p> }
                .into_any()
        }
        Overlay::Threats => {
            let threats = move || Color::ALL.map(|side| threats(study.shown.get(), side)).join(" ");
            view! { <p>{threats} " As the board fills, odd rows tend to fall to Red, and even rows to Yellow."</p> }.into_any()
        }
    };
    view! {
        <p class="best-line" class:unseen=move || is_over() || study.overlay.get() == Overlay::BestLine>"Best line: " {line}</p>
        <div class="note" aria-live="polite">
            {note}
            <button
                class="text-button"
                hidden=move || !study.exploration().is_off_the_game()
                on:click=back
            >
                "Back to the game"
            </button>
        </div>
    }
}

fn threats(game: Game, side: Color) -> String {
    let rows = game
        .board()
        .threats(side)
        .map(|cell| format!("{cell} ({} row)", if cell.row() % 2 == 1 { "odd" } else { "even" }));
    match rows.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => format!("{side} has no threats."),
        cells => format!("{side} threatens {cells}."),
    }
}
