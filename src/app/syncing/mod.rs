//! Runs [`sync`](crate::model::sync) in the browser: schedules sync passes, and reports their
//! results to the player.

mod messages;
mod news;
mod records;
mod requests;
mod rooms;
mod rounds;
mod store;

pub use messages::{bad_code, nothing_changed};
pub use records::Records;
pub use requests::RedeemError;
pub use rooms::ROOM_CALL_TIME;
pub use rounds::POLL;
pub use store::Syncing;
