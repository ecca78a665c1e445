//! The `/learn` page: the course, model games, the opening trainer, "Beat Perfect", and practice
//! from the player's own games.

mod beat_perfect;
mod drill;
mod exercise;
mod explorer;
mod insights;
mod lesson;
mod model_game;
mod overview;
mod own_games;
mod practice;
mod routes;
mod syllabus;

use leptos::{either::either, prelude::*, task::spawn_local};
pub use own_games::OwnGamesStore;
pub use practice::MAX_SESSION_CARDS;

use self::{
    beat_perfect::BeatPerfect, drill::OpeningDrill, explorer::OpeningExplorer,
    lesson::LessonScreen, model_game::ModelGameScreen, overview::LearnOverview,
    practice::PracticeScreen, routes::LearnScreen, syllabus::Syllabus,
};
use crate::app::{
    Page,
    browser::document,
    components::Deferred,
    stores::{Notice, NoticeStore, ReadyStore},
    syncing::SyncStore,
};
use crate::i18n::t;

/// The `/learn` page. It loads the course, and then shows the screen that the URL selects.
#[component]
pub fn LearnPage() -> impl IntoView {
    let (loaded, hold) = (RwSignal::new(None), expect_context::<ReadyStore>().hold());
    let syncing = SyncStore::from_context();
    spawn_local(async move {
        let (syllabus, _) = futures::join!(Syllabus::load(), syncing.load_progress());
        loaded.try_set(Some(syllabus));
        drop(hold);
    });
    move || {
        Some(either!(loaded.get()?,
            Some(syllabus) => view! { <LearnRouter syllabus /> },
            None => view! { <p class="empty-state">{t!(chunk_load_failed)}</p> },
        ))
    }
}

#[component]
fn LearnRouter(syllabus: &'static Syllabus) -> impl IntoView {
    let (query, notices) = (Page::Learn.query(), expect_context::<NoticeStore>());
    Effect::watch(move || query.track(), |(), _, _| document::focus("main"), false);
    move || {
        let screen = LearnScreen::from_query(&query.get(), &syllabus.course).unwrap_or_else(|| {
            notices.show(Notice::page_error(t!(no_such_lesson)));
            LearnScreen::Overview
        });
        let screen = move || {
            either!(screen,
                LearnScreen::Overview => view! { <LearnOverview syllabus /> },
                LearnScreen::Lesson { lesson_index, step } => view! { <LessonScreen syllabus lesson_index step /> },
                LearnScreen::ModelGame(game_index) => view! { <ModelGameScreen syllabus game_index /> },
                LearnScreen::BeatPerfect(start) => view! { <BeatPerfect start /> },
                LearnScreen::Practice => view! { <PracticeScreen /> },
                LearnScreen::Explorer(start) => view! { <OpeningExplorer start /> },
                LearnScreen::Drill(side) => view! { <OpeningDrill side /> },
            )
        };
        view! { <Deferred>{screen()}</Deferred> }
    }
}
