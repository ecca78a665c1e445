//! Tests of a game session: undo and redo, changing opponent or side, and the saved formats.

use proptest::prelude::*;

use super::*;
use crate::engine::{
    Color, Column, IllegalMove, MoveRequest, Opponent, Outcome, Seat, strategies::seeded_config,
};
use crate::formats::versioned::{self, Unreadable};

const CLASSIC: Seat = Seat::Computer(Opponent::Classic);
const HARD: Seat = Seat::Computer(Opponent::Hard);

fn preferences(opponent: Seat, order: TurnOrder) -> Preferences {
    Preferences { opponent, order, ..Preferences::default() }
}

fn pending_request(session: &GameSession) -> Option<MoveRequest> {
    match session.turn() {
        Turn::Computer(request) => Some(request),
        _ => None,
    }
}

fn play_computer_turn(session: &mut GameSession) {
    if let Some(request) = pending_request(session) {
        let column = request
            .opponent
            .choose_without_solver(request.game.position().unwrap(), request.seed)
            .ok()
            .unwrap();
        session.play_computer_move(request, column).unwrap();
    }
}

/// A session in which a human has played `columns`, and the computer has replied to each move.
fn session_after(opponent: Seat, order: TurnOrder, columns: &str) -> GameSession {
    let mut session = GameSession::first_game(preferences(opponent, order), 7);
    play_computer_turn(&mut session);
    for digit in columns.chars() {
        session.drop_disc(Column::from_digit(digit).unwrap()).unwrap();
        play_computer_turn(&mut session);
    }
    session
}

fn moves(session: &GameSession) -> String {
    session.game().to_string()
}

#[test]
fn undo_takes_back_the_reply_too_and_redo_brings_both_back() {
    let mut session = session_after(CLASSIC, TurnOrder::First, "12");
    for expected in ["14", "", ""] {
        session.undo();
        assert_eq!((moves(&session).as_str(), session.turn()), (expected, Turn::Human(Color::Red)));
    }
    for expected in ["14", "1424", "1424"] {
        session.redo();
        assert_eq!(moves(&session), expected);
    }
}

#[test]
fn undo_stops_after_the_computers_opening() {
    let mut session = session_after(CLASSIC, TurnOrder::Second, "1");
    session.undo();
    assert_eq!((moves(&session).as_str(), session.can_undo()), ("4", false));
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut session = session_after(CLASSIC, TurnOrder::First, "1177");
    assert_eq!(session.turn(), Turn::Over(Outcome::Win(Color::Yellow)));
    session.undo();
    assert_eq!((moves(&session).as_str(), session.turn()), ("141474", Turn::Human(Color::Red)));
}

#[test]
fn two_players_undo_one_disc_at_a_time_and_a_new_move_clears_the_redo_list() {
    let mut session = session_after(Seat::Human, TurnOrder::First, "123");
    session.undo();
    assert_eq!(moves(&session), "12");
    session.drop_disc(Column::CENTRE).unwrap();
    assert_eq!((moves(&session).as_str(), session.can_redo()), ("124", false));
}

#[test]
fn playing_in_a_full_column_leaves_the_session_unchanged() {
    let mut session = session_after(Seat::Human, TurnOrder::First, "4444441");
    session.undo();
    let before = session.clone();
    assert_eq!(
        session.drop_disc(Column::CENTRE),
        Err(MoveRejection::Illegal(IllegalMove::ColumnFull(Column::CENTRE)))
    );
    assert_eq!(session, before);
}

#[test]
fn a_human_cannot_move_for_the_computer() {
    let mut session = GameSession::first_game(preferences(CLASSIC, TurnOrder::Second), 7);
    assert_eq!(session.drop_disc(Column::CENTRE), Err(MoveRejection::ComputersTurn));
}

#[test]
fn a_stale_computer_move_is_ignored() {
    let interruptions: [fn(&mut GameSession); 3] = [
        GameSession::undo,
        |session| session.set_opponent(HARD),
        |session| *session = session.next_game(Preferences::default(), 8),
    ];
    for interrupt in interruptions {
        let mut session = session_after(CLASSIC, TurnOrder::First, "");
        session.drop_disc(Column::CENTRE).unwrap();
        let request = pending_request(&session).unwrap();
        interrupt(&mut session);
        assert_eq!(session.play_computer_move(request, Column::CENTRE), None);
    }
}

#[test]
fn alternating_order_swaps_sides_only_after_a_game_with_a_human_move() {
    let by_turns = preferences(CLASSIC, TurnOrder::ByTurns);
    let second = session_after(CLASSIC, TurnOrder::ByTurns, "1").next_game(by_turns, 8);
    assert_eq!(second.player(), Color::Yellow);
    assert_eq!(second.next_game(by_turns, 9).player(), Color::Yellow);
}

#[test]
fn changing_sides_waits_for_the_next_game_once_the_player_has_moved() {
    for (columns, expected) in [("", Color::Yellow), ("1", Color::Red)] {
        let mut session = session_after(CLASSIC, TurnOrder::First, columns);
        session.set_order(TurnOrder::Second);
        assert_eq!(session.player(), expected);
    }
}

fn record(session: &GameSession) -> crate::model::record::Record {
    FinishedGame { session: session.clone(), at: 0 }.to_record().unwrap()
}

fn play_columns(session: &mut GameSession, columns: &str) {
    for column in columns.chars().filter_map(Column::from_digit) {
        session.drop_disc(column).unwrap();
        play_computer_turn(session);
    }
}

#[test]
fn the_record_id_changes_only_when_the_game_ends_differently() {
    let mut session = session_after(CLASSIC, TurnOrder::First, "4536");
    let first = record(&session);
    assert_eq!((first.red, first.yellow, first.assisted), (Seat::Human, CLASSIC, false));
    session.undo();
    play_columns(&mut session, "6");
    assert_eq!(record(&session).id, first.id);
    session.undo();
    session.set_opponent(Seat::Human);
    play_columns(&mut session, "776");
    assert!(record(&session).id != first.id && record(&session).assisted);
}

#[test]
fn changing_opponent_marks_the_game_assisted_only_after_a_human_move() {
    for (before, after, assisted) in [("", "1212121", false), ("1", "12121", true)] {
        let mut session = session_after(CLASSIC, TurnOrder::First, before);
        session.set_opponent(Seat::Human);
        play_columns(&mut session, after);
        assert_eq!(record(&session).assisted, assisted);
    }
}

#[test]
fn a_version_1_saved_game_loads_with_its_redo_list() {
    let mut session: GameSession =
        versioned::read(include_str!("../../../tests/fixtures/game-v1.json")).unwrap();
    assert_eq!(
        (moves(&session).as_str(), session.opponent(), session.player()),
        ("44", HARD, Color::Red)
    );
    session.redo();
    assert_eq!(moves(&session), "4453");
}

#[test]
fn version_1_preferences_load() {
    let read: Preferences =
        versioned::read(include_str!("../../../tests/fixtures/preferences-v1.json")).unwrap();
    assert_eq!(
        (read.opponent, read.order, read.theme),
        (HARD, TurnOrder::ByTurns, ColorScheme::Dark)
    );
    assert_eq!((read.sound, read.shortcuts), (false, false));
}

#[test]
fn a_damaged_or_newer_save_is_rejected() {
    let good = include_str!("../../../tests/fixtures/game-v1.json");
    for (from, to) in [
        ("4453", "4483"),
        ("4453", "445"),
        ("\"cursor\": 2", "\"cursor\": 5"),
        ("\"red\"", "1"),
        ("}", ""),
    ] {
        assert_eq!(
            versioned::read::<GameSession>(&good.replace(from, to)),
            Err(Unreadable),
            "{to}"
        );
    }
    let newer = good.replace("\"version\": 1", "\"version\": 2");
    assert_eq!(versioned::read::<GameSession>(&newer), Err(Unreadable));
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn undo_always_gives_a_human_the_turn_and_every_session_survives_saving(
        second: bool,
        actions in proptest::collection::vec(0..16usize, 0..120),
    ) {
        let order = if second { TurnOrder::Second } else { TurnOrder::First };
        let mut session = GameSession::first_game(preferences(CLASSIC, order), 7);
        for action in actions {
            match action {
                0..7 => drop(session.drop_disc(Column::ALL[action])),
                7 if session.can_undo() => {
                    session.undo();
                    prop_assert!(matches!(session.turn(), Turn::Human(_)));
                }
                8 => session.redo(),
                9 => session.set_opponent(Seat::Human),
                10 => session.set_opponent(Seat::Computer(Opponent::Easy)),
                _ => play_computer_turn(&mut session),
            }
            let saved = serde_json::to_string(&versioned::stamp(&session)).unwrap();
            prop_assert_eq!(&versioned::read::<GameSession>(&saved).unwrap(), &session);
        }
    }

    #[test]
    fn undo_and_the_same_move_bring_the_same_reply(seed: u64, column in 0..7usize) {
        let mut session = GameSession::first_game(preferences(Seat::Computer(Opponent::Easy), TurnOrder::First), seed);
        let replies = [(); 2].map(|()| {
            session.undo();
            session.drop_disc(Column::ALL[column]).unwrap();
            play_computer_turn(&mut session);
            session.game()
        });
        prop_assert_eq!(replies[0], replies[1]);
    }
}

#[test]
fn a_set_up_game_is_assisted_and_undo_stops_at_its_start() {
    let mut session = GameSession::from_position("445".parse().unwrap(), CLASSIC, Color::Yellow, 7);
    assert!(session.is_assisted() && !session.can_undo() && !session.is_in_progress());
    session.set_opponent(HARD);
    session.drop_disc(Column::ALL[2]).unwrap();
    play_computer_turn(&mut session);
    assert_eq!(session.last_decision().unwrap().game.to_string(), "4453");
    session.undo();
    session.undo();
    assert_eq!((moves(&session).as_str(), session.last_decision()), ("445", None));
    let saved = serde_json::to_string(&versioned::stamp(&session)).unwrap();
    assert_eq!(versioned::read::<GameSession>(&saved).unwrap(), session);
}

#[test]
fn two_people_take_turns_going_first_in_rematches_and_red_starts_any_other_game() {
    let preferences = Preferences { opponent: Seat::Human, ..Preferences::default() };
    let starter = |session: &GameSession| session.color(Color::Red);
    let mut second = GameSession::first_game(preferences, 1).two_player_rematch(2);
    assert_eq!(starter(&second), Color::Yellow);
    assert_eq!(starter(&second.two_player_rematch(3)), Color::Red);
    assert_eq!(starter(&second.next_game(preferences, 3)), Color::Red);
    second.set_opponent(Preferences::default().opponent);
    assert_eq!(starter(&second), Color::Red);
}
