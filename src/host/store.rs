//! The save file. Nothing in it may be lost, whatever happens to the process or the disk.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::{Host, LOCK_IS_COMING, Lockable, Patience};
use crate::game::progress::{Change, Progress};
use crate::game::save::{self, Unreadable};
use crate::text::{Text, saving};

const FILE: &str = "progress.json";

#[derive(Default)]
pub struct Store {
    progress: Progress,
    /// The changes that are made in memory but not yet on disk. Each save tries them again.
    unsaved: Vec<Change>,
    /// Whether the last save failed.
    has_failed: bool,
    /// Whether an unsaved change is more than an unfinished round's latest moves.
    has_a_result_to_save: bool,
    troubles: Vec<Trouble>,
    /// The bytes last read or written, so that an unchanged file is not parsed again.
    known: Vec<u8>,
}

/// Something the player must be told. Play goes on regardless.
#[derive(Debug)]
enum Trouble {
    SetAside(PathBuf),
    Newer,
    Busy,
    Disk(io::Error),
}

impl Store {
    pub fn open(host: &mut dyn Host) -> Self {
        let mut store = Self::default();
        match store.load_at_start(host) {
            Ok(progress) => store.progress = progress,
            Err(trouble) => store.troubles.push(trouble),
        }
        store
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Takes in what other windows have saved, and returns whether there was anything. Any trouble
    /// is left for the next save to report.
    pub fn refresh(&mut self, host: &mut dyn Host) -> bool {
        let loaded = host.load(FILE);
        let bytes = loaded.as_deref().unwrap_or_default().to_vec();
        if bytes == self.known {
            return false;
        }
        let Ok(Some(on_disk)) = parse(loaded) else { return false };
        let before = std::mem::take(&mut self.progress);
        self.known = bytes;
        self.rebase_on(on_disk);
        self.progress != before
    }

    /// When this returns, the changes are on disk, or waiting for the lock, or there is a trouble
    /// to tell.
    pub fn record(&mut self, changes: Vec<Change>, host: &mut dyn Host) {
        if changes.is_empty() {
            return;
        }
        for change in changes {
            self.has_a_result_to_save |= !matches!(change, Change::Unfinished(..));
            self.progress.apply(&change);
            self.unsaved.retain(|earlier| !change.outdates(earlier));
            self.unsaved.push(change);
        }
        self.save_what_is_left(host);
    }

    pub fn save_what_is_left(&mut self, host: &mut dyn Host) {
        if self.unsaved.is_empty() {
            return;
        }
        // After one failure the player is not kept waiting again, or told again at every pause.
        let patience = if self.has_failed { Patience::None } else { Patience::Brief };
        let is_worth_telling = !self.has_failed || self.has_a_result_to_save;
        match self.save(host, patience) {
            Ok(()) => self.has_failed = false,
            Err(Trouble::Disk(error)) if error.kind() == LOCK_IS_COMING => return,
            Err(trouble) => {
                self.has_failed = true;
                if is_worth_telling {
                    self.troubles.push(trouble);
                }
            }
        }
        self.has_a_result_to_save = false;
    }

    /// An import happens whole, or changes nothing. Returns what to tell the player.
    pub fn import(&mut self, bytes: &[u8], host: &mut dyn Host) -> Result<Text, Text> {
        let imported = save::read_progress(bytes).map_err(|_| saving::NOT_IMPORTED)?;
        let notice = match replace_the_file(&imported, host) {
            Ok(kept) => saving::imported(kept.as_deref()),
            // With no storage at all, the import can still last for this visit.
            Err(_) if is_storage_denied(host) => saving::IMPORTED_FOR_NOW,
            Err(error) => return Err(saving::not_imported(&error)),
        };
        self.unsaved.clear();
        self.known.clear();
        self.progress = imported;
        Ok(notice)
    }

    /// A file from a newer version is handed over as it is, since it holds more than we know of.
    pub fn export(&self, host: &mut dyn Host) -> io::Result<Vec<u8>> {
        match parse(host.load(FILE)) {
            Err(Trouble::Newer) => host.load(FILE),
            _ => Ok(save::write_progress(&self.progress)?.into_bytes()),
        }
    }

    /// A last try at whatever could not be saved. Returns what to tell the player if it fails.
    pub fn save_at_last(&mut self, host: &mut dyn Host) -> Option<Text> {
        if self.unsaved.is_empty() {
            return None;
        }
        let Err(trouble) = self.save(host, Patience::Brief) else { return None };
        Some(match trouble {
            Trouble::Busy => saving::LOST_TO_ANOTHER_WINDOW,
            Trouble::Disk(error) => saving::lost(&error),
            other => other.words(),
        })
    }

    pub fn take_troubles(&mut self) -> Vec<Text> {
        self.troubles.drain(..).map(Trouble::words).collect()
    }

    fn save(&mut self, host: &mut dyn Host, patience: Patience) -> Result<(), Trouble> {
        let _lock = host.lock(Lockable::Progress, patience)?;
        let loaded = host.load(FILE);
        if !loaded.as_ref().is_ok_and(|bytes| *bytes == self.known) {
            let on_disk = self.parse_or_set_aside(loaded, host)?;
            self.rebase_on(on_disk);
        }
        let json = save::write_progress(&self.progress).map_err(io::Error::from)?;
        host.store(FILE, &json)?;
        self.known = json.into_bytes();
        self.unsaved.clear();
        Ok(())
    }

    fn rebase_on(&mut self, on_disk: Progress) {
        self.progress = on_disk;
        for change in &self.unsaved {
            self.progress.apply(change);
        }
    }

    /// Takes the lock only if the file has to be set aside.
    fn load_at_start(&mut self, host: &mut dyn Host) -> Result<Progress, Trouble> {
        if let Some(progress) = parse(host.load(FILE))? {
            return Ok(progress);
        }
        let _lock = host.lock(Lockable::Progress, Patience::Brief)?;
        self.parse_or_set_aside(host.load(FILE), host)
    }

    /// The lock must have been held since the file was loaded.
    fn parse_or_set_aside(
        &mut self,
        loaded: io::Result<Vec<u8>>,
        host: &mut dyn Host,
    ) -> Result<Progress, Trouble> {
        if let Some(progress) = parse(loaded)? {
            return Ok(progress);
        }
        let name = unused_name("damaged", host);
        let aside = host.rename(FILE, &name)?;
        self.troubles.push(Trouble::SetAside(aside));
        Ok(Progress::default())
    }
}

fn is_storage_denied(host: &mut dyn Host) -> bool {
    host.load(FILE).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
}

fn unused_name(why: &str, host: &mut dyn Host) -> String {
    let mut names = (1..).map(|n: u64| format!("progress.{why}-{n}.json"));
    names.find(|name| !host.holds(name)).unwrap_or_default()
}

/// The old file is copied before it is written over. Returns the copy's name, if there was a file.
fn replace_the_file(progress: &Progress, host: &mut dyn Host) -> io::Result<Option<String>> {
    let _lock = host.lock(Lockable::Progress, Patience::Brief)?;
    let json = save::write_progress(progress)?;
    if !host.holds(FILE) {
        host.store(FILE, &json)?;
        return Ok(None);
    }
    let old = host.load(FILE)?;
    let copy = unused_name("replaced", host);
    host.store(&copy, &String::from_utf8_lossy(&old))?;
    if let Err(error) = host.store(FILE, &json) {
        host.remove(&copy)?;
        return Err(error);
    }
    Ok(Some(copy))
}

/// `None` if the file is damaged.
fn parse(loaded: io::Result<Vec<u8>>) -> Result<Option<Progress>, Trouble> {
    let bytes = match loaded {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Some(Progress::default()));
        }
        loaded => loaded?,
    };
    match save::read_progress(&bytes) {
        Ok(progress) => Ok(Some(progress)),
        Err(Unreadable::Damaged) => Ok(None),
        Err(Unreadable::Newer) => Err(Trouble::Newer),
    }
}

impl Trouble {
    fn words(self) -> Text {
        match self {
            Self::SetAside(path) => saving::set_aside(&path),
            Self::Newer => saving::NEWER,
            Self::Busy => saving::BUSY,
            Self::Disk(error) => saving::failed(&error),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::WouldBlock { Self::Busy } else { Self::Disk(error) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::progress::Playthrough;
    use crate::game::score::{Accuracy, Score};
    use crate::game::tests::any_round;
    use crate::host::memory::Memory;

    fn round() -> Change {
        let never_seen = Playthrough { rounds_before: u32::MAX, ..Playthrough::default() };
        Change::Finished(any_round(), Score::new(Accuracy::Perfect), never_seen)
    }

    #[test]
    fn each_damaged_file_is_set_aside() {
        let host = &mut Memory::default();
        for (damage, n) in ["{\"version\": 1, \"reco", "", "{\"version\": 1}"].into_iter().zip(1..)
        {
            host.store(FILE, damage).unwrap();
            let mut store = Store::open(host);
            store.record(vec![round()], host);
            let refuge = format!("progress.damaged-{n}.json");
            assert_eq!(store.take_troubles(), [saving::set_aside(refuge.as_ref())]);
            assert_eq!(host.data(&refuge).unwrap(), damage);
        }
    }

    #[test]
    fn a_newer_file_is_left_untouched() {
        let host = &mut Memory::default();
        let newer = "{\"version\": 99, \"records\": \"elsewhere\"}";
        host.store(FILE, newer).unwrap();
        let mut store = Store::open(host);
        store.record(vec![round()], host);
        assert_eq!(store.take_troubles(), [saving::NEWER, saving::NEWER]);
        assert_eq!(host.data(FILE).unwrap(), newer);
    }

    #[test]
    fn rounds_played_while_the_disk_fails_are_saved_once_it_works() {
        let host = &mut Memory::default();
        host.set_full(true);
        let mut store = Store::open(host);
        store.record(vec![round()], host);
        assert_eq!(store.take_troubles(), [saving::failed(&io::ErrorKind::StorageFull.into())]);
        assert_eq!(store.progress().records.rounds, 1);
        host.set_full(false);
        store.record(vec![round()], host);
        assert_eq!(Store::open(host).progress().records.rounds, 2);
    }
}
