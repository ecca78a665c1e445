//! Tests of the key moments in the output of `fourfall review --json`.

use fourfall::engine::{Color, Outcome};
use serde_json::Value;

use super::{games, proofs, run_json, solver};

/// The move numbers of a side's key moments.
fn moments(review: &Value, side: Color) -> Vec<usize> {
    let numbered =
        review.as_array().unwrap().iter().zip(1..).skip(usize::from(side == Color::Yellow));
    numbered
        .step_by(2)
        .filter(|(entry, _)| entry["key_moment"] == true)
        .map(|(_, number)| number)
        .collect()
}

#[test]
fn the_deciding_move_is_among_up_to_four_key_moments_a_side_with_valid_explanations() {
    let games = games(&["level-1", "level-2", "level-4", "classic", "hard"], 25);
    let lines: Vec<_> = games.iter().map(ToString::to_string).collect();
    let mut solver = solver();
    for (game, review) in games.iter().zip(run_json(&["review", "--json"], &lines)) {
        let is_error = |entry: &&Value| entry["grade"] == "mistake" || entry["grade"] == "blunder";
        let deciding = review.as_array().unwrap().iter().rfind(is_error);
        assert!(deciding.is_none_or(|entry| entry["key_moment"] == true), "{game}");
        let min_count = usize::from(game.outcome() != Some(Outcome::Draw));
        for side in Color::ALL {
            let moments = moments(&review, side);
            assert!((min_count..=4).contains(&moments.len()), "{game}");
            moments
                .iter()
                .for_each(|number| proofs::check(&review[number - 1]["explanation"], &mut solver));
        }
    }
}

#[test]
fn the_last_key_moment_is_where_a_person_would_say_that_the_game_was_lost() {
    let cases = [
        ("41415111326", Color::Yellow, 8, "open_three"),
        ("436375633353447", Color::Yellow, 10, "odd_threat"),
        ("7444734562", Color::Red, 7, "open_three"),
        ("3342654453346655", Color::Red, 11, "forcing_run"),
        ("44551", Color::Red, 5, "open_three"),
    ];
    let reviews = run_json(&["review", "--json"], &cases.map(|(game, ..)| game.to_owned()));
    for ((game, side, number, idea), review) in cases.into_iter().zip(reviews) {
        assert!(moments(&review, side).ends_with(&[number]), "{game}");
        assert_eq!(review[number - 1]["explanation"]["idea"], idea, "{game}");
    }
}
