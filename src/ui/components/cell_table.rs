use leptos::prelude::*;

use crate::{
    engine::{Cell, Column, Game},
    ui::words::color_name,
};

/// The board as a table that only screen readers show, to be read cell by cell.
#[component]
pub fn CellTable(#[prop(into)] game: Signal<Game>) -> impl IntoView {
    let winning = Memo::new(move |_| game.get().board().winning_cells().collect::<Vec<_>>());
    let describe = move |cell| match game.get().board().get(cell) {
        None => "empty".to_owned(),
        Some(color) if winning.read().contains(&cell) => {
            format!("{}, in the winning line", color_name(color))
        }
        Some(color) => color_name(color).to_owned(),
    };
    let heading = |scope, text: String| view! { <th scope=scope>{text}</th> };
    let row = move |row| {
        let cells = Column::ALL.into_iter().filter_map(|column| Cell::new(column, row));
        view! {
            <tr>
                {heading("row", format!("Row {row}"))}
                {cells.map(|cell| view! { <td>{move || describe(cell)}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="visually-hidden">
            <table>
                <caption>"The board. Row 1 is at the bottom."</caption>
                <thead>
                    <tr>
                        <td></td>
                        {Column::ALL.into_iter().map(|column| heading("col", format!("Column {column}"))).collect_view()}
                    </tr>
                </thead>
                <tbody>{(1..=Cell::ROWS).rev().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
