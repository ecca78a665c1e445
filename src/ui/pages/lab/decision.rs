//! The top of the lab: the position, the columns' scores, and the choice.

use leptos::prelude::*;

use super::{
    store::{Experiment, Lab},
    words,
};
use crate::{
    browser::engine_worker,
    engine::{
        Color, Column, Forecast, Opponent, Score, Seat,
        classic::{self, Rule},
        opponent::Method,
    },
    play::MoveQuestion,
    ui::{
        components::{Board, CellTable, ColumnButtons, ColumnLabels, Label, Status, Token},
        links,
        solver::{self, Scoring},
        words::{opponent_name, outcome_name},
    },
};

/// What the solver and the opponent in question say of the lab's position.
#[derive(Clone, Copy)]
pub struct Truth {
    scoring: Memo<Scoring>,
    /// The opponent's name and column: minimax's, unless the player came to ask about another.
    choice: Memo<Option<(&'static str, Column)>>,
}

impl Truth {
    pub fn new(lab: Lab) -> Self {
        let question = Memo::new(move |_| {
            let Experiment { game, seed, opponent, .. } = lab.experiment();
            let opponent = opponent.filter(|it| {
                !matches!(it.method(), Method::Minimax { .. }) && game.outcome().is_none()
            })?;
            Some(MoveQuestion { game, opponent, seed })
        });
        let answer = solver::follow(question, |question, show| async move {
            engine_worker::choose(question).await.map(show)
        });
        let choice = Memo::new(move |_| match (question.get(), lab.choice()?) {
            (None, column) => {
                let named = lab
                    .experiment()
                    .opponent
                    .filter(|&it| links::lab_depth(it) == lab.experiment().settings.depth);
                Some((named.map_or("Minimax", |it| opponent_name(Seat::Computer(it))), column))
            }
            (Some(question), _) => {
                Some((opponent_name(Seat::Computer(question.opponent)), answer.get()?))
            }
        });
        Self { scoring: solver::scores(Memo::new(move |_| Some(lab.experiment().game))), choice }
    }
}

#[component]
pub fn LabStatus(lab: Lab, truth: Truth) -> impl IntoView {
    let to_move = move || Color::after(lab.experiment().game.moves().len());
    let headline = Signal::derive(move || match truth.choice.get() {
        _ if lab.root.get().is_none() => "The game is over.".into(),
        Some((name, column)) => format!("{name} plays column {column}."),
        None if lab.is_stopped.get() => "Stopped.".into(),
        None => "Searching…".into(),
    });
    let detail = Signal::derive(move || match lab.root.get() {
        Some(_) => format!("{} to move. Scores are from its side.", to_move()),
        None => "Take a move back to see a search.".into(),
    });
    view! { <Status token=Signal::derive(move || Token::Side(to_move())) headline detail /> }
}

#[component]
pub fn LabBoard(lab: Lab, truth: Truth) -> impl IntoView {
    let game = Memo::new(move |_| lab.experiment().game);
    let holding = Signal::derive(move || Some(game.get().position().ok()?.to_move()));
    let label = move |column| {
        let position = game.get().position().ok().filter(|it| it.play(column).is_some())?;
        let score = lab
            .findings
            .read()
            .branches
            .iter()
            .find(|it| it.column == column)
            .map(|it| words::score(it.score));
        let (headline, exact) =
            (score.unwrap_or("…".into()), truth.scoring.get().so_far.get(column));
        let forecast =
            exact.map(|score| format!("; the solver says {}", Forecast::of(position, score)));
        let class = if lab.choice() == Some(column) { "scored best" } else { "scored" };
        let (spoken, detail) = (
            format!("minimax scores {headline}{}", forecast.unwrap_or_default()),
            exact.map_or("…", outcome_name),
        );
        Some(Label { column, class: class.into(), headline, detail: detail.into(), spoken })
    };
    let labels =
        Signal::derive(move || Column::ALL.into_iter().filter_map(label).collect::<Vec<_>>());
    let play = move |column| {
        if let Some(next) = game.get().then(column) {
            lab.change(|it| it.game = next);
        }
    };
    view! {
        <div class="stage-board">
            <Board game main=true>
                <ColumnLabels labels />
                <ColumnButtons game holding shares_arrows=true on_drop=play />
            </Board>
            <CellTable game />
        </div>
    }
}

#[component]
pub fn Decision(lab: Lab, truth: Truth) -> impl IntoView {
    let is_running = move || lab.root.get().is_some() && !lab.findings.read().is_finished;
    let open_columns =
        move || lab.experiment().game.position().map_or(1, |position| position.moves().count());
    view! {
        <p class="callout" role="alert" hidden=move || lab.problem.read().is_none()>{move || lab.problem.get()}</p>
        <div class="decision" data-choice=move || truth.choice.get().map(|(_, column)| column.to_string())>
            <div class="search-progress">
                <progress aria-label="Columns scored" max=move || open_columns().to_string() value=move || lab.findings.read().branches.len().to_string()></progress>
                <span>{move || format!("{} positions", words::count(lab.findings.read().visited))}</span>
                <button class="text-button" class:unseen=move || !is_running() on:click=move |_| lab.is_stopped.set(!lab.is_stopped.get())>
                    {move || if lab.is_stopped.get() { "Run" } else { "Stop" }}
                </button>
            </div>
            <p class="note">{move || explanation(lab, truth).unwrap_or_default()}</p>
        </div>
    }
}

fn explanation(lab: Lab, truth: Truth) -> Option<String> {
    let (Experiment { game, settings, seed, opponent }, column) = (lab.experiment(), lab.choice()?);
    let (position, findings) = (game.position().ok()?, lab.findings.read());
    let score = findings.branches.iter().find(|it| it.column == column)?.score;
    let tie = match findings.branches.iter().filter(|it| it.score == score).count() {
        1 => String::new(),
        tied if seed == 0 => {
            format!(". Of {tied} columns with that score, it is nearest the centre")
        }
        tied => format!(". The game’s seed chose it from {tied} columns with that score"),
    };
    let minimax = format!(
        "At depth {}, minimax takes column {column}, whose score is {}{tie}.",
        settings.depth,
        words::score(score)
    );
    let solver = truth.scoring.get().complete().and_then(|scores| {
        let (chosen, best) = (scores.get(column)?, scores.best()?);
        let [chosen_name, best_name] = [chosen, best].map(|score| outcome_name(score).to_ascii_lowercase());
        Some(match scores.best_columns().next()? {
            better if chosen_name != best_name => format!("It cannot see that this is a {chosen_name}, where column {better} is a {best_name}."),
            _ if best < Score::DRAW => "The solver says that every column loses.".into(),
            _ => format!("The solver agrees that this keeps the {chosen_name}."),
        })
    });
    let (classic_column, rule) = classic::choose(position);
    let classic = match rule {
        Rule::Win => "its first rule: win now",
        Rule::Block => "its second rule: block a win",
        Rule::Centre => "its third rule: with no win to take or block, play nearest the centre",
    };
    let (solver, classic) = (
        solver.unwrap_or_default(),
        format!("Classic plays column {classic_column}, by {classic}."),
    );
    Some(match opponent {
        Some(Opponent::Classic) => format!("{classic} {minimax} {solver}"),
        Some(Opponent::Expert) => format!(
            "Expert asks the solver for every win and loss within eighteen plies, and lets minimax choose among the rest. {minimax} {solver}"
        ),
        Some(Opponent::Perfect) => format!("Perfect goes by the solver alone. {minimax} {solver}"),
        Some(_) => format!("{minimax} {solver}"),
        None => format!("{minimax} {solver} {classic}"),
    })
}
