//! The board component.

use leptos::prelude::*;

use super::{
    column_buttons::{BoardInput, ColumnButtons},
    column_labels::{ColumnLabel, ColumnLabels},
    disc_grid::{Disc, DiscGrid, cell_classes},
    marks::{Mark, MarkLayer},
};
use crate::{app::stores::ReadyStore, engine::Cell};

/// A board with discs, marks and optional input. It knows no game rules, so it can show any
/// arrangement of discs. Put a `CellTable` next to it for screen readers.
#[component]
pub fn BoardView(
    #[prop(into)] grid: Signal<DiscGrid>,
    #[prop(optional, into)] marks: Option<Signal<Vec<Mark>>>,
    /// Labels shown above the columns.
    #[prop(optional, into)]
    labels: Option<Signal<Vec<ColumnLabel>>>,
    /// Lets the player drop discs. Without it the board is view-only.
    #[prop(optional)]
    input: Option<BoardInput>,
    /// Whether this is the page's main board, which scripts find by `data-moves`.
    #[prop(optional)]
    is_main: bool,
    /// Draws a small, simpler board, so that a page with many of them stays fast.
    #[prop(optional)]
    thumbnail: bool,
    /// Shows new discs in place, without the falling animation.
    #[prop(optional)]
    no_animation: bool,
) -> impl IntoView {
    // Only newly played discs fall. The first `static_count` discs aren't animated: they were there
    // when the board appeared, or came from the saved game.
    let (is_animating, static_count) = (StoredValue::new(false), StoredValue::new(0));
    let ready = use_context::<ReadyStore>().filter(|_| !no_animation);
    Effect::new(move || {
        if ready.is_some_and(ReadyStore::get) {
            request_animation_frame(move || is_animating.set_value(true));
        }
    });

    // One effect draws all the discs. An effect per disc would leak subscriptions with every game.
    let discs = move || {
        let DiscGrid { discs, palette, .. } = grid.get();
        let limit = if is_animating.get_value() { static_count.get_value() } else { usize::MAX };
        static_count.set_value(discs.len().min(limit));
        let disc = |(index, Disc { cell, color, is_winning, is_last, is_faded })| {
            let states = [
                (index >= static_count.get_value(), " falling"),
                (is_winning, " winning"),
                (is_faded, " faded"),
                (is_last, " last"),
            ];
            let states: String =
                states.into_iter().filter_map(|(is_set, class)| is_set.then_some(class)).collect();
            view! { <span class=format!("disc {} {}{states}", palette.color_of(color).name(), cell_classes(cell))></span> }
        };
        discs.into_iter().enumerate().map(disc).collect_view()
    };

    let class = move || match labels {
        _ if thumbnail => "board thumbnail",
        Some(labels) if !labels.read().is_empty() => "board labelled",
        _ => "board",
    };
    view! {
        <div class=class translate="no" data-moves=move || is_main.then(|| grid.get().moves)>
            <div class="board-cells discs">{discs}</div>
            <div class="board-front"></div>
            <div class="board-cells">
                {move || lines_svg(&grid.read().lines)}
                {marks.map(|marks| view! { <MarkLayer marks grid /> })}
                {labels.map(|labels| view! { <ColumnLabels labels /> })}
                {input.map(|input| view! { <ColumnButtons grid input /> })}
            </div>
            {(!thumbnail).then(|| view! { <div class="column-numbers" aria-hidden="true"><span>"1"</span><span>"2"</span><span>"3"</span><span>"4"</span><span>"5"</span><span>"6"</span><span>"7"</span></div> })}
        </div>
    }
}

/// An SVG with a line between each pair of cells, or `None` if there are no lines.
fn lines_svg(lines: &[[Cell; 2]]) -> Option<impl IntoView + use<>> {
    let point = |cell: Cell| format!("{} {}", cell.column(), Cell::ROWS + 1 - cell.row());
    let stroke = |&[from, to]: &[Cell; 2]| format!("M{}L{}", point(from), point(to));
    let path: String = lines.iter().map(stroke).collect();
    let svg = |path| view! { <svg class="win-lines" viewBox="0.5 0.5 7 6" aria-hidden="true"><path d=path></path></svg> };
    (!path.is_empty()).then(|| svg(path))
}
