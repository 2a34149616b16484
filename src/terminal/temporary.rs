//! Temporary files and folders. A killed process cannot remove its own, so a later one does.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::Once;
use std::time::Duration;

use tempfile::{Builder, TempDir};

const PREFIX: &str = ".dungeon-temporary-";
/// A younger file may belong to a process that is still running.
const LEFT_BEHIND_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub fn builder() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX);
    builder
}

pub fn folder() -> io::Result<TempDir> {
    static TIDYING: Once = Once::new();
    TIDYING.call_once(|| remove_leftovers(&std::env::temp_dir()));
    builder().tempdir()
}

/// What cannot be removed does no harm, so errors are ignored.
pub fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if !entry.file_name().to_string_lossy().starts_with(PREFIX) {
            continue;
        }
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        let age = modified.ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > LEFT_BEHIND_AFTER) {
            fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_our_own_old_files_are_removed() {
        let folder = folder().unwrap();
        let long_ago = SystemTime::now() - 2 * LEFT_BEHIND_AFTER;
        let files = [(PREFIX, long_ago), (PREFIX, SystemTime::now()), (".tmp", long_ago)];
        let paths = files.map(|(prefix, time)| {
            let (file, path) =
                Builder::new().prefix(prefix).tempfile_in(&folder).unwrap().keep().unwrap();
            file.set_modified(time).unwrap();
            path
        });
        remove_leftovers(folder.path());
        assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
    }
}
