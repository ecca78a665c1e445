//! Captures what the server logs during one test.

use std::{cell::RefCell, io, sync::Once};

use tracing_subscriber::{filter::Targets, prelude::*};

thread_local! {
    /// A test's servers run on the test's own thread, so this holds only that test's lines.
    static CAPTURED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The current test's log, with the server's debug lines.
pub struct Log;

impl Log {
    /// The subscriber is global, because `tracing` caches for all threads whether a line is wanted.
    /// With a subscriber for each thread, a test that has none could turn a line off for the rest.
    pub fn capture() -> Self {
        static INSTALL: Once = Once::new();
        INSTALL.call_once(|| {
            let filter: Targets = "fourfall=debug,info".parse().unwrap();
            let layer = tracing_subscriber::fmt::layer().with_ansi(false).with_writer(|| Log);
            tracing_subscriber::registry().with(filter).with(layer).init();
        });
        CAPTURED.take();
        Self
    }

    pub fn text(&self) -> String {
        CAPTURED.with_borrow(|bytes| String::from_utf8_lossy(bytes).into())
    }

    pub fn count_lines_with(&self, part: &str) -> usize {
        self.text().lines().filter(|line| line.contains(part)).count()
    }
}

impl io::Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        CAPTURED.with_borrow_mut(|captured| captured.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
