//! Computes the hints and column outcomes that [`HintStore`] shows. Like the solver, this code is
//! downloaded when the player first asks for help.

use leptos::prelude::*;

use super::{
    hints::{Advice, Hints},
    messages::viewpoint,
};
use crate::{
    app::{
        components::{Label, Mark},
        messages::nudge,
        solver::{self, Scoring},
        stores::{GameStore, Settings, Stalled},
    },
    engine::{
        Color, Forecast, Game, Position,
        coach::hint::{Hint, Nudge, Point, telling_column},
    },
    i18n::{Player, Viewpoint, sentences, t},
    model::local_play::Session,
};

/// Connects the solver to the [`HintStore`] in context.
pub fn advise() {
    let hints = expect_context::<Hints>();
    let adviser = Adviser {
        hints,
        store: expect_context(),
        settings: expect_context(),
        stalled: expect_context(),
        scoring: solver::scores(hints.to_score),
    };
    hints.take_advice(Advice {
        text: Signal::derive(move || adviser.text()),
        to_explain: Signal::derive(move || adviser.to_explain()),
        marks: Signal::derive(move || adviser.marks()),
        labels: Signal::derive(move || adviser.labels()),
    });
}

#[derive(Clone, Copy)]
struct Adviser {
    hints: Hints,
    store: GameStore,
    settings: Settings,
    stalled: Stalled,
    scoring: Memo<Scoring>,
}

impl Adviser {
    fn position(self) -> Option<Position> {
        self.hints.game()?.position().ok()
    }

    fn hint(self) -> Option<Hint> {
        Hint::of(
            self.position()?,
            self.scoring.get().complete().filter(|_| self.hints.presses() > 1)?,
        )
    }

    fn text(self) -> Option<String> {
        let position = self.position()?;
        let opponent = self.store.with(viewpoint).player(!position.to_move());
        Some(match (self.hints.presses(), self.hint()) {
            (0, _) => return None,
            (1, _) => sentences([nudge(Nudge::of(position), opponent), t!(hint_again).into()]),
            (_, None) => solver::waiting(self.stalled).into(),
            (_, Some(hint)) => in_words(hint, position.to_move(), opponent),
        })
    }

    /// The game after the move that best shows why the hint is right. `None` if that move ends the
    /// game.
    fn to_explain(self) -> Option<(Game, Viewpoint)> {
        let column = telling_column(self.scoring.get().complete()?, self.hint()?.cell.column());
        let game = self.hints.game()?.then(column).filter(|game| game.outcome().is_none())?;
        Some((game, self.store.with(viewpoint)))
    }

    fn marks(self) -> Vec<Mark> {
        let hint = self.hint().zip(self.position().map(Position::to_move));
        hint.map_or_else(Vec::new, |(hint, side)| Mark::hint(hint, side))
    }

    fn labels(self) -> Vec<Label> {
        let game = self.hints.game().filter(|_| self.settings.get().outcomes);
        game.map_or_else(Vec::new, |game| {
            Label::outcomes(game, self.scoring.get(), self.store.with(Session::palette))
        })
    }
}

fn in_words(Hint { cell, point, forecast }: Hint, side: Color, opponent: Player) -> String {
    let column = cell.column();
    let prospect = match forecast {
        Forecast::Draw => t!(prospect_draw).into(),
        Forecast::Win { winner, moves } if winner == side => t!(prospect_win, moves),
        Forecast::Win { moves, .. } => t!(prospect_loss, foe = opponent, moves),
    };
    let reason = match point {
        Point::Wins => return t!(hint_wins, column),
        Point::ThreatensTwice([cell, second_cell]) => {
            t!(hint_threatens_twice, column, cell, second_cell)
        }
        Point::Blocks => t!(hint_blocks, column, foe = opponent, cell),
        Point::OnlyWin => t!(hint_only_win, column),
        Point::OnlyDraw => t!(hint_only_draw, column),
        Point::QuickestWin => t!(hint_quickest, column),
        Point::Draws => t!(hint_safe, column),
        Point::SlowestLoss => t!(hint_longest, column),
    };
    sentences([reason, prospect])
}
