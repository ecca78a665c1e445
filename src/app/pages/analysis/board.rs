//! The analysis page's board and the status line above it.

use leptos::prelude::*;

use super::{address::Overlay, key_moments::Coach, store::Study};
use crate::{
    app::{
        components::{Board, CellTable, Hand, Label, Mark, Picture, Status, Token},
        messages::forecast_sentence,
        solver,
    },
    engine::{
        Forecast, Outcome,
        coach::{judgement::Judgement, reason::Reason},
    },
    i18n::{sentences, t},
};

/// The status line in analysis mode: the result with best play, the last move and the side to move.
#[component]
pub fn AnalysisStatus(study: Study) -> impl IntoView {
    let to_move = move || study.shown.get().next_side();
    let best = move || study.scoring.get().complete()?.best();
    // The token has the colour of the side that the headline names.
    let token = Signal::derive(move || {
        let game = study.shown.get();
        let expected = || Some(Forecast::of(game.position().ok()?, best()?).outcome());
        match game.outcome().or_else(expected) {
            Some(Outcome::Win(winner)) => Token::Side(study.color(winner)),
            Some(Outcome::Draw) => Token::Draw,
            None => Token::Side(study.color(to_move())),
        }
    });
    let headline = Signal::derive(move || {
        match study
            .shown
            .get()
            .position()
            .map(|position| best().map(|score| Forecast::of(position, score)))
        {
            Err(over) if over.0 == Outcome::Draw => t!(game_is_drawn).into(),
            Err(_) => t!(side_has_won, player = study.player(!to_move())),
            Ok(Some(forecast)) => forecast_sentence(forecast, study.viewpoint.get()),
            Ok(None) => solver::waiting(study.stalled).into(),
        }
    });
    let detail = Signal::derive(move || {
        let game = study.shown.get();
        let last =
            game.discs().last().filter(|_| game.moves().len() > study.exploration().set_up());
        let last = last.map(|(cell, side)| {
            t!(
                move_made,
                number = game.moves().len(),
                player = study.player(side),
                column = cell.column()
            )
        });
        let next =
            game.outcome().is_none().then(|| t!(side_to_move, player = study.player(to_move())));
        sentences(last.into_iter().chain(next))
    });
    view! { <Status token headline detail /> }
}

/// The interactive board, which shows the coach's drawing while the coach is open.
#[component]
pub fn AnalysisBoard(study: Study, coach: Coach) -> impl IntoView {
    let (game, drawing) = (study.shown, Memo::new(move |_| coach.drawing()));
    let is_coached = Memo::new(move |_| drawing.read().is_some());
    let movable_side = Signal::derive(move || match is_coached.get() {
        true => coach.holding(),
        false => game.get().position().ok().map(|position| position.to_move()),
    });
    let labels = Signal::derive(move || match is_coached.get() {
        true => Vec::new(),
        false => Label::outcomes(game.get(), study.scoring.get(), study.palette()),
    });
    let marks = Memo::new(move |_| match (&*drawing.read(), study.overlay.get()) {
        (Some(drawing), _) => drawing.lettered_marks(),
        (_, Overlay::BestLine) => {
            study.best_line.get().map_or_else(Vec::new, |line| Mark::line(game.get(), line))
        }
        (_, Overlay::Threats) => Mark::threats(game.get()),
        (_, Overlay::Reason) => match (study.last_judgement(), study.advice()) {
            (Some(judgement), _) => reason_marks(judgement),
            (_, Some((side, hint))) => Mark::hint(hint, side),
            _ => Vec::new(),
        },
    });
    let play = move |column| match is_coached.get() {
        true => coach.play(column),
        false => study.play(column),
    };
    let input = Hand::new(movable_side, play).sharing_arrows();
    let picture = move |_: Option<&Picture>| {
        let picture = drawing
            .read()
            .as_ref()
            .map_or_else(|| Picture::of(game.get()), |drawing| drawing.picture());
        picture.set_up(study.exploration().set_up()).shown_in(study.palette())
    };
    let picture: Signal<_> = Memo::new(picture).into();
    view! {
        <div class="stage-board">
            <Board picture main=true marks labels hand=input />
            <CellTable picture />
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
