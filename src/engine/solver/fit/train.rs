//! Trains the move-ordering network in floating point with Adam, and quantises it for the search.

use super::Sample;
use crate::engine::{
    random::Draws,
    solver::{
        lines::Lines,
        node::{Node, column_of, each},
        ordering::{Kind, ROWS, WIDTH, row, rows_of},
    },
};

type Row = [f32; WIDTH];

const BATCH: usize = 1024;
const LEARNING_RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.003;
/// The loss is mostly the expected regret of the first choice. A small cross-entropy term keeps the
/// other moves in order.
const REGRET_SHARE: f32 = 2.0;
const ENTROPY_SHARE: f32 = 0.15;

/// Each weight row is a sum of parameter vectors (*parts*). Every row has one private part. A
/// per-cell row also shares parts with the rows of its kind in the same board row, in the same
/// column and on the whole board, so that training generalises across cells.
const SHARED_PARTS: usize = 16;
const PARTS: usize = ROWS + 2 * Kind::ALL.len() * SHARED_PARTS;

fn parts_of(index: usize) -> impl Iterator<Item = usize> {
    let (side, kind, offset) = row::describe(index);
    let first = ROWS + (side * Kind::ALL.len() + kind as usize) * SHARED_PARTS;
    let shared =
        kind.is_by_cell().then(|| [offset % 8, 8 + offset / 8, 15].map(|part| first + part));
    shared.into_iter().flatten().chain([index])
}

/// The parameters and optimiser state for training the move-ordering network.
pub struct Trainer {
    parts: Vec<Row>,
    /// Adam's running means of each parameter's gradient and squared gradient.
    moments: Vec<(f32, f32)>,
    /// The weight rows, each the sum of its parts.
    weights: Vec<Row>,
    gradient: Vec<Row>,
    draws: Draws,
}

/// The forward pass's values for one move of a sample.
struct Move {
    cell: u64,
    child: Node,
    touched: Row,
    hidden: Row,
    rank: f32,
    /// The log of the factor by which the proof's cost grows if this move is tried first.
    regret: f32,
    /// The move's unnormalised target probability for the cross-entropy term.
    wanted: f32,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut rng = Draws::new(seed);
        let parts = (0..PARTS)
            .map(|_| [(); WIDTH].map(|()| (rng.below(2001) as f32 - 1000.0) / 16000.0))
            .collect();
        let rows = vec![[0.0; WIDTH]; ROWS];
        Self {
            parts,
            moments: vec![(0.0, 0.0); PARTS * WIDTH],
            weights: rows.clone(),
            gradient: rows,
            draws: rng,
        }
    }

    /// Trains on about `samples.len()` randomly chosen samples, and returns the mean regret of the
    /// network's first choices. `progress` is this epoch's span of the whole run, from 0 to 1; the
    /// learning rate falls linearly to zero over the run.
    pub fn epoch(&mut self, samples: &[Sample], progress: std::ops::Range<f32>) -> f32 {
        let (batches, mut regret) = (samples.len().div_ceil(BATCH), 0.0);
        for batch in 0..batches {
            for _ in 0..BATCH {
                let sample = samples[self.draws.below(samples.len())];
                let sample = if self.draws.below(2) == 0 { sample } else { sample.mirrored() };
                regret += f64::from(self.learn(&sample));
            }
            let progress =
                progress.start + (progress.end - progress.start) * batch as f32 / batches as f32;
            self.step(LEARNING_RATE * (1.0 - progress));
        }
        (regret / (batches * BATCH) as f64) as f32
    }

    /// The quantised weights, in the format of `data/ordering.bin`.
    pub fn rounded(&self) -> Vec<u8> {
        let round = |(index, weights): (usize, &Row)| {
            let scale = f32::from(row::describe(index).1.scale());
            // Unused weights are written as zero, so that the file compresses well.
            let is_used = |unit: usize| self.moments[index * WIDTH + unit].1 > 0.0;
            std::array::from_fn::<_, WIDTH, _>(|unit| {
                if is_used(unit) { (weights[unit] * scale).round() as i16 } else { 0 }
            })
        };
        self.weights.iter().enumerate().flat_map(round).flat_map(i16::to_le_bytes).collect()
    }

    /// Adds one sample's gradient, and returns the regret of the network's first choice.
    fn learn(&mut self, sample: &Sample) -> f32 {
        let node = Node::new(sample.mine, sample.occupied);
        let (side, lines) = (node.side(), Lines::of(&node));
        let shared_rows = || rows_of(&node).chain([row::target(side, sample.target)]);
        let own_rows = |cell, child: Node| {
            let threats = each(child.their_threats & !node.my_threats)
                .map(move |threat| row::at(side, Kind::Threat, threat));
            threats.chain([row::at(side, Kind::Disc, cell), row::replies(side, child.safe_moves())])
        };
        let cheapest = sample.cheapest_proof().unwrap_or(1) as f32 + 2.0;

        let mut shared = [0.0; WIDTH];
        shared_rows().for_each(|index| add(&mut shared, &self.weights[index], 1.0));
        let forward = |cell| {
            let (child, mut hidden, mut line_counts) = (node.play(cell), shared, [0.0; WIDTH]);
            own_rows(cell, child).for_each(|index| add(&mut hidden, &self.weights[index], 1.0));
            line_counts
                .iter_mut()
                .zip(lines.touched(side, cell))
                .for_each(|(unit, count)| *unit = count.into());
            let hidden = hidden.map(|value| value.max(0.0));
            let priority = dot(&hidden, &self.weights[row::at(side, Kind::Output, cell)])
                + dot(&line_counts, &self.weights[row::at(side, Kind::Lines, cell)]);
            let (regret, label) = match sample.costs[column_of(cell)] as f32 {
                cost @ 1.0.. => {
                    (((cost + 2.0) / cheapest).ln().min(1.6), (cheapest / (cost + 2.0)).powi(2))
                }
                // A failed move wastes its nodes, and the next move tried may fail too.
                wasted => ((1.8 - wasted / cheapest).ln(), 0.0),
            };
            Move {
                cell,
                child,
                touched: line_counts,
                hidden,
                rank: priority,
                regret,
                wanted: label,
            }
        };
        let moves: Vec<_> = each(node.safe_moves()).map(forward).collect();
        let Some(top) = moves.iter().max_by(|a, b| a.rank.total_cmp(&b.rank)) else { return 0.0 };

        let odds = |mv: &Move| (mv.rank - top.rank).exp();
        let total_odds: f32 = moves.iter().map(odds).sum();
        let total_label = moves.iter().map(|mv| mv.wanted).sum::<f32>().max(f32::MIN_POSITIVE);
        let expected_regret = moves.iter().map(|mv| odds(mv) * mv.regret).sum::<f32>() / total_odds;
        // A wrong choice costs more in a large proof, but such samples are rare, so they get only
        // slightly more weight.
        let importance = (cheapest / 20.0).powf(0.1);
        let mut shared_gradient = [0.0; WIDTH];
        for mv in &moves {
            let probability = odds(mv) / total_odds;
            let error = REGRET_SHARE * probability * (mv.regret - expected_regret)
                + ENTROPY_SHARE * (probability - mv.wanted / total_label);
            // The second term keeps priorities near zero, so that they fit in 16 bits.
            let error = importance * error + 1e-4 * mv.rank;
            let output = row::at(side, Kind::Output, mv.cell);
            let hidden_gradient: Row = std::array::from_fn(|unit| {
                if mv.hidden[unit] > 0.0 { self.weights[output][unit] } else { 0.0 }
            });
            add(&mut self.gradient[output], &mv.hidden, error);
            add(&mut self.gradient[row::at(side, Kind::Lines, mv.cell)], &mv.touched, error);
            add(&mut shared_gradient, &hidden_gradient, error);
            own_rows(mv.cell, mv.child)
                .for_each(|index| add(&mut self.gradient[index], &hidden_gradient, error));
        }
        shared_rows().for_each(|index| add(&mut self.gradient[index], &shared_gradient, 1.0));
        top.regret
    }

    fn step(&mut self, rate: f32) {
        let mut gradients = vec![[0.0; WIDTH]; PARTS];
        for (index, gradient) in self.gradient.iter_mut().enumerate() {
            parts_of(index).for_each(|part| add(&mut gradients[part], gradient, 1.0));
            *gradient = [0.0; WIDTH];
        }
        let parameters = self.parts.as_flattened_mut().iter_mut().zip(gradients.as_flattened());
        for ((weight, gradient), (mean, square)) in parameters.zip(&mut self.moments) {
            *mean += 0.1 * (gradient - *mean);
            *square += 0.005 * (gradient * gradient - *square);
            // Flush tiny values to zero, because subnormal floats are very slow.
            *mean = if mean.abs() < 1e-12 { 0.0 } else { *mean };
            *square = if *square < 1e-24 { 0.0 } else { *square };
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
        }
        for (index, weights) in self.weights.iter_mut().enumerate() {
            *weights = [0.0; WIDTH];
            parts_of(index).for_each(|part| add(weights, &self.parts[part], 1.0));
        }
    }
}

fn add(sum: &mut Row, row: &Row, factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

/// A dot product with eight partial sums, so that the compiler can vectorise it.
fn dot(a: &Row, b: &Row) -> f32 {
    let mut partial_sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| partial_sums[lane] += a[lane] * b[lane]);
    }
    partial_sums.iter().sum()
}
