//! Examples to learn from: nodes like those that a real search meets, with what each move cost to decide.

use std::{
    collections::HashSet,
    fmt,
    str::{FromStr, SplitWhitespace},
};

use crate::engine::{
    bits::{BOARD, mirror},
    random::Draws,
    solver::{
        Book, OutOfMemory,
        narrowing::Narrowing,
        node::{Node, column_of, each},
        search::Search,
        table::Table,
    },
};

/// A move that takes this many times the nodes of the cheapest proof is not searched to the end.
const HOPELESS: i32 = 3;
const MOST_NODES: i32 = 300_000;
const ROOT_NODES: u64 = 1_000_000;

/// A node at which some move reaches the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub(super) mine: u64,
    pub(super) occupied: u64,
    pub(super) target: i32,
    /// For each column, the nodes spent: negative if the move fell short or was given up, and 0 if it is not safe.
    pub(super) costs: [i32; 7],
}

impl Sample {
    pub(super) fn mirrored(mut self) -> Self {
        self.costs.reverse();
        Self { mine: mirror(self.mine), occupied: mirror(self.occupied), ..self }
    }

    pub(super) fn cheapest_proof(&self) -> Option<i32> {
        self.costs.into_iter().filter(|&cost| cost > 0).min()
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.mine, self.occupied, self.target)?;
        self.costs.iter().try_for_each(|cost| write!(f, " {cost}"))
    }
}

impl FromStr for Sample {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let mut fields = line.split_whitespace();
            let Node { mine, occupied, .. } = read_node(&mut fields)?;
            let target = fields.next()?.parse().ok()?;
            let costs = fields
                .map(|cost| cost.parse().ok())
                .collect::<Option<Vec<_>>>()?
                .try_into()
                .ok()?;
            Some(Self { mine, occupied, target, costs })
                .filter(|sample| sample.cheapest_proof().is_some())
        };
        parse().ok_or("not a sample")
    }
}

/// From two words: the mover's discs and all discs, as bits.
pub(super) fn read_node(fields: &mut SplitWhitespace) -> Option<Node> {
    let mut bits = || Some(fields.next()?.parse::<u64>().ok()? & BOARD);
    let (mine, occupied) = (bits()?, bits()?);
    Some(Node::new(mine & occupied, occupied))
}

/// After so many safe moves, unless they run out.
pub fn random_node(discs: usize, rng: &mut Draws) -> Option<Node> {
    (0..discs)
        .try_fold(Node::new(0, 0), |node, _| Some(node.play(rng.pick(each(node.safe_moves()))?)))
}

pub struct Sampler {
    /// Emptied before every search, so the smallest that will do is used.
    tables: Vec<Table>,
    /// Holds the solve of the position being sampled.
    proof: Table,
    draws: Draws,
}

impl Sampler {
    pub fn new(seed: u64) -> Result<Self, OutOfMemory> {
        let tables =
            [64 << 10, 512 << 10, 2 << 20].into_iter().map(Table::new).collect::<Result<_, _>>()?;
        Ok(Self { tables, proof: Table::new(8 << 20)?, draws: Draws::new(seed) })
    }

    /// Solves one random position, and samples the nodes that its search met.
    pub fn next_position(&mut self) -> Vec<Sample> {
        let root = random_node(6 + self.draws.below(12), &mut self.draws);
        let (book, mut samples, mut seen) = (Book::default(), Vec::new(), HashSet::new());
        self.proof.clear();
        let mut search = Search::new(&self.proof, &book, ROOT_NODES);
        let Some((root, score)) =
            root.and_then(|root| Some((root, Narrowing::new(root).finish(&mut search)?)))
        else {
            return samples;
        };
        for _ in 0..search.nodes.isqrt() / 2 {
            // Mostly the two questions that fix the score, and sometimes an easier one.
            let mut target =
                score + self.draws.pick([0, 0, 0, 1, 1, 1, -1, 2, -4, 5].into_iter()).unwrap_or(0);
            let mut node = root;
            while let Some((next, reaches_target)) = self.step(node, target) {
                // Measuring takes many times a node's own work, so costly nodes are measured less often.
                let is_chosen =
                    self.draws.below((self.work(node) as f32).powf(0.6) as usize + 1) < 12;
                if reaches_target
                    && is_chosen
                    && node.safe_moves().count_ones() > 1
                    && seen.insert(node.key())
                {
                    samples.extend(self.measure(node, target));
                }
                (node, target) = (next, 1 - target);
            }
        }
        samples
    }

    /// One of the children that the solve has decided, the costlier the likelier, and whether any reaches the target.
    fn step(&mut self, node: Node, target: i32) -> Option<(Node, bool)> {
        let (book, mut reaches_target, mut chosen, mut total) = (Book::default(), false, None, 0);
        for child in
            each(node.safe_moves()).map(|cell| node.play(cell)).filter(|child| child.discs < 38)
        {
            let Some(score) = Search::new(&self.proof, &book, 6).test(&child, 1 - target) else {
                continue;
            };
            reaches_target |= -score >= target;
            let weight = self.work(child).isqrt() as usize;
            total += weight;
            if self.draws.below(total) < weight {
                chosen = Some(child);
            }
        }
        Some((chosen?, reaches_target))
    }

    fn work(&self, node: Node) -> u64 {
        match node.safe_moves() {
            forced if forced.is_power_of_two() => self.work(node.play(forced)),
            _ => self.proof.slot(node.key(), node.discs).work(),
        }
    }

    /// Tries every move from an empty table, with more and more nodes, until one is proved and the rest are decided or hopeless.
    fn measure(&self, node: Node, target: i32) -> Option<Sample> {
        let mut sample = Sample { mine: node.mine, occupied: node.occupied, target, costs: [0; 7] };
        let (mut undecided, mut limit, book) = (node.safe_moves(), 16, Book::default());
        while limit <= MOST_NODES {
            for cell in each(undecided) {
                let budget = sample.cheapest_proof().map_or(limit, |cheapest| cheapest * HOPELESS);
                let table =
                    &self.tables[usize::from(budget > 4_000) + usize::from(budget > 60_000)];
                table.clear();
                let mut search = Search::new(table, &book, budget as u64);
                let reached =
                    search.test(&node.play(cell), 1 - target).map(|score| -score >= target);
                sample.costs[column_of(cell)] =
                    search.nodes as i32 * if reached == Some(true) { 1 } else { -1 };
                if reached.is_some() || sample.cheapest_proof().is_some() {
                    undecided ^= cell;
                }
            }
            if undecided == 0 {
                return sample.cheapest_proof().map(|_| sample);
            }
            limit *= 4;
        }
        None
    }
}
