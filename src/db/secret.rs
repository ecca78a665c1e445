//! Generates the secrets that the server hands out: ids and tokens.

use super::{ApiResult, connection_manager::unavailable};

/// 128 random bits from the operating system.
pub fn random_u128() -> ApiResult<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|_| unavailable())?;
    Ok(u128::from_be_bytes(bytes))
}
