//! The `/learn` page: the course, the opening trainer, and practice from the player's own games.

mod address;
mod drill;
mod exercise;
mod explorer;
mod insights;
mod lesson;
mod overview;
mod own_games;
mod practice;
mod syllabus;

use leptos::{
    either::{Either, EitherOf5},
    prelude::*,
    task::spawn_local,
};

use self::{
    address::Screen, drill::Drill, explorer::Explorer, lesson::LessonScreen, overview::Overview,
    practice::PracticeScreen, syllabus::Syllabus,
};
use crate::{
    app::{
        Page,
        browser::document,
        components::Later,
        stores::{Notice, Notices, Ready},
    },
    i18n::t,
};

/// The `/learn` page. It loads the course, and then shows the screen that the URL selects.
#[component]
pub fn LearnPage() -> impl IntoView {
    let (loaded, hold) = (RwSignal::new(None), expect_context::<Ready>().hold());
    spawn_local(async move {
        loaded.try_set(Some(Syllabus::load().await));
        drop(hold);
    });
    move || {
        Some(match loaded.get()? {
            Some(syllabus) => Either::Left(view! { <Screens syllabus /> }),
            None => Either::Right(view! { <p class="empty-state">{t!(part_not_loaded)}</p> }),
        })
    }
}

#[component]
fn Screens(syllabus: &'static Syllabus) -> impl IntoView {
    let (query, notices) = (Page::Learn.query(), expect_context::<Notices>());
    Effect::watch(move || query.track(), |(), _, _| document::focus("main"), false);
    move || {
        let screen = Screen::read(&query.get(), &syllabus.course).unwrap_or_else(|| {
            notices.show(Notice::lasting(t!(no_such_lesson)));
            Screen::Overview
        });
        let screen = move || match screen {
            Screen::Overview => EitherOf5::A(view! { <Overview syllabus /> }),
            Screen::Lesson { place: lesson_index, step } => {
                EitherOf5::B(view! { <LessonScreen syllabus place=lesson_index step /> })
            }
            Screen::Practice => EitherOf5::C(view! { <PracticeScreen /> }),
            Screen::Explorer(start) => EitherOf5::D(view! { <Explorer start /> }),
            Screen::Drill(side) => EitherOf5::E(view! { <Drill side /> }),
        };
        view! { <Later>{screen()}</Later> }
    }
}
