//! An external bot: a program that reads one position per line, and answers each with a line that
//! ends in a column.
//!
//! An answer doesn't say which position it is for, so after one extra line every answer would be
//! matched to the wrong position. The arena therefore checks that a bot is *in step*: that it has
//! printed no more lines than it was sent.

use std::{
    io::{self, BufRead, BufReader, PipeReader, Read, Write},
    process::ExitStatus,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::{Duration, Instant},
};

use super::{
    failure::{BotFailure, BotResult, FatalFailure, Forfeit},
    interrupt::InterruptFlag,
    process::ShellProcess,
};
use crate::engine::Column;

const MAX_LINE_BYTES: u64 = 1 << 20;
/// How long a bot has to exit by itself after its input is closed.
const EXIT_TIMEOUT: Duration = Duration::from_millis(500);
/// How often a wait checks for an interrupt. It is also the margin added to an answer time.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// The line that a bot prints to request [`BotLimits::overage`].
const OVERAGE_REQUEST: &str = "use overage";
/// Positions with only one open column, each with that column. A bot that is out of step can't get
/// all three right.
const FORCED_MOVES: [(&str, char); 3] = [
    ("21113141657234567765432765432234567765432", '1'),
    ("67775747231654321123456123456654321123456", '7'),
    ("65157171164727514345675214634322323436726", '5'),
];

/// A line of the bot's output, or the reason that none came.
type ReceivedLine = Result<String, RecvTimeoutError>;

/// The time limits and the interrupt flag that can end a wait for a bot.
pub struct BotLimits {
    pub move_time: Duration,
    /// The total time beyond `move_time` that a bot may use in one game, if the bot requests it.
    pub overage: Duration,
    pub interrupt: InterruptFlag,
}

/// A running bot. Dropping it kills its process and any processes that it has started.
pub struct Bot {
    command: String,
    process: ShellProcess,
    /// Sends lines to the bot's standard input. `None` once the input is closed.
    positions: Option<Sender<String>>,
    /// The non-blank lines of the bot's standard output.
    lines: Receiver<String>,
    wants_overage: bool,
    overage_used: Duration,
    /// The longest wait for an answer, excluding the first answer, which includes start-up time.
    /// `None` until the first answer.
    slowest_answer: Option<Duration>,
    games_finished: u32,
}

impl Bot {
    pub fn start(command: &str) -> io::Result<Self> {
        let (child_input, mut input) = io::pipe()?;
        let (output, child_output) = io::pipe()?;
        let process = ShellProcess::start(command, child_input, child_output)?;
        let (positions, to_write) = mpsc::channel::<String>();
        // Bounded, so that a bot that prints endlessly can't exhaust memory.
        let (line_sender, lines) = mpsc::sync_channel(16);
        // Each pipe gets a thread, because a bot can block a write as well as a read.
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || read_lines(output, &line_sender))?;
        Ok(Self {
            command: command.into(),
            process,
            positions: Some(positions),
            lines,
            wants_overage: false,
            overage_used: Duration::ZERO,
            slowest_answer: None,
            games_finished: 0,
        })
    }

    pub fn request_move(&mut self, position: &str, limits: &BotLimits) -> BotResult<Column> {
        if self.slowest_answer.is_some() {
            self.expect_silence(Duration::ZERO, limits)?;
        }
        let sent_at = Instant::now();
        if let Some(positions) = &self.positions {
            let _ = positions.send(format!("{position}\n"));
        }
        let answer = loop {
            let overage = if self.wants_overage { limits.overage } else { Duration::ZERO };
            let time = limits.move_time + overage.saturating_sub(self.overage_used);
            match self.next_line(sent_at + time, limits)? {
                Ok(line) if line == OVERAGE_REQUEST && !self.wants_overage => {
                    self.wants_overage = true;
                }
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.wait_for_exit();
                    return Err(status.map_or(Forfeit::OutputClosed, Forfeit::Exited).into());
                }
                Err(RecvTimeoutError::Timeout) => {
                    let timed_out = Forfeit::TimedOut(time.as_millis());
                    let status = self.process.exit_status();
                    return Err(status.map_or(timed_out, Forfeit::Exited).into());
                }
            }
        };
        let waited = sent_at.elapsed();
        self.overage_used += waited.saturating_sub(limits.move_time);
        self.slowest_answer =
            Some(self.slowest_answer.map_or(Duration::ZERO, |slowest| slowest.max(waited)));
        parse_column(&answer).ok_or_else(|| Forfeit::NoColumn(excerpt(&answer)).into())
    }

    /// Resets the overage. After the first game, also checks that the bot is in step, so that an
    /// invalid match ends early.
    pub fn finish_game(&mut self, limits: &BotLimits) -> BotResult<()> {
        self.overage_used = Duration::ZERO;
        self.games_finished += 1;
        if self.games_finished == 1 {
            self.expect_silence(self.time_for_answers(2, limits), limits)?;
        }
        Ok(())
    }

    /// Stops the bot, and checks that it had no extra answers pending.
    pub fn stop(mut self, limits: &BotLimits) -> BotResult<()> {
        self.expect_silence(self.time_for_answers(2, limits), limits)?;
        // When its input closes, a bot that is behind prints its remaining answers.
        self.positions = None;
        let deadline = Instant::now() + EXIT_TIMEOUT + self.time_for_answers(10, limits);
        let mut late_answer = None;
        while Instant::now() < deadline
            && let Ok(line) = self.next_line(deadline, limits)?
        {
            late_answer = late_answer.or(parse_column(&line).map(|_| excerpt(&line)));
        }
        self.wait_for_exit();
        let command = self.command.clone();
        drop(self);
        match late_answer {
            // A correct bot may print something like "wins: 3" as it exits.
            Some(line) if !plays_forced_moves(&command, limits)? => {
                Err(FatalFailure::OutOfStep(line).into())
            }
            _ => Ok(()),
        }
    }

    /// Stops the bot without checking that it is in step, and gives it a moment to clean up.
    pub fn stop_unchecked(mut self) {
        self.positions = None;
        self.wait_for_exit();
    }

    /// The time that `count` answers take at the bot's slowest speed, capped at the move time.
    fn time_for_answers(&self, count: u32, limits: &BotLimits) -> Duration {
        ((self.slowest_answer.unwrap_or_default() + POLL_INTERVAL) * count).min(limits.move_time)
    }

    /// Fails if the bot prints a line within `time`. Call it only when every position has been
    /// answered, so that any line is an extra one.
    fn expect_silence(&self, time: Duration, limits: &BotLimits) -> BotResult<()> {
        match self.next_line(Instant::now() + time, limits)? {
            Ok(line) => Err(FatalFailure::OutOfStep(excerpt(&line)).into()),
            Err(_) => Ok(()),
        }
    }

    /// Like `recv_timeout`, but an interrupt ends the wait.
    fn next_line(&self, deadline: Instant, limits: &BotLimits) -> BotResult<ReceivedLine> {
        loop {
            let remaining = deadline.saturating_duration_since(Instant::now());
            match self.lines.recv_timeout(remaining.min(POLL_INTERVAL)) {
                _ if limits.interrupt.is_set() => return Err(BotFailure::Interrupted),
                Err(RecvTimeoutError::Timeout) if !remaining.is_zero() => {}
                received => return Ok(received),
            }
        }
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while self.process.exit_status().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        self.process.exit_status()
    }
}

/// Starts a fresh copy of the bot, and returns false if it gets one of the [`FORCED_MOVES`] wrong.
fn plays_forced_moves(command: &str, limits: &BotLimits) -> BotResult<bool> {
    let mut bot = Bot::start(command)?;
    for (position, digit) in FORCED_MOVES {
        match bot.request_move(position, limits) {
            Ok(column) if Some(column) == Column::from_digit(digit) => {}
            Ok(_) | Err(BotFailure::Fatal(_) | BotFailure::Forfeit(Forfeit::NoColumn(_))) => {
                return Ok(false);
            }
            // A crash or a timeout is no evidence of extra lines.
            Err(BotFailure::Forfeit(_)) => break,
            Err(failure) => return Err(failure),
        }
    }
    Ok(true)
}

/// Forwards each non-blank line, until the bot closes its output or is dropped.
fn read_lines(output: PipeReader, lines: &SyncSender<String>) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let mut bytes = Vec::new();
        let length = output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
        length.ok().filter(|&length| length > 0)?;
        let line = String::from_utf8_lossy(&bytes);
        if !line.trim().is_empty() {
            lines.send(line.trim().into()).ok()?;
        }
    }
}

/// Parses the line's last word as a column.
fn parse_column(line: &str) -> Option<Column> {
    Column::from_digit(line.split_whitespace().next_back()?.parse().ok()?)
}

fn excerpt(line: &str) -> String {
    line.chars().take(80).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;

    #[test]
    fn each_forced_move_is_the_only_move() {
        for (moves, digit) in FORCED_MOVES {
            let position = moves.parse::<Game>().unwrap().position().unwrap();
            let open: Vec<_> = position.moves().map(|(column, _)| Some(column)).collect();
            assert_eq!(open, [Column::from_digit(digit)]);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_bot_gets_overage_only_on_request_and_afresh_in_each_game() {
        let limits = BotLimits {
            move_time: Duration::from_secs(2),
            overage: Duration::from_secs(600),
            interrupt: InterruptFlag::default(),
        };
        let slow = "read -r position; sleep 3; echo 4; sleep 600";
        let answer = Bot::start("sleep 600").unwrap().request_move("start", &limits);
        assert!(matches!(answer, Err(BotFailure::Forfeit(Forfeit::TimedOut(2000)))));

        let mut bot = Bot::start(&format!("echo {OVERAGE_REQUEST}; {slow}")).unwrap();
        assert!(matches!(bot.request_move("start", &limits), Ok(Column::CENTRE)));
        assert!(!bot.overage_used.is_zero());
        assert!(bot.finish_game(&limits).is_ok() && bot.overage_used.is_zero());
    }
}
