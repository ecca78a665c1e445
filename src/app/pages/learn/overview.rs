//! The first screen of `/learn`.

use leptos::prelude::*;

use super::{
    insights::InsightsCard, lesson::ProgressDots, own_games::OwnGamesStore,
    practice::MAX_SESSION_CARDS, routes, syllabus::Syllabus,
};
use crate::app::{Page, components::Deferred, stores::ProgressStore};
use crate::engine::{Color, Game, course::Lesson};
use crate::i18n::t;
use crate::model::study::CourseProgress;

/// The content of the "next step" card.
#[derive(Clone, PartialEq)]
struct Suggestion {
    title: String,
    detail: String,
    action: &'static str,
    href: String,
}

/// The suggested next step, followed by the lessons and the other kinds of training.
#[component]
pub fn LearnOverview(syllabus: &'static Syllabus) -> impl IntoView {
    let own_games = OwnGamesStore::new();
    own_games.review_pending();
    // Computed once the history has loaded. Reviews are untracked, so that a review finishing
    // doesn't change the button just as the player taps it.
    let suggestion = Memo::new(move |last: Option<&Option<Suggestion>>| {
        own_games.progress.with(|_| ());
        let is_loaded = own_games.records.is_loaded();
        is_loaded.then(|| untrack(|| suggest(syllabus, own_games))).or(last.cloned().flatten())
    });
    let is_ready = Memo::new(move |_| suggestion.read().is_some());
    move || {
        is_ready.get().then(|| {
            let field = move |get: fn(Suggestion) -> String| move || suggestion.get().map(get);
            let entry = move |(lesson, number)| view! { <LessonListItem syllabus lesson number progress=own_games.progress /> };
            view! {
                <div class="learn">
                    <section class="card next-step" aria-label=t!(your_next_step)>
                        <p class="eyebrow" aria-hidden="true">{t!(your_next_step)}</p>
                        <h2>{field(|suggestion| suggestion.title)}</h2>
                        <p>{field(|suggestion| suggestion.detail)}</p>
                        <a class="button primary" href=field(|suggestion| suggestion.href)>{field(|suggestion| suggestion.action.into())}</a>
                    </section>
                    <Deferred>
                        <section class="card course">
                            <h2>{t!(course_heading)}</h2>
                            <ol>{syllabus.course.lessons.iter().zip(1..).map(entry).collect_view()}</ol>
                        </section>
                        <Deferred><TrainingCards own_games /></Deferred>
                    </Deferred>
                </div>
            }
        })
    }
}

fn suggest(syllabus: &Syllabus, own_games: OwnGamesStore) -> Suggestion {
    let due = own_games.schedule().map_or(0, |schedule| schedule.due.len());
    let next = own_games.progress.with(|entries| {
        let progress = CourseProgress(entries);
        let lesson = &syllabus.course.lessons[progress.next_lesson(&syllabus.course)?];
        // A new learner is always offered the first lesson, even if practice cards are due.
        let comes_first = due == 0 || progress.is_in_progress(lesson) || !progress.has_begun();
        comes_first.then(|| (lesson, progress.exercise_counts(lesson).0 > 0))
    });
    match next {
        Some((lesson, is_begun)) => Suggestion {
            title: syllabus.text(&lesson.id).into(),
            detail: syllabus.text(&lesson.about_key()).into(),
            action: if is_begun { t!(continue_lesson) } else { t!(start_the_lesson) },
            href: routes::lesson_href(&lesson.id),
        },
        _ if due > 0 => Suggestion {
            title: t!(practice_heading).into(),
            detail: t!(practice_session_size, count = due.min(MAX_SESSION_CARDS)),
            action: t!(practise_now),
            href: routes::practice_href(),
        },
        _ => Suggestion {
            title: t!(course_is_done).into(),
            detail: t!(course_is_done_detail).into(),
            action: t!(course_play_a_game),
            href: Page::Play.href(),
        },
    }
}

#[component]
fn LessonListItem(
    syllabus: &'static Syllabus,
    lesson: &'static Lesson,
    number: usize,
    progress: ProgressStore,
) -> impl IntoView {
    let counts = Memo::new(move |_| {
        progress.with(|entries| CourseProgress(entries).exercise_counts(lesson))
    });
    view! {
        <li>
            <a href=routes::lesson_href(&lesson.id) class:finished=move || counts.get().0 == counts.get().1>
                <span class="number" aria-hidden="true">{number}</span>
                <strong>{syllabus.text(&lesson.id)}</strong>" "
                <small>{syllabus.text(&lesson.about_key())}</small>" "
                <ProgressDots lesson progress />
                <span class="visually-hidden">{move || t!(exercises_done, solved = counts.get().0, count = counts.get().1)}</span>
            </a>
        </li>
    }
}

#[component]
fn TrainingCards(own_games: OwnGamesStore) -> impl IntoView {
    let is_due = move || own_games.schedule().is_some_and(|schedule| !schedule.due.is_empty());
    let drill = |side: Color| view! { <a class="button" href=routes::drill_href(side)>{t!(drill_as, side)}</a> };
    view! {
        <div class="training">
            <section class="card">
                <h2>{t!(openings_heading)}</h2>
                <p>{t!(openings_detail)}</p>
                <div class="controls">
                    {Color::ALL.map(drill)}
                    <a class="button" href=routes::explorer_href(Game::new())>{t!(explore)}</a>
                </div>
            </section>
            <section class="card">
                <h2>{t!(practice_heading)}</h2>
                <p>{move || own_games.schedule_text()}</p>
                <a class="button" hidden=move || !is_due() href=routes::practice_href()>{t!(practise)}</a>
            </section>
            <InsightsCard own_games />
            <a class="button" href=Page::Guide.href()>{t!(read_the_guide)}</a>
            <a class="button" href=Page::Bots.href()>{t!(write_a_bot)}</a>
        </div>
    }
}
