//! The coach: turns solver scores into hints, move grades, key moments and explanations. It returns
//! data, which the app and the CLI put into words. See `docs/coach.md`.
//!
//! Terms used throughout:
//!
//! - A *threat* is an empty cell that would complete a four.
//! - A *picture* is a proof of a win that a person can check without a solver: either a run of
//!   threats ([`threat_run`]) or a zugzwang plan ([`plan`]).
//! - A *review* is a list of [`Judgement`](judgement::Judgement)s, one per move of a game.

pub mod danger;
pub mod defence;
pub mod draw;
pub mod error_fact;
pub mod explanation;
pub mod explanation_search;
pub mod finish;
pub mod grade;
pub mod hint;
pub mod idea;
pub mod judgement;
pub mod key_moments;
pub mod move_reason;
pub mod oracle;
pub mod plan;
pub mod story;
pub mod summary;
pub mod tactics;
pub mod target;
#[cfg(test)]
mod tests;
pub mod threat_run;
pub mod verdict;
