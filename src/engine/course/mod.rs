//! The course of lessons, and the parser for the file that defines it. `docs/learning.md` describes
//! both.

mod task;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod validation;

pub use task::ExerciseTask;

use super::{Game, Seat, coach::idea::Idea, puzzle_set::theme::PuzzleTheme};

/// The file's first line.
const HEADER: &str = "fourfall-lessons 1";

/// All the lessons, in teaching order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub lessons: Vec<Lesson>,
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
    /// The facts that the text states about the position, which tests verify.
    #[cfg(test)]
    pub claims: Vec<String>,
}

/// What a lesson step shows, or asks the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// The board, with both sides' threats.
    Threats,
    /// The coach's picture, which is its visual proof of who wins.
    Picture,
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
        let mut course = Self { lessons: Vec::new() };
        for (line, number) in lines {
            let fields: Vec<_> = line.split_whitespace().collect();
            course.parse_line(&fields).ok_or(ParseCourseError(number))?;
        }
        Ok(course)
    }

    /// Adds one line of the file to the course. Returns `None` if the line is invalid.
    fn parse_line(&mut self, fields: &[&str]) -> Option<()> {
        if let ["lesson", id] = *fields
            && self.index_of(id).is_none()
        {
            self.lessons.push(Lesson { id: id.into(), ..Lesson::default() });
            return Some(());
        }
        let lesson = self.lessons.last_mut()?;
        match *fields {
            ["ideas", ref names @ ..] => {
                let known_name = |name: &&str| Some(Idea::from_name(name)?.name());
                lesson.ideas = names.iter().map(known_name).collect::<Option<_>>()?;
            }
            ["puzzles", theme] => lesson.theme = Some(PuzzleTheme::from_name(theme)?),
            [kind, text_key, position, ref rest @ ..] => {
                lesson.steps.push(LessonStep::parse(kind, text_key, position, rest)?);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.id == id)
    }

    /// The index of the first lesson that teaches `idea`.
    pub fn index_for_idea(&self, idea: Idea) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.ideas.contains(&idea.name()))
    }
}

impl Lesson {
    /// The message key of the lesson's one-line description.
    pub fn about_key(&self) -> String {
        format!("{}-about", self.id)
    }

    pub fn exercises(&self) -> impl Iterator<Item = &LessonStep> {
        self.steps.iter().filter(|step| step.task().is_some())
    }
}

impl LessonStep {
    fn parse(kind: &str, text_key: &str, position: &str, rest: &[&str]) -> Option<Self> {
        let game = Game::from_notation(position).ok()?;
        let kind = match (kind, rest) {
            ("threats", _) => StepKind::Threats,
            ("picture", _) => StepKind::Picture,
            ("outcomes", _) => StepKind::Outcomes,
            ("win", []) => StepKind::Exercise(ExerciseTask::Win),
            ("stop", []) => StepKind::Exercise(ExerciseTask::Stop),
            ("keep", []) => StepKind::Exercise(ExerciseTask::Keep),
            ("play", []) => StepKind::Exercise(ExerciseTask::PlayOut),
            ("beat", [seat]) => {
                StepKind::Exercise(ExerciseTask::Beat(seat.parse::<Seat>().ok()?.opponent()?))
            }
            _ => return None,
        };
        (kind == StepKind::Threats || game.outcome().is_none()).then(|| Self {
            text_key: text_key.into(),
            game,
            kind,
            #[cfg(test)]
            claims: rest.iter().map(|&claim| claim.into()).collect(),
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
