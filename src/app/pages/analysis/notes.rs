//! The note about the current move or overlay, and the buttons that choose the overlay.

use leptos::{
    either::{Either, EitherOf4},
    prelude::*,
};

use super::{
    grade_badge::grade_badge,
    store::AnalysisStore,
    url_state::{CoachTopic, Overlay},
};
use crate::app::{
    components::{Icon, MoveLine, with_slot},
    explain::verdict_text,
    messages,
};
use crate::engine::{
    Cell, Color,
    coach::{
        grade::Grade,
        hint::{Hint, HintReason},
        key_moments::KeyMoment,
    },
};
use crate::i18n::{SLOT, join_sentences, t};
use crate::model::study::Exploration;

#[component]
fn MoveNote(analysis: AnalysisStore) -> impl IntoView {
    let judgement = Memo::new(move |_| analysis.last_judgement());
    let text = move || match (judgement.get(), analysis.exploration()) {
        (Some(judgement), _) => {
            let viewpoint = analysis.viewpoint.get();
            let why = match (messages::error_fact_text(&judgement, viewpoint), judgement.grade) {
                (Some(reason), _) => reason,
                (None, Grade::Best) if judgement.moves_to_lose().is_some() => {
                    return t!(best_but_lost).into();
                }
                (None, Grade::Best) => return t!(no_move_was_better).into(),
                (None, _) if judgement.score.get() > 0 => t!(wins_more_slowly).into(),
                (None, _) => verdict_text(&judgement),
            };
            join_sentences([why, messages::best_columns_text(&judgement, viewpoint)])
        }
        (None, exploration) if exploration.setup_moves() > 0 && exploration.steps().0 == 0 => {
            match analysis.setup_hint() {
                Some((side, hint)) => hint_text(analysis.color(side), hint),
                None => t!(board_was_set_up).into(),
            }
        }
        (None, exploration) if exploration.is_on_variation() => t!(viewing_variation).into(),
        (None, exploration) if exploration.steps().0 > 0 => t!(grading_this_move).into(),
        (None, _) => t!(play_either_side).into(),
    };
    let coach_topic = move || {
        let Some(judgement) = judgement.get() else {
            return analysis.setup_hint().map(|_| CoachTopic::Position);
        };
        let ply = judgement.ply();
        let is_key_moment = analysis.review.key_moments.read().as_ref()?.at_ply(ply).is_some();
        (is_key_moment || KeyMoment::for_error(judgement).is_some())
            .then_some(CoachTopic::Move(ply))
    };
    // Create a new element for each text. Otherwise a grade that arrives late would shift the old
    // text sideways.
    let paragraph = move |text| view! { <p>{move || judgement.get().map(|judgement| grade_badge(judgement, true))} {text}</p> };
    view! {
        <For each=move || [text()] key=String::clone children=paragraph />
        <button class="text-button" hidden=move || coach_topic().is_none() on:click=move |_| analysis.set_topic(coach_topic())>{t!(show_me)}</button>
        <button class="text-button" hidden=move || analysis.exploration().steps() != (0, 0) || !analysis.shown.get().moves().is_empty() on:click=move |_| analysis.set_draft(Some(analysis.to_draft()))>{t!(set_up_a_position)}</button>
    }
}

/// Describes the best move. `side` is the mover's displayed colour.
fn hint_text(side: Color, Hint { cell, reason, .. }: Hint) -> String {
    let column = cell.column();
    match reason {
        HintReason::Wins => t!(best_makes_four, side, column),
        HintReason::ThreatensTwice(_) => t!(best_double_threat, side, column),
        HintReason::Blocks => t!(best_blocks, side, column, other_side = !side),
        HintReason::OnlyWin => t!(best_only_win, side, column),
        HintReason::OnlyDraw => t!(best_only_draw, side, column),
        HintReason::QuickestWin => t!(best_quickest_win, side, column),
        HintReason::Draws => t!(best_draws, side, column),
        HintReason::SlowestLoss => t!(best_slowest_loss, side, column),
    }
}

/// Toggle buttons for the best-line and threats overlays.
#[component]
pub fn OverlayButtons(analysis: AnalysisStore) -> impl IntoView {
    let button = move |icon: Icon, label, overlay| {
        let is_active = move || analysis.overlay.get() == overlay;
        let toggle = move |_| {
            let overlay = if is_active() { Overlay::Reason } else { overlay };
            analysis.update(|state| state.overlay = overlay);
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
pub fn NoteView(analysis: AnalysisStore) -> impl IntoView {
    let is_over = move || analysis.shown.get().outcome().is_some();
    let line = move || match analysis.best_line.get() {
        _ if is_over() => Either::Left(t!(no_best_line)),
        Some(line) => Either::Right(
            view! { <MoveLine from=analysis.shown.get() line palette=analysis.palette() /> },
        ),
        None => Either::Left("…"),
    };
    let is_at_the_end = Memo::new(move |_| {
        is_over() && analysis.review.move_count() > 0 && !analysis.exploration().is_on_variation()
    });
    let variation_button = move |label, max_depth, change: fn(&mut Exploration)| {
        let applies = move || (1..=max_depth).contains(&analysis.exploration().variation_depth());
        view! { <button class="text-button" hidden=move || !applies() on:click=move |_| analysis.change_variations(change)>{label}</button> }
    };
    let note = move || match analysis.overlay.get() {
        Overlay::Reason if is_at_the_end.get() => {
            EitherOf4::A(view! { <p>{t!(end_of_game_note)}</p> })
        }
        Overlay::Reason => EitherOf4::B(view! { <MoveNote analysis /> }),
        Overlay::BestLine => {
            EitherOf4::C(view! { <p>{with_slot(t!(best_line_explained, slot = SLOT), line)}</p> })
        }
        Overlay::Threats => {
            let [side, other_side] = Color::ALL.map(|side| analysis.color(side));
            let rows = t!(row_parity_note, side, other_side);
            let [first, second] = Color::ALL.map(|side| threats_text(analysis, side));
            EitherOf4::D(view! { <p>{join_sentences([first, second, rows])}</p> })
        }
    };
    view! {
        <div class="note" aria-live="polite">
            {note}
            <button class="text-button" hidden=move || !analysis.exploration().can_take_back() on:click=move |_| analysis.update_exploration(Exploration::take_back)>{t!(lab_undo)}</button>
            {variation_button(t!(back_to_the_game), usize::MAX, Exploration::return_to_game)}
            // A deeper variation has the "Promote" button instead.
            {variation_button(t!(make_main_line), 1, Exploration::make_main_line)}
        </div>
    }
}

fn threats_text(analysis: AnalysisStore, side: Color) -> String {
    let (game, player) = (analysis.shown.get(), analysis.player(side));
    let mut threats = game.board().threats(side).peekable();
    if threats.peek().is_none() {
        return t!(threats_none, player);
    }
    let describe = |cell: Cell| {
        t!(threat_at, player, column = cell.column(), row = cell.row(), odd = cell.is_on_odd_row())
    };
    join_sentences(threats.map(describe))
}
