//! Tests of parsing games and seats from text.

use fourfall::engine::{Game, Seat};

use crate::game;

#[test]
fn each_error_names_the_move_and_the_cause() {
    for (text, message, legal) in [
        ("4483", "move 3: no such column: 8 (columns are 1 to 7)", "44"),
        ("0", "move 1: no such column: 0 (columns are 1 to 7)", ""),
        ("44x3", "move 3: stray character 'x'", "44"),
        ("4\u{1b}", "move 2: stray character U+001B", "4"),
        ("4444444", "move 7: column 4 is full", "444444"),
        ("12121212", "move 8: the game was already won", "1212121"),
    ] {
        let error = text.parse::<Game>().unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(error.legal_moves(), game(legal));
    }
}

#[test]
fn a_move_after_a_draw_is_rejected() {
    let error = "6515717116472751434567521463432232343672651".parse::<Game>().unwrap_err();
    assert_eq!(error.to_string(), "move 43: the game was already drawn");
}

#[test]
fn seats_parse_from_their_names() {
    for seat in Seat::all() {
        assert_eq!(seat.name().parse(), Ok(seat));
    }
    let error = "robot".parse::<Seat>().unwrap_err().to_string();
    assert!(Seat::all().all(|seat| error.contains(seat.name())), "{error}");
}
