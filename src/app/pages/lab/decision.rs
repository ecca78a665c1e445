//! The top of the lab page: the status line, the board with column scores, and the chosen column.

use leptos::prelude::*;

use super::{
    explanation::explanation,
    messages,
    store::{LabParams, LabStore},
};
use crate::app::{
    browser::engine_worker,
    components::{BoardInput, BoardView, CellTable, ColumnLabel, StatusBar, StatusDisc},
    links,
    messages::{forecast_label, outcome_name},
    solver::{self, ScoreProgress},
};
use crate::engine::{Column, Forecast, MoveRequest, Seat, opponent::Algorithm};
use crate::i18n::{seat_name, t};

/// The solver's exact scores for the lab's position, and the column that is chosen there.
#[derive(Clone, Copy)]
pub struct LabResults {
    scoring: Memo<ScoreProgress>,
    /// The chooser's name and column. The chooser is minimax, unless the player came to ask about
    /// another opponent.
    choice: Memo<Option<(&'static str, Column)>>,
}

impl LabResults {
    pub fn new(lab: LabStore) -> Self {
        let request = Memo::new(move |_| {
            let LabParams { game, seed, opponent, .. } = lab.params();
            let opponent = opponent.filter(|_| game.outcome().is_none())?;
            let is_minimax = matches!(opponent.algorithm(), Algorithm::Minimax { .. });
            (!is_minimax).then_some(MoveRequest { game, opponent, seed })
        });
        let response = solver::latest_response(request, |request, publish| async move {
            engine_worker::choose_move(request).await.map(publish)
        });
        let name = |opponent| seat_name(Seat::Computer(opponent));
        let choice = Memo::new(move |_| match (request.get(), lab.minimax_choice()?) {
            (None, column) => {
                let LabParams { opponent, settings, .. } = lab.params();
                let named =
                    opponent.filter(|&opponent| links::lab_depth(opponent) == settings.depth);
                Some((named.map_or(t!(minimax), name), column))
            }
            (Some(request), _) => Some((name(request.opponent), response.get()?)),
        });
        Self { scoring: solver::scores(Memo::new(move |_| Some(lab.params().game))), choice }
    }

    pub fn chosen_column(self) -> Signal<Option<Column>> {
        Signal::derive(move || self.choice.get().map(|(_, column)| column))
    }
}

/// The status line: the chosen column or the state of the search, and the side to move.
#[component]
pub fn LabStatus(lab: LabStore, results: LabResults) -> impl IntoView {
    let to_move = move || lab.display_color(lab.params().game.side_to_move());
    let headline = Signal::derive(move || match results.choice.get() {
        _ if lab.root.get().is_none() => t!(lab_game_over).into(),
        Some((name, column)) => t!(lab_plays, name, column),
        None if lab.is_stopped.get() => t!(stopped).into(),
        None => t!(searching).into(),
    });
    let detail = Signal::derive(move || match lab.root.get() {
        Some(_) => t!(lab_to_move, side = to_move()),
        None => t!(lab_game_over_detail).into(),
    });
    view! { <StatusBar disc=Signal::derive(move || StatusDisc::Side(to_move())) headline detail /> }
}

/// The playable board. Each column is labelled with its minimax score and the solver's outcome.
#[component]
pub fn LabBoard(lab: LabStore, results: LabResults) -> impl IntoView {
    let game = Memo::new(move |_| lab.params().game);
    let to_move = Signal::derive(move || Some(game.get().position().ok()?.to_move()));
    let played = results.chosen_column();
    let label = move |column| {
        let position =
            game.get().position().ok().filter(|position| position.play(column).is_some())?;
        let score = lab.progress.read().branch(column).map(|branch| branch.score);
        let headline = score.map_or("…".into(), messages::score);
        let exact = results.scoring.get().so_far.get(column);
        let forecast = exact.map(|score| Forecast::from_score(position, score));
        let spoken = match forecast.map(|forecast| forecast_label(forecast, lab.palette.get())) {
            Some(forecast) => t!(column_score_with_solver, column, score = &headline, forecast),
            None => t!(column_score, column, score = &headline),
        };
        let class = if played.get() == Some(column) { "scored best" } else { "scored" };
        let detail = exact.map_or("…", outcome_name);
        Some(ColumnLabel { column, class: class.into(), headline, detail: detail.into(), spoken })
    };
    let labels =
        Signal::derive(move || Column::ALL.into_iter().filter_map(label).collect::<Vec<_>>());
    let play = move |column| {
        if let Some(next) = game.get().with_move(column) {
            lab.update(|params| params.game = next);
        }
    };
    let grid = lab.grid(move || game.get());
    let input = BoardInput::new(to_move, play).with_arrows_on_focus();
    view! {
        <div class="stage-board">
            <BoardView grid is_main=true labels input />
            <CellTable grid />
        </div>
    }
}

/// The card with the search's progress, a button to stop or rerun it, and the reason for the
/// choice.
#[component]
pub fn DecisionCard(lab: LabStore, results: LabResults) -> impl IntoView {
    let is_running = move || lab.root.get().is_some() && !lab.progress.read().is_finished;
    let note =
        move || explanation(lab, results.choice.get()?.1, results.scoring.get().final_scores());
    let open_columns =
        move || lab.params().game.position().map_or(1, |position| position.moves().count());
    view! {
        <p class="callout" role="alert" hidden=move || lab.link_error.read().is_none()>{move || lab.link_error.get()}</p>
        <div class="card decision" data-choice=move || results.choice.get().map(|(_, column)| column.to_string())>
            <div class="search-progress">
                <progress aria-label=t!(columns_scored) max=move || open_columns().to_string() value=move || lab.progress.read().branches.len().to_string()></progress>
                <span>{move || t!(positions_visited, count = lab.progress.read().visited)}</span>
                <button class="text-button" class:invisible=move || !is_running() on:click=move |_| lab.is_stopped.set(!lab.is_stopped.get())>
                    {move || if lab.is_stopped.get() { t!(run) } else { t!(stop) }}
                </button>
            </div>
            <p class="note">{move || note().unwrap_or_default()}</p>
        </div>
    }
}
