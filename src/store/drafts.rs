//! The editor's unsaved work, kept in case its window is closed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{VERSION, Versioned, atomic};
use crate::dungeon::Dungeon;

/// One editor's place for its draft. It is locked while that editor runs, so no other takes it.
pub struct Shelf {
    path: PathBuf,
    _lock: File,
}

pub struct Unsaved {
    pub dungeon: Dungeon,
    pub file: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    dungeon: Vec<Vec<i32>>,
    file: Option<String>,
}

/// More editors than anyone runs at once.
const SHELVES: usize = 64;

impl Shelf {
    /// A draft that was left behind, with its shelf.
    pub fn abandoned(folder: &Path) -> Option<(Self, Unsaved)> {
        Self::paths(folder).filter(|path| path.exists()).find_map(|path| {
            let shelf = Self::claim(path).ok()?;
            let saved: Versioned<Contents> =
                serde_json::from_slice(&fs::read(&shelf.path).ok()?).ok()?;
            let dungeon = Dungeon::from_rows(saved.contents.dungeon)
                .ok()
                .filter(|_| saved.version == VERSION)?;
            Some((shelf, Unsaved { dungeon, file: saved.contents.file.map(PathBuf::from) }))
        })
    }

    pub fn empty(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder.join("drafts"))?;
        let free = Self::paths(folder)
            .filter_map(|path| Self::claim(path).ok())
            .find(|shelf| !shelf.path.exists());
        free.ok_or(io::ErrorKind::PermissionDenied.into())
    }

    pub fn put(&self, dungeon: &Dungeon, file: Option<&Path>) -> io::Result<()> {
        let file = file
            .and_then(|file| std::path::absolute(file).ok())
            .map(|file| file.to_string_lossy().into_owned());
        let contents = Contents { dungeon: dungeon.rows().map(<[i32]>::to_vec).collect(), file };
        atomic::write(
            &self.path,
            &serde_json::to_string(&Versioned { version: VERSION, contents })?,
        )
    }

    /// A draft that cannot be removed is merely offered again.
    pub fn clear(&self) {
        fs::remove_file(&self.path).ok();
    }

    fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
        (1..=SHELVES).map(move |n| folder.join("drafts").join(format!("{n}.json")))
    }

    fn claim(path: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .append(true)
            .read(true)
            .create(true)
            .open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }
}
