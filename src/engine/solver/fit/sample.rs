//! Generates training data for move ordering: nodes from real searches, with the cost of searching
//! each of their moves.

use std::{
    collections::HashSet,
    fmt,
    str::{FromStr, SplitWhitespace},
};

use crate::engine::{
    bits::{BOARD, mirror},
    random::Rng,
    solver::{
        Book, OutOfMemory,
        narrowing::Narrowing,
        node::{SolverNode, column_of, each_cell},
        search::NullWindowSearch,
        table::TranspositionTable,
    },
};

/// A move's search is abandoned once it takes this many times the nodes of the cheapest proof.
const GIVE_UP_FACTOR: i32 = 3;
const MAX_MOVE_NODES: i32 = 300_000;
const MAX_ROOT_NODES: u64 = 1_000_000;

/// A training example: a node where some move reaches the target, with each move's search cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub(super) mine: u64,
    pub(super) occupied: u64,
    pub(super) target: i32,
    /// The nodes spent on each column: negative if the move missed the target or was abandoned, and
    /// 0 if the move isn't safe.
    pub(super) costs: [i32; 7],
}

impl Sample {
    pub(super) fn mirrored(mut self) -> Self {
        self.costs.reverse();
        Self { mine: mirror(self.mine), occupied: mirror(self.occupied), ..self }
    }

    /// The lowest cost among the moves that reach the target.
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
            let SolverNode { mine, occupied, .. } = parse_node(&mut fields)?;
            let target = fields.next()?.parse().ok()?;
            let costs: Vec<i32> = fields.map(|cost| cost.parse().ok()).collect::<Option<_>>()?;
            let sample = Self { mine, occupied, target, costs: costs.try_into().ok()? };
            sample.cheapest_proof().map(|_| sample)
        };
        parse().ok_or("not a sample")
    }
}

/// Parses two decimal bitboards: the mover's discs, and then all discs.
pub(super) fn parse_node(fields: &mut SplitWhitespace) -> Option<SolverNode> {
    let mut bits = || Some(fields.next()?.parse::<u64>().ok()? & BOARD);
    let (mine, occupied) = (bits()?, bits()?);
    Some(SolverNode::new(mine & occupied, occupied))
}

/// Plays `discs` random safe moves from the empty board. Returns `None` if the safe moves run out.
pub fn random_node(discs: usize, rng: &mut Rng) -> Option<SolverNode> {
    (0..discs).try_fold(SolverNode::new(0, 0), |node, _| {
        Some(node.play(rng.pick(each_cell(node.safe_moves()))?))
    })
}

/// A seeded generator of [`Sample`]s.
pub struct Sampler {
    /// Tables of increasing size. A table is cleared before every search, so the smallest adequate
    /// size is used.
    scratch_tables: Vec<TranspositionTable>,
    /// Holds the results of solving the root position.
    root_table: TranspositionTable,
    rng: Rng,
}

impl Sampler {
    pub fn new(seed: u64) -> Result<Self, OutOfMemory> {
        let scratch_sizes = [64 << 10, 512 << 10, 2 << 20].into_iter();
        let scratch_tables =
            scratch_sizes.map(TranspositionTable::new).collect::<Result<_, _>>()?;
        let root_table = TranspositionTable::new(8 << 20)?;
        Ok(Self { scratch_tables, root_table, rng: Rng::new(seed) })
    }

    /// Solves one random position, and samples nodes by random walks through its search tree.
    pub fn sample_position(&mut self) -> Vec<Sample> {
        let root = random_node(6 + self.rng.below(12), &mut self.rng);
        let book = Book::default();
        self.root_table.clear();
        let mut search = NullWindowSearch::new(&self.root_table, &book, MAX_ROOT_NODES);
        let Some(root) = root else { return Vec::new() };
        let Some(score) = Narrowing::new(root).finish(&mut search) else { return Vec::new() };
        let (mut samples, mut seen) = (Vec::new(), HashSet::new());
        for _ in 0..search.nodes.isqrt() / 2 {
            // Usually one of the two targets that prove the score, and sometimes an easier target.
            let mut target =
                score + self.rng.pick([0, 0, 0, 1, 1, 1, -1, 2, -4, 5].into_iter()).unwrap_or(0);
            let mut node = root;
            while let Some((next, reaches_target)) = self.pick_child(node, target) {
                // Measuring costs many times a node's own search, so costly nodes get a lower rate.
                let is_chosen =
                    self.rng.below((self.work(node) as f32).powf(0.6) as usize + 1) < 12;
                let has_choice = node.safe_moves().count_ones() > 1;
                if reaches_target && is_chosen && has_choice && seen.insert(node.key()) {
                    samples.extend(self.measure(node, target));
                }
                (node, target) = (next, 1 - target);
            }
        }
        samples
    }

    /// Picks a random child that the root's solve already decided, favouring costly children. Also
    /// returns whether any decided child reaches the target.
    fn pick_child(&mut self, node: SolverNode, target: i32) -> Option<(SolverNode, bool)> {
        let book = Book::default();
        let (mut chosen, mut total, mut reaches_target) = (None, 0, false);
        let children = each_cell(node.safe_moves()).map(|cell| node.play(cell));
        for child in children.filter(|child| child.discs < 38) {
            let mut search = NullWindowSearch::new(&self.root_table, &book, 6);
            let Some(score) = search.test_target(&child, 1 - target) else { continue };
            reaches_target |= -score >= target;
            let weight = self.work(child).isqrt() as usize;
            total += weight;
            if self.rng.below(total) < weight {
                chosen = Some(child);
            }
        }
        Some((chosen?, reaches_target))
    }

    /// Roughly how many nodes the root's solve spent on this node, after any forced moves.
    fn work(&self, node: SolverNode) -> u64 {
        match node.safe_moves() {
            forced if forced.is_power_of_two() => self.work(node.play(forced)),
            _ => self.root_table.slot(node.key(), node.discs).work(),
        }
    }

    /// Searches each move from an empty table with a growing node limit, until one move reaches the
    /// target and the others are decided or abandoned.
    fn measure(&self, node: SolverNode, target: i32) -> Option<Sample> {
        let mut sample = Sample { mine: node.mine, occupied: node.occupied, target, costs: [0; 7] };
        let (mut undecided, mut limit, book) = (node.safe_moves(), 16, Book::default());
        while limit <= MAX_MOVE_NODES {
            for cell in each_cell(undecided) {
                let budget =
                    sample.cheapest_proof().map_or(limit, |cheapest| cheapest * GIVE_UP_FACTOR);
                let size = usize::from(budget > 4_000) + usize::from(budget > 60_000);
                let table = &self.scratch_tables[size];
                table.clear();
                let mut search = NullWindowSearch::new(table, &book, budget as u64);
                let reached =
                    search.test_target(&node.play(cell), 1 - target).map(|score| -score >= target);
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
