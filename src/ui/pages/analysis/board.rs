use leptos::prelude::*;

use super::store::{Overlay, Retrying, Study};
use crate::{
    engine::{
        Color, Forecast, Outcome,
        coach::{judgement::Judgement, reason::Reason},
    },
    ui::{
        components::{Board, CellTable, Hand, Label, Mark, Picture, Status, Token},
        phrases::forecast_sentence,
    },
    words::{sentences, t},
};

#[component]
pub fn AnalysisStatus(study: Study) -> impl IntoView {
    let to_move = move || Color::after(study.shown.get().moves().len());
    let best = move || study.scoring.get().complete()?.best();
    // The disc is that of the side which the headline names.
    let token = Signal::derive(move || {
        let game = study.shown.get();
        let expected = || Some(Forecast::of(game.position().ok()?, best()?).outcome());
        match game.outcome().or_else(expected) {
            Some(Outcome::Win(winner)) => Token::Side(winner),
            Some(Outcome::Draw) => Token::Draw,
            None => Token::Side(to_move()),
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
            Ok(None) => match study.retry.get().map(|it| it.tried.map(|tried| tried.is_error())) {
                None => crate::ui::solver::waiting(study.stalled),
                Some(None) => t!(find_a_better_move),
                Some(Some(true)) => t!(not_that_one),
                Some(Some(false)) => t!(a_better_move),
            }
            .into(),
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

#[component]
pub fn AnalysisBoard(study: Study) -> impl IntoView {
    let game = study.shown;
    let holding = Signal::derive(move || {
        let is_waiting = study.retry.get().is_some_and(|it| it.tried.is_some());
        game.get().position().ok().filter(|_| !is_waiting).map(|position| position.to_move())
    });
    let labels = Signal::derive(move || match study.retry.get() {
        Some(_) => Vec::new(),
        None => Label::outcomes(game.get(), study.scoring.get()),
    });
    let marks = Memo::new(move |_| match study.retry.get() {
        Some(Retrying { tried: Some(tried), .. }) => match tried.reason {
            // These would give the answer away.
            Some(Reason::MissedWin { .. } | Reason::MissedForcedWin { .. }) => Vec::new(),
            _ => reason_marks(tried),
        },
        Some(_) => Vec::new(),
        None if study.overlay.get() == Overlay::BestLine => {
            study.best_line.get().map_or_else(Vec::new, |line| Mark::line(game.get(), line))
        }
        None if study.overlay.get() == Overlay::Threats => Mark::threats(game.get()),
        None => study.last_judgement().map_or_else(Vec::new, reason_marks),
    });
    let hand = Hand::new(holding, move |column| study.play(column)).sharing_arrows();
    let picture = Picture::following(game);
    view! {
        <div class="stage-board">
            <Board picture main=true marks labels hand />
            <CellTable picture />
        </div>
    }
}

/// Draws a move's reason on the board as it stands after that move.
fn reason_marks(it: Judgement) -> Vec<Mark> {
    let (mover, after, Some(reason)) = (it.mover(), it.after, it.reason) else {
        return Vec::new();
    };
    let most = if it.is_deep() { 3 } else { usize::MAX };
    let opening_of = |from, line| Mark::line(from, line).into_iter().take(most);
    match reason {
        Reason::MissedWin { cell } => vec![Mark::threat(cell, mover)],
        Reason::LeftWinOpen { cell } | Reason::PlayedUnder { cell } => {
            vec![Mark::threat(cell, !mover)]
        }
        Reason::AllowedDoubleThreat { reply, cells } => {
            let reply = after.board().landing(reply).map(|cell| Mark::ghost(cell, !mover, "1"));
            cells.map(|cell| Mark::threat(cell, !mover)).into_iter().chain(reply).collect()
        }
        Reason::ForcedLoss { line } => opening_of(after, line).collect(),
        Reason::MissedForcedWin { line } => {
            let struck = it
                .before
                .board()
                .landing(it.column)
                .map(|cell| Mark::new("struck", cell, mover, "✕".into()));
            struck.into_iter().chain(opening_of(it.before, line)).collect()
        }
    }
}
