//! Writing a file so that it is whole at every moment.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

/// Linux gives up after as many.
const MOST_LINKS: usize = 40;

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
    Ok(new.persist(path)?)
}

pub fn stage(path: &Path, contents: &str) -> io::Result<Staged> {
    let path = through_links(path)?;
    let mut file = file_beside(&path)?;
    if let Ok(existing) = fs::metadata(&path) {
        // A rename would succeed even where writing is forbidden, or replace a device.
        if existing.permissions().readonly() || !existing.is_file() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().write_all(contents.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(Staged { new: file.into_temp_path(), path })
}

/// Moves a file aside, if there is one.
pub fn remove(path: &Path) -> io::Result<Undo> {
    let mut undo = Undo { old: None, path: path.into() };
    if path.symlink_metadata().is_ok() {
        let old = file_beside(path)?.into_temp_path();
        fs::rename(path, &old)?;
        undo.old = Some(old);
    }
    Ok(undo)
}

impl Staged {
    pub fn put_in_place(self) -> io::Result<Undo> {
        let undo = remove(&self.path)?;
        match self.new.persist(&self.path) {
            Ok(()) => Ok(undo),
            Err(failure) => undo.undo().and(Err(failure.error)),
        }
    }
}

impl Undo {
    pub fn undo(self) -> io::Result<()> {
        match self.old {
            // Even if it cannot be put back, it must not be deleted.
            Some(old) => fs::rename(old.keep()?, self.path),
            None if self.path.exists() => fs::remove_file(self.path),
            None => Ok(()),
        }
    }
}

/// An ordinary file, since tempfile's own are private to their owner.
fn file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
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
