//! Tests for untidy tables, as spreadsheets and people produce them.

use super::{first_error, parsed_moves};
use crate::formats::parser::{MoveError, ParseError};

#[test]
fn titles_comments_totals_and_number_formats_make_no_difference() {
    for text in [
        "Club night,,\n,,\nid,moves,note\n1,1122,\n2,3344,",
        "Game,,Details\nid,moves,note\n1,1122,\n2,3344,",
        "id,moves\n# checked, twice\n#1,1122\n#7b,3344\n#end",
        "id,moves\na,1122\nb,3344\nTotal:,4466",
        "id,name,moves\n1,a,1122\n2,b,3344\n,Average,2233",
        "id,moves\na,1122\nb,3344\n,4466",
        "id,moves\na,1122\nb,3344\n,2",
        "id,moves\na,1122\nb,3344\nCount,2",
        "game,moves,sequence\n1,4,1122\n2,4,3344",
        "turn,red,yellow\n1,1,1\n2,2,2\n1,3,3\n2,4,4",
        "moves,name\n1122,a\n3344,b\n4466,Σύνολο",
        "id,moves\n1,1.122E+03\n2,3344.00",
        "id,move_3,move_1,move_4,move_2\n1,2,1,2,1\n2,4,3,4,3",
    ] {
        assert_eq!(parsed_moves(text), "1122 / 3344", "{text}");
    }
    let counts = "name,winner,moves\na,red,23\nb,yellow,21\nTotal,,44";
    assert_eq!(first_error(counts), Some(ParseError::NoGameColumn));
}

#[test]
fn a_row_may_hold_a_move_pair() {
    for text in [
        "turn,red,yellow\n1,4,4\n2,5,3\n3,7,",
        "| # | Red | Yellow |\n|---|---|---|\n| 1 | 4 | 4 |\n| 2 | 5 | 3 |\n| 3 | 7 | |",
        "red,yellow\n4,4\n5,3\n7,",
        "turn,red,yellow\n1,d1,d2\n2,e1,c1\n3,g1,",
        "Turn Red Yellow\n1 4 4\n2 5 3\n3 7",
        "Red  Yellow\n4 4\n5 3\n7",
    ] {
        assert_eq!(parsed_moves(text), "44537", "{text}");
    }
}

#[test]
fn a_missing_move_is_an_error_and_is_not_skipped() {
    for text in ["id,move1,move2,move3,move4\n1,4,,5,3", "id,game,column\n1,1,4\n2,1,\n3,1,5"] {
        assert_eq!(parsed_moves(text), "?", "{text}");
    }
    assert_eq!(parsed_moves("ply,column,note\n0,,start\n1,4,\n2,4,\n3,5,\n4,,resigned"), "445");
}

#[test]
fn a_misspelled_player_is_named_as_the_cause() {
    let names = Some(ParseError::TooManyPlayers(r#""ann", "bob", "anne""#.into()));
    assert_eq!(first_error("player,column\nAnn,4\nBob,4\nAnne,5\nBob,3"), names);
    let json = "{moves: [{player: Ann, col: 4}, {player: Bob, col: 4}, {player: Anne, col: 5}]}";
    assert_eq!(first_error(json), names);
    let twice = first_error("player,column\nAnn,4\nBob,4\nBob,5");
    assert!(matches!(twice, Some(ParseError::Move { cause: MoveError::OutOfTurn, .. })));
}

#[test]
fn moves_rounded_by_a_spreadsheet_are_rejected_and_do_not_affect_counting() {
    for moves in
        ["4.44353345522612E+016", "4,44353E+16", "44435334552261200", "44,435,334,552,261,200"]
    {
        for text in [format!("id,moves\n1,\"{moves}\"\n2,4453"), format!("{moves}\n4453")] {
            assert_eq!(first_error(&text), Some(ParseError::RoundedBySpreadsheet), "{text}");
            assert_eq!(parsed_moves(&text), "? / 4453", "{text}");
        }
    }
}

#[test]
fn a_game_that_counts_from_zero_may_end_in_column_zero() {
    let (ends_in_zero, intact) = ("3332422344115000", "03332422344115005");
    assert_eq!(
        first_error(format!("id,moves\n1,{ends_in_zero}")),
        Some(ParseError::RoundedBySpreadsheet)
    );
    let table = format!("id,moves\n1,{ends_in_zero}\n2,{intact}");
    assert_ne!(first_error(table), Some(ParseError::RoundedBySpreadsheet));
    assert_eq!(parsed_moves("0332422344115150"), parsed_moves("0 3 3 2 4 2 2 3 4 4 1 1 5 1 5 0"));
}
