//! Files that belong together, such as sheets and their key. All of them change, or none does.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::output::{ensure_free, is_same_file};
use crate::classroom::{interrupt, temporary};
use crate::terminal::atomic::{self, Staged, Undo};
use crate::text::{Text, classroom as words, problems};

/// Until it is finished, the new files wait beside the old ones under other names.
pub struct FileSet {
    force: bool,
    /// What the command reads, which not even `--force` replaces.
    inputs: Vec<PathBuf>,
    staged: Vec<(PathBuf, Staged)>,
    outdated: Vec<PathBuf>,
}

impl FileSet {
    pub fn new<'a>(force: bool, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let inputs = inputs.into_iter().cloned().collect();
        Self { force, inputs, staged: Vec::new(), outdated: Vec::new() }
    }

    /// Whether this file may be written. Ask before the work, so that none is lost.
    pub fn check(&self, path: &Path) -> Result<(), Text> {
        if self.is_an_input(path) {
            return Err(words::is_an_input(path));
        }
        if self.force { Ok(()) } else { ensure_free(path) }
    }

    /// Takes away a file that an earlier run wrote and this one does not.
    pub fn drop_outdated(&mut self, path: &Path) -> Result<(), Text> {
        if path.is_file() && !self.is_an_input(path) {
            self.check(path)?;
            self.outdated.push(path.into());
        }
        Ok(())
    }

    /// The same for each page in a folder that holds our `signature`, and is not among `kept`.
    pub fn drop_outdated_pages(
        &mut self,
        folder: &Path,
        signature: &str,
        kept: &[PathBuf],
    ) -> Result<(), Text> {
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
        paths.sort();
        for path in paths.iter().filter(|&path| !kept.contains(path)) {
            let is_a_page = path.extension().is_some_and(|it| it == "html") && path.is_file();
            if is_a_page && fs::read_to_string(path).is_ok_and(|page| page.contains(signature)) {
                self.drop_outdated(path)?;
            }
        }
        Ok(())
    }

    pub fn add(&mut self, path: &Path, contents: impl Display) -> Result<(), Text> {
        let failed = |error| problems::cannot_write(path, &error);
        if self.staged.is_empty() {
            interrupt::catch().map_err(failed)?;
        }
        if interrupt::is_requested() {
            return Err(words::NOTHING_WRITTEN);
        }
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(failed)?;
        self.staged.push((path.into(), atomic::stage(path, contents).map_err(failed)?));
        Ok(())
    }

    /// If one file cannot be replaced, as when Excel has it open, the others are put back.
    pub fn finish(self, console: &Console) -> Result<(), Text> {
        let folders = BTreeSet::from_iter(self.staged.iter().filter_map(|(path, _)| path.parent()));
        folders.into_iter().for_each(temporary::remove_leftovers);
        let removals = self.outdated.iter().map(|path| (path.clone(), atomic::remove(path)));
        let additions = self.staged.into_iter().map(|(path, new)| (path, new.put_in_place()));
        let mut done: Vec<Undo> = Vec::new();
        for (path, change) in removals.chain(additions) {
            match change {
                Ok(undo) => done.push(undo),
                Err(error) => {
                    done.into_iter().rev().for_each(|change| _ = change.undo());
                    return Err(problems::cannot_write(&path, &error));
                }
            }
        }
        drop(done);
        for folder in self.outdated.iter().filter_map(|path| path.parent()) {
            // This removes the folder only if it is now empty.
            fs::remove_dir(folder).ok();
        }
        if let Some(first) = self.outdated.first() {
            console.notify(&words::removed(self.outdated.len(), first));
        }
        Ok(())
    }

    fn is_an_input(&self, path: &Path) -> bool {
        self.inputs.iter().any(|input| is_same_file(input, path))
    }
}
