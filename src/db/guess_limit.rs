//! The limits on wrong join codes. A code is short enough to guess, given unlimited tries.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::time::Instant;

use super::{ApiResult, concurrency::lock};
use crate::model::protocol::ErrorCode;

const MINUTE: Duration = Duration::from_secs(60);
/// Enough for a class behind one address to mistype.
const MAX_PER_CLIENT: u32 = 40;
/// For all clients together, because one attacker may have many addresses.
const MAX_TOTAL: u32 = 300;

/// The wrong codes that this server has been sent in the current minute.
#[derive(Clone, Default)]
pub struct GuessLimit(Arc<Mutex<GuessCounts>>);

#[derive(Default)]
struct GuessCounts {
    /// When the first of these guesses was made.
    since: Option<Instant>,
    by_client: HashMap<IpAddr, u32>,
}

/// One client's share of the [`GuessLimit`]. The default has no limit.
#[derive(Clone, Default)]
pub struct ClientGuesses(Option<(GuessLimit, IpAddr)>);

impl GuessLimit {
    pub fn for_client(&self, client: IpAddr) -> ClientGuesses {
        ClientGuesses(Some((self.clone(), client)))
    }
}

impl ClientGuesses {
    /// Returns the result of looking up a code, and counts `None` as a wrong guess. Over a limit, a
    /// right code is refused too, or a client could still tell right codes from wrong ones.
    pub fn check<T>(&self, found: Option<T>) -> ApiResult<T> {
        if let Some((limit, client)) = &self.0 {
            let mut counts = lock(&limit.0);
            if counts.since.is_some_and(|since| since.elapsed() >= MINUTE) {
                *counts = GuessCounts::default();
            }
            let own = counts.by_client.get(client).copied().unwrap_or(0);
            if own >= MAX_PER_CLIENT || counts.by_client.values().sum::<u32>() >= MAX_TOTAL {
                return Err(ErrorCode::TooManyGuesses.error(format!(
                    "the limit is {MAX_PER_CLIENT} wrong codes a minute for one client, and {MAX_TOTAL} for all clients together"
                )));
            }
            if found.is_none() {
                counts.since.get_or_insert_with(Instant::now);
                counts.by_client.insert(*client, own + 1);
            }
        }
        found.ok_or_else(|| {
            ErrorCode::NoSuchCode.error("nothing that is open to join has this code")
        })
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn wrong_codes_are_limited_for_one_client_and_for_all_until_the_minute_ends() {
    let limit = GuessLimit::default();
    let guess = |host, found: Option<()>| {
        limit.for_client([192, 0, 2, host].into()).check(found).map_err(|error| error.code)
    };
    for _ in 0..MAX_PER_CLIENT {
        assert_eq!([guess(1, Some(())), guess(1, None)], [Ok(()), Err(ErrorCode::NoSuchCode)]);
    }
    assert_eq!([guess(1, Some(())), guess(2, Some(()))], [Err(ErrorCode::TooManyGuesses), Ok(())]);
    for count in MAX_PER_CLIENT..MAX_TOTAL {
        assert_eq!(guess(2 + (count % 100) as u8, None), Err(ErrorCode::NoSuchCode));
    }
    assert_eq!(guess(200, Some(())), Err(ErrorCode::TooManyGuesses));

    tokio::time::advance(MINUTE).await;
    assert_eq!(guess(1, Some(())), Ok(()));
}
