//! The opponent's answer to "Why that move?".

use leptos::{html, prelude::*};

use super::chat::line_text;
use crate::app::{components::Face, links, stores::GameStore};
use crate::engine::{Seat, coach::idea::Direction, ladder::Habit, reaction::StatedReason};
use crate::i18n::{ChatLine, t};
use crate::model::local_play::GameSession;

/// One sentence on the computer's last move, and a link that opens the move in the lab.
#[component]
pub fn WhyAnswer() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let session = untrack(|| store.with(GameSession::clone));
    let request = session.last_decision()?;
    // The button that asked has gone, and a screen reader should read the answer.
    let sentence = NodeRef::<html::P>::new();
    sentence.on_load(|sentence| _ = sentence.focus());
    Some(view! {
        <div class="why-answer">
            <Face name=Seat::Computer(request.opponent).name() />
            <p tabindex="-1" node_ref=sentence>{answer(&session)}</p>
            <a class="why-link" href=links::decision(request, session.palette())>{t!(see_it_in_the_lab)}</a>
        </div>
    })
}

fn answer(session: &GameSession) -> Option<String> {
    let request = session.last_decision()?;
    let column = *session.game().moves().get(request.game.moves().len())?;
    Some(match StatedReason::new(request, column, !session.is_assisted())? {
        StatedReason::Block => line_text(request.opponent, ChatLine::WhyBlock),
        StatedReason::Judgement => line_text(request.opponent, ChatLine::Why),
        StatedReason::Habit(habit) => habit_text(habit).into(),
        StatedReason::Threat => t!(why_threat).into(),
        StatedReason::Spoils(Direction::Horizontal) => t!(why_spoils_row).into(),
        StatedReason::Spoils(Direction::Vertical) => t!(why_spoils_column).into(),
        StatedReason::Spoils(Direction::Diagonal) => t!(why_spoils_diagonal).into(),
        StatedReason::Centre => t!(why_centre).into(),
    })
}

/// Each habit belongs to one opponent, so these are in that opponent's voice.
fn habit_text(habit: Habit) -> &'static str {
    match habit {
        Habit::Beside => t!(why_pip_beside),
        Habit::Towers => t!(why_stax_towers),
        Habit::Rows => t!(why_dash_rows),
        Habit::Blocking => t!(why_brick_blocking),
        Habit::OnTop => t!(why_echo_on_top),
        Habit::Diagonals => t!(why_ziggy_diagonals),
        Habit::Threats => t!(why_spark_threats),
        Habit::Traps => t!(why_moss_traps),
        Habit::Centre => t!(why_vector_centre),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::played_session;
    use crate::engine::{Color, Opponent};

    #[test]
    fn the_answer_gives_the_opponents_real_reason() {
        for (opponent, moves, expected) in [
            (Opponent::Classic, "44", "Nothing to win or block, so I played nearest the centre."),
            (Opponent::Classic, "141411", "You’d have had four there, and my rule is to block."),
            (Opponent::Level1, "45", "I just wanted to sit next to you!"),
            (Opponent::Level1, "47", "It looked like a nice place for a disc!"),
            (Opponent::Perfect, "44", "More fours run through the centre than anywhere else."),
            (Opponent::Perfect, "4453", "You had two in that row, so I got in the way."),
            (Opponent::Hard, "1711", "You had two in that column, so I put a lid on them."),
            // The answer is about the computer's move, not the player's reply.
            (Opponent::Level5, "441", "You play, I play on top, on top, on top."),
        ] {
            let session = played_session(Seat::Computer(opponent), Color::Red, moves);
            assert_eq!(answer(&session).unwrap(), expected);
        }
    }
}
