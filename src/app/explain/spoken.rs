//! Describes the coach's drawings for screen readers, which can't see the marks.

use super::drawing::numbered_discs;
use crate::engine::{
    Cell, Color, Game,
    coach::{
        draw::DrawObstacle,
        explanation::{Explanation, Proof},
        target::Target,
    },
};
use crate::i18n::{Viewpoint, cell_names, join_sentences, t};

/// Describes outlined fours, and the cells that each still needs in `game`.
pub fn describe_targets(game: Game, targets: &[Target], viewpoint: Viewpoint) -> String {
    let describe = |target: &Target| {
        let (side, needs) = (viewpoint.color(target.side), target.needs(game.board()));
        let is_needed = target.is_open(game.board()) && !needs.is_empty();
        let needs = is_needed.then(|| t!(spoken_four_needs, cells = cell_names(needs)));
        [t!(spoken_four, side, cells = cell_names(target.four.cells())), needs.unwrap_or_default()]
    };
    join_sentences(targets.iter().flat_map(describe))
}

/// Describes a proof's numbered discs, its twins, and who gets each cell.
pub fn describe_proof(explanation: &Explanation, viewpoint: Viewpoint) -> String {
    let disc = |((cell, side), number): ((Cell, Color), usize)| {
        t!(
            spoken_disc,
            number,
            side = viewpoint.color(side),
            column = cell.column(),
            row = cell.row()
        )
    };
    let mut parts: Vec<_> = numbered_discs(explanation).into_iter().zip(1..).map(disc).collect();
    let gets = |side, cells: Vec<Cell>| {
        (!cells.is_empty())
            .then(|| t!(spoken_owner, side = viewpoint.color(side), cells = cell_names(cells)))
    };
    match &explanation.proof {
        Proof::Zugzwang(plan) => {
            parts.extend(
                plan.twins.iter().map(|&twins| t!(spoken_twins, cells = cell_names(twins))),
            );
            parts
                .extend(Color::ALL.into_iter().filter_map(|side| gets(side, plan.cells_for(side))));
        }
        Proof::Draw(obstacles) => {
            for (obstacle, side) in obstacles.iter().zip(Color::ALL) {
                match obstacle {
                    DrawObstacle::BlockedByFollowUp(cells) => {
                        parts.extend(gets(!side, cells.clone()))
                    }
                    _ => parts.extend(
                        obstacle.cells().iter().map(|&cell| threat(viewpoint.color(side), cell)),
                    ),
                }
            }
        }
        Proof::Threats(_) => {}
    }
    join_sentences(parts)
}

/// Describes the threats that `Mark::threats` draws.
pub fn describe_threats(game: Game) -> String {
    let side_threats = |side| game.board().threats(side).map(move |cell| threat(side, cell));
    join_sentences(Color::ALL.into_iter().flat_map(side_threats))
}

fn threat(side: Color, cell: Cell) -> String {
    t!(spoken_threat, side, column = cell.column(), row = cell.row())
}
