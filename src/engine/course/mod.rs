//! The lessons, and the file that holds them. `docs/learning.md` describes both.

#[cfg(test)]
mod proof;
mod task;
#[cfg(test)]
mod tests;

pub use task::Task;

use super::{Game, Seat, coach::idea::Idea, puzzle_set::theme::Theme};

/// The file's first line.
const HEADER: &str = "fourfall-lessons 1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// In links, and in the keys of its messages.
    pub name: String,
    /// The [names](Idea::name) of those that it teaches.
    pub ideas: Vec<&'static str>,
    pub theme: Option<Theme>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The key of its message.
    pub text: String,
    pub game: Game,
    pub kind: Kind,
    /// What its text says of the position, for the tests to prove.
    #[cfg(test)]
    pub claims: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The board, with both sides' threats.
    Threats,
    /// The coach's picture of who wins.
    Picture,
    /// What each column leads to.
    Outcomes,
    Exercise(Task),
}

/// The number of the first line that cannot be read, from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct BadLine(pub usize);

impl Course {
    pub fn read(file: &str) -> Result<Self, BadLine> {
        let lines = file.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        match lines.next() {
            Some((HEADER, _)) => {}
            unexpected => return Err(BadLine(unexpected.map_or(1, |(_, number)| number))),
        }
        let mut course = Self { lessons: Vec::new() };
        for (line, number) in lines {
            course.take(&line.split_whitespace().collect::<Vec<_>>()).ok_or(BadLine(number))?;
        }
        Ok(course)
    }

    fn take(&mut self, fields: &[&str]) -> Option<()> {
        match *fields {
            ["lesson", name] if self.place_of(name).is_none() => {
                self.lessons.push(Lesson { name: name.into(), ..Lesson::default() });
            }
            ["ideas", ref names @ ..] => {
                let known_name = |name: &&str| Some(Idea::named(name)?.name());
                self.lessons.last_mut()?.ideas =
                    names.iter().map(known_name).collect::<Option<_>>()?;
            }
            ["puzzles", theme] => self.lessons.last_mut()?.theme = Some(Theme::named(theme)?),
            [kind, text_key, position, ref rest @ ..] => {
                self.lessons.last_mut()?.steps.push(Step::read(kind, text_key, position, rest)?);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.name == name)
    }

    /// The place of the first lesson that teaches it.
    pub fn teaching(&self, idea: Idea) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.ideas.contains(&idea.name()))
    }
}

impl Lesson {
    /// The key of the line about it.
    pub fn about(&self) -> String {
        format!("{}-about", self.name)
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.task().is_some())
    }
}

impl Step {
    fn read(kind: &str, text_key: &str, position: &str, rest: &[&str]) -> Option<Self> {
        let game = Game::from_word(position).ok()?;
        let kind = match (kind, rest) {
            ("threats", _) => Kind::Threats,
            ("picture", _) => Kind::Picture,
            ("outcomes", _) => Kind::Outcomes,
            ("win", []) => Kind::Exercise(Task::Win),
            ("stop", []) => Kind::Exercise(Task::Stop),
            ("keep", []) => Kind::Exercise(Task::Keep),
            ("play", []) => Kind::Exercise(Task::PlayOut),
            ("beat", [seat]) => Kind::Exercise(Task::Beat(seat.parse::<Seat>().ok()?.opponent()?)),
            _ => return None,
        };
        (kind == Kind::Threats || game.outcome().is_none()).then(|| Self {
            text: text_key.into(),
            game,
            kind,
            #[cfg(test)]
            claims: rest.iter().map(|&claim| claim.into()).collect(),
        })
    }

    /// The key of an exercise's hint.
    pub fn hint(&self) -> String {
        format!("{}-hint", self.text)
    }

    pub fn task(&self) -> Option<Task> {
        if let Kind::Exercise(task) = self.kind { Some(task) } else { None }
    }
}
