//! Puzzle themes, and how they are derived from a puzzle's solution.

use crate::engine::{
    Game,
    coach::{
        explanation::Explanation,
        finish::WinningSequence,
        idea::{Direction, Idea},
        tactics,
    },
};

/// A tactical idea that a puzzle depends on. A *threat* is an empty cell that would complete a
/// four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTheme {
    /// The win ends with two threats in different columns.
    Fork,
    /// The win ends with one threat directly above another.
    Stack,
    /// The win ends in zugzwang: the opponent has no safe move left, and must play under a threat.
    Zugzwang,
    /// The win takes three moves or more, and each move forces the reply.
    Forcing,
    /// The first move doesn't threaten an immediate win.
    Quiet,
    /// Only one move does not lose.
    Defence,
    /// The player can win immediately.
    Four,
    /// The opponent threatens to win immediately.
    Block,
    /// The four that is made or blocked is a diagonal.
    Diagonal,
    /// An open three (three in a row, playable at both ends) must be made or prevented.
    OpenThree,
    /// The player must avoid playing under an opponent's threat.
    Under,
    /// The threat that wins by zugzwang is on an odd row.
    Odd,
    /// The threat that wins by zugzwang is on an even row.
    Even,
}

impl PuzzleTheme {
    pub const ALL: [Self; 13] = {
        use PuzzleTheme::*;
        [
            Four, Block, Diagonal, OpenThree, Fork, Stack, Under, Forcing, Zugzwang, Odd, Even,
            Quiet, Defence,
        ]
    };

    pub const fn name(self) -> &'static str {
        match self {
            Self::Fork => "fork",
            Self::Stack => "stack",
            Self::Zugzwang => "zugzwang",
            Self::Forcing => "forcing",
            Self::Quiet => "quiet",
            Self::Defence => "defence",
            Self::Four => "four",
            Self::Block => "block",
            Self::Diagonal => "diagonal",
            Self::OpenThree => "open-three",
            Self::Under => "under",
            Self::Odd => "odd",
            Self::Even => "even",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The themes of the answer that leads from `start` to `solution`.
    pub fn for_solution(start: Game, solution: Game) -> Vec<Self> {
        if solution.outcome().is_none() {
            return Self::for_defence(start);
        }
        let first = start.moves().len();
        let coach_theme = match WinningSequence::idea(solution, first) {
            Some(Idea::OpenThree) => Some(Self::OpenThree),
            Some(Idea::OddThreat) => Some(Self::Odd),
            Some(Idea::EvenThreat) => Some(Self::Even),
            _ => None,
        };
        match solution.moves().len().checked_sub(3).filter(|&decisive| decisive >= first) {
            Some(decisive) => Self::for_win(first, decisive, solution).chain(coach_theme).collect(),
            None => {
                let is_diagonal = Direction::of_winning_line(solution) == Some(Direction::Diagonal);
                [Self::Four].into_iter().chain(is_diagonal.then_some(Self::Diagonal)).collect()
            }
        }
    }

    /// The themes of a defensive puzzle, based on how the wrong moves lose.
    fn for_defence(start: Game) -> Vec<Self> {
        let punishment = |reply| Idea::from_explanation(&Explanation::for_side_to_move(reply)?);
        let ideas: Vec<_> = start.successors().filter_map(punishment).collect();
        let is_shown = |theme: &Self| match theme {
            Self::Block => ideas.iter().any(|idea| matches!(idea, Idea::Four(_))),
            Self::Diagonal => ideas.contains(&Idea::Four(Direction::Diagonal)),
            Self::OpenThree => ideas.contains(&Idea::OpenThree),
            Self::Under => ideas.contains(&Idea::PlayedUnder),
            _ => false,
        };
        [Self::Defence].into_iter().chain(Self::ALL.into_iter().filter(is_shown)).collect()
    }

    /// The themes of a win. `first` and `decisive` are the indices in `solution` of the winner's
    /// first move and second-to-last move.
    fn for_win(first: usize, decisive: usize, solution: Game) -> impl Iterator<Item = Self> {
        let at = |moves| solution.truncated(moves).position().ok();
        let double_threat = |position| tactics::double_threat(position, solution.moves()[decisive]);
        let ending = match at(decisive).and_then(double_threat) {
            Some([a, b]) if a.column() == b.column() => Self::Stack,
            Some(_) => Self::Fork,
            None => Self::Zugzwang,
        };
        let threatens = |played| at(played + 1).is_some_and(|next| next.forced_move().is_some());
        let is_forcing = decisive > first && (first..=decisive).step_by(2).all(threatens);
        let style =
            if threatens(first) { is_forcing.then_some(Self::Forcing) } else { Some(Self::Quiet) };
        [ending].into_iter().chain(style)
    }
}
