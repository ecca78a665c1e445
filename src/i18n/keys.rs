//! A struct for each message, which the build writes. Use them through [`t!`](super::t).

#![allow(non_camel_case_types)]

use super::{
    Player,
    argument::{Flag, List, Number, Series, Text},
    voice::{Sheet, fill, line},
};
use crate::engine::{Cell, Color, Column, Seat};

include!(concat!(env!("OUT_DIR"), "/keys.rs"));
