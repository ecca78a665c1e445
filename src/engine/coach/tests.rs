//! Tests of reviews, key moments and hints. Most check the coach's claims against the rules and the
//! solver over seeded random games.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashSet},
    mem::discriminant,
};

use proptest::{collection::vec, prelude::*, test_runner::TestRunner};

use super::{
    error_fact::ErrorFact,
    explanation::Proof,
    grade::Grade,
    hint::{Hint, HintReason, Nudge},
    judgement::Judgement,
    key_moments::{KeyMoments, MAX_MOMENTS, MomentKind},
    story::{GameStory, LostSince},
    summary::{Accuracy, ReviewVerdict},
    verdict::Verdict,
};
use crate::engine::{
    Book, Cell, Color, Column, ColumnScores, Forecast, Game, Outcome, Solver,
    solver::BestLine,
    strategies::{seeded_config, unfinished_game},
};

fn solver() -> Solver {
    Solver::new(16 << 20).unwrap().with_book(Book::built_in())
}

fn judge_last_move(moves: &str) -> Judgement {
    solver().review(moves.parse().unwrap(), moves.len() - 1)[0]
}

fn forecast(game: Game, solver: &mut Solver) -> Forecast {
    let position = game.position().unwrap();
    Forecast::from_score(position, solver.solve(position))
}

/// Whether the side to move can play on this cell and win.
fn wins_on(mut game: Game, cell: Cell) -> bool {
    let mover = game.side_to_move();
    game.play(cell.column()) == Ok(cell) && game.outcome() == Some(Outcome::Win(mover))
}

fn replies(game: Game) -> impl Iterator<Item = Game> {
    Column::ALL.into_iter().filter_map(move |column| game.with_move(column))
}

fn can_win_now(game: Game) -> bool {
    Cell::all().any(|cell| wins_on(game, cell))
}

/// Asserts that `line` continues `from` with best play to a win for the side to move.
fn check_line(from: Game, line: Game, solver: &mut Solver) {
    let (start, winner) = (from.moves().len(), from.position().unwrap().to_move());
    assert!(line.starts_with(from));
    assert_eq!(line.outcome(), Some(Outcome::Win(winner)));
    let moves = (line.moves().len() - start).div_ceil(2);
    assert_eq!(forecast(from, solver), Forecast::Win { winner, moves });
    for played in start..line.moves().len() - 1 {
        let [before, after] =
            [played, played + 1].map(|moves| line.truncated(moves).position().unwrap());
        assert_eq!(solver.solve(before), -solver.solve(after), "move {} of {line}", played + 1);
    }
}

/// Checks a judgement using only the rules and the solver, not the coach's tactics code.
fn check_judgement(judged: Judgement, solver: &mut Solver) {
    let (before, after) = (judged.before, judged.before.with_move(judged.column).unwrap());
    let landed = before.board().landing(judged.column).unwrap();
    let missed = can_win_now(before) && after.outcome().is_none();
    let allowed = can_win_now(after) && !replies(before).all(can_win_now);
    assert_eq!(
        judged.fact.is_some(),
        missed || allowed || judged.grade >= Grade::Mistake,
        "{after}"
    );
    if after.outcome().is_none() {
        assert_eq!(judged.forecast(), forecast(after, solver));
    }
    match judged.fact {
        None => {}
        Some(ErrorFact::MissedWin { cell }) => assert!(missed && wins_on(before, cell)),
        Some(ErrorFact::LeftWinOpen { cell }) => {
            assert!(allowed && wins_on(after, cell));
            assert_eq!(before.board().landing(cell.column()), Some(cell));
        }
        Some(ErrorFact::PlayedUnder { cell }) => {
            assert!(allowed && wins_on(after, cell));
            assert_eq!((cell.column(), cell.row()), (judged.column, landed.row() + 1));
        }
        Some(ErrorFact::AllowedDoubleThreat { reply, cells }) => {
            assert_eq!(
                forecast(after, solver),
                Forecast::Win { winner: !judged.mover(), moves: 2 }
            );
            let defences = || replies(after.with_move(reply).unwrap());
            assert!(defences().all(|game| cells.iter().any(|&cell| wins_on(game, cell))));
            assert!(cells[0] != cells[1]);
            assert!(cells.iter().all(|&cell| defences().any(|game| wins_on(game, cell))));
        }
        Some(ErrorFact::ForcedLoss { line }) => {
            assert!(!missed && !allowed);
            check_line(after, line, solver);
        }
        Some(ErrorFact::MissedForcedWin { line }) => {
            assert!(!missed && !allowed);
            check_line(before, line, solver);
        }
    }
}

/// Generates finished games between random players who take a win or block about half the time.
fn careless_game() -> impl Strategy<Value = Game> {
    (unfinished_game(14..24), vec(any::<(bool, u8)>(), Cell::COUNT)).prop_map(
        |(mut game, choices)| {
            for (is_alert, choice) in choices {
                let Ok(position) = game.position() else { break };
                let open: Vec<_> = position.moves().map(|(column, _)| column).collect();
                let forced = position.forced_move().filter(|_| is_alert);
                game.play(forced.unwrap_or(open[usize::from(choice) % open.len()])).unwrap();
            }
            game
        },
    )
}

#[test]
fn every_reason_holds_in_thousands_of_games() {
    let (solver, kinds) = (RefCell::new(solver()), RefCell::new(BTreeSet::new()));
    let check = |game: Game| {
        let solver = &mut solver.borrow_mut();
        // Early positions are slow to solve, so only a few games are reviewed from the start.
        let from = if game.board().bits(Color::Red).is_multiple_of(97) { 0 } else { 16 };
        for judged in solver.review(game, from) {
            check_judgement(judged, solver);
            let kind = |reason| serde_json::to_value(reason).unwrap()["kind"].to_string();
            kinds.borrow_mut().extend(judged.fact.map(kind));
        }
        Ok(())
    };
    TestRunner::new(seeded_config(3000)).run(&careless_game(), check).unwrap();
    assert_eq!(kinds.into_inner().len(), 6);
}

#[test]
fn every_story_has_the_deciding_move_and_says_when_its_lead_was_already_lost() {
    let (solver, kinds) = (RefCell::new(solver()), RefCell::new(HashSet::new()));
    let check = |game: Game| {
        let review = solver.borrow_mut().review(game, 14);
        let all = KeyMoments::new(&review);
        let deciding = review.iter().rfind(|judged| !judged.grade.keeps_outcome());
        for player in [None, Some(Color::Red), Some(Color::Yellow)] {
            let story = GameStory::new(&review, &all, player);
            let numbers: BTreeSet<_> = story.moments.iter().map(|moment| moment.ply()).collect();
            prop_assert_eq!(numbers.len(), story.moments.len());
            prop_assert!(player.is_none() || numbers.len() <= MAX_MOMENTS);
            prop_assert!(deciding.is_none_or(|judged| numbers.contains(&judged.ply())));
            prop_assert!(story.lead.is_none_or(|lead| lead == story.moments[0]));
            let was_lost = story.lead.is_some_and(|lead| lead.judgement.best_score.get() < 0);
            prop_assert_eq!(story.lost_since.is_some(), was_lost);
            if let (Some(LostSince::Move(ply)), Some(lead)) = (story.lost_since, story.lead) {
                prop_assert_eq!(Color::after(ply - 1), lead.side());
            }
        }
        for moment in all.by_importance() {
            kinds.borrow_mut().insert(discriminant(&moment.kind));
            let judged = moment.judgement;
            prop_assert!(!moment.has_better_move() || !judged.verdict().is_good());
            prop_assert!(judged.recommended().unwrap().verdict().is_good());
            if let (MomentKind::Finish, Some(finish)) = (moment.kind, &all.finish) {
                let played = finish.played_out();
                let shown = played.truncated(played.moves().len() - 2);
                let is_run = matches!(finish.proof, Proof::Threats(_));
                prop_assert!(
                    played.starts_with(judged.after) && (!is_run || game.starts_with(shown))
                );
            }
        }
        // A missed short win is left out only if the side's moments are all at least as important.
        for missed in review.iter().filter(|judged| judged.overlooks_visible_win()) {
            let own = all.by_importance().filter(|moment| moment.side() == missed.mover());
            let important = own.filter(|&moment| {
                moment.kind == MomentKind::MissedWin || Some(moment) == all.deciding
            });
            prop_assert!(all.at_ply(missed.ply()).is_some() || important.count() == MAX_MOMENTS);
        }
        Ok(())
    };
    TestRunner::new(seeded_config(1000)).run(&careless_game(), check).unwrap();
    assert_eq!(kinds.into_inner().len(), 6);
}

#[test]
fn equal_moves_get_equal_verdicts_in_a_lost_position() {
    let judged = judge_last_move("655556337633376545322224424");
    let verdict = |column: Column| judged.with_column(column).map(|other| other.verdict());
    let [first, second, .., sixth, seventh] = Column::ALL;
    assert_eq!([first, second, sixth, seventh].map(verdict), [Some(Verdict::HoldsOut); 4]);
    assert_eq!(judged.verdict(), Verdict::LosesSooner);
}

#[test]
fn a_hint_is_the_best_move_that_gets_explained_and_its_forecast_matches_the_best_line() {
    let solver = RefCell::new(solver());
    let check = |game: Game| {
        let (solver, position) = (&mut *solver.borrow_mut(), game.position().unwrap());
        let scores = ColumnScores(solver.analyze(position));
        let hint = Hint::new(game, scores).unwrap();
        prop_assert_eq!(scores.get(hint.cell.column()), scores.best());
        prop_assert_eq!(hint.reason == HintReason::Wins, wins_on(game, hint.cell));
        let explanation = solver.explain(game).unwrap();
        prop_assert!(explanation.first_move().is_none_or(|cell| cell == hint.cell));
        let line = BestLine::new(game).finish(solver);
        prop_assert_eq!(line.outcome(), Some(hint.forecast.outcome()));
        if let Forecast::Win { winner, moves } = hint.forecast {
            let played =
                line.discs().skip(game.moves().len()).filter(|&(_, color)| color == winner);
            prop_assert_eq!(played.count(), moves);
        }
        Ok(())
    };
    TestRunner::new(seeded_config(500)).run(&unfinished_game(16..42), check).unwrap();
}

#[test]
fn an_error_on_the_first_move_is_deep() {
    let (edge, beside, open_three) =
        (judge_last_move("1"), judge_last_move("3"), judge_last_move("4455"));
    assert_eq!((edge.grade, beside.grade), (Grade::Blunder, Grade::Mistake));
    assert!(edge.is_deep() && beside.is_deep() && !open_three.is_deep());
}

#[test]
fn the_summary_names_the_last_change_of_outcome_and_skips_lost_positions() {
    let solver = &mut solver();
    let careless = solver.review("1212121".parse().unwrap(), 0);
    assert!(
        matches!(ReviewVerdict::from_review(&careless), ReviewVerdict::OutcomeChanged { by, is_finished: true, .. } if by.ply() == 6)
    );

    let sound = solver.review("44".parse().unwrap(), 0);
    assert_eq!(
        ReviewVerdict::from_review(&sound),
        ReviewVerdict::Unchanged(Outcome::Win(Color::Red))
    );
    assert_eq!(
        Color::ALL.map(|side| Accuracy::for_side(&sound, side).percent()),
        [Some(100), None]
    );
}

#[test]
fn a_nudge_names_the_most_urgent_tactic() {
    for (moves, nudge) in [
        ("121212", Nudge::CanWin),
        ("12121", Nudge::Threatened),
        ("4455", Nudge::CanThreatenTwice),
        ("445", Nudge::RisksDoubleThreat),
        ("44553", Nudge::Threatened),
        ("7115567144735331543774117365443656662", Nudge::TrapAbove),
        ("4", Nudge::NothingNear),
    ] {
        assert_eq!(
            Nudge::for_position(moves.parse::<Game>().unwrap().position().unwrap()),
            nudge,
            "{moves}"
        );
    }
}
