//! Runs [`sync`](crate::model::sync) in the browser: schedules sync passes, and reports their
//! results to the player.

mod actions;
mod messages;
mod notices;
mod progress;
mod records;
mod rooms;
mod scheduler;
mod store;

pub use actions::RedeemError;
pub use messages::{link_code_error_text, storage_error_text};
pub use records::RecordsStore;
pub use rooms::ROOM_CALL_TIMEOUT;
pub use scheduler::SYNC_INTERVAL;
pub use store::SyncStore;
