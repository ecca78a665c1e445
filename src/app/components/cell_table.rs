//! The accessible version of the board.

use leptos::prelude::*;

use super::disc_grid::{Disc, DiscGrid};
use crate::engine::{Cell, Column};
use crate::i18n::t;

/// The board as a visually hidden table, which a screen reader can read cell by cell.
#[component]
pub fn CellTable(grid: Signal<DiscGrid>) -> impl IntoView {
    let describe = move |cell| match grid.read().disc_at(cell) {
        None => t!(cell_empty).into(),
        Some(Disc { color, is_winning: true, .. }) => t!(cell_winning, side = color),
        Some(Disc { color, .. }) => t!(cell_taken, side = color),
    };
    let heading = |scope, text: String| view! { <th scope=scope>{text}</th> };
    let row = move |row| {
        let cells = Column::ALL.into_iter().filter_map(|column| Cell::new(column, row));
        view! {
            <tr>
                {heading("row", t!(board_row, row))}
                {cells.map(|cell| view! { <td>{move || describe(cell)}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="visually-hidden">
            <table>
                <caption>{t!(board_caption)}</caption>
                <thead>
                    <tr>
                        <td></td>
                        {Column::ALL.into_iter().map(|column| heading("col", t!(board_column, column))).collect_view()}
                    </tr>
                </thead>
                <tbody>{(1..=Cell::ROWS).rev().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
