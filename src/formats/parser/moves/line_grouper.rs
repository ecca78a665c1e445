//! Groups consecutive lines of moves into games, and discards blocks of numbers that are not games.

use std::collections::VecDeque;

use super::{
    classifier::{self, HeadingKind, LineContent, LineKind},
    non_moves::{
        are_id_ply_rows, are_mostly_non_moves, has_invalid_column, is_rounded, is_tally, is_year,
    },
    tokens::{Tokens, is_digits},
};
use crate::engine::Cell;
use crate::formats::parser::{ParseError, move_token::MoveToken, raw_game::RawGame};

/// Lines with no prose between them form a block and are classified together, up to this many
/// segments at a time.
const MAX_BLOCK_SEGMENTS: usize = 500;

/// A state machine that turns lines of moves into games. It receives the lines that no other parser
/// has consumed.
#[derive(Default)]
pub struct LineGrouper {
    /// The completed games, in the order of the text, for the caller to take.
    pub found: VecDeque<RawGame>,
    block: Vec<Segment>,
    heading: HeadingKind,
    /// The number that the next line should start with, if the previous lines were numbered.
    next_line_number: Option<usize>,
    pending: Option<PendingGame>,
    /// Some game had a 0 before its last moves, so trailing zeros are moves and not a spreadsheet's
    /// rounding.
    has_zero: bool,
}

/// The moves of one line, or of one game on a line that lists several.
struct Segment {
    line: usize,
    kind: LineKind,
    text: String,
    tokens: Tokens,
}

/// A game that the next line may continue.
struct PendingGame {
    /// The first segment, with the moves of later segments appended.
    first: Segment,
    /// The shape of the game's latest line.
    shape: Option<LineShape>,
    /// The game is discarded unless another line continues it.
    is_tentative: bool,
}

impl LineGrouper {
    /// Processes one line. Returns whether the line holds moves or numbers, as opposed to prose.
    /// `is_alone` means that it is the only line of the text.
    pub fn push_line(&mut self, line: usize, text: &str, is_alone: bool) -> bool {
        let digits = text.trim().trim_matches('"');
        self.has_zero |= is_digits(digits) && digits.trim_end_matches('0').contains('0');
        if is_rounded(digits) && !(self.has_zero && is_digits(digits)) {
            self.push_games([RawGame::error(line, ParseError::RoundedBySpreadsheet)]);
            return true;
        }
        let (kind, text) = match classifier::classify(text, is_alone) {
            LineContent::Separator => return false,
            LineContent::Moves(kind, text) => (kind, text),
            LineContent::Prose(heading) => {
                self.end_block(heading);
                return false;
            }
        };
        if is_alone {
            self.heading = HeadingKind::Game;
        }
        for text in split_games(&text) {
            let tokens = Tokens::parse_field(text);
            self.block.push(Segment { line, kind, text: text.into(), tokens });
            if self.block.len() == MAX_BLOCK_SEGMENTS {
                self.process_block();
            }
        }
        kind != LineKind::BeforeProse
    }

    /// Completes all pending games. Call this before another notation and at the end of the text.
    pub fn flush(&mut self) {
        self.end_block(HeadingKind::Other);
        self.found.extend(self.pending.take().and_then(PendingGame::finish));
    }

    /// Queues games that were found in another notation, after any pending games.
    pub fn push_games(&mut self, games: impl IntoIterator<Item = RawGame>) {
        self.flush();
        self.found.extend(games);
    }

    /// Ends the block at a line of prose. Only a game with move numbers can continue after that.
    fn end_block(&mut self, heading: HeadingKind) {
        self.process_block();
        (self.heading, self.next_line_number) = (heading, None);
        if let Some(pending) = &mut self.pending {
            pending.shape = pending.shape.filter(|shape| shape.number_range.is_some());
        }
    }

    /// Turns the buffered segments into games, skipping those that are numeric data.
    fn process_block(&mut self) {
        let mut block = std::mem::take(&mut self.block);
        self.strip_line_numbers(&mut block);
        if is_numeric_data(&block) {
            self.heading = HeadingKind::Metric;
        }
        let is_lone = block.len() == 1;
        for segment in block {
            let is_metric = self.heading == HeadingKind::Metric && is_bare_numbers(&segment);
            if segment.kind == LineKind::NonMoves || is_metric {
                self.found.extend(self.pending.take().and_then(PendingGame::finish));
            } else if segment.tokens.move_count() > 0 || segment.tokens.is_packed {
                self.push_segment(segment, is_lone);
            }
        }
    }

    /// If the lines start with 1, 2, 3… and have more after that, treats those numbers as move
    /// numbers or ids and not as moves.
    fn strip_line_numbers(&mut self, block: &mut [Segment]) {
        let gaps = [' ', '\t', ',', ';'];
        let rest = |(segment, number): (&Segment, usize)| {
            let rest = segment.text.strip_prefix(&number.to_string())?.strip_prefix(gaps)?;
            rest.contains(char::is_alphanumeric).then(|| rest.to_owned())
        };
        let is_single_digits = |text: &String| {
            text.split(gaps).all(|word| word.len() < 2 && !word.contains(char::is_alphabetic))
        };
        let expected = self.next_line_number.take();
        for first in expected.into_iter().chain([1, 0]) {
            let rests: Option<Vec<_>> = block.iter().zip(first..).map(rest).collect();
            let Some(rests) = rests else { continue };
            // On their own, the lines "1 4" and "2 4" could equally be two move pairs.
            let is_certain = rests.len() > 1 && !rests.iter().all(is_single_digits);
            if is_certain || expected == Some(first) || (first == 1 && rests.len() > 2) {
                for ((segment, rest), number) in block.iter_mut().zip(rests).zip(first..) {
                    segment.tokens =
                        Tokens { move_numbers: vec![number], ..Tokens::parse_field(&rest) };
                }
                self.next_line_number = Some(first + block.len());
            }
            return;
        }
    }

    /// Appends `segment` to the pending game if it continues that game, and otherwise starts a new
    /// game. `is_lone` means that the block has no other segment.
    fn push_segment(&mut self, mut segment: Segment, is_lone: bool) {
        let shape = LineShape::from_segment(&segment);
        if let Some(pending) = &mut self.pending
            && segment.kind != LineKind::Labelled
            && !segment.text.contains('[')
            && shape.zip(pending.shape).is_some_and(|(shape, before)| shape.continues(before))
        {
            // A game this long already has an error, so stop collecting its moves.
            if pending.first.tokens.moves.len() <= 2 * Cell::COUNT {
                pending.first.tokens.moves.append(&mut segment.tokens.moves);
            }
            (pending.shape, pending.is_tentative) = (shape, false);
            return;
        }
        let before = self.pending.take();
        let follows_letters = before.as_ref().is_some_and(|game| uses_letters(&game.first));
        self.found.extend(before.and_then(PendingGame::finish));
        let range = shape.filter(|shape| shape.is_short).and_then(|shape| shape.number_range);
        let late_start = range.map(|(first, _)| first).filter(|&first| first > 1);
        match (segment.kind, late_start) {
            (LineKind::BeforeProse, _) | (LineKind::Partial, Some(_)) => return,
            (_, Some(first)) => segment.tokens.moves.insert(0, MoveToken::Misnumbered(first)),
            _ => {}
        }
        let is_brief = segment.tokens.move_count() <= 2 && segment.tokens.move_numbers.is_empty();
        let heading = self.heading;
        let is_tentative = match segment.kind {
            LineKind::Partial => true,
            LineKind::Labelled => false,
            _ if is_year(&segment.text) => {
                let is_first = heading == HeadingKind::StartOfText;
                heading != HeadingKind::Game && self.found.is_empty() && (is_lone || is_first)
            }
            // Probably a better move, suggested under the move that was played.
            _ if uses_letters(&segment) => is_brief && follows_letters,
            // Probably a page number.
            _ => is_brief && is_lone && heading == HeadingKind::Other && is_digits(&segment.text),
        };
        if self.heading == HeadingKind::StartOfText {
            self.heading = HeadingKind::Game;
        }
        self.pending = Some(PendingGame { first: segment, shape, is_tentative });
    }
}

impl PendingGame {
    fn finish(self) -> Option<RawGame> {
        (!self.is_tentative && !is_tally(&self.first.tokens.moves))
            .then(|| RawGame::from_moves(self.first.line, self.first.tokens.moves))
    }
}

fn uses_letters(segment: &Segment) -> bool {
    segment.tokens.moves.iter().any(MoveToken::is_letter)
}

fn is_bare_numbers(segment: &Segment) -> bool {
    segment.kind != LineKind::Labelled && !uses_letters(segment)
}

/// Whether the block is a table or column of numbers, and not games.
fn is_numeric_data(block: &[Segment]) -> bool {
    let numbers = || block.iter().filter(|segment| is_bare_numbers(segment));
    // In a column of small numbers, one invalid entry that cannot be a typo is enough.
    let is_decimal =
        |segment: &Segment| segment.text.contains('.') && segment.text.parse::<f64>().is_ok();
    let is_column =
        block.len() > 2 && numbers().all(|segment| segment.text.len() <= 2 || is_decimal(segment));
    let is_not_typo = |segment: &Segment| {
        is_decimal(segment) || (segment.text.len() > 1 && has_invalid_column(&segment.tokens))
    };
    are_mostly_non_moves(numbers().map(|segment| &segment.tokens))
        || are_id_ply_rows(numbers().map(|segment| &segment.tokens))
        || (is_column && numbers().any(is_not_typo))
}

/// Splits a list of games such as `4453, 4455`, `["44", "4455"]` or `[4, 4], [5, 3]`. Any other
/// text is returned whole.
fn split_games(text: &str) -> Vec<&str> {
    if text.contains("],") {
        return text.split("],").collect();
    }
    let parts: Vec<_> = text.split([',', ';']).collect();
    let has_run = |part: &str, length| {
        part.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() >= length)
    };
    let is_game = |part: &&str| has_run(part, if part.contains(['"', '\'']) { 2 } else { 3 });
    if parts.iter().all(is_game) { parts } else { vec![text] }
}

/// The features of a line that decide whether it continues the previous line's game.
#[derive(Clone, Copy)]
struct LineShape {
    /// The line's first and last move numbers.
    number_range: Option<(usize, usize)>,
    /// The line has at most two moves, or at most two for each move number.
    is_short: bool,
    /// The line has an odd number of moves.
    ends_mid_pair: bool,
    is_packed: bool,
    /// The line ends with a comma or a dash.
    ends_in_separator: bool,
}

impl LineShape {
    /// `None` for a long packed line such as `4453`, which is never joined to another line.
    fn from_segment(Segment { tokens, text, .. }: &Segment) -> Option<Self> {
        let Tokens { ref move_numbers, is_packed, .. } = *tokens;
        let is_short = tokens.move_count() <= 2 * move_numbers.len().max(1);
        (is_short || !is_packed).then(|| Self {
            number_range: move_numbers.first().copied().zip(move_numbers.last().copied()),
            is_short,
            ends_mid_pair: tokens.move_count() % 2 == 1,
            is_packed,
            ends_in_separator: text.trim_end().ends_with([',', '-']) && !is_packed,
        })
    }

    fn continues(self, before: Self) -> bool {
        let both_short = self.is_short && before.is_short;
        match (before.number_range, self.number_range) {
            (Some((_, last)), Some((first, _))) => {
                both_short && (first == last + 1 || (first == last && before.ends_mid_pair))
            }
            (None, None) => {
                before.ends_in_separator || (both_short && !self.is_packed && !before.is_packed)
            }
            _ => false,
        }
    }
}
