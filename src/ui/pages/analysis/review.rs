use leptos::prelude::*;

use super::{grade_badge::grade_badge, retry, store::Study};
use crate::{
    engine::{
        Cell, Color, Outcome, Score,
        coach::{
            grade::Grade,
            judgement::Judgement,
            summary::{self, Accuracy, Verdict},
        },
    },
    ui::phrases,
    words::{Player, Viewpoint, sentences, t},
};

/// The summary, and the errors: first those that a person could see.
#[component]
pub fn Review(study: Study) -> impl IntoView {
    let is_graded = Memo::new(move |_| study.is_graded());
    let is_complete = Memo::new(move |_| {
        is_graded.get() && study.review.read().iter().all(|it| it.line_wanted().is_none())
    });
    let verdict = move || match is_graded.get() {
        true => verdict(Verdict::of(&study.review.read()), study.viewpoint.get()),
        false if study.stalled.any() => t!(no_answer).into(),
        false => t!(reviewing, number = study.review.read().len(), count = study.move_count()),
    };
    let accuracy = move |side| {
        let text = move || match is_graded.get() {
            true => accuracy(study.player(side), Accuracy::of(&study.review.read(), side)),
            false => format!("{}…", t!(player_label, player = study.player(side))),
        };
        view! { <p>{text}</p> }
    };
    // They wait for the last reason, so that the list does not grow under the player's finger.
    let [seen, deep] = [0, 1].map(|kind| {
        Memo::new(move |_| match is_complete.get() {
            true => {
                summary::errors(&study.review.read())[kind].iter().map(Judgement::number).collect()
            }
            false => Vec::new(),
        })
    });
    let list = move |numbers: Memo<Vec<usize>>| {
        view! { <ul class="errors"><For each=move || numbers.get() key=|&number| number children=move |number| error(study, number) /></ul> }
    };
    let deep_summary = move || t!(deep_slips, count = deep.read().len());
    view! {
        <section class="review" aria-label=t!(review) aria-busy=move || (!is_complete.get()).to_string()>
            <p class="verdict">{verdict}</p>
            <div class="small-print">{Color::ALL.map(accuracy)}</div>
            {list(seen)}
            <details class="deep-slips" hidden=move || deep.read().is_empty()>
                <summary>{deep_summary}</summary>
                {list(deep)}
            </details>
            <button class="button primary" hidden=move || !is_complete.get() || retry::errors(study).is_empty() on:click=move |_| retry::go_to(study, 0)>
                {t!(try_again)}
            </button>
        </section>
    }
}

fn verdict(verdict: Verdict, view: Viewpoint) -> String {
    let (by, is_finished, easier) = match verdict {
        Verdict::Turned { by, is_finished, easier } => (by, is_finished, easier),
        Verdict::Unchanged(Outcome::Win(side)) => {
            return t!(won_throughout, player = view.player(side));
        }
        Verdict::Unchanged(Outcome::Draw) => return t!(drawn_throughout).into(),
        Verdict::NoMoves => return t!(no_moves_to_review).into(),
    };
    let (number, player, column) = (by.number(), view.player(by.mover()), by.column);
    let turn = match (is_finished, by.grade, by.best_score > Score::DRAW) {
        (true, Grade::Mistake, _) => t!(decided_win_to_draw, number, player, column),
        (true, _, true) => t!(decided_win_to_loss, number, player, column),
        (true, _, false) => t!(decided_draw_to_loss, number, player, column),
        (false, Grade::Mistake, _) => t!(changed_win_to_draw, number, player, column),
        (false, _, true) => t!(changed_win_to_loss, number, player, column),
        (false, _, false) => t!(changed_draw_to_loss, number, player, column),
    };
    match easier {
        _ if !by.is_deep() => turn,
        Some(number) => sentences([turn, t!(hard_to_see_so_start, number)]),
        None => sentences([turn.as_str(), t!(hard_to_see)]),
    }
}

fn accuracy(player: Player, accuracy: Accuracy) -> String {
    match accuracy.percent() {
        Some(percent) => {
            t!(accuracy, player, percent, kept = accuracy.kept, count = accuracy.counted)
        }
        None => t!(accuracy_of_nothing, player),
    }
}

fn error(study: Study, number: usize) -> impl IntoView {
    let judgement = Memo::new(move |_| study.judgement(number));
    let text = move || {
        let it = judgement.get()?;
        let view = study.viewpoint.get();
        let reason = if it.is_deep() {
            phrases::brief_reason(&it, view)
        } else {
            phrases::reason(&it, view)
        };
        Some(reason.unwrap_or("…".into()))
    };
    view! {
        <li>
            <button on:click=move |_| study.go_to_move(number)>{move || judgement.get().map(|it| grade_badge(it, true))} {t!(move_number, number)}</button>
            " "
            {text}
        </li>
    }
}

#[component]
pub fn MoveList(study: Study) -> impl IntoView {
    let game = Memo::new(move |_| (study.exploration().game(), study.exploration().set_up()));
    let moves = move || game.get().0.discs().zip(1..).skip(game.get().1).collect::<Vec<_>>();
    let entry = move |((cell, color), number): ((Cell, Color), usize)| {
        let judgement = Memo::new(move |_| study.judgement(number));
        let current =
            move || study.last_judgement().filter(|it| it.number() == number).map(|_| "step");
        view! {
            <li>
                <button class=color.name() aria-current=current on:click=move |_| study.go_to_move(number)>
                    <small>{format!("{number}. ")}</small>
                    <span class="visually-hidden">{move || t!(side_plays, player = study.player(color)) + " "}</span>
                    <b>{cell.column().to_string()}</b>
                    {move || judgement.get().map(|it| grade_badge(it, false))}
                    <span class="visually-hidden">{move || judgement.get().map(|it| t!(and_then, forecast = phrases::forecast(it.forecast())))}</span>
                </button>
            </li>
        }
    };
    view! {
        <section class="card wide" hidden=move || study.move_count() == 0>
            <h2>{t!(every_move)}</h2>
            <ol class="move-list"><For each=moves key=|&entry| entry children=entry /></ol>
            <p class="small-print">{t!(grades_explained)}</p>
        </section>
    }
}
