//! Localised text that describes a finished game.

use crate::app::messages::FriendName;
use crate::engine::{Outcome, Palette, Seat, move_number};
use crate::i18n::{Viewpoint, seat_label, seat_name, t};
use crate::model::{
    game_history::{OpponentKind, PlayerResult, player_result},
    record::{Ending, Record, Venue},
};

pub fn rival_name(opponent: OpponentKind) -> String {
    match opponent {
        OpponentKind::Seat(seat) => seat_label(seat),
        OpponentKind::ByLink => t!(opponent_friends).into(),
    }
}

/// The name of the opponent's `Face`, or of the two-player face if no person took part.
pub fn face(record: &Record) -> &'static str {
    player_result(record).map_or(Seat::Human.name(), |(opponent, _)| opponent.name())
}

pub fn viewpoint(record: &Record) -> Viewpoint {
    let opponent = record.side().map_or(Seat::Human, |side| record.seat(!side));
    Viewpoint::new(record.side(), opponent).with_palette(record.palette)
}

/// The headline for a game: the player's result against a computer or a friend by link, or else
/// which colour won.
pub fn result_text(record: &Record) -> String {
    match player_result(record) {
        Some((OpponentKind::Seat(opponent @ Seat::Computer(_)), result)) => match result {
            PlayerResult::Won => t!(won_against, opponent),
            PlayerResult::Drawn => t!(drew_with, opponent),
            PlayerResult::Lost => t!(lost_to, opponent),
        },
        Some((OpponentKind::ByLink, result)) => {
            let FriendName { named, name } = FriendName::new(record.friend());
            match result {
                PlayerResult::Won => t!(won_against_friend, has_name = named, name),
                PlayerResult::Drawn => t!(drew_with_friend, has_name = named, name),
                PlayerResult::Lost => t!(lost_to_friend, has_name = named, name),
            }
        }
        _ => outcome_text(Some(record.outcome()), record.palette),
    }
}

pub fn outcome_text(outcome: Option<Outcome>, palette: Palette) -> String {
    match outcome {
        Some(Outcome::Win(side)) => t!(side_won, side = palette.color_of(side)),
        Some(Outcome::Draw) => t!(drawn).into(),
        None => t!(unfinished_game).into(),
    }
}

/// A line of details, such as "As red · 21 moves · assisted".
pub fn details_text(record: &Record) -> String {
    let seating = match (record.side(), record.venue()) {
        (Some(side), _) => t!(played_as, side = record.palette.color_of(side)),
        (None, Venue::Computer) => {
            t!(played_between, opponent = record.red, second_opponent = record.yellow)
        }
        (None, _) => seat_name(Seat::Human).into(),
    };
    let ending = early_ending(record).map(|ended| early_ending_text(ended, record.palette));
    let mut facts = vec![seating, t!(move_count, moves = move_number(record.moves.moves().len()))];
    facts.extend(ending.into_iter().chain(record.assisted.then(|| t!(assisted).into())));
    facts.join(" · ")
}

/// How a game ended early, such as "Red resigned".
pub fn early_ending_text(ended: (Ending, Outcome), palette: Palette) -> String {
    let (ending, Outcome::Win(winner)) = ended else { return t!(ended_by_agreement).into() };
    let side = palette.color_of(!winner);
    match ending {
        Ending::Resigned => t!(ended_by_resigning, side),
        Ending::Abandoned => t!(ended_by_leaving, side),
        Ending::Timeout | Ending::Agreed => t!(ended_by_time, side),
    }
}

/// The early ending and its outcome. `None` if the game was played to its end.
pub fn early_ending(record: &Record) -> Option<(Ending, Outcome)> {
    Some((record.ending()?, record.outcome()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{CLASSIC, HARD, RED_WINS, use_english};
    use crate::engine::Color;
    use crate::model::record::{Name, RecordDetails};

    #[test]
    fn a_result_is_told_from_the_players_side_if_they_had_one() {
        use_english();
        let result = |red, yellow| result_text(&Record::sample(1, RED_WINS, red, yellow));
        assert_eq!(result(Seat::Human, HARD), "You beat Minimax Hard");
        assert_eq!(result(HARD, Seat::Human), "You lost to Minimax Hard");
        assert_eq!(result(Seat::Human, Seat::Human), "Red won");
        assert_eq!(result(CLASSIC, HARD), "Red won");
    }

    #[test]
    fn a_friend_is_named_if_they_gave_a_name() {
        use_english();
        let record = Record::sample(1, RED_WINS, Seat::Human, Seat::Human);
        let result = |side, name| {
            result_text(&record.with_link_venue(side, Name::parse_optional(name).unwrap()).unwrap())
        };
        assert_eq!(result(Color::Red, "Ann"), "You beat \u{2068}Ann\u{2069}");
        assert_eq!(result(Color::Yellow, ""), "You lost to a friend");
    }

    #[test]
    fn the_details_name_the_loser_of_an_early_ending_by_the_colour_on_screen() {
        use_english();
        let sample = Record::sample(1, "445", Seat::Human, HARD);
        let details = RecordDetails { palette: Palette::YellowFirst, assisted: true, ..*sample };
        let record =
            Record::ended_early(details, Ending::Timeout, Outcome::Win(Color::Red)).unwrap();
        assert_eq!(details_text(&record), "As yellow · 2 moves · Red ran out of time · with help");
    }
}
