//! Runs a bot's command in a shell, and makes sure that no process outlives the arena.

use std::{
    io::{self, PipeReader, PipeWriter},
    process::{Command, ExitStatus},
};

/// An environment variable that tells a bot that the arena is running it.
const ARENA_ENV_VAR: &str = "FOURFALL_ARENA";

/// A shell command whose whole process tree is killed when this value is dropped or the arena
/// exits.
pub struct ShellProcess {
    #[cfg(unix)]
    shell: std::process::Child,
    /// The leader of the shell's process group. It kills the group when its own input closes, which
    /// happens however the arena exits, even on SIGKILL.
    #[cfg(unix)]
    watchdog: std::process::Child,
    #[cfg(windows)]
    shell: Box<dyn process_wrap::std::ChildWrapper>,
}

impl ShellProcess {
    #[cfg(unix)]
    pub fn start(command: &str, input: PipeReader, output: PipeWriter) -> io::Result<Self> {
        use std::{os::unix::process::CommandExt, process::Stdio};

        let [mut watchdog, mut shell] = ["read -r line; kill -s KILL 0", command].map(|script| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]);
            shell
        });
        watchdog.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watchdog = watchdog.spawn()?;
        shell.env(ARENA_ENV_VAR, "1").stdin(input).stdout(output);
        Ok(Self { shell: shell.process_group(watchdog.id().cast_signed()).spawn()?, watchdog })
    }

    /// The shell runs in a job object. Windows kills the job's processes when the arena's handle to
    /// the job closes.
    #[cfg(windows)]
    pub fn start(command: &str, input: PipeReader, output: PipeWriter) -> io::Result<Self> {
        use std::os::windows::process::CommandExt;

        use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};

        let mut shell = Command::new("cmd");
        // `cmd` doesn't understand the usual escaping. With /S it removes the outer quotes and
        // keeps the rest.
        shell.raw_arg(format!("/D /S /C \"{command}\""));
        shell.env(ARENA_ENV_VAR, "1").stdin(input).stdout(output);
        Ok(Self { shell: CommandWrap::from(shell).wrap(JobObject).wrap(KillOnDrop).spawn()? })
    }

    /// `None` while the shell is running.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.shell.try_wait().ok()?
    }
}

impl Drop for ShellProcess {
    fn drop(&mut self) {
        // `wait` closes the watchdog's input, which makes the watchdog kill the process group.
        #[cfg(unix)]
        let _ = self.watchdog.wait();
        let _ = self.shell.kill().and_then(|()| self.shell.wait());
    }
}
