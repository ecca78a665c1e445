//! How a game was won. It takes no solver, so the result's card can say it at once.

use super::{
    explanation::{Explanation, Proof},
    idea::Idea,
    plan::Plan,
    run::Run,
};
use crate::engine::{Game, Outcome};

/// The picture that the winner really played, from the move with which it began.
pub struct Finish(pub Explanation);

impl Finish {
    /// `None` unless the game was won, and after its first `set_up` moves.
    pub fn of(game: Game, set_up: usize) -> Option<Self> {
        let Outcome::Win(_) = game.outcome()? else { return None };
        let last = (set_up..game.moves().len()).last()?;
        // How many moves came before each of the winner's earlier ones, going back as far as one that missed a win at once.
        let is_no_miss =
            |&played: &usize| game.truncated(played).position().is_ok_and(|it| !it.can_win_now());
        let turns = || (set_up..=last).rev().step_by(2).skip(1).take_while(is_no_miss);
        let mut run = Run { from: game.truncated(last), won: game };
        for played in turns() {
            run = match Run::beginning_with(game.truncated(played), game.moves()[played]) {
                Some(two_threats) if played + 2 == last && two_threats.moves() == 2 => two_threats,
                Some(it) if played + 2 < last && it.won.begins_with(run.from) => {
                    Run { from: it.from, ..run }
                }
                _ => break,
            };
        }
        let by_threats =
            Explanation { from: run.from, pictured: run.from, proof: Proof::Threats(run) };

        let plan_at = |played| {
            let (from, pictured) = (game.truncated(played), game.truncated(played + 1));
            let proof = Proof::Zugzwang(Plan::of(pictured.position().ok()?)?);
            Some(Explanation { from, pictured, proof })
        };
        let is_on_top = Idea::of(&by_threats) == Some(Idea::PlayedUnder);
        let by_waiting = turns().map_while(plan_at).last().filter(|_| is_on_top);
        Some(Self(by_waiting.unwrap_or(by_threats)))
    }

    /// A plan is named as it stood in the end, when its threat had come to be.
    pub fn idea(game: Game, set_up: usize) -> Option<Idea> {
        let Self(explanation) = Self::of(game, set_up)?;
        match explanation.proof {
            Proof::Zugzwang(_) if game.discs().last()?.0.is_on_odd_row() => Some(Idea::OddThreat),
            Proof::Zugzwang(_) => Some(Idea::EvenThreat),
            _ => Idea::of(&explanation),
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

    fn of(moves: &str) -> Option<Idea> {
        Finish::idea(moves.parse().unwrap(), 0)
    }

    #[test]
    fn each_way_to_win_is_named() {
        assert_eq!(of("1212121"), Some(Four(Up)));
        assert_eq!(of("1122334"), Some(Four(Across)));
        assert_eq!(of("12233434474"), Some(Four(Diagonal)));
        assert_eq!(of("4455326"), Some(OpenThree));
        // A run was there to be played, but its first threat went unblocked.
        assert!(matches!(of("4444332546212243"), Some(Four(_))));
        assert_eq!(of("4455"), None);
        assert_eq!(Finish::idea("4455326".parse().unwrap(), 6), Some(Four(Across)));
    }

    #[test]
    fn a_loser_is_blamed_only_when_another_move_would_have_held() {
        let mut seen = Vec::new();
        for seed in 0..3000 {
            let mut game = Game::new();
            // Players who see a move ahead, mostly, so that boards fill.
            while let Ok(position) = game.position() {
                let draw = scramble(seed * 64 + game.moves().len() as u64) as usize;
                let open: Vec<Column> = position.moves().map(|(column, _)| column).collect();
                let forced = position.forced_move().filter(|_| !draw.is_multiple_of(11));
                game.play(forced.unwrap_or(open[draw % open.len()])).unwrap();
            }
            let Some(idea) = Finish::idea(game, 0) else { continue };
            let position = game.truncated(game.moves().len() - 2).position().unwrap();
            let holds = |column| position.after(column).is_none_or(|it| !it.can_win_now());
            let had_won = game.truncated(game.moves().len() - 3).position().unwrap().can_win_now();
            if matches!(idea, Four(_) | PlayedUnder) && !had_won {
                assert!(position.moves().any(|(column, _)| holds(column)), "{game}");
            }
            if !seen.contains(&idea) {
                seen.push(idea);
            }
        }
        assert_eq!(seen.len(), 10, "{seen:?}");
    }
}
