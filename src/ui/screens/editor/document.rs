//! The editor's file and its draft: what is safely stored, and what a save would destroy.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::dungeon::Dungeon;
use crate::dungeon::read::MAX_BYTES;
use crate::dungeon::write::Format;
use crate::source::read_file;
use crate::store::atomic;
use crate::store::drafts::Shelf;
use crate::text::{Text, editor};

pub struct Document {
    file: Option<PathBuf>,
    /// The dungeon as it was opened or last saved.
    saved: Rc<Dungeon>,
    shelf: Option<Shelf>,
    draft_is_stale: bool,
    /// A restored draft knows nothing of what has happened to its file since.
    is_restored: bool,
}

impl Document {
    pub fn new(saved: Rc<Dungeon>, file: Option<PathBuf>) -> Self {
        Self { file, saved, shelf: None, draft_is_stale: false, is_restored: false }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Carries on with the draft of an earlier editor.
    pub fn adopt(&mut self, shelf: Shelf, file: Option<PathBuf>) {
        (self.shelf, self.file, self.is_restored) = (Some(shelf), file, true);
    }

    /// Returns whether the dungeon now differs from the saved one.
    pub fn note_change(&mut self, dungeon: &Dungeon) -> bool {
        self.draft_is_stale = true;
        self.is_restored || *dungeon != *self.saved
    }

    /// Why the user must be asked before `path` is written, if they must.
    pub fn objection_to(&self, path: &Path) -> Option<Text> {
        let real_path = path.canonicalize().ok().filter(|path| path.is_file())?;
        let is_own = !self.is_restored
            && self.file().and_then(|file| file.canonicalize().ok()) == Some(real_path);
        // The file is read now, so that changes made to it meanwhile count as other contents.
        let holds_only_the_grid = || {
            let bare = |text: &str| {
                text.replace(|c: char| c.is_whitespace() || "[],+\u{feff}".contains(c), " ")
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let on_disk =
                bare(&String::from_utf8_lossy(&read_file(path, MAX_BYTES).unwrap_or_default()));
            Format::ALL.iter().any(|format| bare(&format.write(&self.saved)) == on_disk)
        };
        (!is_own || !holds_only_the_grid()).then(|| editor::would_replace(path, is_own))
    }

    pub fn save(&mut self, dungeon: &Rc<Dungeon>, path: &Path) -> io::Result<()> {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Format::Csv,
            Some("json" | "jsonl") => Format::Json,
            _ => Format::Text,
        };
        atomic::write(path, &format.write(dungeon))?;
        (self.file, self.saved, self.is_restored) = (Some(path.into()), Rc::clone(dungeon), false);
        self.forget_draft();
        Ok(())
    }

    /// Brings the draft up to date with the unsaved dungeon, or removes it if there is none.
    pub fn keep_draft(
        &mut self,
        unsaved: Option<&Dungeon>,
        folder: Option<&Path>,
    ) -> io::Result<()> {
        if !self.draft_is_stale {
            return Ok(());
        }
        match unsaved.zip(folder) {
            None => self.forget_draft(),
            Some((dungeon, folder)) => {
                let shelf = self.shelf.take().map_or_else(|| Shelf::empty(folder), Ok)?;
                self.shelf.insert(shelf).put(dungeon, self.file.as_deref())?;
            }
        }
        self.draft_is_stale = false;
        Ok(())
    }

    pub fn forget_draft(&mut self) {
        if let Some(shelf) = self.shelf.take() {
            shelf.clear();
        }
    }
}
