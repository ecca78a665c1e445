//! The server side of multiplayer rooms: running players' commands, streaming changes to
//! subscribers, and enforcing deadlines.

mod calls;
mod following;
mod hub;
mod relay;
mod sweeper;
mod timekeeper;

pub use calls::Rooms;
pub use following::Following;
