//! The command line's English text for the results of the engine and the parser. Scripts depend on
//! this text, so its wording must not change.

mod explanations;
mod parse_errors;

pub use explanations::{explanation, idea_code, key_moment};
pub use parse_errors::{ambiguity_note, parse_error};

use crate::engine::{
    Forecast, Game, Outcome, Score,
    coach::{
        error_fact::{ErrorFact, moves_to_win},
        grade::Grade,
        judgement::Judgement,
        summary::{Accuracy, ReviewVerdict},
    },
};

fn move_count(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

pub fn forecast(forecast: Forecast) -> String {
    match forecast {
        Forecast::Draw => "a draw".into(),
        Forecast::Win { winner, moves: 0 } => format!("{winner} has won"),
        Forecast::Win { winner, moves: count } => format!("{winner} wins in {}", move_count(count)),
    }
}

/// A sentence that says why the move was an error, or `None` if the coach found no reason.
pub fn reason(judgement: &Judgement) -> Option<String> {
    let (mover, opponent) = (judgement.mover(), !judgement.mover());
    let describe_win = |from: Game, line: Game| {
        let moves = line.spaced_moves_from(from.moves().len());
        format!("a win in {}: {moves}", move_count(moves_to_win(from, line)))
    };
    Some(match judgement.fact? {
        ErrorFact::MissedWin { cell } => format!("{mover} missed a win on {cell}."),
        ErrorFact::LeftWinOpen { cell } => {
            format!("{mover} left {cell} open, where {opponent} can win at once.")
        }
        ErrorFact::PlayedUnder { cell } => {
            format!("{mover} played under {cell}, where {opponent} can now win.")
        }
        ErrorFact::AllowedDoubleThreat { reply, cells: [first, second] } => format!(
            "{mover} allowed a double threat: {opponent} plays column {reply}, and threatens both {first} and {second}."
        ),
        ErrorFact::ForcedLoss { line } => {
            format!("{opponent} can now force {}.", describe_win(judgement.after, line))
        }
        ErrorFact::MissedForcedWin { line } => {
            format!("{mover} could have forced {}.", describe_win(judgement.before, line))
        }
    })
}

/// A sentence that names the best columns for the move.
pub fn advice(judgement: &Judgement) -> String {
    let mut columns: Vec<_> =
        judgement.scores.best_columns().map(|column| column.to_string()).collect();
    let last = columns.pop().unwrap_or_default();
    if columns.is_empty() {
        format!("Best for {} was column {last}.", judgement.mover())
    } else {
        format!("Best for {} were columns {} and {last}.", judgement.mover(), columns.join(", "))
    }
}

/// Text that says which move decided the game, if any did.
pub fn verdict(verdict: ReviewVerdict) -> String {
    match verdict {
        ReviewVerdict::OutcomeChanged { by, is_finished, easier } => {
            let (number, mover, column) = (by.ply(), by.mover(), by.column);
            let when = if is_finished {
                format!("Move {number} decided the game")
            } else {
                format!("The outcome last changed at move {number}")
            };
            let from = if by.best_score > Score::DRAW { "a win" } else { "a draw" };
            let to = if by.grade == Grade::Mistake { "a draw" } else { "a loss" };
            let lesson = match easier {
                _ if !by.is_deep() => String::new(),
                Some(number) => format!(" That was hard to see, so start with move {number}."),
                None => " That was hard to see.".into(),
            };
            format!("{when}: {mover}’s column {column} turned {from} into {to}.{lesson}")
        }
        ReviewVerdict::Unchanged(Outcome::Win(winner)) => {
            format!("No move changed the outcome: {winner} stood to win throughout.")
        }
        ReviewVerdict::Unchanged(Outcome::Draw) => {
            "No move changed the outcome: it was drawn throughout.".into()
        }
        ReviewVerdict::NoMoves => "There are no moves to review.".into(),
    }
}

/// A phrase to follow a side's name, such as "kept the outcome in 67% of moves (2 of 3)".
pub fn accuracy(accuracy @ Accuracy { kept, counted }: Accuracy) -> String {
    match accuracy.percent() {
        Some(percent) => format!("kept the outcome in {percent}% of moves ({kept} of {counted})"),
        None => "never had a win or a draw to keep".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Book, Solver};

    fn review(moves: &str, from: usize) -> Vec<Judgement> {
        let mut solver = Solver::new(16 << 20).unwrap().with_book(Book::built_in());
        solver.review(moves.parse().unwrap(), from)
    }

    #[test]
    fn each_kind_of_error_has_a_sentence() {
        for (moves, sentence) in [
            ("4455661", "Red missed a win on c1."),
            ("121217", "Yellow left a4 open, where Red can win at once."),
            ("334475752", "Red played under b2, where Yellow can now win."),
            (
                "4455",
                "Yellow allowed a double threat: Red plays column 3, and threatens both b1 and f1.",
            ),
            ("1", "Yellow can now force a win in 20 moves: 4 "),
            ("3", "Red could have forced a win in 21 moves: 4 "),
        ] {
            let text = reason(&review(moves, moves.len() - 1)[0]).unwrap();
            assert!(text.starts_with(sentence), "{text}");
        }
        assert_eq!(reason(&review("1144554", 6)[0]), None);
        assert_eq!(advice(&review("1", 0)[0]), "Best for Red was column 4.");
    }

    #[test]
    fn a_review_is_summarised_by_its_verdict_and_accuracy() {
        for (moves, fragment) in [
            ("1212121", "Move 6 decided the game: Yellow’s column 2 turned"),
            ("121212", "The outcome last changed at move 6: "),
            ("14142424", "That was hard to see, so start with move 7."),
            ("44", "No move changed the outcome: Red stood to win throughout."),
        ] {
            let text = verdict(ReviewVerdict::from_review(&review(moves, 0)));
            assert!(text.contains(fragment), "{text}");
        }
        assert_eq!(accuracy(Accuracy { kept: 0, counted: 0 }), "never had a win or a draw to keep");
        assert_eq!(
            accuracy(Accuracy { kept: 2, counted: 3 }),
            "kept the outcome in 67% of moves (2 of 3)"
        );
    }
}
