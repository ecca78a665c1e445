use crate::engine::{Game, coach::tactics};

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
}

impl Theme {
    pub const ALL: [Self; 6] =
        [Self::Fork, Self::Stack, Self::Zugzwang, Self::Forcing, Self::Quiet, Self::Defence];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Fork => "fork",
            Self::Stack => "stack",
            Self::Zugzwang => "zugzwang",
            Self::Forcing => "forcing",
            Self::Quiet => "quiet",
            Self::Defence => "defence",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The themes of the answer that leads from `start` to `solution`.
    pub fn all_of(start: Game, solution: Game) -> Vec<Self> {
        let (first, end) = (start.moves().len(), solution.moves().len());
        let at = |moves| solution.truncated(moves).position().ok();
        let Some(clincher) = end.checked_sub(3).filter(|_| solution.outcome().is_some()) else {
            return vec![Self::Defence];
        };
        let ending = match at(clincher)
            .and_then(|it| tactics::double_threat(it, solution.moves()[clincher]))
        {
            Some([one, other]) if one.column() == other.column() => Self::Stack,
            Some(_) => Self::Fork,
            None => Self::Zugzwang,
        };
        let threatens = |played| at(played + 1).is_some_and(|next| next.forced_move().is_some());
        let manner = if !threatens(first) {
            Some(Self::Quiet)
        } else {
            (clincher > first && (first..=clincher).step_by(2).all(threatens))
                .then_some(Self::Forcing)
        };
        [ending].into_iter().chain(manner).collect()
    }
}
