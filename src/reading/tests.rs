use proptest::{collection::vec, prelude::*, sample::select};

use super::{Counting, Form, Problem, read};
use crate::engine::{
    Cell, Color, Column, Game,
    strategies::{seeded, unfinished_game},
};

/// Each game's moves, or `?` if it has a fault, joined by " / ".
fn outcome(text: impl AsRef<str>) -> String {
    let entries = read(text.as_ref(), None).unwrap_or_default();
    let games =
        entries.into_iter().map(|entry| entry.game.map_or("?".into(), |game| game.to_string()));
    games.collect::<Vec<_>>().join(" / ")
}

/// A game of at least a few moves, played to its end half the time.
fn game() -> impl Strategy<Value = Game> {
    (unfinished_game(5..42), any::<bool>()).prop_map(|(game, ends)| {
        let last = game.position().unwrap().forced_move().filter(|_| ends);
        last.and_then(|column| game.then(column)).unwrap_or(game)
    })
}

fn as_moves(game: Game) -> Vec<String> {
    let each = |write: &dyn Fn(usize, Cell, Color) -> String| {
        game.discs()
            .enumerate()
            .map(|(index, (cell, color))| write(index, cell, color))
            .collect::<Vec<_>>()
    };
    let digits = each(&|_, cell, _| cell.column().to_string());
    let letters = each(&|_, cell, _| cell.to_string()[..1].to_owned());
    let cells = each(&|_, cell, _| cell.to_string());
    let rounds = |moves: &[String], mark: &str| {
        moves
            .chunks(2)
            .zip(1..)
            .map(|(pair, round)| format!("{round}{mark} {}", pair.join(" ")))
            .collect::<Vec<_>>()
    };
    let mut texts: Vec<_> = ["", " ", ", ", "-", " - ", ";", "\t", "\n"]
        .into_iter()
        .flat_map(|between| [&digits, &letters, &cells].map(|moves| moves.join(between)))
        .collect();
    texts.extend([
        format!("[{}]", digits.join(", ")),
        format!("[\n  {}\n]", digits.join(",\n  ")),
        format!("https://example.org/play?lang=en&pos={game}&x=1"),
        format!("Have a look: https://example.org/four/#moves={game}."),
        format!("{game} -3"),
        format!("{game} 12"),
        format!("{game} 1 -2 - 0 3 11 -4"),
        format!("Moves: {game}"),
        format!("{{\"id\": 17, \"moves\": [{}]}}", digits.join(",")),
        format!("id,moves,result\r\n17,{game},red"),
        format!(
            "[\"{}\"]",
            each(&|index, _, color| format!("{}_{color}", letters[index])).join("\", \"")
        ),
        letters.chunks(2).map(|pair| pair.join("  ")).collect::<Vec<_>>().join("\n"),
        rounds(&cells, ".").join(" ") + " 1-0",
        rounds(&digits, ".").join(" "),
        rounds(&cells, ")").join("!\n"),
        rounds(&digits, ".").chunks(3).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n"),
    ]);
    texts
}

fn as_boards(game: Game) -> Vec<String> {
    let symbol = |symbols: [&'static str; 3], cell| {
        game.board().get(cell).map_or(symbols[0], |color| symbols[1 + color as usize])
    };
    let rows = |symbols, between: &str, line: &dyn Fn(u8, String) -> String| {
        let row = |row| {
            line(
                row,
                Column::ALL
                    .map(|column| symbol(symbols, Cell::new(column, row).unwrap()))
                    .join(between),
            )
        };
        (1..=Cell::ROWS).rev().map(row).collect::<Vec<_>>()
    };
    let bare = |symbols, between| rows(symbols, between, &|_, cells| cells).join("\n");
    let numbers = ["0", "1", "2"];
    vec![
        bare([".", "x", "o"], ""),
        bare(["-", "R", "Y"], " ") + "\n-------------\n1 2 3 4 5 6 7",
        bare(["_", "X", "O"], "") + "\n=======",
        bare(numbers, " "),
        bare(numbers, ""),
        bare([".", "1", "2"], ""),
        bare(["0", "1", "-1"], ", ").replace("\n-1,", "\n -1,").replacen("-1,", " -1,", 1),
        bare(["⚪", "🔴", "🟡"], "") + "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
        bare(["0", "1", "-1"], "\t"),
        bare([".", "A", "B"], " "),
        bare([":white_circle:", ":red_circle:", ":yellow_circle:"], ""),
        format!(
            "board = array([[{}]])",
            rows(["0.", "1.", "2."], " ", &|_, cells| cells).join("]\n [")
        ),
        rows([" ", "x", "o"], "", &|_, cells| format!("> |{cells}|")).join("\n"),
        rows([" ", "x", "o"], " ", &|_, cells| format!("| {cells} |")).join("\n"),
        bare(["⬛", "🟠", "🔵"], ""),
        bare(["⚫", "🔴", "⚪"], ""),
        format!(
            "  a b c d e f g\n{}",
            rows([".", "X", "O"], " ", &|row, cells| format!("{row} {cells}")).join("\n")
        ),
        rows([" ", "X", "O"], " | ", &|_, cells| format!("| {cells} |"))
            .join("\n+---+---+---+---+---+---+---+\n"),
        rows([" ", "X", "O"], "][", &|_, cells| format!("[{cells}]")).join("\n"),
        format!("[[{}]]", rows(numbers, ",", &|_, cells| cells).join("],[")),
        format!("{{\"mark\": 1, \"board\": [{}]}}", bare(numbers, ", ").replace('\n', ",\n")),
        Cell::all().map(|cell| symbol(["b", "x", "o"], cell)).collect::<Vec<_>>().join(",")
            + ",draw",
    ]
}

/// The same text as different programs and people would save it.
fn savings(text: &str) -> Vec<String> {
    let titled = ["Tuesday's game, round 2\n=======\n\n", "2026-03-01\n", "Партия 1\n"]
        .map(|title| format!("{title}{text}\n\n"));
    let plain = [
        format!("\u{feff}{text}"),
        text.to_uppercase(),
        text.replace('\n', "\r\n\r\n"),
        text.replace('\n', "\r"),
    ];
    // UTF-16 with no byte-order mark, taken for UTF-8.
    let wide =
        text.is_ascii().then(|| text.chars().flat_map(|character| ['\0', character]).collect());
    plain.into_iter().chain(titled).chain(wide).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn moves_come_back_however_they_were_written_and_saved(game in game()) {
        for text in as_moves(game) {
            for saved in savings(&text) {
                prop_assert_eq!(outcome(&saved), game.to_string(), "{:?}", saved);
            }
        }
    }

    #[test]
    fn a_board_comes_back_by_some_legal_order_that_is_marked_as_made_up(game in game()) {
        for text in as_boards(game) {
            for saved in savings(&text) {
                let entries = read(&saved, None).unwrap();
                let found: Vec<_> = entries.iter().map(|it| (it.form, it.set_up, it.game.clone().map(|game| game.board()))).collect();
                prop_assert_eq!(found, [(Form::Board, game.moves().len(), Ok(game.board()))], "{}", saved);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_games_that_read_back_or_a_cause(
        pieces in vec(select(&["4", "0", "7", "12", "d", "1.", "x", "o", ".", "|", "-", " ", ",", "\n", "[", "],", "🔴", "é", "\"moves\":", "\"", "red", "?pos=", "title", ":", "\0", ".......\n", "..xo..o\n"][..]), 0..60),
    ) {
        for entry in read(&pieces.concat(), None).unwrap_or_default() {
            if let Ok(game) = entry.game {
                prop_assert_eq!(outcome(format!("?pos={game}")), game.to_string());
            }
        }
    }
}

#[test]
fn lines_are_joined_only_where_they_are_parts_of_one_game() {
    for (text, games) in [
        ("1212121\n\n4453\n", "1212121 / 4453"),
        ("4\n44\n445", "4 / 44 / 445"),
        ("4 4 5 3\n1 2 1", "4453 / 121"),
        ("4, 4, 5,\n3, 6, 6", "445366"),
        ("1. 4453\n2. 4455", "4453 / 4455"),
        ("1. d1 d2\n2. e1\n1. a1 a2", "445 / 11"),
        ("Game 1: 4453\nGame 2: 4455", "4453 / 4455"),
        ("Game 1\n4\n4\nGame 2\n5\n5", "44 / 55"),
        ("4453 Red resigned\n4455", "4453 / 4455"),
        ("[\"4453\", \"4455\"]", "4453 / 4455"),
        ("[[4, 4, 5], [1, 2, 3]]", "445 / 123"),
        ("44 53 66 25", "44536625"),
        ("Face\n4453", "4453"),
        ("4.454.326", "4454326"),
        ("12:30\n1212121\n1-0", "1212121"),
        ("2026\n3342", "3342"),
        ("4-4-5-3 1-0", "4453"),
        ("1. d1 d2 {good} 2. e1 c1 (bad idea)\n3. f1 f2", "445366"),
        ("4\n4\n5 good move\n3\n6", "44536"),
        ("Game 1: 445\nGame 2: 4455 Red won\nGame 3: 44x3", "445 / 4455 / ?"),
        ("Game 1 4453", "4453"),
        ("Move 1: 4\nMove 2: 5", "45"),
        ("1 d1 d2\n2 e1 c1", "4453"),
        ("move,column\n1,4\n2,4\n3,5\n4,3", "4453"),
        ("id,game\n7,4453\n9,\"4,4,5,5\"", "4453 / 4455"),
        ("\"id\",  \"game\"\n7,  \"4, 4, 5\"", "445"),
        (
            "{\"moves\": [4, 4]}\n{\"moves\": [1, 2,]}\n{\"all_moves\": [d, e], \"id\": 7}",
            "44 / 12 / 45",
        ),
        (
            "12:01 sent {'moves': ['d', 'd', 'e'], 'id': 7}\n12:02 sent {\"moves\": \"12\"}",
            "445 / 12",
        ),
        ("1. 4 1... 4 2. 5\n2... 3", "4453"),
        ("[\"44\", \"4455\"]", "44 / 4455"),
        ("[\n[\n3,\n3\n],\n[\n2,\n1\n]\n]", "33 / 21"),
        ("4453 -2 1234 56\n4 -1 -2 -1 -1 -1 -1 -2", "4453 / 4"),
        ("/analysis?pos=44&game=4453\n?moves=4%2C4%2C5", "4453 / 445"),
        ("start 1\n4 -1", " / 4"),
        (&"1212121\n".repeat(6), &["1212121"; 6].join(" / ")),
    ] {
        assert_eq!(outcome(text), games, "{text}");
    }
}

#[test]
fn columns_count_from_one_unless_a_zero_or_the_player_says_otherwise() {
    let first = |text: &str, counting| {
        let entry = read(text, counting).unwrap().remove(0);
        (
            entry.game.unwrap().to_string(),
            matches!(entry.form, Form::Numbers { is_certain: true, .. }),
        )
    };
    assert_eq!(first("3342", None), ("3342".into(), false));
    assert_eq!(first("3342", Some(Counting::FromZero)), ("4453".into(), false));
    assert_eq!(first("[3, 3, 0, 4]", None), ("4415".into(), true));
    assert_eq!(first("3342\n3304", None), ("4453".into(), false));
    assert_eq!(first("447", Some(Counting::FromZero)), ("447".into(), true));
}

#[test]
fn only_a_game_that_runs_past_its_end_can_be_cut() {
    let cut = |text: &str| read(text, None).unwrap()[0].game.as_ref().err().and_then(Problem::cut);
    assert_eq!(cut("121212134"), "1212121".parse().ok());
    assert_eq!(cut("4444444"), None);
}

#[test]
fn a_made_up_order_stays_marked_through_a_link_and_an_export() {
    for text in [
        "/analysis?pos=44536&setup=4",
        "{\"moves\":\"44536\",\"set_up\":4}",
        "set_up,moves\n4,44536",
    ] {
        assert_eq!(read(text, None).unwrap()[0].set_up, 4, "{text}");
    }
}
