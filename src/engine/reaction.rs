//! What a computer opponent can react to during a game, and how it explains a move.
//!
//! None of this may help the player in a rated game. So an opponent reacts only to fours that have
//! already been blocked. It does so whatever the board holds next, because a sudden silence would
//! be a hint too.

use super::{
    Column, Game, Line, MoveRequest, Opponent, Position,
    coach::idea::Direction,
    ladder::{Habit, Motive},
    opponent::Algorithm,
};

/// The most lines that an opponent says between its greeting and the end of the game.
const MAX_LINES: usize = 3;
/// The fewest discs between two of those lines.
const QUIET_DISCS: usize = 6;

/// Something that happened in the last two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    /// The player blocked the opponent's four, which ran in this direction.
    PlayerBlocked(Direction),
    /// The opponent blocked the player's four.
    OpponentBlocked,
    /// The opponent has blocked on two turns running.
    OpponentBlockedTwice,
    /// The player missed a win, and the opponent has now blocked it.
    PlayerMissedWin,
}

impl Incident {
    /// The incident in a game where the opponent has just moved. The first `setup_moves` moves
    /// weren't played by anyone.
    pub fn latest(game: Game, setup_moves: usize) -> Option<Self> {
        let can_still_win = game.position().ok()?.can_win_now();
        let ply = |ago| game.moves().len().checked_sub(ago).filter(|&ply| ply >= setup_moves);
        let block = |ago| blocked_four(game, ply(ago)?);
        let could_win = |ply| game.truncated(ply).position().is_ok_and(|at| at.can_win_now());
        Some(match block(1) {
            Some(_) if ply(2).is_some_and(could_win) && !can_still_win => Self::PlayerMissedWin,
            Some(_) if block(3).is_some() => Self::OpponentBlockedTwice,
            Some(_) => Self::OpponentBlocked,
            None => Self::PlayerBlocked(block(2)?),
        })
    }

    /// The [`latest`](Self::latest) incident, if it is worth a line: the opponent mentions each
    /// kind once a game at most, and pauses between lines.
    pub fn worth_a_line(game: Game, setup_moves: usize) -> Option<Self> {
        let discs = game.moves().len();
        let mut said = Vec::<(usize, Self)>::new();
        for turn in (discs % 2..=discs).step_by(2) {
            let Some(incident) = Self::latest(game.truncated(turn), setup_moves) else { continue };
            let is_fresh = |&(at, earlier): &(usize, Self)| {
                turn - at >= QUIET_DISCS
                    && std::mem::discriminant(&earlier) != std::mem::discriminant(&incident)
            };
            if said.len() < MAX_LINES && said.iter().all(is_fresh) {
                said.push((turn, incident));
            }
        }
        said.pop().filter(|&(at, _)| at == discs).map(|(_, incident)| incident)
    }
}

/// The direction of the four that the move at index `ply` blocked, if it blocked one.
fn blocked_four(game: Game, ply: usize) -> Option<Direction> {
    let before = game.truncated(ply).position().ok()?;
    let cell = before.board().landing(game.moves()[ply])?;
    Direction::of_four(before.board().with_disc(cell, !before.to_move()))
}

/// An opponent's answer to "Why that move?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedReason {
    Block,
    Habit(Habit),
    /// The move made a threat.
    Threat,
    /// The move landed in a line, in this direction, that held two of the player's discs.
    Spoils(Direction),
    /// The move was in the centre column.
    Centre,
    /// The move came out best in the opponent's usual way of choosing.
    Judgement,
}

impl StatedReason {
    /// Why the opponent answered `request` with `column`. In a rated game it never admits to making
    /// a threat.
    pub fn new(request: MoveRequest, column: Column, is_rated: bool) -> Option<Self> {
        let position = request.game.position().ok()?;
        let is_block = position.winning_columns(!position.to_move()).any(|win| win == column);
        let character = match request.opponent.algorithm() {
            Algorithm::Character(character) => character,
            _ if is_block => return Some(Self::Block),
            // Classic weighs nothing: it follows three rules.
            _ if request.opponent == Opponent::Classic => return Some(Self::Judgement),
            _ => return Self::from_effect(position, column, is_rated),
        };
        let motive = character.rationale(position, request.seed, column)?.motive;
        let is_secret = |habit| is_rated && matches!(habit, Habit::Threats | Habit::Traps);
        match (motive, character.habit()) {
            (Motive::Blocks, _) => Some(Self::Block),
            (Motive::Habit, Some(habit)) if !is_secret(habit) => Some(Self::Habit(habit)),
            _ => Self::from_effect(position, column, is_rated),
        }
    }

    /// The most notable thing that the move does on the board.
    fn from_effect(position: Position, column: Column, is_rated: bool) -> Option<Self> {
        let (board, mover) = (position.board(), position.to_move());
        let cell = board.landing(column)?;
        let is_new = |threat| !board.has_threat(mover, threat);
        let makes_threat = board.with_disc(cell, mover).threats(mover).any(is_new);
        let spoiled = Line::through(cell)
            .find(|&line| board.discs_in(line, !mover) == 2 && board.discs_in(line, mover) == 0);
        Some(match spoiled {
            _ if makes_threat && !is_rated => Self::Threat,
            Some(line) => Self::Spoils(Direction::of_line(line)),
            None if column == Column::CENTRE => Self::Centre,
            None => Self::Judgement,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Solver;

    fn latest(moves: &str) -> Option<Incident> {
        Incident::latest(moves.parse().unwrap(), 0)
    }

    /// Seeded games of level 4, as Red, against `opponent`.
    fn games(opponent: Opponent) -> impl Iterator<Item = (u64, Game)> {
        let mut solver = Solver::new(1 << 16).unwrap();
        (0..100).map(move |seed| {
            let mut game = Game::new();
            while let Ok(position) = game.position() {
                let mover = [Opponent::Level4, opponent][game.moves().len() % 2];
                game.play(mover.choose(position, seed, &mut solver)).unwrap();
            }
            (seed, game)
        })
    }

    #[test]
    fn each_incident_is_something_that_happened_on_the_board() {
        assert_eq!(latest("4455"), None);
        assert_eq!(latest("121311"), Some(Incident::OpponentBlocked));
        assert_eq!(latest("17272775"), Some(Incident::PlayerBlocked(Direction::Vertical)));
        assert_eq!(latest("17261534"), None, "nobody blocked: column 4 made Yellow’s four");
        assert_eq!(latest("12121771"), Some(Incident::PlayerMissedWin));
        assert_eq!(latest("172617261122"), Some(Incident::OpponentBlockedTwice));
    }

    #[test]
    fn moves_that_set_up_the_board_are_not_incidents() {
        assert_eq!(Incident::latest("121311".parse().unwrap(), 6), None);
    }

    #[test]
    fn an_opponent_reacts_as_usual_when_the_player_can_win() {
        // Yellow has blocked one end of an open three.
        assert_eq!(latest("445532"), Some(Incident::OpponentBlocked));
        // Red has missed the win once, and a mention of that would be a hint.
        assert_eq!(latest("44553772"), Some(Incident::OpponentBlocked));
    }

    #[test]
    fn lines_are_rare_but_most_games_have_one() {
        let mut games_with_a_line = 0;
        for (_, game) in games(Opponent::Level5) {
            let has_line =
                |&discs: &usize| Incident::worth_a_line(game.truncated(discs), 0).is_some();
            let turns: Vec<_> = (0..game.moves().len()).step_by(2).filter(has_line).collect();
            assert!(turns.len() <= MAX_LINES, "{game}");
            assert!(turns.windows(2).all(|pair| pair[1] - pair[0] >= QUIET_DISCS), "{game}");
            games_with_a_line += usize::from(!turns.is_empty());
        }
        assert!(games_with_a_line > 50, "{games_with_a_line}");
    }

    #[test]
    fn an_opponent_admits_to_a_threat_only_in_an_unrated_game() {
        let opponent = Opponent::Level7;
        let admissions = |is_rated| {
            let reasons = games(opponent).take(10).flat_map(|(seed, game)| {
                (1..game.moves().len()).step_by(2).map(move |ply| {
                    let request = MoveRequest { game: game.truncated(ply), opponent, seed };
                    StatedReason::new(request, game.moves()[ply], is_rated)
                })
            });
            let threats = [StatedReason::Habit(Habit::Threats), StatedReason::Threat];
            reasons.flatten().filter(|reason| threats.contains(reason)).count()
        };
        assert_eq!(admissions(true), 0);
        assert!(admissions(false) > 0);
    }
}
