//! Rooms, for a server: what players ask of them, who is following them, and what happens in them unasked.

mod calls;
mod following;
mod hub;
mod relay;
mod sweeper;
mod timekeeper;

pub use calls::Rooms;
pub use following::Following;
