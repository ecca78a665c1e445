//! Why a position is won or drawn: a short line of play, and then a picture that needs no solver to check.

use super::{draw::Obstacle, plan::Plan, run::Run};
use crate::engine::{Cell, Color, Column, Game, Line};

/// A longer line is more than a person can be asked to see.
const LONGEST_LINE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub from: Game,
    /// `from`, and the line. The winner's moves in it keep the win, and the loser's are each a longest defence.
    pub pictured: Game,
    pub proof: Proof,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    Threats(Run),
    Zugzwang(Plan),
    /// What stops Red, and what stops Yellow.
    Draw([Obstacle; 2]),
}

impl Proof {
    /// The picture of a win that holds here, if one does.
    pub fn of(game: Game) -> Option<Self> {
        let plan = || Plan::of(game.position().ok()?).map(Self::Zugzwang);
        Run::of(game).map(Self::Threats).or_else(plan)
    }
}

impl Explanation {
    /// Takes the line that [`Explaining`](super::explaining::Explaining) found, which for a draw is empty.
    /// `None` if the game is over.
    pub fn new(from: Game, line_end: Game) -> Option<Self> {
        let position = line_end.position().ok()?;
        let obstacles = || Color::ALL.map(|side| Obstacle::of(position, side));
        let draw = || (line_end == from).then(|| Proof::Draw(obstacles()));
        Some(Self { from, pictured: line_end, proof: Proof::of(line_end).or_else(draw)? })
    }

    /// The win that this move begins, if a picture of it holds at once. It takes no solver.
    pub fn of_move(from: Game, column: Column) -> Option<Self> {
        if let Some(run) = Run::beginning_with(from, column) {
            return Some(Self { from, pictured: from, proof: Proof::Threats(run) });
        }
        let line_end = from.then(column)?;
        Some(Self {
            from,
            pictured: line_end,
            proof: Proof::Zugzwang(Plan::of(line_end.position().ok()?)?),
        })
    }

    /// Likewise, the plainest win that the side to move can begin.
    pub fn of_reply(from: Game) -> Option<Self> {
        let first_move = |game: Game| game.moves().get(from.moves().len()).copied();
        let by_threats = Run::of(from).map(|run| run.won);
        let game = by_threats.or_else(|| Some(Plan::after_a_move(from).next()?.0))?;
        Self::of_move(from, first_move(game)?)
    }

    pub fn winner(&self) -> Option<Color> {
        match &self.proof {
            Proof::Threats(run) => Some(run.winner()),
            Proof::Zugzwang(plan) => Some(plan.winner()),
            Proof::Draw(_) => None,
        }
    }

    pub fn line(&self) -> Vec<(Cell, Color)> {
        self.pictured.discs().skip(self.from.moves().len()).collect()
    }

    pub fn has_a_short_line(&self) -> bool {
        self.line().len() <= LONGEST_LINE
    }

    /// Two threats that are on the board already, with the loser to move. The line is then only the block of one.
    pub fn standing_threats(&self) -> Option<[Cell; 2]> {
        let (Proof::Threats(run), &[(block, loser)]) = (&self.proof, &self.line()[..]) else {
            return None;
        };
        let is_block = self.from.board().threats(!loser).any(|cell| cell == block);
        let &[win] = &run.threats()[..] else { return None };
        is_block.then(|| [block.min(win), block.max(win)])
    }

    /// Those in which a run of threats ends.
    pub fn last_threats(&self) -> Vec<Cell> {
        let Proof::Threats(run) = self.proof else { return Vec::new() };
        self.standing_threats().map_or(run.threats(), Vec::from)
    }

    /// The cells that the picture turns on.
    pub fn cells(&self) -> Vec<Cell> {
        match &self.proof {
            Proof::Threats(run) => run.threats(),
            Proof::Zugzwang(plan) => {
                let fours = plan.fours().into_iter().flat_map(Line::cells);
                let mut cells: Vec<_> =
                    fours.filter(|&cell| self.pictured.board().get(cell).is_none()).collect();
                cells.sort();
                cells.dedup();
                cells
            }
            Proof::Draw(obstacles) => {
                let is_named =
                    |cell: &Cell| obstacles.iter().any(|obstacle| obstacle.cells().contains(cell));
                Cell::all().filter(is_named).collect()
            }
        }
    }

    /// The winner's fours that the picture leads to.
    pub fn fours(&self) -> Vec<Line> {
        match &self.proof {
            Proof::Threats(run) => {
                let (board, threats) = (run.won.board(), self.last_threats());
                let discs = threats
                    .iter()
                    .fold(board.bits(run.winner()), |discs, cell| discs & !cell.bit());
                threats.iter().filter_map(|cell| Line::within(discs | cell.bit()).next()).collect()
            }
            Proof::Zugzwang(plan) => plan.fours(),
            Proof::Draw(_) => Vec::new(),
        }
    }

    /// Whether the picture holds only after a defence that the loser need not choose.
    pub fn assumes_a_defence(&self) -> bool {
        let has_losers_move = self.line().iter().any(|&(_, side)| Some(side) != self.winner());
        has_losers_move && self.standing_threats().is_none()
    }

    /// The line, and then the picture played to its four.
    pub fn played_out(&self) -> Game {
        match &self.proof {
            Proof::Threats(run) => run.won,
            Proof::Zugzwang(plan) => plan.played_out(self.pictured),
            Proof::Draw(_) => self.pictured,
        }
    }
}
