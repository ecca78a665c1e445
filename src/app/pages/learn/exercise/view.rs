//! The components of an exercise screen.

use leptos::prelude::*;

use super::{
    messages,
    store::{Desk, Subject},
};
use crate::{
    app::{
        Page,
        browser::document,
        components::{Board, CellTable, Dialog, Hand, Icon, Label, Later, Status, Token},
        explain::{Why, words},
        keyboard::{letter, on_key},
        solver,
        stores::{Settings, Stalled},
    },
    engine::{Color, Palette, coach::explanation::Proof},
    i18n::{Viewpoint, sentences, t},
    model::study::{Phase, Working},
};

/// The label, enabled state and handler of a button under the exercise board.
#[derive(Clone, Copy)]
pub struct Action {
    pub label: Signal<&'static str>,
    pub enabled: Signal<bool>,
    pub on_press: Callback<()>,
}

/// An exercise screen: the heading, the board, the instructions, and back, hint and next buttons.
#[component]
pub fn DeskView(
    desk: Desk,
    /// The line under the headline, such as the lesson's name and step number.
    #[prop(into)]
    place: Signal<String>,
    /// The instructions, or a description of what the board shows.
    #[prop(into)]
    text: Signal<String>,
    /// The text of the first hint. The second hint shows the move.
    #[prop(into)]
    hint: Signal<String>,
    back: Action,
    onward: Action,
) -> impl IntoView {
    let token = Signal::derive(move || match (desk.working.get(), desk.subject.get()) {
        (Some(exercise), _) if exercise.phase == Phase::Replying => {
            Token::Thinking(!exercise.player)
        }
        (Some(exercise), _) => Token::Side(exercise.player),
        _ => Token::Draw,
    });
    let headline = Signal::derive(move || {
        desk.working.get().map_or(t!(take_a_look).into(), messages::headline)
    });
    let spoken = Signal::derive(move || {
        desk.working.get().and_then(messages::last_reply).unwrap_or_default()
    });
    // Rebuild the board for new content, so that its discs appear without the drop animation.
    let board = move || {
        desk.round.track();
        view! { <DeskBoard desk /> }
    };
    let has_labels = move || matches!(desk.subject.get(), Subject::Outcomes(_));
    view! {
        <div class="stage coached lettered desk" class:with-labels=has_labels>
            <Heading token headline detail=place spoken />
            <div class="stage-board"><Later>{board}</Later></div>
            <div class="stage-panel">
                <Later>
                    <Words desk text hint />
                    <Buttons desk back onward />
                </Later>
            </div>
        </div>
    }
}

/// The status line, with a link back to the course overview.
#[component]
pub fn Heading(
    token: Signal<Token>,
    headline: Signal<String>,
    detail: Signal<String>,
    #[prop(optional)] spoken: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="coach-status">
            <Status token headline detail spoken />
            <a class="icon-button" aria-label=t!(back_to_the_course) href=Page::Learn.href()>{Icon::Close.view()}</a>
        </div>
    }
}

#[component]
fn DeskBoard(desk: Desk) -> impl IntoView {
    let drawing = Memo::new(move |_| desk.drawing());
    let picture: Signal<_> = Memo::new(move |_| drawing.read().picture()).into();
    let marks = Signal::derive(move || drawing.read().lettered_marks());
    let labels = Signal::derive(move || match desk.subject.get() {
        Subject::Outcomes(game) => Label::outcomes(game, desk.scoring.get(), Palette::default()),
        _ => Vec::new(),
    });
    let movable_side = Signal::derive(move || -> Option<Color> {
        Some(desk.working.get().filter(Working::is_players_turn)?.player)
    });
    let input =
        Hand::new(movable_side, move |column| desk.change(|exercise| exercise.play(column)));
    view! {
        <Board picture main=true marks labels hand=input />
        <CellTable picture />
    }
}

#[component]
fn Words(desk: Desk, text: Signal<String>, hint: Signal<String>) -> impl IntoView {
    let (stalled, why_open) = (expect_context::<Stalled>(), RwSignal::new(false));
    let main_text = Memo::new(move |_| messages::feedback(desk).unwrap_or_else(|| text.get()));
    let tip = Memo::new(move |_| {
        let exercise = desk
            .working
            .get()
            .filter(|exercise| exercise.phase == Phase::ToMove && exercise.slip.is_none())?;
        match (exercise.hints, desk.hinted()) {
            (0, _) => None,
            (1, _) => Some(hint.get()),
            (_, Some(cell)) => Some(t!(hint_is_cell, cell)),
            (_, None) => Some(solver::waiting(stalled).into()),
        }
    });
    let viewpoint = move || desk.working.get().map_or(Viewpoint::default(), messages::viewpoint);
    let board_description = move || match (desk.subject.get(), desk.picture.read().as_ref()) {
        (Subject::Threats(game), _) => words::threats_ringed(game),
        (Subject::Picture(_), Some(explanation)) => sentences(
            [words::text, words::drawn].map(|describe| describe(explanation, viewpoint())),
        ),
        (_, explanation) => explanation
            .map(|explanation| words::drawn(explanation, viewpoint()))
            .unwrap_or_default(),
    };
    // Rebuild the game with the wrong move, which may already have been taken back on the board.
    let game_to_explain = move || {
        desk.picture.read().as_ref()?;
        desk.working.get().and_then(|exercise| exercise.game.then(exercise.slip?))
    };
    let why = move || {
        untrack(|| game_to_explain().map(|game| view! { <Why game viewpoint=viewpoint() /> }))
    };
    view! {
        <div class="coach-text">
            <div>
                <button class="text-button aside" hidden=move || game_to_explain().is_none() on:click=move |_| why_open.set(true)>{t!(why)}</button>
                <div aria-live="polite">
                    <p>{main_text}" "<span class="visually-hidden">{board_description}</span></p>
                    {move || tip.get().map(|tip| view! { <p class="tip">{Icon::Hint.view()}{tip}</p> })}
                </div>
            </div>
        </div>
        <Dialog title=t!(why) open=why_open>{why}</Dialog>
    }
}

#[component]
fn Buttons(desk: Desk, back: Action, onward: Action) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let phase = move || desk.working.get().map(|exercise| exercise.phase);
    let has_failed = move || phase() == Some(Phase::Failed);
    let help = Action {
        label: Signal::derive(move || match desk.working.get() {
            _ if has_failed() => t!(try_again),
            Some(exercise) if exercise.hints > 0 => t!(show_me),
            _ => t!(hint),
        }),
        enabled: Signal::derive(move || {
            has_failed() || desk.working.get().is_some_and(|exercise| exercise.is_players_turn())
        }),
        on_press: Callback::new(move |()| match desk.working.get() {
            Some(exercise) if has_failed() => {
                desk.put(Subject::Exercise(Working::new(exercise.start, exercise.task)))
            }
            _ => desk.change(Working::ask_for_a_hint),
        }),
    };
    on_key(move |event| {
        match letter(event).filter(|_| settings.get().shortcuts) {
            Some('h') => help.press(),
            Some('n') => onward.press(),
            _ => return false,
        }
        true
    });
    let button = |action: Action, is_primary: Signal<bool>| {
        // Ignore the second click of a double click, which would skip a step.
        let press = move |event: web_sys::MouseEvent| {
            if event.detail() < 2 {
                action.press()
            }
        };
        view! { <button class="button" class:primary=is_primary aria-disabled=move || (!action.enabled.get()).then_some("true") on:click=press>{action.label}</button> }
    };
    let shows_a_plan = move || {
        let is_drawn = matches!(phase(), None | Some(Phase::Wrong(_) | Phase::Done));
        is_drawn
            && desk
                .picture
                .read()
                .as_ref()
                .is_some_and(|explanation| matches!(explanation.proof, Proof::Zugzwang(_)))
    };
    view! {
        <div class="desk-buttons">
            {button(back, false.into())}
            {button(help, Signal::derive(has_failed))}
            {button(onward, Signal::derive(move || matches!(phase(), None | Some(Phase::Done))))}
        </div>
        <p class="small-print" hidden=move || !shows_a_plan()>{t!(key_to_the_plan)}</p>
    }
}

impl Action {
    pub fn new(
        label: impl Fn() -> &'static str + Send + Sync + 'static,
        enabled: impl Fn() -> bool + Send + Sync + 'static,
        on_press: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let on_press = Callback::new(move |()| on_press());
        Self { label: Signal::derive(label), enabled: Signal::derive(enabled), on_press }
    }

    /// The forward button: "Skip" while an exercise is unfinished, and otherwise "Next".
    pub fn onward(store: Desk, on_press: impl Fn() + Send + Sync + 'static) -> Self {
        let is_unfinished =
            move || store.working.get().is_some_and(|exercise| exercise.phase != Phase::Done);
        let advance = move || {
            on_press();
            // The button has become "Skip". Move the focus so that a second Enter doesn't press it.
            if untrack(is_unfinished) && document::find(".desk-buttons :focus-visible").is_some() {
                document::focus("main");
            }
        };
        Self::new(move || if is_unfinished() { t!(skip_it) } else { t!(go_on) }, || true, advance)
    }

    fn press(self) {
        if self.enabled.get() {
            self.on_press.run(());
        }
    }
}
