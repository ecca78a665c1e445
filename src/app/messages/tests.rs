//! Tests of the messages that several pages share.

use super::*;
use crate::app::testing::{HARD, RED_WINS, game, playing, solver, use_english};
use crate::engine::{Color, Game};
use crate::i18n::Viewpoint;
use crate::model::record::Ending;

/// Why the last of `moves` was an error.
fn reason(moves: &str, viewpoint: Viewpoint) -> Option<String> {
    use_english();
    error_fact_text(&solver().review(game(moves), moves.len() - 1)[0], viewpoint)
}

#[test]
fn an_error_is_told_from_the_viewers_side() {
    let against_computer = Viewpoint::new(Some(Color::Yellow), HARD);
    assert_eq!(
        reason("121212", against_computer).unwrap(),
        "That leaves column 1 open, where Minimax Hard can win at once."
    );
    assert_eq!(
        reason("121212", playing(Color::Red)).unwrap(),
        "That leaves column 1 open, where you can win at once."
    );
}

#[test]
fn a_missed_four_matters_more_than_the_missed_block_in_the_same_move() {
    assert_eq!(reason("1212127", playing(Color::Red)).unwrap(), "You missed a win in column 1.");
}

#[test]
fn a_deep_error_is_described_by_its_outcome_and_a_best_move_has_no_reason() {
    // The centre wins with Red's 21st disc, column 3 draws, and column 2 loses to Yellow's 21st.
    let red = playing(Color::Red);
    assert_eq!(reason("4", red), None);
    assert_eq!(reason("3", red).unwrap(), "You could have forced a win in 21 moves.");
    assert_eq!(reason("2", red).unwrap(), "Yellow can now force a win in 21 moves.");
}

#[test]
fn a_forecast_uses_the_colours_on_screen() {
    use_english();
    let red_wins_in = |moves| Forecast::Win { winner: Color::Red, moves };
    assert_eq!(forecast_label(red_wins_in(1), Palette::YellowFirst), "Yellow wins in 1 move");
    assert_eq!(forecast_sentence(red_wins_in(0), playing(Color::Red)), "You’ve won.");
}

#[test]
fn an_ending_is_described_only_for_a_game_that_was_played_to_its_end() {
    use_english();
    assert_eq!(ending_text(game(RED_WINS), 0).unwrap(), "In 4 moves, with four in a column.");
    assert_eq!(ending_text(game("2233415"), 0).unwrap(), "In 4 moves, with an open three.");
    assert_eq!(ending_text(game(RED_WINS), 7), None);
    assert_eq!(ending_text(game("44"), 0), None);
}

#[test]
fn leaving_a_game_is_not_described_as_running_out_of_time() {
    use_english();
    let friend = || Some(FriendName::new(None));
    assert_eq!(forfeit_text(Ending::Abandoned, friend()), "Your friend left the game.");
    assert_eq!(forfeit_text(Ending::Timeout, friend()), "Your friend ran out of time.");
    assert_eq!(forfeit_text(Ending::Abandoned, None), "You left the game.");
}

#[test]
fn a_bad_move_is_numbered_and_an_unprintable_character_is_never_echoed() {
    use_english();
    let error = |digits| bad_moves_text(Game::from_notation(digits).unwrap_err());
    assert_eq!(error("448"), "disc 3: no such column: 8 (columns are 1 to 7)");
    assert_eq!(error("4x"), "disc 2: stray character 'x'");
    assert_eq!(error("4\u{202e}"), "disc 2: stray character U+202E");
}

#[test]
fn an_emoji_board_has_the_first_row_at_the_bottom_in_the_colours_on_screen() {
    let expected = "⚪⚪⚪⚪⚪⚪⚪\n".repeat(4) + "🔴⚪⚪⚪⚪⚪⚪\n🟡🟡⚪⚪⚪⚪⚪";
    assert_eq!(emoji_board(game("112"), Palette::YellowFirst), expected);
}
