//! [`RawGame`], the output of each notation's parser, and its conversion to a [`ParsedGame`] once
//! the text's column counting and board orientation are known.

use super::{
    Counting, Doubt, Entry, Form, Options, Problem,
    discs::{Legend, Orientations, Picture},
    written::{Written, play},
};
use crate::engine::{Game, Palette};

/// A span at the start of the upcoming text that one parser has consumed, and the games in it.
pub struct Claim {
    /// In bytes.
    pub length: usize,
    pub found: Vec<Found>,
}

/// A game as written, before column counting and board orientation are resolved. The fields other
/// than `content` mean the same as in [`ParsedGame`].
pub struct Found {
    pub line: usize,
    pub body: Body,
    pub set_up: usize,
    pub palette: Palette,
    pub query: Option<String>,
}

/// The moves or board of a [`RawGame`].
pub enum Body {
    /// A starting position, and the moves played from it.
    Moves(Game, Vec<Written>),
    Board(Picture),
    /// A final result, which does not depend on the rest of the text.
    Settled(Form, Result<Game, Problem>),
}

/// What some games show about the conventions of the text that they are in.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// A column 0 occurs, so columns count from 0.
    zero: bool,
    /// A column 7 occurs, so columns count from 1.
    seven: bool,
    /// The orientations in which some board would be illegal.
    ruled_out: Orientations,
}

impl Evidence {
    pub fn of(moves: &[Written]) -> Self {
        let [has_zero, has_seven] = [0, 7].map(|number| moves.contains(&Written::Number(number)));
        Self { zero: has_zero, seven: has_seven, ruled_out: 0 }
    }

    pub fn and(self, other: Self) -> Self {
        let ruled_out = self.ruled_out | other.ruled_out;
        Self { zero: self.zero || other.zero, seven: self.seven || other.seven, ruled_out }
    }

    pub fn is_mixed(self) -> bool {
        self.zero && self.seven
    }

    /// `None` if there is no evidence, or if the evidence conflicts.
    pub fn counting(self) -> Option<Counting> {
        let counting = if self.zero { Counting::FromZero } else { Counting::FromOne };
        (self.zero != self.seven).then_some(counting)
    }
}

impl Found {
    pub fn new(line: usize, content: Body) -> Self {
        Self { line, body: content, set_up: 0, palette: Palette::RedFirst, query: None }
    }

    /// A game from the empty board. Any player names among `moves` decide the palette, and more
    /// than two names are an error.
    pub fn moves(line: usize, moves: Vec<Written>) -> Self {
        let mut players: Vec<&str> = Vec::new();
        for token in &moves {
            if let Written::Side(name) = token
                && !players.contains(&name.as_str())
            {
                players.push(name);
            }
        }
        // If only one colour is named, it is more likely the winner than the first player.
        let palette = match players[..] {
            [a, b, c, ..] => {
                return Self::unread(line, Problem::Players(format!("{a:?}, {b:?}, {c:?}")));
            }
            ["y" | "yellow", _] => Palette::YellowFirst,
            _ => Palette::RedFirst,
        };
        Self { palette, ..Self::new(line, Body::Moves(Game::new(), moves)) }
    }

    /// Applies a record's `setup` and `first` fields. Invalid values are ignored.
    pub fn with_fields(self, set_up: Option<&str>, first: Option<&str>) -> Self {
        Self {
            set_up: set_up.and_then(|count| count.parse().ok()).unwrap_or(self.set_up),
            palette: first.and_then(Palette::named).unwrap_or(self.palette),
            ..self
        }
    }

    /// `legend` is used only if the board has no legend of its own.
    pub fn board(line: usize, board: Result<Picture, Problem>, legend: Option<Legend>) -> Self {
        let board = board.map(|board| Picture { legend: board.legend.or(legend), ..board });
        let failed = |error| Body::Settled(Form::Unknown, Err(error));
        Self::new(line, board.map_or_else(failed, Body::Board))
    }

    pub fn unread(line: usize, error: Problem) -> Self {
        Self::new(line, Body::Settled(Form::Unknown, Err(error)))
    }

    pub fn evidence(&self) -> Evidence {
        match &self.body {
            Body::Moves(_, moves) => Evidence::of(moves),
            Body::Board(board) => Evidence { ruled_out: board.ruled_out(), ..Evidence::of(&[]) },
            _ => Evidence::default(),
        }
    }

    /// Replays the moves, or finds a move order for the board. `evidence` comes from the start of
    /// the text.
    pub fn settle(self, options: Options, evidence: Evidence) -> Entry {
        let Self { line, body: content, set_up, palette, query } = self;
        let parsed = |notation, game| Entry {
            line,
            form: notation,
            game,
            set_up,
            palette,
            doubt: None,
            query,
        };
        match content {
            Body::Settled(notation, game) => parsed(notation, game),
            Body::Board(board) => match board.read(options.began, evidence.ruled_out) {
                Ok((game, palette, ambiguity)) => {
                    let set_up = game.moves().len();
                    Entry { set_up, palette, doubt: ambiguity, ..parsed(Form::Board, Ok(game)) }
                }
                Err(error) => parsed(Form::Board, Err(error)),
            },
            Body::Moves(start, moves) => {
                let own = Evidence::of(&moves);
                let known = own.counting().or(options.counting).or(evidence.counting());
                let counting = known.unwrap_or(Counting::FromOne);
                let notation = match moves.iter().find(|token| matches!(token, Written::Letter(..)))
                {
                    Some(Written::Letter(_, Some(_))) => Form::Cells,
                    Some(_) => Form::Letters,
                    None => Form::Numbers { counting, is_certain: own.counting().is_some() },
                };
                let game = match own.is_mixed() {
                    true => Err(Problem::MixedCounting),
                    false => play(start, &moves, counting),
                };
                let parsed = parsed(notation, game);
                let is_ambiguous = known.is_none() && parsed.game.is_ok() && parsed.query.is_none();
                let alt =
                    is_ambiguous.then(|| play(start, &moves, Counting::FromZero).ok()).flatten();
                let alt = alt.filter(|alt| parsed.game.as_ref() != Ok(alt));
                Entry { doubt: alt.map(Doubt::Counting), ..parsed }
            }
        }
    }
}
