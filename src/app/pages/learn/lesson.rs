//! The lesson screen: a lesson's steps, followed by a summary.

use leptos::{either::Either, prelude::*};

use super::{
    address,
    exercise::{Action, Desk, DeskView, Subject},
    syllabus::Syllabus,
};
use crate::{
    app::{Page, browser::document, stores::Learner, syncing::Syncing},
    engine::{
        coach::idea::Idea,
        course::{Kind, Lesson, Step},
    },
    i18n::t,
    model::{
        record::Effort,
        study::{CourseRecord, Phase, Working},
    },
};

/// The screen for one lesson. With no `step`, it resumes where the player left off.
#[component]
pub fn LessonScreen(
    syllabus: &'static Syllabus,
    place: usize,
    step: Option<usize>,
) -> impl IntoView {
    let (lesson, learner) = (&syllabus.course.lessons[place], Syncing::from_context().learner());
    let resume_step = || {
        untrack(|| learner.lessons.with(|progress| CourseRecord(progress.all()).resumption(lesson)))
    };
    // An index one past the last step shows the summary.
    let step_index = RwSignal::new(step.or_else(resume_step).unwrap_or(0).min(lesson.steps.len()));
    let is_over = Memo::new(move |_| step_index.get() == lesson.steps.len());
    Effect::new(move || document::replace_address(&address::step(&lesson.name, step_index.get())));
    Effect::watch(move || is_over.get(), |_, _, _| document::focus("main"), false);
    move || match is_over.get() {
        false => Either::Left(view! { <Steps syllabus place at=step_index learner /> }),
        true => Either::Right(view! { <Ending syllabus place at=step_index learner /> }),
    }
}

fn subject(step: &Step) -> Subject {
    match step.kind {
        Kind::Threats => Subject::Threats(step.game),
        Kind::Picture => Subject::Picture(step.game),
        Kind::Outcomes => Subject::Outcomes(step.game),
        Kind::Exercise(task) => Subject::Exercise(Working::new(step.game, task)),
    }
}

#[component]
fn Steps(
    syllabus: &'static Syllabus,
    place: usize,
    at: RwSignal<usize>,
    learner: Learner,
) -> impl IntoView {
    let lesson = &syllabus.course.lessons[place];
    let step = move || &lesson.steps[at.get().min(lesson.steps.len() - 1)];
    let knows_idea = move |idea| {
        // These ideas need no terms from the course, so they can always be explained.
        matches!(idea, Idea::Four(_) | Idea::PlayedUnder)
            || syllabus.course.teaching(idea).is_some_and(|taught| taught <= place)
    };
    let store = Desk::new(subject(untrack(step)), knows_idea, move |exercise| {
        if exercise.phase == Phase::Done {
            let (lesson, position, clean) =
                (lesson.name.clone(), exercise.start, exercise.is_clean());
            learner.add(&[Effort::Exercise { lesson, position, clean }]);
        }
    });
    let go_to = move |to: usize| {
        at.set(to);
        lesson.steps.get(to).inspect(|step| store.put(subject(step)));
        document::reveal(".desk .coach-status");
    };
    let position_text = move || {
        t!(
            step_of_lesson,
            name = syllabus.text(&lesson.name),
            number = at.get() + 1,
            count = lesson.steps.len()
        )
    };
    view! {
        <DeskView
            desk=store
            place=Signal::derive(position_text)
            text=Signal::derive(move || syllabus.text(&step().text).to_owned())
            hint=Signal::derive(move || syllabus.text(&step().hint()).to_owned())
            back=Action::new(|| t!(go_back), move || at.get() != 0, move || go_to(at.get() - 1))
            onward=Action::onward(store, move || go_to(at.get() + 1))
        />
    }
}

#[component]
fn Ending(
    syllabus: &'static Syllabus,
    place: usize,
    at: RwSignal<usize>,
    learner: Learner,
) -> impl IntoView {
    let lessons = &syllabus.course.lessons;
    let lesson = &lessons[place];
    let resume_step = Memo::new(move |_| {
        learner.lessons.with(|progress| CourseRecord(progress.all()).resumption(lesson))
    });
    let summary = move || {
        let (solved, count) =
            learner.lessons.with(|progress| CourseRecord(progress.all()).count(lesson));
        if solved == count {
            t!(lesson_is_done, count)
        } else {
            t!(lesson_is_part_done, solved, count)
        }
    };
    let next = match lessons.get(place + 1) {
        Some(next) => {
            (address::lesson(&next.name), t!(next_lesson, name = syllabus.text(&next.name)))
        }
        None => (Page::Play.href(), t!(go_and_play).into()),
    };
    let puzzles = lesson.theme.map(|theme| {
        let href = format!("{}?theme={}", Page::Puzzles.href(), theme.name());
        view! { <a class="button" href=href>{t!(puzzles_on_this)}</a> }
    });
    view! {
        <section class="card lesson-end">
            <Pips lesson learner />
            <h2>{syllabus.text(&lesson.name)}</h2>
            <p role="status">{summary}</p>
            <a class="button primary" href=next.0>{next.1}</a>
            {puzzles}
            <button class="button" on:click=move |_| at.set(resume_step.get().unwrap_or(0))>
                {move || if resume_step.get().is_some() { t!(do_the_rest) } else { t!(do_it_again) }}
            </button>
            <a class="button" href=Page::Learn.href()>{t!(back_to_the_course)}</a>
        </section>
    }
}

/// A row of dots, one per exercise, that shows the player's results. The dots are hidden from
/// screen readers, so the caller must also give the count as text.
#[component]
pub fn Pips(lesson: &'static Lesson, learner: Learner) -> impl IntoView {
    let dot = move |step| {
        let class = move || match learner
            .lessons
            .with(|progress| CourseRecord(progress.all()).result(lesson, step))
        {
            Some(true) => "pip clean",
            Some(false) => "pip done",
            None => "pip",
        };
        view! { <span class=class></span> }
    };
    view! { <span class="pips" aria-hidden="true">{lesson.exercises().map(dot).collect_view()}</span> }
}
