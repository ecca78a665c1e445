//! The zugzwang picture: the side that has just moved wins by following a fixed plan of replies.
//! *Zugzwang* means having to move when every move loses.
//!
//! The winner plays on top of each of the loser's discs, and so gets the even rows (Victor Allis's
//! *claimeven*). In a column where the winner has a threat on an odd row, it may take the odd rows
//! instead, because that column never fills. Playable cells that lie on the winner's rows are
//! paired as *twins*: when the loser takes one twin, the winner takes the other.
//!
//! ```text
//!    6  W W W . W W W     W  the winner's
//!    5  L L L . L L L     L  the loser's
//!    4  W W W . W W W     a  twins
//!    3  L L L T L L L     T  the winner's threat
//!    2  W a # L # a W     .  never reached
//!    1  L # # # # # L     #  played already
//! ```
//!
//! The plan wins if it gives the winner a four, and every four that the loser could get either
//! needs both cells of a twin pair or comes too late. `solver/follow_up.rs` has a weaker but faster
//! version.

use crate::engine::{
    Board, Cell, Color, Column, Game, Line, Position,
    bits::{self, BOARD, EVEN_ROWS, ODD_ROWS},
    solver::node::{each_cell, threats},
};

/// A winning zugzwang plan: a division of the empty cells between the sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    split: RowSplit,
    /// Pairs of playable cells. The winner replies to either cell of a pair with the other.
    pub twins: Vec<[Cell; 2]>,
}

/// An assignment of each column's odd and even rows to the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RowSplit {
    board: Board,
    winner: Color,
    /// The empty cells that the winner is sure to get.
    claimed: u64,
    /// The playable cells on the winner's rows, which must be paired as twins.
    unpaired: u64,
}

impl Plan {
    /// Finds a winning plan for the side that has just moved.
    pub fn find(game: Game) -> Option<Self> {
        RowSplit::all(game.position().ok()?).find_map(|split| {
            split.winners_fours().next()?;
            let twins = pair_up(split.unpaired, &split.dangerous_fours().collect::<Vec<_>>())?;
            Some(Self { split, twins })
        })
    }

    /// For each move that gives the mover a plan, the game after the move and that plan.
    pub fn after_each_move(game: Game) -> impl Iterator<Item = (Game, Self)> {
        game.successors().filter_map(|next| Some((next, Self::find(next)?)))
    }

    /// A rough count of the problems that stop the side that has just moved from having a plan.
    /// Returns `None` if the game is over.
    pub(super) fn flaw_count(game: Game) -> Option<usize> {
        const MAX_FLAWS: usize = 8;
        let flaws = |split: RowSplit| {
            split.dangerous_fours().count() + usize::from(split.winners_fours().next().is_none())
        };
        Some(RowSplit::all(game.position().ok()?).map(flaws).fold(MAX_FLAWS, usize::min))
    }

    pub fn winner(&self) -> Color {
        self.split.winner
    }

    /// The side that gets each reachable empty cell, excluding twins.
    pub fn cell_owners(&self) -> impl Iterator<Item = (Cell, Color)> {
        let RowSplit { board, winner, claimed, unpaired } = self.split;
        let owner = move |cell: Cell| if claimed & cell.bit() != 0 { winner } else { !winner };
        let reached = self.split.reachable() & !board.occupied() & !unpaired;
        Cell::iter_bits(reached).map(move |cell| (cell, owner(cell)))
    }

    pub fn cells_for(&self, side: Color) -> Vec<Cell> {
        self.cell_owners().filter(|&(_, owner)| owner == side).map(|(cell, _)| cell).collect()
    }

    /// The winner's lowest claimed threat in each column. The loser must eventually play under one.
    pub fn threats(&self) -> Vec<Cell> {
        Cell::iter_bits(self.split.threats() & self.split.reachable()).collect()
    }

    /// The threat to mention in an explanation. An odd threat is preferred, because the plan then
    /// depends on it.
    pub fn deciding_threat(&self) -> Option<Cell> {
        self.threats().into_iter().min_by_key(|cell| (!cell.is_on_odd_row(), cell.row()))
    }

    /// The winner's fours to show: one per threat or, with no threats, the four closest to
    /// complete. These are followed by any fours needed to pre-empt the loser's.
    pub fn fours(&self) -> Vec<Line> {
        let split = self.split;
        let mut candidates: Vec<_> = split.winners_fours().collect();
        candidates.sort_by_key(|&line| split.missing(line).count_ones());
        let through =
            |cell: Cell| candidates.iter().find(|&&line| split.missing(line) == cell.bit());
        let mut fours: Vec<_> = self.threats().into_iter().filter_map(through).copied().collect();
        if fours.is_empty() {
            fours.extend(candidates.first());
        }
        for late in self.late_fours() {
            let is_sooner = |line: &Line| split.comes_before(*line, late);
            if !fours.iter().any(is_sooner) {
                fours.extend(candidates.iter().copied().find(is_sooner));
            }
        }
        fours
    }

    /// The four that best sums up the plan on `board`, which may be from before the plan began. It
    /// goes through the deciding threat, and has as many discs on that board as possible.
    pub fn main_four(&self, board: Board) -> Option<Line> {
        let threat = self.deciding_threat();
        let is_through_threat =
            |&line: &Line| threat.is_none_or(|cell| self.split.missing(line) == cell.bit());
        let fours = self.split.winners_fours().filter(is_through_threat);
        fours.min_by_key(|&line| {
            (4 - board.discs_in(line, self.winner()), self.split.missing(line).count_ones())
        })
    }

    /// Fours that lie within the loser's cells, but that the winner always pre-empts with its own.
    pub fn late_fours(&self) -> impl Iterator<Item = Line> {
        let is_stopped = |line: &Line| self.twins.iter().any(|&twins| holds_both(*line, twins));
        self.split.losers_fours().filter(move |line| !is_stopped(line))
    }

    /// The next move of the side to move, if it had a plan before the opponent's last move.
    pub fn next_move(game: Game) -> Option<Column> {
        let (cell, _) = game.discs().last()?;
        let plan = Self::find(game.truncated(game.moves().len() - 1))?;
        let win = game.position().ok()?.winning_columns(plan.winner()).next();
        Some(win.unwrap_or(plan.reply_to(cell)))
    }

    /// The winner's reply when the loser plays on `cell`.
    fn reply_to(&self, cell: Cell) -> Column {
        let twins = self.twins.iter().find(|twins| twins.contains(&cell));
        twins.map_or(cell, |&[a, b]| if a == cell { b } else { a }).column()
    }

    /// Plays the plan to the end, with the loser avoiding an immediate loss for as long as
    /// possible.
    pub fn played_out(&self, mut game: Game) -> Game {
        let move_pair = |game: Game, column| {
            let (cell, next) = (game.board().landing(column)?, game.with_move(column)?);
            let win = next.position().ok()?.winning_columns(self.winner()).next();
            next.with_move(win.unwrap_or(self.reply_to(cell)))
        };
        let longest = |game| {
            let games =
                Column::CENTRE_ORDER.into_iter().filter_map(|column| move_pair(game, column));
            games.min_by_key(|next: &Game| next.outcome().is_some())
        };
        while let Some(next) = longest(game) {
            game = next;
        }
        game
    }
}

impl RowSplit {
    /// Every split that leaves an even number of unpaired cells, simplest first.
    fn all(position: Position) -> impl Iterator<Item = Self> {
        let (board, winner) = (position.board(), !position.to_move());
        let (empty, playable) = (BOARD & !board.occupied(), bits::playable(board.occupied()));
        let odd_threats = threats(board.bits(winner), board.occupied()) & ODD_ROWS & !playable;
        let mut choices = vec![0];
        let columns = Column::ALL.map(Column::bits);
        for column in columns.into_iter().filter(|column| column & odd_threats != 0) {
            choices.extend(choices.clone().into_iter().map(|swapped| swapped | column));
        }
        choices.into_iter().filter_map(move |swapped| {
            let rows = empty & (EVEN_ROWS ^ swapped);
            let (claimed, unpaired) = (rows & !playable, rows & playable);
            let split = Self { board, winner, claimed, unpaired };
            unpaired.count_ones().is_multiple_of(2).then_some(split)
        })
    }

    fn threats(self) -> u64 {
        threats(self.board.bits(self.winner), self.board.occupied()) & self.claimed
    }

    /// The cells that can be played: each column up to and including its lowest claimed threat.
    fn reachable(self) -> u64 {
        let under = bits::below_lowest(self.threats());
        (under << 1 | bits::BOTTOM) & BOARD
    }

    fn missing(self, line: Line) -> u64 {
        line.bits() & !self.board.occupied()
    }

    fn winners_fours(self) -> impl Iterator<Item = Line> {
        Line::within((self.board.bits(self.winner) | self.claimed) & self.reachable())
    }

    fn losers_fours(self) -> impl Iterator<Item = Line> {
        let conceded = self.reachable() & !self.board.occupied() & !self.claimed;
        Line::within(self.board.bits(!self.winner) | conceded)
    }

    /// Whether the winner must complete its four before the loser can, because each of its missing
    /// cells lies under a cell of the loser's four.
    fn comes_before(self, winners_four: Line, losers_four: Line) -> bool {
        let support =
            each_cell(losers_four.bits()).fold(0, |all, cell| all | bits::under_cell(cell));
        self.missing(winners_four) & !support == 0
    }

    /// The loser's fours that only twins can stop.
    fn dangerous_fours(self) -> impl Iterator<Item = Line> {
        // Playing under a threat loses at once, so the loser can get at most one such cell.
        let fatal = self.threats() >> 1;
        let is_late = move |line: Line| {
            (self.missing(line) & fatal).count_ones() > 1
                || self.winners_fours().any(|mine| self.comes_before(mine, line))
        };
        self.losers_fours().filter(move |&line| !is_late(line))
    }
}

fn holds_both(line: Line, twins: [Cell; 2]) -> bool {
    twins.iter().all(|cell| line.bits() & cell.bit() != 0)
}

/// Pairs up `cells` so that every line contains both cells of some pair, by backtracking.
fn pair_up(cells: u64, lines: &[Line]) -> Option<Vec<[Cell; 2]>> {
    if lines.iter().any(|line| (line.bits() & cells).count_ones() < 2) {
        return None;
    }
    let mut remaining = Cell::iter_bits(cells);
    let Some(first) = remaining.next() else { return Some(Vec::new()) };
    remaining.find_map(|second| {
        let twins = [first, second];
        let uncovered: Vec<_> =
            lines.iter().copied().filter(|&line| !holds_both(line, twins)).collect();
        Some([vec![twins], pair_up(cells ^ first.bit() ^ second.bit(), &uncovered)?].concat())
    })
}
