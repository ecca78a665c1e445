//! The hex encoding that keys, tokens and room ids share.

/// Parses exactly 32 hex digits.
pub fn from_hex(text: &str) -> Option<u128> {
    let well_formed = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    u128::from_str_radix(text, 16).ok().filter(|_| well_formed)
}

/// Implements parsing, printing and serde for a `u128` newtype, as 32 hex digits. `Debug` hides the
/// value, to keep it out of logs.
macro_rules! hex_secret {
    ($secret:ident, $error:ident) => {
        impl std::str::FromStr for $secret {
            type Err = $error;

            fn from_str(text: &str) -> Result<Self, $error> {
                super::secret::from_hex(text).map(Self).ok_or($error)
            }
        }

        impl std::fmt::Display for $secret {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{:032x}", self.0)
            }
        }

        impl std::fmt::Debug for $secret {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(concat!(stringify!($secret), "(..)"))
            }
        }

        crate::engine::serde_as_text!($secret);
    };
}
pub(super) use hex_secret;
