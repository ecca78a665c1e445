//! Labels above the board's columns, such as the outcome of playing in each.

use leptos::prelude::*;

use crate::app::{messages, solver::ScoreProgress};
use crate::engine::{Column, Forecast, Game};
use crate::i18n::{Viewpoint, t};

/// A two-line label above a column.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ColumnLabel {
    pub column: Column,
    pub class: String,
    pub headline: String,
    pub detail: String,
    /// The text that a screen reader gets instead of `headline` and `detail`.
    pub spoken: String,
}

impl ColumnLabel {
    /// A label for each playable column, with its outcome for the side to move. Its colour
    /// says whether that outcome is good for the player.
    pub fn outcomes(game: Game, progress: ScoreProgress, viewpoint: Viewpoint) -> Vec<Self> {
        let Ok(position) = game.position() else { return Vec::new() };
        let (player, palette) = (viewpoint.side.unwrap_or(position.to_move()), viewpoint.palette);
        let label = |column| {
            game.board().landing(column)?;
            let Some(score) = progress.so_far.get(column) else {
                return Some(Self {
                    column,
                    class: "waiting".into(),
                    headline: "…".into(),
                    detail: String::new(),
                    spoken: t!(column_pending, column),
                });
            };
            let forecast = Forecast::from_score(position, score);
            let (class, detail) = match forecast {
                Forecast::Draw => ("draw".into(), String::new()),
                Forecast::Win { winner, moves } => {
                    let outcome = if winner == position.to_move() { "win" } else { "loss" };
                    let color = palette.color_of(winner).name();
                    let tone = if winner == player { "chance" } else { "danger" };
                    (format!("{outcome} {tone} {color}"), t!(outcome_in_moves, moves))
                }
            };
            let best = progress.final_scores().and_then(|scores| scores.best()) == Some(score);
            let forecast = messages::forecast_label(forecast, palette);
            Some(Self {
                column,
                class: class + if best { " best" } else { "" },
                headline: messages::outcome_name(score).into(),
                detail,
                spoken: t!(column_forecast, column, best, forecast),
            })
        };
        Column::ALL.into_iter().filter_map(label).collect()
    }
}

/// The row of labels above a `BoardView`.
#[component]
pub fn ColumnLabels(labels: Signal<Vec<ColumnLabel>>) -> impl IntoView {
    let draw = |ColumnLabel { column, class, headline, detail, spoken }| {
        view! {
            <li class=format!("column-label c{column} {class}")>
                <span class="visually-hidden">{spoken}</span>
                <b aria-hidden="true">{headline}</b>
                <small aria-hidden="true">{detail}</small>
            </li>
        }
    };
    // Keyed by content, so that a changed label is a new element. Updating centred text in place
    // counts as a layout shift.
    view! { <ul class="column-labels" aria-label=t!(column_outcomes)><For each=move || labels.get() key=ColumnLabel::clone children=draw /></ul> }
}
