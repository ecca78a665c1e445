//! The moves of a bot that its author should look at first.

use crate::engine::{Opponent, Seat, Solver, arena::Bout, coach::judgement::Judgement};

const KEPT: usize = 5;

/// From the worst: by how much of the score each gave away, so a missed win or block comes before a deep slip.
pub struct WorstMoves {
    site: String,
    opponent: Option<Opponent>,
    pub moves: Vec<WorstMove>,
}

pub struct WorstMove {
    pub judgement: Judgement,
    /// To the review of its game, at this move.
    pub link: String,
    cost: i32,
}

impl WorstMoves {
    pub fn new(site: &str, opponent: Option<Opponent>) -> Self {
        Self { site: site.trim_end_matches('/').into(), opponent, moves: Vec::new() }
    }

    /// One move of a game at most: a win that is missed once is often missed again at the next turn.
    pub fn look_at(&mut self, bout: &Bout, side: usize, solver: &mut Solver) {
        let throws = bout.throws.iter().filter(|throw| throw.mover() == bout.colors[side]);
        let mut score = |moves| match bout.game.truncated(moves).position() {
            Ok(position) => solver.solve(position).get(),
            Err(_) => 0,
        };
        let costs =
            throws.map(|throw| (score(throw.number - 1) + score(throw.number), throw.number));
        let Some((cost, number)) = costs.max() else { return };
        let (index, game) =
            (self.moves.partition_point(|worst| worst.cost >= cost), bout.game.truncated(number));
        if index < KEPT
            && self.moves.iter().all(|worst| worst.judgement.after.board() != game.board())
            && let Some(&judgement) = solver.review(game, number - 1).first()
        {
            self.moves
                .insert(index, WorstMove { judgement, link: self.link(bout, &judgement), cost });
            self.moves.truncate(KEPT);
        }
    }

    fn link(&self, bout: &Bout, judgement: &Judgement) -> String {
        let (site, game, setup, side) =
            (&self.site, bout.game, bout.opening, judgement.mover().name());
        let opponent =
            self.opponent.map(|opponent| format!("&opponent={}", Seat::Computer(opponent)));
        let (opponent, number) = (opponent.unwrap_or_default(), judgement.number());
        format!("{site}/analysis?pos={game}&setup={setup}&side={side}{opponent}&moment={number}")
    }
}
