use leptos::prelude::*;

use crate::{
    engine::{Cell, Game},
    ui::{stores::Ready, words::color_name},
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
    /// One of many thumbnails, which are drawn more plainly so that a page of them is quick.
    #[prop(optional)]
    small: bool,
    /// Laid over the cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    // Discs fall as they are played. Those that are there when the board appears, or that
    // the saved game brings, are simply shown.
    let (live, resting) = (StoredValue::new(false), StoredValue::new(0));
    let ready = use_context::<Ready>();
    Effect::new(move || {
        if ready.is_some_and(Ready::get) {
            request_animation_frame(move || live.update_value(|live| *live = true));
        }
    });

    // One effect draws them all. One for each disc would leave its subscriptions behind, game after game.
    let discs = move || {
        let (game, count) = (game.get(), game.get().moves().len());
        let winning: Vec<_> = game.board().winning_cells().collect();
        resting.set_value(if live.get_value() { resting.get_value().min(count) } else { count });
        let disc = |(index, (cell, color))| {
            let states = [
                (index >= resting.get_value(), " falls"),
                (winning.contains(&cell), " winning"),
                (index + 1 == count, " last"),
            ];
            let states: String =
                states.into_iter().filter_map(|(is, class)| is.then_some(class)).collect();
            view! { <span class=format!("disc {} {}{states}", color_name(color), place(cell))></span> }
        };
        game.discs().enumerate().map(disc).collect_view()
    };

    view! {
        <div class=if small { "board small" } else { "board" } data-moves=move || main.then(|| game.get().to_string())>
            <div class="board-cells discs">{discs}</div>
            <div class="board-face"></div>
            <div class="board-cells">{children.map(|children| children())}</div>
        </div>
    }
}
