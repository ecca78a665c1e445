use leptos::prelude::*;

use super::phrases::viewpoint;
use crate::{
    engine::{
        Color, Forecast, Game, Position,
        coach::hint::{Hint, Nudge, Point, telling_column},
    },
    play::{Session, Turn},
    ui::{
        components::{Label, Mark},
        phrases::nudge,
        solver::{self, Scoring},
        stores::{GameStore, Settings, Stalled},
    },
    words::{Player, Viewpoint, sentences, t},
};

/// The help that the play page gives on a person's turn: hints, and every column's outcome.
#[derive(Clone, Copy)]
pub struct Hints {
    store: GameStore,
    settings: Settings,
    stalled: Stalled,
    /// While a person is to move.
    moment: Memo<Option<Moment>>,
    /// How often Hint has been pressed, and when.
    pressed: RwSignal<(Option<Moment>, u8)>,
    scoring: Memo<Scoring>,
}

/// A game's moves so far, and the seed that tells it from another with the same moves.
type Moment = (Game, u64);

impl Hints {
    pub fn new(store: GameStore, settings: Settings) -> Self {
        let moment = Memo::new(move |_| {
            store.with(|it| matches!(it.turn(), Turn::Person(_)).then(|| (it.game(), it.seed())))
        });
        let pressed = RwSignal::new((None, 0));
        Effect::new(move || {
            if moment.get() != pressed.get_untracked().0 {
                pressed.set((None, 0));
            }
        });
        // The search starts with the nudge, so that the move is ready for the second press.
        let wanted = Memo::new(move |_| {
            let is_wanted = settings.get().outcomes || pressed.get().0 == moment.get();
            moment.get().filter(|_| is_wanted).map(|(game, _)| game)
        });
        Effect::new(move || {
            if wanted.get().is_some() && !store.with(Session::is_assisted) {
                untrack(|| store.assist());
            }
        });
        Self {
            store,
            settings,
            stalled: expect_context(),
            moment,
            pressed,
            scoring: solver::scores(wanted),
        }
    }

    pub fn are_possible(self) -> bool {
        self.moment.get().is_some()
    }

    pub fn press(self) {
        if self.are_possible() {
            self.pressed.set((self.moment.get(), self.presses().saturating_add(1)));
            self.stalled.try_again();
        }
    }

    fn presses(self) -> u8 {
        let (moment, presses) = self.pressed.get();
        if moment == self.moment.get() { presses } else { 0 }
    }

    fn position(self) -> Option<Position> {
        self.moment.get()?.0.position().ok()
    }

    fn hint(self) -> Option<Hint> {
        Hint::of(self.position()?, self.scoring.get().complete().filter(|_| self.presses() > 1)?)
    }

    pub fn text(self) -> Option<String> {
        let position = self.position()?;
        let foe = self.store.with(viewpoint).player(!position.to_move());
        Some(match (self.presses(), self.hint()) {
            (0, _) => return None,
            (1, _) => sentences([nudge(Nudge::of(position), foe), t!(hint_again).into()]),
            (_, None) => solver::waiting(self.stalled).into(),
            (_, Some(hint)) => advice(hint, position.to_move(), foe),
        })
    }

    /// The game after the move that shows why the hint is right, unless the hint ends it.
    pub fn to_explain(self) -> Option<(Game, Viewpoint)> {
        let column = telling_column(self.scoring.get().complete()?, self.hint()?.cell.column());
        let game = self.moment.get()?.0.then(column).filter(|game| game.outcome().is_none())?;
        Some((game, self.store.with(viewpoint)))
    }

    pub fn marks(self) -> Vec<Mark> {
        let hint = self.hint().zip(self.position().map(Position::to_move));
        hint.map_or_else(Vec::new, |(hint, me)| Mark::hint(hint, me))
    }

    pub fn labels(self) -> Vec<Label> {
        let moment = self.moment.get().filter(|_| self.settings.get().outcomes);
        moment.map_or_else(Vec::new, |(game, _)| {
            Label::outcomes(game, self.scoring.get(), self.store.with(Session::palette))
        })
    }
}

fn advice(Hint { cell, point, forecast }: Hint, me: Color, foe: Player) -> String {
    let column = cell.column();
    let prospect = match forecast {
        Forecast::Draw => t!(prospect_draw).into(),
        Forecast::Win { winner, moves } if winner == me => t!(prospect_win, moves),
        Forecast::Win { moves, .. } => t!(prospect_loss, foe, moves),
    };
    let why = match (point, forecast) {
        (Point::Wins, _) => return t!(hint_wins, column),
        (Point::ThreatensTwice([cell, second_cell]), _) => {
            t!(hint_threatens_twice, column, cell, second_cell)
        }
        (Point::Blocks, _) => t!(hint_blocks, column, foe, cell),
        (Point::OnlyMove, Forecast::Draw) => t!(hint_only_draw, column),
        (Point::OnlyMove, _) => t!(hint_only_win, column),
        (Point::AsGoodAsAny, Forecast::Draw) => t!(hint_safe, column),
        (Point::AsGoodAsAny, Forecast::Win { winner, .. }) if winner == me => {
            t!(hint_quickest, column)
        }
        (Point::AsGoodAsAny, _) => t!(hint_longest, column),
    };
    sentences([why, prospect])
}
