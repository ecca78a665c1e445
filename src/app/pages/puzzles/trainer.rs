//! The components of the puzzle page.

use leptos::{either::Either, prelude::*};

use super::{
    calendar::StreakCard,
    daily::DailyCard,
    messages,
    store::{self, PuzzleSource, PuzzleStore},
};
use crate::app::{
    browser::document,
    components::{
        BoardInput, BoardView, CellTable, ConfirmDialog, CopyButton, Deferred, Dialog, Icon, Mark,
        Select, StatusBar, StatusDisc, select_options,
    },
    explain::{Commentary, DetailLevel, Drawing, LastMovePanel, PositionPanel},
    keyboard::{on_key, pressed_letter},
    links,
    stores::SettingsStore,
};
use crate::engine::puzzle_set::theme::PuzzleTheme;
use crate::i18n::{Viewpoint, t};
use crate::model::study::{Exercise, Phase};

/// The puzzle page's content: the status line, the board, feedback and controls.
#[component]
pub fn PuzzleTrainer(store: PuzzleStore) -> impl IntoView {
    let exercise = store.exercise;
    let headline = Signal::derive(move || {
        messages::headline(
            &store.puzzle.read(),
            store.source.get(),
            &exercise.read(),
            store.judgement.get(),
        )
    });
    // Until the first move, the status names a daily puzzle. Its disc still shows the player's
    // colour.
    let daily_title = move || {
        let is_untouched = exercise.with(|exercise| exercise.shown() == exercise.start);
        messages::daily_title(store.source.get()).filter(|_| is_untouched)
    };
    let detail =
        Signal::derive(move || daily_title().unwrap_or_else(|| exercise.with(messages::detail)));
    let spoken = Signal::derive(move || {
        daily_title().map(|_| exercise.with(messages::detail)).unwrap_or_default()
    });
    let disc = Signal::derive(move || StatusDisc::Side(exercise.read().player));
    let start = Memo::new(move |_| exercise.read().start);
    // Rebuild the board for each puzzle, so that its discs appear without the drop animation.
    let board = move || {
        start.track();
        view! { <PuzzleBoard store /> }
    };
    // The daily result replaces the note, unless the note explains a wrong move, a hint or the
    // answer.
    let needs_note = |exercise: &Exercise| {
        exercise.wrong_move().is_some() || exercise.shows_solution() || exercise.hints > 0
    };
    let shows_daily_result = move || store.daily_result().is_some() && !exercise.with(needs_note);
    let board_description = move || {
        let refutation = Commentary::from(store.refutation.get()?);
        Some(refutation.spoken_text(DetailLevel::Summary, Viewpoint::default()))
    };
    view! {
        <div class="stage puzzles">
            <StatusBar disc headline detail spoken />
            <div class="stage-board">{board}</div>
            <div class="stage-panel">
                <div class="puzzle-note">
                    <div aria-live="polite">
                        <p class="note" hidden=shows_daily_result>{move || messages::note(&store.puzzle.read(), store.source.get(), &exercise.read(), store.judgement.get(), store.refutation.get())}</p>
                        <div class="visually-hidden">{board_description}{move || messages::full_answer_text(&store.puzzle.read(), &exercise.read())}</div>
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
    let exercise = store.exercise;
    let movable_side = Signal::derive(move || {
        exercise.with(|exercise| exercise.is_players_turn().then_some(exercise.player))
    });
    let drawing = Memo::new(move |_| {
        let exercise = exercise.read();
        match (exercise.phase, store.refutation.get()) {
            (Phase::Wrong(_), Some(refutation)) => {
                Commentary::from(refutation).drawing(DetailLevel::Summary, exercise.player)
            }
            (Phase::ToMove | Phase::Replying, _) if exercise.is_revealed => {
                let solution = store.puzzle.read().solution;
                Drawing::with_marks(exercise.game, Mark::line(exercise.game, solution))
            }
            (Phase::ToMove, _) if exercise.hints > 1 => {
                let answer = store.puzzle.read().next_move(exercise.game);
                let cell = answer.and_then(|column| exercise.game.board().landing(column));
                let marks = cell.map(|cell| Mark::ghost(cell, exercise.player, "✓"));
                Drawing::with_marks(exercise.game, marks.into_iter().collect())
            }
            _ => Drawing::plain(exercise.shown()),
        }
    });
    let grid: Signal<_> = Memo::new(move |_| drawing.read().grid()).into();
    let marks = Signal::derive(move || drawing.read().marks());
    let input = BoardInput::new(movable_side, move |column| store.play(column));
    view! {
        <BoardView grid is_main=true marks input />
        <CellTable grid />
    }
}

#[component]
fn WhyButton(store: PuzzleStore) -> impl IntoView {
    let why_open = RwSignal::new(false);
    let why = move || {
        let side = Some(store.exercise.read_untracked().player);
        let viewpoint = Viewpoint { side, ..Viewpoint::default() };
        let game = untrack(|| store.game_to_explain())?;
        // The reason for a wrong move compares it with the answer, which would give that away.
        Some(match store.exercise.read_untracked().wrong_move() {
            Some(_) => Either::Left(view! { <PositionPanel game viewpoint /> }),
            None => Either::Right(view! { <LastMovePanel game viewpoint /> }),
        })
    };
    view! {
        <button class="why-link text-button" class:invisible=move || store.game_to_explain().is_none() on:click=move |_| why_open.set(true)>{t!(why)}</button>
        <Dialog title=t!(why) open=why_open>{why}</Dialog>
    }
}

#[component]
fn PuzzleActions(store: PuzzleStore) -> impl IntoView {
    let (exercise, settings) = (store.exercise, expect_context::<SettingsStore>());
    on_key(move |event| {
        match pressed_letter(event).filter(|_| settings.get().shortcuts) {
            Some('n') => store.next(),
            Some('u') => store.take_back(),
            Some('h') => store.hint(),
            _ => return false,
        }
        true
    });
    let is_over = move || exercise.with(store::is_over);
    // Asking for the daily puzzle's answer misses the day, so the button's label warns of that.
    let is_streak_at_stake = move || store.is_daily() && store.daily_result().is_none();
    let answer = move || if is_streak_at_stake() { t!(give_up) } else { t!(show_solution) };
    let is_confirming = RwSignal::new(false);
    let reveal = move |_| {
        let has_streak = is_streak_at_stake() && store.daily.streak().current > 0;
        if has_streak { is_confirming.set(true) } else { store.reveal() }
    };
    let confirmation = [t!(give_up), t!(give_up_question), t!(yes_give_up)];
    let is_wrong = move || exercise.read().wrong_move().is_some();
    let is_slower_win =
        move || store.judgement.get().is_some_and(|judgement| judgement.grade.keeps_outcome());
    let help_is_off = move || (!exercise.with(Exercise::can_reveal)).then_some("true");
    let is_rush_miss = move || store.source.get() == PuzzleSource::RushMiss;
    view! {
        <div class="puzzle-actions">
            <button class="button" class:primary=move || is_wrong() && !is_slower_win() aria-disabled=move || (!is_wrong()).then_some("true") on:click=move |_| store.take_back()>
                {t!(try_again)}
            </button>
            <button class="button" aria-disabled=help_is_off on:click=move |_| store.hint()>{t!(hint)}</button>
            <button class="button" aria-disabled=help_is_off on:click=reveal>{answer}</button>
            <button class="button" class:primary=move || is_over() || is_slower_win() hidden=is_rush_miss on:click=move |_| store.next()>{t!(next_puzzle)}</button>
            <a class="button" class:primary=is_over hidden=move || !is_rush_miss() href=links::puzzle_rush()>{t!(back_to_rush)}</a>
        </div>
        <ConfirmDialog open=is_confirming labels=confirmation on_confirm=move || store.reveal() />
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
    let title = move || messages::title(&store.puzzle.read(), store.is_daily());
    let open_daily = move |_| {
        if !store.is_daily() {
            store.open_daily(store.daily.today());
        }
    };
    let is_any_daily = Memo::new(move |_| {
        matches!(store.source.get(), PuzzleSource::Daily(_) | PuzzleSource::PastDaily(_))
    });
    let analysis = move || {
        let exercise = store.exercise.get();
        let setup_moves = exercise.start.moves().len();
        store::is_over(&exercise)
            .then(|| links::analysis(exercise.game, setup_moves, Viewpoint::default()))
    };
    view! {
        <div class="controls puzzle-modes">
            <button class="button" aria-disabled=move || store.is_daily().then_some("true") on:click=open_daily>{Icon::Today.view()}{t!(daily_puzzle)}</button>
            <a class="button" href=links::puzzle_rush()>{Icon::Timer.view()}{t!(puzzle_rush)}</a>
        </div>
        {move || is_any_daily.get().then(|| view! { <StreakCard schedule=store.files.daily on_pick=move |day| store.open_daily(day) /> })}
        <section class="card">
            <p class="score">{title}<span>{move || messages::rating_text(&store.progress.puzzles())}</span></p>
            <Select id="puzzle-theme" label=t!(puzzle_theme) options=themes />
            <div class="controls">
                <CopyButton text=Signal::derive(move || document::absolute_url(&store.link())) />
                {move || analysis().map(|href| view! { <a class="button" href=href>{t!(analyse)}</a> })}
            </div>
        </section>
    }
}
