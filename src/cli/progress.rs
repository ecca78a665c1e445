//! A one-line progress indicator on standard error, shown only on a terminal.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

/// Runs shorter than this show no progress.
const FIRST_DRAW_DELAY: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(200);
const BAR_WIDTH: usize = 24;

/// A progress line: a bar if the total is known, otherwise a count. It is erased when dropped.
pub struct ProgressLine {
    total: Option<usize>,
    /// What is being counted, such as "positions".
    unit: &'static str,
    started: Instant,
    /// `None` if standard error is not a terminal.
    next_draw: Option<Instant>,
    is_drawn: bool,
}

impl ProgressLine {
    pub fn new(total: Option<usize>, unit: &'static str) -> Self {
        let started = Instant::now();
        let next_draw = io::stderr().is_terminal().then(|| started + FIRST_DRAW_DELAY);
        Self { total, unit, started, next_draw, is_drawn: false }
    }

    /// Redraws the line, at most once per [`REDRAW_INTERVAL`].
    pub fn show(&mut self, done: usize) {
        let now = Instant::now();
        if self.next_draw.is_some_and(|due| now >= due) {
            (self.next_draw, self.is_drawn) = (Some(now + REDRAW_INTERVAL), true);
            let count = self.total.map_or(done.to_string(), |total| {
                let bar = "#".repeat((BAR_WIDTH * done / total.max(1)).min(BAR_WIDTH));
                format!("[{bar:.<BAR_WIDTH$}] {done} of {total}")
            });
            let seconds = self.started.elapsed().as_secs();
            let _ = write!(io::stderr(), "\r{count} {} in {seconds} s\x1b[K", self.unit);
        }
    }

    /// Erases the line if standard output is a terminal too, so that the two do not overlap.
    pub fn clear_before_output(&mut self) {
        if self.is_drawn && io::stdout().is_terminal() {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}
