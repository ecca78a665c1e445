//! The coach's status line and panel on the analysis page.

use std::mem::discriminant;

use leptos::{either::either, prelude::*};

use super::{
    super::url_state::{CoachTask, CoachTopic},
    messages,
    store::CoachStore,
    tips,
};
use crate::app::{
    browser::document,
    components::{Dialog, Icon, StatusBar, StatusDisc},
    explain::{CommentaryPanel, CommentaryText, DetailLevel},
    keyboard::on_key,
};
use crate::engine::{Game, coach::key_moments::KeyMoment, move_number};
use crate::i18n::t;
use crate::model::study::PlayOutStatus;

/// The status line in coach mode, with a button that returns to the review.
#[component]
pub fn CoachStatus(coach: CoachStore) -> impl IntoView {
    let disc = Memo::new(move |_| {
        let side = coach.movable_side().or(coach.moment.get().map(KeyMoment::side));
        let side = side.or_else(|| coach.commentary.read().as_ref()?.winner());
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
    let tasks = [
        (CoachTask::Find(None), t!(find_a_better_move)),
        (CoachTask::Stop(Game::new()), t!(try_to_stop_it)),
        (CoachTask::PlayOut(Game::new()), t!(play_it_out)),
        (CoachTask::Read(DetailLevel::Playback(0)), t!(playback_start)),
        (CoachTask::Read(DetailLevel::Proof), t!(show_the_proof)),
    ];
    let is_active = move |task: CoachTask| coach.task.get().initial() == task;
    let offered = Memo::new(move |_| {
        tasks
            .into_iter()
            .map(|(task, _)| task)
            .filter(|&task| coach.offers(task))
            .collect::<Vec<_>>()
    });
    let button = move |(task, label): (CoachTask, &'static str)| {
        let toggle = move |_| {
            coach.set_task(if is_active(task) { CoachTask::DEFAULT } else { task });
            // These tasks are done on the board, so a keyboard user needs the focus there.
            if !matches!(coach.task.get(), CoachTask::Read(_))
                && document::find(".coach-buttons :focus-visible").is_some()
            {
                document::focus(".column[tabindex='0']");
            }
        };
        let is_primary = Memo::new(move |_| {
            is_active(CoachTask::DEFAULT) && offered.read().first() == Some(&task)
        });
        view! {
            <button class="button" class:primary=is_primary hidden=move || !offered.read().contains(&task) aria-pressed=move || is_active(task).to_string() data-ignore-double-click on:click=toggle>{label}</button>
        }
    };
    let is_next_primary = Memo::new(move |_| {
        let is_finished = coach.play_out_status.get() == Some(PlayOutStatus::Finished);
        is_finished || coach.is_solved() == Some(true) || offered.read().is_empty()
    });
    let next_label = move || match (coach.topic.get(), coach.next_moment().map(KeyMoment::ply)) {
        (Some(CoachTopic::Move(current)), Some(next)) if next < current => {
            t!(earlier_moment, number = move_number(next))
        }
        (_, Some(next)) => t!(later_moment, number = move_number(next)),
        (_, None) => t!(finish).into(),
    };
    let go_on = move |_| {
        coach.analysis.set_topic(coach.next_moment().map(|next| CoachTopic::Move(next.ply())))
    };
    let training = Memo::new(move |_| {
        tips::training_link(coach.moment.get(), coach.commentary.read().as_ref()?)
    });
    let tip = Memo::new(move |_| {
        let (moment, lead) = (coach.moment.get()?, coach.analysis.story.read().as_ref()?.lead);
        let is_whole_own_game = coach.analysis.review.game.get().1 == 0
            && coach.analysis.viewpoint.get().side.is_some();
        let leads_own_game = is_whole_own_game && lead == Some(moment);
        tips::tip(
            moment,
            leads_own_game,
            coach.commentary.read().as_ref()?,
            coach.analysis.viewpoint.get(),
        )
    });
    let [find, others @ ..] = tasks;
    view! {
        // The other tasks have their own live regions.
        <div class="coach-text" aria-live=move || matches!(coach.task.get(), CoachTask::Read(DetailLevel::Summary | DetailLevel::Proof)).then_some("polite")><CoachTaskView coach /></div>
        <div class="stack coach-actions" hidden=move || coach.commentary.read().is_none()>
            <div class="coach-buttons">
                {button(find)}
                <button class="button" class:primary=is_next_primary data-ignore-double-click on:click=go_on>{Memo::new(move |_| next_label())}</button>
            </div>
            <div class="coach-buttons">{others.map(button)}</div>
        </div>
        {move || tip.get().map(|tip| view! { <p class="tip">{Icon::Hint.view()}{tip}</p> })}
        {move || training.get().map(|(label, href)| view! { <a class="text-button lesson-link" href=href>{label}</a> })}
    }
}

#[component]
fn CoachTaskView(coach: CoachStore) -> impl IntoView {
    // Re-render only when the kind of task changes, so that keyboard focus is preserved.
    let shown = Memo::new(move |_| {
        (discriminant(&coach.task.get()), coach.commentary.get(), coach.analysis.viewpoint.get())
    });
    let level = Signal::derive(move || {
        if let CoachTask::Read(level) = coach.task.get() { level } else { DetailLevel::Summary }
    });
    let on_step = move |step| coach.set_task(CoachTask::Read(DetailLevel::Playback(step)));
    move || {
        let (_, commentary, viewpoint) = shown.get();
        Some(either!(coach.task.get_untracked(),
            CoachTask::Read(_) => view! { <CommentaryText commentary=commentary? viewpoint level on_step /> },
            CoachTask::Find(_) => view! { <FindMoveView coach /> },
            _ => view! { <PlayOutView coach /> },
        ))
    }
}

#[component]
fn FindMoveView(coach: CoachStore) -> impl IntoView {
    let (viewpoint, why_open) = (coach.analysis.viewpoint, RwSignal::new(false));
    let board_description = move || {
        let commentary = coach
            .attempt_commentary
            .get()
            .filter(|_| !coach.attempt.get().is_some_and(|attempt| attempt.misses_a_quick_win()));
        Some(commentary?.describe(DetailLevel::Summary, viewpoint.get()))
    };
    let why = move || {
        let (game, viewpoint) = untrack(|| Some((coach.attempt.get()?.after, viewpoint.get())))?;
        Some(view! { <CommentaryPanel commentary=coach.attempt_commentary game viewpoint /> })
    };
    // One button changes its job, because removing it would lose the keyboard focus.
    let is_solved = move || coach.is_solved() == Some(true);
    let help = move |_| if is_solved() { why_open.set(true) } else { coach.reveal_move() };
    view! {
        <div>
            <button class="text-button float-end" data-ignore-double-click on:click=help>{move || if is_solved() { t!(why) } else { t!(show_me) }}</button>
            <p aria-live="polite">{Memo::new(move |_| messages::find_move_text(coach))}" "<span class="visually-hidden">{Memo::new(move |_| board_description())}</span></p>
        </div>
        <Dialog title=t!(why) open=why_open>{why}</Dialog>
    }
}

#[component]
fn PlayOutView(coach: CoachStore) -> impl IntoView {
    let previous_game = move || coach.play_out.get()?.before_last_move();
    let take_back = move |_| previous_game().map_or((), |game| coach.continue_at(game));
    let is_stopping = move || matches!(coach.task.get(), CoachTask::Stop(_));
    let can_help = move || {
        is_stopping() || matches!(coach.play_out_status.get(), Some(PlayOutStatus::ToMove { .. }))
    };
    let help = move |_| {
        if !is_stopping() {
            return coach.reveal_move();
        }
        coach.set_task(CoachTask::PlayOut(Game::new()));
        document::focus("main");
    };
    let board_description = move || {
        Some(
            coach
                .current_plan
                .get()?
                .describe(DetailLevel::Summary, coach.analysis.viewpoint.get()),
        )
    };
    view! {
        <p aria-live="polite">{Memo::new(move |_| messages::play_out_text(coach))}" "<span class="visually-hidden">{board_description}</span></p>
        <div>
            <button class="text-button" aria-disabled=move || previous_game().is_none().then_some("true") data-ignore-double-click on:click=take_back>{t!(take_back_move)}</button>
            <button class="text-button" aria-disabled=move || (!can_help()).then_some("true") data-ignore-double-click on:click=help>{move || if is_stopping() { t!(swap_sides) } else { t!(show_me) }}</button>
        </div>
    }
}
