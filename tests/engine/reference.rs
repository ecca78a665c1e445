//! A slow, simple reference implementation of the rules, which shares no logic with the engine.

use std::collections::BTreeSet;

use fourfall::engine::{Color, Outcome};

/// A board stored as seven stacks of discs.
#[derive(Clone, Default)]
pub struct Grid {
    pub columns: [Vec<Color>; 7],
}

impl Grid {
    pub fn to_move(&self) -> Color {
        let discs: usize = self.columns.iter().map(Vec::len).sum();
        if discs.is_multiple_of(2) { Color::Red } else { Color::Yellow }
    }

    /// Plays a move if it is legal, and returns whether it was.
    pub fn drop_disc(&mut self, column: usize) -> bool {
        let legal = self.outcome().is_none() && self.columns[column].len() < 6;
        if legal {
            let color = self.to_move();
            self.columns[column].push(color);
        }
        legal
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Color> {
        self.columns.get(usize::try_from(x).ok()?)?.get(usize::try_from(y).ok()?).copied()
    }

    pub fn winning_cells(&self) -> BTreeSet<(i32, i32)> {
        let one_colour = |line: &[(i32, i32); 4]| {
            let first = self.get(line[0].0, line[0].1);
            first.is_some() && line.iter().all(|&(x, y)| self.get(x, y) == first)
        };
        lines().into_iter().filter(one_colour).flatten().collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.winning_cells().first() {
            Some(&(x, y)) => self.get(x, y).map(Outcome::Win),
            None => self.columns.iter().all(|column| column.len() == 6).then_some(Outcome::Draw),
        }
    }
}

/// Every line of four cells, as zero-based `(column, row)` pairs.
pub fn lines() -> Vec<[(i32, i32); 4]> {
    let mut lines = Vec::new();
    for (dx, dy) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for x in 0..7 {
            for y in 0..6 {
                let line = [0, 1, 2, 3].map(|step| (x + dx * step, y + dy * step));
                if line.iter().all(|(x, y)| (0..7).contains(x) && (0..6).contains(y)) {
                    lines.push(line);
                }
            }
        }
    }
    lines
}
