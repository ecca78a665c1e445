//! The board editor's data: a position that is being set up by hand.

use crate::engine::{
    Color, Game, Palette,
    diagram::{Diagram, DiagramError},
};

/// A board that is being set up in the editor. The position may be illegal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardDraft {
    pub diagram: Diagram,
    /// The player's choice of who began or who is to move. Given the discs, either determines the
    /// other. If `None`, both are inferred from the discs.
    pub turn: Option<TurnChoice>,
}

/// The player's explicit choice of turn order for a `BoardDraft`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnChoice {
    Began(Color),
    ToMove(Color),
}

impl BoardDraft {
    pub fn from_game(game: Game, palette: Palette) -> Self {
        let diagram = Diagram::from_game(game, palette);
        let began = TurnChoice::Began(palette.first_color());
        Self { diagram, turn: (diagram.likely_palette() != palette).then_some(began) }
    }

    /// The colours of the two sides, which depend on who began.
    pub fn palette(self) -> Palette {
        match self.turn {
            Some(TurnChoice::Began(color)) => Palette::from_first_color(color),
            Some(TurnChoice::ToMove(color)) if color == self.side_to_move() => Palette::RedFirst,
            Some(TurnChoice::ToMove(_)) => Palette::YellowFirst,
            None => self.diagram.likely_palette(),
        }
    }

    /// The displayed colour of the side to move.
    pub fn to_move(self) -> Color {
        self.palette().color_of(self.side_to_move())
    }

    /// The side to move according to the rules, in which Red always begins.
    fn side_to_move(self) -> Color {
        Color::after(self.diagram.disc_count())
    }

    /// A game that reaches this board, or the reason why no game does.
    pub fn game(self) -> Result<Game, DiagramError> {
        self.diagram.find_game(self.palette())
    }

    /// The same position with the colours swapped.
    pub fn swapped(self) -> Self {
        let turn = self.turn.map(|turn| match turn {
            TurnChoice::Began(color) => TurnChoice::Began(!color),
            TurnChoice::ToMove(color) => TurnChoice::ToMove(!color),
        });
        let swapped = Self { diagram: self.diagram.swapped(), turn };
        let began = Some(TurnChoice::Began(!self.palette().first_color()));
        if swapped.palette() == self.palette() { Self { turn: began, ..swapped } } else { swapped }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(moves: &str) -> BoardDraft {
        BoardDraft::from_game(moves.parse().unwrap(), Palette::RedFirst)
    }

    #[test]
    fn the_side_to_move_determines_who_began() {
        let turn = Some(TurnChoice::ToMove(Color::Yellow));
        let [equal, red_ahead] = ["45", "453"].map(|moves| BoardDraft { turn, ..draft(moves) });
        assert_eq!(
            [equal.palette(), red_ahead.palette()],
            [Palette::YellowFirst, Palette::RedFirst]
        );
        let wrong = BoardDraft { turn: Some(TurnChoice::ToMove(Color::Red)), ..red_ahead };
        assert_eq!(wrong.game(), Err(DiagramError::DidNotBegin(Color::Yellow)));
    }

    #[test]
    fn swapping_the_colours_leaves_the_position_as_it_was() {
        for draft in ["", "44", "45", "453"].map(draft) {
            let swapped = draft.swapped();
            assert_eq!((swapped.game(), swapped.to_move()), (draft.game(), !draft.to_move()));
            assert_eq!(swapped.swapped().palette(), draft.palette());
        }
    }
}
