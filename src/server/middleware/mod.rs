//! The middleware, and the settings for the library layers. `router.rs` puts them in order.

pub mod body;
pub mod client_ip;
pub mod request_log;
pub mod security_headers;
