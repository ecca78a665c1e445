//! The tokeniser for one line of moves. It separates the moves from move numbers, annotation marks,
//! colours and solver scores.

use crate::engine::Column;
use crate::formats::parser::{MoveError, move_token::MoveToken};

/// The tokens of one line of moves.
#[derive(Default)]
pub struct Tokens {
    pub moves: Vec<MoveToken>,
    /// The move numbers on the line, such as the 3 of `3.`.
    pub move_numbers: Vec<usize>,
    /// Whether several moves were written as one word: `4453`.
    pub is_packed: bool,
}

/// The largest solver score, which is for a win with the player's fourth disc.
const MAX_SCORE: u32 = 18;
pub const COLOR_NAMES: [&str; 6] = ["red", "yellow", "blue", "black", "white", "orange"];
/// PGN's game results.
pub const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

struct Word<'a> {
    text: &'a str,
    offset: usize,
    is_signed: bool,
    /// The word is a short number followed by `.`, `)` or `:`.
    may_be_move_number: bool,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;-−–—/|[](){}\"'`.:!?+#*_>→".contains(character)
}

fn split_words(line: &str) -> Vec<Word<'_>> {
    let (mut words, mut offset) = (Vec::new(), 0);
    for part in line.split_inclusive(is_separator) {
        let text = part.trim_end_matches(is_separator);
        if !text.is_empty() {
            let before_sign = line[..offset].strip_suffix(['-', '+', '−']);
            let is_apart = |before: &str| {
                before.is_empty() || before.ends_with([' ', '\t', ',', ';', '[', '('])
            };
            let is_signed = is_digits(text) && before_sign.is_some_and(is_apart);
            let has_space_after = line[offset + part.len()..].starts_with(' ');
            let max_digits = if part.ends_with(['.', ')']) && has_space_after { 6 } else { 2 };
            let may_be_move_number =
                text.len() <= max_digits && is_digits(text) && part.ends_with(['.', ')', ':']);
            words.push(Word { text, offset, is_signed, may_be_move_number });
        }
        offset += part.len();
    }
    words
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the word belongs to a title or comment, as opposed to moves with a typo such as `44x3`.
fn is_prose(word: &str) -> bool {
    let word = word.split('=').next().unwrap_or(word);
    let letters = || word.chars().filter(|character| character.is_alphabetic());
    let letter_count = letters().count();
    let is_mostly_letters = letter_count > 1 && letter_count * 2 > word.chars().count();
    let has_non_column = || letters().any(|letter| !('a'..='g').contains(&letter));
    is_mostly_letters && has_non_column() && !COLOR_NAMES.contains(&word) && word != "start"
}

/// The byte offset of the first word of prose.
pub fn find_prose(text: &str) -> Option<usize> {
    split_words(text).into_iter().find(|word| is_prose(word.text)).map(|word| word.offset)
}

/// Whether the text is a sum, or has a signed or decimal number that is neither a solver score nor
/// a move number.
pub fn has_non_move_numbers(text: &str) -> bool {
    let is_decimal =
        |bytes: &[u8]| bytes[0].is_ascii_digit() && bytes[1] == b'.' && bytes[2].is_ascii_digit();
    let is_dotted =
        || text.split('.').count() > 3 && text.split('.').all(|part| part.trim().len() == 1);
    let words = split_words(text);
    let has_point = text.as_bytes().windows(3).any(is_decimal)
        && !(has_compact_numbering(text) || has_digit_groups(text) || is_dotted());
    let is_sum = text.contains(" + ") && words.iter().all(|word| is_digits(word.text));
    (has_point || is_sum || words.iter().any(|word| word.is_signed))
        && !ends_with_scores(text, &words)
}

/// Matches `1.4 4 2.5 3`, which has no space after each move number.
pub fn has_compact_numbering(text: &str) -> bool {
    let is_move = |word: &str| word.len() == 1 && is_digits(word);
    let is_numbered_move = |word: &str| {
        word.split_once('.')
            .is_some_and(|(number, rest)| number.parse::<u8>().is_ok() && is_move(rest))
    };
    let mut words = text.split_whitespace().filter(|word| !RESULTS.contains(word)).enumerate();
    words.all(|(index, word)| if index % 2 == 0 { is_numbered_move(word) } else { is_move(word) })
}

/// Matches a number with thousands separators. A spreadsheet writes 4454326 as 4.454.326 or
/// 4,454,326.
pub fn has_digit_groups(text: &str) -> bool {
    let groups = || text.trim().split(['.', ',']);
    let min_groups = if text.contains('.') { 3 } else { 2 };
    groups().count() >= min_groups
        && groups().all(is_digits)
        && groups().skip(1).all(|group| group.len() == 3)
}

impl Tokens {
    pub fn parse(line: &str) -> Self {
        let line = line.trim();
        // Strip a trailing result, or "1-0" would be parsed as two more moves.
        let without_result = RESULTS.iter().find_map(|result| {
            line.strip_suffix(result).filter(|rest| rest.ends_with(' ') && !rest.ends_with("- "))
        });
        let mut words = split_words(without_result.unwrap_or(line));
        let is_digit_grouped = has_digit_groups(line);
        let move_numbers =
            if is_digit_grouped { Vec::new() } else { take_move_numbers(&mut words) };
        if move_numbers.is_empty() && ends_with_scores(line, &words) {
            words.truncate(1);
        }
        // When most columns are written separately, 10 is one number and not a 1 and a 0.
        let singles = words.iter().filter(|word| word.text.len() == 1).count();
        let is_spread = singles > 1 && singles * 2 > words.len();

        let mut tokens = Self { move_numbers, ..Self::default() };
        let jump =
            tokens.move_numbers.windows(2).find(|pair| !(pair[0]..=pair[0] + 1).contains(&pair[1]));
        tokens.moves.extend(jump.map(|pair| MoveToken::Misnumbered(pair[1])));
        let mut max_group = usize::MAX;
        for Word { text, .. } in words {
            let before = tokens.moves.len();
            // People split a long game into equal groups, so a group never outgrows the one before
            // it. `17 4453` is therefore not one game.
            let is_whole_number = text.len() > max_group || (is_spread && text.len() == 2);
            if is_digits(text) && is_whole_number && !is_digit_grouped {
                tokens.moves.push(MoveToken::no_such_column(text));
            } else {
                tokens.push_word(text);
            }
            max_group = if is_digits(text) { text.len() } else { max_group };
            tokens.is_packed |= !matches!(tokens.moves[before..], [_] | [MoveToken::Side(_), _]);
        }
        tokens.reject_mixed_styles();
        tokens
    }

    /// Parses text that should hold only moves, so other kinds of number are an error.
    pub fn parse_field(text: &str) -> Self {
        match has_non_move_numbers(text) {
            true => Self { moves: vec![MoveToken::no_such_column(text.trim())], ..Self::default() },
            // Spreadsheets use `="4453"` to store a long number as text.
            false => Self::parse(text.trim_start_matches('=')),
        }
    }

    /// A game uses only one of digits, letters and cell names. Marks as invalid any move whose
    /// style differs from the first move's.
    fn reject_mixed_styles(&mut self) {
        let mut first = None;
        for token in &mut self.moves {
            let (style, character) = match *token {
                MoveToken::Number(number) => (None, b'0' + number),
                MoveToken::Letter(column, row) => {
                    (Some(row.is_some()), b'a' + column.index() as u8)
                }
                _ => continue,
            };
            if *first.get_or_insert(style) != style {
                *token = MoveToken::Invalid(MoveError::StrayChar(character.into()));
            }
        }
    }

    pub fn are_all_moves(&self) -> bool {
        let is_bad = |token: &_| matches!(token, MoveToken::Invalid(_) | MoveToken::Misnumbered(_));
        self.move_count() > 0 && !self.moves.iter().any(is_bad)
    }

    pub fn move_count(&self) -> usize {
        self.moves.iter().filter(|token| !matches!(token, MoveToken::Side(_))).count()
    }

    fn push_word(&mut self, word: &str) {
        match word.as_bytes() {
            b"start" => {}
            _ if COLOR_NAMES.contains(&word) => self.moves.push(MoveToken::Side(word.into())),
            &[b'r' | b'y' | b'x' | b'o', digit @ b'0'..=b'9'] => {
                self.moves.push(MoveToken::Side(word[..1].into()));
                self.moves.push(MoveToken::Number(digit - b'0'));
            }
            _ => {
                let is_lettered = word.starts_with(|first: char| first.is_ascii_lowercase());
                let mut characters = word.chars().peekable();
                while let Some(character) = characters.next() {
                    self.moves.push(match character {
                        '0'..='9' if !is_lettered => MoveToken::Number(character as u8 - b'0'),
                        'a'..='g' if is_lettered => {
                            let column = Column::ALL[character as usize - 'a' as usize];
                            let row = characters.next_if(char::is_ascii_digit);
                            MoveToken::Letter(column, row.map(|row| row as u8 - b'0'))
                        }
                        _ => MoveToken::Invalid(MoveError::StrayChar(character)),
                    });
                }
            }
        }
    }
}

/// Removes and returns the move numbers, if the line is numbered like `1. d1 d2 2. e1`.
fn take_move_numbers(words: &mut Vec<Word>) -> Vec<usize> {
    // A full stop after the last word ends a sentence.
    let [first, .., last] = &mut words[..] else { return Vec::new() };
    last.may_be_move_number = false;
    if !first.may_be_move_number || words[1].may_be_move_number {
        return Vec::new();
    }
    let numbers = words.iter().filter(|word| word.may_be_move_number);
    let numbers = numbers.filter_map(|word| word.text.parse().ok()).collect();
    words.retain(|word| !word.may_be_move_number);
    numbers
}

/// Whether the line is solver output: a position followed by its score, by seven column scores, or
/// by its score, node count and time.
fn ends_with_scores(line: &str, words: &[Word]) -> bool {
    let [position, score, rest @ ..] = words else { return false };
    let number = |word: &Word| word.text.parse::<u32>().ok();
    let is_score = |word: &Word| number(word).is_some_and(|number| number <= MAX_SCORE);
    // Solvers mark a full column with a dash or with an out-of-range score.
    let is_column = |word: &Word| is_score(word) || matches!(number(word), Some(99 | 100 | 1000));
    let dashes = line.split_whitespace().filter(|word| *word == "-").count();
    let is_signed = words[1..].iter().any(|word| word.is_signed);
    let stands_out = position.text.len() > 2
        || (position.text.len() == 2 && words.iter().any(|word| word.text.len() == 1));
    let has_all_scores = rest.len() + 1 + dashes == 7 && words[1..].iter().all(is_column);
    let has_stats = (2..=3).contains(&rest.len())
        && rest.iter().all(|word| is_digits(word.text))
        && rest.iter().any(|word| word.text.len() > 1)
        && (rest.len() == 2 || line.contains('.'));
    let has_some_scores = stands_out && is_signed && rest.len() < 7 && rest.iter().all(is_score);
    let has_point = line[position.offset + position.text.len()..].starts_with('.');
    let is_position = is_digits(position.text) || position.text == "start";
    let may_follow_score = rest.is_empty() || (has_stats && stands_out) || has_some_scores;
    let has_scores = has_all_scores || (is_score(score) && may_follow_score);
    is_position && !position.is_signed && !has_point && has_scores && (stands_out || is_signed)
}
