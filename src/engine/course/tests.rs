//! Verifies the course's exercises and texts with the solver. `docs/learning.md` lists the checks.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, PatternElement},
    parser,
};

use super::{validation::ScoredExercise, *};
use crate::engine::{Book, Cell, Color, ColumnScores, Line, Outcome, Solver, puzzle_set::Puzzle};

const FILE: &str = include_str!("../../../data/lessons.txt");
/// Up to this many plies, the length of a win doesn't indicate how hard its first move is.
const OPENING_PLIES: usize = 6;

fn course() -> Course {
    Course::parse(FILE).unwrap()
}

fn solver() -> Solver {
    Solver::new(16 << 20).unwrap().with_book(Book::built_in())
}

fn texts() -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/course")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in parser::parse_runtime(source.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let parts = message.value.unwrap().elements.into_iter().map(|element| match element {
                PatternElement::TextElement { value } => value,
                _ => panic!("`{}` must be plain text", message.id.name),
            });
            texts.insert(message.id.name.to_owned(), parts.collect());
        }
    }
    texts
}

fn cells_named_in(text: &str) -> Vec<Cell> {
    let words: Vec<_> = text.split(|character: char| !character.is_ascii_alphanumeric()).collect();
    Cell::all().filter(|cell| words.contains(&cell.to_string().as_str())).collect()
}

fn score_exercise(solver: &mut Solver, step: &LessonStep) -> ScoredExercise {
    let scores = ColumnScores(solver.analyze(step.game.position().unwrap()));
    ScoredExercise { task: step.task().unwrap(), game: step.game, scores }
}

#[test]
fn exercises_are_solvable_need_their_idea_and_never_get_easier() {
    let (mut solver, mut problems) = (solver(), Vec::new());
    for lesson in course().lessons {
        let exercises: Vec<_> =
            lesson.exercises().map(|step| score_exercise(&mut solver, step)).collect();
        for (index, exercise) in exercises.iter().enumerate() {
            let earlier = exercises[..index].iter().rfind(|earlier| earlier.task == exercise.task);
            let is_easier = exercise.game.moves().len() > OPENING_PLIES
                && earlier.is_some_and(|earlier| earlier.depth() > exercise.depth());
            let problem = exercise.problem(&lesson.ideas).or(is_easier.then_some("it is easier"));
            problems.extend(
                problem.map(|problem| format!("{} {}: {problem}", lesson.id, exercise.game)),
            );
        }
        assert!(exercises.len() >= 5, "{} has too few exercises", lesson.id);
        let is_played_out = matches!(
            exercises[exercises.len() - 1].task,
            ExerciseTask::PlayOut | ExerciseTask::Beat(_)
        );
        assert!(is_played_out, "{} must end with a game played out", lesson.id);
    }
    assert_eq!(problems, [""; 0]);
}

#[test]
fn each_example_board_matches_its_claims_and_its_text() {
    let (mut solver, texts, mut problems) = (solver(), texts(), Vec::new());
    for step in course().lessons.iter().flat_map(|lesson| &lesson.steps) {
        let game = step.game;
        let mut shown: Vec<_> =
            Color::ALL.iter().flat_map(|&side| game.board().threats(side)).collect();
        let mut facts = Vec::new();
        match step.kind {
            StepKind::Picture => {
                let picture = solver.explain(game).unwrap();
                let winner = picture.winner().unwrap();
                assert_eq!(solver.outcome(game.position().unwrap()), Outcome::Win(winner));
                facts = vec![
                    winner.name().to_owned(),
                    Idea::from_explanation(&picture).unwrap().name().into(),
                ];
                facts.truncate(step.claims.len().max(1));
                shown.extend(picture.fours().into_iter().flat_map(Line::cells));
                shown.extend(picture.key_cells().into_iter().filter_map(Cell::below));
            }
            StepKind::Outcomes => {
                let letter = |sign| ["L", "D", "W"][(sign + 1) as usize];
                let scores = solver.analyze(game.position().unwrap());
                facts.push(
                    scores
                        .map(|score| score.map_or("-", |score| letter(score.get().signum())))
                        .concat(),
                );
            }
            StepKind::Threats | StepKind::Exercise(_) => {}
        }
        if step.task().is_none() && facts != step.claims {
            problems.push(format!("{}: the facts are {facts:?}", step.text_key));
        }
        let stray =
            cells_named_in(&texts[&step.text_key]).into_iter().filter(|cell| !shown.contains(cell));
        problems.extend(stray.map(|cell| format!("{}: nothing is on {cell}", step.text_key)));
    }
    assert_eq!(problems, [""; 0]);
}

#[test]
fn each_exercise_matches_its_text() {
    fn threats(exercise: &ScoredExercise, game: Game) -> Vec<Cell> {
        game.board().threats(exercise.game.side_to_move()).collect()
    }
    fn has_threat(exercise: &ScoredExercise, game: Game, is_odd: bool) -> bool {
        threats(exercise, game).iter().any(|cell| cell.is_on_odd_row() == is_odd)
    }
    fn makes_first_threat(exercise: &ScoredExercise, is_odd: bool) -> bool {
        let makes_one =
            |column| has_threat(exercise, exercise.game.with_move(column).unwrap(), is_odd);
        !has_threat(exercise, exercise.game, is_odd)
            && exercise.correct_columns().into_iter().all(makes_one)
    }
    type Predicate = fn(&ScoredExercise) -> bool;
    let claims: [(&str, Predicate); 11] = [
        ("one move wins", |exercise| exercise.correct_columns().len() == 1),
        ("one move keeps", |exercise| exercise.correct_columns().len() == 1),
        ("the one move", |exercise| exercise.correct_columns().len() == 1),
        ("one column loses", |exercise| exercise.wrong_columns().len() == 1),
        ("two columns lose", |exercise| exercise.wrong_columns().len() == 2),
        ("you have a threat", |exercise| !threats(exercise, exercise.game).is_empty()),
        ("you have your odd", |exercise| has_threat(exercise, exercise.game, true)),
        ("you have your even", |exercise| has_threat(exercise, exercise.game, false)),
        ("make an odd threat", |exercise| makes_first_threat(exercise, true)),
        ("make an even threat", |exercise| makes_first_threat(exercise, false)),
        ("make a threat on", |exercise| {
            makes_first_threat(exercise, exercise.game.moves().len() % 2 == 0)
        }),
    ];
    let (mut solver, texts, mut problems) = (solver(), texts(), Vec::new());
    for step in course().lessons.iter().flat_map(Lesson::exercises) {
        let text = format!("{} {}", texts[&step.text_key], texts[&step.hint_key()]).to_lowercase();
        for (claim, holds) in claims.iter().filter(|(claim, _)| text.contains(claim)) {
            if !holds(&score_exercise(&mut solver, step)) {
                problems.push(format!("{} {}: {claim}", step.text_key, step.game));
            }
        }
    }
    assert_eq!(problems, [""; 0]);
}

#[test]
fn the_course_and_its_texts_have_the_same_keys() {
    let mut keys = BTreeSet::new();
    for lesson in course().lessons {
        assert!(lesson.steps[0].task().is_none(), "{} must show its idea first", lesson.id);
        keys.extend([lesson.id.clone(), lesson.about_key()]);
        keys.extend(lesson.steps.iter().map(|step| step.text_key.clone()));
        keys.extend(lesson.exercises().map(LessonStep::hint_key));
    }
    assert_eq!(keys, texts().into_keys().collect());
}

#[test]
fn no_term_is_used_before_the_lesson_that_teaches_it() {
    let (course, texts) = (course(), texts());
    for (word, taught_in) in [
        ("diagonal", "diagonals"),
        ("open three", "open-three"),
        ("double threat", "double-threat"),
        ("stack", "stacked-threats"),
        ("run of", "forcing-runs"),
        ("odd", "odd-and-even"),
        ("follow up", "follow-up"),
        ("following up", "follow-up"),
        ("zugzwang", "zugzwang-first"),
    ] {
        for lesson in &course.lessons[..course.index_of(taught_in).unwrap()] {
            let steps =
                lesson.steps.iter().flat_map(|step| [step.text_key.clone(), step.hint_key()]);
            for text in steps.filter_map(|key| texts.get(&key)) {
                assert!(!text.to_lowercase().contains(word), "{word}: {text}");
            }
        }
    }
}

#[test]
fn every_idea_has_a_lesson_and_every_theme_has_puzzles() {
    let (course, puzzles) = (course(), include_str!("../../../data/puzzles.txt"));
    assert!(Idea::NAMED.into_iter().all(|idea| course.index_for_idea(idea).is_some()));
    let puzzles = Puzzle::parse_all(puzzles).unwrap();
    for theme in course.lessons.iter().filter_map(|lesson| lesson.theme) {
        let count = puzzles.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count();
        assert!(count >= 40, "{theme:?} has {count}");
    }
}

#[test]
fn an_exercise_that_does_not_need_the_idea_is_caught() {
    let mut solver = solver();
    let mut problem = |line: &str| {
        let course =
            Course::parse(&format!("{HEADER}\nlesson it\nideas open-three\n{line}")).unwrap();
        let lesson = &course.lessons[0];
        score_exercise(&mut solver, &lesson.steps[0]).problem(&lesson.ideas)
    };
    assert_eq!(problem("win text 4455"), None);
    assert_eq!(problem("win text 112233"), Some("it can be done without the idea"));
    assert_eq!(problem("win text 4"), Some("it is not won"));
    assert_eq!(problem("stop text 44553"), Some("no move does the job"));
    assert_eq!(problem("stop text start"), Some("every move does the job"));
}

#[test]
fn parsing_ignores_bom_and_line_endings_and_reports_the_bad_line() {
    assert_eq!(Course::parse(&format!("\u{feff}{}", FILE.replace('\n', " \r\n"))), Ok(course()));
    assert_eq!(Course::parse("<html>"), Err(ParseCourseError(1)));
    for line in ["lesson it", "ideas magic", "win text 9", "win text 1212121", "beat text 4 human"]
    {
        assert_eq!(
            Course::parse(&format!("{HEADER}\nlesson it\n\n{line}")),
            Err(ParseCourseError(4))
        );
    }
}
