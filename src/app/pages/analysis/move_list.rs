//! The numbered, graded list of the game's moves, with each variation under the move that it
//! replaces.

use leptos::{either::Either, prelude::*};
use web_sys::MouseEvent;

use super::{grade_badge::grade_badge, store::AnalysisStore};
use crate::app::messages;
use crate::engine::{Cell, Color, Game, move_number};
use crate::i18n::{Series, t};
use crate::model::study::{Exploration, VariationBranch};

/// Deeper lines aren't indented further, so that they still fit on a phone.
const MAX_INDENT: usize = 4;

/// One item of the list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum MoveListItem {
    /// Both sides' moves with this number. Either may be missing at the start or end of the game.
    Pair(usize, [Option<Cell>; 2]),
    Variation(VariationBranch),
}

/// The list of moves. Choosing a move shows it on the board.
#[component]
pub fn MoveList(analysis: AnalysisStore) -> impl IntoView {
    let items = Memo::new(move |_| items(&analysis.exploration()));
    let followed = Memo::new(move |_| analysis.exploration().line());
    let item = move |item| match item {
        MoveListItem::Pair(number, cells) => {
            let button = |side: Color| {
                let ply = 2 * number - 1 + side as usize;
                cells[side as usize].map(|cell| game_move(analysis, ply, cell))
            };
            Either::Left(view! {
                <li class="move-pair"><small aria-hidden="true">{format!("{number}.")}</small>{Color::ALL.map(button)}</li>
            })
        }
        MoveListItem::Variation(branch) => Either::Right(variation(analysis, followed, branch)),
    };
    view! { <ol class="move-list"><For each=move || items.get() key=|&item| item children=item /></ol> }
}

fn items(exploration: &Exploration) -> Vec<MoveListItem> {
    let (game, setup_moves) = (exploration.game(), exploration.setup_moves());
    let cells: Vec<_> = game.discs().map(|(cell, _)| cell).collect();
    let cell = |ply: usize| cells.get(ply - 1).copied().filter(|_| ply > setup_moves);
    let mut branches = exploration.variations().branches().into_iter().peekable();
    let mut items = Vec::new();
    for number in move_number(setup_moves + 1)..=move_number(cells.len()) {
        let pair = [cell(2 * number - 1), cell(2 * number)];
        items.extend(pair.iter().any(Option::is_some).then_some(MoveListItem::Pair(number, pair)));
        // A variation's own variations come straight after it.
        let is_due = |branch: &VariationBranch| branch.depth > 1 || branch.shared < 2 * number;
        items.extend(std::iter::from_fn(|| branches.next_if(is_due)).map(MoveListItem::Variation));
    }
    items.extend(branches.map(MoveListItem::Variation));
    items
}

fn game_move(analysis: AnalysisStore, ply: usize, cell: Cell) -> impl IntoView {
    let (side, column) = (Color::after(ply - 1), cell.column());
    let judgement = Memo::new(move |_| analysis.review.judgement(ply));
    let class = move || {
        format!(
            "{} {}",
            analysis.color(side).name(),
            if side == Color::Red { "first" } else { "second" }
        )
    };
    let current = move || analysis.is_current_move(ply).then_some("step");
    let forecast = move || {
        let forecast = messages::forecast_label(judgement.get()?.forecast(), analysis.palette());
        Some(t!(forecast_after_move, forecast))
    };
    view! {
        <button class=class aria-current=current on:click=move |_| analysis.go_to_move(ply)>
            // Scripts find the board's buttons by "Column 4", so this name must not contain that.
            <span class="visually-hidden">{move || format!("{}. {} ", move_number(ply), t!(side_plays, player = analysis.player(side)))}</span>
            <b>{column.to_string()}</b>
            {move || judgement.get().map(|judgement| grade_badge(judgement, false))}
            <span class="visually-hidden">{forecast}</span>
        </button>
    }
}

/// Clicking the row shows the line's first move after its branching point. Clicking a move shows
/// that move.
fn variation(
    analysis: AnalysisStore,
    followed: Memo<Game>,
    VariationBranch { line, shared, depth, .. }: VariationBranch,
) -> impl IntoView {
    let show =
        move |moves| analysis.update_exploration(|exploration| exploration.follow(line, moves));
    let disc = move |((cell, side), ply): ((Cell, Color), usize)| {
        let class = move || {
            let is_shown = analysis.shown.get() == line.truncated(ply);
            format!("ply {}{}", analysis.color(side).name(), if is_shown { " shown" } else { "" })
        };
        let press = move |event: MouseEvent| {
            event.stop_propagation();
            show(ply);
        };
        let number = (side == Color::Red || ply == shared + 1)
            .then(|| view! { <small>{format!("{}.", move_number(ply))}</small> });
        view! { {number}<span class=class on:click=press>{cell.column().to_string()}</span> }
    };
    let is_followed = move || (followed.get() == line).then_some("true");
    let columns = line.moves().iter().skip(shared).collect::<Series>();
    let label =
        t!(variation_description, depth, number = move_number(shared + 1), line_columns = columns);
    view! {
        <li class=format!("variation depth-{}", depth.min(MAX_INDENT))>
            <button aria-label=label aria-current=is_followed on:click=move |_| show(shared + 1)>
                {line.discs().zip(1..).skip(shared).map(disc).collect_view()}
            </button>
        </li>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::game;

    #[test]
    fn moves_are_paired_and_each_variation_follows_the_pair_that_it_leaves() {
        let lines = ["441", "4412", "4417", "44532", "445361"].map(game);
        let exploration = Exploration::new(game("44536"), 1, lines, game("44536"));
        let label = |item| match item {
            MoveListItem::Pair(number, cells) => {
                format!("{number}:{}", cells.iter().flatten().count())
            }
            MoveListItem::Variation(branch) => branch.line.to_string(),
        };
        let labels: Vec<_> = items(&exploration).into_iter().map(label).collect();
        assert_eq!(labels, ["1:1", "2:2", "4412", "4417", "3:1", "44532", "445361"]);
    }
}
