//! The player's progress through the course, derived from their progress entries.

use crate::engine::course::{Course, ExerciseTask, Lesson, LessonStep};
use crate::model::record::ProgressEntry;

/// A read-only view of the player's progress entries that answers queries about lessons.
#[derive(Clone, Copy)]
pub struct CourseProgress<'a>(pub &'a [ProgressEntry]);

impl CourseProgress<'_> {
    /// Whether the player has done any lesson exercise or practice card.
    pub fn has_begun(self) -> bool {
        use ProgressEntry::{Exercise, Practice};
        self.0.iter().any(|entry| matches!(entry, Exercise { .. } | Practice { .. }))
    }

    /// Whether the exercise was completed cleanly (no wrong move and no hint), or `None` if it
    /// hasn't been completed.
    pub fn result(self, lesson: &Lesson, step: &LessonStep) -> Option<bool> {
        self.0.iter().find_map(|entry| match entry {
            ProgressEntry::Exercise { lesson: name, position, clean } if step.task().is_some() => {
                (*position == step.game && *name == lesson.id).then_some(*clean)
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
    pub fn next_lesson(self, Course { lessons }: &Course) -> Option<usize> {
        let is_started = |lesson| self.exercise_counts(lesson).0 > 0;
        let furthest = lessons.iter().rposition(is_started).unwrap_or(0);
        let is_unfinished = |&index: &usize| self.resume_step(&lessons[index]).is_some();
        (furthest..lessons.len()).chain(0..furthest).find(is_unfinished)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
