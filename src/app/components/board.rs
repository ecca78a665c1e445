use leptos::prelude::*;

use super::{
    column_buttons::{ColumnButtons, Hand},
    column_labels::{ColumnLabels, Label},
    marks::{Mark, Marks},
    picture::{Disc, Picture, place},
};
use crate::{app::stores::Ready, engine::Cell};

/// Draws what it is given, and knows no rules. Put a `CellTable` beside it to have it read out.
#[component]
pub fn Board(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(optional, into)] marks: Option<Signal<Vec<Mark>>>,
    /// Over the columns.
    #[prop(optional, into)]
    labels: Option<Signal<Vec<Label>>>,
    /// Lets a person drop discs.
    #[prop(optional)]
    hand: Option<Hand>,
    /// Whether this is the page's main board, which scripts find by `data-moves`.
    #[prop(optional)]
    main: bool,
    /// One of many thumbnails, which are drawn more plainly so that a page of them is quick.
    #[prop(optional)]
    small: bool,
    /// For discs that are put in their cells, and not dropped.
    #[prop(optional)]
    still: bool,
) -> impl IntoView {
    // Discs fall as they are played. Those that are there when the board appears, or that
    // the saved game brings, are simply shown.
    let (is_animating, static_count) = (StoredValue::new(false), StoredValue::new(0));
    let ready = use_context::<Ready>().filter(|_| !still);
    Effect::new(move || {
        if ready.is_some_and(Ready::get) {
            request_animation_frame(move || {
                is_animating.update_value(|is_animating| *is_animating = true)
            });
        }
    });

    // One effect draws them all. One for each disc would leave its subscriptions behind, game after game.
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

fn strokes(class: &'static str, lines: &[[Cell; 2]]) -> Option<impl IntoView + use<>> {
    let point = |cell: Cell| format!("{} {}", cell.column(), Cell::ROWS + 1 - cell.row());
    let stroke = |&[from, to]: &[Cell; 2]| format!("M{}L{}", point(from), point(to));
    let path: String = lines.iter().map(stroke).collect();
    let svg = |path| view! { <svg class=class viewBox="0.5 0.5 7 6" aria-hidden="true"><path d=path></path></svg> };
    (!path.is_empty()).then(|| svg(path))
}
