use leptos::prelude::*;

use crate::{
    app::{messages, solver::Scoring},
    engine::{Column, Forecast, Game, Palette},
    i18n::t,
};

/// Two short lines over a column.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Label {
    pub column: Column,
    pub class: String,
    pub headline: String,
    pub detail: String,
    /// What a screen reader says in their place.
    pub spoken: String,
}

impl Label {
    /// What each column leads to, for the side to move.
    pub fn outcomes(game: Game, scoring: Scoring, palette: Palette) -> Vec<Self> {
        let Ok(position) = game.position() else { return Vec::new() };
        let label = |column| {
            game.board().landing(column)?;
            let Some(score) = scoring.so_far.get(column) else {
                let spoken = t!(column_pending, column);
                return Some(Self {
                    column,
                    class: "waiting".into(),
                    headline: "…".into(),
                    detail: String::new(),
                    spoken,
                });
            };
            let forecast = Forecast::of(position, score);
            let (class, detail) = match forecast {
                Forecast::Draw => ("draw".into(), String::new()),
                Forecast::Win { winner, moves } => {
                    let outcome = if winner == position.to_move() { "win" } else { "loss" };
                    (
                        format!("{outcome} {}", palette.color_of(winner).name()),
                        t!(outcome_in, moves),
                    )
                }
            };
            let best = scoring.complete().and_then(|scores| scores.best()) == Some(score);
            Some(Self {
                column,
                class: class + if best { " best" } else { "" },
                headline: messages::outcome_name(score).into(),
                detail,
                spoken: t!(
                    column_leads_to,
                    column,
                    best,
                    forecast = messages::forecast(forecast, palette)
                ),
            })
        };
        Column::ALL.into_iter().filter_map(label).collect()
    }
}

/// The lane above a `Board`.
#[component]
pub fn ColumnLabels(labels: Signal<Vec<Label>>) -> impl IntoView {
    let draw = |Label { column, class, headline, detail, spoken }| {
        view! {
            <li class=format!("label c{column} {class}")>
                <span class="visually-hidden">{spoken}</span>
                <b aria-hidden="true">{headline}</b>
                <small aria-hidden="true">{detail}</small>
            </li>
        }
    };
    // A label that changes is replaced: centred text that is rewritten in place counts as a layout shift.
    view! { <ul class="labels" aria-label=t!(column_outcomes)><For each=move || labels.get() key=Label::clone children=draw /></ul> }
}
