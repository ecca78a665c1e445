//! The lesson screen: a lesson's steps, followed by a summary.

use leptos::{either::Either, prelude::*};

use super::{
    exercise::{BoardContent, ExampleKind, ExerciseAction, ExerciseStore, ExerciseView},
    routes,
    syllabus::Syllabus,
};
use crate::app::{
    Page, browser::document, explain::DetailLevel, stores::ProgressStore, syncing::SyncStore,
};
use crate::engine::{
    Game,
    course::{Claim, Lesson, LessonStep, StepKind},
};
use crate::i18n::t;
use crate::model::{
    record::ProgressEntry,
    study::{CourseProgress, Exercise, Phase},
};

/// The screen for one lesson. With no `step`, it resumes where the player left off.
#[component]
pub fn LessonScreen(
    syllabus: &'static Syllabus,
    lesson_index: usize,
    step: Option<usize>,
) -> impl IntoView {
    let lesson = &syllabus.course.lessons[lesson_index];
    let progress = SyncStore::from_context().progress();
    let resume_step =
        || untrack(|| progress.with(|entries| CourseProgress(entries).resume_step(lesson)));
    // An index one past the last step shows the summary.
    let step_index = RwSignal::new(step.or_else(resume_step).unwrap_or(0).min(lesson.steps.len()));
    let is_over = Memo::new(move |_| step_index.get() == lesson.steps.len());
    Effect::new(move || document::replace_url(&routes::step_href(&lesson.id, step_index.get())));
    Effect::watch(move || is_over.get(), |_, _, _| document::focus("main"), false);
    move || match is_over.get() {
        false => Either::Left(view! { <LessonSteps syllabus lesson_index step_index progress /> }),
        true => Either::Right(view! { <LessonEnd syllabus lesson_index step_index progress /> }),
    }
}

/// The content of the first of `steps`. An example is shown from the side of the next exercise.
fn step_content(steps: &[LessonStep]) -> BoardContent {
    let step = &steps[0];
    let next_exercise = steps.iter().find(|step| step.task().is_some()).unwrap_or(step);
    let kind = match step.kind {
        StepKind::Fours => ExampleKind::Fours,
        StepKind::Threats => ExampleKind::Threats,
        StepKind::Picture => ExampleKind::Explained(DetailLevel::Summary),
        StepKind::Proof => ExampleKind::Explained(DetailLevel::Proof),
        StepKind::Outcomes => ExampleKind::Outcomes,
        StepKind::Exercise(task) => return BoardContent::Exercise(Exercise::new(step.game, task)),
    };
    BoardContent::Example(step.game, kind, next_exercise.game.side_to_move())
}

#[component]
fn LessonSteps(
    syllabus: &'static Syllabus,
    lesson_index: usize,
    step_index: RwSignal<usize>,
    progress: ProgressStore,
) -> impl IntoView {
    let lesson = &syllabus.course.lessons[lesson_index];
    let step = move || &lesson.steps[step_index.get().min(lesson.steps.len() - 1)];
    let store = ExerciseStore::new(
        step_content(&lesson.steps[step_index.get_untracked()..]),
        move |exercise| {
            if exercise.phase == Phase::Done {
                let lesson = lesson.id.clone();
                let (position, clean) = (exercise.start, exercise.is_clean());
                progress.add(&[ProgressEntry::Exercise { lesson, position, clean }]);
            }
        },
    );
    Effect::new(move || {
        // An exercise's own fours would give away its answer, so only those on the board are drawn.
        let on_board =
            |claim: &Claim| if let Claim::Open(target) = *claim { Some(target) } else { None };
        store.targets.set(step().claims.iter().filter_map(on_board).collect());
    });
    let go_to = move |to: usize| {
        step_index.set(to);
        if to < lesson.steps.len() {
            store.set_content(step_content(&lesson.steps[to..]));
        }
        document::scroll_into_view(".learn-stage .coach-status");
    };
    let subtitle = move || {
        let (number, count) = (step_index.get() + 1, lesson.steps.len());
        t!(lesson_step_counter, name = syllabus.text(&lesson.id), number, count)
    };
    view! {
        <ExerciseView
            store
            subtitle=Signal::derive(subtitle)
            text=Signal::derive(move || syllabus.text(&step().text_key).to_owned())
            hint=Signal::derive(move || syllabus.text(&step().hint_key()).to_owned())
            back=ExerciseAction::new(|| t!(back), move || step_index.get() != 0, move || go_to(step_index.get() - 1))
            next=ExerciseAction::next(store, move || go_to(step_index.get() + 1))
        />
    }
}

#[component]
fn LessonEnd(
    syllabus: &'static Syllabus,
    lesson_index: usize,
    step_index: RwSignal<usize>,
    progress: ProgressStore,
) -> impl IntoView {
    let lessons = &syllabus.course.lessons;
    let lesson = &lessons[lesson_index];
    let resume_step =
        Memo::new(move |_| progress.with(|entries| CourseProgress(entries).resume_step(lesson)));
    let counts = move || progress.with(|entries| CourseProgress(entries).exercise_counts(lesson));
    let summary = move || match counts() {
        (solved, count) if solved == count => t!(lesson_is_done, count),
        (solved, count) => t!(lesson_partly_done, solved, count),
    };
    let (next_href, next_label) = match lessons.get(lesson_index + 1) {
        Some(next) => {
            (routes::lesson_href(&next.id), t!(next_lesson, name = syllabus.text(&next.id)))
        }
        None => (routes::perfect_href(Game::new()), t!(next_lesson, name = t!(perfect_heading))),
    };
    let puzzles = lesson.theme.map(|theme| {
        let href = format!("{}?theme={}", Page::Puzzles.href(), theme.name());
        view! { <a class="button" href=href>{t!(related_puzzles)}</a> }
    });
    view! {
        <section class="card lesson-end">
            <ProgressDots lesson progress />
            <h2>{syllabus.text(&lesson.id)}</h2>
            <p role="status">{summary}</p>
            <a class="button primary" href=next_href>{next_label}</a>
            {puzzles}
            <button class="button" on:click=move |_| step_index.set(resume_step.get().unwrap_or(0))>
                {move || if resume_step.get().is_some() { t!(resume_exercises) } else { t!(repeat_lesson) }}
            </button>
            <a class="button" href=Page::Learn.href()>{t!(back_to_the_course)}</a>
        </section>
    }
}

/// A row of dots, one per exercise, that shows the player's results. The dots are hidden from
/// screen readers, so the caller must also give the count as text.
#[component]
pub fn ProgressDots(lesson: &'static Lesson, progress: ProgressStore) -> impl IntoView {
    let dot = move |step| {
        let result = move || progress.with(|entries| CourseProgress(entries).result(lesson, step));
        let class = move || match result() {
            Some(true) => "progress-dot clean",
            Some(false) => "progress-dot done",
            None => "progress-dot",
        };
        view! { <span class=class></span> }
    };
    view! { <span class="progress-dots" aria-hidden="true">{lesson.exercises().map(dot).collect_view()}</span> }
}
