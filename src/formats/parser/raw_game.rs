//! [`RawGame`], the output of each notation's parser, and its conversion to a [`ParsedGame`] once
//! the text's column counting and board orientation are known.

use super::{
    Ambiguity, ColumnCounting, Notation, ParseError, ParseOptions, ParsedGame,
    discs::{Legend, OrientationSet, RawBoard},
    move_token::{MoveToken, play_moves},
};
use crate::engine::{Game, Palette};

/// A span at the start of the upcoming text that one parser has consumed, and the games in it.
pub struct ParsedSpan {
    /// In bytes.
    pub length: usize,
    pub found: Vec<RawGame>,
}

/// A game as written, before column counting and board orientation are resolved. The fields other
/// than `content` mean the same as in [`ParsedGame`].
pub struct RawGame {
    pub line: usize,
    pub content: RawContent,
    pub setup_moves: usize,
    pub palette: Palette,
    pub query: Option<String>,
}

/// The moves or board of a [`RawGame`].
pub enum RawContent {
    /// A starting position, and the moves played from it.
    Moves(Game, Vec<MoveToken>),
    Board(RawBoard),
    /// A final result, which does not depend on the rest of the text.
    Resolved(Notation, Result<Game, ParseError>),
}

/// What some games show about the conventions of the text that they are in.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// A column 0 occurs, so columns count from 0.
    has_zero: bool,
    /// A column 7 occurs, so columns count from 1.
    has_seven: bool,
    /// The orientations in which some board would be illegal.
    ruled_out: OrientationSet,
}

impl Evidence {
    pub fn from_moves(moves: &[MoveToken]) -> Self {
        let [has_zero, has_seven] = [0, 7].map(|number| moves.contains(&MoveToken::Number(number)));
        Self { has_zero, has_seven, ruled_out: 0 }
    }

    pub fn merge(self, other: Self) -> Self {
        Self {
            has_zero: self.has_zero || other.has_zero,
            has_seven: self.has_seven || other.has_seven,
            ruled_out: self.ruled_out | other.ruled_out,
        }
    }

    pub fn is_mixed(self) -> bool {
        self.has_zero && self.has_seven
    }

    /// `None` if there is no evidence, or if the evidence conflicts.
    pub fn counting(self) -> Option<ColumnCounting> {
        let counting =
            if self.has_zero { ColumnCounting::FromZero } else { ColumnCounting::FromOne };
        (self.has_zero != self.has_seven).then_some(counting)
    }
}

impl RawGame {
    pub fn new(line: usize, content: RawContent) -> Self {
        Self { line, content, setup_moves: 0, palette: Palette::RedFirst, query: None }
    }

    /// A game from the empty board. Any player names among `moves` decide the palette, and more
    /// than two names are an error.
    pub fn from_moves(line: usize, moves: Vec<MoveToken>) -> Self {
        let mut players: Vec<&str> = Vec::new();
        for token in &moves {
            if let MoveToken::Side(name) = token
                && !players.contains(&name.as_str())
            {
                players.push(name);
            }
        }
        // If only one colour is named, it is more likely the winner than the first player.
        let palette = match players[..] {
            [a, b, c, ..] => {
                let names = format!("{a:?}, {b:?}, {c:?}");
                return Self::error(line, ParseError::TooManyPlayers(names));
            }
            ["y" | "yellow", _] => Palette::YellowFirst,
            _ => Palette::RedFirst,
        };
        Self { palette, ..Self::new(line, RawContent::Moves(Game::new(), moves)) }
    }

    /// Applies a record's `setup` and `first` fields. Invalid values are ignored.
    pub fn with_fields(self, setup: Option<&str>, first: Option<&str>) -> Self {
        Self {
            setup_moves: setup.and_then(|count| count.parse().ok()).unwrap_or(self.setup_moves),
            palette: first.and_then(Palette::from_name).unwrap_or(self.palette),
            ..self
        }
    }

    /// `legend` is used only if the board has no legend of its own.
    pub fn from_board(
        line: usize,
        board: Result<RawBoard, ParseError>,
        legend: Option<Legend>,
    ) -> Self {
        let board = board.map(|board| RawBoard { legend: board.legend.or(legend), ..board });
        let failed = |error| RawContent::Resolved(Notation::Unknown, Err(error));
        Self::new(line, board.map_or_else(failed, RawContent::Board))
    }

    pub fn error(line: usize, error: ParseError) -> Self {
        Self::new(line, RawContent::Resolved(Notation::Unknown, Err(error)))
    }

    pub fn evidence(&self) -> Evidence {
        match &self.content {
            RawContent::Moves(_, moves) => Evidence::from_moves(moves),
            RawContent::Board(board) => {
                Evidence { ruled_out: board.ruled_out(), ..Evidence::default() }
            }
            _ => Evidence::default(),
        }
    }

    /// Replays the moves, or finds a move order for the board. `evidence` comes from the start of
    /// the text.
    pub fn resolve(self, options: ParseOptions, evidence: Evidence) -> ParsedGame {
        let Self { line, content, mut setup_moves, mut palette, query } = self;
        let mut ambiguity = None;
        let (notation, game) = match content {
            RawContent::Resolved(notation, game) => (notation, game),
            RawContent::Board(board) => {
                let result = board.to_game(options.first_player, evidence.ruled_out);
                if let Ok((game, board_palette, board_ambiguity)) = result {
                    setup_moves = game.moves().len();
                    palette = board_palette;
                    ambiguity = board_ambiguity;
                }
                (Notation::Board, result.map(|(game, ..)| game))
            }
            RawContent::Moves(start, moves) => {
                let own = Evidence::from_moves(&moves);
                let known = own.counting().or(options.counting).or(evidence.counting());
                let counting = known.unwrap_or(ColumnCounting::FromOne);
                let notation = match moves.iter().find(|token| token.is_letter()) {
                    Some(MoveToken::Letter(_, Some(_))) => Notation::Cells,
                    Some(_) => Notation::Letters,
                    None => Notation::Numbers { counting, is_certain: own.counting().is_some() },
                };
                let game = match own.is_mixed() {
                    true => Err(ParseError::MixedCounting),
                    false => play_moves(start, &moves, counting),
                };
                if known.is_none() && query.is_none() && game.is_ok() {
                    let from_zero = play_moves(start, &moves, ColumnCounting::FromZero).ok();
                    ambiguity =
                        from_zero.filter(|&other| game != Ok(other)).map(Ambiguity::Counting);
                }
                (notation, game)
            }
        };
        ParsedGame { line, notation, game, setup_moves, palette, ambiguity, query }
    }
}
