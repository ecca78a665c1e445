//! The pipeline behind the commands that print one answer per position: a reader thread, one worker
//! thread per solver, and a writer that prints the answers in input order.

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
    lines::{self, InputLine},
    print_diagnostic,
    progress::ProgressLine,
};
use crate::engine::{Game, Position, Solver};

/// How many lines the reader may run ahead of the writer, so that one slow position does not leave
/// the other workers idle.
const READ_AHEAD: usize = 1024;
/// How often the writer updates the progress line while it waits for an answer.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// The positions given as arguments. If there are none, they are read from standard input.
#[derive(clap::Args)]
pub struct PositionArgs {
    /// Moves from the empty board, such as 4453, or `start`. With none, reads one a line from standard input
    #[arg(value_name = "POSITION")]
    pub positions: Vec<String>,
}

/// A worker's job: the line's first word, the value parsed from it, and the channel for the answer.
type PositionJob<T> = (String, T, SyncSender<String>);
/// An input line, with either the channel on which its answer will arrive or the reason that the
/// line was rejected.
type PendingAnswer = io::Result<(InputLine, anyhow::Result<Receiver<String>>)>;

impl PositionArgs {
    /// Prints `POSITION ANSWER` for each position. A finished game is rejected.
    pub fn answer_positions(
        self,
        solvers: Vec<Solver>,
        answer: impl Fn(&mut Solver, Position) -> String + Clone + Send + 'static,
    ) -> anyhow::Result<ExitCode> {
        let line = move |solver: &mut Solver, word: &str, position| {
            format!("{word} {}", answer(solver, position))
        };
        self.answer_games(solvers, |game| Ok(game.position()?), line)
    }

    /// Prints each game's answer as soon as it is ready, using one thread per solver. A game that
    /// fails to parse, or that `accept` rejects, is reported and skipped.
    pub fn answer_games<T: Send + 'static>(
        self,
        solvers: Vec<Solver>,
        accept: fn(Game) -> anyhow::Result<T>,
        answer: impl Fn(&mut Solver, &str, T) -> String + Clone + Send + 'static,
    ) -> anyhow::Result<ExitCode> {
        let total = (!self.positions.is_empty()).then_some(self.positions.len());
        let mut progress = ProgressLine::new(total, "positions");
        let (jobs, queue) = mpsc::channel::<PositionJob<T>>();
        let queue = Arc::new(Mutex::new(queue));
        // The threads are never joined: once the output pipe closes, the command should exit
        // without waiting for a search or for more input.
        for mut solver in solvers {
            let (queue, answer) = (queue.clone(), answer.clone());
            thread::Builder::new().spawn(move || {
                let next_job = || queue.lock().ok()?.recv().ok();
                while let Some((word, request, reply)) = next_job() {
                    let _ = reply.send(answer(&mut solver, &word, request));
                }
            })?;
        }
        let (in_order, pending) = mpsc::sync_channel::<PendingAnswer>(READ_AHEAD);
        thread::Builder::new().spawn(move || {
            let submit = |line: InputLine| {
                let answer = line.game().and_then(accept).map(|request| {
                    let (reply, answer) = mpsc::sync_channel(1);
                    let _ = jobs.send((line.first_word().into(), request, reply));
                    answer
                });
                (line, answer)
            };
            let _ = self.lines().try_for_each(|line| in_order.send(line.map(submit)));
        })?;

        let mut status = ExitCode::SUCCESS;
        for (done, pending) in pending.into_iter().enumerate() {
            match pending.context("cannot read standard input")? {
                (_, Ok(answer)) => {
                    let answer = wait_for_answer(&answer, || progress.show(done))?;
                    progress.clear_before_output();
                    writeln!(io::stdout(), "{answer}")?;
                }
                (line, Err(error)) => {
                    progress.clear();
                    status = ExitCode::FAILURE;
                    // If every line is bad, nothing is written to standard output, so only this
                    // write can detect a closed pipe.
                    if !print_diagnostic(&format!("{}: {error}", line.location)) {
                        break;
                    }
                }
            }
        }
        Ok(status)
    }

    fn lines(self) -> Box<dyn Iterator<Item = io::Result<InputLine>>> {
        if self.positions.is_empty() {
            return Box::new(lines::read(io::stdin().lock()));
        }
        // An argument is a single position, so a space inside it is replaced with a character that
        // the parser reports as stray.
        let line = |(text, number): (String, u32)| {
            Ok(InputLine::new(format!("position {number}"), text.trim().replace(' ', "␣")))
        };
        Box::new(self.positions.into_iter().zip(1..).map(line))
    }
}

fn wait_for_answer(answer: &Receiver<String>, mut on_poll: impl FnMut()) -> anyhow::Result<String> {
    loop {
        on_poll();
        match answer.recv_timeout(POLL_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => {}
            received => return received.context("a solver's thread has stopped"),
        }
    }
}
