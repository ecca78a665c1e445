//! The lab's questions and answers as lists of numbers, which is how they reach a worker and come back.

use super::branch::{Branch, Node, Report};
use crate::engine::{
    Column,
    minimax::{Settings, Window},
};

fn number(column: &Column) -> i32 {
    column.number().into()
}

fn column(&number: &i32) -> Option<Column> {
    Column::from_number(number.try_into().ok()?)
}

impl Node {
    pub fn to_numbers(self) -> Vec<i32> {
        let Settings { depth, pruning, centre_first, .. } = self.settings;
        let Window { alpha, beta } = self.window;
        let head = [
            depth.into(),
            pruning.into(),
            centre_first.into(),
            alpha,
            beta,
            self.root.moves().len() as i32,
        ];
        head.into_iter().chain(self.game.moves().iter().map(number)).collect()
    }

    #[cfg(any(test, feature = "solver-worker"))]
    pub fn from_numbers(numbers: &[i32]) -> Option<Self> {
        let (&[depth, pruning, centre_first, alpha, beta, root], moves) =
            numbers.split_first_chunk()?;
        let game = moves
            .iter()
            .try_fold(crate::engine::Game::new(), |game, number| game.then(column(number)?))?;
        let depth = u8::try_from(depth).ok().filter(|&depth| depth <= super::branch::DEEPEST)?;
        let settings = Settings {
            pruning: pruning != 0,
            centre_first: centre_first != 0,
            ..Settings::at_depth(depth)
        };
        Some(Self {
            root: game.truncated(root as usize),
            game,
            window: Window { alpha, beta },
            settings,
        })
    }
}

impl Report {
    #[cfg(any(test, feature = "solver-worker"))]
    pub fn to_numbers(&self) -> Vec<i32> {
        match self {
            Self::Progress(visited) => vec![*visited],
            Self::Branch(Branch { column, score, window, was_pruned, visited, line }) => {
                let head = [
                    *visited,
                    *score,
                    window.alpha,
                    window.beta,
                    (*was_pruned).into(),
                    number(column),
                ];
                head.into_iter().chain(line.iter().map(number)).collect()
            }
        }
    }

    pub fn from_numbers(numbers: &[i32]) -> Option<Self> {
        match *numbers {
            [visited] => Some(Self::Progress(visited)),
            [visited, score, alpha, beta, was_pruned, first, ref line @ ..] => {
                Some(Self::Branch(Branch {
                    column: column(&first)?,
                    score,
                    window: Window { alpha, beta },
                    was_pruned: was_pruned != 0,
                    visited,
                    line: line.iter().map(column).collect::<Option<_>>()?,
                }))
            }
            _ => None,
        }
    }
}
