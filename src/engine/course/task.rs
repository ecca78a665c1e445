//! The kinds of exercise, and which moves each accepts.

use crate::engine::{
    Column, ColumnScores, Game, Opponent,
    coach::{judgement::Judgement, verdict::Verdict},
};

/// What an exercise asks the side to move to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseTask {
    /// Play good moves until the game is won. The win is near, so only the quickest win is good.
    Win,
    /// Play one good move.
    FindMove,
    /// Win against the best defence, however slowly.
    PlayOut,
    /// Like `PlayOut`, but against Perfect, whose defence varies from game to game.
    BeatPerfect,
    /// Beat this opponent in a whole game, with no undo.
    Beat(Opponent),
    /// Play good moves until the end of the opening book.
    Drill,
    /// Guess each of the player's moves in this model game. After a good guess, the game continues
    /// with its own move.
    Guess(Game),
    /// Play the player's moves of this game, which is a puzzle's solution.
    Follow(Game),
}

impl ExerciseTask {
    /// Whether the exercise continues after this move. Every task uses the move's [`Verdict`], but
    /// a task that only asks for a win also lets a slower win continue.
    pub fn accepts(self, played: Judgement) -> bool {
        match self {
            Self::Win | Self::FindMove | Self::Drill | Self::Guess(_) => played.verdict().is_good(),
            Self::PlayOut | Self::BeatPerfect => {
                matches!(played.verdict(), Verdict::Wins | Verdict::MissesQuickWin)
            }
            Self::Beat(_) => true,
            Self::Follow(solution) => solution.starts_with(played.after),
        }
    }

    /// The judgement of each move that the task accepts in `game`, in centre order.
    pub fn accepted_moves(
        self,
        game: Game,
        scores: ColumnScores,
    ) -> impl Iterator<Item = Judgement> {
        Judgement::for_each_move(game, scores).filter(move |&played| self.accepts(played))
    }

    /// The named opponent that the player faces, if there is one.
    pub fn opponent(self) -> Option<Opponent> {
        match self {
            Self::Beat(opponent) => Some(opponent),
            Self::BeatPerfect => Some(Opponent::Perfect),
            _ => None,
        }
    }

    /// The next move of the task's own game, if it has one.
    pub fn scripted_move(self, game: Game) -> Option<Column> {
        let (Self::Guess(script) | Self::Follow(script)) = self else { return None };
        script.moves().get(game.moves().len()).copied()
    }
}
