//! Trains the move-ordering network in floating point with Adam, and quantises it for the search.

use std::array;

use super::Sample;
use crate::engine::{
    random::Rng,
    solver::{
        line_occupancy::LineOccupancy,
        node::{SolverNode, column_of, each_cell},
        ordering::{
            ROWS, WIDTH,
            WeightKind::{self, Disc, Lines, Output, Threat},
            feature_rows, row,
        },
    },
};

type WeightRow = [f32; WIDTH];

const BATCH_SIZE: usize = 1024;
const LEARNING_RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.003;
/// The loss is mostly the expected regret of the first choice. A small cross-entropy term keeps the
/// other moves in order.
const REGRET_WEIGHT: f32 = 2.0;
const ENTROPY_WEIGHT: f32 = 0.15;

/// Each weight row is a sum of parameter vectors (*parts*). Every row has one private part. A
/// per-cell row also shares parts with the rows of its kind in the same board row, in the same
/// column and on the whole board, so that training generalises across cells.
const SHARED_PARTS: usize = 16;
const PARTS: usize = ROWS + 2 * WeightKind::ALL.len() * SHARED_PARTS;

fn parts_of(index: usize) -> impl Iterator<Item = usize> {
    let (side, kind, offset) = row::describe(index);
    let first = ROWS + (side * WeightKind::ALL.len() + kind as usize) * SHARED_PARTS;
    let shared =
        kind.is_per_cell().then(|| [offset % 8, 8 + offset / 8, 15].map(|part| first + part));
    shared.into_iter().flatten().chain([index])
}

/// The parameters and optimiser state for training the move-ordering network.
pub struct OrderingTrainer {
    parts: Vec<WeightRow>,
    /// Adam's running means of each parameter's gradient and squared gradient.
    moments: Vec<(f32, f32)>,
    /// The weight rows, each the sum of its parts.
    weights: Vec<WeightRow>,
    gradient: Vec<WeightRow>,
    rng: Rng,
}

/// The forward pass's values for one move of a sample.
struct MoveActivations {
    cell: u64,
    child: SolverNode,
    line_counts: WeightRow,
    hidden: WeightRow,
    priority: f32,
    /// The log of the factor by which the proof's cost grows if this move is tried first.
    regret: f32,
    /// The move's unnormalised target probability for the cross-entropy term.
    label: f32,
}

impl OrderingTrainer {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut random_weight = |_| (rng.below(2001) as f32 - 1000.0) / 16000.0;
        let parts = (0..PARTS).map(|_| array::from_fn(&mut random_weight)).collect();
        let moments = vec![(0.0, 0.0); PARTS * WIDTH];
        let zeros = vec![[0.0; WIDTH]; ROWS];
        Self { parts, moments, weights: zeros.clone(), gradient: zeros, rng }
    }

    /// Trains on about `samples.len()` randomly chosen samples, and returns the mean regret of the
    /// network's first choices. `progress` is this epoch's span of the whole run, from 0 to 1; the
    /// learning rate falls linearly to zero over the run.
    pub fn epoch(&mut self, samples: &[Sample], progress: std::ops::Range<f32>) -> f32 {
        let (batches, mut regret) = (samples.len().div_ceil(BATCH_SIZE), 0.0);
        for batch in 0..batches {
            for _ in 0..BATCH_SIZE {
                let sample = samples[self.rng.below(samples.len())];
                let sample = if self.rng.below(2) == 0 { sample } else { sample.mirrored() };
                regret += f64::from(self.add_gradient(&sample));
            }
            let progress =
                progress.start + (progress.end - progress.start) * batch as f32 / batches as f32;
            self.adam_step(LEARNING_RATE * (1.0 - progress));
        }
        (regret / (batches * BATCH_SIZE) as f64) as f32
    }

    /// The quantised weights, in the format of `data/ordering.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        let round = |(index, weights): (usize, &WeightRow)| {
            let scale = f32::from(row::describe(index).1.scale());
            // Unused weights are written as zero, so that the file compresses well.
            let is_used = |unit: usize| self.moments[index * WIDTH + unit].1 > 0.0;
            array::from_fn::<_, WIDTH, _>(|unit| {
                if is_used(unit) { (weights[unit] * scale).round() as i16 } else { 0 }
            })
        };
        self.weights.iter().enumerate().flat_map(round).flat_map(i16::to_le_bytes).collect()
    }

    /// Adds one sample's gradient, and returns the regret of the network's first choice.
    fn add_gradient(&mut self, sample: &Sample) -> f32 {
        let node = SolverNode::new(sample.mine, sample.occupied);
        let (side, lines) = (node.side(), LineOccupancy::from_node(&node));
        let shared_rows = || feature_rows(&node).chain([row::target(side, sample.target)]);
        let own_rows = |cell, child: SolverNode| {
            each_cell(child.their_threats & !node.my_threats)
                .map(move |threat| row::at(side, Threat, threat))
                .chain([row::at(side, Disc, cell), row::replies(side, child.safe_moves())])
        };
        let cheapest = sample.cheapest_proof().unwrap_or(1) as f32 + 2.0;

        let weights = &self.weights;
        let mut shared = [0.0; WIDTH];
        shared_rows().for_each(|index| add_scaled(&mut shared, &weights[index], 1.0));
        let forward = |cell| {
            let child = node.play(cell);
            let mut hidden = shared;
            own_rows(cell, child).for_each(|index| add_scaled(&mut hidden, &weights[index], 1.0));
            let hidden = hidden.map(|value| value.max(0.0));
            let counts = lines.line_counts(side, cell).map(f32::from);
            let mut line_counts = [0.0; WIDTH];
            line_counts[..counts.len()].copy_from_slice(&counts);
            let priority = dot(&hidden, &weights[row::at(side, Output, cell)])
                + dot(&line_counts, &weights[row::at(side, Lines, cell)]);
            let (regret, label) = match sample.costs[column_of(cell)] as f32 {
                cost @ 1.0.. => {
                    (((cost + 2.0) / cheapest).ln().min(1.6), (cheapest / (cost + 2.0)).powi(2))
                }
                // A failed move wastes its nodes, and the next move tried may fail too.
                wasted => ((1.8 - wasted / cheapest).ln(), 0.0),
            };
            MoveActivations { cell, child, line_counts, hidden, priority, regret, label }
        };
        let moves: Vec<_> = each_cell(node.safe_moves()).map(forward).collect();
        let Some(top) = moves.iter().max_by(|a, b| a.priority.total_cmp(&b.priority)) else {
            return 0.0;
        };

        let odds = |mv: &MoveActivations| (mv.priority - top.priority).exp();
        let total_odds: f32 = moves.iter().map(odds).sum();
        let total_label = moves.iter().map(|mv| mv.label).sum::<f32>().max(f32::MIN_POSITIVE);
        let expected_regret = moves.iter().map(|mv| odds(mv) * mv.regret).sum::<f32>() / total_odds;
        // A wrong choice costs more in a large proof, but such samples are rare, so they get only
        // slightly more weight.
        let importance = (cheapest / 20.0).powf(0.1);
        let mut shared_gradient = [0.0; WIDTH];
        for mv in &moves {
            let probability = odds(mv) / total_odds;
            let error = REGRET_WEIGHT * probability * (mv.regret - expected_regret)
                + ENTROPY_WEIGHT * (probability - mv.label / total_label);
            // The second term keeps priorities near zero, so that they fit in 16 bits.
            let error = importance * error + 1e-4 * mv.priority;
            let output = row::at(side, Output, mv.cell);
            let slope =
                |unit: usize| if mv.hidden[unit] > 0.0 { weights[output][unit] } else { 0.0 };
            let hidden_gradient = array::from_fn(slope);
            add_scaled(&mut self.gradient[output], &mv.hidden, error);
            add_scaled(&mut self.gradient[row::at(side, Lines, mv.cell)], &mv.line_counts, error);
            add_scaled(&mut shared_gradient, &hidden_gradient, error);
            own_rows(mv.cell, mv.child)
                .for_each(|index| add_scaled(&mut self.gradient[index], &hidden_gradient, error));
        }
        shared_rows()
            .for_each(|index| add_scaled(&mut self.gradient[index], &shared_gradient, 1.0));
        top.regret
    }

    fn adam_step(&mut self, rate: f32) {
        let mut gradients = vec![[0.0; WIDTH]; PARTS];
        for (index, gradient) in self.gradient.iter_mut().enumerate() {
            parts_of(index).for_each(|part| add_scaled(&mut gradients[part], gradient, 1.0));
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
            parts_of(index).for_each(|part| add_scaled(weights, &self.parts[part], 1.0));
        }
    }
}

fn add_scaled(sum: &mut WeightRow, row: &WeightRow, factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

/// A dot product with eight partial sums, so that the compiler can vectorise it.
fn dot(a: &WeightRow, b: &WeightRow) -> f32 {
    let mut partial_sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| partial_sums[lane] += a[lane] * b[lane]);
    }
    partial_sums.iter().sum()
}
