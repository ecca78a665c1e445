//! The first screen of `/learn`.

use leptos::prelude::*;

use super::{
    address, insights::InsightsCard, lesson::Pips, own_games::OwnGames, practice::AT_A_TIME,
    syllabus::Syllabus,
};
use crate::{
    app::{Page, components::Later, stores::Learner},
    engine::{Color, Game, course::Lesson},
    i18n::t,
    model::study::CourseRecord,
};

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
pub fn Overview(syllabus: &'static Syllabus) -> impl IntoView {
    let own_games = OwnGames::follow();
    own_games.catch_up();
    // Computed once the history has loaded. Reviews are untracked, so that a review finishing
    // doesn't change the button just as the player taps it.
    let suggestion = Memo::new(move |last: Option<&Option<Suggestion>>| {
        own_games.learner.lessons.with(|_| ());
        let is_loaded = own_games.records.is_loaded();
        is_loaded.then(|| untrack(|| suggest(syllabus, own_games))).or(last.cloned().flatten())
    });
    let is_ready = Memo::new(move |_| suggestion.read().is_some());
    move || {
        is_ready.get().then(|| {
            let field = move |get: fn(Suggestion) -> String| move || suggestion.get().map(get);
            let entry = move |(lesson, number)| view! { <Entry syllabus lesson number learner=own_games.learner /> };
            view! {
                <div class="learn">
                    <section class="card next-step" aria-label=t!(your_next_step)>
                        <p class="eyebrow" aria-hidden="true">{t!(your_next_step)}</p>
                        <h2>{field(|suggestion| suggestion.title)}</h2>
                        <p>{field(|suggestion| suggestion.detail)}</p>
                        <a class="button primary" href=field(|suggestion| suggestion.href)>{field(|suggestion| suggestion.action.into())}</a>
                    </section>
                    <Later>
                        <section class="card course">
                            <h2>{t!(course_heading)}</h2>
                            <ol>{syllabus.course.lessons.iter().zip(1..).map(entry).collect_view()}</ol>
                        </section>
                        <Later><Training own=own_games /></Later>
                    </Later>
                </div>
            }
        })
    }
}

fn suggest(syllabus: &Syllabus, own_games: OwnGames) -> Suggestion {
    let due = own_games.schedule().map_or(0, |schedule| schedule.due.len());
    let next = own_games.learner.lessons.with(|progress| {
        let course_progress = CourseRecord(progress.all());
        let lesson = &syllabus.course.lessons[course_progress.next_lesson(&syllabus.course)?];
        Some((lesson, course_progress.count(lesson).0 > 0, course_progress.is_under_way(lesson)))
    });
    let has_begun = own_games.learner.lessons.with(|progress| !progress.all().is_empty());
    match next {
        // A new learner is always offered the first lesson, even if practice cards are due.
        Some((lesson, is_begun, is_under_way)) if due == 0 || is_under_way || !has_begun => {
            Suggestion {
                title: syllabus.text(&lesson.name).into(),
                detail: syllabus.text(&lesson.about()).into(),
                action: if is_begun { t!(go_on_with_the_lesson) } else { t!(start_the_lesson) },
                href: address::lesson(&lesson.name),
            }
        }
        _ if due > 0 => Suggestion {
            title: t!(practice_heading).into(),
            detail: t!(practice_sitting, count = due.min(AT_A_TIME)),
            action: t!(practise_now),
            href: address::practice(),
        },
        _ => Suggestion {
            title: t!(course_is_done).into(),
            detail: t!(course_is_done_detail).into(),
            action: t!(go_and_play),
            href: Page::Play.href(),
        },
    }
}

#[component]
fn Entry(
    syllabus: &'static Syllabus,
    lesson: &'static Lesson,
    number: usize,
    learner: Learner,
) -> impl IntoView {
    let counts = Memo::new(move |_| {
        learner.lessons.with(|progress| CourseRecord(progress.all()).count(lesson))
    });
    view! {
        <li>
            <a href=address::lesson(&lesson.name) class:finished=move || counts.get().0 == counts.get().1>
                <span class="number" aria-hidden="true">{number}</span>
                <strong>{syllabus.text(&lesson.name)}</strong>" "
                <small>{syllabus.text(&lesson.about())}</small>" "
                <Pips lesson learner />
                <span class="visually-hidden">{move || t!(exercises_done, solved = counts.get().0, count = counts.get().1)}</span>
            </a>
        </li>
    }
}

#[component]
fn Training(own: OwnGames) -> impl IntoView {
    let is_due = move || own.schedule().is_some_and(|schedule| !schedule.due.is_empty());
    let drill = |side: Color| view! { <a class="button" href=address::drill(side)>{t!(drill_as, side)}</a> };
    view! {
        <div class="training">
            <section class="card">
                <h2>{t!(openings_heading)}</h2>
                <p>{t!(openings_about)}</p>
                <div class="controls">
                    {Color::ALL.map(drill)}
                    <a class="button" href=address::explorer(Game::new())>{t!(explore)}</a>
                </div>
            </section>
            <section class="card">
                <h2>{t!(practice_heading)}</h2>
                <p>{move || own.standing()}</p>
                <a class="button" hidden=move || !is_due() href=address::practice()>{t!(practise)}</a>
            </section>
            <InsightsCard own />
            <a class="button" href=Page::Guide.href()>{t!(read_the_guide)}</a>
            <a class="button" href=Page::Bots.href()>{t!(write_a_bot)}</a>
        </div>
    }
}
