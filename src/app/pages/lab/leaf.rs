//! The lab's view of a leaf of the search tree.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::messages;
use crate::app::components::{BoardView, DiscGrid, Mark};
use crate::engine::{Cell, Outcome, Palette, evaluation, search_tree::branch::SearchNode};
use crate::i18n::{Series, cell_name, t};

/// A leaf's static evaluation, with each cell's value drawn on the board, or its result if the game
/// is over.
#[component]
pub fn LeafEvaluation(node: SearchNode, palette: Palette) -> impl IntoView {
    let (board, weights) = (node.game.board(), node.settings.weights);
    let computer = node.root.side_to_move();
    let by_cell = |side| {
        let mut cells = BTreeMap::<Cell, Vec<i32>>::new();
        evaluation::opportunities(board, side, weights)
            .for_each(|(cell, value)| cells.entry(cell).or_default().push(value));
        cells
    };
    let sides = [computer, !computer].map(|side| (side, by_cell(side)));
    let [own_sum, other_sum] =
        sides.each_ref().map(|(_, cells)| cells.values().flatten().sum::<i32>());
    let (mut marks, mut lines) = (Vec::new(), Vec::new());
    match node.game.outcome() {
        Some(Outcome::Win(winner)) => {
            lines.push(t!(leaf_won, side = palette.color_of(winner), ply = node.ply()));
        }
        Some(Outcome::Draw) => lines.push(t!(leaf_drawn).into()),
        None => {
            lines.push(t!(leaf_weights, three_weight = weights.three, two_weight = weights.two));
            for ((side, cells), sum) in sides.iter().zip([own_sum, other_sum]) {
                marks.extend(cells.iter().map(|(cell, values)| {
                    let is_shared = sides.iter().all(|(_, cells)| cells.contains_key(cell));
                    let kind = if is_shared { "ghost worth both-sides" } else { "ghost worth" };
                    Mark::new(kind, *cell, *side, values.iter().sum::<i32>().to_string())
                }));
                let cell_text = |(cell, values): (&Cell, &Vec<i32>)| {
                    let terms: Vec<_> = values.iter().map(i32::to_string).collect();
                    format!("{} ({})", cell_name(*cell), terms.join(" + "))
                };
                let side = palette.color_of(*side);
                lines.push(if cells.is_empty() {
                    t!(leaf_side_zero, side)
                } else {
                    let cells = cells.iter().map(cell_text).collect::<Series>();
                    t!(leaf_side_total, side, sum, cells)
                });
            }
            let score = messages::score(own_sum - other_sum);
            lines.push(t!(leaf_score, sum = own_sum, other_sum, score));
        }
    }
    view! {
        <div class="tree-level">
            <h3>{t!(evaluation_heading)}</h3>
            <div class="beside-board leaf">
                <BoardView grid=DiscGrid::from_game(node.game).with_palette(palette) marks />
                <div class="stack">{lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</div>
            </div>
        </div>
    }
}
