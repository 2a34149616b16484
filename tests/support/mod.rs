//! A program on a real pseudo-terminal, seen as a terminal would show it. The benchmark uses it
//! too.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a failure here should stop the test")]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub const DUNGEON: &str = env!("CARGO_BIN_EXE_dungeon");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub screen: vt100::Parser,
    /// Each chunk of output, and when it arrived.
    pub output: Receiver<(Vec<u8>, Instant)>,
    #[allow(dead_code, reason = "only the benchmark reads it")]
    pub started: Instant,
    keyboard: Box<dyn Write + Send>,
}

impl Terminal {
    pub fn run(command: &[&str], data: &std::path::Path, (cols, rows): (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.cwd(data);
        builder.env_remove("NO_COLOR");
        builder.env("DUNGEON_DATA_DIR", data);
        builder.env("TERM", "xterm-256color");
        builder.env("LANGUAGE", "en");
        let mut reader = pair.master.try_clone_reader().unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send((chunk[..length].to_vec(), Instant::now())).ok();
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(builder).unwrap();
        Self {
            child,
            master: pair.master,
            screen: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output,
            started,
            keyboard,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in output until the screen satisfies `is_ready`, and returns when that output came.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> Instant {
        let mut arrived = Instant::now();
        while !is_ready(self.screen.screen()) {
            let Ok((chunk, time)) = self.output.recv_timeout(PATIENCE) else {
                panic!("stuck at\n{}", self.screen.screen().contents())
            };
            self.screen.process(&chunk);
            arrived = time;
        }
        arrived
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text));
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
