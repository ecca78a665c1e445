//! The state and rules of the analysis, puzzle and learning pages, as plain data with no signals
//! and no browser APIs.

mod board_draft;
pub mod calendar;
mod course_progress;
mod daily;
mod exercise;
mod exploration;
mod insights;
pub mod opening;
mod play_out;
mod puzzle_progress;
mod review_cache;
mod rush;
mod schedule;
mod variations;

pub use board_draft::{BoardDraft, TurnChoice};
pub use course_progress::CourseProgress;
pub use daily::{DailyProgress, PAST_DAILY_LESSON, Streak, daily_puzzle, was_solved_late};
pub use exercise::{Exercise, Phase};
pub use exploration::Exploration;
pub use insights::{Insights, MIN_LOSSES, RecurringCause};
pub use play_out::{PlayOut, PlayOutStatus};
pub use puzzle_progress::PuzzleProgress;
pub use review_cache::{LossCause, ReviewCache};
pub use rush::{RUSH_MILLIS, Rush, best_rush_score, rush_results};
pub use schedule::PracticeSchedule;
pub use variations::{VariationBranch, Variations};
