//! A beam search for the shortest line of play that leads to a picture.
//!
//! If the winner is to move, the line starts with the move that the coach recommends. After that
//! the winner may play any move that keeps the win, and the loser any of its longest defences. Each
//! pass extends the lines by one move pair, and solves only the few moves that look closest to a
//! picture.

use std::cmp::Reverse;

use super::{
    explanation::Explanation, hint::recommended_column, plan::Plan, threat_run::ThreatRun,
};
use crate::engine::{
    Column, ColumnScores, Forecast, Game, Position, Solver,
    solver::{Analysis, LongestDefences},
};

/// If the side to move wins within this many moves, its threats are shown even if a plan wins too.
const MAX_TACTICAL_MOVES: usize = 3;

/// A resumable search for the line of an [`Explanation`].
pub struct ExplanationSearch {
    from: Game,
    /// The search for the best moves in `from`, which runs before the first pass.
    root: Option<Analysis>,
    /// The games to solve in this pass, most promising last. The presumed loser is to move in each.
    candidates: Vec<Game>,
    /// The solver job for the last candidate, while it is in progress.
    defences: Option<LongestDefences>,
    /// How many more winning candidates this pass accepts.
    beam_slots: usize,
    /// The games after each accepted candidate's longest defences. The next pass starts from these.
    frontier: Vec<Game>,
    line_end: Option<Game>,
}

impl ExplanationSearch {
    pub fn new(from: Game) -> Self {
        Self {
            from,
            root: from.position().ok().map(Analysis::best_only),
            candidates: Vec::new(),
            defences: None,
            beam_slots: 1,
            frontier: Vec::new(),
            // Nothing is quicker than a win in one or two moves, so that needs no solver.
            line_end: ThreatRun::shortest(from).filter(|run| run.moves() <= 2).map(|_| from),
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
        if let (Some(root), Ok(position)) = (&mut self.root, self.from.position()) {
            solver.advance(root, node_limit);
            if let Some(root) = self.root.take_if(|root| root.is_finished()) {
                self.start(position, root.by_column());
            }
            return;
        }
        let next = self.candidates.last().filter(|_| self.beam_slots > 0);
        let Some(&game) = next else { return self.begin_pass() };
        let Ok(position) = game.position() else { return self.begin_pass() };
        let defences = self.defences.get_or_insert_with(|| LongestDefences::new(position));
        let Some(columns) = defences.advance(solver, node_limit) else { return };
        self.defences = None;
        self.candidates.pop();
        self.add_defences(game, columns);
    }

    /// Starts the line, given the exact scores of the best moves in `from`.
    fn start(&mut self, position: Position, scores: ColumnScores) {
        let from = self.from;
        let Some(best) = scores.best() else { return };
        let Forecast::Win { winner, moves } = Forecast::from_score(position, best) else {
            return self.line_end = Some(from);
        };
        if winner != position.to_move() {
            match position.forced_move() {
                Some(block) => self.add_defences(from, vec![block]),
                None if Plan::find(from).is_some() => self.line_end = Some(from),
                None => self.add_defences(from, scores.best_columns().collect()),
            }
        } else if ThreatRun::quickest_win(from, best).is_some() {
            self.line_end = Some(from);
        } else if let Some(next) =
            recommended_column(from, scores).and_then(|column| from.with_move(column))
        {
            self.line_end =
                (moves > MAX_TACTICAL_MOVES && Plan::find(next).is_some()).then_some(next);
            self.candidates.push(next);
        }
    }

    /// Extends the line `game` by each of the loser's longest defences, and looks for a picture.
    fn add_defences(&mut self, game: Game, columns: Vec<Column>) {
        let reached: Vec<_> =
            columns.into_iter().filter_map(|column| game.with_move(column)).collect();
        self.beam_slots -= usize::from(!reached.is_empty());
        self.line_end = simplest_picture(self.from, &reached);
        self.frontier.extend(reached);
    }

    fn begin_pass(&mut self) {
        let frontier = std::mem::take(&mut self.frontier);
        let Some(discs) = frontier.first().map(|game| game.moves().len()) else {
            // The game is over.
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

/// The game with the simplest picture, among `games` and the games one winner's move later. A plan
/// is simpler if more of its four is already on the board in `from`.
fn simplest_picture(from: Game, games: &[Game]) -> Option<Game> {
    let runs = games.iter().filter_map(|&game| ThreatRun::shortest(game));
    let plans = games.iter().flat_map(|&game| Plan::after_each_move(game));
    let complexity = |plan: &Plan| {
        let four = plan.main_four(from.board());
        let discs = four.map(|four| from.board().discs_in(four, plan.winner()));
        (Reverse(discs), plan.twins.len() + 2 * plan.fours().len())
    };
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
