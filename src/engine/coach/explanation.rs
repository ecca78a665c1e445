//! The explanation of why a position is won or drawn.

use super::{draw::DrawObstacle, plan::Plan, target::Target, threat_run::ThreatRun};
use crate::engine::{Cell, Color, Column, Game, Line};

/// An explanation of a position: a short line of play, and then a proof that needs no solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The game being explained.
    pub from: Game,
    /// `from` followed by the line; the proof holds here. In the line, each of the winner's moves
    /// keeps the win, and each of the loser's is a longest defence. If the winner is to move in
    /// `from`, its first move is the recommended one.
    pub line_end: Game,
    pub proof: Proof,
}

/// The picture that proves a win, or the reasons for a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    Threats(ThreatRun),
    Zugzwang(Plan),
    /// Why Red can't win, and why Yellow can't.
    Draw([DrawObstacle; 2]),
}

impl Proof {
    /// Finds a picture that holds in this position, preferring a run of threats.
    pub fn find_win(game: Game) -> Option<Self> {
        let by_threats = ThreatRun::shortest(game).map(Self::Threats);
        by_threats.or_else(|| Plan::find(game).map(Self::Zugzwang))
    }
}

impl Explanation {
    /// Builds the explanation from the result of an
    /// [`ExplanationSearch`](super::explanation_search::ExplanationSearch). For a draw, `line_end`
    /// equals `from`. Returns `None` if the game is over.
    pub fn new(from: Game, line_end: Game) -> Option<Self> {
        let position = line_end.position().ok()?;
        let obstacles = || Color::ALL.map(|side| DrawObstacle::for_side(position, side));
        let draw = || (line_end == from).then(|| Proof::Draw(obstacles()));
        Some(Self { from, line_end, proof: Proof::find_win(line_end).or_else(draw)? })
    }

    /// Explains the win that this move starts, if a picture holds immediately. Needs no solver.
    pub fn for_move(from: Game, column: Column) -> Option<Self> {
        let by_threats = ThreatRun::beginning_with(from, column).map(Self::by_threats);
        by_threats.or_else(|| Self::by_zugzwang(from, column))
    }

    pub(super) fn by_threats(run: ThreatRun) -> Self {
        Self { from: run.from, line_end: run.from, proof: Proof::Threats(run) }
    }

    /// Returns `None` unless the mover has a plan after playing `column`.
    pub(super) fn by_zugzwang(from: Game, column: Column) -> Option<Self> {
        let line_end = from.with_move(column)?;
        Some(Self { from, line_end, proof: Proof::Zugzwang(Plan::find(line_end)?) })
    }

    /// Like [`for_move`](Self::for_move), for the simplest win that the side to move can start.
    pub fn for_side_to_move(from: Game) -> Option<Self> {
        let by_threats = ThreatRun::shortest(from).map(|run| run.won);
        let game = by_threats.or_else(|| Some(Plan::after_each_move(from).next()?.0))?;
        Self::for_move(from, *game.moves().get(from.moves().len())?)
    }

    pub fn winner(&self) -> Option<Color> {
        match &self.proof {
            Proof::Threats(run) => Some(run.winner()),
            Proof::Zugzwang(plan) => Some(plan.winner()),
            Proof::Draw(_) => None,
        }
    }

    /// The discs played between `from` and `line_end`.
    pub fn line(&self) -> Vec<(Cell, Color)> {
        self.line_end.discs().skip(self.from.moves().len()).collect()
    }

    /// The winner's two threats, if both are already on the board with the loser to move. The line
    /// is then just the loser blocking one of them.
    pub fn existing_threats(&self) -> Option<[Cell; 2]> {
        let (Proof::Threats(run), &[(block, loser)]) = (&self.proof, &self.line()[..]) else {
            return None;
        };
        let is_block = self.from.board().has_threat(!loser, block);
        let &[win] = &run.threats()[..] else { return None };
        is_block.then(|| [block.min(win), block.max(win)])
    }

    /// The threats that end a run of threats. Empty for other proofs.
    pub fn final_threats(&self) -> Vec<Cell> {
        let Proof::Threats(run) = self.proof else { return Vec::new() };
        self.existing_threats().map_or(run.threats(), Vec::from)
    }

    /// The empty cells that the proof depends on.
    pub fn key_cells(&self) -> Vec<Cell> {
        match &self.proof {
            Proof::Threats(run) => run.threats(),
            Proof::Zugzwang(plan) => {
                let (board, fours) = (self.line_end.board(), plan.fours());
                let cells = fours.iter().fold(0, |cells, four| cells | four.bits());
                Cell::iter_bits(cells & !board.occupied()).collect()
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
                let threats = self.final_threats();
                let winners_discs = run.won.board().bits(run.winner());
                let discs = threats.iter().fold(winners_discs, |discs, cell| discs & !cell.bit());
                threats.iter().filter_map(|cell| Line::within(discs | cell.bit()).next()).collect()
            }
            Proof::Zugzwang(plan) => plan.fours(),
            Proof::Draw(_) => Vec::new(),
        }
    }

    /// The one four that sums up the win: of the winner's fours, the nearest to complete in `from`.
    pub fn target(&self) -> Option<Target> {
        let (side, board) = (self.winner()?, self.from.board());
        let four = match &self.proof {
            Proof::Zugzwang(plan) => plan.main_four(board),
            _ => self.fours().into_iter().max_by_key(|&four| board.discs_in(four, side)),
        };
        Some(Target { side, four: four? })
    }

    /// Every four that the win depends on: the [`target`](Self::target) first, then the picture's
    /// other fours, and then those that the winner threatens to complete on the way.
    pub fn fours_used(&self) -> Vec<Target> {
        let Some(side) = self.winner() else { return Vec::new() };
        let end = if let Proof::Threats(run) = self.proof { run.won } else { self.line_end };
        let moves = end.discs().zip(1..).skip(self.from.moves().len());
        let on_the_way =
            moves.filter(|&((_, mover), _)| mover == side).flat_map(|((cell, _), ply)| {
                Target::through(end.truncated(ply).board(), cell, side, 3)
            });
        let in_picture = self.fours().into_iter().map(|four| Target { side, four });
        self.target().into_iter().chain(in_picture).chain(on_the_way).collect()
    }

    /// The winner's first move, if the winner is to move in `from`.
    pub fn first_move(&self) -> Option<Cell> {
        let (cell, side) = self.played_out().discs().nth(self.from.moves().len())?;
        (Some(side) == self.winner()).then_some(cell)
    }

    /// Whether the loser has a free move in the line, and so might choose a different defence. A
    /// block isn't a free move.
    pub fn assumes_a_defence(&self) -> bool {
        let mut moves = self.line_end.discs().enumerate().skip(self.from.moves().len());
        moves.any(|(ply, (cell, side))| {
            let is_block = || self.line_end.truncated(ply).board().has_threat(!side, cell);
            Some(side) != self.winner() && !is_block()
        })
    }

    /// Whether the win needs more than threats that force blocks.
    pub fn is_long_term(&self) -> bool {
        match self.proof {
            Proof::Threats(_) => self.assumes_a_defence(),
            Proof::Zugzwang(_) => true,
            Proof::Draw(_) => false,
        }
    }

    /// The game after the line, with a winning picture played on until the winner makes four.
    pub fn played_out(&self) -> Game {
        match &self.proof {
            Proof::Threats(run) => run.won,
            Proof::Zugzwang(plan) => plan.played_out(self.line_end),
            Proof::Draw(_) => self.line_end,
        }
    }
}
