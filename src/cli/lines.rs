//! Reads line-based input in which each line starts with a position.

use std::{
    io::{self, BufRead},
    iter,
};

use crate::engine::{Column, Game};

/// Only a line's first words are used, so anything past this length is skipped to bound memory use.
const MAX_LINE_BYTES: usize = 4096;
/// The highest possible score: a win with the winner's fourth disc.
const MAX_SCORE: u8 = 18;
/// The highest score of a one-move position: Yellow's, after Red's worst first move.
const MAX_SCORE_AFTER_ONE_MOVE: i8 = 2;

/// A line of input or a command-line argument, which should start with a position.
pub struct InputLine {
    /// Where the text came from, for error messages, such as "line 3".
    pub location: String,
    pub text: String,
    /// Whether an earlier line had a negative score, which shows that the input is a file of
    /// scores.
    follows_scores: bool,
}

impl InputLine {
    pub fn new(location: String, text: String) -> Self {
        Self { location, text, follows_scores: false }
    }

    fn non_blank(text: &str, number: u64) -> Option<Self> {
        let text = text.trim_end().to_owned();
        (!text.is_empty()).then(|| Self::new(format!("line {number}"), text))
    }

    /// The second word as a number, if the line has exactly two words.
    fn lone_score(&self) -> Option<i8> {
        self.text.split_once(char::is_whitespace)?.1.trim().parse().ok()
    }

    pub fn first_word(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    /// Parses the first word as a game. Moves separated by spaces are an error, so that a game is
    /// never silently truncated.
    pub fn game(&self) -> anyhow::Result<Game> {
        let game = parse_game(self.first_word())?;
        anyhow::ensure!(
            !self.may_have_more_moves(),
            "the moves seem to go on after a space (write a position as one word, such as 4453, or pipe it through `fourfall convert`)"
        );
        Ok(game)
    }

    /// Whether the words after the first could be more moves, as in `4 4 5 3`, `44 53` or `4 1`.
    fn may_have_more_moves(&self) -> bool {
        let is_low = |score| score <= MAX_SCORE_AFTER_ONE_MOVE;
        if self.follows_scores && self.lone_score().is_some_and(is_low) {
            return false;
        }
        let size = self.first_word().len();
        let is_comment = |word: &str| word.contains(char::is_alphabetic) || word.contains('#');
        let rest: Vec<_> =
            self.text.split_whitespace().skip(1).take_while(|word| !is_comment(word)).collect();
        let score =
            |word: &str| word.parse::<i8>().ok().filter(|score| score.unsigned_abs() <= MAX_SCORE);
        // Seven scores are the output of `analyze`. After one move some column always loses, so a
        // real analysis of a one-move position includes a negative score.
        let is_analysis = rest.len() == Column::ALL.len()
            && rest.iter().all(|&word| word == "-" || score(word).is_some())
            && (size > 1 || rest.iter().filter_map(|word| score(word)).any(i8::is_negative));
        // People write moves in groups of equal size, sometimes with punctuation between the
        // groups.
        let is_digit = |character: char| character.is_ascii_digit();
        let numbers = rest.iter().filter(|word| word.contains(is_digit));
        let numbers = numbers.map(|word| word.trim_matches([',', ';', '.']));
        let groups: Vec<_> =
            numbers.take_while(|word| word.len() == size && word.chars().all(is_digit)).collect();
        let is_column = |word: &&str| word.parse().ok().and_then(Column::from_number).is_some();
        match groups[..] {
            _ if rest.len() > 1 && rest.iter().all(is_column) => !is_analysis,
            [] => false,
            [group] => {
                let are_columns = group.chars().all(|digit| ('1'..='7').contains(&digit));
                are_columns && !is_analysis && (size == 1 || score(group).is_none())
            }
            _ => !is_analysis,
        }
    }
}

/// Parses a move string such as `4453`, or `start`.
pub fn parse_game(word: &str) -> anyhow::Result<Game> {
    anyhow::ensure!(!word.is_empty(), "no moves (the empty board is `start`)");
    Ok(Game::from_notation(word)?)
}

/// Iterates over the non-blank lines of the input. A line ends at LF, CR or CRLF.
pub fn read(input: impl BufRead) -> impl Iterator<Item = io::Result<InputLine>> {
    let mut characters = characters(input);
    let mut number = 1;
    let mut previous = ' ';
    let mut next = move || {
        let mut line = String::new();
        loop {
            let Some(character) = characters.next().transpose()? else {
                return Ok(InputLine::non_blank(&line, number));
            };
            match (std::mem::replace(&mut previous, character), character) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => {
                    let finished = InputLine::non_blank(&std::mem::take(&mut line), number);
                    number += 1;
                    if finished.is_some() {
                        return Ok(finished);
                    }
                }
                _ if line.is_empty() && (character.is_whitespace() || character == '\u{feff}') => {}
                _ if line.len() < MAX_LINE_BYTES => line.push(character),
                _ => {}
            }
        }
    };
    let mut follows_scores = false;
    iter::from_fn(move || next().transpose()).map(move |line: io::Result<InputLine>| {
        let line = InputLine { follows_scores, ..line? };
        follows_scores |= line.lone_score().is_some_and(i8::is_negative);
        Ok(line)
    })
}

fn characters(input: impl BufRead) -> impl Iterator<Item = io::Result<char>> {
    decode_stream(input).flat_map(|chunk| match chunk {
        Ok(text) => text.chars().filter(|&character| character != '\0').map(Ok).collect(),
        Err(error) => vec![Err(error)],
    })
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Text is yielded as soon as it arrives, because
/// the program that writes the input may be waiting for each answer.
pub fn decode_stream(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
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
