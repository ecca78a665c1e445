//! Works out how a finished game was won. This needs no solver, so the result card can show it
//! immediately.

use super::{
    explanation::{Explanation, Proof},
    idea::Idea,
    threat_run::ThreatRun,
};
use crate::engine::{Game, Outcome};

/// The picture that the winner actually played, explained from the move that started it.
pub struct WinningSequence(pub Explanation);

impl WinningSequence {
    /// Returns `None` unless the game was won by a move after the first `setup_moves`.
    pub fn find(game: Game, setup_moves: usize) -> Option<Self> {
        let Outcome::Win(_) = game.outcome()? else { return None };
        let last = (setup_moves..game.moves().len()).last()?;
        // The winner's earlier turns as ply counts, latest first, stopping at any turn that missed
        // an immediate win.
        let missed_no_win = |&played: &usize| {
            game.truncated(played).position().is_ok_and(|turn| !turn.can_win_now())
        };
        let earlier_turns =
            || (setup_moves..=last).rev().step_by(2).skip(1).take_while(missed_no_win);
        let mut run = ThreatRun { from: game.truncated(last), won: game };
        for played in earlier_turns() {
            run = match ThreatRun::beginning_with(game.truncated(played), game.moves()[played]) {
                Some(two_threats) if played + 2 == last && two_threats.moves() == 2 => two_threats,
                Some(earlier) if played + 2 < last && earlier.won.starts_with(run.from) => {
                    ThreatRun { from: earlier.from, ..run }
                }
                _ => break,
            };
        }
        let by_threats = Explanation::by_threats(run);

        let plan_at =
            |played| Explanation::by_zugzwang(game.truncated(played), game.moves()[played]);
        let is_on_top = Idea::from_explanation(&by_threats) == Some(Idea::PlayedUnder);
        let by_zugzwang = earlier_turns().map_while(plan_at).last().filter(|_| is_on_top);
        Some(Self(by_zugzwang.unwrap_or(by_threats)))
    }

    /// The idea that won the game. A zugzwang is named for the row of the winning disc, because the
    /// threat may not have existed when the plan began.
    pub fn idea(game: Game, setup_moves: usize) -> Option<Idea> {
        let Self(explanation) = Self::find(game, setup_moves)?;
        match explanation.proof {
            Proof::Zugzwang(_) if game.discs().last()?.0.is_on_odd_row() => Some(Idea::OddThreat),
            Proof::Zugzwang(_) => Some(Idea::EvenThreat),
            _ => Idea::from_explanation(&explanation),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::idea::{Direction::*, Idea::*},
        *,
    };
    use crate::engine::{Column, random::scramble};

    fn idea_of(moves: &str) -> Option<Idea> {
        WinningSequence::idea(moves.parse().unwrap(), 0)
    }

    #[test]
    fn each_way_to_win_is_named() {
        assert_eq!(idea_of("1212121"), Some(Four(Vertical)));
        assert_eq!(idea_of("1122334"), Some(Four(Horizontal)));
        assert_eq!(idea_of("12233434474"), Some(Four(Diagonal)));
        assert_eq!(idea_of("4455326"), Some(OpenThree));
        // A forcing run was available, but the loser didn't block its first threat.
        assert!(matches!(idea_of("4444332546212243"), Some(Four(_))));
        assert_eq!(idea_of("4455"), None);
        assert_eq!(WinningSequence::idea("4455326".parse().unwrap(), 6), Some(Four(Horizontal)));
    }

    #[test]
    fn a_loser_is_blamed_only_when_another_move_would_have_held() {
        let mut seen = Vec::new();
        for seed in 0..3000 {
            let mut game = Game::new();
            // The players usually take wins and block threats, so that boards fill up.
            while let Ok(position) = game.position() {
                let random = scramble(seed * 64 + game.moves().len() as u64) as usize;
                let open: Vec<Column> = position.moves().map(|(column, _)| column).collect();
                let forced = position.forced_move().filter(|_| !random.is_multiple_of(11));
                game.play(forced.unwrap_or(open[random % open.len()])).unwrap();
            }
            let Some(idea) = WinningSequence::idea(game, 0) else { continue };
            let position = game.truncated(game.moves().len() - 2).position().unwrap();
            let holds = |column| position.after(column).is_none_or(|next| !next.can_win_now());
            let could_have_won =
                game.truncated(game.moves().len() - 3).position().unwrap().can_win_now();
            if matches!(idea, Four(_) | PlayedUnder) && !could_have_won {
                assert!(position.moves().any(|(column, _)| holds(column)), "{game}");
            }
            if !seen.contains(&idea) {
                seen.push(idea);
            }
        }
        assert_eq!(seen.len(), 10, "{seen:?}");
    }
}
