//! The editor's file and its draft: what is safely stored, and what a save would destroy.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::drafts::DraftSlot;
use super::file_layout::FileLayout;
use super::{Entry, Host};
use crate::dungeon::Dungeon;
use crate::dungeon::read::{Headers, MAX_BYTES, read};
use crate::text::{Text, editor};

#[derive(Default)]
pub struct Document {
    file: Option<PathBuf>,
    /// The dungeon as it was opened or last saved. `None` for a restored draft.
    saved: Option<Rc<Dungeon>>,
    slot: Option<DraftSlot>,
    /// The draft that was restored, which is cleared once a newer draft has been written.
    restored: Option<DraftSlot>,
    draft_is_stale: bool,
    /// The file has been written, but may never have reached the user.
    is_in_doubt: bool,
}

impl Document {
    pub fn new(saved: Rc<Dungeon>, file: Option<PathBuf>) -> Self {
        Self { file, saved: Some(saved), ..Self::default() }
    }

    /// Carries on with the draft of an earlier editor.
    pub fn restored(slot: DraftSlot, file: Option<PathBuf>) -> Self {
        Self { file, restored: Some(slot), ..Self::default() }
    }

    pub fn switch_to(&mut self, saved: Rc<Dungeon>, file: PathBuf) {
        self.is_in_doubt = false;
        self.saved = Some(saved);
        self.file = Some(file);
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Returns whether the dungeon now differs from the saved one.
    pub fn note_change(&mut self, dungeon: &Dungeon) -> bool {
        self.draft_is_stale = true;
        self.is_in_doubt || self.saved.as_deref() != Some(dungeon)
    }

    /// The layout in which `path` can be written with nothing lost, or else why to ask first.
    pub fn check(
        &self,
        path: &Path,
        headers: Headers,
        host: &mut dyn Host,
    ) -> Result<FileLayout, Text> {
        if host.look_up(path) != Entry::File {
            return Ok(FileLayout::for_name(path));
        }
        let is_own = self.file().is_some_and(|own| host.full_path(own) == host.full_path(path));
        let saved = match self.saved.as_deref() {
            Some(saved) if is_own => saved,
            _ => return Err(editor::already_exists(path)),
        };
        // The file is read again, because another program may have changed it.
        let bytes = host.read_file(path, MAX_BYTES).map_err(|_| editor::already_exists(path))?;
        if !read(&bytes, headers).is_ok_and(|reading| reading.dungeons[0] == *saved) {
            return Err(editor::changed_meanwhile(path));
        }
        let layout = str::from_utf8(&bytes).ok().and_then(|text| FileLayout::of(text, saved, path));
        layout.ok_or_else(|| editor::would_be_rewritten(path))
    }

    /// The draft stays until [`Self::confirm`] is called.
    pub fn save(
        &mut self,
        dungeon: &Rc<Dungeon>,
        path: &Path,
        layout: FileLayout,
        host: &mut dyn Host,
    ) -> io::Result<()> {
        host.write_file(path, &layout.write(dungeon))?;
        self.file = Some(path.into());
        self.saved = Some(Rc::clone(dungeon));
        self.is_in_doubt = true;
        Ok(())
    }

    pub fn confirm(&mut self, host: &mut dyn Host) {
        self.is_in_doubt = false;
        self.forget_draft(host);
    }

    /// Brings the draft up to date with the unsaved dungeon, or removes it if there is none.
    pub fn keep_draft(&mut self, unsaved: Option<&Dungeon>, host: &mut dyn Host) -> io::Result<()> {
        let Some(dungeon) = unsaved else {
            self.forget_draft(host);
            return Ok(());
        };
        if self.draft_is_stale {
            let slot = match self.slot.take() {
                Some(slot) => slot,
                None => DraftSlot::empty(host)?,
            };
            self.slot.insert(slot).put(dungeon, self.file.as_deref(), host)?;
            if let Some(restored) = self.restored.take() {
                restored.clear(host);
            }
            self.draft_is_stale = false;
        }
        Ok(())
    }

    fn forget_draft(&mut self, host: &mut dyn Host) {
        for slot in [self.slot.take(), self.restored.take()].into_iter().flatten() {
            slot.clear(host);
        }
    }
}
