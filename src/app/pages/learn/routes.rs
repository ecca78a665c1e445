//! Parses and builds the URLs of the `/learn` screens. `docs/learning.md` lists the parameters.

use leptos_router::params::ParamsMap;

use crate::app::{Page, links};
use crate::engine::{Color, Game, coach::idea::Idea, course::Course, solver::BOOK_DISCS};

/// A screen of the `/learn` page, as selected by the URL query.
#[derive(Clone, Copy, PartialEq)]
pub enum LearnScreen {
    Overview,
    /// Both indices count from 0. With no `step`, the lesson resumes where the player left off.
    Lesson {
        lesson_index: usize,
        step: Option<usize>,
    },
    /// The index of a model game.
    ModelGame(usize),
    /// The moves so far.
    BeatPerfect(Game),
    Practice,
    Explorer(Game),
    Drill(Color),
}

impl LearnScreen {
    /// `None` if the query names a lesson, idea or model game that isn't in the course.
    pub fn from_query(query: &ParamsMap, course: &Course) -> Option<Self> {
        let step =
            query.get_str("step").and_then(|text| text.parse::<usize>().ok()?.checked_sub(1));
        Some(if let Some(name) = query.get_str("lesson") {
            Self::Lesson { lesson_index: course.index_of(name)?, step }
        } else if let Some(name) = query.get_str("idea") {
            let lesson_index = course.index_for_idea(Idea::from_name(name)?)?;
            Self::Lesson { lesson_index, step: Some(0) }
        } else if let Some(name) = query.get_str("game") {
            Self::ModelGame(course.game_index_of(name)?)
        } else if query.get_str("perfect").is_some() {
            let game = links::parse_game(query, "perfect").0;
            Self::BeatPerfect(if game.outcome().is_some() { Game::new() } else { game })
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

pub fn explorer_href(game: Game) -> String {
    format!("{}?opening={game}", Page::Learn.href())
}

pub fn model_game_href(name: &str) -> String {
    format!("{}?game={name}", Page::Learn.href())
}

pub fn perfect_href(game: Game) -> String {
    format!("{}?perfect={game}", Page::Learn.href())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{game, query};

    fn screen(href: &str) -> Option<LearnScreen> {
        LearnScreen::from_query(&query(href), &course())
    }

    fn course() -> Course {
        Course::parse(include_str!("../../../../data/lessons.txt")).unwrap()
    }

    #[test]
    fn each_link_opens_its_screen() {
        let name = &course().lessons[1].id;
        for (href, expected) in [
            (Page::Learn.href(), LearnScreen::Overview),
            (lesson_href(name), LearnScreen::Lesson { lesson_index: 1, step: None }),
            (step_href(name, 0), LearnScreen::Lesson { lesson_index: 1, step: Some(0) }),
            (links::practice(), LearnScreen::Practice),
            (explorer_href(Game::new()), LearnScreen::Explorer(Game::new())),
            (explorer_href(game("445")), LearnScreen::Explorer(game("445"))),
            (links::drill(Color::Yellow), LearnScreen::Drill(Color::Yellow)),
            (model_game_href(&course().model_games[1].id), LearnScreen::ModelGame(1)),
            (perfect_href(game("44")), LearnScreen::BeatPerfect(game("44"))),
        ] {
            assert!(screen(&href) == Some(expected), "{href}");
        }
    }

    #[test]
    fn an_ideas_link_starts_the_lesson_that_teaches_it() {
        let Some(LearnScreen::Lesson { lesson_index, step }) =
            screen(&links::lesson(Idea::OpenThree))
        else {
            panic!("not a lesson")
        };
        assert!(course().lessons[lesson_index].ideas.contains(&Idea::OpenThree.name()));
        assert_eq!(step, Some(0));
        assert!(Color::ALL.iter().all(|&side| screen(&links::middle_game_lesson(side)).is_some()));
    }

    #[test]
    fn an_unknown_lesson_is_an_error_and_other_bad_values_fall_back() {
        assert!(screen("?lesson=nope").is_none() && screen("?idea=").is_none());
        let first_lesson = lesson_href(&course().lessons[0].id);
        for (href, expected) in [
            (
                &*format!("{first_lesson}&step=0"),
                LearnScreen::Lesson { lesson_index: 0, step: None },
            ),
            ("?drill=green", LearnScreen::Drill(Color::Red)),
            ("?opening=44x5", LearnScreen::Explorer(game("44"))),
            ("?opening=123456712345", LearnScreen::Explorer(game("1234567123"))),
        ] {
            assert!(screen(href) == Some(expected), "{href}");
        }
    }
}
