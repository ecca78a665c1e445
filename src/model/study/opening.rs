//! Logic for the opening trainer: choosing a drill's replies, and finding the player's games that
//! reached a position.

use crate::engine::{Color, Column, ColumnScores, Game, Score, course::ExerciseTask, random::Rng};
use crate::model::record::Record;

/// Picks the trainer's move in a drill. Each of `options` is the game after a possible reply, with
/// the player's column scores in that position.
///
/// The pick is random, weighted towards replies that leave the player more wrong moves. A reply
/// that leaves the player in a lost position is picked only if all replies do.
pub fn drill_reply(options: &[(Game, ColumnScores)], seed: u64) -> Option<Column> {
    let weight = |&(game, scores): &(Game, ColumnScores)| {
        let wrong =
            scores.iter().count() - ExerciseTask::Drill.accepted_moves(game, scores).count();
        match game.position() {
            // The centre opening leaves the player lost, but it is the move that a second player
            // faces most often.
            _ if game.moves() == [Column::CENTRE] => 25,
            _ if scores.best() < Some(Score::DRAW) => 0,
            Ok(position) if position.forced_move().is_none() => 1 + wrong * wrong,
            _ => 1,
        }
    };
    let weighted = options.iter().flat_map(|option| std::iter::repeat_n(option.0, weight(option)));
    let best_for_player = || Some(options.iter().max_by_key(|(_, scores)| scores.best())?.0);
    Rng::new(seed).pick(weighted).or_else(best_for_player)?.moves().last().copied()
}

/// The player's games that reached `game`'s position by any move order, each with the side that the
/// player had.
pub fn games_through(game: Game, records: &[Record]) -> impl Iterator<Item = (&Record, Color)> {
    let discs = game.moves().len();
    let reaches_position = move |record: &&Record| {
        record.set_up == 0 && record.moves.truncated(discs).board() == game.board()
    };
    records.iter().filter(reaches_position).filter_map(|record| Some((record, record.side()?)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::{Book, Opponent, Seat, Solver};

    #[test]
    fn replies_vary_and_leave_the_player_something_to_lose() {
        let mut solver = Solver::new(1 << 20).unwrap().with_book(Book::built_in());
        let game: Game = "44".parse().unwrap();
        let scored = |reply: Game| (reply, ColumnScores(solver.analyze(reply.position().unwrap())));
        let options: Vec<_> = game.successors().map(scored).collect();
        let chosen: BTreeSet<_> = (0..100).filter_map(|seed| drill_reply(&options, seed)).collect();
        assert!(chosen.len() >= 4 && !chosen.contains(&Column::CENTRE), "{chosen:?}");
    }

    #[test]
    fn a_position_is_found_by_any_order_of_moves_in_the_players_own_games() {
        let classic = Seat::Computer(Opponent::Classic);
        let records = [
            Record::sample(1, "4152", Seat::Human, classic),
            Record::sample(2, "5241", classic, Seat::Human),
            Record::sample(3, "4152", Seat::Human, Seat::Human),
            Record::sample(4, "415", Seat::Human, classic),
        ];
        let found = games_through("4251".parse().unwrap(), &records).map(|(_, side)| side);
        assert_eq!(found.collect::<Vec<_>>(), Color::ALL);
    }
}
