//! Running a command within limits, and leaving nothing of it behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::run::{Failure, Printed};
use super::stopwatch::Stopwatch;
use crate::classroom::interrupt;
use crate::terminal::temporary;

const POLL: Duration = Duration::from_micros(500);
/// How much is kept from each end of a long output.
const KEPT_BYTES: u64 = 8 << 10;
pub const MOST_OUTPUT: u64 = 64 << 20;

/// A command, and how far it may go.
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// With `None`, the command gets our own environment.
    pub environment: Option<Vec<(&'static str, OsString)>>,
    pub folder: PathBuf,
    pub timeout: Duration,
    pub most_stdout: u64,
}

/// A process's streams are files. A pipe would block on a program that never reads, and stay open
/// for as long as any of the program's children held it.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    streams: TempDir,
    most_stdout: u64,
}

pub enum Event {
    Exited(ExitStatus),
    Replied(String),
}

impl Launch {
    /// Runs the command to its end. Any status but success is a crash.
    pub fn finish(&self, input: &str) -> (Result<(), Failure>, Printed) {
        let mut process = match self.start(input) {
            Ok(process) => process,
            Err(error) => return (Err(error.into()), Printed::default()),
        };
        let ending = match process.wait(self.timeout, || None) {
            Ok(Event::Exited(status)) if !status.success() => Err(Failure::Crashed(Some(status))),
            Ok(_) => Ok(()),
            Err(failure) => Err(failure),
        };
        (ending, process.take_printed())
    }

    pub fn start(&self, input: &str) -> io::Result<Process> {
        let streams = temporary::folder()?;
        let path = |name| streams.path().join(name);
        fs::write(path("stdin"), input)?;
        let stdin = File::open(path("stdin"))?;
        // Appending lets us empty the file between two cases.
        let log = |name| File::options().append(true).create(true).open(path(name));
        let (stdout, stderr) = (log("stdout")?, log("stderr")?);
        let mut command = CommandWrap::with_new(&self.program, |command| {
            command.args(&self.arguments).current_dir(&self.folder);
            // A compiler that is stopped leaves its temporary files, so they go where we tidy up.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, streams.path())));
            if let Some(environment) = &self.environment {
                command.env_clear().envs(environment.iter().cloned());
            }
            // The judge reads a compiler's messages, so they must be in English.
            command.env("RUST_BACKTRACE", "0").env("LANGUAGE", "C");
            command.stdin(stdin).stdout(stdout).stderr(stderr);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Process { child: command.spawn()?, streams, most_stdout: self.most_stdout })
    }
}

impl Process {
    /// Waits until the process exits, or `reply` finds something.
    pub fn wait(
        &mut self,
        timeout: Duration,
        reply: impl Fn() -> Option<String>,
    ) -> Result<Event, Failure> {
        let mut stopwatch = Stopwatch::start(self.child.id());
        loop {
            // The status is read first, so that all the process did before exiting is seen below.
            let status = self.child.inner_mut().try_wait()?;
            if interrupt::is_requested() {
                return Err(Failure::Interrupted);
            } else if self.size("stdout") > self.most_stdout || self.size("stderr") > MOST_OUTPUT {
                return Err(Failure::EndlessOutput);
            } else if let Some(reply) = reply() {
                return Ok(Event::Replied(reply));
            } else if let Some(status) = status {
                return Ok(Event::Exited(status));
            } else if stopwatch.used() > timeout {
                return Err(Failure::TimedOut);
            }
            thread::sleep(POLL);
        }
    }

    /// What the process has printed since the last call.
    pub fn take_printed(&self) -> Printed {
        let take = |stream| self.take(stream).unwrap_or_default();
        Printed { stdout: take("stdout"), stderr: take("stderr") }
    }

    fn size(&self, stream: &str) -> u64 {
        fs::metadata(self.streams.path().join(stream)).map_or(0, |file| file.len())
    }

    /// Keeps both ends, since Java names an exception first in a trace, and Python last.
    fn take(&self, stream: &str) -> io::Result<String> {
        let path = self.streams.path().join(stream);
        let mut file = File::open(&path)?;
        let mut kept = Vec::new();
        (&file).take(KEPT_BYTES).read_to_end(&mut kept)?;
        if self.size(stream) > 2 * KEPT_BYTES {
            file.seek(SeekFrom::End(-KEPT_BYTES.cast_signed()))?;
            kept.extend("…\n…".as_bytes());
        }
        file.take(KEPT_BYTES).read_to_end(&mut kept)?;
        File::create(&path)?;
        Ok(encoding_rs::UTF_8.decode(&kept).0.into_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Even after a clean exit, children may be running. An error means that none was.
        self.child.start_kill().ok();
        self.child.wait().ok();
    }
}
