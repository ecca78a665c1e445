//! Turns exact scores into what a coach would say.

pub mod grade;
pub mod hint;
pub mod judgement;
pub mod reason;
pub mod summary;
pub mod tactics;
#[cfg(test)]
mod tests;
