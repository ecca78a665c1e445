use leptos::prelude::*;

use crate::{
    engine::{Column, Forecast, Game},
    ui::{solver::Scoring, words::color_name},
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
    pub fn outcomes(game: Game, scoring: Scoring) -> Vec<Self> {
        let Ok(position) = game.position() else { return Vec::new() };
        let label = |column| {
            game.board().landing(column)?;
            let Some(score) = scoring.so_far.get(column) else {
                let spoken = "being worked out".into();
                return Some(Self {
                    column,
                    class: "waiting".into(),
                    headline: "…".into(),
                    detail: String::new(),
                    spoken,
                });
            };
            let (forecast, headline) =
                (Forecast::of(position, score), crate::ui::words::outcome_name(score));
            let (winner, detail) = match forecast {
                Forecast::Draw => ("", String::new()),
                Forecast::Win { winner, moves } => (color_name(winner), format!("in {moves}")),
            };
            let is_best = scoring.complete().and_then(|scores| scores.best()) == Some(score);
            let class = format!(
                "{} {winner} {}",
                headline.to_ascii_lowercase(),
                if is_best { "best" } else { "" }
            );
            let spoken = format!("{forecast}{}", if is_best { ", best" } else { "" });
            Some(Self { column, class, headline: headline.into(), detail, spoken })
        };
        Column::ALL.into_iter().filter_map(label).collect()
    }
}

/// Goes inside a `Board`, in the lane above it.
#[component]
pub fn ColumnLabels(#[prop(into)] labels: Signal<Vec<Label>>) -> impl IntoView {
    let draw = |Label { column, class, headline, detail, spoken }| {
        view! {
            <li class=format!("label c{column} {class}")>
                <span class="visually-hidden">{format!("Column {column}: {spoken}")}</span>
                <b aria-hidden="true">{headline}</b>
                <small aria-hidden="true">{detail}</small>
            </li>
        }
    };
    // A label that changes is replaced: centred text that is rewritten in place counts as a layout shift.
    view! { <ul class="labels" aria-label="What each column leads to"><For each=move || labels.get() key=Label::clone children=draw /></ul> }
}
