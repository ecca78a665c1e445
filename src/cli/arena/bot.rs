//! A program that is sent one position a line, and answers each with a line that ends in a column.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use signal_hook::{consts::TERM_SIGNALS, flag};

use crate::{
    cli::complain,
    engine::{Column, Game, IllegalMove},
};

/// In bytes.
const LONGEST_ANSWER: u64 = 1 << 20;
/// How long a bot has to end by itself, once its input has.
const TIME_TO_END: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(20);

pub enum Failure {
    Forfeit(Forfeit),
    Interrupted,
    CannotStart(io::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum Forfeit {
    #[error("it played an illegal column: {0}")]
    Illegal(IllegalMove),
    #[error(
        "its answer, {0:?}, does not end in a column from 1 to 7. Anything else belongs on standard error"
    )]
    NoColumn(String),
    #[error(
        "no answer within the move time of {0} ms. It must end and flush each line; --move-time gives it longer"
    )]
    Silent(u128),
    #[error("it exited without an answer ({0})")]
    Ended(ExitStatus),
    #[error("it closed its output without an answer")]
    Closed,
}

impl From<Forfeit> for Failure {
    fn from(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::CannotStart(error)
    }
}

/// Ctrl-C or the like. The first lets the arena stop its bots and report, and a second ends it at once.
#[derive(Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let has_come = Arc::default();
        for &signal in TERM_SIGNALS {
            flag::register_conditional_default(signal, Arc::clone(&has_come))?;
            flag::register(signal, Arc::clone(&has_come))?;
        }
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Dropping it ends its process, and any that the process has started.
pub struct Bot {
    process: Child,
    keeper: Option<Child>,
    questions: Option<Sender<Game>>,
    answers: Receiver<String>,
}

impl Bot {
    pub fn start(command: &str) -> io::Result<Self> {
        let (mut shell, keeper) = shell(command)?;
        let mut process = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        let bot = Self { process, keeper, questions: Some(questions), answers };
        // A thread, since a bot can block a write as well as a read.
        thread::Builder::new()
            .spawn(move || pipes.map(|pipes| converse(pipes, asked, &answered)))?;
        Ok(bot)
    }

    pub fn ask(
        &mut self,
        game: Game,
        time: Duration,
        interrupt: &Interrupt,
    ) -> Result<Column, Failure> {
        let deadline = Instant::now() + time;
        self.questions.as_ref().map(|questions| questions.send(game));
        let answer = loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.answers.recv_timeout(left.min(TICK)) {
                Ok(answer) => break answer,
                Err(_) if interrupt.has_come() => return Err(Failure::Interrupted),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.wait_for_end().map_or(Forfeit::Closed, Forfeit::Ended).into());
                }
                Err(RecvTimeoutError::Timeout) if left.is_zero() => {
                    let status = self.process.try_wait()?;
                    return Err(status
                        .map_or(Forfeit::Silent(time.as_millis()), Forfeit::Ended)
                        .into());
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        let last_word = answer.split_whitespace().next_back();
        let column = last_word.and_then(|word| Column::from_digit(word.parse().ok()?));
        column.ok_or_else(|| Forfeit::NoColumn(answer.trim().chars().take(80).collect()).into())
    }

    /// Closes its input, and gives it a moment for its last words.
    pub fn dismiss(mut self) {
        self.questions = None;
        self.wait_for_end();
    }

    fn wait_for_end(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + TIME_TO_END;
        loop {
            match self.process.try_wait().ok()? {
                None if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status,
            }
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // Waiting closes the keeper's input.
        self.keeper.as_mut().map(Child::wait);
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Until either end has gone. Blank lines are no answer.
fn converse(
    (mut input, output): (ChildStdin, ChildStdout),
    asked: Receiver<Game>,
    answered: &Sender<String>,
) -> Option<()> {
    let (mut output, mut has_warned) = (BufReader::new(output), false);
    for game in asked {
        // A prompt has no line end, and the answer that follows it is still the line's last word.
        let has_a_line = output.buffer().trim_ascii_start().contains(&b'\n');
        if has_a_line && !std::mem::replace(&mut has_warned, true) {
            complain(
                "a bot printed more than one line for a position, and the extra line is taken as its next answer. Anything else belongs on standard error",
            );
        }
        // A bot that has ended may have answered first.
        let _ = input.write_all(format!("{}\n", game.word()).as_bytes());
        let (mut answer, mut limited) = (Vec::new(), output.by_ref().take(LONGEST_ANSWER));
        while answer.trim_ascii().is_empty() {
            limited.read_until(b'\n', &mut answer).ok().filter(|&length| length > 0)?;
        }
        answered.send(String::from_utf8_lossy(&answer).into()).ok()?;
    }
    drop(input);
    // What it prints as it ends must not meet a closed pipe.
    io::copy(&mut output.take(LONGEST_ANSWER), &mut io::sink()).ok().map(drop)
}

/// The bot joins the process group of a keeper, which kills the group when its own input closes.
/// That happens however the arena ends, even if it is killed outright.
#[cfg(unix)]
fn shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    use std::os::unix::process::CommandExt;

    let [mut keeper, mut bot] = ["read -r line; kill -s KILL 0", command].map(|script| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]);
        shell
    });
    keeper.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let keeper = keeper.spawn()?;
    bot.process_group(keeper.id().cast_signed());
    Ok((bot, Some(keeper)))
}

#[cfg(not(unix))]
fn shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    let mut shell = Command::new("cmd");
    shell.args(["/C", command]);
    Ok((shell, None))
}
