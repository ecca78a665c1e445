//! The computer opponent's expression, and the lines that it says.

use leptos::prelude::*;

use super::slots::{self, PlaySlots};
use crate::app::stores::{GameStore, SettingsStore};
use crate::engine::{
    Opponent, Outcome, Seat, coach::idea::Direction, random::scramble, reaction::Incident,
};
use crate::i18n::{ChatLine, t};
use crate::model::local_play::{GameSession, Turn};

/// The opponent's current line, if it has one. This also sets the expression on its face.
#[component]
pub fn OpponentChat() -> impl IntoView {
    let (store, settings) = (expect_context::<GameStore>(), expect_context::<SettingsStore>());
    let PlaySlots { expression: slot, .. } = expect_context();
    slots::fill(slot, move || store.with(expression).map(String::from));
    let line = Memo::new(move |_| store.with(line).filter(|_| !settings.get().mutes_chat));
    let spoken = move || {
        let opponent = untrack(|| store.with(GameSession::opponent));
        line.get().map(|value| t!(opponent_says, opponent, value))
    };
    view! {
        <p class="chat" aria-hidden="true" hidden=move || line.read().is_none()>{move || line.get()}</p>
        <p class="visually-hidden" aria-live="polite">{spoken}</p>
    }
}

/// The opponent, unless the game on the board was played against somebody else.
fn speaker(session: &GameSession) -> Option<Opponent> {
    let seat = session.opponent();
    let is_expected_mover = |(.., mover): (_, _, Seat)| mover == Seat::Human || mover == seat;
    let is_own_game =
        session.played_against() == seat && session.last_move().is_none_or(is_expected_mover);
    seat.opponent().filter(|_| is_own_game)
}

fn expression(session: &GameSession) -> Option<&'static str> {
    speaker(session)?;
    Some(match session.turn() {
        Turn::Computer(_) => "thinking",
        Turn::Over(Outcome::Draw) => "pleased",
        Turn::Over(Outcome::Win(side)) if side == session.player() => "lost",
        Turn::Over(Outcome::Win(_)) => "won",
        Turn::Human(_) => match Incident::latest(session.game(), session.setup_moves())? {
            Incident::OpponentBlocked | Incident::PlayerMissedWin => "pleased",
            Incident::PlayerBlocked(_) | Incident::OpponentBlockedTwice => "worried",
        },
    })
}

fn line(session: &GameSession) -> Option<String> {
    let (opponent, game) = (speaker(session)?, session.game());
    // Seeded, so that a reload doesn't change the line.
    let either = |versions: [ChatLine; 2]| {
        versions[scramble(session.seed() ^ game.moves().len() as u64) as usize % 2]
    };
    let chat_line = match session.turn() {
        Turn::Computer(_) => return None,
        Turn::Over(Outcome::Draw) => ChatLine::Draw,
        Turn::Over(Outcome::Win(side)) if side == session.player() => {
            either([ChatLine::Lost, ChatLine::Lost2])
        }
        Turn::Over(Outcome::Win(_)) => either([ChatLine::Won, ChatLine::Won2]),
        Turn::Human(_) if !session.has_human_move() => either([ChatLine::Hello, ChatLine::Hello2]),
        Turn::Human(_) => match Incident::worth_a_line(game, session.setup_moves())? {
            Incident::PlayerBlocked(direction)
                if let Some(text) = favourite_foiled(opponent, direction) =>
            {
                return Some(text.into());
            }
            Incident::PlayerBlocked(_) => either([ChatLine::Foiled, ChatLine::Foiled2]),
            Incident::OpponentBlocked => either([ChatLine::Blocked, ChatLine::Blocked2]),
            Incident::OpponentBlockedTwice => ChatLine::Pressed,
            Incident::PlayerMissedWin => ChatLine::Lucky,
        },
    };
    Some(line_text(opponent, chat_line))
}

/// The line for when the player has blocked a four in the opponent's favourite direction.
fn favourite_foiled(opponent: Opponent, direction: Direction) -> Option<&'static str> {
    match (opponent, direction) {
        (Opponent::Level2, Direction::Vertical) => Some(t!(chat_stax_tower)),
        (Opponent::Level3, Direction::Horizontal) => Some(t!(chat_dash_row)),
        (Opponent::Level6, Direction::Diagonal) => Some(t!(chat_ziggy_diagonal)),
        _ => None,
    }
}

pub fn line_text(opponent: Opponent, chat_line: ChatLine) -> String {
    match opponent {
        Opponent::Level1 => t!(chat_pip, chat_line),
        Opponent::Level2 => t!(chat_stax, chat_line),
        Opponent::Level3 => t!(chat_dash, chat_line),
        Opponent::Level4 => t!(chat_brick, chat_line),
        Opponent::Level5 => t!(chat_echo, chat_line),
        Opponent::Level6 => t!(chat_ziggy, chat_line),
        Opponent::Level7 => t!(chat_spark, chat_line),
        Opponent::Level8 => t!(chat_moss, chat_line),
        Opponent::Level9 => t!(chat_vector, chat_line),
        Opponent::Level10 => t!(chat_zenith, chat_line),
        Opponent::Classic => t!(chat_classic, chat_line),
        Opponent::Easy => t!(chat_easy, chat_line),
        Opponent::Hard => t!(chat_hard, chat_line),
        Opponent::Expert => t!(chat_expert, chat_line),
        Opponent::Perfect => t!(chat_perfect, chat_line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{played_session, use_english};
    use crate::engine::Color;

    fn reaction(opponent: Opponent, moves: &str) -> (Option<&'static str>, Option<String>) {
        let session = played_session(Seat::Computer(opponent), Color::Red, moves);
        (expression(&session), line(&session))
    }

    #[test]
    fn the_opponent_reacts_to_what_has_just_happened() {
        let stax = |moves| reaction(Opponent::Level2, moves);
        assert_eq!(stax("4"), (Some("thinking"), None));
        assert_eq!(stax("44"), (None, None));
        assert_eq!(stax("17272775"), (Some("worried"), Some("You put a lid on my tower!".into())));
        let lucky = "Phew. You left that one unfinished.";
        assert_eq!(stax("12121771"), (Some("pleased"), Some(lucky.into())));
        assert_eq!([stax("1212121").0, stax("12123272").0], [Some("lost"), Some("won")]);
    }

    #[test]
    fn an_opponent_who_was_chosen_after_the_game_does_not_claim_its_result() {
        let mut session = played_session(Seat::Computer(Opponent::Level1), Color::Red, "12123272");
        session.set_opponent(Seat::Computer(Opponent::Perfect));
        assert_eq!((expression(&session), line(&session)), (None, None));
    }

    #[test]
    fn no_two_opponents_share_a_line() {
        use ChatLine::*;
        use_english();
        let chat_lines = [
            Hello, Hello2, Foiled, Foiled2, Blocked, Blocked2, Pressed, Lucky, Won, Won2, Lost,
            Lost2, Draw, Why, WhyBlock,
        ];
        let lines = Opponent::ALL
            .iter()
            .flat_map(|&opponent| chat_lines.map(|chat_line| line_text(opponent, chat_line)));
        assert_eq!(
            lines.collect::<std::collections::HashSet<_>>().len(),
            Opponent::ALL.len() * chat_lines.len()
        );
    }
}
