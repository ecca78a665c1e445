//! The request handlers. `router.rs` gives each its path.

pub mod monitoring;
pub mod server_fns;
pub mod static_files;
pub mod streams;
