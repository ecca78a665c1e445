//! The first screen of `/learn`.

use leptos::prelude::*;

use super::{
    beat_perfect::BeatPerfectCard, insights::InsightsCard, lesson::ProgressDots,
    own_games::OwnGamesStore, practice::MAX_SESSION_CARDS, routes, syllabus::Syllabus,
};
use crate::app::{Page, components::Deferred, links, stores::ProgressStore};
use crate::engine::{
    Color, Game,
    course::{Lesson, ModelGame, about_key},
};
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
            let model_entry = move |model| view! { <ModelGameListItem syllabus model progress=own_games.progress /> };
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
                            <h2>{t!(model_games_heading)}</h2>
                            <p class="small-print">{t!(model_games_detail)}</p>
                            <ol>{syllabus.course.model_games.iter().map(model_entry).collect_view()}</ol>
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
            detail: syllabus.text(&about_key(&lesson.id)).into(),
            action: if is_begun { t!(continue_lesson) } else { t!(start_the_lesson) },
            href: routes::lesson_href(&lesson.id),
        },
        _ if due > 0 => Suggestion {
            title: t!(practice_heading).into(),
            detail: t!(practice_session_size, count = due.min(MAX_SESSION_CARDS)),
            action: t!(practise_now),
            href: links::practice(),
        },
        _ => {
            own_games.progress.with(|entries| after_the_lessons(syllabus, CourseProgress(entries)))
        }
    }
}

/// The next model game, and then "Beat Perfect" until it has been won with no help.
fn after_the_lessons(syllabus: &Syllabus, progress: CourseProgress) -> Suggestion {
    match syllabus.course.model_games.iter().find(|model| progress.game_result(model).is_none()) {
        Some(model) => Suggestion {
            title: syllabus.text(&model.id).into(),
            detail: syllabus.text(&about_key(&model.id)).into(),
            action: t!(model_game_start),
            href: routes::model_game_href(&model.id),
        },
        None if progress.perfect_result() != Some(true) => Suggestion {
            title: t!(perfect_heading).into(),
            detail: t!(perfect_about).into(),
            action: t!(perfect_play),
            href: routes::perfect_href(Game::new()),
        },
        None => Suggestion {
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
                <small>{syllabus.text(&about_key(&lesson.id))}</small>" "
                <ProgressDots lesson progress />
                <span class="visually-hidden">{move || t!(exercises_done, solved = counts.get().0, count = counts.get().1)}</span>
            </a>
        </li>
    }
}

#[component]
fn ModelGameListItem(
    syllabus: &'static Syllabus,
    model: &'static ModelGame,
    progress: ProgressStore,
) -> impl IntoView {
    let is_done =
        move || progress.with(|entries| CourseProgress(entries).game_result(model)).is_some();
    view! {
        <li>
            <a href=routes::model_game_href(&model.id) class:finished=is_done>
                <span class=format!("number disc {}", model.side.name()) aria-hidden="true"></span>
                <strong>{syllabus.text(&model.id)}</strong>" "
                <small>{syllabus.text(&about_key(&model.id))}</small>" "
                <small class="done-label" hidden=move || !is_done()>{t!(model_game_finished)}</small>
            </a>
        </li>
    }
}

#[component]
fn TrainingCards(own_games: OwnGamesStore) -> impl IntoView {
    let is_due = move || own_games.schedule().is_some_and(|schedule| !schedule.due.is_empty());
    let drill =
        |side: Color| view! { <a class="button" href=links::drill(side)>{t!(drill_as, side)}</a> };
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
                <a class="button" hidden=move || !is_due() href=links::practice()>{t!(practise)}</a>
            </section>
            <BeatPerfectCard progress=own_games.progress />
            <InsightsCard own_games />
            <a class="button" href=Page::Guide.href()>{t!(read_the_guide)}</a>
            <a class="button" href=Page::Bots.href()>{t!(write_a_bot)}</a>
        </div>
    }
}
