use std::{collections::BTreeSet, fs, path::Path};

use super::{
    Language, List, Sheet, Viewpoint, argument::Value, language::Native, sentences, t, table,
};
use crate::engine::{Color, Column};

#[path = "../../build/catalogue/mod.rs"]
mod catalogue;

const GAMES: &str = "games = { $count ->\n [one] a game\n *[other] { $count } games\n}\n";
const RUSSIAN_GAMES: &str = "games = { $count ->\n [0] нет игр\n [one] { $count } игра\n \
                             [few] { $count } игры\n [many] { $count } игр\n *[other] { $count } игры\n}\n";

/// Writes a catalogue of one file in English and one in Russian. Gives a way to write more.
fn write_catalogue(folder: &Path, english: &str, russian: &str) -> impl Fn(&str, &str) + use<> {
    let folder = folder.to_owned();
    let write = move |name: &str, text: &str| {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    };
    write("arguments.txt", "Number: count\nColor: side\nCell: cell\nFlag: best");
    for (tag, text) in [("en", english), ("ru", russian)] {
        write(&format!("{tag}/first-screen/all.ftl"), text);
        ["on-demand/none.ftl", "server/none.ftl", "course/none.ftl", "guide.md", "bots.md"]
            .iter()
            .for_each(|name| write(&format!("{tag}/{name}"), ""));
    }
    write
}

/// Gives the Russian table, or the build's error.
fn build(english: &str, russian: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let _ = write_catalogue(folder.path(), english, russian);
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

#[test]
fn an_article_must_keep_the_links_and_diagrams_of_the_english() {
    let folder = tempfile::tempdir().unwrap();
    let write = write_catalogue(folder.path(), "a = A", "a = А");
    write("en/guide.md", "## Rules {#rules}\n\n<diagram win>\n\n[Play](/)");
    write("ru/guide.md", "## Правила {#rules}\n\n[Играть](/)");
    let error = catalogue::compile(folder.path(), folder.path()).unwrap_err().to_string();
    assert!(error.contains("ru/guide.md: `diagram win`"), "{error}");
}

fn adopt(tag: &str) {
    Language::ALL.iter().find(|language| language.tag == tag).unwrap().adopt();
}

#[test]
fn counts_have_their_forms_in_russian_and_arabic() {
    let moves = || [0, 1, 2, 5, 11, 21].map(|moves| t!(moves, moves));
    adopt("ru");
    assert_eq!(moves(), ["0 ходов", "1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
    adopt("ar");
    assert_eq!(moves(), ["0 نقلة", "نقلة واحدة", "نقلتان", "5 نقلات", "11 نقلة", "21 نقلة"]);
}

#[test]
fn from_right_to_left_a_run_of_moves_is_isolated() {
    adopt("ar");
    assert!(t!(moves_read, moves = 3, digits = "4 4 5").contains("\u{2068}4 4 5\u{2069}"));
}

#[test]
fn chinese_sentences_follow_one_another_with_no_space() {
    assert_eq!([sentences(["好。", "", "对！"]), sentences(["A.", "B."])], ["好。对！", "A. B."]);
}

/// The build finds a message that is missing, but not one that was copied and left.
#[test]
fn no_language_has_left_a_sentence_in_english() {
    let is_a_sentence = |line: &&str| {
        line.split(' ')
            .filter(|word| word.len() > 1 && word.chars().all(char::is_lowercase))
            .count()
            > 3
    };
    for language in &Language::ALL[1..] {
        let texts = |it: Language| {
            let sheets = [Sheet::FirstScreen, Sheet::OnDemand, Sheet::Server, Sheet::Course];
            sheets.map(|sheet| it.table(sheet)).into_iter().chain([it.guide]).flat_map(str::lines)
        };
        let english: BTreeSet<_> = texts(Language::ENGLISH).filter(is_a_sentence).collect();
        let left: Vec<_> = texts(*language).filter(|line| english.contains(line)).collect();
        assert_eq!(left, [""; 0], "{}", language.tag);
    }
}
