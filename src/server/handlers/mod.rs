pub mod room_events;
pub mod static_files;
