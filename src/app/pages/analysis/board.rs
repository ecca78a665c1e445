//! The analysis page's board and the status line above it.

use leptos::prelude::*;

use super::{
    coach::CoachStore, headline::early_ending_text, store::AnalysisStore, strip::WinnerStrip,
    url_state::Overlay,
};
use crate::app::{
    components::{
        BoardInput, BoardView, CellTable, ColumnLabel, DiscGrid, Mark, StatusBar, StatusDisc,
    },
    messages::forecast_sentence,
    solver,
};
use crate::engine::{
    Forecast, Outcome,
    coach::{error_fact::ErrorFact, judgement::Judgement},
};
use crate::i18n::{join_sentences, t};

/// The status line in analysis mode: the result with best play, the last move and the side to move.
#[component]
pub fn AnalysisStatus(analysis: AnalysisStore) -> impl IntoView {
    let to_move = move || analysis.shown.get().side_to_move();
    let forecast = move || {
        let position = analysis.shown.get().position().ok()?;
        Some(Forecast::from_score(position, analysis.scoring.get().final_scores()?.best()?))
    };
    // The disc has the colour of the side that the headline names.
    let ending =
        move || analysis.ending().filter(|_| analysis.shown.get() == analysis.review.game.get().0);
    let expected = move || {
        let result = analysis.shown.get().outcome().or(ending().unzip().1);
        result.or_else(|| Some(forecast()?.outcome()))
    };
    let disc = Memo::new(move |_| match expected() {
        Some(Outcome::Win(winner)) => StatusDisc::Side(analysis.color(winner)),
        Some(Outcome::Draw) => StatusDisc::Draw,
        None => StatusDisc::Side(analysis.color(to_move())),
    });
    let headline =
        Signal::derive(move || match (analysis.shown.get().outcome(), ending(), forecast()) {
            (Some(Outcome::Draw), ..) => t!(game_is_drawn).into(),
            (Some(_), ..) => t!(side_has_won, player = analysis.player(!to_move())),
            (_, Some(ending), _) => early_ending_text(ending, analysis.viewpoint.get()),
            (.., Some(forecast)) => forecast_sentence(forecast, analysis.viewpoint.get()),
            (.., None) => solver::waiting_text(analysis.failed_tasks).into(),
        });
    let detail = Signal::derive(move || {
        let game = analysis.shown.get();
        let last = analysis.last_move_text(game);
        let next = (game.outcome().is_none() && ending().is_none())
            .then(|| t!(side_to_move, player = analysis.player(to_move())));
        join_sentences(last.into_iter().chain(next))
    });
    view! { <StatusBar disc headline detail /> }
}

/// The interactive board, which shows the coach's drawing while the coach is open.
#[component]
pub fn AnalysisBoard(analysis: AnalysisStore, coach: CoachStore) -> impl IntoView {
    let (game, drawing) = (analysis.shown, Memo::new(move |_| coach.drawing()));
    let is_coached = Memo::new(move |_| drawing.read().is_some());
    let movable_side = Memo::new(move |_| match is_coached.get() {
        true => coach.movable_side(),
        false => game.get().position().ok().map(|position| position.to_move()),
    });
    let labels = Memo::new(move |_| match is_coached.get() {
        true => Vec::new(),
        false => {
            ColumnLabel::outcomes(game.get(), analysis.scoring.get(), analysis.viewpoint.get())
        }
    });
    let marks = Memo::new(move |_| match (&*drawing.read(), analysis.overlay.get()) {
        (Some(drawing), _) => drawing.marks_with_rows(),
        (_, Overlay::BestLine) => {
            analysis.best_line.get().map_or_else(Vec::new, |line| Mark::line(game.get(), line))
        }
        (_, Overlay::Threats) => {
            Mark::threats(game.get()).into_iter().chain(Mark::row_numbers()).collect()
        }
        (_, Overlay::Reason) => match (analysis.last_judgement(), analysis.setup_hint()) {
            (Some(judgement), _) => reason_marks(judgement),
            (_, Some((side, hint))) => Mark::hint(hint, side),
            _ => Vec::new(),
        },
    });
    let play = move |column| match is_coached.get() {
        true => coach.play(column),
        false => analysis.play(column),
    };
    let input = BoardInput::new(movable_side.into(), play).with_arrows_on_focus();
    let grid = move |_: Option<&DiscGrid>| {
        let grid = drawing.read().as_ref().map(|drawing| drawing.grid());
        let grid = grid.unwrap_or_else(|| DiscGrid::from_game(game.get()));
        grid.with_setup_moves(analysis.exploration().setup_moves()).with_palette(analysis.palette())
    };
    let grid: Signal<_> = Memo::new(grid).into();
    view! {
        <div class="stage-board">
            <BoardView grid is_main=true marks labels input />
            <WinnerStrip analysis />
            <CellTable grid />
        </div>
    }
}

/// The marks that show the reason for a move's grade, on the board after that move.
fn reason_marks(judgement: Judgement) -> Vec<Mark> {
    let mover = judgement.mover();
    match judgement.fact {
        Some(ErrorFact::MissedWin { cell }) => vec![Mark::threat(cell, mover)],
        Some(ErrorFact::LeftWinOpen { cell } | ErrorFact::PlayedUnder { cell }) => {
            vec![Mark::threat(cell, !mover)]
        }
        Some(ErrorFact::AllowedDoubleThreat { reply, cells }) => {
            let reply =
                judgement.after.board().landing(reply).map(|cell| Mark::ghost(cell, !mover, "1"));
            cells.map(|cell| Mark::threat(cell, !mover)).into_iter().chain(reply).collect()
        }
        _ => Vec::new(),
    }
}
