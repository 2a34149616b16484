//! Writing a file so that it is whole at every moment.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Linux gives up after as many.
const MOST_LINKS: usize = 40;

pub fn write(path: &Path, contents: &str) -> io::Result<()> {
    let path = through_links(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // An ordinary file, since tempfile's own are private to their owner.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Ok(existing) = fs::metadata(&path) {
        // A rename would succeed even where writing is forbidden, or replace a device.
        if existing.permissions().readonly() || !existing.is_file() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().write_all(contents.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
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
