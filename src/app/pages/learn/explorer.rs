//! The opening explorer screen, for browsing the opening book.

use leptos::prelude::*;

use super::{address, exercise::Heading};
use crate::{
    app::{
        browser::document,
        components::{Board, CellTable, Hand, Label, Later, Picture, Token},
        links, messages,
        solver::{self, Scoring},
        stores::Stalled,
        syncing::Records,
    },
    engine::{Color, Column, Forecast, Game, Palette, solver::BOOK_DISCS},
    i18n::{Viewpoint, sentences, t},
    model::{
        game_history::{Tally, Verdict},
        study::opening::games_through,
    },
};

/// A board with the moves so far, and each next move's outcome and results in the player's games.
#[component]
pub fn Explorer(start: Game) -> impl IntoView {
    let (game, stalled) = (RwSignal::new(start), expect_context::<Stalled>());
    Effect::new(move || document::replace_address(&address::explorer(game.get())));
    let scoring = solver::scores(Memo::new(move |_| Some(game.get())));
    let to_move = Signal::derive(move || {
        let position = game.get().position().ok().filter(|_| game.get().moves().len() < BOOK_DISCS);
        position.map(|position| position.to_move())
    });
    let headline = Signal::derive(move || {
        let best = scoring.get().complete().and_then(|scores| scores.best());
        match (game.get().position(), best) {
            (Ok(position), Some(best)) => match Forecast::of(position, best) {
                Forecast::Win { winner: side, .. } => t!(opening_is_won, side),
                Forecast::Draw => t!(opening_is_drawn).into(),
            },
            (Ok(_), None) => solver::waiting(stalled).into(),
            (Err(_), _) => messages::how_it_ended(game.get(), 0).unwrap_or_default(),
        }
    });
    let detail = Signal::derive(move || {
        to_move.get().map_or(t!(book_ends).into(), |side| t!(opening_to_move, side))
    });
    let token = Signal::derive(move || to_move.get().map_or(Token::Draw, Token::Side));
    let picture = Picture::following(Memo::new(move |_| game.get()));
    let labels =
        Signal::derive(move || Label::outcomes(game.get(), scoring.get(), Palette::default()));
    let input = Hand::new(to_move, move |column| {
        if let Some(next) = to_move.get().and(game.get().then(column)) {
            game.set(next);
        }
    });
    view! {
        <div class="stage desk with-labels">
            <Heading token headline detail />
            <div class="stage-board">
                <Board picture main=true labels hand=input />
                <CellTable picture />
            </div>
            <div class="stage-panel"><Later><Tree game scoring /></Later></div>
        </div>
    }
}

#[component]
fn Tree(game: RwSignal<Game>, scoring: Memo<Scoring>) -> impl IntoView {
    let records = Records::follow();
    let back_to = move |moves| game.update(|game| *game = game.truncated(moves));
    let ply = move |(played, column): (usize, Column)| {
        let side = Color::after(played);
        view! {
            <li hidden=move || game.get().moves().len() <= played>
                <button class="icon-button" aria-label=t!(back_to_move, number = played + 1, column) on:click=move |_| back_to(played + 1)>
                    <span class=format!("ply {}", side.name())>{column.to_string()}</span>
                </button>
            </li>
        }
    };
    let path = move || game.get().moves().iter().copied().enumerate().collect::<Vec<_>>();
    // Render the same seven rows at every depth, so that keyboard focus is preserved.
    let branch = move |column: Column| {
        let next = Memo::new(move |_| {
            game.get().then(column).filter(|next| next.moves().len() <= BOOK_DISCS)
        });
        let forecast = move || {
            let (position, score) =
                (game.get().position().ok()?, scoring.get().so_far.get(column)?);
            Some(messages::forecast(Forecast::of(position, score), Palette::default()))
        };
        let class = move || format!("ply {}", game.get().next_side().name());
        view! {
            <li hidden=move || next.get().is_none()>
                <button on:click=move |_| next.get().map_or((), |next| game.set(next))>
                    <span class=class>{column.to_string()}</span>
                    " "<span class="forecast">{forecast}</span>" "
                    <small>{move || next.get().map(|next| own_results(records, next))}</small>
                </button>
            </li>
        }
    };
    view! {
        <ol class="path" aria-label=t!(moves_so_far)>
            <li><button class="text-button" on:click=move |_| back_to(0)>{t!(from_the_start)}</button></li>
            <For each=path key=|ply| *ply children=ply />
        </ol>
        <ul class="branches" aria-label=t!(next_moves)>{Column::ALL.map(branch)}</ul>
        <a class="button" href=move || links::analysis(game.get(), 0, Viewpoint::default())>{t!(analyse)}</a>
    }
}

fn own_results(records: Records, game: Game) -> String {
    let mut tallies = [Tally::default(); 2];
    records.with(|records| {
        for (record, side) in games_through(game, records) {
            tallies[side as usize].count(Verdict::of(record.outcome(), side), 1);
        }
    });
    let tally_text = |(Tally { won, drawn, lost }, side): (Tally, Color)| {
        t!(own_results, side, won, drawn, lost)
    };
    sentences(
        tallies.into_iter().zip(Color::ALL).filter(|(tally, _)| tally.total() > 0).map(tally_text),
    )
}
