use std::collections::BTreeMap;

use leptos::prelude::*;

use super::words;
use crate::{
    engine::{Cell, Color, Outcome, evaluation, lab::branch::Node},
    ui::components::{Board, Mark, Marks},
};

/// Where the search stops: the evaluation, drawn on the board.
#[component]
pub fn Leaf(node: Node) -> impl IntoView {
    let (board, weights, computer) =
        (node.game.board(), node.settings.weights, Color::after(node.root.moves().len()));
    let by_cell = |side| {
        let mut cells = BTreeMap::<Cell, Vec<i32>>::new();
        evaluation::opportunities(board, side, weights)
            .for_each(|(cell, worth)| cells.entry(cell).or_default().push(worth));
        cells
    };
    let sides = [computer, !computer].map(|side| (side, by_cell(side)));
    let [own, other] = sides.each_ref().map(|(_, cells)| cells.values().flatten().sum::<i32>());
    let (mut marks, mut lines) = (Vec::new(), Vec::new());
    match node.game.outcome() {
        Some(Outcome::Win(winner)) => {
            lines.push(format!("{winner} has four in a row on ply {}, which outweighs any evaluation. The sooner a win comes, the more it counts.", node.ply()));
        }
        Some(Outcome::Draw) => lines.push("The board is full with no line, which scores 0.".into()),
        None => {
            lines.push(format!("An empty cell counts {} for each line of three discs that it lies in, and {} for each line of two.", weights.three, weights.two));
            for ((side, cells), sum) in sides.iter().zip([own, other]) {
                marks.extend(cells.iter().map(|(cell, worths)| {
                    let is_shared = sides.iter().all(|(_, cells)| cells.contains_key(cell));
                    let kind = if is_shared { "ghost worth shared" } else { "ghost worth" };
                    Mark::new(kind, *cell, *side, worths.iter().sum::<i32>().to_string())
                }));
                let spell = |(cell, worths): (&Cell, &Vec<i32>)| {
                    format!(
                        "{cell} ({})",
                        worths.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ")
                    )
                };
                let listed = if cells.is_empty() {
                    "no opportunities".into()
                } else {
                    cells.iter().map(spell).collect::<Vec<_>>().join(", ")
                };
                lines.push(format!("{side} has {sum}: {listed}."));
            }
            lines.push(format!("The score is {own} − {other} = {}.", words::score(own - other)));
        }
    }
    view! {
        <div class="level">
            <h3>"The evaluation"</h3>
            <div class="beside-board leaf">
                <Board game=node.game><Marks marks /></Board>
                <div class="stack">{lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</div>
            </div>
        </div>
    }
}
