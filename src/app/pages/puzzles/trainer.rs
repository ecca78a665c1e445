//! The components of the puzzle page.

use leptos::prelude::*;

use super::{daily::DailyCard, messages, store::PuzzleStore};
use crate::{
    app::{
        browser::document,
        components::{
            BoardInput, BoardView, CellTable, CopyButton, Deferred, Dialog, Mark, Select,
            StatusBar, StatusDisc, select_options,
        },
        explain::{Drawing, ExplanationPanel, explanation_text},
        keyboard::{on_key, pressed_letter},
        links,
        stores::SettingsStore,
    },
    engine::puzzle_set::theme::PuzzleTheme,
    i18n::{Viewpoint, t},
    model::study::{Solving, Stage},
};

/// The puzzle page's content: the status line, the board, feedback and controls.
#[component]
pub fn PuzzleTrainer(store: PuzzleStore) -> impl IntoView {
    let solving = store.exercise;
    let headline = Signal::derive(move || solving.with(messages::headline));
    // Until the first move, the status names the daily puzzle. Its token still shows the player's
    // colour.
    let shows_daily_title = move || {
        store.is_daily() && solving.with(|exercise| exercise.shown() == exercise.puzzle.start)
    };
    let detail = Signal::derive(move || {
        solving.with(|exercise| {
            if shows_daily_title() { t!(daily_puzzle).into() } else { messages::detail(exercise) }
        })
    });
    let spoken = Signal::derive(move || {
        if shows_daily_title() { solving.with(messages::detail) } else { String::new() }
    });
    let token = Signal::derive(move || StatusDisc::Side(solving.read().puzzle.player()));
    let start = Memo::new(move |_| solving.read().puzzle.start);
    // Rebuild the board for each puzzle, so that its discs appear without the drop animation.
    let board = move || {
        start.track();
        view! { <PuzzleBoard store /> }
    };
    // The daily result replaces the note, unless the note explains a wrong move or the answer.
    let shows_daily_result = move || {
        store.daily_result().is_some()
            && !matches!(solving.read().stage, Stage::Tried(_) | Stage::Revealed)
    };
    let board_description =
        move || Some(explanation_text(store.refutation.read().as_ref()?, Viewpoint::default()));
    view! {
        <div class="stage puzzles">
            <StatusBar disc=token headline detail spoken />
            <div class="stage-board">{board}</div>
            <div class="stage-panel">
                <div class="puzzle-note">
                    <div aria-live="polite">
                        <p class="note" hidden=shows_daily_result>{move || messages::note(&solving.read(), store.judgement.get(), store.refutation.get())}</p>
                        <div class="visually-hidden">{board_description}{move || solving.with(messages::full_answer_text)}</div>
                        <div hidden=move || !shows_daily_result()><DailyCard store /></div>
                    </div>
                    <WhyButton store />
                </div>
                <PuzzleActions store />
                <Deferred><PuzzlePicker store /></Deferred>
            </div>
        </div>
    }
}

#[component]
fn PuzzleBoard(store: PuzzleStore) -> impl IntoView {
    let solving = store.exercise;
    let movable_side = Signal::derive(move || {
        solving.with(|exercise| exercise.is_players_turn().then(|| exercise.puzzle.player()))
    });
    let drawing = Memo::new(move |_| {
        let exercise = solving.read();
        match (exercise.stage, store.refutation.get()) {
            (Stage::Tried(_), Some(refutation)) => Drawing::from_explanation(&refutation),
            (Stage::Revealed | Stage::Replying, _) if exercise.is_revealed => Drawing::with_marks(
                exercise.game,
                Mark::line(exercise.game, exercise.puzzle.solution),
            ),
            _ => Drawing::plain(exercise.shown()),
        }
    });
    let (picture, marks): (Signal<_>, _) = (
        Memo::new(move |_| drawing.read().picture()).into(),
        Signal::derive(move || drawing.read().marks.clone()),
    );
    let input = BoardInput::new(movable_side, move |column| store.play(column));
    view! {
        <BoardView picture is_main=true marks input />
        <CellTable picture />
    }
}

#[component]
fn WhyButton(store: PuzzleStore) -> impl IntoView {
    let why_open = RwSignal::new(false);
    let why = move || {
        let viewpoint = Viewpoint {
            side: Some(store.exercise.read_untracked().puzzle.player()),
            ..Viewpoint::default()
        };
        untrack(|| store.game_to_explain())
            .map(|game| view! { <ExplanationPanel game viewpoint /> })
    };
    view! {
        <button class="why-link text-button" class:invisible=move || store.game_to_explain().is_none() on:click=move |_| why_open.set(true)>{t!(why)}</button>
        <Dialog title=t!(why) open=why_open>{why}</Dialog>
    }
}

#[component]
fn PuzzleActions(store: PuzzleStore) -> impl IntoView {
    let (solving, settings) = (store.exercise, expect_context::<SettingsStore>());
    on_key(move |event| {
        match pressed_letter(event).filter(|_| settings.get().shortcuts) {
            Some('n') => store.next(),
            Some('u') => store.take_back(),
            _ => return false,
        }
        true
    });
    let is_over = move || solving.with(Solving::is_over);
    // Asking for the daily puzzle's answer ends the streak, so the button's label warns of that.
    let is_streak_at_stake = move || store.is_daily() && store.daily_result().is_none();
    let answer = move || if is_streak_at_stake() { t!(give_up) } else { t!(show_solution) };
    let is_wrong = move || matches!(solving.read().stage, Stage::Tried(_));
    view! {
        <div class="controls">
            <button class="button" class:primary=is_wrong aria-disabled=move || (!is_wrong()).then_some("true") on:click=move |_| store.take_back()>
                {t!(try_again)}
            </button>
            <button class="button" aria-disabled=move || (!solving.with(Solving::can_reveal)).then_some("true") on:click=move |_| store.reveal()>{answer}</button>
            <button class="button" class:primary=is_over on:click=move |_| store.next()>{t!(next_puzzle)}</button>
        </div>
    }
}

#[component]
fn PuzzlePicker(store: PuzzleStore) -> impl IntoView {
    let themes =
        PuzzleTheme::ALL.map(|theme| (Some(theme), theme.name(), messages::theme_name(theme)));
    let themes = select_options(
        [(None, "any", t!(any_theme))].into_iter().chain(themes),
        move || store.theme.get(),
        move |theme| {
            store.theme.set(theme);
            store.next();
        },
    );
    let title = move || messages::title(&store.exercise.read().puzzle, store.is_daily());
    let analysis = move || {
        store.exercise.with(|exercise| {
            exercise.is_over().then(|| {
                links::analysis(
                    exercise.game,
                    exercise.puzzle.start.moves().len(),
                    Viewpoint::default(),
                )
            })
        })
    };
    view! {
        <section class="card">
        <p class="score">{title}<span>{move || store.learner.puzzles.with(messages::rating_text)}</span></p>
        <Select id="puzzle-theme" label=t!(puzzle_theme) options=themes />
        <div class="controls">
            <button class="button" aria-disabled=move || store.is_daily().then_some("true") on:click=move |_| if !store.is_daily() { store.open_daily() }>{t!(daily_puzzle)}</button>
            <CopyButton text=Signal::derive(move || document::absolute_url(&store.link())) />
            {move || analysis().map(|href| view! { <a class="button" href=href>{t!(analyse)}</a> })}
        </div>
        </section>
    }
}
