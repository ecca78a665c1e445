//! The picture of *zugzwang*: the side that has just moved wins by a fixed plan of answers.
//!
//! The winner plays on top of each of the loser's discs, and so gets the even rows. In a column where it has
//! a threat on an odd row it may take the odd rows instead, because that column never fills. A column's next
//! cell may itself lie on a row of the winner's. Such cells are paired as *twins*: the answer to one is the other.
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
//! The plan wins if it gives the winner a four, and each four that the loser could get needs both of two twins,
//! or comes too late. The solver has a cruder and quicker form of it, in `follow_up.rs`.

use crate::engine::{
    Board, Cell, Color, Column, Game, Line, Position,
    bits::{self, BOARD, EVEN_ROWS, ODD_ROWS},
    solver::node::{each, threats},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    sharing: Sharing,
    pub twins: Vec<[Cell; 2]>,
}

/// Who gets which rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sharing {
    board: Board,
    winner: Color,
    /// The empty cells that the winner is sure of.
    claimed: u64,
    /// Those that are to be paired.
    loose: u64,
}

impl Plan {
    /// The loser is to move.
    pub fn of(position: Position) -> Option<Self> {
        Sharing::all(position).find_map(|split| {
            split.winners_fours().next()?;
            let twins = pair_up(split.loose, &split.dangers().collect::<Vec<_>>())?;
            Some(Self { sharing: split, twins })
        })
    }

    /// Each that the side to move can have with one move, and the game after that move.
    pub fn after_a_move(game: Game) -> impl Iterator<Item = (Game, Self)> {
        game.replies().filter_map(|next| Some((next, Self::of(next.position().ok()?)?)))
    }

    /// A rough count of what stands between the side that has just moved and a plan.
    pub(super) fn flaws(position: Position) -> usize {
        const NO_SHARING: usize = 8;
        let flaws = |split: Sharing| {
            split.dangers().count() + usize::from(split.winners_fours().next().is_none())
        };
        Sharing::all(position).map(flaws).min().unwrap_or(NO_SHARING).min(NO_SHARING)
    }

    pub fn winner(&self) -> Color {
        self.sharing.winner
    }

    /// Who gets each empty cell that the game can reach, twins apart.
    pub fn shares(&self) -> impl Iterator<Item = (Cell, Color)> {
        let Sharing { board, winner, claimed, loose } = self.sharing;
        let owner = move |cell: Cell| if claimed & cell.bit() != 0 { winner } else { !winner };
        let reached = self.sharing.reach() & !board.occupied() & !loose;
        Cell::each(reached).map(move |cell| (cell, owner(cell)))
    }

    pub fn share_of(&self, side: Color) -> Vec<Cell> {
        self.shares().filter(|&(_, owner)| owner == side).map(|(cell, _)| cell).collect()
    }

    /// The winner's threats at which columns stop. At the latest, the loser has to play under one.
    pub fn threats(&self) -> Vec<Cell> {
        Cell::each(self.sharing.threats() & self.sharing.reach()).collect()
    }

    /// The one to speak of: an odd one if there is any, since the plan then rests on it.
    pub fn deciding_threat(&self) -> Option<Cell> {
        self.threats().into_iter().min_by_key(|cell| (!cell.is_on_odd_row(), cell.row()))
    }

    /// A four for each threat or, with none, the one that is nearest to done. Then any that must come before one of the loser's.
    pub fn fours(&self) -> Vec<Line> {
        let split = self.sharing;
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

    /// The loser's that the shares seem to give it. The winner always makes one of its own first.
    pub fn late_fours(&self) -> impl Iterator<Item = Line> {
        let is_stopped = |line: &Line| self.twins.iter().any(|&twins| holds_both(*line, twins));
        self.sharing.losers_fours().filter(move |line| !is_stopped(line))
    }

    /// The winner's answer to a disc on this cell.
    fn answer(&self, cell: Cell) -> Column {
        let twins = self.twins.iter().find(|twins| twins.contains(&cell));
        twins.map_or(cell, |&[a, b]| if a == cell { b } else { a }).column()
    }

    /// One way for the board to fill: the loser puts off each four for as long as it can.
    pub fn played_out(&self, mut game: Game) -> Game {
        let move_pair = |game: Game, column| {
            let (cell, next) = (game.board().landing(column)?, game.then(column)?);
            let win = next.position().ok()?.winning_columns(self.winner()).next();
            next.then(win.unwrap_or(self.answer(cell)))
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

impl Sharing {
    /// Those that leave an even number of loose cells, the plainest first.
    fn all(position: Position) -> impl Iterator<Item = Self> {
        let (board, winner) = (position.board(), !position.to_move());
        let (empty, playable) = (BOARD & !board.occupied(), bits::playable(board.occupied()));
        let odd_threats = threats(board.bits(winner), board.occupied()) & ODD_ROWS & !playable;
        let mut choices = vec![0];
        for column in
            Column::ALL.map(Column::bits).into_iter().filter(|column| column & odd_threats != 0)
        {
            choices.extend(choices.clone().into_iter().map(|swapped| swapped | column));
        }
        choices.into_iter().filter_map(move |swapped| {
            let rows = empty & (EVEN_ROWS ^ swapped);
            let (claimed, loose) = (rows & !playable, rows & playable);
            loose.count_ones().is_multiple_of(2).then_some(Self { board, winner, claimed, loose })
        })
    }

    fn threats(self) -> u64 {
        threats(self.board.bits(self.winner), self.board.occupied()) & self.claimed
    }

    /// Each column up to its first threat.
    fn reach(self) -> u64 {
        let under = bits::below(self.threats());
        (under << 1 | bits::BOTTOM) & BOARD
    }

    fn missing(self, line: Line) -> u64 {
        line.bits() & !self.board.occupied()
    }

    fn winners_fours(self) -> impl Iterator<Item = Line> {
        Line::within((self.board.bits(self.winner) | self.claimed) & self.reach())
    }

    fn losers_fours(self) -> impl Iterator<Item = Line> {
        let conceded = self.reach() & !self.board.occupied() & !self.claimed;
        Line::within(self.board.bits(!self.winner) | conceded)
    }

    /// Whether the winner has all of its line before the loser can reach all of its own.
    fn comes_before(self, winners_four: Line, losers_four: Line) -> bool {
        let support = each(losers_four.bits()).fold(0, |all, cell| all | bits::under(cell));
        self.missing(winners_four) & !support == 0
    }

    /// The loser's fours that only twins can stop.
    fn dangers(self) -> impl Iterator<Item = Line> {
        // A disc under a threat is the loser's last.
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

/// Pairs the cells so that each line holds a pair.
fn pair_up(cells: u64, lines: &[Line]) -> Option<Vec<[Cell; 2]>> {
    if lines.iter().any(|line| (line.bits() & cells).count_ones() < 2) {
        return None;
    }
    let mut remaining = Cell::each(cells);
    let Some(first) = remaining.next() else { return Some(Vec::new()) };
    remaining.find_map(|second| {
        let twins = [first, second];
        let uncovered: Vec<_> =
            lines.iter().copied().filter(|&line| !holds_both(line, twins)).collect();
        Some([vec![twins], pair_up(cells ^ first.bit() ^ second.bit(), &uncovered)?].concat())
    })
}
