use leptos::prelude::*;

use crate::{
    engine::{Cell, Game},
    ui::words::color_name,
};

/// The classes that put something over a cell of a [`Board`].
pub(super) fn place(cell: Cell) -> String {
    format!("placed c{} r{}", cell.column(), cell.row())
}

/// Draws a game. It is only a picture: give it `ColumnButtons` to play on it, and a `CellTable` to have it read out.
#[component]
pub fn Board(
    #[prop(into)] game: Signal<Game>,
    /// Whether this is the page's main board, which scripts find by `data-moves`.
    #[prop(optional)]
    main: bool,
    /// Laid over the cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let winning = Memo::new(move |_| game.get().board().winning_cells().collect::<Vec<_>>());
    let last = Memo::new(move |_| game.get().discs().last().map(|(cell, _)| cell));
    // Discs fall as they are played. Those that are there when the board appears, or that
    // the saved game brings, are simply shown.
    let live = StoredValue::new(false);
    Effect::new(move || request_animation_frame(move || live.update_value(|live| *live = true)));

    let disc = move |(cell, color)| {
        let falls = if live.get_value() { " falls" } else { "" };
        let class = move || {
            let lit = if winning.read().contains(&cell) { " winning" } else { "" };
            let marked = if last.get() == Some(cell) { " last" } else { "" };
            format!("disc {} {}{falls}{lit}{marked}", color_name(color), place(cell))
        };
        view! { <span class=class></span> }
    };
    let discs = move || game.get().discs().collect::<Vec<_>>();

    view! {
        <div class="board" data-moves=move || main.then(|| game.get().to_string())>
            <div class="board-cells discs">
                <For each=discs key=|&disc| disc children=disc />
            </div>
            <div class="board-face"></div>
            <div class="board-cells">{children.map(|children| children())}</div>
        </div>
    }
}
