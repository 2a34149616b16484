//! Running someone's program once, and leaving nothing of it behind. This is not a sandbox.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::failure::{Failure, Outcome};
use crate::dungeon::Dungeon;
use crate::dungeon::write::Format;

const MOST_OUTPUT: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(1);
/// How long to wait for a pipe that something outside the process group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

pub struct Program {
    pub command: OsString,
    pub arguments: Vec<OsString>,
    pub input: Format,
    pub timeout: Duration,
    /// Set by Ctrl-C, which does not reach the program's own process group.
    pub interrupted: Arc<AtomicBool>,
}

impl Program {
    pub fn run(&self, dungeon: &Dungeon) -> Outcome {
        let mut child =
            self.spawn(dungeon).map_err(|error| Failure::CannotStart(error.to_string()))?;
        let overflowed = Arc::new(AtomicBool::new(false));
        let stdout = collect(child.stdout().take(), Arc::clone(&overflowed));
        let stderr = collect(child.stderr().take(), Arc::default());
        let ended = self.wait(child.as_mut(), &overflowed);
        // Even after a clean exit, its children may be running. Failing means that none was.
        child.start_kill().ok();
        child.wait().ok();

        let status = ended?;
        let printed = |pipe: Receiver<String>| pipe.recv_timeout(PIPE_GRACE).unwrap_or_default();
        let stdout = printed(stdout);
        if overflowed.load(Ordering::Relaxed) {
            Err(Failure::EndlessOutput)
        } else if status.success() {
            stdout.trim().parse().map_err(|_| Failure::NotANumber(stdout))
        } else {
            Err(Failure::Crashed { status: status.to_string(), stderr: printed(stderr) })
        }
    }

    fn spawn(&self, dungeon: &Dungeon) -> io::Result<Box<dyn ChildWrapper>> {
        // A file, because writing to a pipe would block on a program that never reads.
        let mut input = tempfile::tempfile()?;
        input.write_all(self.input.write(dungeon).as_bytes())?;
        input.rewind()?;
        let mut command = CommandWrap::with_new(&self.command, |command| {
            command
                .args(&self.arguments)
                .stdin(input)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn wait(
        &self,
        child: &mut dyn ChildWrapper,
        overflowed: &AtomicBool,
    ) -> Result<ExitStatus, Failure> {
        let started = Instant::now();
        loop {
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(Failure::Interrupted);
            } else if overflowed.load(Ordering::Relaxed) {
                return Err(Failure::EndlessOutput);
            } else if let Ok(Some(status)) = child.inner_mut().try_wait() {
                return Ok(status);
            } else if started.elapsed() > self.timeout {
                return Err(Failure::TimedOut);
            }
            thread::sleep(POLL);
        }
    }
}

/// Drains a pipe on a thread, keeping only its end, where a stack trace has its point.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    overflowed: Arc<AtomicBool>,
) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let Some(mut pipe) = pipe else { return };
        let mut kept = Vec::new();
        let mut chunk = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            kept.extend_from_slice(&chunk[..length]);
            if kept.len() > MOST_OUTPUT {
                overflowed.store(true, Ordering::Relaxed);
                kept.drain(..MOST_OUTPUT / 2);
            }
        }
        let (text, _, _) = encoding_rs::UTF_8.decode(&kept);
        sender.send(text.into_owned()).ok();
    });
    receiver
}
