//! Why a side cannot win a drawn position, where counting the cells proves it.

use crate::engine::{
    Board, Cell, Color, Column, Line, Position,
    bits::{self, BOARD, EVEN_ROWS, ODD_ROWS},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Every line has a disc of the other side's.
    NoRoom,
    /// The other side never plays under these cells, and otherwise plays on top. That leaves no line.
    ShutOut(Vec<Cell>),
    /// It has these threats, and running out of moves never makes the other side play under one.
    WrongRows(Vec<Cell>),
    NoThreats,
    /// It has these threats. Only the solver knows why they fail.
    Unproved(Vec<Cell>),
}

impl Obstacle {
    pub fn of(position: Position, side: Color) -> Self {
        let board = position.board();
        let open_lines: Vec<_> = Line::within(BOARD & !board.bits(!side)).collect();
        let threats: Vec<_> = board.threats(side).collect();
        let blocks_all = |&claim: &u64| open_lines.iter().all(|&line| is_cut(board, line, claim));
        let covers_threats = |claim: u64| threats.iter().all(|cell| claim & cell.bit() != 0);
        if open_lines.is_empty() {
            Self::NoRoom
        } else if let Some(claim) = claims(board, !side).find(blocks_all) {
            let lines = open_lines.iter().fold(0, |cells, line| cells | line.bits());
            Self::ShutOut(Cell::each(claim & lines).collect())
        } else if threats.is_empty() {
            Self::NoThreats
        } else if claims(board, !side).any(covers_threats) {
            Self::WrongRows(threats)
        } else {
            Self::Unproved(threats)
        }
    }

    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::NoRoom | Self::NoThreats => &[],
            Self::ShutOut(cells) | Self::WrongRows(cells) | Self::Unproved(cells) => cells,
        }
    }
}

/// The sets of cells that a side need never play under. At Yellow's turn the number of empty cells is odd, so some
/// column's next cell is on an even row. At Red's it is even, so if one column is left, its next is on an odd row.
fn claims(board: Board, side: Color) -> impl Iterator<Item = u64> {
    let rows = match side {
        Color::Yellow => vec![EVEN_ROWS],
        Color::Red => Column::CENTRE_ORDER.map(|column| column.bits() & ODD_ROWS).into(),
    };
    rows.into_iter().map(move |rows| rows & !board.occupied() & !bits::playable(board.occupied()))
}

/// Playing on top also gets one of any two empty cells that touch in a column, unless it would be under a claimed cell.
fn is_cut(board: Board, line: Line, claim: u64) -> bool {
    let empty = line.bits() & !board.occupied();
    empty & (claim | empty << 1 & !(claim >> 1)) != 0
}
