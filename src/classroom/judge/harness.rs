//! A solution that is a function. One process, from `assets/harness`, calls it on case after case.
//!
//! We talk through numbered files, so that nothing it prints or reads can get in the way. The
//! harness writes `talk-0.out` once it has found the function, and answers `talk-1.in` in
//! `talk-1.out`, and so on. After a crash or a timeout, the next case starts a new process.
//!
//! The program can write in that folder and we are not confined, so we follow no link in it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::process::{Event, Launch, Process};
use super::run::{Failure, Outcome, Run, Solver, whole_number};
use crate::dungeon::Dungeon;
use crate::dungeon::write::Format;

/// Starting a runtime does not count against a case's time.
const TIME_TO_START: Duration = Duration::from_secs(8);
/// An older process gets no more cases, since they all share its limit on processor time.
const LONGEST_SERVICE: Duration = Duration::from_secs(10);
const LONGEST_REPLY: u64 = 4096;
/// The reply to a case that threw an exception.
const THREW: &str = "!";

pub struct Harness {
    launch: Launch,
    state: State,
    cases_sent: usize,
}

enum State {
    Stopped,
    /// The process has been taking cases since this moment.
    Ready(Process, Instant),
    /// The harness failed before any case, and would again.
    Broken(Run),
}

impl Harness {
    pub fn start(launch: Launch) -> Self {
        let mut harness = Self { launch, state: State::Stopped, cases_sent: 0 };
        harness.load();
        harness
    }

    /// How the harness failed before any case, if it did.
    pub fn failure_to_load(&self) -> Option<&Run> {
        if let State::Broken(run) = &self.state { Some(run) } else { None }
    }

    fn load(&mut self) {
        self.cases_sent = 0;
        for entry in fs::read_dir(&self.launch.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with("talk-") {
                fs::remove_file(entry.path()).ok();
            }
        }
        self.state = match self.launch.start("") {
            Err(error) => State::Broken(Err(error.into()).into()),
            Ok(mut process) => {
                let timeout = self.launch.timeout.saturating_add(TIME_TO_START);
                let reply = await_reply(&mut process, self.file("out"), timeout);
                let printed = process.take_printed();
                match reply {
                    Ok(_) => State::Ready(process, Instant::now()),
                    Err(failure) => State::Broken(Run { outcome: Err(failure), printed }),
                }
            }
        };
    }

    fn ask(&mut self, process: &mut Process, dungeon: &Dungeon) -> Outcome {
        fs::remove_file(self.file("in")).ok();
        self.cases_sent += 1;
        // The file is written under another name, so that the harness never sees half a case.
        File::create_new(self.file("new"))?.write_all(Format::Text.write(dungeon).as_bytes())?;
        fs::rename(self.file("new"), self.file("in"))?;
        let reply = await_reply(process, self.file("out"), self.launch.timeout)?;
        if reply == THREW {
            return Err(Failure::Crashed(None));
        }
        whole_number(&reply).ok_or(Failure::NotANumber(reply))
    }

    fn file(&self, ending: &str) -> PathBuf {
        self.launch.folder.join(format!("talk-{}.{ending}", self.cases_sent))
    }
}

impl Solver for Harness {
    fn run(&mut self, dungeon: &Dungeon) -> Run {
        loop {
            match std::mem::replace(&mut self.state, State::Stopped) {
                State::Stopped => self.load(),
                State::Broken(run) => {
                    self.state = State::Broken(run.clone());
                    return run;
                }
                State::Ready(_, since) if since.elapsed() > LONGEST_SERVICE => {}
                State::Ready(mut process, since) => {
                    let outcome = self.ask(&mut process, dungeon);
                    let printed = process.take_printed();
                    if let Ok(_) | Err(Failure::Crashed(None) | Failure::NotANumber(_)) = outcome {
                        self.state = State::Ready(process, since);
                    }
                    return Run { outcome, printed };
                }
            }
        }
    }

    fn restart(&mut self) -> bool {
        if let State::Ready(..) = self.state {
            self.state = State::Stopped;
        }
        true
    }
}

fn await_reply(process: &mut Process, file: PathBuf, timeout: Duration) -> Result<String, Failure> {
    match process.wait(timeout, || reply_in(&file))? {
        Event::Replied(reply) => Ok(reply),
        Event::Exited(status) => Err(Failure::Crashed(Some(status))),
    }
}

/// A reply is whole once it ends in a newline.
fn reply_in(path: &Path) -> Option<String> {
    let mut options = File::options();
    // A link could lead to the teacher's files, and a named pipe would make us wait for ever.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        libc::O_NOFOLLOW | libc::O_NONBLOCK,
    );
    let mut reply = String::new();
    options.read(true).open(path).ok()?.take(LONGEST_REPLY).read_to_string(&mut reply).ok()?;
    Some(reply.strip_suffix('\n')?.trim().into())
}
