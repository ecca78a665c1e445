//! Tests of the catalogue compiler in `build/catalogue`, of message formatting, and of the
//! translations.

use std::{collections::BTreeSet, fs, path::Path};

use super::{
    Language, List, MessageBundle, Viewpoint, argument::ArgValue, join_sentences,
    language::ServerFormatter, t, table,
};
use crate::engine::{Color, Column};

#[path = "../../build/catalogue/mod.rs"]
mod catalogue;

const GAMES: &str = "games = { $count ->\n [one] a game\n *[other] { $count } games\n}\n";
const RUSSIAN_GAMES: &str = "games = { $count ->\n [0] нет игр\n [one] { $count } игра\n \
                             [few] { $count } игры\n [many] { $count } игр\n *[other] { $count } игры\n}\n";

/// Writes a catalogue with one English file and one Russian file. Returns a function that writes
/// more files.
fn write_catalogue(folder: &Path, english: &str, russian: &str) -> impl Fn(&str, &str) + use<> {
    let folder = folder.to_owned();
    let write = move |name: &str, text: &str| {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    };
    write("arguments.txt", "Number: count\nColor: side\nColumn: column\nFlag: best");
    for (tag, text) in [("en", english), ("ru", russian)] {
        write(&format!("{tag}/first-screen/all.ftl"), text);
        ["on-demand/none.ftl", "server/none.ftl", "course/none.ftl", "guide.md", "bots.md"]
            .iter()
            .for_each(|name| write(&format!("{tag}/{name}"), ""));
    }
    write
}

/// Compiles a catalogue, and returns the Russian table or the build error.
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
    let texts = [0, 1, 2, 5, 11, 21].map(|count| {
        table::interpolate(&line, &[ArgValue::Number(count)], &ServerFormatter::for_tag("ru"))
    });
    assert_eq!(texts, ["нет игр", "1 игра", "2 игры", "5 игр", "11 игр", "21 игра"]);
}

#[test]
fn a_bom_and_crlf_line_endings_are_ignored() {
    let saved = format!("\u{feff}{}", RUSSIAN_GAMES.replace('\n', "\r\n"));
    assert_eq!(build(GAMES, &saved), build(GAMES, RUSSIAN_GAMES));
}

#[test]
fn each_catalogue_error_fails_the_build_with_a_specific_message() {
    for (english, russian, expected) in [
        ("a = A\nb = B", "a = А", "ru/first-screen: `b` is missing"),
        ("a = A", "a = А\nb = Б", "`b` is not in en/first-screen"),
        ("a = A\na = B", "a = А", "`a` is there twice"),
        ("a = { $column }", "a = { $side }", "`a` must use exactly [\"column\"]"),
        ("a = { $column }", "a = А", "`a` must use exactly"),
        ("a = { $row }", "a = { $row }", "`$row` is not in arguments.txt"),
        (GAMES, GAMES, "needs exactly the cases {\"few\", \"many\", \"one\", \"other\"}"),
        ("a = { $side ->\n *[blue] B\n}", "", "needs exactly the cases {\"red\", \"yellow\"}"),
        ("a = { $column ->\n *[other] B\n}", "", "cannot be chosen by `$column`"),
        ("a = { NUMBER($side) }", "", "`$side` is not a number"),
        ("a = { $best }", "", "`$best` can only choose"),
        ("a = A\nb = { a }", "", "write each message whole"),
        ("a = A\nb = { $column", "", "all.ftl: line 2"),
    ] {
        let error = build(english, russian).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn an_argument_is_never_read_as_part_of_the_message() {
    Language::ENGLISH.activate();
    assert_eq!(t!(file_open_failed, file = "{0|*:}.txt"), "We couldn’t open {0|*:}.txt.");
}

#[test]
fn a_variant_is_selected_by_side_and_by_list_length() {
    Language::ENGLISH.activate();
    assert_eq!(t!(you_are_color, side = Color::Yellow), "You’re yellow.");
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
fn the_pseudo_locale_lengthens_every_message_and_leaves_no_ascii_letter() {
    for bundle in [
        MessageBundle::FirstScreen,
        MessageBundle::OnDemand,
        MessageBundle::Server,
        MessageBundle::Course,
    ] {
        let [english, pseudo] = [Language::ENGLISH, Language::pseudo_locale()].map(|language| {
            let values: Vec<_> = (0..10).map(|_| ArgValue::Number(2)).collect();
            let fill = |line| table::interpolate(line, &values, &ServerFormatter::for_tag("en"));
            language.table(bundle).lines().map(fill).collect::<Vec<_>>()
        });
        assert_eq!(english.len(), pseudo.len());
        let has_letters =
            |text: &&String| text.contains(|character: char| character.is_ascii_alphabetic());
        for (english, pseudo) in
            english.iter().zip(&pseudo).filter(|(english, _)| has_letters(english))
        {
            assert!(
                pseudo.chars().count() > english.chars().count() && !has_letters(&pseudo),
                "{pseudo}"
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

fn activate(tag: &str) {
    Language::ALL.iter().find(|language| language.tag == tag).unwrap().activate();
}

#[test]
fn russian_and_arabic_use_their_plural_forms() {
    let moves = || [0, 1, 2, 5, 11, 21].map(|moves| t!(move_count, moves));
    activate("ru");
    assert_eq!(moves(), ["0 ходов", "1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
    activate("ar");
    assert_eq!(moves(), ["0 نقلة", "نقلة واحدة", "نقلتان", "5 نقلات", "11 نقلة", "21 نقلة"]);
}

#[test]
fn a_move_list_is_bidi_isolated_in_a_right_to_left_language() {
    activate("ar");
    assert!(t!(parsed_moves, count = 3, digits = "4 4 5").contains("\u{2068}4 4 5\u{2069}"));
}

#[test]
fn chinese_sentences_follow_one_another_with_no_space() {
    assert_eq!(
        [join_sentences(["好。", "", "对！"]), join_sentences(["A.", "B."])],
        ["好。对！", "A. B."]
    );
}

/// The build catches a missing message, but not a message that was copied and left untranslated.
#[test]
fn no_language_has_left_a_sentence_in_english() {
    let is_a_sentence = |line: &&str| {
        line.split(' ')
            .filter(|word| word.len() > 1 && word.chars().all(char::is_lowercase))
            .count()
            > 3
    };
    for language in &Language::ALL[1..] {
        let texts = |language: Language| {
            let bundles = [
                MessageBundle::FirstScreen,
                MessageBundle::OnDemand,
                MessageBundle::Server,
                MessageBundle::Course,
            ];
            bundles
                .map(|bundle| language.table(bundle))
                .into_iter()
                .chain([language.guide])
                .flat_map(str::lines)
        };
        let english: BTreeSet<_> = texts(Language::ENGLISH).filter(is_a_sentence).collect();
        let untranslated: Vec<_> = texts(*language).filter(|line| english.contains(line)).collect();
        assert_eq!(untranslated, [""; 0], "{}", language.tag);
    }
}
