//! The state and rules of the analysis, puzzle and learning pages, as plain data with no signals
//! and no browser APIs.

mod course_record;
mod daily;
mod draft;
mod exploration;
mod insights;
pub mod opening;
mod play_out;
mod puzzle_record;
mod reviews;
mod schedule;
mod solving;
mod variations;
mod working;

pub use course_record::CourseRecord;
pub use daily::{DailyRecord, daily};
pub use draft::{Draft, Said};
pub use exploration::Exploration;
pub use insights::{Cost, FEWEST_LOSSES, Insights};
pub use play_out::{PlayOut, Standing};
pub use puzzle_record::PuzzleRecord;
pub use reviews::{Cause, OwnMoment, Reviews};
pub use schedule::Schedule;
pub use solving::{Solving, Stage};
pub use variations::{Branch, Variations};
pub use working::{Phase, Working};
