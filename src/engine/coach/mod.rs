//! Turns exact scores into the facts that a coach would point out. Others put them in words.

pub mod danger;
pub mod draw;
pub mod explaining;
pub mod explanation;
pub mod finish;
pub mod grade;
pub mod hint;
pub mod idea;
pub mod judgement;
pub mod lead;
pub mod plan;
pub mod reason;
pub mod run;
pub mod story;
pub mod summary;
pub mod tactics;
#[cfg(test)]
mod tests;
