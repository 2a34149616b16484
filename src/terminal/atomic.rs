//! Writing a file so that it is whole at every moment.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::temporary;

/// Linux gives up after following this many links.
const MOST_LINKS: usize = 40;
const RENAME_TRIES: usize = 15;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// New contents that wait beside a file. If this is dropped, they are deleted.
pub struct Staged {
    pub new: TempPath,
    /// The file that the contents are for, at the end of any links.
    pub target: PathBuf,
}

pub fn write(path: &Path, contents: &str) -> io::Result<()> {
    let Staged { new, target } = stage(path, contents)?;
    rename(&new, &target)?;
    temporary::remove_leftovers(target.parent().unwrap_or(&target));
    Ok(())
}

/// The contents are written as they are made, so they need never be in memory all at once.
pub fn stage(path: &Path, contents: impl Display) -> io::Result<Staged> {
    let path = through_links(path)?;
    let file = file_beside(&path)?;
    if let Ok(existing) = fs::metadata(&path) {
        // A rename would succeed even where writing is forbidden, or replace a device.
        if existing.permissions().readonly() || !existing.is_file() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(existing.permissions())?;
    }
    let mut writer = BufWriter::new(file.as_file());
    write!(writer, "{contents}")?;
    writer.into_inner()?.sync_all()?;
    Ok(Staged { new: file.into_temp_path(), target: path })
}

impl Staged {
    pub fn changes_nothing(&self) -> bool {
        let (Ok(old), Ok(new)) = (self.target.metadata(), self.new.metadata()) else {
            return false;
        };
        old.len() == new.len()
            && matches!((fs::read(&self.target), fs::read(&self.new)), (Ok(old), Ok(new)) if old == new)
    }
}

/// On Windows, a virus scanner or a search indexer often holds a new file for a moment.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for _ in 1..RENAME_TRIES {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => std::thread::sleep(BETWEEN_TRIES),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

/// An ordinary file, since tempfile's own are private to their owner.
fn file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    temporary::builder().make_in(folder, |name| File::create_new(name))
}

/// Where a link leads, even if nothing is there yet. Renaming onto the link would destroy it.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    // The links go round in a circle, which the system can put into words.
    fs::canonicalize(path)
}
