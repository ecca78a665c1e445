//! The play page's status texts for the current game.

use crate::engine::{Color, Outcome, Seat};
use crate::i18n::{Viewpoint, t};
use crate::model::{
    game_history::Tally,
    local_play::{GameSession, Turn},
};

/// The viewpoint for messages. Two players on one device are named by colour, so neither is "you".
pub fn viewpoint(session: &GameSession) -> Viewpoint {
    let opponent = session.played_against();
    let side = Some(session.player()).filter(|_| opponent != Seat::Human);
    Viewpoint::new(side, opponent).with_palette(session.palette())
}

/// The text to show when there is no hint.
pub fn remark(session: &GameSession) -> &'static str {
    match (session.is_assisted(), session.has_human_move()) {
        _ if session.is_two_player() => "",
        (true, _) => t!(game_is_assisted),
        (false, false) => t!(how_to_play),
        (false, true) => "",
    }
}

/// Whose turn it is, or the result.
pub fn headline(session: &GameSession) -> String {
    match session.turn() {
        Turn::Human(side) if session.is_two_player() => {
            t!(side_turn, side = session.color(side))
        }
        Turn::Human(_) => t!(your_turn).into(),
        Turn::Computer(_) => t!(opponent_thinking, opponent = session.opponent()),
        Turn::Over(Outcome::Draw) => t!(game_drawn).into(),
        Turn::Over(Outcome::Win(_)) => match last_mover(session) {
            Mover::You => t!(you_win).into(),
            Mover::Side(side) => t!(side_wins, side),
            Mover::Computer(opponent) => t!(opponent_wins, opponent),
        },
    }
}

/// Describes the last move. Before the first move, says who starts or which colour the player has.
pub fn last_move_text(session: &GameSession) -> String {
    match (session.last_move().map(|(cell, ..)| cell.column()), last_mover(session)) {
        (Some(column), Mover::You) => t!(you_played, column),
        (Some(column), Mover::Side(side)) => t!(side_played, side, column),
        (Some(column), Mover::Computer(opponent)) => t!(opponent_played, opponent, column),
        _ if session.is_two_player() => {
            t!(side_starts, side = session.color(Color::after(session.setup_moves())))
        }
        _ => t!(you_are_color, side = session.color(session.player())),
    }
}

enum Mover {
    /// The human in a game against the computer.
    You,
    Side(Color),
    Computer(Seat),
}

fn last_mover(session: &GameSession) -> Mover {
    let is_you = |side| session.played_against() != Seat::Human && side == session.player();
    match session.last_move() {
        Some((_, _, seat @ Seat::Computer(_))) => Mover::Computer(seat),
        Some((_, side, _)) if !is_you(side) => Mover::Side(session.color(side)),
        _ => Mover::You,
    }
}

/// The running score against a computer opponent.
pub fn score_text(opponent: Seat, Tally { won, drawn, lost }: Tally) -> String {
    t!(score_vs_computer, opponent, won, drawn, lost)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{HARD, RED_WINS, played_session as session, use_english};
    use crate::engine::Palette;

    fn status(session: &GameSession) -> [String; 2] {
        [headline(session), last_move_text(session)]
    }

    #[test]
    fn against_the_computer_the_player_is_you_and_the_opponent_is_named() {
        for (player, moves, expected) in [
            (Color::Red, "", ["Your turn.", "You’re red."]),
            (Color::Red, "4", ["Minimax Hard is thinking…", "You played column 4."]),
            (Color::Yellow, "4", ["Your turn.", "Minimax Hard played column 4."]),
            (Color::Red, RED_WINS, ["You win!", "You played column 1."]),
            (Color::Yellow, RED_WINS, ["Minimax Hard wins!", "Minimax Hard played column 1."]),
        ] {
            assert_eq!(status(&session(HARD, player, moves)), expected);
        }
    }

    #[test]
    fn two_players_are_named_by_the_colours_on_screen() {
        let yellow_first =
            |moves| session(Seat::Human, Color::Red, moves).with_palette(Palette::YellowFirst);
        assert_eq!(status(&yellow_first("")), ["Yellow’s turn.", "Yellow goes first."]);
        assert_eq!(status(&yellow_first("4")), ["Red’s turn.", "Yellow played column 4."]);
        assert_eq!(headline(&yellow_first(RED_WINS)), "Yellow wins!");
        assert_eq!(viewpoint(&yellow_first("")).side, None);
    }

    #[test]
    fn choosing_another_opponent_after_the_game_does_not_change_who_won() {
        for (before, after, player, expected) in [
            (HARD, Seat::Human, Color::Red, "You win!"),
            (HARD, Seat::Human, Color::Yellow, "Minimax Hard wins!"),
            (Seat::Human, HARD, Color::Red, "Red wins!"),
        ] {
            let mut session = session(before, player, RED_WINS);
            session.set_opponent(after);
            assert_eq!(headline(&session), expected);
        }
    }

    #[test]
    fn the_rules_are_shown_until_the_player_has_moved() {
        assert!(remark(&session(HARD, Color::Yellow, "4")).starts_with("Pick a column."));
        let mut session = session(HARD, Color::Red, "4");
        assert_eq!(remark(&session), "");
        session.undo();
        assert_eq!(remark(&session), "This game isn’t rated now.");
    }

    #[test]
    fn the_score_gives_wins_then_losses_then_draws() {
        use_english();
        let tally = Tally { won: 3, drawn: 1, lost: 2 };
        assert_eq!(score_text(HARD, tally), "You 3 · Minimax Hard 2 · Draws 1");
    }
}
