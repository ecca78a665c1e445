//! Trophies. The player has one for each opponent that they have beaten in a rated game, so
//! trophies are derived from the history and never stored.

use crate::engine::Opponent;

/// The kind of trophy that beating an opponent earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trophy {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

impl Trophy {
    pub fn for_beating(opponent: Opponent) -> Self {
        let is_below = |level: Opponent| opponent.rating() < level.rating();
        match opponent {
            Opponent::Perfect => Self::Diamond,
            _ if is_below(Opponent::Level5) => Self::Bronze,
            _ if is_below(Opponent::Level8) => Self::Silver,
            _ => Self::Gold,
        }
    }

    /// The name used in the stylesheets.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
            Self::Diamond => "diamond",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stronger_opponent_never_gives_a_smaller_trophy_and_only_perfect_gives_the_diamond() {
        let trophies: Vec<_> = Opponent::ALL.iter().copied().map(Trophy::for_beating).collect();
        assert!(trophies.is_sorted());
        let count = |kind| trophies.iter().filter(|&&trophy| trophy == kind).count();
        let kinds = [Trophy::Bronze, Trophy::Silver, Trophy::Gold, Trophy::Diamond];
        assert_eq!(kinds.map(count), [5, 5, 4, 1]);
    }
}
