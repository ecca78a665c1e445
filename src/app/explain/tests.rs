//! Tests of the coach's texts and drawings.

use super::*;
use crate::app::testing::{game, playing, solver, use_english};
use crate::engine::{
    Color::{self, Red, Yellow},
    coach::{move_reason::MoveReason, oracle::run_now},
};

fn position(moves: &str) -> Commentary {
    use_english();
    Commentary::from(solver().explain(game(moves)).unwrap())
}

/// The feedback on the last of `moves`, for the side that played it.
fn feedback(moves: &str) -> String {
    use_english();
    let mut solver = solver();
    let played = solver.review(game(moves), moves.len() - 1)[0];
    let commentary = Commentary::from(run_now(MoveReason::find(&mut solver, played, None)));
    attempt_text(&played, Some(&commentary), playing(played.mover()))
}

fn mark_kinds(commentary: &Commentary, level: DetailLevel, side: Color) -> Vec<String> {
    commentary.drawing(level, side).marks().into_iter().map(|mark| mark.kind).collect()
}

#[test]
fn a_tactic_points_at_its_marks_from_either_side() {
    for (moves, side, expected) in [
        ("121212", Red, "You can make four in column 1."),
        ("121212", Yellow, "Red can make four in column 1."),
        ("2233", Red, "You play column 4. That threatens both stars, and only one can be blocked."),
        ("22334", Yellow, "Red threatens both stars, and only one can be blocked."),
    ] {
        assert_eq!(position(moves).text(DetailLevel::Summary, playing(side)), expected);
    }
}

#[test]
fn a_long_term_win_first_shows_one_four_in_the_colour_of_danger_or_of_a_chance() {
    let plan = position("43637563335");
    assert_eq!(
        plan.text(DetailLevel::Summary, playing(Yellow)),
        "Red only needs the marked cell. You can’t safely play under it, and you’ll run out of other moves first."
    );
    assert_eq!(
        mark_kinds(&plan, DetailLevel::Summary, Yellow),
        ["outline sinking danger", "needed danger"]
    );
    assert_eq!(
        mark_kinds(&plan, DetailLevel::Summary, Red),
        ["outline sinking chance", "needed chance"]
    );
    assert!(mark_kinds(&plan, DetailLevel::Proof, Red).len() > 20);
}

#[test]
fn a_win_with_one_threat_is_never_described_as_two() {
    let moves = "4525533533356444446667777531177116611";
    for discs in moves.len() - 4..=moves.len() {
        for level in [DetailLevel::Summary, DetailLevel::Proof] {
            let text = position(&moves[..discs]).text(level, playing(Yellow));
            assert!(!text.contains("two threats") && !text.contains("both stars"), "{text}");
        }
    }
}

#[test]
fn every_kind_of_verdict_comes_with_a_reason() {
    let cases = [
        (
            "1",
            "Column 1 turns a win into a loss. The numbers show how many fours each cell can be part of. This move has only 3, and a better move has 7.",
        ),
        (
            "4451",
            "Column 1 turns a win into a loss. Red plays column 3. That threatens both stars, and only one can be blocked.",
        ),
        ("4453", "Column 3 keeps the win. That disc blocks the four Red was after."),
        ("44551", "Column 1 turns a win into a loss. Another column wins in 2 moves."),
        ("1212127", "Column 7 doesn’t make four, but another column does."),
        (
            "42244442222334575",
            "Column 5 turns a draw into a loss. That disc lets Yellow reach the cell above it. Yellow plays column 5, aiming for the outlined four. With best play it ends in a threat on row 2, and you run out of safe moves first.",
        ),
        (
            "42244442222334576",
            "Column 6 holds the draw. Yellow is after the outlined four. Now you have time to block it.",
        ),
        (
            "444334433347",
            "Column 7 holds the draw. Red is after the outlined four. Now Red runs out of safe moves first, and has to let you block it.",
        ),
        (
            "45544554455114336676623331177",
            "Column 7 turns a win into a draw. A better move would have won you the outlined four. Now Yellow blocks it in column 1.",
        ),
        (
            "45544554455114336676623331171",
            "Column 1 keeps the win. That disc makes a threat on row 5. You only need the marked cell. Yellow can’t safely play under it, and will run out of other moves first.",
        ),
        (
            "655556337633376545322224421",
            "Every move here loses to perfect play, but column 1 is a tough defence. That keeps Yellow away from the marked cell in column 4.",
        ),
    ];
    assert_eq!(cases.map(|(moves, _)| feedback(moves)), cases.map(|(_, expected)| expected));
}

#[test]
fn a_caption_says_what_the_last_move_does() {
    use_english();
    for (moves, expected) in [
        ("22334", "Red plays column 4 and makes a threat on row 1."),
        ("223341", "You block in column 1."),
        ("2233415", "Red makes four in column 5."),
        ("22", "You answer on top, in column 2."),
        ("13163224", "You play column 4, right under a threat."),
    ] {
        assert_eq!(last_move_caption(game(moves), playing(Yellow)), expected);
    }
}
