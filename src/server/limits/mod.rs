//! The limits on what one client may ask of the server.

pub mod requests;
pub mod streams;

use std::{net::IpAddr, num::NonZeroU32};

use crate::db::DailyLimits;

/// The request extension that identifies a client. An IPv6 address is cut to its /64.
#[derive(Clone, Copy)]
pub struct ClientIp(pub IpAddr);

/// The server's limits. Each is for one client, except `rows_per_day.total`.
#[derive(Clone, Copy)]
pub struct Limits {
    pub requests_per_minute: NonZeroU32,
    /// Takes the place of `requests_per_minute` for the calls that live games make.
    pub game_requests_per_minute: NonZeroU32,
    pub rooms: u32,
    pub streams: u32,
    pub rows_per_day: DailyLimits,
}

impl Limits {
    /// The defaults of `fourfall serve`.
    pub const DEFAULT: Self = Self {
        requests_per_minute: NonZeroU32::new(1200).expect("1200 is not zero"),
        // Enough for the largest tournament, with every player behind one address.
        game_requests_per_minute: NonZeroU32::new(12_000).expect("12,000 is not zero"),
        rooms: 500,
        streams: 300,
        rows_per_day: DailyLimits { per_client: 300_000, total: 3_000_000 },
    };
}
