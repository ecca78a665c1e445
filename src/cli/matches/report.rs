//! Collects a match's results, and formats them as text or JSON.

use serde::Serialize;

use super::{
    failure::FatalFailure,
    player::{ArenaPlayer, PlayerSpec},
    worst_moves::{WorstMove, WorstMoves},
};
use crate::cli::text;
use crate::engine::{
    Column, Opponent, Seat, Solver,
    arena::{MatchGame, MatchResults},
};

/// The results of one match. Each array is indexed by side: 0 is the first seat and 1 the second.
pub struct MatchReport {
    specs: [PlayerSpec; 2],
    names: [String; 2],
    /// Whether the solver counts thrown wins and draws. `--quick` turns this off.
    is_audited: bool,
    pub results: [MatchResults; 2],
    /// The worst moves of each side that is a bot.
    worst: [Option<WorstMoves>; 2],
    /// The side whose bot ended the match, and why.
    pub fatal: Option<(usize, FatalFailure)>,
}

/// The JSON form of a match, from the first seat's point of view.
#[derive(Serialize)]
struct MatchJson<'a> {
    first: String,
    second: String,
    won: u32,
    drawn: u32,
    lost: u32,
    forfeits: u32,
    won_as_red: u32,
    won_as_yellow: u32,
    score: f64,
    margin: f64,
    rating: Option<i32>,
    rating_low: Option<i32>,
    rating_high: Option<i32>,
    threw_a_win: Option<u32>,
    threw_a_draw: Option<u32>,
    worst_moves: Vec<WorstMoveJson<'a>>,
}

#[derive(Serialize)]
struct WorstMoveJson<'a> {
    position: String,
    column: Column,
    best_columns: Vec<Column>,
    link: &'a str,
}

impl MatchReport {
    pub fn new(players: [&ArenaPlayer; 2], is_audited: bool, site: &str) -> Self {
        let specs = players.map(|player| player.spec.clone());
        let worst = [0, 1].map(|side| {
            specs[side].is_bot().then(|| WorstMoves::new(site, specs[1 - side].opponent()))
        });
        let names = players.map(|player| player.name.clone());
        Self { specs, names, is_audited, results: Default::default(), worst, fatal: None }
    }

    /// Adds the two games that were played from one opening, with the colours swapped.
    pub fn count_pair(&mut self, pair: &[MatchGame], solver: &mut Solver) {
        for (side, (results, worst)) in self.results.iter_mut().zip(&mut self.worst).enumerate() {
            results.record_pair(pair, side);
            if let Some(worst) = worst {
                pair.iter().for_each(|played| worst.add_game(played, side, solver));
            }
        }
    }

    /// Why the match has no rating, if a fatal failure stopped it.
    pub fn error_text(&self) -> Option<String> {
        let (side, cause) = self.fatal.as_ref()?;
        Some(format!("the match was stopped with no rating, because {} {cause}", self.names[*side]))
    }

    /// The lower bound, estimate and upper bound of a side's rating. `None` if the other side has
    /// no rating, the match was stopped, or this side forfeited every game.
    fn ratings(&self, side: usize) -> Option<[Option<i32>; 3]> {
        let (results, opponent) = (self.results[side], self.specs[1 - side].opponent()?);
        let is_valid = self.fatal.is_none() && results.forfeits < results.game_count();
        is_valid.then(|| results.score().ratings(opponent.rating()))
    }

    /// Empty after a fatal failure, because the moves that were played for a bot may have been its
    /// answers to other positions.
    fn worst_moves(&self, side: usize) -> &[WorstMove] {
        self.worst[side].as_ref().filter(|_| self.fatal.is_none()).map_or(&[], |worst| &worst.moves)
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        let results = self.results[0];
        let [rating_low, rating, rating_high] = self.ratings(0).unwrap_or_default();
        let worst_moves =
            self.worst_moves(0).iter().map(|WorstMove { judgement, link, .. }| WorstMoveJson {
                position: judgement.before.to_notation(),
                column: judgement.column,
                best_columns: judgement.scores.best_columns().collect(),
                link,
            });
        serde_json::to_string(&MatchJson {
            first: self.specs[0].to_string(),
            second: self.specs[1].to_string(),
            won: results.wins,
            drawn: results.draws,
            lost: results.losses,
            forfeits: results.forfeits,
            won_as_red: results.wins_as_red,
            won_as_yellow: results.wins - results.wins_as_red,
            score: results.score().mean,
            margin: results.score().margin,
            rating,
            rating_low,
            rating_high,
            threw_a_win: self.is_audited.then_some(results.blundered_wins),
            threw_a_draw: self.is_audited.then_some(results.blundered_draws),
            worst_moves: worst_moves.collect(),
        })
    }

    pub fn to_text(&self) -> String {
        let bots = (0..2).filter(|&side| self.specs[side].is_bot());
        bots.fold(self.table(), |text, side| text + "\n\n" + &self.bot_summary(side))
    }

    fn table(&self) -> String {
        let width = self.names.iter().map(String::len).max().unwrap_or(0);
        let audit_headings = if self.is_audited { "  threw a win  threw a draw" } else { "" };
        let mut table = format!(
            "{:width$}  {:>19}  {:>19}  {:>19}  {:>14}{audit_headings}",
            "", "wins", "draws", "losses", "score"
        );
        for (name, results) in self.names.iter().zip(self.results) {
            let [wins, draws, losses] = [results.wins, results.draws, results.losses]
                .map(|count| format!("{count} ({})", results.proportion(count)));
            let score = results.score().to_string();
            table +=
                &format!("\n{name:width$}  {wins:>19}  {draws:>19}  {losses:>19}  {score:>14}");
            if self.is_audited {
                let [win, draw] = [results.blundered_wins, results.blundered_draws]
                    .map(|games| 100.0 * results.proportion(games).mean);
                table += &format!("  {win:>10.1}%  {draw:>11.1}%");
            }
        }
        table
    }

    fn bot_summary(&self, side: usize) -> String {
        let results @ MatchResults { forfeits, .. } = self.results[side];
        let games = results.game_count();
        let mut lines = vec![format!("{} is {}", self.names[side], self.specs[side])];
        lines.push(match self.ratings(side) {
            _ if self.fatal.is_some() => "It has no rating, because the match was stopped.".into(),
            _ if forfeits == games => "It has no rating until it finishes a game.".into(),
            Some(ratings) => rating_text(ratings, self.specs[1 - side].opponent()),
            None => {
                "For a rating, play it against one of the game's opponents, such as level-5.".into()
            }
        });
        if forfeits > 0 {
            lines.push(format!("It forfeited {forfeits} of {games} games, which count as losses."));
        }
        if self.is_audited && self.fatal.is_none() && forfeits < games {
            let (wins, draws) = (results.blundered_wins, results.blundered_draws);
            lines
                .push(format!("It threw a win in {wins} of {games} games, and a draw in {draws}."));
        }
        let worst = self.worst_moves(side);
        lines.extend(worst.first().map(|_| {
            "\nIts worst moves (--site says which running Fourfall the links lead to):".into()
        }));
        for WorstMove { judgement, link, .. } in worst {
            let (position, column) = (judgement.before.to_notation(), judgement.column);
            let reason = text::reason(judgement).unwrap_or_default();
            let advice = text::advice(judgement);
            lines.push(format!("  At {position} it played {column}. {reason} {advice}\n  {link}"));
        }
        lines.join("\n")
    }
}

fn rating_text(ratings: [Option<i32>; 3], against: Option<Opponent>) -> String {
    let round_to_ten = |rating: i32| 10 * (f64::from(rating) / 10.0).round() as i32;
    let named =
        |opponent: Opponent| format!("{} ({})", Seat::Computer(opponent), opponent.rating());
    let nearest = |rating: i32| {
        let nearest =
            Opponent::ALL.iter().min_by_key(|opponent| opponent.rating().abs_diff(rating));
        nearest.copied().map(named).unwrap_or_default()
    };
    let estimate = match ratings {
        [Some(low), Some(rating), Some(high)] => {
            let margin = round_to_ten((rating - low).max(high - rating));
            let (rating, nearest) = (round_to_ten(rating), nearest(rating));
            return format!(
                "Its rating is {rating} ± {margin}. The nearest opponent is {nearest}."
            );
        }
        [Some(low), ..] => format!("at least {}. Play a stronger opponent", round_to_ten(low)),
        [.., Some(high)] if against == Some(Opponent::LADDER[0]) => {
            return format!("Its rating is at most {}.", round_to_ten(high));
        }
        [.., Some(high)] => format!("at most {}. Play a weaker opponent", round_to_ten(high)),
        _ => "not known from so few games. Play more".into(),
    };
    format!("Its rating is {estimate} to measure it.")
}
