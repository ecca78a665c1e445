//! Lines of text that begin with a position.

use std::io::{self, BufRead, Read};

use crate::engine::{Game, Position};

/// Only a line's first words are used, so the rest of a longer line is skipped, not held in memory.
const LONGEST_LINE: u64 = 4096;

pub struct Line {
    /// Where it came from, for messages: "line 3".
    pub place: String,
    pub text: String,
}

impl Line {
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

/// The lines that are not blank.
pub fn read(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let mut number = 0u64;
    let mut next = move || loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        number += 1;
        let text = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned();
        if !text.is_empty() {
            return Ok(Some(Line { place: format!("line {number}"), text }));
        }
    };
    std::iter::from_fn(move || next().transpose())
}
