//! From the symbols in a board's cells to a game that reaches it.

use super::{Legend, Role, symbols};
use crate::{
    engine::{Cell, Color, Game, Palette, diagram::Diagram},
    reading::{Doubt, Problem},
};

/// The symbol in each cell.
pub struct Picture(Vec<(Cell, char)>);

/// Red's symbol and Yellow's, if they have any discs.
type Sides = [Option<char>; 2];
type Reading = (Game, Palette, Option<Doubt>);

impl Picture {
    /// Row by row.
    pub fn from_top(symbols: impl IntoIterator<Item = char>) -> Self {
        Self(Cell::from_top().zip(symbols).collect()).with_needed_tints()
    }

    /// Column by column.
    pub fn from_bottom_left(symbols: impl IntoIterator<Item = char>) -> Self {
        Self(Cell::all().zip(symbols).collect())
    }

    /// A terminal's colours count only where one disc comes in several.
    fn with_needed_tints(mut self) -> Self {
        let tinted: Vec<_> = self.kinds().into_iter().filter_map(symbols::untinted).collect();
        for (_, symbol) in &mut self.0 {
            if let Some((disc, color)) = symbols::untinted(*symbol) {
                let has_twin = tinted.iter().any(|other| other.0 == disc && other.1 != color);
                *symbol = if has_twin { color } else { disc };
            }
        }
        self
    }

    /// Arrays are as often kept with their bottom row first.
    pub fn upright(self) -> Self {
        let flip = |&(cell, symbol): &(Cell, char)| {
            Some((Cell::new(cell.column(), Cell::ROWS + 1 - cell.row())?, symbol))
        };
        let flipped = Self(self.0.iter().filter_map(flip).collect());
        if !self.obeys_gravity() && flipped.obeys_gravity() { flipped } else { self }
    }

    fn obeys_gravity(&self) -> bool {
        self.guesses().into_iter().any(|sides| !self.diagram(sides).has_floating_discs())
    }

    /// The distinct symbols, from the one that is likeliest to be an empty cell.
    pub fn kinds(&self) -> Vec<char> {
        let mut kinds: Vec<_> = self.0.iter().map(|&(_, symbol)| symbol).collect();
        kinds.sort_unstable();
        kinds.dedup();
        kinds.sort_by_key(|&it| (symbols::rank_as_empty(it), usize::MAX - self.count(it)));
        kinds
    }

    /// The column of each disc, from the left.
    pub fn columns(&self) -> Vec<usize> {
        let diagram = self.guesses().first().map(|&sides| self.diagram(sides)).unwrap_or_default();
        diagram.discs().map(|(cell, _)| cell.column().index()).collect()
    }

    /// `began` is the player's word, which counts only if the board and its legend leave that open.
    pub fn read(&self, legend: Option<Legend>, began: Option<char>) -> Result<Reading, Problem> {
        let legends = [legend, began.map(|symbol| Legend { symbol, role: Role::Began })];
        let mut readings = self.guesses().into_iter().map(|sides| self.read_as(sides, legends));
        let first = readings.next().ok_or(Problem::Colors)?;
        first.or_else(|problem| readings.find(Result::is_ok).unwrap_or(Err(problem)))
    }

    /// Which of the symbols may be the discs, the likeliest first.
    fn guesses(&self) -> Vec<Sides> {
        let guesses = match self.kinds()[..] {
            [] | [_] => vec![[None, None]],
            [one, other]
                if self.count(one) == self.count(other) && !symbols::is_surely_empty(one) =>
            {
                vec![[Some(one), Some(other)]]
            }
            [_, one] => vec![[Some(one), None]],
            [empty, one, other] if symbols::is_surely_empty(empty) => {
                vec![[Some(one), Some(other)]]
            }
            [a, b, c] => [[b, c], [a, c], [a, b]].map(|pair| pair.map(Some)).into(),
            _ => Vec::new(),
        };
        let red_first = |mut sides: Sides| {
            sides.sort_by_key(|&side| symbols::rank_as_red(side));
            sides
        };
        guesses.into_iter().map(red_first).collect()
    }

    fn read_as(&self, sides: Sides, legends: [Option<Legend>; 2]) -> Result<Reading, Problem> {
        let diagram = self.diagram(sides);
        let [stated, asked] = legends.map(|legend| {
            let Legend { symbol, role } = legend?;
            let is_named = |color: &Color| {
                sides[*color as usize].is_some_and(|side| symbols::are_alike(side, symbol))
            };
            Some(role.palette(Color::ALL.into_iter().find(is_named)?, diagram.disc_count()))
        });
        let known = diagram.leader().map(Palette::begun_by).or(stated).or(asked);
        let palette = known.unwrap_or_else(|| diagram.likely_palette());
        let game = diagram.game(palette).map_err(|flaw| Problem::Impossible(diagram, flaw))?;
        let other = || {
            let game = diagram.game(palette.swapped()).ok()?;
            Some(Doubt::Starter { symbol: sides[!palette.first() as usize]?, game })
        };
        let doubt = match (known, stated) {
            (None, _) => other(),
            // Programs leave the turn as it was when a game ends.
            (_, Some(stated)) if stated != palette && game.outcome().is_none() => {
                Some(Doubt::Legend)
            }
            _ => None,
        };
        Ok((game, palette, doubt))
    }

    fn diagram(&self, sides: Sides) -> Diagram {
        let color = |symbol| Color::ALL.into_iter().find(|&it| sides[it as usize] == Some(symbol));
        self.0.iter().filter_map(|&(cell, symbol)| Some((cell, color(symbol)?))).collect()
    }

    fn count(&self, symbol: char) -> usize {
        self.0.iter().filter(|&&(_, other)| other == symbol).count()
    }
}
