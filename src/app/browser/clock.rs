//! Timers, the current time, and dates in the player's time zone and locale.

use std::{cell::Cell, pin::pin, time::Duration};

use futures::{
    channel::oneshot,
    future::{Either, select},
};
use js_sys::{Array, Date, Function, Intl::DateTimeFormat, Object, Reflect};
use leptos::prelude::set_timeout;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use super::document;
use crate::model::{record::Timestamp, study::calendar::DAY_MS};

pub async fn sleep(duration: Duration) {
    let (sender, receiver) = oneshot::channel();
    set_timeout(move || sender.send(()).unwrap_or(()), duration);
    let _ = receiver.await;
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    Date::now() as i64
}

#[wasm_bindgen]
extern "C" {
    /// Monotonic time in milliseconds. Changing the device's clock doesn't affect it.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn steady_now() -> f64;
}

pub fn timestamp() -> Timestamp {
    Timestamp::from_millis(now())
}

/// Awaits `future`, or returns `None` if it takes longer than `limit`.
pub async fn timeout<T>(limit: Duration, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), pin!(sleep(limit))).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}

/// Today in the player's time zone, in days since 1970.
pub fn today() -> i64 {
    local_now().div_euclid(DAY_MS)
}

/// The time until midnight in the player's time zone.
pub fn until_midnight() -> Duration {
    Duration::from_millis((DAY_MS - local_now().rem_euclid(DAY_MS)).unsigned_abs())
}

pub fn is_east_of_utc() -> bool {
    zone_offset(now()) < 0
}

/// The player's local time, in milliseconds since 1970.
fn local_now() -> i64 {
    let now = now();
    now - zone_offset(now)
}

/// How far the player's time zone is behind UTC at a moment, in milliseconds.
fn zone_offset(millis: i64) -> i64 {
    Date::new(&(millis as f64).into()).get_timezone_offset() as i64 * 60_000
}

/// The day that a moment falls on in the player's time zone, in days since 1970.
pub fn local_day(millis: i64) -> i64 {
    thread_local! {
        /// The last UTC day and its zone offset. Asking the browser for each of 10,000 games is
        /// slow.
        static OFFSET: Cell<(i64, i64)> = const { Cell::new((i64::MIN, 0)) };
    }
    if OFFSET.get().0 != millis / DAY_MS {
        OFFSET.set((millis / DAY_MS, zone_offset(millis)));
    }
    (millis - OFFSET.get().1).div_euclid(DAY_MS)
}

/// Formats a time, given in milliseconds since 1970, in the player's locale.
pub fn format_date_time(millis: i64) -> String {
    thread_local! {
        /// Cached, because creating a formatter is far slower than using it.
        static FORMATTER: Function = new_formatter(&[("dateStyle", "medium"), ("timeStyle", "short")]);
    }
    FORMATTER.with(|formatter| format_with(millis, formatter))
}

/// Formats a [`local_day`] in the player's locale.
pub fn format_day(day: i64) -> String {
    thread_local! {
        static FORMATTER: Function = new_formatter(&[("dateStyle", "medium"), ("timeZone", "UTC")]);
    }
    FORMATTER.with(|formatter| format_with(day * DAY_MS, formatter))
}

/// The month and year of a [`local_day`], in the player's locale.
pub fn format_month(day: i64) -> String {
    let style =
        [("month", "long"), ("year", "numeric"), ("calendar", "gregory"), ("timeZone", "UTC")];
    format_with(day * DAY_MS, &new_formatter(&style))
}

/// The first letter of a [`local_day`]'s weekday, in the player's locale.
pub fn format_weekday(day: i64) -> String {
    thread_local! {
        static FORMATTER: Function = new_formatter(&[("weekday", "narrow"), ("timeZone", "UTC")]);
    }
    FORMATTER.with(|formatter| format_with(day * DAY_MS, formatter))
}

fn new_formatter(style: &[(&str, &str)]) -> Function {
    let options = Object::new();
    for &(name, value) in style.iter().chain(&[("numberingSystem", "latn")]) {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    // The page's language with the player's region, such as `en-US`.
    let locale = Array::from_iter(document::root_attribute("data-locale").map(JsValue::from));
    DateTimeFormat::new(&locale, &options).format()
}

fn format_with(millis: i64, formatter: &Function) -> String {
    let text = formatter.call1(&JsValue::UNDEFINED, &(millis as f64).into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
