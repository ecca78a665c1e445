//! Lines of text that begin with a position.

use std::{
    io::{self, BufRead},
    iter,
};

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
    fn of(text: &str, number: u64) -> Option<Self> {
        let text = text.trim_end().to_owned();
        (!text.is_empty()).then(|| Self { place: format!("line {number}"), text })
    }

    pub fn first_word(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    pub fn position(&self) -> anyhow::Result<Position> {
        Ok(parse_game(self.first_word())?.position()?)
    }
}

pub fn parse_game(word: &str) -> anyhow::Result<Game> {
    anyhow::ensure!(!word.is_empty(), "no moves (the empty board is `start`)");
    Ok(Game::from_word(word)?)
}

/// The lines that are not blank. A line ends at LF, CR, or the two together.
pub fn read(input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let (mut characters, mut number, mut previous) = (characters(input), 1u64, ' ');
    let mut next = move || {
        let mut line = String::new();
        loop {
            let Some(character) = characters.next().transpose()? else {
                return Ok(Line::of(&line, number));
            };
            match (std::mem::replace(&mut previous, character), character) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => {
                    number += 1;
                    if let Some(line) = Line::of(&std::mem::take(&mut line), number - 1) {
                        return Ok(Some(line));
                    }
                }
                _ if line.is_empty() && (character.is_whitespace() || character == '\u{feff}') => {}
                _ if line.len() < LONGEST_LINE => line.push(character),
                _ => {}
            }
        }
    };
    iter::from_fn(move || next().transpose())
}

fn characters(input: impl BufRead) -> impl Iterator<Item = io::Result<char>> {
    decoded(input).flat_map(|piece| match piece {
        Ok(text) => text.chars().filter(|&character| character != '\0').map(Ok).collect(),
        Err(error) => vec![Err(error)],
    })
}

/// Decodes the input as it comes, because a program at the other end may be waiting for each answer.
pub fn decoded(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let (mut decoder, mut has_ended) = (encoding_rs::UTF_8.new_decoder(), false);
    iter::from_fn(move || {
        let bytes = match (!has_ended).then(|| input.fill_buf())? {
            Ok(bytes) => bytes,
            Err(error) => return Some(Err(error)),
        };
        has_ended = bytes.is_empty();
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len())?);
        let (_, read, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
        input.consume(read);
        Some(Ok(text))
    })
}
