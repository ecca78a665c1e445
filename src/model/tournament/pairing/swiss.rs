//! Swiss pairing, as a minimum-cost perfect matching. Any two players can be paired at some cost,
//! so there is always a round.

use integer_blossom::min_weight_perfect_matching;

use crate::engine::Color;
use crate::model::{
    protocol::RoundKind,
    tournament::standings::{self, ScoreEntry},
};

// The costs of breaking each rule, most important first. Each is larger than all the costs below
// it can add up to in one round.
/// A bye for a player who has had more byes than someone else.
const EXTRA_BYE: i64 = 1 << 54;
/// A game that takes a player's colour balance past `MAX_COLOR_BALANCE`.
const COLOR_LIMIT: i64 = 1 << 46;
/// For each earlier game between the two players.
const REPEAT: i64 = 1 << 33;
/// A pair that is being avoided, because it would lead to a dead end.
const DEAD_END: i64 = 1 << 32;
/// A bye for a player who had no game in the last round either, such as a latecomer.
const IDLE_AGAIN: i64 = 1 << 31;
/// Multiplied by the square of the difference in scores.
const SCORE_GAP: i64 = 1 << 10;
/// A game between two players who are due the same colour.
const COLOR_CLASH: i64 = 1;

/// The most by which a player's games as Red and as Yellow may differ.
const MAX_COLOR_BALANCE: i64 = 2;
/// A larger field has so many possible pairings that a dead end is unlikely.
const MAX_LOOKAHEAD_PLAYERS: usize = 40;

/// What pairing needs to know about one player.
#[derive(Clone)]
struct SwissPlayer {
    entrant: usize,
    half_points: i64,
    /// Games as Red, minus games as Yellow.
    color_balance: i64,
    was_red_last: bool,
    opponents: Vec<usize>,
    byes: usize,
    played_last_round: bool,
}

/// A round for a field of players, as indexes into that field.
struct Matching {
    /// Red first. `None` in place of Yellow is the bye.
    pairs: Vec<(usize, Option<usize>)>,
    /// Whether any pair repeats a game or breaks a more important rule.
    breaks_a_rule: bool,
}

/// Returns the games, with Red first, and the bye. `cards` has every entrant's results in the
/// `played` rounds so far.
pub(super) fn pair(
    entrants: &[usize],
    cards: &[Vec<ScoreEntry>],
    played: u32,
    has_later_round: bool,
) -> (Vec<[usize; 2]>, Option<usize>) {
    let player = |&entrant: &usize| SwissPlayer::new(entrant, &cards[entrant], played);
    let field: Vec<_> = entrants.iter().map(player).collect();
    let mut best = cheapest_matching(&field, None);
    // In a small field, the best round can leave no legal round after it. If so, avoid each of
    // its pairs in turn, to find a round that allows another.
    let allows_next_round = |round: &Matching| {
        !round.breaks_a_rule && !cheapest_matching(&after(&field, round), None).breaks_a_rule
    };
    if has_later_round
        && field.len() <= MAX_LOOKAHEAD_PLAYERS
        && !best.breaks_a_rule
        && !allows_next_round(&best)
    {
        let mut others = best.pairs.iter().map(|&pair| cheapest_matching(&field, Some(pair)));
        if let Some(other) = others.find(allows_next_round) {
            best = other;
        }
    }
    let entrant = |index: usize| field[index].entrant;
    let games = best.pairs.iter().filter_map(|&(red, yellow)| Some([red, yellow?].map(entrant)));
    let bye = best.pairs.iter().find(|(_, yellow)| yellow.is_none());
    (games.collect(), bye.map(|&(player, _)| entrant(player)))
}

fn cheapest_matching(field: &[SwissPlayer], avoided: Option<(usize, Option<usize>)>) -> Matching {
    // An odd field gets one more node, which stands for the bye.
    let nodes = field.len().next_multiple_of(2);
    let index = |node: usize| (node < field.len()).then_some(node);
    let fewest_byes = field.iter().map(|player| player.byes).min().unwrap_or(0);
    let lowest_score = field.iter().map(|player| player.half_points).min().unwrap_or(0);
    let mut costs = vec![0; nodes * nodes];
    for (first, player) in field.iter().enumerate() {
        for second in first + 1..nodes {
            let is_avoided =
                avoided == Some((first, index(second))) || avoided == Some((second, Some(first)));
            let cost = match field.get(second) {
                Some(opponent) => player.game_cost(opponent),
                None => player.bye_cost(fewest_byes, lowest_score),
            };
            costs[first * nodes + second] = cost + DEAD_END * i64::from(is_avoided);
        }
    }
    let mates = min_weight_perfect_matching(&costs, nodes);
    let pairs = || mates.iter().copied().enumerate().filter(|(first, second)| first < second);
    let with_colors = |(first, second): (usize, usize)| match field.get(second) {
        Some(opponent) if opponent.red_sort_key() < field[first].red_sort_key() => {
            (second, Some(first))
        }
        _ => (first, index(second)),
    };
    Matching {
        pairs: pairs().map(with_colors).collect(),
        breaks_a_rule: pairs().any(|(first, second)| costs[first * nodes + second] >= REPEAT),
    }
}

/// The field once `round` has been played. The scores stay as they are, because they don't affect
/// whether a later round is legal.
fn after(field: &[SwissPlayer], round: &Matching) -> Vec<SwissPlayer> {
    let mut next = field.to_vec();
    for &(red, yellow) in &round.pairs {
        match yellow {
            Some(yellow) => {
                next[red].add_game(Color::Red, field[yellow].entrant);
                next[yellow].add_game(Color::Yellow, field[red].entrant);
            }
            None => next[red].byes += 1,
        }
    }
    next
}

impl SwissPlayer {
    fn new(entrant: usize, card: &[ScoreEntry], played: u32) -> Self {
        let last = card.last().filter(|entry| entry.round == played);
        let mut player = Self {
            entrant,
            half_points: standings::total(card).into(),
            color_balance: 0,
            was_red_last: false,
            opponents: Vec::new(),
            byes: card.iter().filter(|entry| entry.kind == RoundKind::Bye).count(),
            played_last_round: last.is_some_and(|entry| entry.kind == RoundKind::Game),
        };
        for game in card.iter().filter_map(|entry| entry.game) {
            player.add_game(game.color, game.opponent);
        }
        player
    }

    fn add_game(&mut self, color: Color, opponent: usize) {
        self.was_red_last = color == Color::Red;
        self.color_balance += if self.was_red_last { 1 } else { -1 };
        self.opponents.push(opponent);
    }

    /// Of two players, the one with the lower value plays Red.
    fn red_sort_key(&self) -> (i64, bool) {
        (self.color_balance, self.was_red_last)
    }

    fn game_cost(&self, other: &Self) -> i64 {
        let red_balance = self.color_balance.min(other.color_balance) + 1;
        let yellow_balance = self.color_balance.max(other.color_balance) - 1;
        let is_past_limit = red_balance > MAX_COLOR_BALANCE || yellow_balance < -MAX_COLOR_BALANCE;
        let meetings = self.opponents.iter().filter(|&&opponent| opponent == other.entrant).count();
        let is_clash = self.color_balance * other.color_balance > 0;
        COLOR_LIMIT * i64::from(is_past_limit)
            + REPEAT * meetings as i64
            + SCORE_GAP * (self.half_points - other.half_points).pow(2)
            + COLOR_CLASH * i64::from(is_clash)
    }

    /// The bye goes to the bottom of the standings, so it counts as a player just below that.
    fn bye_cost(&self, fewest_byes: usize, lowest_score: i64) -> i64 {
        EXTRA_BYE * i64::from(self.byes > fewest_byes)
            + IDLE_AGAIN * i64::from(!self.played_last_round)
            + SCORE_GAP * (self.half_points - lowest_score + 2).pow(2)
    }
}
