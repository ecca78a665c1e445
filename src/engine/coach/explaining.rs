//! Looks for the shortest line that leads to a picture, a slice of work at a time.
//!
//! The winner may make any move that keeps the win, and the loser any of its longest defences. So it is a search for
//! a path, by a beam: in each round the solver is asked only about the few moves that look nearest to a picture.

use super::{
    explanation::{Explanation, Proof},
    plan::Plan,
    run::Run,
};
use crate::engine::{Game, Solver, solver::Defences};

pub struct Explaining {
    from: Game,
    /// Games with the loser to move, if they are won at all. The most promising is last.
    waiting: Vec<Game>,
    asked: Option<Defences>,
    /// How many more won ones this round takes.
    room: usize,
    /// What their longest defences lead to.
    reached: Vec<Game>,
    is_first_round: bool,
    pictured: Option<Game>,
}

impl Explaining {
    pub fn new(from: Game) -> Self {
        // The first round asks whether it is the side to move that loses.
        let (candidates, line_end) =
            (vec![from], Proof::of(from).map(|_| from).or_else(|| pictured(&[from])));
        Self {
            from,
            waiting: candidates,
            asked: None,
            room: 1,
            reached: Vec::new(),
            is_first_round: true,
            pictured: line_end,
        }
    }

    /// `from` and the line, once that has been found.
    pub fn pictured(&self) -> Option<Game> {
        self.pictured
    }

    /// Works for about this many nodes.
    pub fn advance(&mut self, solver: &mut Solver, node_limit: u64) {
        if self.pictured.is_some() {
            return;
        }
        let next = self.waiting.last().filter(|_| self.room > 0);
        let Some((game, position)) = next.and_then(|game| Some((*game, game.position().ok()?)))
        else {
            return self.begin_round();
        };
        let defences = self.asked.get_or_insert_with(|| Defences::of(position));
        let Some(columns) = defences.advance(solver, node_limit) else { return };
        self.asked = None;
        self.waiting.pop();
        let reached: Vec<_> = columns.into_iter().filter_map(|column| game.then(column)).collect();
        self.room -= usize::from(!reached.is_empty());
        self.pictured = pictured(&reached);
        self.reached.extend(reached);
    }

    fn begin_round(&mut self) {
        let mut frontier = std::mem::take(&mut self.reached);
        if std::mem::take(&mut self.is_first_round) && frontier.is_empty() {
            frontier.push(self.from);
        }
        let Some(discs) = frontier.first().map(|game| game.moves().len()) else {
            // Neither side loses.
            return self.pictured = Some(self.from);
        };
        self.waiting.clear();
        for next in frontier.into_iter().flat_map(Game::replies) {
            let is_new = self.waiting.iter().all(|seen| seen.board() != next.board());
            if is_new && next.position().is_ok_and(|position| !position.can_win_now()) {
                self.waiting.push(next);
            }
        }
        self.waiting.sort_by_cached_key(|&game| distance(game));
        self.waiting.reverse();
        self.room = width(discs);
    }
}

/// The solver's work falls quickly as the board fills.
fn width(discs: usize) -> usize {
    match discs {
        ..14 => 4,
        14..18 => 12,
        18..22 => 32,
        _ => 64,
    }
}

/// The plainest picture that holds in one of these games, or after one more move of the winner's.
fn pictured(games: &[Game]) -> Option<Game> {
    let run = games.iter().filter_map(|&game| Run::of(game)).min_by_key(|run| run.moves());
    let plans = games.iter().flat_map(|&game| Plan::after_a_move(game));
    let complexity = |plan: &Plan| plan.twins.len() + 2 * plan.fours().len();
    run.map(|run| run.from).or_else(|| Some(plans.min_by_key(|(_, plan)| complexity(plan))?.0))
}

/// A guess at how far a picture is, with the loser to move: the mean over its sensible replies.
fn distance(game: Game) -> usize {
    let flaws = |game: Game| Some(Plan::flaws(game.position().ok()?));
    let after = |reply: Game| match Run::of(reply) {
        Some(_) => None,
        None => reply.replies().filter_map(flaws).min(),
    };
    let counts: Vec<_> = game.replies().filter_map(after).collect();
    (100 * counts.iter().sum::<usize>()).checked_div(counts.len()).unwrap_or(0)
}

impl Solver {
    /// `None` if the game is over.
    pub(crate) fn explain(&mut self, game: Game) -> Option<Explanation> {
        let mut search = Explaining::new(game);
        loop {
            match search.pictured() {
                Some(line_end) => return Explanation::new(game, line_end),
                None => search.advance(self, u64::MAX),
            }
        }
    }
}
