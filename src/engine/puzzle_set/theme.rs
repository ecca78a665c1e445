use crate::engine::{
    Game,
    coach::{
        explanation::Explanation,
        finish::Finish,
        idea::{Direction, Idea},
        tactics,
    },
};

/// The idea that a puzzle turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// It ends with two winning cells in different columns.
    Fork,
    /// It ends with one winning cell on top of another.
    Stack,
    /// It ends with the other side having to play under a winning cell.
    Zugzwang,
    /// Three moves or more, each of which must be answered.
    Forcing,
    /// The first move threatens nothing.
    Quiet,
    /// Only one move does not lose.
    Defence,
    /// A win at once.
    Four,
    /// The other side threatens to win at once.
    Block,
    /// The four that is made or blocked is a diagonal.
    Diagonal,
    /// One is made, or has to be prevented.
    OpenThree,
    /// Some column lies under a threat of the other side's, and has to be left alone.
    Under,
    /// The threat that wins by zugzwang is on an odd row.
    Odd,
    Even,
}

impl Theme {
    pub const ALL: [Self; 13] = [
        Self::Four,
        Self::Block,
        Self::Diagonal,
        Self::OpenThree,
        Self::Fork,
        Self::Stack,
        Self::Under,
        Self::Forcing,
        Self::Zugzwang,
        Self::Odd,
        Self::Even,
        Self::Quiet,
        Self::Defence,
    ];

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

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The themes of the answer that leads from `start` to `solution`.
    pub fn all_of(start: Game, solution: Game) -> Vec<Self> {
        if solution.outcome().is_none() {
            return Self::of_defence(start);
        }
        let first = start.moves().len();
        let coach_theme = match Finish::idea(solution, first) {
            Some(Idea::OpenThree) => Some(Self::OpenThree),
            Some(Idea::OddThreat) => Some(Self::Odd),
            Some(Idea::EvenThreat) => Some(Self::Even),
            _ => None,
        };
        match solution.moves().len().checked_sub(3).filter(|&decisive| decisive >= first) {
            Some(decisive) => Self::of_win(first, decisive, solution).chain(coach_theme).collect(),
            None => {
                let is_diagonal = Direction::of_four(solution) == Some(Direction::Diagonal);
                [Self::Four].into_iter().chain(is_diagonal.then_some(Self::Diagonal)).collect()
            }
        }
    }

    /// By what the wrong moves lose to.
    fn of_defence(start: Game) -> Vec<Self> {
        let ideas: Vec<_> =
            start.replies().filter_map(|reply| Idea::of(&Explanation::of_reply(reply)?)).collect();
        let is_shown = |theme: &Self| match theme {
            Self::Block => ideas.iter().any(|idea| matches!(idea, Idea::Four(_))),
            Self::Diagonal => ideas.contains(&Idea::Four(Direction::Diagonal)),
            Self::OpenThree => ideas.contains(&Idea::OpenThree),
            Self::Under => ideas.contains(&Idea::PlayedUnder),
            _ => false,
        };
        [Self::Defence].into_iter().chain(Self::ALL.into_iter().filter(is_shown)).collect()
    }

    /// The `clincher` is the winner's last move but one, counted as `first` is.
    fn of_win(first: usize, decisive: usize, solution: Game) -> impl Iterator<Item = Self> {
        let at = |moves| solution.truncated(moves).position().ok();
        let ending = match at(decisive)
            .and_then(|position| tactics::double_threat(position, solution.moves()[decisive]))
        {
            Some([a, b]) if a.column() == b.column() => Self::Stack,
            Some(_) => Self::Fork,
            None => Self::Zugzwang,
        };
        let threatens = |played| at(played + 1).is_some_and(|next| next.forced_move().is_some());
        let style = if !threatens(first) {
            Some(Self::Quiet)
        } else {
            (decisive > first && (first..=decisive).step_by(2).all(threatens))
                .then_some(Self::Forcing)
        };
        [ending].into_iter().chain(style)
    }
}
