//! The player's progress through the course, derived from their progress entries.

use super::daily::PAST_DAILY_LESSON;
use super::exercise::{Exercise, Phase};
use crate::engine::{
    Game,
    course::{Course, ExerciseTask, Lesson, LessonStep, ModelGame},
    move_number,
};
use crate::model::record::ProgressEntry;

/// The name under which "Beat Perfect" is stored, as if it were a lesson. An entry for the empty
/// board is a win. An entry for any other position is a run that got that far with no help.
const BEAT_PERFECT: &str = "beat-perfect";

/// A read-only view of the player's progress entries that answers queries about lessons.
#[derive(Clone, Copy)]
pub struct CourseProgress<'a>(pub &'a [ProgressEntry]);

impl CourseProgress<'_> {
    /// Whether the player has done any lesson exercise or practice card.
    pub fn has_begun(self) -> bool {
        use ProgressEntry::{Exercise, Practice};
        self.0.iter().any(|entry| match entry {
            Exercise { lesson, .. } => lesson != PAST_DAILY_LESSON,
            other => matches!(other, Practice { .. }),
        })
    }

    /// Whether the exercise was completed cleanly (no wrong move and no hint), or `None` if it
    /// hasn't been completed.
    pub fn result(self, lesson: &Lesson, step: &LessonStep) -> Option<bool> {
        let positions = [step.game].into_iter().chain(step.former_game);
        positions
            .filter_map(|game| self.result_at(&lesson.id, game))
            .max()
            .filter(|_| step.task().is_some())
    }

    /// Like [`result`](Self::result), for a model game.
    pub fn game_result(self, model: &ModelGame) -> Option<bool> {
        self.result_at(&model.id, Game::new())
    }

    /// Like [`result`](Self::result), for "Beat Perfect".
    pub fn perfect_result(self) -> Option<bool> {
        self.result_at(BEAT_PERFECT, Game::new())
    }

    /// The most moves that the player has made against Perfect with no slip and no hint.
    pub fn perfect_depth(self) -> usize {
        let depth = |(game, _): (Game, bool)| move_number(game.moves().len());
        self.results(BEAT_PERFECT).map(depth).max().unwrap_or(0)
    }

    /// The entry to store for a run against Perfect, if it has been won or is the deepest yet.
    pub fn perfect_entry(self, run: &Exercise) -> Option<ProgressEntry> {
        let is_deepest = run.is_clean() && run.clean_moves > self.perfect_depth();
        let position = match run.phase {
            Phase::Done => Game::new(),
            Phase::Replying if is_deepest => run.game,
            _ => return None,
        };
        Some(ProgressEntry::Exercise {
            lesson: BEAT_PERFECT.into(),
            position,
            clean: run.is_clean(),
        })
    }

    fn result_at(self, name: &str, game: Game) -> Option<bool> {
        self.results(name).find(|&(position, _)| position == game).map(|(_, clean)| clean)
    }

    fn results(self, name: &str) -> impl Iterator<Item = (Game, bool)> {
        self.0.iter().filter_map(move |entry| match entry {
            ProgressEntry::Exercise { lesson, position, clean } if lesson == name => {
                Some((*position, *clean))
            }
            _ => None,
        })
    }

    /// The lesson's number of completed exercises, and its total number of exercises.
    pub fn exercise_counts(self, lesson: &Lesson) -> (usize, usize) {
        let done = lesson.exercises().filter_map(|step| self.result(lesson, step));
        (done.count(), lesson.exercises().count())
    }

    /// Whether the lesson has been started and has a short exercise left. `ExerciseTask::Beat`
    /// exercises don't count, because beating an opponent may take weeks.
    pub fn is_in_progress(self, lesson: &Lesson) -> bool {
        let mut remaining = lesson.exercises().filter(|step| self.result(lesson, step).is_none());
        self.exercise_counts(lesson).0 > 0
            && remaining.any(|step| !matches!(step.task(), Some(ExerciseTask::Beat(_))))
    }

    /// The index of the step to resume at: the first incomplete exercise, or the first of the
    /// explanatory steps directly before it. `None` if the lesson is complete.
    pub fn resume_step(self, lesson: &Lesson) -> Option<usize> {
        let is_remaining =
            |step: &LessonStep| step.task().is_some() && self.result(lesson, step).is_none();
        let first = lesson.steps.iter().position(is_remaining)?;
        let previous = lesson.steps[..first].iter().rposition(|step| step.task().is_some());
        Some(previous.map_or(0, |index| index + 1))
    }

    /// The index of the next unfinished lesson. The search starts at the furthest lesson that has
    /// been started, and wraps around.
    pub fn next_lesson(self, Course { lessons, .. }: &Course) -> Option<usize> {
        let is_started = |lesson| self.exercise_counts(lesson).0 > 0;
        let furthest = lessons.iter().rposition(is_started).unwrap_or(0);
        let is_unfinished = |&index: &usize| self.resume_step(&lessons[index]).is_some();
        (furthest..lessons.len()).chain(0..furthest).find(is_unfinished)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Color;

    #[test]
    fn progress_on_an_exercises_former_position_still_counts() {
        let course = Course::parse(include_str!("../../../data/lessons.txt")).unwrap();
        let lesson = &course.lessons[course.index_of("open-three").unwrap()];
        let position = "364".parse().unwrap();
        let stored = [ProgressEntry::Exercise { lesson: lesson.id.clone(), position, clean: true }];
        assert_eq!(CourseProgress(&stored).exercise_counts(lesson).0, 1);
    }

    #[test]
    fn a_run_against_perfect_is_stored_only_if_it_is_the_deepest_with_no_help_or_is_won() {
        let mut run = Exercise::from_start(Color::Red, ExerciseTask::BeatPerfect);
        (run.game, run.clean_moves, run.phase) = ("444".parse().unwrap(), 2, Phase::Replying);
        let stored = Vec::from_iter(CourseProgress(&[]).perfect_entry(&run));
        let progress = CourseProgress(&stored);
        assert_eq!((progress.perfect_depth(), progress.perfect_result()), (2, None));
        assert_eq!(progress.perfect_entry(&run), None);

        (run.clean_moves, run.has_made_mistake) = (3, true);
        assert_eq!(progress.perfect_entry(&run), None);
        run.phase = Phase::Done;
        let stored = Vec::from_iter(progress.perfect_entry(&run));
        assert!(stored[0].is_valid());
        assert_eq!(CourseProgress(&stored).perfect_result(), Some(false));
    }

    #[test]
    fn the_course_resumes_where_the_player_left_off_then_returns_to_skipped_lessons() {
        let course = Course::parse(include_str!("../../../data/lessons.txt")).unwrap();
        let done = |lesson: &Lesson, count| -> Vec<_> {
            let entry = |step: &LessonStep| ProgressEntry::Exercise {
                lesson: lesson.id.clone(),
                position: step.game,
                clean: false,
            };
            lesson.exercises().take(count).map(entry).collect()
        };
        let (first, last) = (&course.lessons[0], &course.lessons[course.lessons.len() - 1]);
        let resume_steps =
            [0, 1, 2, 9].map(|count| CourseProgress(&done(first, count)).resume_step(first));
        assert_eq!(resume_steps, [Some(0), Some(2), Some(3), None]);
        let next = |entries: Vec<_>| CourseProgress(&entries).next_lesson(&course);
        assert_eq!([1, 9].map(|count| next(done(first, count))), [Some(0), Some(1)]);
        assert_eq!(
            [1, 9].map(|count| next(done(last, count))),
            [Some(course.lessons.len() - 1), Some(0)]
        );
        let under_way =
            [0, 1, 4].map(|count| CourseProgress(&done(last, count)).is_in_progress(last));
        assert_eq!(under_way, [false, true, false]);
        let all: Vec<_> = course.lessons.iter().flat_map(|lesson| done(lesson, 9)).collect();
        assert!(all.iter().all(ProgressEntry::is_valid));
        assert_eq!(next(all), None);
    }
}
