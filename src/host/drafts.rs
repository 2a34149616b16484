//! The editor's unsaved work, kept in case its window is closed.
//!
//! A new draft gets a higher number than any other, so the numbers tell which is the newest.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Host, Lock, Lockable, Patience};
use crate::dungeon::Dungeon;
use crate::game::save::{self, Versioned};

/// Each open editor takes a slot, and nobody runs this many at once.
const SLOTS: usize = 64;
const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedDraft {
    dungeon: Vec<Vec<i32>>,
    file: Option<String>,
}

/// The place for one editor's draft. A lock keeps other editors out while this one runs.
pub struct DraftSlot {
    number: usize,
    _lock: Lock,
}

/// A draft that an editor left behind.
pub struct AbandonedDraft {
    pub slot: DraftSlot,
    pub dungeon: Dungeon,
    pub file: Option<PathBuf>,
}

impl AbandonedDraft {
    pub fn newest(host: &mut dyn Host) -> Option<Self> {
        Self::below(SLOTS + 1, host)
    }

    pub fn next_older(&self, host: &mut dyn Host) -> Option<Self> {
        Self::below(self.slot.number, host)
    }

    fn below(limit: usize, host: &mut dyn Host) -> Option<Self> {
        (1..limit).rev().find_map(|number| Self::in_slot(number, host))
    }

    fn in_slot(number: usize, host: &mut dyn Host) -> Option<Self> {
        if !host.holds(&name(number)) {
            return None;
        }
        let slot = DraftSlot::claim(number, host).ok()?;
        let (draft, _) = save::read::<SavedDraft>(&host.load(&name(number)).ok()?, VERSION).ok()?;
        let dungeon = Dungeon::from_rows(draft.dungeon).ok()?;
        Some(Self { slot, dungeon, file: draft.file.map(PathBuf::from) })
    }
}

impl DraftSlot {
    pub fn empty(host: &mut dyn Host) -> io::Result<Self> {
        let mut why_not = io::Error::from(io::ErrorKind::StorageFull);
        let highest = (1..=SLOTS).rfind(|&number| host.holds(&name(number))).unwrap_or(0);
        for number in (highest + 1..=SLOTS).chain(1..highest) {
            match Self::claim(number, host) {
                Ok(slot) if !host.holds(&name(number)) => return Ok(slot),
                Ok(_) => {}
                Err(error) => why_not = error,
            }
        }
        Err(why_not)
    }

    pub fn put(
        &self,
        dungeon: &Dungeon,
        file: Option<&Path>,
        host: &mut dyn Host,
    ) -> io::Result<()> {
        let draft = SavedDraft {
            dungeon: dungeon.rows().map(<[i32]>::to_vec).collect(),
            file: file.map(|file| host.full_path(file).to_string_lossy().into_owned()),
        };
        let json = serde_json::to_string(&Versioned { version: VERSION, contents: &draft })?;
        host.store(&name(self.number), &json)
    }

    /// A draft that cannot be removed is merely offered again.
    pub fn clear(self, host: &mut dyn Host) {
        host.remove(&name(self.number)).ok();
    }

    fn claim(number: usize, host: &mut dyn Host) -> io::Result<Self> {
        let lock = host.lock(Lockable::Draft(number), Patience::None)?;
        Ok(Self { number, _lock: lock })
    }
}

fn name(number: usize) -> String {
    format!("drafts/{number}.json")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_draft_opens_now_and_after_its_format_has_moved_on() {
        let file = include_bytes!("../../tests/fixtures/draft-v1.json");
        let dungeon = vec![vec![-42, -3, 3], vec![-5, -10, 1]];
        let expected = SavedDraft { dungeon, file: Some("/class/week3.csv".into()) };
        assert_eq!(save::read::<SavedDraft>(file, VERSION).unwrap().0, expected);
        assert_eq!(save::read(file, VERSION + 1), Ok((expected, 1)));
        assert_eq!(save::read::<SavedDraft>(file, 0), Err(save::Unreadable::Newer));
    }
}
