//! Turns exact scores into the facts that a coach would point out. Others put them in words.

pub mod finish;
pub mod grade;
pub mod hint;
pub mod judgement;
pub mod reason;
pub mod summary;
pub mod tactics;
#[cfg(test)]
mod tests;
