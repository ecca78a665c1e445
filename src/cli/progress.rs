//! One line of progress on standard error, for a person at a terminal.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

/// Quick runs show nothing.
const QUIET_FOR: Duration = Duration::from_secs(1);
const REDRAW_EVERY: Duration = Duration::from_millis(200);

pub struct Progress {
    total: Option<usize>,
    started: Instant,
    /// `None` where there is no terminal.
    next_draw: Option<Instant>,
    is_drawn: bool,
}

impl Progress {
    pub fn new(total: Option<usize>) -> Self {
        let started = Instant::now();
        Self {
            total,
            started,
            next_draw: io::stderr().is_terminal().then(|| started + QUIET_FOR),
            is_drawn: false,
        }
    }

    pub fn show(&mut self, done: usize) {
        let now = Instant::now();
        if self.next_draw.is_some_and(|due| now >= due) {
            (self.next_draw, self.is_drawn) = (Some(now + REDRAW_EVERY), true);
            let of = self.total.map(|total| format!(" of {total}")).unwrap_or_default();
            let _ = write!(
                io::stderr(),
                "\r{done}{of} positions done in {} s\x1b[K",
                self.started.elapsed().as_secs()
            );
        }
    }

    /// Output that goes to a file or a pipe is in nobody's way.
    pub fn make_way_for_output(&mut self) {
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

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
