//! The note about the current move or overlay, and the buttons that choose the overlay.

use leptos::{
    either::{Either, EitherOf4},
    prelude::*,
};

use super::{
    address::{Overlay, Topic},
    grade_badge::grade_badge,
    store::Study,
};
use crate::{
    app::{
        browser::document,
        components::{Icon, MoveLine, with_slot},
        messages,
    },
    engine::{
        Cell, Color, Game,
        coach::{
            grade::Grade,
            hint::{Hint, Point},
        },
    },
    i18n::{Player, SLOT, Series, sentences, t},
    model::study::Exploration,
};

#[component]
fn MoveNote(study: Study) -> impl IntoView {
    let judgement = Memo::new(move |_| study.last_judgement());
    let text = move || match (judgement.get(), study.exploration()) {
        (Some(judgement), _) => {
            let why = match (messages::reason(&judgement, study.viewpoint.get()), judgement.grade) {
                (Some(reason), _) => reason,
                (None, Grade::Best) => return t!(no_move_was_better).into(),
                (None, _) if judgement.score.get() > 0 => t!(wins_more_slowly).into(),
                (None, _) => t!(loses_sooner).into(),
            };
            sentences([why, messages::best_columns(&judgement, study.viewpoint.get())])
        }
        (None, exploration) if exploration.set_up() > 0 && exploration.steps().0 == 0 => {
            match study.advice() {
                Some((side, hint)) => advice(study.color(side), hint),
                None => t!(board_was_set_up).into(),
            }
        }
        (None, exploration) if exploration.is_off_the_game() => t!(on_another_line).into(),
        (None, exploration) if exploration.steps().0 > 0 => t!(grading_this_move).into(),
        (None, _) => t!(play_either_side).into(),
    };
    let coach_topic = move || {
        let Some(judgement) = judgement.get() else {
            return study.advice().map(|_| Topic::Position);
        };
        let is_key_moment = study.review.story.read().as_ref()?.at(judgement.number()).is_some();
        (is_key_moment || !judgement.grade.keeps_outcome()).then(|| Topic::Move(judgement.number()))
    };
    // Create a new element for each text. Otherwise a grade that arrives late would shift the old
    // text sideways.
    let paragraph = move |text| view! { <p>{move || judgement.get().map(|judgement| grade_badge(judgement, true))} {text}</p> };
    view! {
        <For each=move || [text()] key=String::clone children=paragraph />
        <button class="text-button" hidden=move || coach_topic().is_none() on:click=move |_| study.discuss(coach_topic())>{t!(show_me)}</button>
        <button class="text-button" hidden=move || study.exploration().steps() != (0, 0) || !study.shown.get().moves().is_empty() on:click=move |_| study.edit(Some(study.as_draft()))>{t!(set_up_a_position)}</button>
    }
}

/// Describes the best move. `side` is the mover's displayed colour.
fn advice(side: Color, Hint { cell, point, .. }: Hint) -> String {
    let column = cell.column();
    match point {
        Point::Wins => t!(best_makes_four, side, column),
        Point::ThreatensTwice([cell, second_cell]) => {
            t!(best_threatens_twice, side, column, cell, second_cell)
        }
        Point::Blocks => t!(best_blocks, side, column, other = !side, cell),
        Point::OnlyWin => t!(best_only_win, side, column),
        Point::OnlyDraw => t!(best_only_draw, side, column),
        Point::QuickestWin => t!(best_quickest, side, column),
        Point::Draws => t!(best_draws, side, column),
        Point::SlowestLoss => t!(best_longest, side, column),
    }
}

/// Toggle buttons for the best-line and threats overlays.
#[component]
pub fn OverlayButtons(study: Study) -> impl IntoView {
    let button = move |icon: Icon, label, overlay| {
        let is_active = move || study.overlay.get() == overlay;
        let toggle = move |_| {
            let overlay = if is_active() { Overlay::Reason } else { overlay };
            study.go(|state| state.overlay = overlay);
        };
        view! { <button class="tool" aria-pressed=move || is_active().to_string() on:click=toggle>{icon.view()}{label}</button> }
    };
    [
        button(Icon::Line, t!(best_line), Overlay::BestLine),
        button(Icon::Threats, t!(threats), Overlay::Threats),
    ]
}

/// The text that goes with the current overlay, and buttons to take back a move or leave a
/// variation.
#[component]
pub fn Note(study: Study) -> impl IntoView {
    let line = move || match study.best_line.get() {
        _ if study.shown.get().outcome().is_some() => Either::Left(t!(no_best_line)),
        Some(line) => Either::Right(
            view! { <MoveLine from=study.shown.get() line palette=study.palette() /> },
        ),
        None => Either::Left("…"),
    };
    let is_over = move || study.shown.get().outcome().is_some();
    let is_at_the_end = Memo::new(move |_| {
        is_over() && study.review.move_count() > 0 && !study.exploration().is_off_the_game()
    });
    let variation_button = move |label, change: fn(&mut Exploration)| {
        let press = move |_| {
            study.change(change);
            document::focus("main");
        };
        view! { <button class="text-button" hidden=move || !study.exploration().is_off_the_game() on:click=press>{label}</button> }
    };
    let note = move || match study.overlay.get() {
        Overlay::Reason if is_at_the_end.get() => {
            EitherOf4::A(view! { <p>{t!(that_was_the_last_move)}</p> })
        }
        Overlay::Reason => EitherOf4::B(view! { <MoveNote study /> }),
        Overlay::BestLine => {
            EitherOf4::C(view! { <p>{with_slot(t!(best_line_explained, slot = SLOT), line)}</p> })
        }
        Overlay::Threats => {
            let rows =
                t!(about_rows, side = study.color(Color::Red), other = study.color(Color::Yellow));
            let [first, second] =
                Color::ALL.map(|side| threats(study.shown.get(), side, study.player(side)));
            EitherOf4::D(view! { <p>{sentences([first, second, rows])}</p> })
        }
    };
    view! {
        <div class="note" aria-live="polite">
            {note}
            <button class="text-button" hidden=move || !study.exploration().can_take_back() on:click=move |_| study.change(Exploration::take_back)>{t!(take_back)}</button>
            {variation_button(t!(back_to_the_game), Exploration::return_to_game)}
            {variation_button(t!(make_it_the_game), Exploration::keep_line)}
        </div>
    }
}

fn threats(game: Game, side: Color, player: Player) -> String {
    let mut threats = game.board().threats(side).peekable();
    if threats.peek().is_none() {
        return t!(threats_none, player);
    }
    let with_row = |cell: Cell| {
        if cell.is_on_odd_row() {
            t!(threat_on_odd_row, cell)
        } else {
            t!(threat_on_even_row, cell)
        }
    };
    t!(threats_are, player, cells = threats.map(with_row).collect::<Series>())
}
