//! Chooses, at random, which lines a character notices in a position.

use super::line_set::{ByDirection, LineSet, per_step};
use crate::engine::{Board, Cell, Color, Position, bits, random::Rng};

/// The percentage chance that a character notices a line, by the line's direction.
#[derive(Clone, Copy)]
pub struct Attention {
    /// The chance of noticing a line as a way for the character to win.
    pub own: ByDirection,
    /// The chance of noticing a line as a way for its opponent to win.
    pub opponent: ByDirection,
}

/// The lines that a character has noticed for one move, for each side.
pub struct NoticedLines([[LineSet; 4]; 2]);

impl Attention {
    pub const FULL: Self = Self { own: [100; 3], opponent: [100; 3] };

    pub fn notice(self, position: Position, seed: u64) -> NoticedLines {
        let mut rng = Rng::for_position(position, seed);
        let every_line = |step| LineSet { step, first_cells: bits::four_starts(bits::BOARD, step) };
        let mut noticed = [bits::DIRECTIONS.map(every_line); 2];

        let me = position.to_move();
        for (side, chances) in [(me, self.own), (!me, self.opponent)] {
            for (lines, chance) in noticed[side as usize].iter_mut().zip(per_step(chances)) {
                for first_cell in Cell::iter_bits(lines.first_cells) {
                    if rng.below(100) >= usize::from(chance) {
                        lines.first_cells &= !first_cell.bit();
                    }
                }
            }
        }
        NoticedLines(noticed)
    }
}

impl NoticedLines {
    /// The lines noticed for this side, in the order of [`bits::DIRECTIONS`].
    pub const fn lines(&self, side: Color) -> &[LineSet; 4] {
        &self.0[side as usize]
    }

    /// Whether a disc of this side in this cell would complete a noticed line.
    pub fn sees_win(&self, board: Board, cell: Cell, side: Color) -> bool {
        let discs = board.with_disc(cell, side).bits(side);
        self.lines(side).iter().any(|lines| lines.has_four(discs))
    }

    /// The empty cells of this side's noticed lines: first for lines with two discs, then for lines
    /// with three.
    pub fn gaps(&self, board: Board, side: Color) -> (u64, u64) {
        let (mut in_twos, mut in_threes) = (0, 0);
        for lines in self.lines(side) {
            let (twos, threes) = lines.twos_and_threes(board, side);
            in_twos |= twos.cells();
            in_threes |= threes.cells();
        }
        (in_twos & !board.occupied(), in_threes & !board.occupied())
    }
}
