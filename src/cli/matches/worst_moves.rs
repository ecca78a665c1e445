//! Finds a bot's worst moves, which its author should look at first.

use crate::engine::{Opponent, Seat, Solver, arena::MatchGame, coach::judgement::Judgement};

const MAX_MOVES: usize = 5;

/// A bot's worst moves, worst first. Moves are ranked by how much score they lost, so a missed win
/// or block comes before an error that only a solver could punish.
pub struct WorstMoves {
    site: String,
    opponent: Option<Opponent>,
    pub moves: Vec<WorstMove>,
}

/// A bot's move that changed the outcome of a game.
pub struct WorstMove {
    pub judgement: Judgement,
    /// The URL of the game's review, opened at this move.
    pub link: String,
    /// How much score the move lost.
    cost: i32,
}

impl WorstMoves {
    pub fn new(site: &str, opponent: Option<Opponent>) -> Self {
        Self { site: site.trim_end_matches('/').into(), opponent, moves: Vec::new() }
    }

    /// Considers the side's worst move in a game. Only one move per game counts, because a win that
    /// is missed once is often missed again on the next turn.
    pub fn add_game(&mut self, bout: &MatchGame, side: usize, solver: &mut Solver) {
        let throws = bout.blunders.iter().filter(|throw| throw.mover() == bout.colors[side]);
        let mut score = |moves| match bout.game.truncated(moves).position() {
            Ok(position) => solver.solve(position).get(),
            Err(_) => 0,
        };
        let costs = throws.map(|throw| {
            (score(throw.move_number - 1) + score(throw.move_number), throw.move_number)
        });
        let Some((cost, number)) = costs.max() else { return };
        let (index, game) =
            (self.moves.partition_point(|worst| worst.cost >= cost), bout.game.truncated(number));
        if index < MAX_MOVES
            && self.moves.iter().all(|worst| worst.judgement.after.board() != game.board())
            && let Some(&judgement) = solver.review(game, number - 1).first()
        {
            self.moves
                .insert(index, WorstMove { judgement, link: self.link(bout, &judgement), cost });
            self.moves.truncate(MAX_MOVES);
        }
    }

    fn link(&self, bout: &MatchGame, judgement: &Judgement) -> String {
        let (site, game, setup, side) =
            (&self.site, bout.game, bout.opening_plies, judgement.mover().name());
        let opponent =
            self.opponent.map(|opponent| format!("&opponent={}", Seat::Computer(opponent)));
        let (opponent, number) = (opponent.unwrap_or_default(), judgement.number());
        format!("{site}/analysis?pos={game}&setup={setup}&side={side}{opponent}&moment={number}")
    }
}
