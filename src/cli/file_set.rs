//! The one way in which a command writes files. All of them change or none does, an input is never
//! among them, and what was there before is moved aside and never deleted.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::console::Console;
use crate::classroom::interrupt;
use crate::terminal::atomic::{self, Staged};
use crate::terminal::temporary;
use crate::text::{Text, classroom as words, export, problems};

/// Each run that replaces something makes a numbered folder in this one.
pub const OLD_FILES: &str = "dungeon-replaced";

/// Until the set is finished, the new files wait beside the old ones under other names.
pub struct FileSet {
    /// Every file of the set is somewhere under this folder.
    folder: PathBuf,
    force: bool,
    /// The real paths of what the command reads.
    inputs: BTreeSet<PathBuf>,
    staged: Vec<(PathBuf, Staged)>,
    outdated: Vec<PathBuf>,
}

/// A file is to be renamed. `shown` is what the user calls it.
struct Move<'a> {
    shown: &'a Path,
    from: &'a Path,
    to: PathBuf,
}

impl FileSet {
    pub fn new<'a>(
        folder: &Path,
        force: bool,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Self {
        let inputs = inputs.into_iter().flat_map(|input| input.canonicalize()).collect();
        Self { folder: folder.into(), force, inputs, staged: Vec::new(), outdated: Vec::new() }
    }

    /// Whether this file may be written. Ask before the work, so that none is lost.
    pub fn check(&self, path: &Path) -> Result<(), Text> {
        if self.is_an_input(path) {
            return Err(words::is_an_input(path));
        }
        // A link that leads nowhere is someone's too.
        if !self.force && (path.exists() || path.is_symlink()) {
            return Err(export::exists(path));
        }
        Ok(())
    }

    /// Moves aside a file that an earlier run wrote and this one does not.
    pub fn clear(&mut self, path: &Path) -> Result<(), Text> {
        if path.is_file() && !self.is_an_input(path) {
            self.check(path)?;
            self.outdated.push(path.into());
        }
        Ok(())
    }

    /// Moves aside each page in `folder` that holds our `signature`, and is not among `kept`.
    pub fn clear_pages(
        &mut self,
        folder: &Path,
        signature: &str,
        kept: &[PathBuf],
    ) -> Result<(), Text> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        for path in paths.iter().filter(|&path| !kept.contains(path)) {
            let is_a_page = path.extension().is_some_and(|end| end == "html") && path.is_file();
            if is_a_page && fs::read_to_string(path).is_ok_and(|page| page.contains(signature)) {
                self.clear(path)?;
            }
        }
        Ok(())
    }

    /// The first file to be added is the last to leave and the first to arrive.
    pub fn add(&mut self, path: &Path, contents: impl Display) -> Result<(), Text> {
        self.check(path)?;
        let failed = |error| problems::cannot_write(path, &error);
        if self.staged.is_empty() {
            interrupt::catch().map_err(failed)?;
        }
        if interrupt::is_requested() {
            return Err(words::NOTHING_WRITTEN);
        }
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(failed)?;
        let staged = atomic::stage(path, contents).map_err(failed)?;
        if !staged.changes_nothing() {
            self.staged.push((path.into(), staged));
        }
        Ok(())
    }

    /// If one file cannot be moved, as when Excel has it open, the others are put back.
    pub fn finish(self, console: &Console) -> Result<(), Text> {
        let folders = BTreeSet::from_iter(self.staged.iter().filter_map(|(path, _)| path.parent()));
        folders.into_iter().for_each(temporary::remove_leftovers);
        let aside = self.folder_for_old_files();
        let moves = self.moves(&aside);
        for (done, step) in moves.iter().enumerate() {
            if let Err(error) = move_file(step.from, &step.to) {
                for earlier in moves[..done].iter().rev() {
                    // A file that cannot be put back is still safe where it was moved to.
                    move_file(&earlier.to, earlier.from).ok();
                }
                return Err(problems::cannot_write(step.shown, &error));
            }
        }
        for folder in self.outdated.iter().filter_map(|path| path.parent()) {
            // This removes the folder only if it is now empty.
            fs::remove_dir(folder).ok();
        }
        let old_files = moves.len() - self.staged.len();
        if old_files > 0 {
            console.notify(&words::moved_aside(old_files, &aside));
        }
        Ok(())
    }

    /// Every old file leaves before any new one arrives. So wherever we are killed, no key stands
    /// beside another run's sheets.
    fn moves(&self, aside: &Path) -> Vec<Move<'_>> {
        let place_for = |path: &Path| aside.join(path.strip_prefix(&self.folder).unwrap_or(path));
        let mut moves = Vec::new();
        for path in &self.outdated {
            moves.push(Move { shown: path, from: path, to: place_for(path) });
        }
        for (path, staged) in self.staged.iter().rev() {
            if staged.target.exists() {
                moves.push(Move { shown: path, from: &staged.target, to: place_for(path) });
            }
        }
        for (path, staged) in &self.staged {
            moves.push(Move { shown: path, from: &staged.new, to: staged.target.clone() });
        }
        moves
    }

    /// The highest number is always the latest.
    fn folder_for_old_files(&self) -> PathBuf {
        let all = self.folder.join(OLD_FILES);
        let entries = fs::read_dir(&all).into_iter().flatten().flatten();
        let numbers = entries.flat_map(|entry| entry.file_name().to_string_lossy().parse::<u32>());
        let next = u64::from(numbers.max().unwrap_or(0)) + 1;
        all.join(next.to_string())
    }

    fn is_an_input(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.inputs.contains(&real))
    }
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(to))?;
    match atomic::rename(from, to) {
        // The file was reached through a link to another disk.
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            fs::copy(from, to)?;
            fs::remove_file(from)
        }
        outcome => outcome,
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kill_after_any_move_leaves_files_of_one_run_only_and_loses_none() {
        let folder = tempfile::tempdir().unwrap();
        let paths =
            ["key.csv", "key.html", "sheets.html", "1.html"].map(|it| folder.path().join(it));
        let mut set = FileSet::new(folder.path(), true, []);
        paths.iter().for_each(|path| fs::write(path, "old").unwrap());
        paths[..3].iter().for_each(|path| set.add(path, "new").unwrap());
        set.clear(&paths[3]).unwrap();
        let aside = set.folder_for_old_files();
        for step in set.moves(&aside) {
            move_file(step.from, &step.to).unwrap();
            let runs: BTreeSet<String> = paths.iter().flat_map(fs::read_to_string).collect();
            assert!(runs.len() <= 1, "{:?}", step.to);
        }
        assert_eq!(fs::read_to_string(&paths[0]).unwrap(), "new");
        assert_eq!(fs::read_dir(aside).unwrap().count(), 4);
    }
}
