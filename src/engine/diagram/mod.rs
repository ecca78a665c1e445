//! Arbitrary arrangements of discs, and the search for a legal game that produces one.

mod move_order;

use move_order::MoveOrderSearch;
use serde::{Deserialize, Serialize};

use super::{Cell, Color, Game, Line, Palette, bits};

/// Discs in arbitrary cells, stored by their displayed colours. A diagram doesn't have to be
/// reachable by a legal game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    discs: [u64; 2],
}

/// The reason that no legal game reaches a [`Diagram`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiagramError {
    /// These discs have an empty cell under them.
    Floating(CellSet),
    /// This colour is two or more discs ahead.
    TooMany(Color),
    /// This colour was said to move first, but the other colour is a disc ahead.
    DidNotBegin(Color),
    /// Both colours have four in a row.
    BothWon(CellSet),
    /// Play continued after this colour won: the last disc can't have completed all of its fours.
    PlayedOn(Color, CellSet),
    /// No order of alternating moves places every disc. The best attempt left out these discs.
    NoOrder(CellSet),
}

/// A set of cells, stored as a bitboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellSet(u64);

impl CellSet {
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::iter_bits(self.0 & bits::BOARD)
    }
}

impl Diagram {
    pub fn from_game(game: Game, palette: Palette) -> Self {
        Self { discs: Color::ALL.map(|color| game.board().bits(palette.side_of(color))) }
    }

    pub fn get(self, cell: Cell) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.bits(color) & cell.bit() != 0)
    }

    pub fn set(&mut self, cell: Cell, disc: Option<Color>) {
        self.discs = Color::ALL.map(|color| match disc == Some(color) {
            true => self.bits(color) | cell.bit(),
            false => self.bits(color) & !cell.bit(),
        });
    }

    pub fn discs(self) -> impl Iterator<Item = (Cell, Color)> {
        Cell::all().filter_map(move |cell| Some((cell, self.get(cell)?)))
    }

    pub fn count(self, color: Color) -> usize {
        self.bits(color).count_ones() as usize
    }

    pub fn disc_count(self) -> usize {
        self.occupied().count_ones() as usize
    }

    pub fn mirrored(self) -> Self {
        Self { discs: self.discs.map(bits::mirror) }
    }

    /// The diagram with the two colours exchanged.
    pub fn swapped(self) -> Self {
        Self { discs: [self.discs[1], self.discs[0]] }
    }

    /// The colour that has more discs, if the counts differ.
    pub fn color_ahead(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.count(color) > self.count(!color))
    }

    pub fn has_floating_discs(self) -> bool {
        self.floating_discs() != 0
    }

    /// The discs that cause an error.
    pub fn offending_cells(self, error: DiagramError) -> CellSet {
        match error {
            DiagramError::TooMany(color) => CellSet(self.bits(color)),
            DiagramError::DidNotBegin(color) => CellSet(self.bits(!color)),
            DiagramError::Floating(cells)
            | DiagramError::BothWon(cells)
            | DiagramError::PlayedOn(_, cells)
            | DiagramError::NoOrder(cells) => cells,
        }
    }

    /// Guesses which colour moved first: the colour with more discs. If the counts are equal, the
    /// guess is Red, unless the diagram is legal only with Yellow first.
    pub fn likely_palette(self) -> Palette {
        let is_legal = |palette| self.find_game(palette).is_ok();
        let only_yellow = || !is_legal(Palette::RedFirst) && is_legal(Palette::YellowFirst);
        match self.color_ahead() {
            Some(color) => Palette::from_first_color(color),
            None if only_yellow() => Palette::YellowFirst,
            None => Palette::RedFirst,
        }
    }

    /// Finds a game that reaches the diagram. The same diagram always gives the same game.
    pub fn find_game(self, palette: Palette) -> Result<Game, DiagramError> {
        if self.has_floating_discs() {
            return Err(DiagramError::Floating(CellSet(self.floating_discs())));
        }
        if let Some(color) = self.color_ahead() {
            if self.count(color) > self.count(!color) + 1 {
                return Err(DiagramError::TooMany(color));
            } else if color != palette.first_color() {
                return Err(DiagramError::DidNotBegin(!color));
            }
        }
        self.check_fours(palette.color_of(!Color::after(self.disc_count())))?;
        let red_first = if palette.is_red_first() { self } else { self.swapped() };
        let mut search = MoveOrderSearch::new(red_first);
        let game = search.complete(Game::new(), 0);
        game.ok_or(DiagramError::NoOrder(CellSet(self.occupied() & !search.fullest)))
    }

    /// A four ends the game, so the last disc must be part of every four on the board.
    fn check_fours(self, last_mover: Color) -> Result<(), DiagramError> {
        let fours = |color| Line::within(self.bits(color)).map(Line::bits);
        let [red, yellow] = Color::ALL.map(|color| fours(color).fold(0, |all, four| all | four));
        let winner = match (red, yellow) {
            (0, 0) => return Ok(()),
            (_, 0) => Color::Red,
            (0, _) => Color::Yellow,
            _ => return Err(DiagramError::BothWon(CellSet(red | yellow))),
        };
        let top_discs = self.occupied() & !(self.occupied() >> 1);
        let could_be_last = fours(winner).fold(top_discs, |common, four| common & four);
        if winner != last_mover || could_be_last == 0 {
            return Err(DiagramError::PlayedOn(winner, CellSet(red | yellow)));
        }
        Ok(())
    }

    fn floating_discs(self) -> u64 {
        self.occupied() & ((bits::BOARD & !self.occupied()) << 1)
    }

    const fn bits(self, color: Color) -> u64 {
        self.discs[color as usize]
    }

    const fn occupied(self) -> u64 {
        self.discs[0] | self.discs[1]
    }
}

impl FromIterator<(Cell, Color)> for Diagram {
    fn from_iter<I: IntoIterator<Item = (Cell, Color)>>(discs: I) -> Self {
        let mut diagram = Self::default();
        discs.into_iter().for_each(|(cell, color)| diagram.set(cell, Some(color)));
        diagram
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::engine::{
        Column,
        strategies::{seeded_config, unfinished_game},
    };

    /// Parses space-separated columns from the left, each listed from the bottom up.
    fn diagram(columns: &str) -> Diagram {
        let discs = columns.split(' ').zip(Column::ALL).flat_map(|(discs, column)| {
            discs.chars().zip(1..).filter_map(move |(disc, row)| {
                Some((Cell::new(column, row)?, Color::ALL["ry".find(disc)?]))
            })
        });
        discs.collect()
    }

    #[test]
    fn each_error_is_detected_with_its_offending_cells() {
        for (columns, expected) in [
            ("r .y", "Floating b2"),
            ("rr y r", "TooMany a1 a2 c1"),
            ("y r y", "DidNotBegin a1 c1"),
            ("rrrr yyyy", "BothWon a1 a2 a3 a4 b1 b2 b3 b4"),
            ("rrrr yyy y", "PlayedOn a1 a2 a3 a4"),
            ("rrrry yyy r", "PlayedOn a1 a2 a3 a4"),
            ("rrrr yyy rrrr yyy y", "PlayedOn a1 a2 a3 a4 c1 c2 c3 c4"),
            ("ry yrr y", "ok"),
            ("rrry y", "NoOrder a3 a4"),
        ] {
            let diagram = diagram(columns);
            let actual = diagram.find_game(Palette::RedFirst).map_or_else(
                |error| {
                    let cells =
                        diagram.offending_cells(error).iter().map(|cell| format!(" {cell}"));
                    format!("{error:?}").split('(').next().unwrap().to_owned()
                        + &cells.collect::<String>()
                },
                |_| "ok".into(),
            );
            assert_eq!(actual, expected, "{columns}");
        }
    }

    #[test]
    fn with_equal_counts_yellow_moved_first_only_if_red_cannot_have() {
        assert_eq!(diagram("r y").likely_palette(), Palette::RedFirst);
        assert_eq!(diagram("yr").likely_palette(), Palette::YellowFirst);
        assert_eq!(diagram("y r y").likely_palette(), Palette::YellowFirst);
    }

    #[test]
    fn in_three_columns_exactly_the_reachable_boards_are_accepted() {
        let (mut reached, mut pending) = (HashSet::new(), vec![Game::new()]);
        while let Some(game) = pending.pop() {
            if reached.insert(Diagram::from_game(game, Palette::RedFirst).discs) {
                let fits = |next: &Game| next.discs().all(|(cell, _)| cell.row() <= 4);
                pending.extend(
                    Column::ALL[..3]
                        .iter()
                        .filter_map(|&column| game.with_move(column))
                        .filter(fits),
                );
            }
        }
        let stacks: Vec<String> = (1..32_u32)
            .map(|stack| format!("{stack:b}")[1..].replace('0', "r").replace('1', "y"))
            .collect();
        for (a, b) in stacks.iter().flat_map(|a| stacks.iter().map(move |b| (a, b))) {
            for c in &stacks {
                let diagram = diagram(&format!("{a} {b} {c}"));
                let is_found = diagram.find_game(Palette::RedFirst).is_ok();
                assert_eq!(is_found, reached.contains(&diagram.discs), "{a} {b} {c}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded_config(300))]

        #[test]
        fn a_move_order_is_found_for_any_games_board_in_either_palette(
            game in unfinished_game(0..42),
            palette in select(&Palette::ALL[..]),
        ) {
            for game in game.successors().chain([game]) {
                let found = Diagram::from_game(game, palette).find_game(palette);
                prop_assert_eq!(found.map(|game| game.board()), Ok(game.board()));
            }
        }
    }
}
