//! The run-of-threats picture: a win where every move threatens an immediate win, so that every
//! reply is forced.

use super::error_fact::moves_to_win;
use crate::engine::{
    Cell, Color, Column, Forecast, Game, Score, bits,
    solver::node::{SolverNode, each_cell},
};

/// A run of threats, played through to the winning four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreatRun {
    /// The game before the run, with the winner to move.
    pub from: Game,
    /// The game after the winning move.
    pub won: Game,
}

impl ThreatRun {
    /// The shortest run for the side to move, if it has any.
    pub fn shortest(game: Game) -> Option<Self> {
        let begin = |column| Self::beginning_with(game, column);
        Column::CENTRE_ORDER.into_iter().filter_map(begin).min_by_key(|run| run.moves())
    }

    /// The shortest run, if no other kind of win is quicker. `best` is the position's score.
    pub fn quickest_win(game: Game, best: Score) -> Option<Self> {
        let forecast = Forecast::from_score(game.position().ok()?, best);
        let moves = forecast.moves_to_win(game.side_to_move())?;
        Self::shortest(game).filter(|run| run.moves() == moves)
    }

    /// The shortest run whose first move is `column`.
    pub fn beginning_with(from: Game, column: Column) -> Option<Self> {
        let node = SolverNode::from_position(from.position().ok()?);
        let cell = from.board().landing(column)?;
        let mut won = from;
        for cell in shortest_cells(node, cell.bit(), Cell::COUNT)?.into_iter().rev() {
            won = won.with_move(Cell::iter_bits(cell).next()?.column())?;
        }
        Some(Self { from, won })
    }

    pub fn first_column(self) -> Option<Column> {
        self.won.moves().get(self.from.moves().len()).copied()
    }

    pub fn winner(self) -> Color {
        self.from.side_to_move()
    }

    /// The number of moves that the winner plays, including the winning move.
    pub fn moves(self) -> usize {
        moves_to_win(self.from, self.won)
    }

    /// The cells of the forcing moves and their blocks, ending with the move that makes two
    /// threats.
    pub fn forcing_cells(self) -> Vec<Cell> {
        let discs = self.won.discs().take(self.won.moves().len().saturating_sub(2));
        discs.skip(self.from.moves().len()).map(|(cell, _)| cell).collect()
    }

    /// The two cells that can't both be blocked or, for an immediate win, the winning cell.
    pub fn threats(self) -> Vec<Cell> {
        let first = self.from.moves().len() + self.forcing_cells().len();
        let mut cells: Vec<_> = self.won.discs().skip(first).map(|(cell, _)| cell).collect();
        cells.sort();
        cells
    }
}

/// The cells of the shortest run that starts on `cell`, last move first. `limit` prunes runs of
/// that many cells or more.
fn shortest_cells(node: SolverNode, cell: u64, limit: usize) -> Option<Vec<u64>> {
    if node.my_threats & cell != 0 {
        return Some(vec![cell]);
    }
    let next = node.play(cell);
    let block = each_cell(next.their_threats & bits::playable(next.occupied)).next()?;
    if next.can_win_now() || limit <= 3 {
        return None;
    }
    let node = next.play(block);
    let mut best: Option<Vec<u64>> = None;
    for cell in each_cell(bits::playable(node.occupied)) {
        best = shortest_cells(node, cell, best.as_ref().map_or(limit - 2, Vec::len))
            .filter(|found| best.as_ref().is_none_or(|best| found.len() < best.len()))
            .or(best);
    }
    best.map(|rest| [rest, vec![block, cell]].concat())
}
