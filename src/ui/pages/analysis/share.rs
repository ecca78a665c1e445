use leptos::prelude::*;

use super::store::Study;
use crate::{
    browser::document,
    engine::{Cell, Color, Column, Game},
    ui::components::CopyButton,
    words::t,
};

#[component]
pub fn Share(study: Study) -> impl IntoView {
    let digits = move || {
        Some(study.shown.get().to_string())
            .filter(|digits| !digits.is_empty())
            .unwrap_or("start".into())
    };
    view! {
        <section class="card">
            <h2>{t!(share_position)}</h2>
            <p class="small-print">{t!(share_position_detail)}</p>
            <p class="digits">{digits}</p>
            <div class="controls">
                <CopyButton text=Signal::derive(move || document::address(&study.link())) />
                <CopyButton label=t!(copy_digits) text=Signal::derive(digits) />
                <CopyButton label=t!(copy_emoji) text=Signal::derive(move || emoji(study.shown.get())) />
            </div>
        </section>
    }
}

fn emoji(game: Game) -> String {
    let symbol = |cell| match game.board().get(cell) {
        Some(Color::Red) => '🔴',
        Some(Color::Yellow) => '🟡',
        None => '⚪',
    };
    let row = |row| {
        Column::ALL
            .into_iter()
            .filter_map(move |column| Cell::new(column, row))
            .map(symbol)
            .collect::<String>()
    };
    (1..=Cell::ROWS).rev().map(row).collect::<Vec<_>>().join("\n")
}
