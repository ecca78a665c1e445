//! The app's data and the rules for changing it. Nothing here does I/O or uses a signal, so the
//! browser, the server and native tests all run the same code.

pub mod game_history;
pub mod local_play;
pub mod multiplayer;
pub mod protocol;
pub mod record;
pub mod study;
pub mod sync;
pub mod tournament;
