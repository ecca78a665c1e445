//! The server side of multiplayer rooms: running players' commands, streaming changes to
//! subscribers, and enforcing deadlines.

mod clock_cache;
mod hub;
mod relay;
mod service;
mod stream;
mod sweeper;

pub use service::RoomService;
pub use stream::RoomStream;
