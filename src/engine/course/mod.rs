//! The course of lessons, and the parser for the file that defines it. `docs/learning.md` describes
//! both.

mod claim;
mod model_game;
mod task;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod validation;

pub use claim::Claim;
pub use model_game::ModelGame;
pub use task::ExerciseTask;

use super::{Game, Seat, coach::idea::Idea, puzzle_set::theme::PuzzleTheme};

/// The file's first line.
const HEADER: &str = "fourfall-lessons 1";

/// All the lessons and model games, in teaching order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub lessons: Vec<Lesson>,
    pub model_games: Vec<ModelGame>,
}

/// One lesson: a sequence of example boards and exercises.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// The lesson's id, which is used in URLs and in message keys.
    pub id: String,
    /// The [names](Idea::name) of the ideas that the lesson teaches.
    pub ideas: Vec<&'static str>,
    /// The theme of the puzzles that practise this lesson.
    pub theme: Option<PuzzleTheme>,
    pub steps: Vec<LessonStep>,
}

/// One step of a lesson: a board with a text, either as an example or as an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// The message key of the step's text.
    pub text_key: String,
    pub game: Game,
    pub kind: StepKind,
    /// What the text says about the board and, in an exercise, about every correct move.
    pub claims: Vec<Claim>,
    /// The position that this exercise had in an earlier release. Progress on it still counts.
    pub former_game: Option<Game>,
    /// The kind's name and the step's other fields, which only tests read.
    #[cfg(test)]
    pub fields: Vec<String>,
}

/// What a lesson step shows, or asks the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// The board, with both sides' threats.
    Threats,
    /// The board, with the fours that the step's claims name.
    Fours,
    /// The coach's summary of who wins.
    Picture,
    /// The coach's full proof of who wins.
    Proof,
    /// The outcome of each column with best play.
    Outcomes,
    Exercise(ExerciseTask),
}

/// The error for an invalid course file. It holds the number of the first bad line, from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct ParseCourseError(pub usize);

impl Course {
    pub fn parse(file: &str) -> Result<Self, ParseCourseError> {
        let lines = file.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        match lines.next() {
            Some((HEADER, _)) => {}
            unexpected => return Err(ParseCourseError(unexpected.map_or(1, |(_, number)| number))),
        }
        let mut course = Self { lessons: Vec::new(), model_games: Vec::new() };
        for (line, number) in lines {
            let fields: Vec<_> = line.split_whitespace().collect();
            course.parse_line(&fields).ok_or(ParseCourseError(number))?;
        }
        Ok(course)
    }

    /// Adds one line of the file to the course. Returns `None` if the line is invalid.
    fn parse_line(&mut self, fields: &[&str]) -> Option<()> {
        match *fields {
            // Lessons and games share the names under which progress is stored.
            ["lesson" | "game", id, ..]
                if self.index_of(id).or(self.game_index_of(id)).is_some() =>
            {
                return None;
            }
            ["lesson", id] => self.lessons.push(Lesson { id: id.into(), ..Lesson::default() }),
            ["game", id, side, moves] => self.model_games.push(ModelGame::parse(id, side, moves)?),
            ["note", ply, text_key, ref claims @ ..] => {
                self.model_games.last_mut()?.add_note(ply, text_key, claims)?;
            }
            ["ideas", ref names @ ..] => {
                let known_name = |name: &&str| Some(Idea::from_name(name)?.name());
                self.lessons.last_mut()?.ideas =
                    names.iter().map(known_name).collect::<Option<_>>()?;
            }
            ["puzzles", theme] => {
                self.lessons.last_mut()?.theme = Some(PuzzleTheme::from_name(theme)?)
            }
            [kind, text_key, position, ref rest @ ..] => {
                self.lessons
                    .last_mut()?
                    .steps
                    .push(LessonStep::parse(kind, text_key, position, rest)?);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.id == id)
    }

    pub fn game_index_of(&self, id: &str) -> Option<usize> {
        self.model_games.iter().position(|game| game.id == id)
    }

    /// The index of the first lesson that teaches `idea`.
    pub fn index_for_idea(&self, idea: Idea) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.ideas.contains(&idea.name()))
    }
}

/// The message key of the one-line description of the lesson or model game with this id.
pub fn about_key(id: &str) -> String {
    format!("{id}-about")
}

impl Lesson {
    pub fn exercises(&self) -> impl Iterator<Item = &LessonStep> {
        self.steps.iter().filter(|step| step.task().is_some())
    }
}

impl LessonStep {
    fn parse(name: &str, text_key: &str, position: &str, rest: &[&str]) -> Option<Self> {
        let game = Game::from_notation(position).ok()?;
        let (former_game, rest) = match rest {
            ["was", position, rest @ ..] => (Some(Game::from_notation(position).ok()?), rest),
            _ => (None, rest),
        };
        let (kind, claims): (_, &[&str]) = match (name, rest) {
            ("threats", []) => (StepKind::Threats, &[]),
            ("fours", claims) => (StepKind::Fours, claims),
            ("picture", _) => (StepKind::Picture, &[]),
            ("proof", _) => (StepKind::Proof, &[]),
            ("outcomes", _) => (StepKind::Outcomes, &[]),
            ("win", []) => (StepKind::Exercise(ExerciseTask::Win), &[]),
            ("stop" | "keep", claims) => (StepKind::Exercise(ExerciseTask::FindMove), claims),
            ("play", []) => (StepKind::Exercise(ExerciseTask::PlayOut), &[]),
            ("beat", [seat]) => (
                StepKind::Exercise(ExerciseTask::Beat(seat.parse::<Seat>().ok()?.opponent()?)),
                &[],
            ),
            _ => return None,
        };
        let claims = claims.iter().copied().map(Claim::parse).collect::<Option<_>>()?;
        (kind == StepKind::Threats || game.outcome().is_none()).then(|| Self {
            text_key: text_key.into(),
            game,
            kind,
            claims,
            former_game,
            #[cfg(test)]
            fields: [&[name], rest].concat().into_iter().map(String::from).collect(),
        })
    }

    /// The message key of an exercise's hint.
    pub fn hint_key(&self) -> String {
        format!("{}-hint", self.text_key)
    }

    pub fn task(&self) -> Option<ExerciseTask> {
        if let StepKind::Exercise(task) = self.kind { Some(task) } else { None }
    }
}
