//! Groups consecutive lines of moves into games, and discards blocks of numbers that are not games.

use std::collections::VecDeque;

use super::{
    figures::{
        are_counted_rows, are_mostly_figures, are_no_columns, is_a_tally, is_rounded, is_year,
    },
    prose::{self, Content, Heading, Kind},
    tokens::{Tokens, is_digits},
};
use crate::{
    engine::Cell,
    formats::parser::{Problem, found::Found, written::Written},
};

/// Lines with no prose between them form a block and are classified together, up to this many
/// segments at a time.
const BLOCK: usize = 500;

/// A state machine that turns lines of moves into games. It receives the lines that no other parser
/// has consumed.
#[derive(Default)]
pub struct Paragraph {
    block: Vec<Piece>,
    heading: Heading,
    /// The number that the next line should start with, if the previous lines were numbered.
    next_count: Option<usize>,
    open: Option<Open>,
    /// Some game had a 0 before its last moves, so trailing zeros are moves and not a spreadsheet's
    /// rounding.
    has_zero: bool,
}

/// The moves of one line, or of one game on a line that lists several.
struct Piece {
    line: usize,
    kind: Kind,
    text: String,
    tokens: Tokens,
}

/// A game that the next line may continue.
struct Open {
    /// The first segment, with the moves of later segments appended.
    first: Piece,
    /// The shape of the game's latest line.
    shape: Option<Shape>,
    /// The game is discarded unless another line continues it.
    is_in_doubt: bool,
}

impl Paragraph {
    /// Processes one line, and appends any completed games to `out`. Returns whether the line holds
    /// moves or numbers, as opposed to prose. `is_alone` means that it is the only line of the
    /// text.
    pub fn add(
        &mut self,
        line: usize,
        text: &str,
        is_alone: bool,
        out: &mut VecDeque<Found>,
    ) -> bool {
        let digits = text.trim().trim_matches('"');
        self.has_zero |= is_digits(digits) && digits.trim_end_matches('0').contains('0');
        if is_rounded(digits) && !(self.has_zero && is_digits(digits)) {
            self.close(out);
            out.push_back(Found::unread(line, Problem::Rounded));
            return true;
        }
        let (kind, text) = match prose::classify(text, is_alone) {
            Content::Nothing => return false,
            Content::Moves(kind, text) => (kind, text),
            Content::Words(heading) => {
                self.interrupt(heading, out);
                return false;
            }
        };
        if is_alone {
            self.heading = Heading::Game;
        }
        for text in list_of_games(&text) {
            let tokens = Tokens::of_field(text);
            self.block.push(Piece { line, kind, text: text.into(), tokens });
            if self.block.len() == BLOCK {
                self.judge_block(out);
            }
        }
        kind != Kind::Doubtful
    }

    /// Emits all pending games. Call this before another notation and at the end of the text.
    pub fn close(&mut self, out: &mut VecDeque<Found>) {
        self.interrupt(Heading::Other, out);
        out.extend(self.open.take().and_then(Open::finish));
    }

    /// Ends the block at a line of prose. Only a game with move numbers can continue after that.
    fn interrupt(&mut self, heading: Heading, out: &mut VecDeque<Found>) {
        self.judge_block(out);
        (self.heading, self.next_count) = (heading, None);
        if let Some(pending) = &mut self.open {
            pending.shape = pending.shape.filter(|shape| shape.numbered.is_some());
        }
    }

    /// Turns the buffered segments into games, skipping those that are numeric data.
    fn judge_block(&mut self, out: &mut VecDeque<Found>) {
        let mut block = std::mem::take(&mut self.block);
        self.number_counted_lines(&mut block);
        if are_figures(&block) {
            self.heading = Heading::Measure;
        }
        let is_lone = block.len() == 1;
        for segment in block {
            let is_metric = self.heading == Heading::Measure && is_of_numbers(&segment);
            if segment.kind == Kind::Figures || is_metric {
                out.extend(self.open.take().and_then(Open::finish));
            } else if segment.tokens.count() > 0 || segment.tokens.is_packed {
                self.place(segment, is_lone, out);
            }
        }
    }

    /// If the lines start with 1, 2, 3… and have more after that, treats those numbers as move
    /// numbers or ids and not as moves.
    fn number_counted_lines(&mut self, block: &mut [Piece]) {
        let gaps = [' ', '\t', ',', ';'];
        let rest = |(segment, number): (&Piece, usize)| {
            let rest = segment.text.strip_prefix(&number.to_string())?.strip_prefix(gaps)?;
            rest.contains(char::is_alphanumeric).then(|| rest.to_owned())
        };
        let is_single_digits = |text: &String| {
            text.split(gaps).all(|word| word.len() < 2 && !word.contains(char::is_alphabetic))
        };
        let expected = self.next_count.take();
        for first in expected.into_iter().chain([1, 0]) {
            let Some(rests) = block.iter().zip(first..).map(rest).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            // On their own, the lines "1 4" and "2 4" could equally be two move pairs.
            let is_certain = rests.len() > 1 && !rests.iter().all(is_single_digits);
            if is_certain || expected == Some(first) || (first == 1 && rests.len() > 2) {
                for ((segment, rest), number) in block.iter_mut().zip(rests).zip(first..) {
                    segment.tokens = Tokens { numbering: vec![number], ..Tokens::of_field(&rest) };
                }
                self.next_count = Some(first + block.len());
            }
            return;
        }
    }

    /// Appends `segment` to the pending game if it continues that game, and otherwise starts a new
    /// game. `is_lone` means that the block has no other segment.
    fn place(&mut self, mut segment: Piece, is_lone: bool, out: &mut VecDeque<Found>) {
        let shape = Shape::of(&segment);
        if let Some(pending) = &mut self.open
            && segment.kind != Kind::Labelled
            && !segment.text.contains('[')
            && shape.zip(pending.shape).is_some_and(|(shape, before)| shape.goes_on_from(before))
        {
            // A game this long already has an error, so stop collecting its moves.
            if pending.first.tokens.moves.len() <= 2 * Cell::COUNT {
                pending.first.tokens.moves.append(&mut segment.tokens.moves);
            }
            (pending.shape, pending.is_in_doubt) = (shape, false);
            return;
        }
        let before = self.open.take();
        let follows_letters = before.as_ref().is_some_and(|game| is_lettered(&game.first));
        out.extend(before.and_then(Open::finish));
        let late_start = shape
            .filter(|shape| shape.is_short)
            .and_then(|shape| shape.numbered)
            .map(|range| range.0);
        match (segment.kind, late_start.filter(|&first| first > 1)) {
            (Kind::Doubtful, _) | (Kind::Step, Some(_)) => return,
            (_, Some(first)) => segment.tokens.moves.insert(0, Written::Misnumbered(first)),
            _ => {}
        }
        let is_brief = segment.tokens.count() <= 2 && segment.tokens.numbering.is_empty();
        let is_tentative = match (segment.kind, self.heading) {
            (Kind::Step, _) => true,
            (Kind::Labelled, _) => false,
            _ if is_year(&segment.text) => {
                self.heading != Heading::Game
                    && out.is_empty()
                    && (is_lone || self.heading == Heading::None)
            }
            // Probably a better move, suggested under the move that was played.
            _ if is_lettered(&segment) => is_brief && follows_letters,
            // Probably a page number.
            (_, heading) => {
                is_brief && is_lone && heading == Heading::Other && is_digits(&segment.text)
            }
        };
        if self.heading == Heading::None {
            self.heading = Heading::Game;
        }
        self.open = Some(Open { first: segment, shape, is_in_doubt: is_tentative });
    }
}

impl Open {
    fn finish(self) -> Option<Found> {
        (!self.is_in_doubt && !is_a_tally(&self.first.tokens.moves))
            .then(|| Found::moves(self.first.line, self.first.tokens.moves))
    }
}

fn is_lettered(segment: &Piece) -> bool {
    segment.tokens.moves.iter().any(|token| matches!(token, Written::Letter(..)))
}

fn is_of_numbers(segment: &Piece) -> bool {
    segment.kind != Kind::Labelled && !is_lettered(segment)
}

/// Whether the block is a table or column of numbers, and not games.
fn are_figures(block: &[Piece]) -> bool {
    let numbers = || block.iter().filter(|segment| is_of_numbers(segment));
    // In a column of small numbers, one invalid entry that cannot be a typo is enough.
    let is_decimal =
        |segment: &Piece| segment.text.contains('.') && segment.text.parse::<f64>().is_ok();
    let is_column =
        block.len() > 2 && numbers().all(|segment| segment.text.len() <= 2 || is_decimal(segment));
    let is_not_typo = |segment: &Piece| {
        is_decimal(segment) || (segment.text.len() > 1 && are_no_columns(&segment.tokens))
    };
    are_mostly_figures(numbers().map(|segment| &segment.tokens))
        || are_counted_rows(numbers().map(|segment| &segment.tokens))
        || (is_column && numbers().any(is_not_typo))
}

/// Splits a list of games such as `4453, 4455`, `["44", "4455"]` or `[4, 4], [5, 3]`. Any other
/// text is returned whole.
fn list_of_games(text: &str) -> Vec<&str> {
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
struct Shape {
    /// The line's first and last move numbers.
    numbered: Option<(usize, usize)>,
    /// The line has at most two moves, or at most two for each move number.
    is_short: bool,
    /// The line has an odd number of moves.
    is_half: bool,
    is_packed: bool,
    /// The line ends with a comma or a dash.
    ends_open: bool,
}

impl Shape {
    /// `None` for a long packed line such as `4453`, which is never joined to another line.
    fn of(Piece { tokens, text, .. }: &Piece) -> Option<Self> {
        let number_range = tokens.numbering.first().copied().zip(tokens.numbering.last().copied());
        let is_short = tokens.count() <= 2 * tokens.numbering.len().max(1);
        let ends_in_separator = text.trim_end().ends_with([',', '-']) && !tokens.is_packed;
        (is_short || !tokens.is_packed).then_some(Self {
            numbered: number_range,
            is_short,
            is_half: tokens.count() % 2 == 1,
            is_packed: tokens.is_packed,
            ends_open: ends_in_separator,
        })
    }

    fn goes_on_from(self, before: Self) -> bool {
        let both_short = self.is_short && before.is_short;
        match (before.numbered, self.numbered) {
            (Some((_, last)), Some((first, _))) => {
                both_short && (first == last + 1 || (first == last && before.is_half))
            }
            (None, None) => {
                before.ends_open || (both_short && !self.is_packed && !before.is_packed)
            }
            _ => false,
        }
    }
}
