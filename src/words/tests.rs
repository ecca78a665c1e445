use std::fs;

use super::{Language, List, Sheet, Viewpoint, argument::Value, language::Native, t, table};
use crate::engine::{Color, Column};

#[path = "../../build/catalogue/mod.rs"]
mod catalogue;

const GAMES: &str = "games = { $count ->\n [one] a game\n *[other] { $count } games\n}\n";
const RUSSIAN_GAMES: &str = "games = { $count ->\n [0] нет игр\n [one] { $count } игра\n \
                             [few] { $count } игры\n [many] { $count } игр\n *[other] { $count } игры\n}\n";

/// Builds a catalogue of one file in English and one in Russian. Gives the Russian table, or the build's error.
fn build(english: &str, russian: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    };
    write("arguments.txt", "Number: count\nColor: side\nCell: cell\nFlag: best");
    for (tag, text) in [("en", english), ("ru", russian)] {
        write(&format!("{tag}/first-screen/all.ftl"), text);
        ["on-demand/none.ftl", "server/none.ftl", "course/none.ftl", "guide.md"]
            .iter()
            .for_each(|name| write(&format!("{tag}/{name}"), ""));
    }
    catalogue::compile(folder.path(), folder.path()).map_err(|error| error.to_string())?;
    let languages = fs::read_to_string(folder.path().join("languages.rs")).unwrap();
    Ok(languages.rsplit("tables: [\"").next().unwrap().split('"').next().unwrap().into())
}

#[test]
fn a_language_has_its_own_plural_forms() {
    let line = build(GAMES, RUSSIAN_GAMES).unwrap();
    let said = [0, 1, 2, 5, 11, 21]
        .map(|count| table::fill(&line, &[Value::Number(count)], &Native::of("ru")));
    assert_eq!(said, ["нет игр", "1 игра", "2 игры", "5 игр", "11 игр", "21 игра"]);
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let saved = format!("\u{feff}{}", RUSSIAN_GAMES.replace('\n', "\r\n"));
    assert_eq!(build(GAMES, &saved), build(GAMES, RUSSIAN_GAMES));
}

#[test]
fn each_fault_of_a_catalogue_fails_the_build_by_name() {
    for (english, russian, fault) in [
        ("a = A\nb = B", "a = А", "ru/first-screen: `b` is missing"),
        ("a = A", "a = А\nb = Б", "`b` is not in en/first-screen"),
        ("a = A\na = B", "a = А", "`a` is there twice"),
        ("a = { $cell }", "a = { $side }", "`a` must use exactly [\"cell\"]"),
        ("a = { $cell }", "a = А", "`a` must use exactly"),
        ("a = { $row }", "a = { $row }", "`$row` is not in arguments.txt"),
        (GAMES, GAMES, "needs exactly the cases {\"few\", \"many\", \"one\", \"other\"}"),
        ("a = { $side ->\n *[blue] B\n}", "", "needs exactly the cases {\"red\", \"yellow\"}"),
        ("a = { $cell ->\n *[other] B\n}", "", "cannot be chosen by `$cell`"),
        ("a = { NUMBER($side) }", "", "`$side` is not a number"),
        ("a = { $best }", "", "`$best` can only choose"),
        ("a = A\nb = { a }", "", "write each message whole"),
        ("a = A\nb = { $cell", "", "all.ftl: line 2"),
    ] {
        let error = build(english, russian).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn an_argument_is_never_read_as_part_of_the_message() {
    Language::ENGLISH.adopt();
    assert_eq!(t!(file_unopened, file = "{0|*:}.txt"), "{0|*:}.txt could not be opened.");
}

#[test]
fn words_are_chosen_by_a_side_and_by_the_length_of_a_list() {
    Language::ENGLISH.adopt();
    assert_eq!(t!(you_are, side = Color::Yellow), "You are yellow.");
    let advice = |viewpoint: Viewpoint, count| {
        let columns: List = Column::ALL.into_iter().take(count).collect();
        t!(best_columns, player = viewpoint.player(Color::Red), columns)
    };
    let [own, opponents] =
        Color::ALL.map(|side| Viewpoint::new(Some(side), "level-1".parse().unwrap()));
    assert_eq!(advice(Viewpoint::default(), 1), "Best for Red was column 1.");
    assert_eq!(advice(opponents, 1), "Best for Pip was column 1.");
    assert!(advice(own, 2).starts_with("Best for you were columns 1"));
}

#[test]
fn the_test_language_lengthens_every_message_and_leaves_no_plain_letter() {
    for sheet in [Sheet::FirstScreen, Sheet::OnDemand, Sheet::Server, Sheet::Course] {
        let [english, test] = [Language::ENGLISH, Language::for_testing()].map(|language| {
            let values: Vec<_> = (0..10).map(|_| Value::Number(2)).collect();
            let fill = |line| table::fill(line, &values, &Native::of("en"));
            language.table(sheet).lines().map(fill).collect::<Vec<_>>()
        });
        assert_eq!(english.len(), test.len());
        let has_letters = |text: &&String| text.contains(|it: char| it.is_ascii_alphabetic());
        for (english, test) in english.iter().zip(&test).filter(|(english, _)| has_letters(english))
        {
            assert!(
                test.chars().count() > english.chars().count() && !has_letters(&test),
                "{test}"
            );
        }
    }
}
