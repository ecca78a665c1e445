//! The analysis page's board and the status line above it.

use leptos::prelude::*;

use super::{key_moments::CoachStore, store::AnalysisStore, url_state::Overlay};
use crate::app::{
    components::{
        BoardInput, BoardView, CellTable, ColumnLabel, DiscGrid, Mark, StatusBar, StatusDisc,
    },
    messages::forecast_sentence,
    solver,
};
use crate::engine::{
    Forecast, Outcome,
    coach::{judgement::Judgement, reason::Reason},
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
    let expected = move || analysis.shown.get().outcome().or_else(|| Some(forecast()?.outcome()));
    let disc = Signal::derive(move || match expected() {
        Some(Outcome::Win(winner)) => StatusDisc::Side(analysis.color(winner)),
        Some(Outcome::Draw) => StatusDisc::Draw,
        None => StatusDisc::Side(analysis.color(to_move())),
    });
    let headline = Signal::derive(move || match (analysis.shown.get().outcome(), forecast()) {
        (Some(Outcome::Draw), _) => t!(game_is_drawn).into(),
        (Some(_), _) => t!(side_has_won, player = analysis.player(!to_move())),
        (None, Some(forecast)) => forecast_sentence(forecast, analysis.viewpoint.get()),
        (None, None) => solver::waiting_text(analysis.failed_tasks).into(),
    });
    let detail = Signal::derive(move || {
        let game = analysis.shown.get();
        let number = game.moves().len();
        let last = game.discs().last().filter(|_| number > analysis.exploration().setup_moves());
        let last = last.map(|(cell, side)| {
            t!(move_description, number, player = analysis.player(side), column = cell.column())
        });
        let next =
            game.outcome().is_none().then(|| t!(side_to_move, player = analysis.player(to_move())));
        join_sentences(last.into_iter().chain(next))
    });
    view! { <StatusBar disc headline detail /> }
}

/// The interactive board, which shows the coach's drawing while the coach is open.
#[component]
pub fn AnalysisBoard(analysis: AnalysisStore, coach: CoachStore) -> impl IntoView {
    let (game, drawing) = (analysis.shown, Memo::new(move |_| coach.drawing()));
    let is_coached = Memo::new(move |_| drawing.read().is_some());
    let movable_side = Signal::derive(move || match is_coached.get() {
        true => coach.movable_side(),
        false => game.get().position().ok().map(|position| position.to_move()),
    });
    let labels = Signal::derive(move || match is_coached.get() {
        true => Vec::new(),
        false => ColumnLabel::outcomes(game.get(), analysis.scoring.get(), analysis.palette()),
    });
    let marks = Memo::new(move |_| match (&*drawing.read(), analysis.overlay.get()) {
        (Some(drawing), _) => drawing.marks_with_axes(),
        (_, Overlay::BestLine) => {
            analysis.best_line.get().map_or_else(Vec::new, |line| Mark::line(game.get(), line))
        }
        (_, Overlay::Threats) => Mark::threats(game.get()),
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
    let input = BoardInput::new(movable_side, play).with_arrows_on_focus();
    let grid = move |_: Option<&DiscGrid>| {
        let grid = drawing.read().as_ref().map(|drawing| drawing.grid());
        let grid = grid.unwrap_or_else(|| DiscGrid::from_game(game.get()));
        grid.with_setup_moves(analysis.exploration().setup_moves()).with_palette(analysis.palette())
    };
    let grid: Signal<_> = Memo::new(grid).into();
    view! {
        <div class="stage-board">
            <BoardView grid is_main=true marks labels input />
            <CellTable grid />
        </div>
    }
}

/// The marks that show the reason for a move's grade, on the board after that move.
fn reason_marks(judgement: Judgement) -> Vec<Mark> {
    let mover = judgement.mover();
    match judgement.reason {
        Some(Reason::MissedWin { cell }) => vec![Mark::threat(cell, mover)],
        Some(Reason::LeftWinOpen { cell } | Reason::PlayedUnder { cell }) => {
            vec![Mark::threat(cell, !mover)]
        }
        Some(Reason::AllowedDoubleThreat { reply, cells }) => {
            let reply =
                judgement.after.board().landing(reply).map(|cell| Mark::ghost(cell, !mover, "1"));
            cells.map(|cell| Mark::threat(cell, !mover)).into_iter().chain(reply).collect()
        }
        _ => Vec::new(),
    }
}
