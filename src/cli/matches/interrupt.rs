//! Handles Ctrl-C and the other termination signals.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{consts::TERM_SIGNALS, flag};

/// A flag that the first signal sets, so that the arena can stop its bots and print its report. A
/// second signal ends the process at once. The default flag is never set.
#[derive(Default)]
pub struct InterruptFlag(Arc<AtomicBool>);

impl InterruptFlag {
    /// Installs the signal handlers.
    pub fn register() -> io::Result<Self> {
        let is_set = Arc::default();
        for &signal in TERM_SIGNALS {
            flag::register_conditional_default(signal, Arc::clone(&is_set))?;
            flag::register(signal, Arc::clone(&is_set))?;
        }
        Ok(Self(is_set))
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
