//! Writing a file so that it is whole at every moment.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{Builder, NamedTempFile, TempPath};

use crate::classroom::temporary;

/// Linux gives up after as many.
const MOST_LINKS: usize = 40;
const RENAME_TRIES: usize = 15;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// New contents that wait beside a file. If this is dropped, they are deleted.
pub struct Staged {
    new: TempPath,
    path: PathBuf,
}

/// A change that has been made, and can be undone until this is dropped.
pub struct Undo {
    old: Option<TempPath>,
    path: PathBuf,
}

pub fn write(path: &Path, contents: &str) -> io::Result<()> {
    let Staged { new, path } = stage(path, contents)?;
    replace(new, &path)?;
    temporary::remove_leftovers(path.parent().unwrap_or(&path));
    Ok(())
}

/// The contents are written as they are made, so they need never be in memory all at once.
pub fn stage(path: &Path, contents: impl Display) -> io::Result<Staged> {
    let path = through_links(path)?;
    let file = file_beside(&path, temporary::builder())?;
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
    Ok(Staged { new: file.into_temp_path(), path })
}

/// Moves a file aside, if there is one.
pub fn remove(path: &Path) -> io::Result<Undo> {
    let mut undo = Undo { old: None, path: path.into() };
    if path.symlink_metadata().is_ok() {
        // This is the user's own file, so it must not get a name that we would tidy away.
        let old = file_beside(path, Builder::new())?.into_temp_path();
        rename(path, &old)?;
        undo.old = Some(old);
    }
    Ok(undo)
}

impl Staged {
    pub fn put_in_place(self) -> io::Result<Undo> {
        let undo = remove(&self.path)?;
        match replace(self.new, &self.path) {
            Ok(()) => Ok(undo),
            Err(error) => undo.undo().and(Err(error)),
        }
    }
}

impl Undo {
    pub fn undo(self) -> io::Result<()> {
        match self.old {
            // Even if it cannot be put back, it must not be deleted.
            Some(old) => rename(&old.keep()?, &self.path),
            None if self.path.exists() => fs::remove_file(self.path),
            None => Ok(()),
        }
    }
}

fn replace(mut new: TempPath, path: &Path) -> io::Result<()> {
    rename(&new, path)?;
    new.disable_cleanup(true);
    Ok(())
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
fn file_beside(path: &Path, builder: Builder) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    builder.make_in(folder, |name| File::create_new(name))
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
