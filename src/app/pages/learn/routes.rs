//! Parses and builds the URLs of the `/learn` screens. `docs/learning.md` lists the parameters.

use leptos_router::params::ParamsMap;

use crate::{
    app::{Page, links},
    engine::{Color, Game, coach::idea::Idea, course::Course, solver::BOOK_DISCS},
};

/// A screen of the `/learn` page, as selected by the URL query.
#[derive(Clone, Copy, PartialEq)]
pub enum LearnScreen {
    Overview,
    /// Both indices count from 0. With no `step`, the lesson resumes where the player left off.
    Lesson {
        lesson_index: usize,
        step: Option<usize>,
    },
    Practice,
    Explorer(Game),
    Drill(Color),
}

impl LearnScreen {
    /// `None` if the query names a lesson or idea that isn't in the course.
    pub fn from_query(query: &ParamsMap, course: &Course) -> Option<Self> {
        let step =
            query.get_str("step").and_then(|text| text.parse::<usize>().ok()?.checked_sub(1));
        Some(if let Some(name) = query.get_str("lesson") {
            Self::Lesson { lesson_index: course.index_of(name)?, step }
        } else if let Some(name) = query.get_str("idea") {
            let lesson_index = course.index_for_idea(Idea::from_name(name)?)?;
            Self::Lesson { lesson_index, step: Some(0) }
        } else if let Some(side) = query.get_str("drill") {
            Self::Drill(Color::from_name(side).unwrap_or(Color::Red))
        } else if query.get_str("opening").is_some() {
            Self::Explorer(links::parse_game(query, "opening").0.truncated(BOOK_DISCS))
        } else if query.get_str("practice").is_some() {
            Self::Practice
        } else {
            Self::Overview
        })
    }
}

pub fn lesson_href(name: &str) -> String {
    format!("{}?lesson={name}", Page::Learn.href())
}

pub fn step_href(name: &str, step: usize) -> String {
    format!("{}&step={}", lesson_href(name), step + 1)
}

pub fn practice_href() -> String {
    Page::Learn.href() + "?practice"
}

pub fn explorer_href(game: Game) -> String {
    format!("{}?opening={game}", Page::Learn.href())
}

pub fn drill_href(side: Color) -> String {
    format!("{}?drill={}", Page::Learn.href(), side.name())
}
