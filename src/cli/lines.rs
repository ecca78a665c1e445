//! Lines of text that begin with a position.

use std::io::{self, BufRead};

use crate::engine::{Game, Position};

/// Only a line's first words are used, so the rest of a longer line is skipped, not held in memory.
const LONGEST_LINE: usize = 4096;

pub struct Line {
    /// Where it came from, for messages: "line 3".
    pub place: String,
    pub text: String,
}

impl Line {
    /// `None` if it is blank.
    fn of(bytes: &[u8], number: u64) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').trim().to_owned();
        (!text.is_empty()).then(|| Self { place: format!("line {number}"), text })
    }

    pub fn first_word(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    pub fn position(&self) -> anyhow::Result<Position> {
        anyhow::ensure!(!self.text.contains('\0'), "this looks like UTF-16; save it as UTF-8");
        Ok(parse_game(self.first_word())?.position()?)
    }
}

pub fn parse_game(word: &str) -> anyhow::Result<Game> {
    anyhow::ensure!(!word.is_empty(), "no moves (the empty board is `start`)");
    Ok(if word.eq_ignore_ascii_case("start") { Game::new() } else { word.parse()? })
}

/// The lines that are not blank. A line ends at LF, CR, or the two together.
pub fn read(input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let (mut bytes, mut number, mut previous) = (input.bytes().fuse(), 1u64, 0);
    let mut next = move || {
        let mut line = Vec::new();
        loop {
            let Some(byte) = bytes.next().transpose()? else { return Ok(Line::of(&line, number)) };
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    number += 1;
                    if let Some(line) = Line::of(&std::mem::take(&mut line), number - 1) {
                        return Ok(Some(line));
                    }
                }
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
    };
    std::iter::from_fn(move || next().transpose())
}
