//! The two players' clocks in a timed game.

use serde::{Deserialize, Serialize};

use crate::engine::Color;
use crate::model::protocol::{ApiError, ErrorCode, TimeControl};

const MIN_SECONDS: u32 = 5;
const MAX_SECONDS: u32 = 7 * 86_400;
const MAX_INCREMENT: u32 = 86_400;

/// The time control, and each side's time left at the start of the current turn, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub control: TimeControl,
    left: [i64; 2],
}

impl Clocks {
    pub fn new(control: TimeControl) -> Result<Self, ApiError> {
        let TimeControl { seconds, increment } = control;
        if !(MIN_SECONDS..=MAX_SECONDS).contains(&seconds) || increment > MAX_INCREMENT {
            return Err(ErrorCode::BadRequest.error(format!(
                "a clock has {MIN_SECONDS} to {MAX_SECONDS} `seconds`, and an `increment` of at most {MAX_INCREMENT}"
            )));
        }
        Ok(Self { control, left: [0; 2] }.reset())
    }

    pub fn reset(self) -> Self {
        Self { left: [i64::from(self.control.seconds) * 1000; 2], ..self }
    }

    pub fn left(self, side: Color) -> i64 {
        self.left[side as usize]
    }

    pub fn spend(&mut self, side: Color, time: i64) {
        self.left[side as usize] = (self.left(side) - time).max(0);
    }

    pub fn add_increment(&mut self, side: Color) {
        self.left[side as usize] += i64::from(self.control.increment) * 1000;
    }
}
