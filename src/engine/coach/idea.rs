//! Classifies a win by the tactical or strategic pattern that it uses.

use super::{
    explanation::{Explanation, Proof},
    plan::Plan,
    threat_run::ThreatRun,
};
use crate::engine::{Board, Cell, Color, Game, Line};

/// A named winning pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// An immediate win.
    Four(Direction),
    /// An immediate win on top of the opponent's last disc.
    PlayedUnder,
    /// Three in a row with both ends playable.
    OpenThree,
    /// Any other pair of threats that are both playable.
    DoubleThreat,
    /// One threat directly above another.
    StackedThreats,
    /// A series of threats that must be blocked, ending in two threats at once.
    ForcingRun,
    /// Zugzwang with a threat on row 1, 3 or 5: the loser runs out of safe moves and must play
    /// under it.
    OddThreat,
    /// Zugzwang with a threat on row 2, 4 or 6.
    EvenThreat,
    /// Zugzwang with no threat on the board yet.
    FollowUp,
}

/// The direction of a line of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Horizontal,
    Vertical,
    Diagonal,
}

impl Idea {
    /// One idea for each distinct [name](Self::name).
    pub const NAMED: [Self; 10] = [
        Self::Four(Direction::Horizontal),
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

    /// The identifier used in the lessons file and in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Four(Direction::Horizontal | Direction::Vertical) => "four",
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

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|idea| idea.name() == name)
    }

    /// Returns `None` for a draw.
    pub fn from_explanation(explanation: &Explanation) -> Option<Self> {
        match (&explanation.proof, explanation.existing_threats()) {
            (Proof::Threats(run), Some(cells)) => Some(Self::from_two_threats(cells, *run)),
            (Proof::Threats(run), None) => Self::from_run(*run),
            (Proof::Zugzwang(plan), _) => Some(Self::from_plan(plan)),
            (Proof::Draw(_), _) => None,
        }
    }

    fn from_run(run: ThreatRun) -> Option<Self> {
        let is_on_top =
            |cell| run.from.discs().last().and_then(|(last, _)| last.above()) == Some(cell);
        Some(match run.threats()[..] {
            [cell] if is_on_top(cell) => Self::PlayedUnder,
            [a, b] if run.moves() == 2 => Self::from_two_threats([a, b], run),
            [_, _] => Self::ForcingRun,
            _ => Self::Four(Direction::of_winning_line(run.won)?),
        })
    }

    fn from_two_threats([a, b]: [Cell; 2], run: ThreatRun) -> Self {
        let (board, winner) = (run.won.board(), run.winner());
        if a.column() == b.column() {
            Self::StackedThreats
        } else if are_ends_of_a_three([a, b], board, winner) {
            Self::OpenThree
        } else {
            Self::DoubleThreat
        }
    }

    fn from_plan(plan: &Plan) -> Self {
        match plan.deciding_threat() {
            Some(cell) if cell.is_on_odd_row() => Self::OddThreat,
            Some(_) => Self::EvenThreat,
            None => Self::FollowUp,
        }
    }
}

impl Direction {
    /// Returns `None` if the game has no four.
    pub fn of_winning_line(won: Game) -> Option<Self> {
        Self::of_four(won.board())
    }

    /// Returns `None` if the board has no four.
    pub fn of_four(board: Board) -> Option<Self> {
        board.complete_lines().next().map(Self::of_line)
    }

    pub fn of_line(line: Line) -> Self {
        let [first, last] = line.ends();
        match (first.column() == last.column(), first.row() == last.row()) {
            (true, _) => Self::Vertical,
            (_, true) => Self::Horizontal,
            _ => Self::Diagonal,
        }
    }
}

/// Whether the same three discs make a four with either cell.
fn are_ends_of_a_three([a, b]: [Cell; 2], board: Board, side: Color) -> bool {
    Line::within(board.bits(side) | a.bit()).any(|line| {
        let shifted = line.bits() ^ a.bit() ^ b.bit();
        shifted.count_ones() == 4 && Line::within(shifted).next().is_some()
    })
}
