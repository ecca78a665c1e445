//! The server side of live play, in rooms and tournaments: running players' commands, streaming
//! changes to subscribers, and enforcing deadlines.

mod clock_cache;
mod hub;
mod join_codes;
mod relay;
mod room_stream;
mod rooms;
mod service;
mod stream;
mod sweeper;
mod tournament_stream;
mod tournaments;

pub use service::{LiveService, LiveStats};
pub use stream::ViewStream;
