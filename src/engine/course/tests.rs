//! Verifies the course's exercises and texts with the solver. `docs/learning.md` lists the checks.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, PatternElement},
    parser,
};

use super::{
    validation::{ScoredExercise, holds},
    *,
};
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

/// The cells of the fours that these claims name.
fn cells_of(claims: &[Claim]) -> Vec<Cell> {
    let targets = claims.iter().filter_map(|claim| claim.target(Color::Red));
    targets.flat_map(|target| target.four.cells()).collect()
}

/// A problem for each "row N" or "column N" in `text` that has none of the `shown` cells, and for
/// each cell that is named with a letter.
fn stray_places(text: &str, shown: &[Cell]) -> Vec<String> {
    let lowercase = text.to_lowercase();
    let words: Vec<_> =
        lowercase.split(|character: char| !character.is_ascii_alphanumeric()).collect();
    let is_stray = |pair: &&[&str]| match (pair[0], pair[1].parse::<u8>()) {
        ("row", Ok(row)) => shown.iter().all(|cell| cell.row() != row),
        ("column", Ok(column)) => shown.iter().all(|cell| cell.column().number() != column),
        _ => Cell::all().any(|cell| cell.to_string() == pair[1]),
    };
    words
        .windows(2)
        .filter(is_stray)
        .map(|pair| format!("`{}` in: {text}", pair.join(" ")))
        .collect()
}

fn score_exercise(solver: &mut Solver, step: &LessonStep) -> ScoredExercise {
    let scores = ColumnScores(solver.analyze(step.game.position().unwrap()));
    ScoredExercise {
        task: step.task().unwrap(),
        is_defence: step.fields[0] == "stop",
        game: step.game,
        scores,
    }
}

#[test]
fn exercises_are_solvable_need_their_idea_and_never_get_easier() {
    let (mut solver, mut problems) = (solver(), Vec::new());
    for lesson in course().lessons {
        let exercises: Vec<_> =
            lesson.exercises().map(|step| score_exercise(&mut solver, step)).collect();
        for (index, exercise) in exercises.iter().enumerate() {
            let kind = |exercise: &ScoredExercise| (exercise.task, exercise.is_defence);
            let earlier =
                exercises[..index].iter().rfind(|earlier| kind(earlier) == kind(exercise));
            // An exercise with claims is about one line on the board, however long the win takes.
            let is_easier = exercise.game.moves().len() > OPENING_PLIES
                && lesson.exercises().nth(index).unwrap().claims.is_empty()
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
            StepKind::Picture | StepKind::Proof => {
                let picture = solver.explain(game).unwrap();
                let winner = picture.winner().unwrap();
                assert_eq!(solver.outcome(game.position().unwrap()), Outcome::Win(winner));
                facts = vec![
                    winner.name().to_owned(),
                    Idea::from_explanation(&picture).unwrap().name().into(),
                ];
                facts.truncate((step.fields.len() - 1).max(1));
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
            StepKind::Fours => {
                let is_true = |claim: &Claim| matches!(*claim, Claim::Open(target) if target.is_open(game.board()) && target.discs(game.board()) > 0);
                let claims = step.claims.iter().zip(&step.fields[1..]);
                facts.extend(
                    claims.filter(|(claim, _)| is_true(claim)).map(|(_, field)| field.clone()),
                );
                shown.extend(cells_of(&step.claims));
            }
            StepKind::Threats => {}
            StepKind::Exercise(_) => continue,
        }
        if facts != step.fields[1..] {
            problems.push(format!("{}: the facts are {facts:?}", step.text_key));
        }
        problems.extend(stray_places(&texts[&step.text_key], &shown));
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
fn an_exercises_claims_are_true_of_every_correct_move() {
    let (mut solver, texts, mut problems) = (solver(), texts(), Vec::new());
    for step in
        course().lessons.iter().flat_map(Lesson::exercises).filter(|step| !step.claims.is_empty())
    {
        let ScoredExercise { task, game, scores, .. } = score_exercise(&mut solver, step);
        let mut shown = cells_of(&step.claims);
        shown.extend(game.discs().last().unzip().0);
        for played in task.accepted_moves(game, scores) {
            let false_claims = step.claims.iter().filter(|&&claim| !holds(claim, played, None));
            problems.extend(false_claims.map(|claim| format!("{}: {claim:?}", played.after)));
        }
        problems.extend(
            [&step.text_key, &step.hint_key()]
                .iter()
                .flat_map(|&key| stray_places(&texts[key], &shown)),
        );
    }
    assert_eq!(problems, [""; 0]);
}

#[test]
fn a_model_game_is_won_with_only_good_moves_and_its_notes_are_true() {
    let (mut solver, texts, mut problems) = (solver(), texts(), Vec::new());
    let games = course().model_games;
    assert!(
        Color::ALL.iter().all(|&side| games.iter().filter(|model| model.side == side).count() >= 3)
    );
    for model in games {
        assert_eq!(model.game.outcome(), Some(Outcome::Win(model.side)), "{}", model.id);
        assert!(model.notes.len() >= 6, "{} has too few notes", model.id);
        let review = solver.review(model.game, 0);
        let own_moves = review.iter().filter(|played| played.mover() == model.side);
        let bad_moves = own_moves.filter(|played| !played.verdict().is_good());
        problems
            .extend(bad_moves.map(|played| format!("{}: ply {} is bad", model.id, played.ply())));
        for note in model.notes {
            let (played, previous) =
                (review[note.ply - 1], note.ply.checked_sub(2).map(|index| review[index]));
            let false_claims = note.claims.iter().filter(|&&claim| !holds(claim, played, previous));
            problems.extend(false_claims.map(|claim| format!("{}: {claim:?}", note.text_key)));

            let text = &texts[&note.text_key];
            let phrases = [
                ("only move", Claim::OnlyMove),
                ("only first move", Claim::OnlyMove),
                ("Only one reply", Claim::OnlyMove),
                ("Playing on top", Claim::OnTop),
                ("answers on top", Claim::OnTop),
                ("was a mistake", Claim::AfterSlip),
                ("the mistake", Claim::AfterSlip),
            ];
            let unchecked = phrases
                .iter()
                .filter(|(phrase, claim)| text.contains(phrase) && !note.claims.contains(claim));
            problems.extend(
                unchecked.map(|(phrase, _)| format!("{}: `{phrase}` has no claim", note.text_key)),
            );
            let mut shown = cells_of(&note.claims);
            shown.extend([Some(played), previous].into_iter().flatten().map(|played| played.cell));
            problems.extend(stray_places(text, &shown));
        }
    }
    assert_eq!(problems, [""; 0]);
}

#[test]
fn a_false_claim_is_caught() {
    let review = solver().review("4451".parse().unwrap(), 0);
    for field in
        ["red=a1-d1", "builds=b1-e1", "threat=a1-a4", "blocks=a1-d1", "only", "on-top", "plan"]
    {
        let game = if field == "red=a1-d1" { "44516" } else { "4451" };
        let played = *solver().review(game.parse().unwrap(), 3).last().unwrap();
        assert!(!holds(Claim::parse(field).unwrap(), played, None), "{field}");
    }
    assert!(!holds(Claim::AfterSlip, review[1], Some(review[0])));
    assert_eq!(stray_places("It wins on row 3, or on d1.", &[review[0].cell]).len(), 2);
}

#[test]
fn the_course_and_its_texts_have_the_same_keys() {
    let mut keys = BTreeSet::new();
    for lesson in course().lessons {
        assert!(lesson.steps[0].task().is_none(), "{} must show its idea first", lesson.id);
        keys.extend([lesson.id.clone(), about_key(&lesson.id)]);
        keys.extend(lesson.steps.iter().map(|step| step.text_key.clone()));
        keys.extend(lesson.exercises().map(LessonStep::hint_key));
    }
    for model in course().model_games {
        keys.extend([about_key(&model.id), model.id]);
        keys.extend(model.notes.into_iter().map(|note| note.text_key));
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
    assert_eq!(problem("stop text 44553"), Some("an answer soon loses too"));
    assert_eq!(problem("stop text 364"), Some("it can be done without the idea"));
}

#[test]
fn parsing_ignores_bom_and_line_endings_and_reports_the_bad_line() {
    assert_eq!(Course::parse(&format!("\u{feff}{}", FILE.replace('\n', " \r\n"))), Ok(course()));
    assert_eq!(Course::parse("<html>"), Err(ParseCourseError(1)));
    for line in [
        "lesson it",
        "ideas magic",
        "win text 9",
        "win text 1212121",
        "beat text 4 human",
        "keep text 4 builds=a1-a5",
        "game it red 1212121",
        "game other red 12",
        "note 1 text",
    ] {
        assert_eq!(
            Course::parse(&format!("{HEADER}\nlesson it\n\n{line}")),
            Err(ParseCourseError(4))
        );
    }
}
