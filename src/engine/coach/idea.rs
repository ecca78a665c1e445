//! What a player would call a way to win.

use super::{
    explanation::{Explanation, Proof},
    plan::Plan,
    run::Run,
};
use crate::engine::{Board, Cell, Color, Game, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// A win at once.
    Four(Direction),
    /// A win at once, on top of the disc that has just fallen.
    PlayedUnder,
    /// Three in a row, with both ends free.
    OpenThree,
    /// Any other two threats that can both be played.
    DoubleThreat,
    /// One threat on top of another.
    StackedThreats,
    /// Threats that have to be blocked, and then two together.
    ForcingRun,
    OddThreat,
    EvenThreat,
    /// Zugzwang with no threat on the board yet.
    FollowUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Diagonal,
}

impl Idea {
    /// One for each [name](Self::name).
    pub const NAMED: [Self; 10] = [
        Self::Four(Direction::Across),
        Self::Four(Direction::Diagonal),
        Self::PlayedUnder,
        Self::OpenThree,
        Self::DoubleThreat,
        Self::StackedThreats,
        Self::ForcingRun,
        Self::OddThreat,
        Self::EvenThreat,
        Self::FollowUp,
    ];

    /// In the lessons' file, and in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Four(Direction::Across | Direction::Up) => "four",
            Self::Four(Direction::Diagonal) => "diagonal",
            Self::PlayedUnder => "played-under",
            Self::OpenThree => "open-three",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreats => "stacked-threats",
            Self::ForcingRun => "forcing-run",
            Self::OddThreat => "odd-threat",
            Self::EvenThreat => "even-threat",
            Self::FollowUp => "follow-up",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|idea| idea.name() == name)
    }

    /// `None` for a draw.
    pub fn of(explanation: &Explanation) -> Option<Self> {
        match (&explanation.proof, explanation.standing_threats()) {
            (Proof::Threats(run), Some(cells)) => Some(Self::of_two(cells, *run)),
            (Proof::Threats(run), None) => Self::of_run(*run),
            (Proof::Zugzwang(plan), _) => Some(Self::of_plan(plan)),
            (Proof::Draw(_), _) => None,
        }
    }

    fn of_run(run: Run) -> Option<Self> {
        let is_on_top =
            |cell| run.from.discs().last().and_then(|(last, _)| last.above()) == Some(cell);
        Some(match run.threats()[..] {
            [cell] if is_on_top(cell) => Self::PlayedUnder,
            [a, b] if run.moves() == 2 => Self::of_two([a, b], run),
            [_, _] => Self::ForcingRun,
            _ => Self::Four(Direction::of_four(run.won)?),
        })
    }

    fn of_two([a, b]: [Cell; 2], run: Run) -> Self {
        let (board, winner) = (run.won.board(), run.winner());
        if a.column() == b.column() {
            Self::StackedThreats
        } else if are_ends_of_a_three([a, b], board, winner) {
            Self::OpenThree
        } else {
            Self::DoubleThreat
        }
    }

    fn of_plan(plan: &Plan) -> Self {
        match plan.deciding_threat() {
            Some(cell) if cell.is_on_odd_row() => Self::OddThreat,
            Some(_) => Self::EvenThreat,
            None => Self::FollowUp,
        }
    }
}

impl Direction {
    /// Of the line with which a game was won.
    pub fn of_four(won: Game) -> Option<Self> {
        let [first, last] = won.board().complete_lines().next()?.ends();
        Some(match (first.column() == last.column(), first.row() == last.row()) {
            (true, _) => Self::Up,
            (_, true) => Self::Across,
            _ => Self::Diagonal,
        })
    }
}

/// Whether the same three discs make a line with either cell.
fn are_ends_of_a_three([a, b]: [Cell; 2], board: Board, side: Color) -> bool {
    Line::within(board.bits(side) | a.bit()).any(|line| {
        let shifted = line.bits() ^ a.bit() ^ b.bit();
        shifted.count_ones() == 4 && Line::within(shifted).next().is_some()
    })
}
