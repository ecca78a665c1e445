//! The coach's status line and panel on the analysis page.

use leptos::{either::either, prelude::*};

use super::{
    super::url_state::{CoachTask, CoachTopic},
    messages,
    store::CoachStore,
};
use crate::app::{
    components::{Icon, StatusBar, StatusDisc},
    explain::{ExplanationPlayback, explanation_text, text},
    keyboard::on_key,
    links,
};
use crate::engine::{
    Game,
    coach::{
        explanation::{Explanation, Proof},
        idea::Idea,
    },
};
use crate::i18n::t;
use crate::model::study::PlayOutStatus;

/// The status line in coach mode, with a button that returns to the review.
#[component]
pub fn CoachStatus(coach: CoachStore) -> impl IntoView {
    let disc = Signal::derive(move || {
        let side = coach.movable_side().or(coach.winner.get());
        side.map_or(StatusDisc::Draw, |side| StatusDisc::Side(coach.analysis.color(side)))
    });
    let headline = Signal::derive(move || messages::headline(coach).to_owned());
    view! {
        <div class="coach-status">
            <StatusBar disc headline detail=Signal::derive(move || messages::detail(coach)) />
            <button class="icon-button" aria-label=t!(back_to_the_review) on:click=move |_| coach.analysis.set_topic(None)>{Icon::Close.view()}</button>
        </div>
    }
}

/// The coach's panel: the current task, and buttons to switch task or go to the next key moment.
/// The buttons don't move when the task changes, so a second tap never hits a different control.
#[component]
pub fn CoachPanel(coach: CoachStore) -> impl IntoView {
    on_key(move |event| {
        (event.key() == "Escape").then(|| coach.analysis.set_topic(None)).is_some()
    });
    let can_find = move || coach.has_better_move.get();
    let is_a_win = move || coach.winner.get().is_some();
    let is_done = move || {
        coach.is_solved() == Some(true) || coach.play_out_status.get() == Some(PlayOutStatus::Won)
    };
    let is_active = move |task: CoachTask| coach.task.get().initial() == task.initial();
    let button = move |task: CoachTask, label: &'static str| {
        let toggle = move |_| coach.set_task(if is_active(task) { CoachTask::Look } else { task });
        let is_find = matches!(task, CoachTask::Find(_));
        let is_watch = matches!(task, CoachTask::Watch(_));
        let is_suggested = move || if can_find() { is_find } else { is_watch };
        let is_primary = move || is_active(CoachTask::Look) && is_suggested();
        let is_offered = move || if is_find { can_find() } else { is_a_win() };
        view! {
            <button class="button" class:primary=is_primary hidden=move || !is_offered() aria-pressed=move || is_active(task).to_string() data-ignore-double-click on:click=toggle>{label}</button>
        }
    };
    let next_label = move || match (coach.topic.get(), coach.next_moment()) {
        (Some(CoachTopic::Move(current)), Some(number)) if number < current => {
            t!(earlier_moment, number)
        }
        (_, Some(number)) => t!(later_moment, number),
        (_, None) => t!(finish).into(),
    };
    let idea = move || coach.explanation.read().as_ref().and_then(Idea::from_explanation);
    let is_plan = |explanation: &Explanation| matches!(explanation.proof, Proof::Zugzwang(_));
    let shows_a_plan = move || coach.explanation.read().as_ref().is_some_and(is_plan);
    view! {
        // The other tasks have their own live regions.
        <div class="coach-text" aria-live=move || is_active(CoachTask::Look).then_some("polite")><CoachTaskView coach /></div>
        <div class="coach-buttons" hidden=move || coach.explanation.read().is_none()>
            {button(CoachTask::Find(None), t!(find_a_better_move))}
            {button(CoachTask::Watch(0), t!(playback_start))}
            {button(CoachTask::PlayOut(Game::new()), t!(play_it_out))}
            <button class="button" class:primary=move || is_done() || !is_a_win() data-ignore-double-click on:click=move |_| coach.analysis.set_topic(coach.next_moment().map(CoachTopic::Move))>{next_label}</button>
        </div>
        <p class="small-print" hidden=move || !shows_a_plan()>{t!(plan_legend)}</p>
        {move || tip_view(coach).filter(|_| !has_room_for_tip(coach))}
        {move || idea().map(|idea| view! { <a class="text-button lesson-link" href=links::lesson(idea)>{t!(related_lesson)}</a> })}
    }
}

fn tip_view(coach: CoachStore) -> Option<impl IntoView> {
    messages::tip(coach).map(|tip| view! { <p class="tip">{Icon::Hint.view()}{tip}</p> })
}

/// Whether the explanation is short enough for the tip to go above the buttons. On a phone,
/// anything below the buttons is off screen.
fn has_room_for_tip(coach: CoachStore) -> bool {
    let explanation = coach.explanation.get().filter(|explanation| explanation.line().is_empty());
    let idea = explanation.as_ref().and_then(Idea::from_explanation);
    matches!(idea, Some(Idea::Four(_) | Idea::PlayedUnder | Idea::OpenThree | Idea::DoubleThreat))
}

#[component]
fn CoachTaskView(coach: CoachStore) -> impl IntoView {
    // Re-render only when the kind of task changes, so that keyboard focus is preserved.
    let kind = Memo::new(move |_| coach.task.get().initial());
    let step = Signal::derive(
        move || if let CoachTask::Watch(step) = coach.task.get() { step } else { 0 },
    );
    move || {
        let (explanation, viewpoint) = (coach.explanation.get()?, coach.analysis.viewpoint.get());
        Some(either!(kind.get(),
            CoachTask::Look => view! {
                {explanation_text(&explanation, viewpoint)}
                {tip_view(coach).filter(|_| has_room_for_tip(coach))}
            },
            CoachTask::Watch(_) => view! { <ExplanationPlayback explanation viewpoint step on_step=move |step| coach.set_task(CoachTask::Watch(step)) /> },
            CoachTask::Find(_) => view! { <FindMoveView coach /> },
            CoachTask::PlayOut(_) => view! { <PlayOutView coach /> },
        ))
    }
}

#[component]
fn FindMoveView(coach: CoachStore) -> impl IntoView {
    let viewpoint = coach.analysis.viewpoint;
    let text = move || {
        let CoachTask::Find(tried) = coach.task.get() else { return None };
        let (candidate, consequence) = (coach.candidate.get()?, coach.consequence.read());
        Some(messages::find_move_text(&candidate, tried, consequence.as_ref(), viewpoint.get()))
    };
    let board_description =
        move || Some(text::describe_drawing(coach.consequence.read().as_ref()?, viewpoint.get()));
    view! {
        <div>
            <button class="text-button float-end" aria-disabled=move || (coach.is_solved() == Some(true)).then_some("true") data-ignore-double-click on:click=move |_| coach.reveal_move()>{t!(show_me)}</button>
            <p aria-live="polite">{text}" "<span class="visually-hidden">{board_description}</span></p>
        </div>
    }
}

#[component]
fn PlayOutView(coach: CoachStore) -> impl IntoView {
    let previous_game = move || coach.play_out.get()?.before_last_move();
    let take_back =
        move |_| previous_game().map_or((), |game| coach.set_task(CoachTask::PlayOut(game)));
    let has_a_move =
        move || matches!(coach.play_out_status.get(), Some(PlayOutStatus::Winning { .. }));
    view! {
        <p aria-live="polite">{move || messages::play_out_text(coach)}</p>
        <div>
            <button class="text-button" aria-disabled=move || previous_game().is_none().then_some("true") data-ignore-double-click on:click=take_back>{t!(take_back_move)}</button>
            <button class="text-button" aria-disabled=move || (!has_a_move()).then_some("true") data-ignore-double-click on:click=move |_| coach.reveal_move()>{t!(show_me)}</button>
        </div>
    }
}
