//! User-facing text for games with friends, and [`GameSnapshot`], from which the status text is
//! derived.

use crate::app::{
    components::StatusDisc,
    messages::{FriendName, ending_text, forfeit_text},
};
use crate::engine::{Color, Game, Outcome};
use crate::i18n::{color_name, t};
use crate::model::{
    multiplayer::CorrespondenceGame,
    protocol::{ErrorCode, Openings, RoomView, TimeControl},
    record::{Ending, Name},
};

/// The state of a game that has started, in a form shared by rooms and games by link.
#[derive(Clone, Copy, PartialEq)]
pub struct GameSnapshot {
    pub moves: Game,
    /// How many of the first moves are a fair opening.
    pub setup_moves: usize,
    /// The viewer's colour, or `None` for a spectator.
    pub you: Option<Color>,
    /// Indexed by `Color`. In a game by link, both entries hold the friend's name.
    pub names: [Option<Name>; 2],
    pub outcome: Option<Outcome>,
    /// Why the game ended early, such as by resignation.
    pub ending: Option<Ending>,
}

impl GameSnapshot {
    /// Returns `None` if the friend hasn't joined yet or the game was called off.
    pub fn from_room(room: &RoomView) -> Option<Self> {
        let RoomView { moves, you, .. } = *room;
        let names = [room.red.name, room.yellow.name];
        let (outcome, ending) = (room.result.map(|result| result.0), room.ending.to_ending());
        let has_started = room.turn().is_some() || outcome.is_some();
        has_started.then_some(Self {
            moves,
            setup_moves: room.set_up.into(),
            you,
            names,
            outcome,
            ending,
        })
    }

    pub fn from_link_game(game: &CorrespondenceGame) -> Self {
        let (names, ending) = ([game.friend; 2], game.resigned.map(|_| Ending::Resigned));
        Self {
            moves: game.moves,
            setup_moves: 0,
            you: Some(game.side),
            names,
            outcome: game.outcome(),
            ending,
        }
    }

    pub fn next_side(&self) -> Color {
        self.moves.side_to_move()
    }

    /// The name to use for `side` in messages. Spectators see an unnamed player as their colour.
    pub fn player_name(&self, side: Color) -> FriendName {
        match (self.names[side as usize], self.you) {
            (None, None) => FriendName { named: true, name: color_name(side).into() },
            (name, _) => FriendName::new(name),
        }
    }

    pub fn status_disc(&self) -> StatusDisc {
        let next = self.next_side();
        match self.outcome {
            Some(Outcome::Draw) => StatusDisc::Draw,
            Some(Outcome::Win(winner)) => StatusDisc::Side(winner),
            None if self.you == Some(next) => StatusDisc::Side(next),
            None => StatusDisc::Thinking(next),
        }
    }

    pub fn headline(&self) -> String {
        let side =
            if let Some(Outcome::Win(winner)) = self.outcome { winner } else { self.next_side() };
        let FriendName { named: has_name, name } = self.player_name(side);
        match (self.outcome, self.you == Some(side)) {
            (Some(Outcome::Draw), _) => t!(game_drawn).into(),
            (Some(_), true) => t!(you_win).into(),
            (Some(_), false) => t!(friend_wins, has_name, name),
            (None, true) => t!(your_turn).into(),
            (None, false) => t!(friend_turn, has_name, name),
        }
    }

    /// The status bar's second line: how the game ended, or else the last move.
    pub fn detail(&self) -> String {
        if let (Some(ending), Some(Outcome::Win(winner))) = (self.ending, self.outcome) {
            let loser = (self.you != Some(!winner)).then(|| self.player_name(!winner));
            return forfeit_text(ending, loser);
        }
        let FriendName { named: has_name, name } = self.player_name(!self.next_side());
        match (self.outcome, self.moves.moves().last(), self.you) {
            (Some(_), ..) => ending_text(self.moves, self.setup_moves)
                .unwrap_or_else(|| t!(draw_was_agreed).into()),
            (None, Some(_), _) if self.moves.moves().len() == self.setup_moves => {
                t!(opening_was_set_up).into()
            }
            (None, Some(&column), you) if you == Some(!self.next_side()) => t!(you_played, column),
            (None, Some(&column), _) => t!(friend_played, has_name, name, column),
            (None, None, Some(side)) => t!(you_are_color, side),
            (None, None, None) => t!(side_starts, side = Color::Red),
        }
    }
}

pub fn invitation_headline(inviter: Option<Name>) -> String {
    let FriendName { named: has_name, name } = FriendName::new(inviter);
    t!(friend_invites_you, has_name, name)
}

/// The notice for a game that ended while the player was away, or `None` if there is no unseen
/// result.
pub fn unseen_ending_text(room: &RoomView) -> Option<String> {
    let FriendName { named: has_name, name } = FriendName::new(room.seat(!room.you?).name);
    room.unseen.then(|| t!(game_has_ended, has_name, name))
}

/// The message for an error that means the player has reached a limit, or `None` for other errors.
pub fn limit_text(code: ErrorCode) -> Option<&'static str> {
    match code {
        ErrorCode::TooManyRooms => Some(t!(too_many_rooms)),
        ErrorCode::TooManyTournaments => Some(t!(too_many_tournaments)),
        ErrorCode::DailyLimit => Some(t!(daily_limit_reached)),
        _ => None,
    }
}

pub fn time_control_text(clock: Option<TimeControl>) -> String {
    let Some(TimeControl { seconds, increment }) = clock else { return t!(clock_none).into() };
    match seconds % 60 {
        0 => t!(clock_in_minutes, count = seconds / 60, increment),
        _ => t!(clock_in_seconds, count = seconds, increment),
    }
}

/// The clock, and whether games start from a fair opening.
pub fn terms_text(clock: Option<TimeControl>, openings: Openings) -> String {
    match openings {
        Openings::Empty => time_control_text(clock),
        Openings::Balanced => t!(terms_with_fair_opening, value = time_control_text(clock)),
    }
}

/// Formats a time as `m:ss` or `h:mm:ss`. Rounds up, so `0:00` means that time has run out.
pub fn format_clock(milliseconds: i64) -> String {
    let total = milliseconds.max(0).unsigned_abs().div_ceil(1000);
    match (total / 3600, total / 60 % 60, total % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Says how long the player must wait before they can claim the win.
pub fn claim_wait_text(milliseconds: i64) -> String {
    match milliseconds.unsigned_abs().div_ceil(60_000) as u32 {
        minutes @ ..90 => t!(claim_in_minutes, count = minutes),
        minutes @ ..2880 => t!(claim_in_hours, count = minutes.div_ceil(60)),
        minutes => t!(claim_in_days, count = minutes.div_ceil(1440)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{game, use_english};

    /// A game in which only Red has given a name.
    fn snapshot(moves: &str, you: Option<Color>) -> GameSnapshot {
        use_english();
        let (moves, names) = (game(moves), [Name::parse_optional("Ann").unwrap(), None]);
        GameSnapshot { moves, setup_moves: 0, you, names, outcome: moves.outcome(), ending: None }
    }

    /// The status bar's two lines, without the bidi isolates around names.
    fn status(snapshot: GameSnapshot) -> [String; 2] {
        [snapshot.headline(), snapshot.detail()]
            .map(|text| text.replace(['\u{2068}', '\u{2069}'], ""))
    }

    #[test]
    fn each_player_and_a_spectator_read_their_own_status() {
        for (you, expected) in [
            (Some(Color::Red), ["Your friend’s turn.", "You played column 4."]),
            (Some(Color::Yellow), ["Your turn.", "Ann played column 4."]),
            (None, ["Yellow’s turn.", "Ann played column 4."]),
        ] {
            assert_eq!(status(snapshot("4", you)), expected);
        }
    }

    #[test]
    fn a_resignation_is_attributed_to_the_loser_whoever_is_to_move() {
        for (you, expected) in [
            (Some(Color::Red), ["Your friend wins!", "You resigned."]),
            (Some(Color::Yellow), ["You win!", "Ann resigned."]),
            (None, ["Yellow wins!", "Ann resigned."]),
        ] {
            let (outcome, ending) = (Some(Outcome::Win(Color::Yellow)), Some(Ending::Resigned));
            for moves in ["44", "445"] {
                assert_eq!(
                    status(GameSnapshot { outcome, ending, ..snapshot(moves, you) }),
                    expected
                );
            }
        }
    }

    #[test]
    fn an_agreed_draw_is_not_described_as_a_full_board() {
        let (outcome, ending) = (Some(Outcome::Draw), Some(Ending::Agreed));
        assert_eq!(
            status(GameSnapshot { outcome, ending, ..snapshot("44", None) }),
            ["It’s a draw.", "Both players agreed to it."]
        );
    }

    #[test]
    fn a_clock_shows_zero_only_when_time_has_run_out() {
        assert_eq!(
            [-5, 0, 1, 59_001, 3_599_001].map(format_clock),
            ["0:00", "0:00", "0:01", "1:00", "1:00:00"]
        );
    }

    #[test]
    fn the_wait_to_claim_a_game_is_rounded_up_in_a_suitable_unit() {
        use_english();
        const MINUTE: i64 = 60_000;
        for (wait, expected) in [
            (1, "1 minute"),
            (89 * MINUTE, "89 minutes"),
            (90 * MINUTE, "2 hours"),
            (49 * 60 * MINUTE, "3 days"),
        ] {
            assert_eq!(claim_wait_text(wait), format!("You can claim the game in {expected}."));
        }
    }
}
