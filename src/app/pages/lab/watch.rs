use std::time::Duration;

use leptos::prelude::*;

use super::store::Lab;
use crate::{
    app::{
        Page,
        browser::{clock::sleep, document, engine_worker, random},
        components::{Board, Choice, choices},
        links, solver,
    },
    engine::{Color, Game, MoveQuestion, Opponent, Outcome, Seat},
    i18n::{color_name, seat_label, sentences, t},
};

const PACE: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Paused,
    OneMove,
    Running,
}

/// Any two opponents playing each other, from the lab's position.
#[component]
pub fn Watch(lab: Lab) -> impl IntoView {
    let players = [Opponent::Hard, Opponent::Easy].map(RwSignal::new);
    let (seed, motion) = (RwSignal::new(random::seed()), RwSignal::new(Motion::Paused));
    // The last move: what was asked, and the game after the answer.
    let last = RwSignal::new(None::<(MoveQuestion, Game)>);
    let game = Memo::new(move |_| match last.get() {
        Some((_, game)) => game,
        None => lab.root.get().map_or_else(Game::new, |root| root.game),
    });
    Effect::new(move || {
        let (Ok(position), now @ (Motion::OneMove | Motion::Running)) =
            (game.get().position(), motion.get())
        else {
            return;
        };
        let question = MoveQuestion {
            game: game.get(),
            opponent: players[lab.color(position.to_move()) as usize].get(),
            seed: seed.get(),
        };
        solver::work(async move {
            let (column, ()) = futures::join!(
                engine_worker::choose(question),
                sleep(if now == Motion::Running { PACE } else { Duration::ZERO })
            );
            let next = question.game.then(column?).unwrap_or(question.game);
            last.set(Some((question, next)));
            if now == Motion::OneMove || next.outcome().is_some() {
                motion.set(Motion::Paused);
            }
            Ok(())
        });
    });
    // Its own "Why that move?" sets the board to the position before the last move, and ends nothing.
    let board = Memo::new(move |_| lab.experiment().game);
    let looked_into = StoredValue::new(None);
    let start_afresh = move |&board: &Game, _: Option<&Game>, _| {
        if looked_into.write_value().take() != Some(board) {
            motion.set(Motion::Paused);
            last.set(None);
        }
    };
    Effect::watch(move || board.get(), start_afresh, false);
    let restart = move || {
        seed.set(random::seed());
        last.set(None);
    };
    let set_going = move |how| {
        if game.get().outcome().is_some() {
            restart();
        }
        motion.set(how);
    };
    let is_running = move || motion.get() == Motion::Running;
    let commentary = move || {
        let (Some((question, _)), Some((cell, side))) = (last.get(), game.get().discs().last())
        else {
            let played = game.get().moves().len();
            let from = if played > 0 { t!(watch_goes_on) } else { "" };
            return sentences([from, &t!(watch_first, side = lab.color(Color::after(played)))]);
        };
        let (opponent, side, column) =
            (Seat::Computer(question.opponent), lab.color(side), cell.column());
        match game.get().outcome() {
            Some(Outcome::Win(_)) => t!(watch_won, opponent, side, column),
            Some(Outcome::Draw) => t!(watch_drew, opponent, side, column),
            None => t!(watch_played, opponent, side, column),
        }
    };
    let look_into = move |_| {
        let Some((MoveQuestion { game, opponent, seed }, _)) = last.get() else { return };
        motion.set(Motion::Paused);
        looked_into.set_value(Some(game));
        lab.change(|it| {
            (it.game, it.seed, it.opponent, it.settings.depth) =
                (game, seed, Some(opponent), links::lab_depth(opponent))
        });
        document::focus("main");
        document::reveal(".study .status");
    };
    let chooser = |color: Color, id| {
        let (player, seats) =
            (players[color as usize], Opponent::ALL.iter().map(|&it| (it, Seat::Computer(it))));
        let of = choices(
            seats.map(|(it, seat)| (it, seat.name(), seat_label(seat))),
            move || player.get(),
            move |it| player.set(it),
        );
        view! { <Choice id label=color_name(color) of /> }
    };
    view! {
        <section class="card wide watch">
            <h2>{t!(watch_two)}</h2>
            <div class="beside-board">
                <Board picture=lab.picture(move || game.get()) />
                <div class="stack">
                    <div class="pair">{chooser(Color::Red, "watch-red")}{chooser(Color::Yellow, "watch-yellow")}</div>
                    <div class="controls">
                        <button class="button primary" on:click=move |_| set_going(if is_running() { Motion::Paused } else { Motion::Running })>
                            {move || if is_running() { t!(pause) } else { t!(watch) }}
                        </button>
                        <button class="button" on:click=move |_| set_going(Motion::OneMove)>{t!(one_step)}</button>
                        <button class="button" on:click=move |_| restart()>{t!(restart)}</button>
                    </div>
                    <p class="commentary" aria-live="polite">{commentary}</p>
                    <button class="text-button" class:unseen=move || last.get().is_none() on:click=look_into>{t!(why_that_move)}</button>
                </div>
            </div>
            <a class="text-button lesson-link" href=Page::Bots.href()>{t!(write_a_bot)}</a>
        </section>
    }
}
