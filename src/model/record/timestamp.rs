//! Timestamps with millisecond precision, and their RFC 3339 text form.

use std::{fmt, str::FromStr};

use time::{OffsetDateTime, format_description::well_known::Rfc3339};

/// A moment between 1970 and 9999, to the millisecond. As text it is RFC 3339, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(i64);

/// The error for a time that is malformed or out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a time must be from 1970 or later and look like 2026-03-01T18:30:00Z")]
pub struct ParseTimestampError;

const NANOS_PER_MILLI: i128 = 1_000_000;
const END_OF_9999: i64 = 253_402_300_799_999;

impl Timestamp {
    /// Clamps to the valid range, so that a wrong system clock can't cause a game to be lost.
    pub fn from_millis(since_1970: i64) -> Self {
        Self(since_1970.clamp(0, END_OF_9999))
    }

    pub fn millis(self) -> i64 {
        self.0
    }
}

impl FromStr for Timestamp {
    type Err = ParseTimestampError;

    fn from_str(text: &str) -> Result<Self, ParseTimestampError> {
        let time = OffsetDateTime::parse(text, &Rfc3339).map_err(|_| ParseTimestampError)?;
        let millis = time.unix_timestamp() * 1000 + i64::from(time.millisecond());
        (0..=END_OF_9999).contains(&millis).then_some(Self(millis)).ok_or(ParseTimestampError)
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = OffsetDateTime::from_unix_timestamp_nanos(i128::from(self.0) * NANOS_PER_MILLI);
        f.write_str(&time.ok().and_then(|time| time.format(&Rfc3339).ok()).ok_or(fmt::Error)?)
    }
}

crate::engine::serde_as_text!(Timestamp);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_in_any_zone_and_written_in_utc() {
        for (text, expected) in [
            ("2026-03-01T18:30:00Z", "2026-03-01T18:30:00Z"),
            ("2026-03-01T19:30:00.123456+01:00", "2026-03-01T18:30:00.123Z"),
            ("9999-12-31T23:59:59.999Z", "9999-12-31T23:59:59.999Z"),
        ] {
            assert_eq!(text.parse::<Timestamp>().unwrap().to_string(), expected);
        }
    }

    #[test]
    fn malformed_and_out_of_range_times_are_rejected() {
        for text in [
            "1969-12-31T23:59:59Z",
            "9999-12-31T23:59:59-01:00",
            "2026-02-30T00:00:00Z",
            "yesterday",
        ] {
            assert!(text.parse::<Timestamp>().is_err(), "{text}");
        }
    }
}
