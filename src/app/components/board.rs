//! The board component.

use leptos::prelude::*;

use super::{
    column_buttons::{ColumnButtons, Hand},
    column_labels::{ColumnLabels, Label},
    marks::{Mark, Marks},
    picture::{Disc, Picture, place},
};
use crate::{app::stores::Ready, engine::Cell};

/// A board with discs, marks and optional input. It knows no game rules, so it can show any
/// arrangement of discs. Put a `CellTable` next to it for screen readers.
#[component]
pub fn Board(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(optional, into)] marks: Option<Signal<Vec<Mark>>>,
    /// Labels shown above the columns.
    #[prop(optional, into)]
    labels: Option<Signal<Vec<Label>>>,
    /// Lets the player drop discs. Without it the board is view-only.
    #[prop(optional)]
    hand: Option<Hand>,
    /// Whether this is the page's main board, which scripts find by `data-moves`.
    #[prop(optional)]
    main: bool,
    /// Draws a small, simpler board, so that a page with many of them stays fast.
    #[prop(optional)]
    small: bool,
    /// Shows new discs in place, without the falling animation.
    #[prop(optional)]
    still: bool,
) -> impl IntoView {
    // Only newly played discs fall. The first `static_count` discs aren't animated: they were there
    // when the board appeared, or came from the saved game.
    let (is_animating, static_count) = (StoredValue::new(false), StoredValue::new(0));
    let ready = use_context::<Ready>().filter(|_| !still);
    Effect::new(move || {
        if ready.is_some_and(Ready::get) {
            request_animation_frame(move || {
                is_animating.update_value(|is_animating| *is_animating = true)
            });
        }
    });

    // One effect draws all the discs. An effect per disc would leak subscriptions with every game.
    let discs = move || {
        let Picture { discs, palette, .. } = picture.get();
        static_count.set_value(if is_animating.get_value() {
            static_count.get_value().min(discs.len())
        } else {
            discs.len()
        });
        let is_won = discs.iter().any(|disc| disc.is_winning);
        let disc = |(index, Disc { cell, color, is_winning, is_last })| {
            let states = [
                (index >= static_count.get_value(), " falls"),
                (is_winning, " winning"),
                (is_won && !is_winning, " faded"),
                (is_last, " last"),
            ];
            let states: String =
                states.into_iter().filter_map(|(is_set, class)| is_set.then_some(class)).collect();
            view! { <span class=format!("disc {} {}{states}", palette.color_of(color).name(), place(cell))></span> }
        };
        discs.into_iter().enumerate().map(disc).collect_view()
    };

    let class = move || match labels {
        _ if small => "board small",
        Some(labels) if !labels.read().is_empty() => "board labelled",
        _ => "board",
    };
    view! {
        <div class=class translate="no" data-moves=move || main.then(|| picture.get().moves)>
            <div class="board-cells discs">{discs}</div>
            <div class="board-face"></div>
            <div class="board-cells">
                {move || strokes("strokes", &picture.read().lines)}
                {move || strokes("foreseen", &picture.read().foreseen)}
                {marks.map(|marks| view! { <Marks marks picture /> })}
                {labels.map(|labels| view! { <ColumnLabels labels /> })}
                {hand.map(|hand| view! { <ColumnButtons picture hand /> })}
            </div>
        </div>
    }
}

/// An SVG with a line between each pair of cells, or `None` if there are no lines.
fn strokes(class: &'static str, lines: &[[Cell; 2]]) -> Option<impl IntoView + use<>> {
    let point = |cell: Cell| format!("{} {}", cell.column(), Cell::ROWS + 1 - cell.row());
    let stroke = |&[from, to]: &[Cell; 2]| format!("M{}L{}", point(from), point(to));
    let path: String = lines.iter().map(stroke).collect();
    let svg = |path| view! { <svg class=class viewBox="0.5 0.5 7 6" aria-hidden="true"><path d=path></path></svg> };
    (!path.is_empty()).then(|| svg(path))
}
