//! The null-window negamax search, which tests whether the side to move scores at least `target`.
//!
//! The search is fail-soft: a result of `target` or more is a lower bound on the score, and a
//! smaller result is an upper bound.

use super::{
    book::Book,
    children::Children,
    follow_up::FollowUpPlan,
    line_occupancy::LineOccupancy,
    node::{self, SolverNode, column_of, each_cell, win_score},
    ordering::Accumulator,
    table::{Bounds, TranspositionTable},
};

/// A node-limited search that uses a transposition table and an opening book.
pub struct NullWindowSearch<'a> {
    table: &'a TranspositionTable,
    pub book: &'a Book,
    /// The number of nodes visited so far.
    pub nodes: u64,
    /// The search stops after this many nodes. Bounds that it has proved stay in the table.
    node_limit: u64,
}

impl<'a> NullWindowSearch<'a> {
    pub fn new(table: &'a TranspositionTable, book: &'a Book, node_limit: u64) -> Self {
        Self { table, book, nodes: 0, node_limit }
    }

    /// Returns a bound that shows whether the score reaches `target`, or `None` at the node limit.
    /// The side to move must not have an immediate win.
    #[cfg_attr(
        target_arch = "x86_64",
        expect(unsafe_code, reason = "vector instructions are chosen at run time")
    )]
    pub fn test_target(&mut self, node: &SolverNode, target: i32) -> Option<i32> {
        let (acc, lines) = (Accumulator::from_node(node), LineOccupancy::from_node(node));
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            let avx2 =
                has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
            // Early AVX-512 CPUs throttle when running it. Requiring `vpopcntdq` excludes them.
            let avx512 =
                has!("avx512bw") && has!("avx512dq") && has!("avx512vl") && has!("avx512vpopcntdq");
            if avx2 && avx512 {
                // SAFETY: this processor has every feature that the function is compiled for.
                return unsafe { self.visit_avx512(node, &acc, &lines, target) };
            } else if avx2 {
                // SAFETY: this processor has every feature that the function is compiled for.
                return unsafe { self.visit_avx2(node, &acc, &lines, target) };
            }
        }
        self.visit_portable(node, &acc, &lines, target)
    }

    /// With AVX-512, the eight lanes of `Children` fit in one register, as does an `Accumulator`.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    #[target_feature(enable = "avx512bw,avx512dq,avx512vl,avx512vpopcntdq")]
    fn visit_avx512(
        &mut self,
        node: &SolverNode,
        acc: &Accumulator,
        lines: &LineOccupancy,
        target: i32,
    ) -> Option<i32> {
        self.visit(node, acc, lines, target, |search, node, acc, lines, target| {
            search.visit_avx512(node, acc, lines, target)
        })
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn visit_avx2(
        &mut self,
        node: &SolverNode,
        acc: &Accumulator,
        lines: &LineOccupancy,
        target: i32,
    ) -> Option<i32> {
        self.visit(node, acc, lines, target, |search, node, acc, lines, target| {
            search.visit_avx2(node, acc, lines, target)
        })
    }

    pub(super) fn visit_portable(
        &mut self,
        node: &SolverNode,
        acc: &Accumulator,
        lines: &LineOccupancy,
        target: i32,
    ) -> Option<i32> {
        self.visit(node, acc, lines, target, Self::visit_portable)
    }

    /// Searches one node. This is inlined into each `visit_*` function, so it is compiled once per
    /// instruction set; `recurse` calls back into the same version.
    #[inline(always)]
    fn visit(
        &mut self,
        node: &SolverNode,
        acc: &Accumulator,
        lines: &LineOccupancy,
        target: i32,
        recurse: impl Fn(&mut Self, &SolverNode, &Accumulator, &LineOccupancy, i32) -> Option<i32>,
    ) -> Option<i32> {
        if self.nodes >= self.node_limit {
            return None;
        }
        let nodes_before = self.nodes;
        self.nodes += 1;

        // 1. Consider only safe moves. Any other loses at once, which is the worst possible score.
        let mut moves = node.safe_moves();
        if moves == 0 {
            return Some(-win_score(node.discs + 2));
        }
        // 2. Neither side can win with its next disc. That bounds the score, and makes the game a
        //    draw if at most two cells are left.
        let (worst, best) = (-win_score(node.discs + 4), win_score(node.discs + 3));
        if node.discs >= 40 {
            return Some(0);
        } else if worst >= target {
            return Some(worst);
        } else if best < target {
            return Some(best);
        }
        // 3. Play a single safe move without ordering or the table. Step 5 still applies to it.
        let is_red = node.side() == 0;
        if node::is_single(moves) {
            let child = node.play(moves);
            let plan =
                FollowUpPlan::new(node.mine | moves, child.occupied, child.their_threats, is_red);
            if plan.leaders_fours() == 0 && plan.min_score() >= target {
                return Some(plan.min_score());
            }
            let acc = acc.after_forced(node, moves, child.their_threats);
            let lines = lines.with_disc(node.side(), moves);
            return Some(-recurse(self, &child, &acc, &lines, 1 - target)?);
        }

        let table = self.table;
        let slot = table.slot(node.key(), node.discs);
        slot.prefetch();
        let children = Children::new(node, moves);
        // 4. A move with no safe reply wins on the next turn. Otherwise a win takes a turn longer.
        if children.unanswerable_moves() != 0 {
            return Some(best);
        } else if best == target {
            return Some(best - 1);
        }
        // 5. If the follow-up plan holds after a move, the plan's score is a lower bound.
        let follow_ups = if is_red {
            children.follow_up_moves(node, true)
        } else {
            children.follow_up_moves(node, false)
        };
        for cell in each_cell(follow_ups) {
            let score = children.plan(node, column_of(cell), is_red).min_score();
            if score >= target {
                return Some(score);
            }
        }
        // 6. Probe the transposition table and the book.
        let known = slot.bounds();
        if known.lower >= target {
            return Some(known.lower);
        } else if known.upper < target {
            return Some(known.upper);
        } else if let Some(score) = self.book.get(node) {
            return Some(score);
        } else if let Some(bound) = self.book.lower_bound(node).filter(|&bound| bound >= target) {
            return Some(bound);
        }

        // 7. Compute move priorities while the children's table entries are prefetched.
        let mut slots = [slot; 8];
        let mut priorities = [i32::MIN; 8];
        for cell in each_cell(moves) {
            let lane = column_of(cell);
            let (key, discs) = children.table_key(node, lane);
            slots[lane] = table.slot(key, discs);
            slots[lane].prefetch();
        }
        for cell in each_cell(moves) {
            let lane = column_of(cell);
            let acc = acc.after(node, cell, children.threats[lane]);
            let priority = acc.priority(lines, node.side(), cell, children.replies[lane], target);
            // The low three bits hold the column.
            priorities[lane] = i32::from(priority) << 3 | lane as i32;
        }
        // 8. Probe the children: a stored bound may give a cutoff or rule out a move.
        let mut best_found = worst;
        for cell in each_cell(moves) {
            let lane = column_of(cell);
            let Bounds { lower, upper } = children.bounds_for_mover(lane, slots[lane].bounds());
            if lower >= target {
                slot.store(Bounds { lower, ..known }, 1);
                return Some(lower);
            } else if upper < target {
                best_found = best_found.max(upper);
                moves ^= cell;
            }
        }
        // 9. Search the remaining moves in priority order until one reaches the target.
        while moves != 0 && best_found < target {
            let mut top = i32::MIN;
            for cell in each_cell(moves) {
                top = top.max(priorities[column_of(cell)]);
            }
            let lane = (top & 7) as usize;
            let (cell, threats) = (children.cells[lane], children.threats[lane]);
            moves ^= cell;
            let child = node.play_with_threats(cell, threats);
            let acc = acc.after(node, cell, threats);
            let lines = lines.with_disc(node.side(), cell);
            best_found = best_found.max(-recurse(self, &child, &acc, &lines, 1 - target)?);
        }
        let proved = if best_found >= target {
            Bounds { lower: best_found, ..known }
        } else {
            Bounds { upper: best_found, ..known }
        };
        slot.store(proved, self.nodes - nodes_before);
        Some(best_found)
    }
}
