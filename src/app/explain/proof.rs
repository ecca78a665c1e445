//! The full proof of an explanation: every mark that it needs, and the text that goes with them.

use super::{
    drawing::{Drawing, numbered_discs},
    summary,
};
use crate::app::components::Mark;
use crate::engine::{
    Cell, Color,
    coach::{
        draw::DrawObstacle,
        explanation::{Explanation, Proof},
        plan::Plan,
        target::Target,
    },
};
use crate::i18n::{Viewpoint, join_sentences, t};

/// Draws an explanation's line and picture on its starting position.
pub fn drawing(explanation: &Explanation) -> Drawing {
    let numbered = numbered_discs(explanation).into_iter().zip(1usize..);
    let ghosts =
        numbered.map(|((cell, side), number)| Mark::ghost(cell, side, &number.to_string()));
    let target = |four| Some(Target { side: explanation.winner()?, four });
    Drawing::with_marks(explanation.from, ghosts.chain(picture_marks(explanation)).collect())
        .with_targets(explanation.fours().into_iter().filter_map(target))
}

fn picture_marks(explanation: &Explanation) -> Vec<Mark> {
    match &explanation.proof {
        Proof::Threats(run) => {
            let star = |cell| mark("star", cell, run.winner());
            explanation.final_threats().into_iter().map(star).collect()
        }
        Proof::Zugzwang(plan) => plan_marks(plan),
        Proof::Draw(obstacles) => {
            let side_marks = |(obstacle, side): (&DrawObstacle, Color)| {
                let mark = move |&cell: &Cell| match obstacle {
                    DrawObstacle::BlockedByFollowUp(_) => mark("cell-owner", cell, !side),
                    _ => Mark::threat(cell, side),
                };
                obstacle.cells().iter().map(mark).collect::<Vec<_>>()
            };
            obstacles.iter().zip(Color::ALL).flat_map(side_marks).collect()
        }
    }
}

/// Marks the owner of each cell in a plan, its threats and the cells under them, and its twins.
fn plan_marks(plan: &Plan) -> Vec<Mark> {
    let threats = plan.threats();
    let owner_mark = |(cell, owner): (Cell, Color)| match cell.above() {
        _ if threats.contains(&cell) => mark("star", cell, owner),
        Some(above) if threats.contains(&above) => mark("losing-cell", cell, owner),
        _ => mark("cell-owner", cell, owner),
    };
    let pair = |(twins, letter): (&[Cell; 2], char)| {
        twins.map(|cell| Mark::neutral("twin", cell, letter.into()))
    };
    let twins = plan.twins.iter().zip('A'..='Z').flat_map(pair);
    plan.cell_owners().map(owner_mark).chain(twins).collect()
}

fn mark(kind: &str, cell: Cell, color: Color) -> Mark {
    Mark::new(kind, cell, color, String::new())
}

/// The text that goes with [`drawing`].
pub fn text(explanation: &Explanation, viewpoint: Viewpoint) -> String {
    let line = match explanation.line().len() {
        _ if explanation.assumes_a_defence() => t!(proof_sample_line),
        0 => "",
        _ => t!(proof_numbered_first),
    };
    let picture = match &explanation.proof {
        Proof::Zugzwang(plan) => plan_text(plan, viewpoint),
        Proof::Threats(run) if explanation.is_long_term() => {
            match explanation.final_threats()[..] {
                [cell] => t!(
                    can_make_four,
                    player = viewpoint.player(run.winner()),
                    column = cell.column()
                ),
                _ => t!(proof_ends_in_two_threats).into(),
            }
        }
        _ => return summary::explanation_text(explanation, viewpoint),
    };
    join_sentences([line, &picture])
}

fn plan_text(plan: &Plan, viewpoint: Viewpoint) -> String {
    let player = viewpoint.player(plan.winner());
    let other_player = viewpoint.player(!plan.winner());
    let answers = match plan.twins.is_empty() {
        true => t!(follow_up, player),
        false => t!(follow_up_with_pairs, player),
    };
    let end = match plan.deciding_threat() {
        Some(_) => t!(proof_zugzwang, other_player),
        None => t!(proof_even_rows).into(),
    };
    let late = plan.late_fours().next().map(|_| t!(opponent_fours_too_late, other_player));
    join_sentences([answers, end].into_iter().chain(late).chain([t!(plan_legend).into()]))
}
