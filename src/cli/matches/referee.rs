//! Decides when a bot's failures end its match.

use anyhow::Context;

use super::failure::{Broken, Failure};

/// The number of consecutive forfeits that ends a match in which no game has been finished.
const FORFEITS_AT_THE_START: u64 = 3;
/// The number of consecutive forfeits that ends a match once a game has been finished. It is
/// higher, because the bot can evidently play and may just be unlucky.
const FORFEITS_LATER: u64 = 6;

/// Tracks both sides' failures during one match.
pub struct Referee {
    /// Each side's forfeits since the last finished game.
    forfeits: [u64; 2],
    forfeit_limit: u64,
    /// The side that ended the match, and why.
    pub broken: Option<(usize, Broken)>,
}

impl Referee {
    /// Creates a referee for a match of `games` games. Forfeiting every game is fatal, however
    /// short the match is.
    pub fn new(games: u64) -> Self {
        Self { forfeits: [0; 2], forfeit_limit: FORFEITS_AT_THE_START.min(games), broken: None }
    }

    pub fn note_finished_game(&mut self) {
        (self.forfeits, self.forfeit_limit) = ([0; 2], FORFEITS_LATER);
    }

    /// Records a side's failure, if `result` has one. Returns an error only if a bot can't be
    /// started.
    pub fn note(&mut self, side: usize, result: Result<(), Failure>) -> anyhow::Result<()> {
        let fatal = match result {
            Ok(()) | Err(Failure::Interrupted) => return Ok(()),
            Err(Failure::CannotStart(error)) => return Err(error).context("cannot start a bot"),
            Err(Failure::Broken(fatal)) => fatal,
            Err(Failure::Forfeit(last)) => {
                self.forfeits[side] += 1;
                if self.forfeits[side] < self.forfeit_limit {
                    return Ok(());
                }
                Broken::KeepsForfeiting { games: self.forfeits[side], last }
            }
        };
        self.broken.get_or_insert((side, fatal));
        Ok(())
    }
}
