//! Results that can go to a file. PowerShell's `>` would re-encode them, and so spoil them.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::console::Console;
use crate::terminal::atomic;
use crate::text::{Text, export as words, problems};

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
        atomic::write(path, contents).map_err(|error| problems::cannot_write(path, &error))?;
        Ok(())
    }
}

pub fn ensure_free(path: &Path) -> Result<(), Text> {
    // A link that leads nowhere is someone's too.
    if path.exists() || path.is_symlink() { Err(words::exists(path)) } else { Ok(()) }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
