//! The input and output of the commands that answer one position a line.

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use anyhow::Context;

use super::complain;
use crate::engine::{Game, Position};

/// Only a line's first word is used, so the rest of a longer line is skipped, not held in memory.
const LONGEST_LINE: u64 = 4096;

#[derive(clap::Args)]
pub struct Positions {
    /// Moves from the empty board, such as 4453, or `start`. With none, reads one a line from standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
}

/// A position as it was written, and where.
struct Entry {
    place: String,
    word: String,
}

impl Positions {
    /// Prints each position and its answer as soon as it is read. A bad one is reported and passed over.
    pub fn answer_each(
        &self,
        mut answer: impl FnMut(Position) -> String,
    ) -> anyhow::Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        for entry in self.entries() {
            let Entry { place, word } = entry.context("cannot read standard input")?;
            match parse(&word) {
                Ok(position) => writeln!(io::stdout(), "{word} {}", answer(position))?,
                Err(error) => {
                    complain(&format!("{place}: {error}"));
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }

    fn entries(&self) -> Box<dyn Iterator<Item = io::Result<Entry>> + '_> {
        if self.positions.is_empty() {
            return Box::new(first_words(io::stdin().lock()));
        }
        let entry = |(word, number): (&String, u32)| {
            Ok(Entry { place: format!("position {number}"), word: word.clone() })
        };
        Box::new(self.positions.iter().zip(1..).map(entry))
    }
}

fn parse(word: &str) -> anyhow::Result<Position> {
    anyhow::ensure!(!word.is_empty(), "no moves (the empty board is `start`)");
    anyhow::ensure!(!word.contains('\0'), "this looks like UTF-16; save it as UTF-8");
    let game = if word.eq_ignore_ascii_case("start") { Game::new() } else { word.parse()? };
    Ok(game.position()?)
}

fn first_words(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Entry>> {
    let mut number = 0u64;
    let mut next = move || loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        number += 1;
        let line = String::from_utf8_lossy(&line);
        if let Some(word) = line.trim_start_matches('\u{feff}').split_whitespace().next() {
            return Ok(Some(Entry { place: format!("line {number}"), word: word.to_owned() }));
        }
    };
    std::iter::from_fn(move || next().transpose())
}
