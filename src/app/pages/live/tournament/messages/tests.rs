//! Tests that each caller is told what is true of their own place in a tournament.

use super::*;
use crate::app::testing::use_english;
use crate::model::{
    multiplayer::{ClusterTime, RoomCommand},
    protocol::{Epoch, RoomId, TournamentId, TournamentOptions},
    record::Timestamp,
    tournament::{HostCommand, Tournament, TournamentCommand},
};

const HOST: Epoch = -1;

fn now() -> ClusterTime {
    ClusterTime { time: 0, wall: Timestamp::from_millis(0) }
}

fn apply(tournament: &mut Tournament, player: Epoch, command: TournamentCommand) {
    tournament.apply(Some(player), command, now(), &mut || RoomId(1)).unwrap();
}

fn join(tournament: &mut Tournament, player: Epoch) {
    apply(
        tournament,
        player,
        TournamentCommand::Join { name: "Sam".parse().unwrap(), browser_only: false },
    );
}

/// What a player reads, without the bidi isolates around names and values.
fn status(tournament: &Tournament, player: Epoch) -> String {
    let view = tournament.view(Some(player), now(), None, false);
    let text = join_sentences([
        personal_text(&view),
        progress_text(&view, view.is_host, |time| time - 5000),
    ]);
    text.replace(['\u{2068}', '\u{2069}'], "")
}

#[test]
fn each_person_reads_their_own_status_through_a_round() {
    use_english();
    let options = TournamentOptions::default();
    let cup = &mut Tournament::create((TournamentId(1), 1), HOST, "Cup", options, now()).unwrap();
    assert_eq!(status(cup, HOST), "You can start once two players have joined.");
    (0..3).for_each(|player| join(cup, player));
    assert!(status(cup, 1).starts_with("You’re in, as Sam (2)."));

    apply(cup, HOST, TournamentCommand::Host(HostCommand::StartRound(1)));
    let mut room = cup.new_rooms(now())[0];
    let [red, yellow] = room.holders.map(|holder| holder.unwrap().player);
    let bye = 3 - red - yellow;
    join(cup, 3);
    assert_eq!(status(cup, red), "Your game is waiting for you. 1 game is still being played.");
    assert!(
        status(cup, bye).starts_with(
            "You have no opponent this round, so you get a point. Your place: 1 of 4."
        )
    );
    assert!(status(cup, 3).starts_with("You’ll play in the next round."));

    room.apply(Some(red), None, RoomCommand::Resign, now()).unwrap();
    cup.record_result(&room, now());
    assert!(status(cup, yellow).starts_with("You beat Sam"));
    assert!(status(cup, red).ends_with("Your points: 0. The next round starts in 0:25."));

    apply(cup, red, TournamentCommand::Leave);
    apply(cup, HOST, TournamentCommand::Host(HostCommand::Remove { entrant: 3 }));
    apply(cup, HOST, TournamentCommand::Host(HostCommand::SetPaused(true)));
    let paused = "The host has paused the tournament.";
    assert_eq!(
        status(cup, red),
        format!("You’re sitting out, because you left or missed a game. {paused}")
    );
    assert_eq!(status(cup, 3), format!("The host has removed you from this tournament. {paused}"));
    assert!(status(cup, HOST).starts_with("Paused."));
}

#[test]
fn points_are_written_with_a_half_sign() {
    assert_eq!([0.0, 0.5, 1.0, 12.5].map(format_points), ["0", "½", "1", "12½"]);
}
