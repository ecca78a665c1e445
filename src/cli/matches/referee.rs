//! Decides when a bot's failures end its match.

use anyhow::Context;

use super::failure::{BotFailure, BotResult, FatalFailure};

/// The number of consecutive forfeits that ends a match in which no game has been finished.
const FORFEIT_LIMIT_AT_START: u64 = 3;
/// The number of consecutive forfeits that ends a match once a game has been finished. It is
/// higher, because the bot can evidently play and may just be unlucky.
const FORFEIT_LIMIT_LATER: u64 = 6;

/// Tracks both sides' failures during one match.
pub struct Referee {
    /// Each side's forfeits since the last finished game.
    forfeits: [u64; 2],
    forfeit_limit: u64,
    /// The side that ended the match, and why.
    pub fatal: Option<(usize, FatalFailure)>,
}

impl Referee {
    /// Creates a referee for a match of `games` games. Forfeiting every game is fatal, however
    /// short the match is.
    pub fn new(games: u64) -> Self {
        Self { forfeits: [0; 2], forfeit_limit: FORFEIT_LIMIT_AT_START.min(games), fatal: None }
    }

    pub fn record_finished_game(&mut self) {
        (self.forfeits, self.forfeit_limit) = ([0; 2], FORFEIT_LIMIT_LATER);
    }

    /// Records a side's failure, if `result` has one. Returns an error only if a bot can't be
    /// started.
    pub fn record(&mut self, side: usize, result: BotResult<()>) -> anyhow::Result<()> {
        let fatal = match result {
            Ok(()) | Err(BotFailure::Interrupted) => return Ok(()),
            Err(BotFailure::CannotStart(error)) => return Err(error).context("cannot start a bot"),
            Err(BotFailure::Fatal(fatal)) => fatal,
            Err(BotFailure::Forfeit(last)) => {
                self.forfeits[side] += 1;
                if self.forfeits[side] < self.forfeit_limit {
                    return Ok(());
                }
                FatalFailure::KeepsForfeiting { games: self.forfeits[side], last }
            }
        };
        self.fatal.get_or_insert((side, fatal));
        Ok(())
    }
}
