//! The opening explorer screen, for browsing the opening book.

use leptos::prelude::*;

use super::{exercise::LearnHeading, routes};
use crate::app::{
    browser::document,
    components::{BoardInput, BoardView, CellTable, ColumnLabel, Deferred, DiscGrid, StatusDisc},
    links, messages, solver,
    stores::FailedEngineTasks,
    syncing::RecordsStore,
};
use crate::engine::{Color, Column, Forecast, Game, move_number, solver::BOOK_DISCS};
use crate::i18n::{Viewpoint, join_sentences, t};
use crate::model::{
    game_history::{PlayerResult, Tally},
    study::opening::games_through,
};

/// A board with each next move's outcome, and the player's own results after the moves that they
/// have played.
#[component]
pub fn OpeningExplorer(start: Game) -> impl IntoView {
    let (game, failed_tasks) = (RwSignal::new(start), expect_context::<FailedEngineTasks>());
    Effect::new(move || document::replace_url(&routes::explorer_href(game.get())));
    let scoring = solver::scores(Memo::new(move |_| Some(game.get())));
    let to_move = Signal::derive(move || {
        let position = game.get().position().ok().filter(|_| game.get().moves().len() < BOOK_DISCS);
        position.map(|position| position.to_move())
    });
    let headline = Signal::derive(move || {
        let best = scoring.get().final_scores().and_then(|scores| scores.best());
        match (game.get().position(), best) {
            (Ok(position), Some(best)) => match Forecast::from_score(position, best) {
                Forecast::Win { winner: side, .. } => t!(opening_is_won, side),
                Forecast::Draw => t!(opening_is_drawn).into(),
            },
            (Ok(_), None) => solver::waiting_text(failed_tasks).into(),
            (Err(_), _) => messages::ending_text(game.get(), 0).unwrap_or_default(),
        }
    });
    let detail = Signal::derive(move || {
        to_move.get().map_or(t!(opening_book_ends).into(), |side| t!(opening_to_move, side))
    });
    let disc = Signal::derive(move || to_move.get().map_or(StatusDisc::Draw, StatusDisc::Side));
    let grid = DiscGrid::from_memo(Memo::new(move |_| game.get()));
    let labels = Signal::derive(move || {
        ColumnLabel::outcomes(game.get(), scoring.get(), Viewpoint::default())
    });
    let input = BoardInput::new(to_move, move |column| {
        if let Some(next) = to_move.get().and(game.get().with_move(column)) {
            game.set(next);
        }
    });
    view! {
        <div class="stage learn-stage with-labels">
            <LearnHeading disc headline detail />
            <div class="stage-board">
                <BoardView grid is_main=true labels input />
                <CellTable grid />
            </div>
            <div class="stage-panel"><Deferred><OpeningTree game /></Deferred></div>
        </div>
    }
}

#[component]
fn OpeningTree(game: RwSignal<Game>) -> impl IntoView {
    let records = RecordsStore::subscribe();
    let back_to = move |moves| game.update(|game| *game = game.truncated(moves));
    let ply = move |(played, column): (usize, Column)| {
        let side = Color::after(played);
        view! {
            <li hidden=move || game.get().moves().len() <= played>
                <button class="icon-button" aria-label=t!(back_to_move, number = move_number(played + 1), column) on:click=move |_| back_to(played + 1)>
                    <span class=format!("ply {}", side.name())>{column.to_string()}</span>
                </button>
            </li>
        }
    };
    let path = move || game.get().moves().iter().copied().enumerate().collect::<Vec<_>>();
    let follow = move |next: Option<Game>| {
        if let Some(next) = next {
            game.set(next);
            // The row may be about to disappear.
            document::focus(".move-path button");
        }
    };
    // The board has every move's outcome, so a row is shown only for a move in the player's games.
    let branch = move |column: Column| {
        let next = Memo::new(move |_| {
            game.get().with_move(column).filter(|next| next.moves().len() <= BOOK_DISCS)
        });
        let results = Memo::new(move |_| {
            next.get().map(|next| own_results_text(records, next)).unwrap_or_default()
        });
        let class = move || format!("ply {}", game.get().side_to_move().name());
        view! {
            <li hidden=move || results.read().is_empty()>
                <button on:click=move |_| follow(next.get())>
                    <span class=class>{column.to_string()}</span>
                    " "<small>{results}</small>
                </button>
            </li>
        }
    };
    view! {
        <ol class="move-path" aria-label=t!(moves_so_far)>
            <li><button class="text-button" on:click=move |_| back_to(0)>{t!(opening_start)}</button></li>
            <For each=path key=|ply| *ply children=ply />
        </ol>
        <ul class="branches" aria-label=t!(next_moves)>{Column::ALL.map(branch)}</ul>
        <a class="button" href=move || links::analysis(game.get(), 0, Viewpoint::default())>{t!(analyse)}</a>
    }
}

fn own_results_text(records: RecordsStore, game: Game) -> String {
    let mut tallies = [Tally::default(); 2];
    records.with(|records| {
        for (record, side) in games_through(game, records) {
            tallies[side as usize].adjust(PlayerResult::for_side(record.outcome(), side), 1);
        }
    });
    let tally_text = |(Tally { won, drawn, lost }, side): (Tally, Color)| {
        t!(opening_your_results, side, won, drawn, lost)
    };
    let played = tallies.into_iter().zip(Color::ALL).filter(|(tally, _)| tally.total() > 0);
    join_sentences(played.map(tally_text))
}
