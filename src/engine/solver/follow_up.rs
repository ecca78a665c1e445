//! The follow-up plan: a lower bound on the score of the side that has just moved, with no search.
//!
//! That side (the *follower*) replies to every move of its opponent (the *leader*) by fixed rules:
//!
//! - Play on top of the leader's disc. This gives the follower the even rows and the leader the odd
//!   rows (Victor Allis's *claimeven*).
//! - Playable cells that are on the follower's rows form a *pool*. When the leader takes a pool
//!   cell, take another. The whole pool is counted as the leader's.
//!
//! The follower always has a reply if the pool's size is even, which it always is for Yellow. For
//! Red the size is odd, unless the sides swap rows in one column. That column must never fill, so
//! it needs a Red threat on an odd row.
//!
//! ```text
//!    6  F F F . F F F     F  the follower's: Red here
//!    5  L L L . L L L     L  the leader's
//!    4  F F F . F F F     p  the pool
//!    3  L L L T L L L     T  the follower's threat, in the swapped column
//!    2  F p # L # p F     .  never reached
//!    1  L # # # # # L     #  played already
//! ```
//!
//! If the leader's cells contain no four, the follower can't lose. If the follower's cells also
//! contain a four, the follower wins.

use super::node::win_score;
use crate::engine::bits::{
    self, BOARD, BOTTOM, CEILING, EVEN_ROWS, ODD_ROWS, STRIDE, below_lowest,
};

/// The division of the board that results from following the plan.
#[derive(Clone, Copy)]
pub struct FollowUpPlan {
    occupied: u64,
    /// The cells that the follower has or will get.
    follower: u64,
    /// The cells that the leader has or may get.
    leader: u64,
    /// The follower's threats that lie on cells it will get.
    threats: u64,
}

impl FollowUpPlan {
    /// Branchless, so that it can be vectorised across a node's children.
    #[inline(always)]
    pub fn new(follower: u64, occupied: u64, threats: u64, follower_is_red: bool) -> Self {
        let (empty, playable) = (BOARD & !occupied, bits::playable(occupied));
        let rows = if follower_is_red {
            let odd_threats = threats & ODD_ROWS & !playable;
            let first_threat = odd_threats & odd_threats.wrapping_neg();
            let column_top = (first_threat + BOARD) & CEILING;
            let swapped = column_top - (column_top >> 6);
            if first_threat == 0 { 0 } else { EVEN_ROWS ^ swapped }
        } else {
            EVEN_ROWS
        };
        let claimed = empty & rows & !playable;
        let threats = threats & claimed;
        let leader = (follower ^ occupied) | (empty & !claimed & below_lowest(threats));
        Self { occupied, follower: follower | claimed, leader, threats }
    }

    /// The first cell of each four that the leader could complete. The plan holds if this is zero.
    #[inline(always)]
    pub fn leaders_fours(self) -> u64 {
        // A follower's four directly under a leader's four is always completed first.
        let sideways = |step| {
            bits::four_starts(self.leader, step) & !(bits::four_starts(self.follower, step) << 1)
        };
        let vertical = bits::four_starts(self.leader, 1);
        vertical | sideways(STRIDE) | sideways(STRIDE + 1) | sideways(STRIDE - 1)
    }

    /// A lower bound on the follower's score, valid if the plan holds.
    #[inline(always)]
    pub fn min_score(self) -> i32 {
        if self.threats == 0 {
            return bits::has_four(self.follower).into();
        }
        // At the latest, the leader must play under a threat once all other reachable cells fill.
        let within_reach = below_lowest(self.threats);
        let columns = (self.threats & (within_reach + BOTTOM)).count_ones();
        win_score(((self.occupied | within_reach).count_ones() - columns + 2) as i32)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::TestRunner};

    use super::*;
    use crate::engine::{
        random::Rng,
        solver::{
            node::{SolverNode, each_cell},
            tests::quiet_position,
        },
        strategies::seeded_config,
    };

    /// Plays the plan to the end and returns the follower's score. The leader takes a win if it has
    /// one, and otherwise plays at random.
    fn play_out(plan: FollowUpPlan, mut node: SolverNode, rng: &mut Rng) -> i32 {
        let mut random_cell =
            |cells: u64| each_cell(cells).nth(rng.below(cells.count_ones() as usize)).unwrap();
        while node.discs < 42 {
            if node.can_win_now() {
                return -win_score(node.discs + 1);
            }
            let leaders_move = random_cell(bits::playable(node.occupied));
            node = node.play(leaders_move);
            if node.can_win_now() {
                return win_score(node.discs + 1);
            } else if node.discs < 42 {
                let on_top = leaders_move << 1 & plan.follower;
                let pool = bits::playable(node.occupied) & !(plan.follower >> 1);
                node = node.play(if on_top == 0 { random_cell(pool) } else { on_top });
            }
        }
        0
    }

    #[test]
    fn following_the_plan_achieves_its_score_even_when_the_leader_has_a_four_above() {
        let overlaps = std::cell::Cell::new(0);
        let check = |(position, seed)| {
            let (node, mut rng) = (SolverNode::from_position(position), Rng::new(seed));
            for child in each_cell(node.safe_moves()).map(|cell| node.play(cell)) {
                let follower = child.mine ^ child.occupied;
                let plan = FollowUpPlan::new(
                    follower,
                    child.occupied,
                    child.their_threats,
                    node.side() == 0,
                );
                if plan.leaders_fours() == 0 {
                    overlaps.update(|count| count + u32::from(bits::has_four(plan.leader)));
                    prop_assert!(
                        (0..20).all(|_| play_out(plan, child, &mut rng) >= plan.min_score())
                    );
                }
            }
            Ok(())
        };
        TestRunner::new(seeded_config(6000))
            .run(&(quiet_position(10..34), any::<u64>()), check)
            .unwrap();
        assert!(overlaps.get() >= 20, "{overlaps:?}");
    }
}
