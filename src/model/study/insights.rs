//! Finds the mistakes that recur in the player's recent losses.

use super::review_cache::{LossCause, RECENT_GAMES, ReviewCache, is_loss};
use crate::model::record::Record;

/// With fewer losses than this, the counts aren't meaningful.
pub const MIN_LOSSES: usize = 5;
/// The number of latest losses that are counted. They are compared with the same number of earlier
/// losses.
const WINDOW_SIZE: usize = RECENT_GAMES / 2;

/// The recurring causes of the player's recent losses, or the reason why they aren't available.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Insights {
    /// The player has only this many losses, fewer than `MIN_LOSSES`.
    TooFewLosses(usize),
    /// Some of the losses to be counted haven't been reviewed yet.
    Unreviewed,
    /// The number of losses counted, and their recurring causes, most frequent first.
    Found(usize, Vec<RecurringCause>),
}

/// A cause of at least two of the latest losses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecurringCause {
    pub cause: LossCause,
    pub games: Vec<Record>,
    /// The cause's count in the previous window of losses, if that window is full.
    pub earlier_count: Option<usize>,
}

impl Insights {
    pub fn new(newest_first: &[Record], reviews: &ReviewCache) -> Self {
        let mut losses: Vec<_> =
            newest_first.iter().filter(|record| is_loss(record)).take(RECENT_GAMES).collect();
        if losses.len() < MIN_LOSSES {
            return Self::TooFewLosses(losses.len());
        }
        if losses.len() < RECENT_GAMES {
            losses.truncate(WINDOW_SIZE);
        }
        let causes = losses.iter().map(|&record| Some((record, reviews.get(record)?.cause)));
        let Some(causes) = causes.collect::<Option<Vec<_>>>() else { return Self::Unreviewed };
        let (latest, before) = causes.split_at(causes.len().min(WINDOW_SIZE));

        let mut recurring = Vec::<RecurringCause>::new();
        for cause in latest.iter().filter_map(|&(_, cause)| cause) {
            let matching = |losses: &[(&Record, Option<LossCause>)]| -> Vec<Record> {
                losses.iter().filter(|loss| loss.1 == Some(cause)).map(|loss| *loss.0).collect()
            };
            let games = matching(latest);
            let earlier_count = (!before.is_empty()).then(|| matching(before).len());
            if games.len() > 1 && recurring.iter().all(|found| found.cause != cause) {
                recurring.push(RecurringCause { cause, games, earlier_count });
            }
        }
        recurring.sort_by_key(|found| std::cmp::Reverse(found.games.len()));
        Self::Found(latest.len(), recurring)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Book, Opponent, Seat, Solver};
    use crate::formats::versioned;
    use crate::model::record::{ProgressEntry, Timestamp};

    /// Builds and reviews games that the player had as Yellow, newest first. Each character is a
    /// game: `b` a missed block, `f` a missed four, `o` an open three, and anything else a win.
    fn reviewed(games: &str) -> (Vec<Record>, ReviewCache) {
        let game = |(code, number)| {
            let moves = match code {
                'b' => "1212121",
                'f' => "121272171",
                'o' => "4455326",
                _ => "12121232",
            };
            Record::sample(number, moves, Seat::Computer(Opponent::Classic), Seat::Human)
        };
        let records: Vec<_> = games.chars().zip((0..100).rev()).map(game).collect();
        let mut solver = Solver::new(1 << 20).unwrap().with_book(Book::built_in());
        let mut reviews = ReviewCache::default();
        while let Some(&record) = reviews.pending(&records, &[]).first() {
            reviews.add(record, &solver.review(record.moves, 0));
        }
        (records, reviews)
    }

    fn counts(games: &str) -> (usize, Vec<(LossCause, usize, Option<usize>)>) {
        let (records, reviews) = reviewed(games);
        let Insights::Found(losses, recurring) = Insights::new(&records, &reviews) else {
            panic!()
        };
        (
            losses,
            recurring
                .iter()
                .map(|found| (found.cause, found.games.len(), found.earlier_count))
                .collect(),
        )
    }

    #[test]
    fn there_are_no_insights_with_too_few_losses_or_unreviewed_losses() {
        let (records, reviews) = reviewed("bbbbwwww");
        assert_eq!(Insights::new(&records, &reviews), Insights::TooFewLosses(4));
        assert_eq!(Insights::new(&reviewed("bbbbo").0, &reviews), Insights::Unreviewed);
    }

    #[test]
    fn the_latest_losses_are_compared_only_with_a_full_earlier_window() {
        assert_eq!(counts("bwbbob"), (5, vec![(LossCause::MissedBlock, 4, None)]));
        assert_eq!(counts("ooooooooobbbb"), (10, vec![(LossCause::OpenThree, 9, None)]));
        assert_eq!(counts("fffff"), (5, vec![(LossCause::MissedFour, 5, None)]));
        let long = format!("{}bbooooooo{}", "w".repeat(30), "b".repeat(15));
        let expected =
            vec![(LossCause::OpenThree, 7, Some(0)), (LossCause::MissedBlock, 3, Some(10))];
        assert_eq!(counts(&long), (10, expected));
    }

    #[test]
    fn a_card_that_has_been_tried_is_found_again_without_the_cache() {
        let (recent, reviews) = reviewed("o");
        let card = reviews.moments(&recent)[0].1.card();
        let tried = [ProgressEntry::Practice { card, clean: false, at: Timestamp::from_millis(0) }];
        let (records, _) = reviewed(&format!("{}ooo", "b".repeat(RECENT_GAMES)));
        let pending = |entries: &[ProgressEntry]| {
            ReviewCache::default().pending(&records, entries).split_off(RECENT_GAMES)
        };
        assert_eq!((pending(&[]), pending(&tried)), (vec![], vec![&records[RECENT_GAMES]]));
    }

    #[test]
    fn the_players_own_moments_are_offered_and_both_stored_formats_open() {
        let (records, reviews) = reviewed("o");
        let [(_, moment)] = reviews.moments(&records)[..] else { panic!("{reviews:?}") };
        assert_eq!(moment.position.to_string(), "445");
        assert_eq!(reviews.moments(&[]), []);
        for stored in [
            include_str!("../../../tests/fixtures/reviews-v1.json"),
            include_str!("../../../tests/fixtures/reviews-v2.json"),
        ] {
            assert_eq!(versioned::read(stored).as_ref(), Ok(&reviews));
        }
    }
}
