//! Weeks, months and dates. A day is a number of days since Thursday 1970-01-01, and a week starts
//! on Monday.

use std::ops::Range;

use time::{Date, OffsetDateTime};

use crate::model::record::Timestamp;

pub const DAY_MS: i64 = 86_400_000;

pub const fn days_since_a_monday(day: i64) -> i64 {
    day + 3
}

/// The seven days of the week that contains `day`.
pub const fn week_of(day: i64) -> Range<i64> {
    let monday = day - days_since_a_monday(day).rem_euclid(7);
    monday..monday + 7
}

/// The days of the month that contains `day`.
pub fn month_of(day: i64) -> Range<i64> {
    let date = date_of(day);
    let first = day + 1 - i64::from(date.day());
    first..first + i64::from(date.month().length(date.year()))
}

pub fn day_of_month(day: i64) -> u8 {
    date_of(day).day()
}

/// Formats a day as `2027-01-04`.
pub fn to_iso(day: i64) -> String {
    date_of(day).to_string()
}

/// Parses a date such as `2027-01-04`.
pub fn from_iso(text: &str) -> Option<i64> {
    Some(format!("{text}T00:00:00Z").parse::<Timestamp>().ok()?.millis() / DAY_MS)
}

fn date_of(day: i64) -> Date {
    OffsetDateTime::UNIX_EPOCH.date().saturating_add(time::Duration::days(day))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_start_on_monday_and_months_have_their_real_lengths() {
        let dates = |days: Range<i64>| [days.start, days.end - 1].map(to_iso);
        let day = |text| from_iso(text).unwrap();
        assert_eq!(dates(week_of(day("2027-01-03"))), ["2026-12-28", "2027-01-03"]);
        assert_eq!(dates(week_of(day("2027-01-04"))), ["2027-01-04", "2027-01-10"]);
        assert_eq!(dates(month_of(day("2028-02-29"))), ["2028-02-01", "2028-02-29"]);
        assert_eq!(day_of_month(day("2027-01-31")), 31);
    }

    #[test]
    fn anything_but_a_real_date_is_rejected() {
        for text in ["", "1", "2027-02-30", "1969-12-31", "2027-1-4", "é"] {
            assert_eq!(from_iso(text), None, "{text}");
        }
    }
}
