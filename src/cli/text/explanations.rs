//! English text for the coach's explanations and key moments.

use crate::engine::{
    Cell, Color,
    coach::{
        draw::DrawObstacle,
        explanation::{Explanation, Proof},
        idea::Idea,
        key_moments::{KeyMoment, MomentKind},
        plan::Plan,
        threat_run::ThreatRun,
    },
};

/// The idea's identifier in JSON output.
pub const fn idea_code(idea: Idea) -> &'static str {
    match idea {
        Idea::Four(_) => "four",
        Idea::PlayedUnder => "played_under",
        Idea::OpenThree => "open_three",
        Idea::DoubleThreat => "double_threat",
        Idea::StackedThreats => "stacked_threats",
        Idea::ForcingRun => "forcing_run",
        Idea::OddThreat => "odd_threat",
        Idea::EvenThreat => "even_threat",
        Idea::FollowUp => "follow_up",
    }
}

/// What the player did at a key moment, followed by the explanation.
pub fn key_moment(moment: KeyMoment, why: &Explanation) -> String {
    let (mover, column) = (moment.judgement.mover(), moment.judgement.column);
    let lead_in = match (moment.kind, why.winner() == Some(mover)) {
        (MomentKind::Finish, _) => format!("{mover} found the win."),
        (_, true) => {
            let moves = moment.judgement.quickest_win().unwrap_or_default();
            format!("{mover} played column {column}, and missed a win in {moves}.")
        }
        (MomentKind::NoEscape, _) => format!("{mover} had no way out."),
        _ => format!("{mover} played column {column}, and let {} win.", !mover),
    };
    format!("{lead_in} {}", explanation(why))
}

/// The moves that lead to the proof, if there are any, followed by the proof.
pub fn explanation(explanation: &Explanation) -> String {
    let (Some(winner), None) = (explanation.winner(), explanation.existing_threats()) else {
        return proof_text(explanation);
    };
    let line = match explanation.line()[..] {
        [] => String::new(),
        [(cell, side)] if side == winner => format!("{winner} plays {cell}. "),
        [(cell, side)] => format!("Say that {side} plays {cell}, one of the longest defences. "),
        ref line => format!(
            "Say that play goes {}, which is one line, with a longest defence. ",
            cell_list(line.iter().map(|&(cell, _)| cell))
        ),
    };
    line + &proof_text(explanation)
}

fn proof_text(explanation: &Explanation) -> String {
    match (&explanation.proof, explanation.existing_threats().zip(explanation.winner())) {
        (_, Some(([first, second], winner))) => {
            format!("{winner} threatens both {first} and {second}, and only one can be blocked.")
        }
        (Proof::Threats(run), _) => threats(*run),
        (Proof::Zugzwang(plan), _) => zugzwang(plan),
        (Proof::Draw([red, yellow]), _) => {
            let (red, yellow) = (obstacle(red, Color::Red), obstacle(yellow, Color::Yellow));
            format!("With best play it is a draw. {red} {yellow}")
        }
    }
}

fn threats(run: ThreatRun) -> String {
    let (winner, forcing) = (run.winner(), run.forcing_cells());
    match (forcing.split_last(), &run.threats()[..]) {
        (Some((last, [])), [first, second]) => format!(
            "{winner} plays {last} and threatens both {first} and {second}, and only one can be blocked."
        ),
        (Some((last, earlier)), [first, second]) => format!(
            "{winner} threatens with {}, and {} has to block each time. Then {last} threatens both {first} and {second}.",
            cell_list(earlier.iter().copied().step_by(2)),
            !winner
        ),
        (_, cells) => format!("{winner} makes four on {}.", cell_list(cells.iter().copied())),
    }
}

fn zugzwang(plan: &Plan) -> String {
    let (winner, loser) = (plan.winner(), !plan.winner());
    let twins: Vec<_> =
        plan.twins.iter().map(|[first, second]| format!("{first} with {second}")).collect();
    let mut twins = twins.join(", ");
    if !twins.is_empty() {
        twins.insert_str(0, ", except in these pairs, where one answers the other: ");
    }
    let threat = plan.deciding_threat().and_then(|cell| Some((cell, cell.below()?)));
    let end = match threat {
        Some((cell, under)) => format!(
            "{winner} threatens {cell}, on an {} row, and at the latest {loser} runs out of other moves and has to play {under}{}.",
            if cell.is_on_odd_row() { "odd" } else { "even" },
            if plan.threats().len() > 1 { " or under another threat" } else { "" }
        ),
        None => format!(
            "As the board fills, that gives {winner} the four on {}.",
            cell_list(plan.fours().into_iter().take(1).flat_map(|line| line.cells()))
        ),
    };
    format!("{winner} answers each of {loser}’s discs on top of it{twins}. {end}")
}

fn obstacle(obstacle: &DrawObstacle, side: Color) -> String {
    let (opponent, cells) = (!side, cell_list(obstacle.cells().iter().copied()));
    let except =
        if cells.is_empty() { String::new() } else { format!(", but never under {cells}") };
    match obstacle {
        DrawObstacle::NoRoom => format!("{side} has no room for four."),
        DrawObstacle::BlockedByFollowUp(_) => {
            format!("{opponent} can spoil every four of {side}’s by playing on top{except}.")
        }
        DrawObstacle::WrongRows(_) => format!(
            "{side} threatens {cells}, but running out of moves never makes {opponent} play underneath."
        ),
        DrawObstacle::NoThreats => format!("{side} has no threats."),
        DrawObstacle::Unproved(_) => {
            format!("{side} threatens {cells}, but {opponent} can defend.")
        }
    }
}

fn cell_list(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
}
