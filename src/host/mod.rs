//! Everything that the game needs from the machine it runs on, and what it keeps there.

pub mod document;
pub mod drafts;
pub mod file_layout;
#[cfg(test)]
pub mod memory;
pub mod source;
pub mod store;

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

/// A browser cannot wait for a lock, so it gives this error and saves again once it has the lock.
pub const LOCK_IS_COMING: io::ErrorKind = io::ErrorKind::Interrupted;

/// Every method takes `&mut self`. Making a view has only a shared reference, so it can call none.
pub trait Host {
    fn today(&mut self) -> Date;

    /// A random seed that is short enough to read out to a class.
    fn fresh_seed(&mut self) -> u32;

    // The game's own data, kept under names such as `progress.json`.

    fn holds(&mut self, name: &str) -> bool;

    fn load(&mut self, name: &str) -> io::Result<Vec<u8>>;

    /// The stored text is whole at every moment: either the old text or the new.
    fn store(&mut self, name: &str, text: &str) -> io::Result<()>;

    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Returns where the user can find the renamed data.
    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<PathBuf>;

    /// Keeps other windows out until the lock is dropped. Fails with `WouldBlock` if it is taken.
    fn lock(&mut self, what: Lockable, patience: Patience) -> io::Result<Lock>;

    // The user's files.

    fn look_up(&mut self, path: &Path) -> Entry;

    /// Reads at most one byte more than `limit`, which is enough to tell that a file is too large.
    fn read_file(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    fn write_file(&mut self, path: &Path, text: &str) -> io::Result<()>;

    /// The path that is the same from every folder, and the same for every name of one file.
    fn full_path(&mut self, path: &Path) -> PathBuf;

    fn home_folder(&mut self) -> Option<PathBuf>;

    /// The names of what is in the current folder.
    fn nearby_names(&mut self) -> Box<dyn Iterator<Item = String>>;
}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Nothing,
    File,
    Folder,
    /// A pipe or a device, which may never finish being read.
    Stream,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    None,
    /// Long enough for another window to finish saving.
    Brief,
}

/// Whatever a host has to hold on to while something is locked.
pub type Lock = Box<dyn Any>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lockable {
    /// The save file, which is locked only while it is being written.
    Progress,
    /// An editor's draft, by its number. It is locked for as long as that editor is open.
    Draft(usize),
}

impl Lockable {
    /// The name of the lock, which other windows must agree on.
    pub fn name(self) -> String {
        match self {
            Self::Progress => "progress.lock".into(),
            Self::Draft(number) => format!("drafts/{number}.lock"),
        }
    }
}
