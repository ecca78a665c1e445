//! The top of the lab page: the status line, the board with column scores, and the chosen column.

use leptos::prelude::*;

use super::{
    explanation::explanation,
    messages,
    store::{Experiment, Lab},
};
use crate::{
    app::{
        browser::engine_worker,
        components::{Board, CellTable, Hand, Label, Status, Token},
        links,
        messages::{forecast, outcome_name},
        solver::{self, Scoring},
    },
    engine::{Column, Forecast, MoveQuestion, Seat, opponent::Method},
    i18n::{seat_name, t},
};

/// The solver's exact scores for the lab's position, and the column that is chosen there.
#[derive(Clone, Copy)]
pub struct Truth {
    scoring: Memo<Scoring>,
    /// The chooser's name and column. The chooser is minimax, unless the player came to ask about
    /// another opponent.
    choice: Memo<Option<(&'static str, Column)>>,
}

impl Truth {
    pub fn new(lab: Lab) -> Self {
        let request = Memo::new(move |_| {
            let Experiment { game, seed, opponent, .. } = lab.experiment();
            let opponent = opponent.filter(|opponent| {
                !matches!(opponent.method(), Method::Minimax { .. }) && game.outcome().is_none()
            })?;
            Some(MoveQuestion { game, opponent, seed })
        });
        let response = solver::follow(request, |request, publish| async move {
            engine_worker::choose(request).await.map(publish)
        });
        let choice = Memo::new(move |_| match (request.get(), lab.choice()?) {
            (None, column) => {
                let named = lab.experiment().opponent.filter(|&opponent| {
                    links::lab_depth(opponent) == lab.experiment().settings.depth
                });
                Some((
                    named.map_or(t!(minimax), |opponent| seat_name(Seat::Computer(opponent))),
                    column,
                ))
            }
            (Some(request), _) => {
                Some((seat_name(Seat::Computer(request.opponent)), response.get()?))
            }
        });
        Self { scoring: solver::scores(Memo::new(move |_| Some(lab.experiment().game))), choice }
    }

    pub fn column(self) -> Signal<Option<Column>> {
        Signal::derive(move || self.choice.get().map(|(_, column)| column))
    }
}

/// The status line: the chosen column or the state of the search, and the side to move.
#[component]
pub fn LabStatus(lab: Lab, results: Truth) -> impl IntoView {
    let to_move = move || lab.color(lab.experiment().game.next_side());
    let headline = Signal::derive(move || match results.choice.get() {
        _ if lab.root.get().is_none() => t!(lab_game_over).into(),
        Some((name, column)) => t!(lab_plays, name, column),
        None if lab.is_stopped.get() => t!(stopped).into(),
        None => t!(searching).into(),
    });
    let detail = Signal::derive(move || match lab.root.get() {
        Some(_) => t!(lab_to_move, side = to_move()),
        None => t!(lab_take_back).into(),
    });
    view! { <Status token=Signal::derive(move || Token::Side(to_move())) headline detail /> }
}

/// The playable board. Each column is labelled with its minimax score and the solver's outcome.
#[component]
pub fn LabBoard(lab: Lab, results: Truth) -> impl IntoView {
    let game = Memo::new(move |_| lab.experiment().game);
    let to_move = Signal::derive(move || Some(game.get().position().ok()?.to_move()));
    let played = results.column();
    let label = move |column| {
        let position =
            game.get().position().ok().filter(|position| position.play(column).is_some())?;
        let score = lab
            .findings
            .read()
            .branches
            .iter()
            .find(|branch| branch.column == column)
            .map(|branch| messages::score(branch.score));
        let (headline, exact) =
            (score.unwrap_or("…".into()), results.scoring.get().so_far.get(column));
        let spoken =
            match exact.map(|score| forecast(Forecast::of(position, score), lab.palette.get())) {
                Some(forecast) => t!(column_scores_and_truth, column, score = &headline, forecast),
                None => t!(column_scores, column, score = &headline),
            };
        let class = if played.get() == Some(column) { "scored best" } else { "scored" };
        let detail = exact.map_or("…", outcome_name);
        Some(Label { column, class: class.into(), headline, detail: detail.into(), spoken })
    };
    let labels =
        Signal::derive(move || Column::ALL.into_iter().filter_map(label).collect::<Vec<_>>());
    let play = move |column| {
        if let Some(next) = game.get().then(column) {
            lab.change(|params| params.game = next);
        }
    };
    let (picture, hand) =
        (lab.picture(move || game.get()), Hand::new(to_move, play).sharing_arrows());
    view! {
        <div class="stage-board">
            <Board picture main=true labels hand />
            <CellTable picture />
        </div>
    }
}

/// The card with the search's progress, a button to stop or rerun it, and the reason for the
/// choice.
#[component]
pub fn Decision(lab: Lab, results: Truth) -> impl IntoView {
    let is_running = move || lab.root.get().is_some() && !lab.findings.read().is_finished;
    let note = move || explanation(lab, results.choice.get()?.1, results.scoring.get().complete());
    let open_columns =
        move || lab.experiment().game.position().map_or(1, |position| position.moves().count());
    view! {
        <p class="callout" role="alert" hidden=move || lab.problem.read().is_none()>{move || lab.problem.get()}</p>
        <div class="card decision" data-choice=move || results.choice.get().map(|(_, column)| column.to_string())>
            <div class="search-progress">
                <progress aria-label=t!(columns_scored) max=move || open_columns().to_string() value=move || lab.findings.read().branches.len().to_string()></progress>
                <span>{move || t!(positions_visited, count = lab.findings.read().visited)}</span>
                <button class="text-button" class:unseen=move || !is_running() on:click=move |_| lab.is_stopped.set(!lab.is_stopped.get())>
                    {move || if lab.is_stopped.get() { t!(run) } else { t!(stop) }}
                </button>
            </div>
            <p class="note">{move || note().unwrap_or_default()}</p>
        </div>
    }
}
