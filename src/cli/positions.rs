//! The commands that answer one position a line: a reader, some workers, and a writer that keeps the order.

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::Duration,
};

use anyhow::Context;

use super::{
    complain,
    lines::{self, Line},
    progress::Progress,
};
use crate::engine::{Position, Solver};

/// How far the reader may run ahead of the writer, so that one slow position does not idle the other threads.
const READ_AHEAD: usize = 1024;
const TICK: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub struct Positions {
    /// Moves from the empty board, such as 4453, or `start`. With none, reads one a line from standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
}

type Job = (Position, SyncSender<String>);
/// A line, and where its answer will come from or why it has none.
type Pending = io::Result<(Line, anyhow::Result<Receiver<String>>)>;

impl Positions {
    /// Prints each position and its answer as soon as it can, on one thread a solver. A bad one is reported and passed over.
    pub fn answer_each(
        self,
        solvers: Vec<Solver>,
        answer: impl Fn(&mut Solver, Position) -> String + Clone + Send + 'static,
    ) -> anyhow::Result<ExitCode> {
        let mut progress = Progress::new(
            (!self.positions.is_empty()).then_some(self.positions.len()),
            "positions",
        );
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        // The threads are not joined: after a closed pipe, nothing should wait for a search or for more input.
        for mut solver in solvers {
            let (queue, answer) = (queue.clone(), answer.clone());
            thread::Builder::new().spawn(move || {
                while let Some((position, reply)) =
                    queue.lock().ok().and_then(|queue| queue.recv().ok())
                {
                    let _ = reply.send(answer(&mut solver, position));
                }
            })?;
        }
        let (in_order, pending) = mpsc::sync_channel::<Pending>(READ_AHEAD);
        thread::Builder::new().spawn(move || {
            let submit = |position| {
                let (reply, answer) = mpsc::sync_channel(1);
                let _ = jobs.send((position, reply));
                answer
            };
            let start = |line: Line| (line.position().map(submit), line);
            let _ = self.lines().try_for_each(|line| {
                in_order.send(line.map(start).map(|(answer, line)| (line, answer)))
            });
        })?;

        let mut status = ExitCode::SUCCESS;
        for (done, pending) in pending.into_iter().enumerate() {
            match pending.context("cannot read standard input")? {
                (line, Ok(answer)) => {
                    let answer = wait(&answer, || progress.show(done))?;
                    progress.make_way_for_output();
                    writeln!(io::stdout(), "{} {answer}", line.first_word())?;
                }
                (line, Err(error)) => {
                    progress.clear();
                    status = ExitCode::FAILURE;
                    // With only bad lines, nothing else would show that the pipe has closed.
                    if !complain(&format!("{}: {error}", line.place)) {
                        break;
                    }
                }
            }
        }
        Ok(status)
    }

    fn lines(self) -> Box<dyn Iterator<Item = io::Result<Line>>> {
        if self.positions.is_empty() {
            return Box::new(lines::read(io::stdin().lock()));
        }
        // An argument is one position, so a space in it is a stray character, not the end.
        let line = |(text, number): (String, u32)| {
            Ok(Line { place: format!("position {number}"), text: text.trim().replace(' ', "␣") })
        };
        Box::new(self.positions.into_iter().zip(1..).map(line))
    }
}

fn wait(answer: &Receiver<String>, mut meanwhile: impl FnMut()) -> anyhow::Result<String> {
    loop {
        meanwhile();
        match answer.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => {}
            received => return received.context("a solver's thread has stopped"),
        }
    }
}
