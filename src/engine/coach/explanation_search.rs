//! A beam search for the shortest line of play that leads to a picture.
//!
//! The winner may play any move that keeps the win, and the loser any of its longest defences. Each
//! pass extends the lines by one move pair, and solves only the few moves that look closest to a
//! picture.

use super::{
    explanation::{Explanation, Proof},
    plan::Plan,
    threat_run::ThreatRun,
};
use crate::engine::{Game, Solver, solver::LongestDefences};

/// A resumable search for the line of an [`Explanation`].
pub struct ExplanationSearch {
    from: Game,
    /// The games to solve in this pass, most promising last. The presumed loser is to move in each.
    candidates: Vec<Game>,
    /// The solver job for the last candidate, while it is in progress.
    defences: Option<LongestDefences>,
    /// How many more winning candidates this pass accepts.
    beam_slots: usize,
    /// The games after each accepted candidate's longest defences. The next pass starts from these.
    frontier: Vec<Game>,
    is_first_pass: bool,
    line_end: Option<Game>,
}

impl ExplanationSearch {
    pub fn new(from: Game) -> Self {
        Self {
            from,
            // The first pass checks whether the side to move is the loser.
            candidates: vec![from],
            defences: None,
            beam_slots: 1,
            frontier: Vec::new(),
            is_first_pass: true,
            line_end: Proof::find_win(from).map(|_| from).or_else(|| simplest_picture(&[from])),
        }
    }

    /// The game at the end of the line, once the search has finished. For a draw this is `from`.
    #[cfg(feature = "solver-worker")]
    pub fn line_end(&self) -> Option<Game> {
        self.line_end
    }

    /// Searches for about `node_limit` nodes.
    pub fn advance(&mut self, solver: &mut Solver, node_limit: u64) {
        if self.line_end.is_some() {
            return;
        }
        let next = self.candidates.last().filter(|_| self.beam_slots > 0);
        let Some(&game) = next else { return self.begin_pass() };
        let Ok(position) = game.position() else { return self.begin_pass() };
        let defences = self.defences.get_or_insert_with(|| LongestDefences::new(position));
        let Some(columns) = defences.advance(solver, node_limit) else { return };
        self.defences = None;
        self.candidates.pop();
        let reached: Vec<_> =
            columns.into_iter().filter_map(|column| game.with_move(column)).collect();
        self.beam_slots -= usize::from(!reached.is_empty());
        self.line_end = simplest_picture(&reached);
        self.frontier.extend(reached);
    }

    fn begin_pass(&mut self) {
        let mut frontier = std::mem::take(&mut self.frontier);
        if std::mem::take(&mut self.is_first_pass) && frontier.is_empty() {
            frontier.push(self.from);
        }
        let Some(discs) = frontier.first().map(|game| game.moves().len()) else {
            // Neither side loses.
            return self.line_end = Some(self.from);
        };
        self.candidates.clear();
        for next in frontier.into_iter().flat_map(Game::successors) {
            let is_new = self.candidates.iter().all(|seen| seen.board() != next.board());
            if is_new && next.position().is_ok_and(|position| !position.can_win_now()) {
                self.candidates.push(next);
            }
        }
        self.candidates.sort_by_cached_key(|&game| picture_distance(game));
        self.candidates.reverse();
        self.beam_slots = beam_width(discs);
    }
}

/// The beam widens as the board fills, because solving gets much cheaper.
fn beam_width(discs: usize) -> usize {
    match discs {
        ..14 => 4,
        14..18 => 12,
        18..22 => 32,
        _ => 64,
    }
}

/// The game with the simplest picture, among `games` and the games one winner's move later.
fn simplest_picture(games: &[Game]) -> Option<Game> {
    let runs = games.iter().filter_map(|&game| ThreatRun::shortest(game));
    let plans = games.iter().flat_map(|&game| Plan::after_each_move(game));
    let complexity = |plan: &Plan| plan.twins.len() + 2 * plan.fours().len();
    let by_threats = runs.min_by_key(|run| run.moves()).map(|run| run.from);
    by_threats.or_else(|| Some(plans.min_by_key(|(_, plan)| complexity(plan))?.0))
}

/// A heuristic distance to a picture, with the loser to move. It is 100 times the mean, over the
/// replies that don't lose to a run of threats, of the lowest flaw count that the winner can reach.
fn picture_distance(game: Game) -> usize {
    let after = |reply: Game| match ThreatRun::shortest(reply) {
        Some(_) => None,
        None => reply.successors().filter_map(Plan::flaw_count).min(),
    };
    let counts: Vec<_> = game.successors().filter_map(after).collect();
    (100 * counts.iter().sum::<usize>()).checked_div(counts.len()).unwrap_or(0)
}

impl Solver {
    /// Explains the position that `game` has reached. Returns `None` if the game is over.
    pub(crate) fn explain(&mut self, game: Game) -> Option<Explanation> {
        let mut search = ExplanationSearch::new(game);
        while search.line_end.is_none() {
            search.advance(self, u64::MAX);
        }
        Explanation::new(game, search.line_end?)
    }
}
