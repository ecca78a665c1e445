//! Localised text for explanations: titles, body text, playback captions and descriptions for
//! screen readers.

use super::drawing::numbered_discs;
use crate::engine::{
    Cell, Color, Game, Line,
    coach::{
        draw::DrawObstacle,
        explanation::{Explanation, Proof},
        idea::Idea,
        plan::Plan,
        threat_run::ThreatRun,
    },
};
use crate::i18n::{List, Series, Viewpoint, join_sentences, t};

/// The name of the explanation's idea.
pub fn title(explanation: &Explanation) -> &'static str {
    match Idea::from_explanation(explanation) {
        Some(Idea::Four(_)) => t!(idea_four),
        Some(Idea::PlayedUnder) => t!(idea_played_under),
        Some(Idea::OpenThree) => t!(idea_open_three),
        Some(Idea::DoubleThreat) => t!(idea_double_threat),
        Some(Idea::StackedThreats) => t!(idea_stacked_threats),
        Some(Idea::ForcingRun) => t!(idea_forcing_run),
        Some(Idea::OddThreat) => t!(idea_odd_threat),
        Some(Idea::EvenThreat) => t!(idea_even_threat),
        Some(Idea::FollowUp) => t!(idea_follow_up),
        None => t!(idea_draw),
    }
}

/// The main text: how the win works, or why the position is a draw.
pub fn body(explanation: &Explanation, viewpoint: Viewpoint) -> String {
    let line = explanation.line();
    let defence = explanation.assumes_a_defence().then(|| match line.len() {
        1 => t!(sample_defence_one_disc).into(),
        number => t!(sample_defence_discs, number),
    });
    let sentences = match &explanation.proof {
        Proof::Threats(run) => run_sentences(*run, &explanation.final_threats(), viewpoint),
        Proof::Zugzwang(plan) => {
            let first_move = line.first().filter(|_| defence.is_none());
            plan_sentences(plan, first_move.map(|&(cell, _)| cell), viewpoint)
        }
        Proof::Draw(obstacles) => {
            let reason = |(obstacle, side)| obstacle_sentence(obstacle, side, viewpoint);
            let reasons = obstacles.iter().zip(Color::ALL).map(reason);
            [t!(nobody_can_force_a_win).into()].into_iter().chain(reasons).collect()
        }
    };
    join_sentences(defence.into_iter().chain(sentences))
}

fn run_sentences(run: ThreatRun, final_threats: &[Cell], viewpoint: Viewpoint) -> Vec<String> {
    let player = viewpoint.player(run.winner());
    let &[cell, second_cell] = final_threats else {
        return final_threats.iter().map(|&cell| t!(can_make_four, player, cell)).collect();
    };
    let start = match run.forcing_cells()[..] {
        [] => None,
        [cell] => Some(t!(first_winning_move, player, cell)),
        [ref earlier @ .., cell] => {
            // The sides alternate, so this lists only the winner's moves.
            let cell_list = earlier.iter().step_by(2).collect::<List>();
            Some(t!(forcing_run_moves, player, cell_list, cell))
        }
    };
    let end = match (start.is_some(), cell.column() == second_cell.column()) {
        (true, true) => t!(makes_stacked_threats, cell, second_cell),
        (true, false) => t!(makes_double_threat, cell, second_cell),
        (false, true) => t!(has_stacked_threats, player, cell, second_cell),
        (false, false) => t!(has_double_threat, player, cell, second_cell),
    };
    start.into_iter().chain([end]).collect()
}

fn plan_sentences(plan: &Plan, first_move: Option<Cell>, viewpoint: Viewpoint) -> Vec<String> {
    let player = viewpoint.player(plan.winner());
    let other_player = viewpoint.player(!plan.winner());
    // Word joiners keep each pair of twin cells on one line.
    let pair = |[a, b]: &[Cell; 2]| format!("{a}\u{2060}–\u{2060}{b}");
    let pairs = plan.twins.iter().map(pair).collect::<Series>();
    let answers = match (first_move, plan.twins.is_empty()) {
        (None, true) => t!(follow_up, player),
        (None, false) => t!(follow_up_with_pairs, player, pairs),
        (Some(cell), true) => t!(play_then_follow_up, player, cell),
        (Some(cell), false) => t!(play_then_follow_up_with_pairs, player, cell, pairs),
    };
    let end = match plan.deciding_threat().and_then(|cell| Some((cell, cell.below()?))) {
        Some((cell, _)) if plan.threats().len() > 1 => {
            t!(zugzwang_under_any_threat, other_player, cell, odd = cell.is_on_odd_row())
        }
        Some((cell, second_cell)) => {
            t!(zugzwang_at_cell, other_player, cell, second_cell, odd = cell.is_on_odd_row())
        }
        None => {
            let four = plan.fours().into_iter().take(1).flat_map(Line::cells);
            t!(follow_up_makes_four, cells = four.collect::<Series>())
        }
    };
    let late = plan.late_fours().next().map(|_| t!(opponent_fours_too_late, other_player));
    [answers, end].into_iter().chain(late).collect()
}

fn obstacle_sentence(obstacle: &DrawObstacle, side: Color, viewpoint: Viewpoint) -> String {
    let (player, other_player) = (viewpoint.player(side), viewpoint.player(!side));
    let cell_list = obstacle.cells().iter().collect::<List>();
    match obstacle {
        DrawObstacle::NoRoom => t!(no_room_for_four, player),
        DrawObstacle::BlockedByFollowUp(_) => t!(blocked_by_follow_up, player, other_player),
        DrawObstacle::WrongRows(_) => {
            t!(threats_on_wrong_rows, player, other_player, cell_list, side)
        }
        DrawObstacle::NoThreats => t!(threats_none, player),
        DrawObstacle::Unproved(_) => t!(threats_defensible, player, cell_list),
    }
}

/// Describes for screen readers the parts of the drawing that [`body`] doesn't mention.
pub fn describe_drawing(explanation: &Explanation, viewpoint: Viewpoint) -> String {
    let disc = |((cell, side), number): ((Cell, Color), usize)| {
        t!(numbered_disc, number, side = viewpoint.color(side), cell)
    };
    let mut parts: Vec<_> = numbered_discs(explanation).into_iter().zip(1..).map(disc).collect();
    let gets = |side, cells: Vec<Cell>| {
        let (player, series) = (viewpoint.player(side), cells.iter().collect::<Series>());
        (!cells.is_empty()).then(|| t!(side_gets_cells, player, cells = series))
    };
    parts.extend(Color::ALL.into_iter().filter_map(|side| match &explanation.proof {
        Proof::Zugzwang(plan) => gets(side, plan.cells_for(side)),
        Proof::Draw(obstacles) => match &obstacles[!side as usize] {
            DrawObstacle::BlockedByFollowUp(cells) => gets(side, cells.clone()),
            _ => None,
        },
        Proof::Threats(_) => None,
    }));
    let four = |line: Line| t!(marked_four, cells = line.cells().collect::<Series>());
    join_sentences(parts.into_iter().chain(explanation.fours().into_iter().map(four)))
}

/// Describes for screen readers the threats that `Mark::threats` draws.
pub fn describe_threats(game: Game) -> String {
    let side_threats =
        |side| game.board().threats(side).map(move |cell| t!(marked_threat, side, cell));
    join_sentences(Color::ALL.into_iter().flat_map(side_threats))
}

/// Describes the latest move during playback, after `step` moves.
pub fn step_caption(explanation: &Explanation, step: usize, viewpoint: Viewpoint) -> String {
    let game = explanation.played_out().truncated(explanation.from.moves().len() + step);
    let line_len = explanation.line().len();
    let Some((cell, side)) = game.discs().last().filter(|_| step > 0) else {
        return t!(playback_intro).into();
    };
    let player = viewpoint.player(side);
    let before = game.truncated(game.moves().len() - 1);
    let was_block = before.board().threats(!side).any(|threat| threat == cell);
    let Ok(position) = game.position() else { return t!(playback_makes_four, player, cell) };
    let threats: Vec<_> = position.winning_cells(side).collect();
    let follows_plan = step > line_len && matches!(explanation.proof, Proof::Zugzwang(_));
    match Some(side) == explanation.winner() {
        true if follows_plan => t!(playback_replies, player, cell),
        true if !threats.is_empty() => {
            t!(playback_threatens, player, cell, cell_list = threats.iter().collect::<List>())
        }
        true if step == line_len => t!(playback_shows_plan, player, cell),
        true => t!(playback_plays, player, cell),
        false if was_block => t!(playback_blocks, player, cell),
        false if step <= line_len => t!(playback_defends, player, cell),
        false if position.can_win_now() => t!(playback_zugzwang, player, cell),
        false => t!(playback_waiting_move, player, cell),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{game, playing, use_english};

    fn win_for_side_to_move(moves: &str) -> Explanation {
        use_english();
        Explanation::for_side_to_move(game(moves)).unwrap()
    }

    #[test]
    fn a_win_in_one_names_its_cell() {
        let explanation = win_for_side_to_move("121212");
        assert_eq!(title(&explanation), "Four in a row");
        assert_eq!(body(&explanation, playing(Color::Red)), "You can make four on a4.");
        assert_eq!(body(&explanation, playing(Color::Yellow)), "Red can make four on a4.");
    }

    #[test]
    fn a_double_threat_gives_the_move_and_both_threats() {
        let explanation = win_for_side_to_move("2233");
        assert_eq!(title(&explanation), "An open three");
        assert_eq!(
            body(&explanation, playing(Color::Red)),
            "Play d1. That threatens both a1 and e1, and only one can be blocked."
        );
    }

    #[test]
    fn threats_that_are_already_on_the_board_need_no_sample_defence() {
        use_english();
        let explanation = Explanation::new(game("22334"), game("223341")).unwrap();
        assert_eq!(
            body(&explanation, playing(Color::Yellow)),
            "Red threatens both a1 and e1, and only one can be blocked."
        );
    }

    #[test]
    fn playback_captions_the_threat_the_block_and_the_four() {
        let explanation = win_for_side_to_move("2233");
        let starts =
            ["Here is one way", "Red plays d1, and threatens ", "You block ", "Red makes four on "];
        for (step, start) in starts.into_iter().enumerate() {
            let caption = step_caption(&explanation, step, playing(Color::Yellow));
            assert!(caption.starts_with(start), "{caption}");
        }
    }
}
