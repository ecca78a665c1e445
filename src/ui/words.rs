//! How the page speaks of opponents and of games.

use crate::{
    engine::{Color, Opponent, Outcome, ParseGameError, Score, Seat},
    history::{Tally, Verdict, verdict},
    play::{Session, Turn},
    record::Record,
};

/// What the player chooses to play against.
pub const fn opponent_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Human => "Two players",
        Seat::Computer(Opponent::Classic) => "Classic",
        Seat::Computer(Opponent::Easy) => "Minimax Easy",
        Seat::Computer(Opponent::Hard) => "Minimax Hard",
        Seat::Computer(Opponent::Expert) => "Expert",
        Seat::Computer(Opponent::Perfect) => "Perfect",
    }
}

pub const fn method(seat: Seat) -> &'static str {
    match seat {
        Seat::Human => "You and a friend take turns at this screen.",
        Seat::Computer(Opponent::Classic) => {
            "Takes a win, blocks yours, or else plays nearest the centre."
        }
        Seat::Computer(Opponent::Expert) => {
            "Sees every trap up to eighteen moves ahead, but no further."
        }
        Seat::Computer(Opponent::Perfect) => {
            "Never makes a mistake. Moving first, it wins every game."
        }
        Seat::Computer(Opponent::Easy) => {
            "Looks three moves ahead and counts the lines that each side is building."
        }
        Seat::Computer(Opponent::Hard) => {
            "Looks five moves ahead and counts the lines that each side is building."
        }
    }
}

pub const fn goal(opponent: Seat) -> &'static str {
    match opponent {
        Seat::Human => {
            "Get four of your discs in a row across, up or diagonally, before the other player gets four."
        }
        Seat::Computer(_) => {
            "Get four of your discs in a row across, up or diagonally, before the computer gets four."
        }
    }
}

/// A colour in lower case, as a class or in the middle of a sentence.
pub const fn color_name(color: Color) -> &'static str {
    match color {
        Color::Red => "red",
        Color::Yellow => "yellow",
    }
}

/// What a score means for the side to move.
pub const fn outcome_name(score: Score) -> &'static str {
    match score.get() {
        1.. => "Win",
        0 => "Draw",
        _ => "Loss",
    }
}

/// For a link whose moves are not a legal game.
pub fn bad_link(error: ParseGameError) -> String {
    format!("This link goes wrong at {error}. Here is the game up to there.")
}

/// Whose turn it is, or the result.
pub fn headline(session: &Session) -> String {
    match session.turn() {
        Turn::Person(color) if session.opponent() == Seat::Human => format!("{color}’s turn."),
        Turn::Person(_) => "Your turn.".into(),
        Turn::Computer(_) => format!("{} is thinking…", opponent_name(session.opponent())),
        Turn::Over(Outcome::Draw) => "It’s a draw.".into(),
        Turn::Over(Outcome::Win(_)) => {
            last_mover(session).map_or("You win!".into(), |name| format!("{name} wins!"))
        }
    }
}

/// The last move, or before there is one, who has which colour.
pub fn last_move(session: &Session) -> String {
    match session.last_move() {
        Some((cell, ..)) => {
            let name = last_mover(session).unwrap_or("You".into());
            format!("{name} played column {}.", cell.column())
        }
        None if session.opponent() == Seat::Human => {
            format!("{} begins.", Color::after(session.set_up_moves()))
        }
        None => format!("You are {}.", color_name(session.player())),
    }
}

/// `None` for the one player of a game against the computer, who is "you".
fn last_mover(session: &Session) -> Option<String> {
    match session.last_move()? {
        (_, _, seat @ Seat::Computer(_)) => Some(opponent_name(seat).into()),
        (_, color, _) if session.opponent() == Seat::Human || color != session.player() => {
            Some(color.to_string())
        }
        _ => None,
    }
}

/// "1 game", "2 games".
pub fn games(count: u32) -> String {
    format!("{count} game{}", if count == 1 { "" } else { "s" })
}

/// The running score against an opponent.
pub fn score(opponent: Seat, Tally { won, drawn, lost }: Tally) -> String {
    match opponent {
        Seat::Human => format!("Red {won} · Yellow {lost} · Drawn {drawn}"),
        Seat::Computer(_) => {
            format!("You {won} · {} {lost} · Drawn {drawn}", opponent_name(opponent))
        }
    }
}

pub fn record_result(record: &Record) -> String {
    match (verdict(record), record.outcome()) {
        (Some((seat @ Seat::Computer(_), verdict)), _) => {
            let how = match verdict {
                Verdict::Won => "Won against",
                Verdict::Drawn => "Drew with",
                Verdict::Lost => "Lost to",
            };
            format!("{how} {}", opponent_name(seat))
        }
        (_, Outcome::Win(color)) => format!("{color} won"),
        (_, Outcome::Draw) => "Drawn".into(),
    }
}

/// "As red · 21 moves · assisted".
pub fn record_facts(record: &Record) -> String {
    let seating = match (record.red, record.yellow) {
        (Seat::Human, Seat::Human) => opponent_name(Seat::Human).to_owned(),
        (Seat::Human, _) => "As red".into(),
        (_, Seat::Human) => "As yellow".into(),
        (red, yellow) => format!("{} against {}", opponent_name(red), opponent_name(yellow)),
    };
    format!(
        "{seating} · {} moves{}",
        record.moves.moves().len(),
        if record.assisted { " · assisted" } else { "" }
    )
}

pub const fn linked(is_new: bool) -> &'static str {
    if is_new {
        "Linked. The two histories merge, through a copy on the server."
    } else {
        "This device has that code already."
    }
}
