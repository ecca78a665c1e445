//! The coach's status line and panel on the analysis page.

use leptos::{either::EitherOf4, prelude::*};
use web_sys::MouseEvent;

use super::{
    super::address::{Task, Topic},
    messages,
    store::Coach,
};
use crate::{
    app::{
        components::{Icon, Status, Token},
        explain::{Watch, told, words},
        keyboard::on_key,
        links,
    },
    engine::{
        Game,
        coach::{explanation::Proof, idea::Idea},
    },
    i18n::t,
    model::study::Standing,
};

/// The status line in coach mode, with a button that returns to the review.
#[component]
pub fn CoachStatus(coach: Coach) -> impl IntoView {
    let token = Signal::derive(move || {
        let side = coach.holding().or(coach.winner.get());
        side.map_or(Token::Draw, |side| Token::Side(coach.study.color(side)))
    });
    let headline = Signal::derive(move || messages::headline(coach).to_owned());
    view! {
        <div class="coach-status">
            <Status token headline detail=Signal::derive(move || messages::detail(coach)) />
            <button class="icon-button" aria-label=t!(back_to_the_review) on:click=move |_| coach.study.discuss(None)>{Icon::Close.view()}</button>
        </div>
    }
}

/// The coach's panel: the current task, and buttons to switch task or go to the next key moment.
/// The buttons don't move when the task changes, so a second tap never hits a different control.
#[component]
pub fn CoachPanel(coach: Coach) -> impl IntoView {
    on_key(move |event| (event.key() == "Escape").then(|| coach.study.discuss(None)).is_some());
    let (can_find, is_a_win) = (move || coach.can_find.get(), move || coach.winner.get().is_some());
    let is_done =
        move || coach.is_solved() == Some(true) || coach.standing.get() == Some(Standing::Won);
    let is_active = move |task: Task| coach.task.get().afresh() == task.afresh();
    let button = move |task: Task, label: &'static str| {
        let toggle = once(move || coach.set_task(if is_active(task) { Task::Look } else { task }));
        let is_primary = move || {
            is_active(Task::Look)
                && if can_find() {
                    matches!(task, Task::Find(_))
                } else {
                    matches!(task, Task::Watch(_))
                }
        };
        let is_offered =
            move || if matches!(task, Task::Find(_)) { can_find() } else { is_a_win() };
        view! {
            <button class="button" class:primary=is_primary hidden=move || !is_offered() aria-pressed=move || is_active(task).to_string() on:click=toggle>{label}</button>
        }
    };
    let next_label = move || match (coach.topic.get(), coach.next()) {
        (Some(Topic::Move(current)), Some(number)) if number < current => {
            t!(earlier_moment, number)
        }
        (_, Some(number)) => t!(later_moment, number),
        (_, None) => t!(finish).into(),
    };
    let idea = move || coach.explanation.read().as_ref().and_then(Idea::of);
    let shows_a_plan = move || {
        coach
            .explanation
            .read()
            .as_ref()
            .is_some_and(|explanation| matches!(explanation.proof, Proof::Zugzwang(_)))
    };
    view! {
        // The other tasks have their own live regions.
        <div class="coach-text" aria-live=move || is_active(Task::Look).then_some("polite")><Body coach /></div>
        <div class="coach-buttons" hidden=move || coach.explanation.read().is_none()>
            {button(Task::Find(None), t!(find_a_better_move))}
            {button(Task::Watch(0), t!(watch_it))}
            {button(Task::PlayOut(Game::new()), t!(play_it_out))}
            <button class="button" class:primary=move || is_done() || !is_a_win() on:click=once(move || coach.study.discuss(coach.next().map(Topic::Move)))>{next_label}</button>
        </div>
        <p class="small-print" hidden=move || !shows_a_plan()>{t!(key_to_the_plan)}</p>
        {move || tip(coach).filter(|_| !has_room_for_tip(coach))}
        {move || idea().map(|idea| view! { <a class="text-button lesson-link" href=links::lesson(idea)>{t!(lesson_on_this)}</a> })}
    }
}

fn tip(coach: Coach) -> Option<impl IntoView> {
    messages::tip(coach).map(|tip| view! { <p class="tip">{Icon::Hint.view()}{tip}</p> })
}

/// Whether the explanation is short enough for the tip to go above the buttons. On a phone,
/// anything below the buttons is off screen.
fn has_room_for_tip(coach: Coach) -> bool {
    let idea = coach
        .explanation
        .read()
        .as_ref()
        .filter(|explanation| explanation.line().is_empty())
        .and_then(Idea::of);
    matches!(idea, Some(Idea::Four(_) | Idea::PlayedUnder | Idea::OpenThree | Idea::DoubleThreat))
}

/// Wraps a click handler so that a double click runs it only once.
fn once(press: impl Fn()) -> impl Fn(MouseEvent) {
    move |event| {
        if event.detail() < 2 {
            press();
        }
    }
}

#[component]
fn Body(coach: Coach) -> impl IntoView {
    // Re-render only when the kind of task changes, so that keyboard focus is preserved.
    let kind = Memo::new(move |_| coach.task.get().afresh());
    let step =
        Signal::derive(move || if let Task::Watch(step) = coach.task.get() { step } else { 0 });
    move || {
        let (explanation, viewpoint) = (coach.explanation.get()?, coach.study.viewpoint.get());
        Some(match kind.get() {
            Task::Look => EitherOf4::A(view! {
                {told(&explanation, viewpoint)}
                {tip(coach).filter(|_| has_room_for_tip(coach))}
            }),
            Task::Watch(_) => EitherOf4::B(
                view! { <Watch explanation viewpoint step on_step=move |step| coach.set_task(Task::Watch(step)) /> },
            ),
            Task::Find(_) => EitherOf4::C(view! { <Finding coach /> }),
            Task::PlayOut(_) => EitherOf4::D(view! { <Practising coach /> }),
        })
    }
}

#[component]
fn Finding(coach: Coach) -> impl IntoView {
    let text = move || {
        let Task::Find(tried) = coach.task.get() else { return None };
        let (candidate, view) = (coach.lead.get()?, coach.study.viewpoint.get());
        Some(messages::finding(&candidate, tried, coach.consequence.read().as_ref(), view))
    };
    let board_description =
        move || Some(words::drawn(coach.consequence.read().as_ref()?, coach.study.viewpoint.get()));
    view! {
        <div>
            <button class="text-button aside" aria-disabled=move || (coach.is_solved() == Some(true)).then_some("true") on:click=once(move || coach.show_me())>{t!(show_me)}</button>
            <p aria-live="polite">{text}" "<span class="visually-hidden">{board_description}</span></p>
        </div>
    }
}

#[component]
fn Practising(coach: Coach) -> impl IntoView {
    let previous_game = move || coach.practice.get()?.taken_back();
    let take_back = move || previous_game().map_or((), |game| coach.set_task(Task::PlayOut(game)));
    let has_a_move = move || matches!(coach.standing.get(), Some(Standing::Winning { .. }));
    view! {
        <p aria-live="polite">{move || messages::practising(coach)}</p>
        <div>
            <button class="text-button" aria-disabled=move || previous_game().is_none().then_some("true") on:click=once(take_back)>{t!(take_it_back)}</button>
            <button class="text-button" aria-disabled=move || (!has_a_move()).then_some("true") on:click=once(move || coach.show_me())>{t!(show_me)}</button>
        </div>
    }
}
