//! Tests for text that is over the size limit or arrives in fragments.

use std::iter;

use super::{first_error, parse_all, parsed_moves, records::connect_x_episode};
use crate::formats::parser::{GameStream, ParseError, ParseOptions, SIZE_LIMIT};

fn in_fragments(text: &str, size: usize) -> GameStream<'_> {
    let fragments =
        text.as_bytes().chunks(size).map(|bytes| String::from_utf8(bytes.into()).unwrap());
    GameStream::new(fragments, ParseOptions::default())
}

#[test]
fn fragment_boundaries_do_not_affect_the_result() {
    let board = ".......\r\n".repeat(5) + "..\x1b[31mo\x1b[0m\x1b[33mo\x1b[0m...\r\n";
    let text = format!("4453\r\n{board}{{\"moves\":\r\n[1, 2]}}\r\n4444444");
    assert_eq!(parsed_moves(&text), "4453 / 34 / 12 / ?");
    for size in 1..12 {
        assert_eq!(in_fragments(&text, size).collect::<Vec<_>>(), parse_all(&text), "{size}");
    }
}

#[test]
fn an_endless_text_yields_games_as_they_arrive() {
    let padding = "x".repeat(2000);
    for (start, repeated) in [
        (String::new(), format!("4453 # {padding}\n")),
        ("id,moves\n".into(), format!("{padding},4453\n")),
        (
            "game,ply,column\n".into(),
            [4, 4, 5, 3]
                .iter()
                .zip(1..)
                .map(|(column, ply)| format!("{padding},{ply},{column}\n"))
                .collect(),
        ),
        ("{\"games\": [".into(), format!("{{\"id\": \"{padding}\", \"moves\": \"4453\"}},")),
        ("[".into(), connect_x_episode("4453".parse().unwrap()).to_string() + ","),
    ] {
        let games = GameStream::new(
            iter::once(start).chain(iter::repeat(repeated)),
            ParseOptions::default(),
        );
        let first: Vec<_> = games.take(1500).map(|entry| entry.game).collect();
        assert_eq!(first, vec![Ok("4453".parse().unwrap()); 1500]);
    }
}

#[test]
fn the_first_megabyte_settles_how_columns_count() {
    let filler = format!("# {}\n", "x".repeat(998)).repeat(SIZE_LIMIT / 1000);
    assert_eq!(parsed_moves(format!("3342\n3304\n{filler}3342")), "4453 / 4415 / 4453");
    assert_eq!(parsed_moves(format!("3342\n{filler}3304\n3342")), "3342 / 4415 / 3342");
}

#[test]
fn the_size_limit_applies_to_each_game() {
    let long = "4".repeat(SIZE_LIMIT + 1);
    assert_eq!(parsed_moves(format!("44\n{long}\n4453")), "44 / ? / 4453");
    let mut episode = connect_x_episode("4453".parse().unwrap());
    episode["steps"][0][0]["info"] = vec!["a thought"; SIZE_LIMIT / 10].into();
    for text in
        [episode.to_string(), format!("{episode:#}"), format!("[{}]", "4, ".repeat(SIZE_LIMIT / 2))]
    {
        assert_eq!(
            (parsed_moves(&text).as_str(), first_error(&text)),
            ("?", Some(ParseError::TooLarge))
        );
    }
    for endless in ["4", "\0"] {
        let games = GameStream::new(iter::repeat(endless.repeat(50_000)), ParseOptions::default());
        assert_eq!(games.map(|entry| entry.game).collect::<Vec<_>>(), [Err(ParseError::TooLarge)]);
    }
}

#[test]
fn an_unterminated_colour_code_ends_with_its_line() {
    let entries = super::parse_all("\x1b[31\n4453\n\x1b[34mTitle\n44\x1b[1mx\x1b[0m");
    let last = entries.last().map(|entry| (entry.line, entry.game.clone()));
    let cause = crate::formats::parser::MoveError::StrayChar('x');
    assert_eq!(
        last,
        Some((
            4,
            Err(crate::formats::parser::ParseError::Move { legal: "44".parse().unwrap(), cause })
        ))
    );
}
