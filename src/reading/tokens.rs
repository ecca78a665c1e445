//! The moves on one line, with the numbering, marks, colours and scores around them set aside.

/// A move as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// From 0 or from 1.
    Number(u8),
    /// The column's index, and the row if there is one.
    Letter(u8, Option<u8>),
    /// Not a move: the first letter of the colour that makes the next or the last.
    Side(char),
    NoSuchColumn(String),
    Stray(char),
    /// The numbering jumps to this.
    Misnumbered(usize),
}

#[derive(Default)]
pub struct Tokens {
    pub moves: Vec<Written>,
    /// The move numbers on the line: the 3 of `3.`.
    pub numbering: Vec<usize>,
    /// Whether several moves were written as one word: `4453`.
    pub is_packed: bool,
}

const SIDES: [&str; 6] = ["red", "yellow", "blue", "black", "white", "orange"];
pub const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

struct Word<'a> {
    text: &'a str,
    at: usize,
    is_negative: bool,
    /// It is followed by `.`, `)` or `:`.
    may_be_numbering: bool,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;-–—/|[](){}\"'`.:!?+#*_>→".contains(character)
}

fn words(line: &str) -> Vec<Word<'_>> {
    let (mut words, mut at) = (Vec::new(), 0);
    for piece in line.split_inclusive(is_separator) {
        let text = piece.trim_end_matches(is_separator);
        if !text.is_empty() {
            let before = line[..at].strip_suffix('-');
            words.push(Word {
                text,
                at,
                is_negative: before.is_some_and(|before| before.ends_with([' ', '\t', ',', ';'])),
                may_be_numbering: text.len() <= 2
                    && is_digits(text)
                    && piece.ends_with(['.', ')', ':']),
            });
        }
        at += piece.len();
    }
    words
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A word of a title or a comment, as against a slip in the moves such as `44x3`.
fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|character| character.is_alphabetic());
    let is_foreign = |letter: char| !('a'..='g').contains(&letter);
    letters.clone().count() * 2 > word.chars().count()
        && letters.clone().count() > 1
        && letters.clone().any(is_foreign)
        && !SIDES.contains(&word)
        && word != "start"
}

/// Where the first word of a title or a comment begins.
pub fn first_prose(text: &str) -> Option<usize> {
    words(text).into_iter().find(|word| is_prose(word.text)).map(|word| word.at)
}

pub fn has_numbering(text: &str) -> bool {
    !take_numbering(&mut words(text)).is_empty()
}

impl Tokens {
    pub fn of(line: &str) -> Self {
        let line = line.trim();
        // "1-0" after moves in digits and dashes would be two more moves.
        let cut = RESULTS.iter().find_map(|result| {
            line.strip_suffix(result).filter(|rest| rest.ends_with(' ') && !rest.ends_with("- "))
        });
        let mut words = words(cut.unwrap_or(line));
        // A spreadsheet writes 4454326 as 4.454.326.
        let is_grouped = line.split('.').skip(1).all(|group| group.len() == 3 && is_digits(group));
        let numbering =
            if is_grouped && line.contains('.') { Vec::new() } else { take_numbering(&mut words) };
        if numbering.is_empty() && ends_with_scores(&words) {
            words.truncate(1);
        }
        // Among columns that are written one by one, 10 is not a 1 and a 0.
        let singles = words.iter().filter(|word| word.text.len() == 1).count();
        let is_spread = singles > 1 && singles * 2 > words.len();

        let mut tokens = Self { numbering, ..Self::default() };
        let jump =
            tokens.numbering.windows(2).find(|pair| !(pair[0]..=pair[0] + 1).contains(&pair[1]));
        tokens.moves.extend(jump.map(|pair| Written::Misnumbered(pair[1])));
        for Word { text, .. } in words {
            let before = tokens.moves.len();
            tokens.push_word(text, is_spread);
            tokens.is_packed |= !matches!(tokens.moves[before..], [_] | [Written::Side(_), _]);
        }
        tokens
    }

    pub fn count(&self) -> usize {
        self.moves.iter().filter(|written| !matches!(written, Written::Side(_))).count()
    }

    fn push_word(&mut self, word: &str, is_spread: bool) {
        match word.as_bytes() {
            b"start" => {}
            &[side, ..] if SIDES.contains(&word) => self.moves.push(Written::Side(side.into())),
            &[side @ (b'r' | b'y' | b'x' | b'o'), digit @ b'0'..=b'9'] => {
                self.moves.extend([Written::Side(side.into()), Written::Number(digit - b'0')]);
            }
            [_, _, ..] if is_spread && is_digits(word) => {
                self.moves.push(Written::NoSuchColumn(word.chars().take(8).collect()));
            }
            _ => {
                let is_lettered = word.starts_with(|first: char| first.is_ascii_lowercase());
                let mut characters = word.chars().peekable();
                while let Some(character) = characters.next() {
                    self.moves.push(match character {
                        '0'..='9' if !is_lettered => Written::Number(character as u8 - b'0'),
                        'a'..='g' if is_lettered => {
                            let row = characters
                                .next_if(char::is_ascii_digit)
                                .map(|row| row as u8 - b'0');
                            Written::Letter(character as u8 - b'a', row)
                        }
                        _ => Written::Stray(character),
                    });
                }
            }
        }
    }
}

/// Takes out the numbers of `1. d1 d2 2. e1`, if the line is numbered so.
fn take_numbering(words: &mut Vec<Word>) -> Vec<usize> {
    // A full stop after the last word ends a sentence.
    words.last_mut().into_iter().for_each(|last| last.may_be_numbering = false);
    let numbers = words.iter().filter(|word| word.may_be_numbering);
    let numbers = numbers.filter_map(|word| word.text.parse().ok()).collect();
    if !matches!(&words[..], [first, second, ..] if first.may_be_numbering && !second.may_be_numbering)
    {
        return Vec::new();
    }
    words.retain(|word| !word.may_be_numbering);
    numbers
}

/// A position as solvers print it: with its score, its seven columns' scores, or its score, nodes and time.
fn ends_with_scores(words: &[Word]) -> bool {
    let [position, score, rest @ ..] = words else { return false };
    let is_score = |word: &Word| word.text.parse::<u8>().is_ok_and(|score| score <= 21);
    let stands_out = position.text.len() > 2
        || (position.text.len() == 2 && words.iter().any(|word| word.text.len() == 1));
    let is_signed = words[1..].iter().any(|word| word.is_negative);
    let is_rest = (rest.len() < 7 && rest.iter().all(is_score))
        || (rest.len() == 2 && rest.iter().all(|word| is_digits(word.text)));
    (is_digits(position.text) || position.text == "start")
        && is_score(score)
        && is_rest
        && (stands_out || is_signed)
}
