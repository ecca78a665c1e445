//! Computes the hints and column outcomes that [`HintStore`] shows. Like the solver, this code is
//! downloaded when the player first asks for help.

use leptos::prelude::*;

use super::{
    hints::{Advice, HintStore},
    messages::viewpoint,
};
use crate::app::{
    components::{ColumnLabel, Mark},
    messages::nudge_text,
    solver::{self, ScoreProgress},
    stores::{FailedEngineTasks, GameStore, SettingsStore},
};
use crate::engine::{
    Color, Forecast, Game, Position,
    coach::hint::{Hint, HintReason, Nudge},
};
use crate::i18n::{PlayerArg, Viewpoint, join_sentences, t};

/// Connects the solver to the [`HintStore`] in context.
pub fn install_advice() {
    let hints = expect_context::<HintStore>();
    let adviser = Adviser {
        hints,
        store: expect_context(),
        settings: expect_context(),
        failed_tasks: expect_context(),
        scores: solver::scores(hints.game_to_score),
    };
    hints.set_advice(Advice {
        text: Signal::derive(move || adviser.text()),
        explanation_target: Signal::derive(move || adviser.explanation_target()),
        marks: Signal::derive(move || adviser.marks()),
        labels: Signal::derive(move || adviser.labels()),
    });
}

#[derive(Clone, Copy)]
struct Adviser {
    hints: HintStore,
    store: GameStore,
    settings: SettingsStore,
    failed_tasks: FailedEngineTasks,
    scores: Memo<ScoreProgress>,
}

impl Adviser {
    fn position(self) -> Option<Position> {
        self.hints.game()?.position().ok()
    }

    fn hint(self) -> Option<Hint> {
        Hint::new(
            self.hints.game()?,
            self.scores.get().final_scores().filter(|_| self.hints.presses() > 1)?,
        )
    }

    fn text(self) -> Option<String> {
        let position = self.position()?;
        let opponent = self.store.with(viewpoint).player(!position.to_move());
        Some(match (self.hints.presses(), self.hint()) {
            (0, _) => return None,
            (1, _) => join_sentences([
                nudge_text(Nudge::for_position(position), opponent),
                t!(hint_press_again).into(),
            ]),
            (_, None) => solver::waiting_text(self.failed_tasks).into(),
            (_, Some(hint)) => hint_text(hint, position.to_move(), opponent),
        })
    }

    /// The game after the hinted move. `None` if that move ends the game.
    fn explanation_target(self) -> Option<(Game, Viewpoint)> {
        let column = self.hint()?.cell.column();
        let game = self.hints.game()?.with_move(column).filter(|game| game.outcome().is_none())?;
        Some((game, self.store.with(viewpoint)))
    }

    fn marks(self) -> Vec<Mark> {
        let hint = self.hint().zip(self.position().map(Position::to_move));
        hint.map_or_else(Vec::new, |(hint, side)| Mark::hint(hint, side))
    }

    fn labels(self) -> Vec<ColumnLabel> {
        let game = self.hints.game().filter(|_| self.settings.get().outcomes);
        game.map_or_else(Vec::new, |game| {
            ColumnLabel::outcomes(game, self.scores.get(), self.store.with(viewpoint))
        })
    }
}

fn hint_text(hint: Hint, side: Color, other_player: PlayerArg) -> String {
    let column = hint.cell.column();
    let forecast = match hint.forecast {
        Forecast::Draw => t!(hint_forecast_draw).into(),
        Forecast::Win { winner, moves } if winner == side => t!(hint_forecast_win, moves),
        Forecast::Win { moves, .. } => t!(hint_forecast_loss, other_player, moves),
    };
    let reason = match hint.reason {
        HintReason::Wins => return t!(hint_wins, column),
        HintReason::ThreatensTwice(_) => t!(hint_double_threat, column),
        HintReason::Blocks => t!(hint_blocks, column, other_player),
        HintReason::OnlyWin => t!(hint_only_win, column),
        HintReason::OnlyDraw => t!(hint_only_draw, column),
        HintReason::QuickestWin => t!(hint_quickest_win, column),
        HintReason::Draws => t!(hint_safe, column),
        HintReason::SlowestLoss => t!(hint_slowest_loss, column),
    };
    join_sentences([reason, forecast])
}
