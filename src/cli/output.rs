//! Results that can go to a file. PowerShell's `>` would re-encode them, and so spoil them.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::console::Console;
use super::file_set::{FileSet, folder_of};

#[derive(Args)]
pub struct Output {
    /// Write to this file instead of printing
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Move aside what is already there
    #[arg(long, requires = "out")]
    pub force: bool,
}

impl Output {
    /// `input` is the file that the contents were made from.
    pub fn write(
        &self,
        contents: &str,
        input: Option<PathBuf>,
        console: &mut Console,
    ) -> Result<()> {
        let Some(path) = &self.out else {
            console.out.write_all(contents.as_bytes())?;
            return Ok(console.out.flush()?);
        };
        let mut set = FileSet::new(folder_of(path), self.force, &input);
        set.add(path, contents)?;
        Ok(set.finish(console)?)
    }
}
