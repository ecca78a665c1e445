//! Measures how many nodes positions take to solve, and trains a network to estimate that cost for
//! other positions.

use std::{array, fmt, str::FromStr};

use super::sample::{parse_node, random_node};
use crate::engine::{
    bits::mirror,
    random::Rng,
    solver::{
        OutOfMemory, Solver,
        book::{COMPLETE_DISCS, MAX_DISCS},
        narrowing::Narrowing,
        node::SolverNode,
        ordering::{ROWS, feature_rows},
    },
};

/// The number of hidden units.
const WIDTH: usize = 64;
const EPOCHS: usize = 60;
const LEARNING_RATE: f32 = 0.005;
const WEIGHT_DECAY: f32 = 0.01;
/// Added to each node count before taking its log, so that training doesn't spend effort on telling
/// easy positions apart.
const NODE_OFFSET: f32 = 2000.0;
/// Roughly the mean log node count, so that the untrained network starts near it.
const OUTPUT_BIAS: f32 = 9.0;

/// The input rows are: the move ordering's rows, one row per disc count, and then one row per score
/// for each side.
const FIRST_SCORE_ROW: usize = ROWS + MAX_DISCS as usize + 1;
const MAX_ABS_SCORE: i32 = 10;
const SCORE_ROWS: usize = 2 * MAX_ABS_SCORE as usize + 1;

type EstimatorRow = [f32; WIDTH];

/// A measurement of how many nodes one position took to solve, starting from an empty table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveCost {
    node: SolverNode,
    nodes: u64,
    score: i32,
}

impl SolveCost {
    /// An endless stream of measurements of random positions past the book's complete layers.
    pub fn measure(seed: u64) -> Result<impl Iterator<Item = Self>, OutOfMemory> {
        let (mut rng, mut solver) = (Rng::new(seed), Solver::new(2 << 20)?);
        let attempts = std::iter::repeat_with(move || {
            let discs = rng.pick(COMPLETE_DISCS + 1..=MAX_DISCS)?;
            let node = random_node(discs as usize, &mut rng)?;
            solver.forget();
            let before = solver.nodes();
            let score = solver.exact_score(Narrowing::new(node));
            Some(Self { node, nodes: solver.nodes() - before, score })
        });
        Ok(attempts.flatten())
    }
}

impl fmt::Display for SolveCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.node.mine, self.node.occupied, self.nodes, self.score)
    }
}

impl FromStr for SolveCost {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let mut fields = line.split_whitespace();
            let node = parse_node(&mut fields)?;
            let (nodes, score) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            (node.discs <= MAX_DISCS).then_some(Self { node, nodes, score })
        };
        parse().ok_or("not an effort")
    }
}

/// A network with one hidden layer that predicts a position's solve cost. Its inputs are the discs,
/// the threats, the disc count and, if known, the score.
pub struct CostEstimator {
    rows: Vec<EstimatorRow>,
    output: EstimatorRow,
}

impl CostEstimator {
    pub fn fit(costs: &[SolveCost]) -> Self {
        let mut rng = Rng::new(1);
        let mut row = || array::from_fn(|_| (rng.below(2001) as f32 - 1000.0) / 20_000.0);
        let rows = (0..FIRST_SCORE_ROW + 2 * SCORE_ROWS).map(|_| row()).collect();
        let mut estimator = Self { rows, output: row() };
        let steps = EPOCHS * costs.len();
        for step in 0..steps {
            let SolveCost { mut node, nodes, score } = costs[rng.below(costs.len())];
            if rng.below(2) == 0 {
                node = SolverNode::new(mirror(node.mine), mirror(node.occupied));
            }
            let score = (rng.below(2) == 0).then_some(score);
            let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
            estimator.train_step(&node, score, (nodes as f32 + NODE_OFFSET).ln(), rate);
        }
        estimator
    }

    /// The estimated natural log of the number of nodes needed to solve the position.
    pub fn estimate(&self, node: &SolverNode, score: Option<i32>) -> f32 {
        self.output_for(&self.hidden(node, score))
    }

    fn train_step(&mut self, node: &SolverNode, score: Option<i32>, target: f32, rate: f32) {
        let hidden = self.hidden(node, score);
        let step = (self.output_for(&hidden) - target) * rate;
        let gradient: EstimatorRow =
            array::from_fn(|unit| if hidden[unit] > 0.0 { step * self.output[unit] } else { 0.0 });
        for row in input_rows(node, score) {
            for (weight, change) in self.rows[row].iter_mut().zip(gradient) {
                *weight -= change + rate * WEIGHT_DECAY * *weight;
            }
        }
        self.output.iter_mut().zip(hidden).for_each(|(weight, unit)| *weight -= step * unit);
    }

    fn hidden(&self, node: &SolverNode, score: Option<i32>) -> EstimatorRow {
        let add =
            |sum: EstimatorRow, row: usize| array::from_fn(|unit| sum[unit] + self.rows[row][unit]);
        input_rows(node, score).fold([0.0; WIDTH], add).map(|sum| sum.max(0.0))
    }

    fn output_for(&self, hidden: &EstimatorRow) -> f32 {
        OUTPUT_BIAS
            + hidden.iter().zip(self.output).map(|(unit, weight)| unit * weight).sum::<f32>()
    }
}

fn input_rows(node: &SolverNode, score: Option<i32>) -> impl Iterator<Item = usize> {
    let score_row = score.map(|score| {
        let offset = score.clamp(-MAX_ABS_SCORE, MAX_ABS_SCORE) + MAX_ABS_SCORE;
        FIRST_SCORE_ROW + node.side() * SCORE_ROWS + offset as usize
    });
    feature_rows(node).chain([ROWS + node.discs as usize]).chain(score_row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Column, bits::BOARD};

    #[test]
    fn a_solve_cost_round_trips_through_text() {
        let cost = SolveCost::measure(1).unwrap().next().unwrap();
        assert_eq!(cost.to_string().parse(), Ok(cost));
        assert!(format!("1 {BOARD} 5 0").parse::<SolveCost>().is_err());
    }

    #[test]
    fn the_estimator_learns_what_makes_a_position_hard() {
        let mut rng = Rng::new(2);
        let is_hard = |node: &SolverNode| node.occupied & Column::CENTRE.bits() == 0;
        let cost =
            |node| SolveCost { node, nodes: if is_hard(&node) { 900_000 } else { 0 }, score: 0 };
        let costs: Vec<_> = (0..400).filter_map(|_| random_node(12, &mut rng)).map(cost).collect();
        let estimator = CostEstimator::fit(&costs[50..]);
        for SolveCost { node, .. } in &costs[..50] {
            assert_eq!(estimator.estimate(node, None) > 50_000_f32.ln(), is_hard(node), "{node:?}");
        }
    }
}
