//! The play page's status texts for the current game.

use crate::{
    engine::{Color, Outcome, Seat},
    i18n::{Viewpoint, t},
    model::{
        game_history::Tally,
        local_play::{GameSession, Turn},
    },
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
        (true, _) => t!(game_is_assisted),
        (false, false) => t!(how_to_play),
        (false, true) => "",
    }
}

/// Whose turn it is, or the result.
pub fn headline(session: &GameSession) -> String {
    match session.turn() {
        Turn::Human(side) if session.opponent() == Seat::Human => {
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
        _ if session.opponent() == Seat::Human => {
            t!(side_starts, side = session.color(Color::after(session.set_up_moves())))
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

/// The running score against an opponent.
pub fn score_text(opponent: Seat, Tally { won, drawn, lost }: Tally) -> String {
    match opponent {
        Seat::Human => t!(score_two_players, won, drawn, lost),
        Seat::Computer(_) => t!(score_vs_computer, opponent, won, drawn, lost),
    }
}
