//! A compiler or an interpreter, and where it is really installed.
//!
//! What `PATH` finds is often a script of pyenv's or rustup's, which reads the teacher's settings
//! to choose a version. A confined program cannot do that, so we ask once, beforehand.

use std::env;
use std::path::PathBuf;

pub struct Tool {
    /// The tool's name, and any words that always follow the name.
    pub command: &'static str,
    /// Each is a folder that holds a `bin` and a `lib`.
    pub installations: Vec<PathBuf>,
}

impl Tool {
    pub fn named(command: &'static str) -> Self {
        Self { command, installations: Vec::new() }
    }

    /// `answer` is what the tool printed when it was asked where it is. It may be empty.
    pub fn located(command: &'static str, answer: &str) -> Self {
        let named = regex!(r"(?m)^(?:\s*java\.home = )?(/.*)$").captures_iter(answer);
        let mut installations: Vec<PathBuf> = named.map(|line| line[1].into()).collect();
        if installations.is_empty()
            && let Some(folder) = installation_on_the_path(name_in(command))
        {
            installations.push(folder);
        }
        Self { command, installations }
    }
}

pub fn name_in(command: &str) -> &str {
    command.split(' ').next().unwrap_or_default()
}

fn installation_on_the_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut files = env::split_paths(&folders).map(|folder| folder.join(name));
    let file = files.find(|file| file.is_file())?.canonicalize().ok()?;
    let bin = file.parent()?;
    Some(bin.parent()?.into())
}
