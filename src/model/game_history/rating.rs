//! The player's rating and suggested next opponent. Both are derived from the games, so devices
//! with the same games agree. `docs/opponents.md` describes the method.

use super::{OpponentKind, PlayerResult, player_result};
use crate::engine::{Opponent, Seat, rating};
use crate::model::record::{GameId, Record, Timestamp};

const INITIAL_RATING: i32 = 500;
/// The number of rated games over which the weight of a result falls to its final value.
const SETTLING_GAMES: u32 = 20;
const MIN_RATING: f64 = 100.0;
/// After this many losses in a row, an easier opponent is offered.
const LOSING_STREAK_LIMIT: usize = 3;
/// A rating gap larger than this makes a game one-sided.
const MAX_RATING_GAP: i32 = 300;

/// The rating changes from the player's games against the computer, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RatingHistory(Vec<RatingEntry>);

/// One game against the computer, and its effect on the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingEntry {
    pub id: GameId,
    pub at: Timestamp,
    opponent: Opponent,
    result: PlayerResult,
    pub is_rated: bool,
    pub before: i32,
    pub after: i32,
}

/// The next game to offer the player when a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGameOffer {
    Harder(Opponent),
    Rematch,
    Easier(Opponent),
}

impl RatingHistory {
    /// The order of `records` does not matter.
    pub fn from_records(records: &[Record]) -> Self {
        let mut records: Vec<_> = records.iter().collect();
        records.sort_unstable_by_key(|record| (record.finished_at, record.id));
        let (mut rating, mut rated_games) = (f64::from(INITIAL_RATING), 0);
        let to_entry = |record: &Record| {
            let (kind, result) = player_result(record)?;
            let OpponentKind::Seat(Seat::Computer(opponent)) = kind else { return None };
            let (is_rated, before) = (!record.assisted, rating.round() as i32);
            if is_rated {
                rating = rating_after(rating, rated_games, opponent, result);
                rated_games += 1;
            }
            let (id, at, after) = (record.id, record.finished_at, rating.round() as i32);
            Some(RatingEntry { id, at, opponent, result, is_rated, before, after })
        };
        Self(records.into_iter().filter_map(to_entry).collect())
    }

    pub fn rated(&self) -> impl DoubleEndedIterator<Item = &RatingEntry> {
        self.0.iter().filter(|entry| entry.is_rated)
    }

    /// `None` until a game has been rated.
    pub fn rating(&self) -> Option<i32> {
        self.rated().next_back().map(|entry| entry.after)
    }

    pub fn change_for(&self, id: GameId) -> Option<RatingEntry> {
        self.0.iter().rfind(|entry| entry.id == id).copied()
    }

    pub fn has_beaten(&self, opponent: Opponent) -> bool {
        self.first_win(opponent).is_some()
    }

    pub fn trophy_count(&self) -> usize {
        Opponent::ALL.iter().filter(|&&opponent| self.has_beaten(opponent)).count()
    }

    /// The game that earned the trophy for `opponent`.
    pub fn first_win(&self, opponent: Opponent) -> Option<&RatingEntry> {
        self.rated().find(|entry| entry.opponent == opponent && entry.result == PlayerResult::Won)
    }

    /// Chooses the offer that follows a game. This history should already include that game, unless
    /// it has been deleted.
    pub fn offer(&self, opponent: Opponent, result: PlayerResult, is_rated: bool) -> NextGameOffer {
        let rating = self.rating().unwrap_or(INITIAL_RATING);
        // The rating lags behind a quick climb, so a loss never sends the player below their wins.
        let weaker = Opponent::ladder().filter(|level| level.rating() < opponent.rating());
        let beaten = weaker.filter(|&level| self.has_beaten(level)).map(Opponent::rating);
        let strength = beaten.fold(rating, i32::max);
        let is_outmatched = opponent.rating() > strength + MAX_RATING_GAP;
        match result {
            PlayerResult::Won if is_rated => {
                let mut stronger = levels_above(opponent.rating().max(rating - MAX_RATING_GAP));
                let unbeaten = stronger.find(|&level| !self.has_beaten(level));
                let next = unbeaten.unwrap_or(Opponent::Perfect);
                if next == opponent { NextGameOffer::Rematch } else { NextGameOffer::Harder(next) }
            }
            PlayerResult::Lost if is_outmatched || self.has_losing_streak(opponent) => {
                easier_than(opponent, strength)
                    .map_or(NextGameOffer::Rematch, NextGameOffer::Easier)
            }
            _ => NextGameOffer::Rematch,
        }
    }

    /// The opponent to suggest next: the one that was offered after the last game.
    pub fn suggestion(&self) -> Opponent {
        let Some(last) = self.0.last() else { return Opponent::LADDER[0] };
        match self.offer(last.opponent, last.result, last.is_rated) {
            NextGameOffer::Harder(opponent) | NextGameOffer::Easier(opponent) => opponent,
            NextGameOffer::Rematch => last.opponent,
        }
    }

    fn has_losing_streak(&self, opponent: Opponent) -> bool {
        let recent = self.0.iter().rev().take_while(|entry| entry.opponent == opponent);
        recent.take_while(|entry| entry.result == PlayerResult::Lost).count() >= LOSING_STREAK_LIMIT
    }
}

fn rating_after(rating: f64, games_before: u32, opponent: Opponent, result: PlayerResult) -> f64 {
    let score = match result {
        PlayerResult::Won => 1.0,
        PlayerResult::Drawn => 0.5,
        PlayerResult::Lost => 0.0,
    };
    rating::updated(rating, opponent.rating().into(), score, games_before, SETTLING_GAMES)
        .max(MIN_RATING)
}

fn levels_above(rating: i32) -> impl Iterator<Item = Opponent> {
    Opponent::ladder().filter(move |level| level.rating() > rating)
}

/// Picks the strongest level that is rated no higher than the player, or else the weakest level.
/// Levels that are only slightly weaker than `opponent` are skipped.
fn easier_than(opponent: Opponent, rating: i32) -> Option<Opponent> {
    let mut weaker = Opponent::ladder().filter(|level| level.rating() + 50 < opponent.rating());
    let first = weaker.next();
    weaker.rfind(|level| level.rating() <= rating).or(first)
}

/// The two ladder levels on either side of a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRange {
    pub below: Option<Opponent>,
    pub above: Option<Opponent>,
}

impl LevelRange {
    pub fn around(rating: i32) -> Self {
        let below = Opponent::ladder().rfind(|level| level.rating() <= rating);
        Self { below, above: levels_above(rating).next() }
    }

    /// The position of `rating` between `below` and `above`, from 0 to 1.
    pub fn fraction(self, rating: i32) -> f64 {
        let from = self.below.map_or(MIN_RATING, |level| level.rating().into());
        let Some(above) = self.above else { return 1.0 };
        ((f64::from(rating) - from) / (f64::from(above.rating()) - from)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        Opponent::{Classic, Level1, Level2, Level3, Level4, Level10, Perfect},
        random::scramble,
    };
    use crate::model::record::RecordDetails;

    /// Builds games, oldest first. `W` is a win, `L` is a loss, and lower case means assisted.
    fn games(runs: &[(Opponent, &str)]) -> Vec<Record> {
        let results =
            runs.iter().flat_map(|&(level, run)| run.chars().map(move |mark| (level, mark)));
        let game = |((opponent, mark), number): ((Opponent, char), u32)| {
            let mut seats = [Seat::Human, Seat::Computer(opponent)];
            if mark.eq_ignore_ascii_case(&'l') {
                seats.reverse();
            }
            let record = Record::sample(number, "1212121", seats[0], seats[1]);
            Record::ended_on_board(RecordDetails { assisted: mark.is_lowercase(), ..*record })
                .unwrap()
        };
        results.zip(0..).map(game).collect()
    }

    fn history_after(runs: &[(Opponent, &str)]) -> RatingHistory {
        RatingHistory::from_records(&games(runs))
    }

    #[test]
    fn only_unassisted_games_against_the_computer_are_rated() {
        let mut records = games(&[(Level1, "wl")]);
        records.push(Record::sample(9, "1212121", Seat::Human, Seat::Human));
        assert_eq!(RatingHistory::from_records(&records).rating(), None);
        assert!(!RatingHistory::from_records(&records).has_beaten(Level1));
        // 100 points ahead, a player is expected to score 0.64.
        assert_eq!(history_after(&[(Level1, "wWl")]).rating(), Some(500 + 72));
        assert_eq!(history_after(&[(Level1, "L")]).rating(), Some(500 - 128));
    }

    #[test]
    fn the_order_in_which_games_arrive_does_not_matter() {
        let with_tied_times = |record: &Record| {
            let finished_at = Timestamp::from_millis(record.finished_at.millis() / 3000);
            Record::ended_on_board(RecordDetails { finished_at, ..**record }).unwrap()
        };
        let mut records: Vec<_> =
            games(&[(Level2, "WLLW"), (Classic, "LWLWW")]).iter().map(with_tied_times).collect();
        let history = RatingHistory::from_records(&records);
        records.reverse();
        assert_eq!(RatingHistory::from_records(&records), history);
    }

    #[test]
    fn a_player_who_takes_the_suggestions_is_rated_near_their_strength() {
        for strength in [450, 900, 1500] {
            let mut runs = Vec::new();
            for game in 0..80 {
                let opponent = history_after(&runs).suggestion();
                let chance = rating::expected_score(strength.into(), opponent.rating().into());
                let wins = (scramble(game) % 1000) as f64 <= chance * 1000.0;
                runs.push((opponent, if wins { "W" } else { "L" }));
            }
            let rating = history_after(&runs).rating().unwrap();
            assert!(rating.abs_diff(strength) < 150, "{rating} for {strength}");
        }
    }

    #[test]
    fn the_rating_has_a_floor() {
        assert_eq!(history_after(&[(Level1, &"L".repeat(200))]).rating(), Some(100));
    }

    #[test]
    fn a_win_offers_a_harder_opponent_and_three_losses_an_easier_one() {
        let offer = |opponent, run: &str| {
            let result = if run.ends_with('W') { PlayerResult::Won } else { PlayerResult::Lost };
            history_after(&[(opponent, run)]).offer(opponent, result, true)
        };
        assert_eq!(offer(Level2, "LW"), NextGameOffer::Harder(Level3));
        assert_eq!(offer(Level10, "W"), NextGameOffer::Harder(Perfect));
        assert_eq!(offer(Perfect, "W"), NextGameOffer::Rematch);
        assert_eq!(offer(Level2, "WWLL"), NextGameOffer::Rematch);
        assert_eq!(offer(Level2, "WLlL"), NextGameOffer::Easier(Level1));
        assert_eq!(offer(Level1, "LLL"), NextGameOffer::Rematch);
        for losses in ["L", "LL", "LLL"] {
            assert_eq!(offer(Classic, losses), NextGameOffer::Easier(Level1));
        }
        assert_eq!(offer(Classic, "WWWL"), NextGameOffer::Rematch);
    }

    #[test]
    fn a_loss_never_sends_the_player_below_a_level_that_they_have_beaten() {
        use Opponent::{Level5, Level6, Level7};
        let after = |losses| history_after(&[(Level5, "W"), (Level6, "W"), (Level7, losses)]);
        assert_eq!([after("L").suggestion(), after("LLL").suggestion()], [Level7, Level6]);
    }

    #[test]
    fn the_suggestion_skips_beaten_and_far_stronger_opponents() {
        assert_eq!(history_after(&[]).suggestion(), Level1);
        assert_eq!(history_after(&[(Level3, "W"), (Level2, "W")]).suggestion(), Level4);
        assert_eq!(history_after(&[(Level1, "WW"), (Level2, "L")]).suggestion(), Level2);
        assert_eq!(history_after(&[(Perfect, "L")]).suggestion(), Level1);
    }

    #[test]
    fn an_assisted_win_does_not_advance_the_suggestion() {
        for level in [Level1, Level10] {
            let history = history_after(&[(level, "w")]);
            assert_eq!(history.offer(level, PlayerResult::Won, false), NextGameOffer::Rematch);
            assert_eq!(history.suggestion(), level);
        }
    }

    #[test]
    fn a_level_range_runs_from_one_level_to_the_next() {
        let (from, to) = (Level2.rating(), Level3.rating());
        let range = LevelRange::around(from);
        assert_eq!(range, LevelRange { below: Some(Level2), above: Some(Level3) });
        assert_eq!(
            [from - 9, (from + to) / 2, to].map(|rating| range.fraction(rating)),
            [0.0, 0.5, 1.0]
        );
        assert_eq!((LevelRange::around(100).below, LevelRange::around(9000).above), (None, None));
    }
}
