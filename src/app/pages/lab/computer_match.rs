//! The lab's card in which two computer opponents play each other.

use std::time::Duration;

use leptos::prelude::*;

use super::store::LabStore;
use crate::app::{
    Page,
    browser::{clock::sleep, document, engine_worker, random},
    components::{BoardView, Select, select_options},
    links, solver,
};
use crate::engine::{Color, Game, MoveRequest, Opponent, Outcome, Seat};
use crate::i18n::{color_name, join_sentences, seat_label, t};

const MOVE_INTERVAL: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
enum MatchPlayback {
    Paused,
    OneMove,
    Running,
}

/// A card in which any two opponents play each other, starting from the lab's position.
#[component]
pub fn ComputerMatch(lab: LabStore) -> impl IntoView {
    let players = [Opponent::Hard, Opponent::Easy].map(RwSignal::new);
    let (seed, playback) = (RwSignal::new(random::seed()), RwSignal::new(MatchPlayback::Paused));
    // The request for the last move, and the game after that move.
    let last_move = RwSignal::new(None::<(MoveRequest, Game)>);
    let game = Memo::new(move |_| match last_move.get() {
        Some((_, game)) => game,
        None => lab.root.get().map_or_else(Game::new, |root| root.game),
    });
    Effect::new(move || {
        let mode = playback.get();
        let Ok(position) = game.get().position() else { return };
        if mode == MatchPlayback::Paused {
            return;
        }
        let opponent = players[lab.display_color(position.to_move()) as usize].get();
        let request = MoveRequest { game: game.get(), opponent, seed: seed.get() };
        let delay = if mode == MatchPlayback::Running { MOVE_INTERVAL } else { Duration::ZERO };
        solver::spawn_task(async move {
            let (column, ()) = futures::join!(engine_worker::choose_move(request), sleep(delay));
            let next = request.game.with_move(column?).unwrap_or(request.game);
            last_move.set(Some((request, next)));
            if mode == MatchPlayback::OneMove || next.outcome().is_some() {
                playback.set(MatchPlayback::Paused);
            }
            Ok(())
        });
    });
    // A change of the lab's position resets the match, unless this card's "Why that move?" button
    // made the change. `inspected` holds the position that the button set.
    let board = Memo::new(move |_| lab.params().game);
    let inspected = StoredValue::new(None);
    let reset_on_new_board = move |&board: &Game, _: Option<&Game>, _| {
        if inspected.write_value().take() != Some(board) {
            playback.set(MatchPlayback::Paused);
            last_move.set(None);
        }
    };
    Effect::watch(move || board.get(), reset_on_new_board, false);
    let restart = move || {
        seed.set(random::seed());
        last_move.set(None);
    };
    let set_playback = move |mode| {
        if game.get().outcome().is_some() {
            restart();
        }
        playback.set(mode);
    };
    let is_running = move || playback.get() == MatchPlayback::Running;
    let commentary = move || {
        let (Some((request, _)), Some((cell, side))) = (last_move.get(), game.get().discs().last())
        else {
            let played = game.get().moves().len();
            let intro = if played > 0 { t!(match_continues) } else { "" };
            let side = lab.display_color(Color::after(played));
            return join_sentences([intro, &t!(match_first_move, side)]);
        };
        let opponent = Seat::Computer(request.opponent);
        let (side, column) = (lab.display_color(side), cell.column());
        match game.get().outcome() {
            Some(Outcome::Win(_)) => t!(match_won, opponent, side, column),
            Some(Outcome::Draw) => t!(match_drew, opponent, side, column),
            None => t!(match_played, opponent, side, column),
        }
    };
    let inspect_last_move = move |_| {
        let Some((MoveRequest { game, opponent, seed }, _)) = last_move.get() else { return };
        playback.set(MatchPlayback::Paused);
        inspected.set_value(Some(game));
        lab.update(|params| {
            (params.game, params.seed, params.opponent) = (game, seed, Some(opponent));
            params.settings.depth = links::lab_depth(opponent);
        });
        document::focus("main");
        document::scroll_into_view(".study .status");
    };
    let opponent_select = |color: Color, id| {
        let player = players[color as usize];
        let seats = Opponent::ALL.iter().map(|&opponent| (opponent, Seat::Computer(opponent)));
        let options = select_options(
            seats.map(|(opponent, seat)| (opponent, seat.name(), seat_label(seat))),
            move || player.get(),
            move |opponent| player.set(opponent),
        );
        view! { <Select id label=color_name(color) options /> }
    };
    view! {
        <section class="card wide computer-match">
            <h2>{t!(match_heading)}</h2>
            <div class="beside-board">
                <BoardView grid=lab.grid(move || game.get()) />
                <div class="stack">
                    <div class="field-pair">{opponent_select(Color::Red, "watch-red")}{opponent_select(Color::Yellow, "watch-yellow")}</div>
                    <div class="controls">
                        <button class="button primary" on:click=move |_| set_playback(if is_running() { MatchPlayback::Paused } else { MatchPlayback::Running })>
                            {move || if is_running() { t!(pause) } else { t!(match_start) }}
                        </button>
                        <button class="button" on:click=move |_| set_playback(MatchPlayback::OneMove)>{t!(match_step)}</button>
                        <button class="button" on:click=move |_| restart()>{t!(restart)}</button>
                    </div>
                    <p class="commentary" aria-live="polite">{commentary}</p>
                    <button class="text-button" class:invisible=move || last_move.get().is_none() on:click=inspect_last_move>{t!(why_that_move)}</button>
                </div>
            </div>
            <a class="text-button lesson-link" href=Page::Bots.href()>{t!(write_a_bot)}</a>
        </section>
    }
}
