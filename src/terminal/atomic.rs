//! Writing a file so that it is whole at every moment.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub fn write(path: &Path, contents: &str) -> io::Result<()> {
    // Through a link to its target, so that the link survives.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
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
