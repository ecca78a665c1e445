//! Tests of the tie-breaks, with values worked out from their definitions, and of the CSV file.

use super::*;
use crate::model::{
    multiplayer::GameResult,
    record::NamedOutcome,
    tournament::state::{Pairing, Round},
};

const RED_WINS: Outcome = Outcome::Win(Color::Red);

/// The games of one round, as Red, Yellow and the outcome, and the bye.
type RoundSpec<'a> = (&'a [(usize, usize, Outcome)], Option<usize>);

fn after_rounds(players: usize, rounds: &[RoundSpec]) -> TournamentFixture {
    let mut fixture = TournamentFixture::new(players, 9, 1);
    let pairing = |(red, yellow, outcome)| {
        let (outcome, moves) = (Some(NamedOutcome(outcome)), "445".parse().unwrap());
        let result = Some(GameResult { outcome, moves, ..GameResult::default() });
        Pairing { room: RoomId(0), entrants: [red, yellow], result }
    };
    let round = |&(games, bye): &RoundSpec| Round {
        pairings: games.iter().copied().map(pairing).collect(),
        bye,
    };
    fixture.tournament.state.rounds = rounds.iter().map(round).collect();
    fixture
}

/// Each line's rank, entrant, points, Buchholz and Sonneborn-Berger.
fn table(fixture: &TournamentFixture) -> Vec<(usize, usize, f64, f64, f64)> {
    let standings = fixture.view().standings.into_iter();
    standings
        .map(|line| (line.rank, line.entrant, line.points, line.buchholz, line.sonneborn_berger))
        .collect()
}

#[test]
fn buchholz_breaks_a_tie_and_a_bye_adds_nothing_to_it() {
    let fixture = after_rounds(
        5,
        &[
            (&[(0, 1, RED_WINS), (2, 3, RED_WINS)], Some(4)),
            (&[(0, 2, RED_WINS), (1, 4, Outcome::Draw)], Some(3)),
        ],
    );
    let expected = [
        (1, 0, 2.0, 1.5, 1.5),
        (2, 4, 1.5, 0.5, 0.25),
        (3, 2, 1.0, 3.0, 1.0),
        (4, 3, 1.0, 1.0, 0.0),
        (5, 1, 0.5, 3.5, 0.75),
    ];
    assert_eq!(table(&fixture), expected);
}

#[test]
fn in_a_round_robin_sonneborn_berger_breaks_the_tie() {
    let fixture = after_rounds(
        4,
        &[
            (&[(1, 0, RED_WINS), (2, 3, RED_WINS)], None),
            (&[(0, 2, RED_WINS), (3, 1, RED_WINS)], None),
            (&[(0, 3, RED_WINS), (1, 2, RED_WINS)], None),
        ],
    );
    let expected = [
        (1, 1, 2.0, 4.0, 3.0),
        (2, 0, 2.0, 4.0, 2.0),
        (3, 3, 1.0, 5.0, 2.0),
        (4, 2, 1.0, 5.0, 1.0),
    ];
    assert_eq!(table(&fixture), expected);
}

#[test]
fn a_real_win_ranks_above_a_bye() {
    let fixture = after_rounds(3, &[(&[(1, 2, RED_WINS)], Some(0))]);
    assert_eq!(fixture.names(), ["P1", "P0", "P2"]);
}

#[test]
fn players_who_are_level_on_everything_share_a_rank() {
    let fixture = after_rounds(4, &[(&[(0, 1, RED_WINS), (2, 3, RED_WINS)], None)]);
    assert_eq!(Vec::from_iter(table(&fixture).iter().map(|line| line.0)), [1, 1, 3, 3]);
}

#[test]
fn the_csv_has_a_row_for_each_player_and_keeps_names_as_text() {
    let mut fixture =
        after_rounds(3, &[(&[(0, 1, RED_WINS)], Some(2)), (&[(2, 0, Outcome::Draw)], None)]);
    for (entrant, name) in ["=1+1", "Lee, \"Al\"", "Zoë (2)"].into_iter().enumerate() {
        fixture.host(HostCommand::Rename { entrant, name: name.parse().unwrap() }).unwrap();
    }
    let expected = [
        "\u{feff}rank,name,points,buchholz,sonneborn_berger,wins,\
         round_1_opponent,round_1_color,round_1_result,round_1_moves,\
         round_2_opponent,round_2_color,round_2_result,round_2_moves",
        r#"1,'=1+1,1.5,1.5,0.75,1,"Lee, ""Al""",red,win,d1 d2 e1,Zoë (2),yellow,draw,d1 d2 e1"#,
        "2,Zoë (2),1.5,1.5,0.75,0,,,bye,,'=1+1,red,draw,d1 d2 e1",
        r#"3,"Lee, ""Al""",0,1.5,0,0,'=1+1,yellow,loss,d1 d2 e1,,,,"#,
        "",
    ];
    assert_eq!(to_csv(&fixture.view()).unwrap(), expected.join("\r\n"));
}
