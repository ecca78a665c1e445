//! A column of the board, which is also a move.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::bits;

/// One of the seven columns. It displays and serialises as its number, 1 to 7 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The columns from left to right.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The columns from the centre outwards, left before right: 4, 3, 5, 2, 6, 1, 7.
    pub const CENTRE_ORDER: [Self; 7] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];
    /// The middle column.
    pub const CENTRE: Self = Self(3);

    /// The column with this number, counted from 1.
    ///
    /// ```
    /// # use fourfall::engine::Column;
    /// assert_eq!(Column::from_number(4), Some(Column::CENTRE));
    /// assert_eq!(Column::from_number(0), None);
    /// ```
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=7 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// The column that a digit from `'1'` to `'7'` names.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::from_number(digit.to_digit(10)? as u8)
    }

    /// The column's number as players see it, 1 to 7.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The column's index in [`Column::ALL`], 0 to 6.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn bits(self) -> u64 {
        bits::FIRST_COLUMN << (self.0 as u32 * bits::STRIDE)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Column {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Column {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_number(u8::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("columns are 1 to 7"))
    }
}
