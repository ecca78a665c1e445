//! Explains why a side can't win a drawn position, using parity arguments where they apply.

use crate::engine::{
    Board, Cell, Color, Column, Line, Position,
    bits::{self, BOARD, EVEN_ROWS, ODD_ROWS},
};

/// The reason that one side can't win a drawn position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawObstacle {
    /// Every line of four contains an opponent's disc.
    NoRoom,
    /// The opponent blocks every remaining line by playing on top of each disc, and never playing
    /// under these cells.
    BlockedByFollowUp(Vec<Cell>),
    /// The side has these threats, but on rows where zugzwang never forces the opponent to play
    /// under them.
    WrongRows(Vec<Cell>),
    NoThreats,
    /// The side has these threats, and only the solver can show why they fail.
    Unproved(Vec<Cell>),
}

impl DrawObstacle {
    pub fn for_side(position: Position, side: Color) -> Self {
        let board = position.board();
        let open_lines: Vec<_> = Line::within(BOARD & !board.bits(!side)).collect();
        let threats: Vec<_> = board.threats(side).collect();
        let blocks_all =
            |&claim: &u64| open_lines.iter().all(|&line| is_blocked(board, line, claim));
        let covers_threats = |claim: u64| threats.iter().all(|cell| claim & cell.bit() != 0);
        if open_lines.is_empty() {
            Self::NoRoom
        } else if let Some(claim) = claimable_sets(board, !side).find(blocks_all) {
            let lines = open_lines.iter().fold(0, |cells, line| cells | line.bits());
            Self::BlockedByFollowUp(Cell::iter_bits(claim & lines).collect())
        } else if threats.is_empty() {
            Self::NoThreats
        } else if claimable_sets(board, !side).any(covers_threats) {
            Self::WrongRows(threats)
        } else {
            Self::Unproved(threats)
        }
    }

    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::NoRoom | Self::NoThreats => &[],
            Self::BlockedByFollowUp(cells) | Self::WrongRows(cells) | Self::Unproved(cells) => {
                cells
            }
        }
    }
}

/// The sets of cells that `side` can always avoid playing under.
///
/// On Yellow's turn the number of empty cells is odd, so some column's next cell is on an even row.
/// On Red's turn the number is even, so if only one column is left, its next cell is on an odd row.
fn claimable_sets(board: Board, side: Color) -> impl Iterator<Item = u64> {
    let rows = match side {
        Color::Yellow => vec![EVEN_ROWS],
        Color::Red => Column::CENTRE_ORDER.map(|column| column.bits() & ODD_ROWS).into(),
    };
    rows.into_iter().map(move |rows| rows & !board.occupied() & !bits::playable(board.occupied()))
}

/// Whether the defender is sure to get a cell of `line`. It gets every claimed cell and, by playing
/// on top, one of any two vertically adjacent empty cells, unless that means playing under a
/// claimed cell.
fn is_blocked(board: Board, line: Line, claim: u64) -> bool {
    let empty = line.bits() & !board.occupied();
    empty & (claim | empty << 1 & !(claim >> 1)) != 0
}
