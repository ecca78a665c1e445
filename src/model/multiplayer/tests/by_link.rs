//! Tests for games by link: the link format, incoming links and the stored format.

use super::*;
use crate::formats::versioned;

fn game_link(from: Color, moves: &str, resigned: Option<Color>) -> GameLink {
    GameLink {
        game: 9,
        from,
        name: "A&b=c %2 ليلى".parse().ok(),
        moves: moves.parse().unwrap(),
        resigned,
    }
}

#[test]
fn a_link_round_trips_and_a_truncated_link_is_rejected() {
    let sent = game_link(Color::Yellow, "4453", Some(Color::Yellow));
    let text = sent.to_string();
    assert_eq!([text.parse(), format!("{text}).").parse()], [Ok(sent); 2]);
    for length in 0..text.len() {
        assert_eq!(text[..length].parse::<GameLink>(), Err(ParseLinkError::Damaged));
    }
    assert_eq!(text.replace("v=1", "v=2").parse::<GameLink>(), Err(ParseLinkError::NewerVersion));
    assert!(matches!(
        text.replace("4453", "4493").parse::<GameLink>(),
        Err(ParseLinkError::InvalidMoves(_))
    ));
    assert_eq!(text.replace("4453", "1212121").parse::<GameLink>(), Err(ParseLinkError::Damaged));
}

#[test]
fn only_the_friends_next_move_or_resignation_follows() {
    use Color::{Red, Yellow};
    use LinkRelation::*;
    let mut game = CorrespondenceGame::from_link(game_link(Yellow, "44", None), at(0).wall);
    assert_eq!(game.classify(game_link(Yellow, "445", None)), SkipsAhead);
    game.play(Column::CENTRE, at(0).wall).unwrap().unwrap();
    assert!(game.play(Column::CENTRE, at(0).wall).is_none());
    for (from, moves, resigned, relation) in [
        (Yellow, "4445", None, Follows),
        (Yellow, "444", Some(Yellow), Follows),
        (Yellow, "44", Some(Yellow), Follows),
        (Yellow, "4445", Some(Yellow), Follows),
        (Red, "444", None, Same),
        (Yellow, "44", None, Earlier),
        (Yellow, "444556", None, SkipsAhead),
        (Yellow, "444", Some(Red), SkipsAhead),
        (Red, "4445", None, SkipsAhead),
        (Yellow, "4435", None, Contradicts),
        (Yellow, "45", None, Contradicts),
    ] {
        assert_eq!(game.classify(game_link(from, moves, resigned)), relation, "{moves}");
    }
    game.resign(at(0).wall);
    assert_eq!(game.classify(game_link(Yellow, "4445", None)), Crossed);
    assert_eq!(game.classify(game_link(Yellow, "4435", None)), Contradicts);
}

#[test]
fn two_sides_that_exchange_links_record_the_same_game_and_agree_on_the_rematch() {
    let now = at(0).wall;
    let red = CorrespondenceGame::new(9, Color::Red, None, now);
    let mut sides = [red, CorrespondenceGame::from_link(red.to_link(None), now)];
    for digit in "1212121".chars() {
        sides[0].play(Column::from_digit(digit).unwrap(), now).unwrap().unwrap();
        let sent = sides[0].to_link(None);
        assert_eq!(sides[1].classify(sent), LinkRelation::Follows);
        sides[1].apply_link(sent, now);
        sides.reverse();
    }
    let [yellow, red] = sides.map(|side| side.record().unwrap());
    assert_eq!((*yellow, yellow.side(), red.side()), (*red, Some(Color::Yellow), Some(Color::Red)));
    let [first, second] = sides.map(|side| side.rematch(now));
    assert_eq!(
        (first.side, first.classify(second.to_link(None))),
        (Color::Red, LinkRelation::Same)
    );
}

#[test]
fn version_1_of_the_stored_friend_games_round_trips() {
    let stored = include_str!("../../../../tests/fixtures/friends-v1.json").trim();
    let friends: FriendGames = versioned::read(stored).unwrap();
    assert_eq!(serde_json::to_string(&versioned::stamp(&friends)).unwrap(), stored);
    let link = friends.find(9).unwrap().to_link(friends.name).to_string();
    assert_eq!(link, "game=0000000000000009&from=red&moves=445&name=Ann&v=1");
}

#[test]
fn an_invisible_stored_name_loads_as_no_name() {
    let stored = include_str!("../../../../tests/fixtures/friends-v1.json");
    let friends: FriendGames =
        versioned::read(&stored.replace("Ann", "\u{3164}").replace("Bob", "\u{2060}")).unwrap();
    assert_eq!((friends.name, friends.find(9).unwrap().friend), (None, None));
}

#[test]
fn a_link_parses_with_trailing_text() {
    let link = "game=0000000000000009&from=red&moves=445&v=1";
    for end in [".", "%E3%80%82", "%D8%8C", "%22", "。快来"] {
        assert_eq!(format!("{link}{end}").parse::<GameLink>().unwrap().to_string(), link);
    }
}
