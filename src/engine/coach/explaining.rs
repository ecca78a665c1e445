//! A beam search for the shortest line of play that leads to a picture.
//!
//! The winner may play any move that keeps the win, and the loser any of its longest defences. Each
//! pass extends the lines by one move pair, and solves only the few moves that look closest to a
//! picture.

use super::{
    explanation::{Explanation, Proof},
    plan::Plan,
    run::Run,
};
use crate::engine::{Game, Solver, solver::Defences};

/// A resumable search for the line of an [`Explanation`].
pub struct Explaining {
    from: Game,
    /// The games to solve in this pass, most promising last. The presumed loser is to move in each.
    waiting: Vec<Game>,
    /// The solver job for the last candidate, while it is in progress.
    asked: Option<Defences>,
    /// How many more winning candidates this pass accepts.
    room: usize,
    /// The games after each accepted candidate's longest defences. The next pass starts from these.
    reached: Vec<Game>,
    is_first_round: bool,
    pictured: Option<Game>,
}

impl Explaining {
    pub fn new(from: Game) -> Self {
        // The first pass checks whether the side to move is the loser.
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

    /// The game at the end of the line, once the search has finished. For a draw this is `from`.
    pub fn pictured(&self) -> Option<Game> {
        self.pictured
    }

    /// Searches for about `node_limit` nodes.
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

/// The beam widens as the board fills, because solving gets much cheaper.
fn width(discs: usize) -> usize {
    match discs {
        ..14 => 4,
        14..18 => 12,
        18..22 => 32,
        _ => 64,
    }
}

/// The game with the simplest picture, among `games` and the games one winner's move later.
fn pictured(games: &[Game]) -> Option<Game> {
    let run = games.iter().filter_map(|&game| Run::of(game)).min_by_key(|run| run.moves());
    let plans = games.iter().flat_map(|&game| Plan::after_a_move(game));
    let complexity = |plan: &Plan| plan.twins.len() + 2 * plan.fours().len();
    run.map(|run| run.from).or_else(|| Some(plans.min_by_key(|(_, plan)| complexity(plan))?.0))
}

/// A heuristic distance to a picture, with the loser to move. It is 100 times the mean, over the
/// replies that don't lose to a run of threats, of the lowest flaw count that the winner can reach.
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
    /// Explains the position that `game` has reached. Returns `None` if the game is over.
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
