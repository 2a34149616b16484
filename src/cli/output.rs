//! Results that can go to a file. PowerShell's `>` would re-encode them, and so spoil them.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::options::Console;
use crate::terminal::atomic;
use crate::text::{Text, classroom, problems, worksheet as words};

#[derive(Args)]
pub struct Output {
    /// Write to this file instead of printing
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    pub force: bool,
}

impl Output {
    pub fn write(&self, contents: &str, console: &mut Console) -> Result<()> {
        let Some(path) = &self.out else {
            console.out.write_all(contents.as_bytes())?;
            return Ok(console.out.flush()?);
        };
        if !self.force {
            ensure_free(path)?;
        }
        Ok(save(path, contents)?)
    }
}

pub fn ensure_free(path: &Path) -> Result<(), Text> {
    // A link that leads nowhere is someone's too.
    if path.exists() || path.is_symlink() { Err(words::exists(path)) } else { Ok(()) }
}

/// Not even `--force` replaces a file that the command reads.
pub fn ensure_writable<'a>(
    path: &Path,
    force: bool,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Text> {
    if inputs.into_iter().any(|input| is_same_file(input, path)) {
        return Err(classroom::is_an_input(path));
    }
    if force { Ok(()) } else { ensure_free(path) }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

pub fn make_folder(folder: &Path) -> Result<(), Text> {
    std::fs::create_dir_all(folder).map_err(|error| problems::cannot_write(folder, &error))
}

pub fn save_in_new_folder(path: &Path, contents: &str) -> Result<(), Text> {
    make_folder(path.parent().unwrap_or(path))?;
    save(path, contents)
}

pub fn save(path: &Path, contents: &str) -> Result<(), Text> {
    atomic::write(path, contents).map_err(|error| problems::cannot_write(path, &error))
}
