//! The editor's file and its draft: what is safely stored, and what a save would destroy.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::shelf::Shelf;
use crate::dungeon::Dungeon;
use crate::dungeon::read::MAX_BYTES;
use crate::dungeon::write::Format;
use crate::text::{Text, editor};
use crate::ui::host::{Entry, Host};

pub struct Document {
    file: Option<PathBuf>,
    /// The dungeon as it was opened or last saved. A restored draft knows of none.
    saved: Option<Rc<Dungeon>>,
    shelf: Option<Shelf>,
    draft_is_stale: bool,
}

impl Document {
    pub fn new(saved: Rc<Dungeon>, file: Option<PathBuf>) -> Self {
        Self { file, saved: Some(saved), shelf: None, draft_is_stale: false }
    }

    /// Carries on with the draft of an earlier editor.
    pub fn restored(shelf: Shelf, file: Option<PathBuf>) -> Self {
        Self { file, saved: None, shelf: Some(shelf), draft_is_stale: false }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Returns whether the dungeon now differs from the saved one.
    pub fn note_change(&mut self, dungeon: &Dungeon) -> bool {
        self.draft_is_stale = true;
        self.saved.as_deref() != Some(dungeon)
    }

    /// Why the user must be asked before `path` is written, if they must.
    pub fn objection_to(&self, path: &Path, host: &mut dyn Host) -> Option<Text> {
        if host.look_up(path) != Entry::File {
            return None;
        }
        let is_own = self.file().is_some_and(|own| host.full_path(own) == host.full_path(path));
        let Some(saved) = self.saved.as_ref().filter(|_| is_own) else {
            return Some(editor::would_replace(path, false));
        };
        // The file is read now, so that changes made to it meanwhile count as other contents.
        let bytes = host.read_file(path, MAX_BYTES).unwrap_or_default();
        let on_disk = bare(&String::from_utf8_lossy(&bytes));
        let holds_only_the_grid = Format::ALL.iter().any(|it| bare(&it.write(saved)) == on_disk);
        (!holds_only_the_grid).then(|| editor::would_replace(path, true))
    }

    pub fn save(
        &mut self,
        dungeon: &Rc<Dungeon>,
        path: &Path,
        host: &mut dyn Host,
    ) -> io::Result<()> {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Format::Csv,
            Some("json" | "jsonl") => Format::Json,
            _ => Format::Text,
        };
        host.write_file(path, &format.write(dungeon))?;
        self.file = Some(path.into());
        self.saved = Some(Rc::clone(dungeon));
        self.forget_draft(host);
        Ok(())
    }

    /// Brings the draft up to date with the unsaved dungeon, or removes it if there is none.
    pub fn keep_draft(&mut self, unsaved: Option<&Dungeon>, host: &mut dyn Host) -> io::Result<()> {
        let Some(dungeon) = unsaved else {
            self.forget_draft(host);
            return Ok(());
        };
        if self.draft_is_stale {
            let shelf = match self.shelf.take() {
                Some(shelf) => shelf,
                None => Shelf::empty(host)?,
            };
            self.shelf.insert(shelf).put(dungeon, self.file.as_deref(), host)?;
            self.draft_is_stale = false;
        }
        Ok(())
    }

    fn forget_draft(&mut self, host: &mut dyn Host) {
        if let Some(shelf) = self.shelf.take() {
            shelf.clear(host);
        }
    }
}

fn bare(text: &str) -> String {
    let spaced = text.replace(|c: char| "[],+\u{feff}".contains(c), " ");
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}
