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
    pub fn add_game(&mut self, played: &MatchGame, side: usize, solver: &mut Solver) {
        let color = played.colors[side];
        let blunders = played.blunders.iter().filter(|blunder| blunder.mover() == color);
        let mut score = |moves| match played.game.truncated(moves).position() {
            Ok(position) => solver.solve(position).get(),
            Err(_) => 0,
        };
        let numbers = blunders.map(|blunder| blunder.move_number);
        let costs = numbers.map(|number| (score(number - 1) + score(number), number));
        let Some((cost, number)) = costs.max() else { return };
        let index = self.moves.partition_point(|worst| worst.cost >= cost);
        let game = played.game.truncated(number);
        if index < MAX_MOVES
            && self.moves.iter().all(|worst| worst.judgement.after.board() != game.board())
            && let Some(&judgement) = solver.review(game, number - 1).first()
        {
            let link = self.link(played, &judgement);
            self.moves.insert(index, WorstMove { judgement, link, cost });
            self.moves.truncate(MAX_MOVES);
        }
    }

    fn link(&self, played: &MatchGame, judgement: &Judgement) -> String {
        let MatchGame { game, opening_plies: setup, .. } = played;
        let side = judgement.mover().name();
        let mut link = format!("{}/analysis?pos={game}&setup={setup}&side={side}", self.site);
        if let Some(opponent) = self.opponent {
            link += &format!("&opponent={}", Seat::Computer(opponent));
        }
        format!("{link}&moment={}", judgement.ply())
    }
}
