//! How far the player has come in the course.

use crate::{
    engine::course::{Course, Lesson, Step, Task},
    model::record::Effort,
};

#[derive(Clone, Copy)]
pub struct CourseRecord<'a>(pub &'a [Effort]);

impl CourseRecord<'_> {
    /// Whether an exercise was done cleanly, if it has been done.
    pub fn result(self, of: &Lesson, step: &Step) -> Option<bool> {
        self.0.iter().find_map(|effort| match effort {
            Effort::Exercise { lesson, position, clean } if step.task().is_some() => {
                (*position == step.game && *lesson == of.name).then_some(*clean)
            }
            _ => None,
        })
    }

    /// How many of its exercises are done, and how many it has.
    pub fn count(self, lesson: &Lesson) -> (usize, usize) {
        let done = lesson.exercises().filter_map(|step| self.result(lesson, step));
        (done.count(), lesson.exercises().count())
    }

    /// Whether it has been begun, and can be finished in a sitting. Beating an opponent may take weeks.
    pub fn is_under_way(self, lesson: &Lesson) -> bool {
        let mut left = lesson.exercises().filter(|step| self.result(lesson, step).is_none());
        self.count(lesson).0 > 0 && left.any(|step| !matches!(step.task(), Some(Task::Beat(_))))
    }

    /// The place of the step to go on from: the first exercise that is not done, or what is shown before it.
    pub fn resumption(self, lesson: &Lesson) -> Option<usize> {
        let is_left = |step: &Step| step.task().is_some() && self.result(lesson, step).is_none();
        let place = lesson.steps.iter().position(is_left)?;
        Some(
            place - lesson.steps[..place].iter().rev().take_while(|it| it.task().is_none()).count(),
        )
    }

    /// The place of the first unfinished lesson, from the furthest that has been begun and then from the start.
    pub fn next_lesson(self, Course { lessons }: &Course) -> Option<usize> {
        let furthest = lessons.iter().rposition(|it| self.count(it).0 > 0).unwrap_or(0);
        let is_unfinished = |&place: &usize| self.resumption(&lessons[place]).is_some();
        (furthest..lessons.len()).chain(0..furthest).find(is_unfinished)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_goes_on_where_they_left_off_and_comes_back_to_what_they_skipped() {
        let course = Course::read(include_str!("../../../data/lessons.txt")).unwrap();
        let done = |lesson: &Lesson, count| -> Vec<_> {
            let effort = |step: &Step| Effort::Exercise {
                lesson: lesson.name.clone(),
                position: step.game,
                clean: false,
            };
            lesson.exercises().take(count).map(effort).collect()
        };
        let (first, last) = (&course.lessons[0], &course.lessons[course.lessons.len() - 1]);
        let resumptions =
            [0, 1, 2, 9].map(|count| CourseRecord(&done(first, count)).resumption(first));
        assert_eq!(resumptions, [Some(0), Some(2), Some(3), None]);
        let next = |efforts: Vec<_>| CourseRecord(&efforts).next_lesson(&course);
        assert_eq!([1, 9].map(|count| next(done(first, count))), [Some(0), Some(1)]);
        assert_eq!(
            [1, 9].map(|count| next(done(last, count))),
            [Some(course.lessons.len() - 1), Some(0)]
        );
        let under_way = [0, 1, 4].map(|count| CourseRecord(&done(last, count)).is_under_way(last));
        assert_eq!(under_way, [false, true, false]);
        let all: Vec<_> = course.lessons.iter().flat_map(|it| done(it, 9)).collect();
        assert!(all.iter().all(Effort::is_sound));
        assert_eq!(next(all), None);
    }
}
