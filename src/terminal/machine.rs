//! The host that is made of files and a clock.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use jiff::civil::Date;

use super::atomic;
use crate::host::{Entry, Host, Lock, Lockable, Patience};

const BRIEF_WAIT: Duration = Duration::from_millis(300);
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

#[derive(Clone)]
pub struct Machine {
    /// Where the game's own data is. `None` if the user has no home.
    pub folder: Option<PathBuf>,
}

impl Machine {
    /// Its data is in `DUNGEON_DATA_DIR`, or in the platform's folder for application data.
    pub fn new() -> Self {
        let folder = match std::env::var_os("DUNGEON_DATA_DIR") {
            Some(chosen) if !chosen.is_empty() => Some(chosen.into()),
            _ => etcetera::base_strategy::choose_native_strategy()
                .ok()
                .map(|platform| platform.data_dir().join("dungeon")),
        };
        Self { folder }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name))
    }

    /// The path of a file in the data folder, whose own folder is made if need be.
    fn writable_path(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        fs::create_dir_all(path.parent().ok_or(io::ErrorKind::NotFound)?)?;
        Ok(path)
    }
}

impl Host for Machine {
    fn today(&mut self) -> Date {
        jiff::ZonedDateTime::now().date()
    }

    fn fresh_seed(&mut self) -> u32 {
        rand::random_range(0..100_000)
    }

    fn holds(&mut self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| path.exists())
    }

    fn load(&mut self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.path(name)?)
    }

    fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        atomic::write(&self.writable_path(name)?, text)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<PathBuf> {
        let new_path = self.path(new_name)?;
        atomic::rename(&self.path(name)?, &new_path)?;
        Ok(new_path)
    }

    /// The system frees the lock if this process is killed.
    fn lock(&mut self, what: Lockable, patience: Patience) -> io::Result<Lock> {
        let path = self.writable_path(&what.name())?;
        let file = File::options().append(true).read(true).create(true).open(path)?;
        let wait = if patience == Patience::Brief { BRIEF_WAIT } else { Duration::ZERO };
        let started = Instant::now();
        // `lock` would wait for ever for a window that has been suspended.
        while let Err(error) = file.try_lock() {
            if !matches!(error, TryLockError::WouldBlock) || started.elapsed() >= wait {
                return Err(error.into());
            }
            std::thread::sleep(BETWEEN_TRIES);
        }
        Ok(Box::new(file))
    }

    fn look_up(&mut self, path: &Path) -> Entry {
        match fs::metadata(path) {
            Err(_) => Entry::Nothing,
            Ok(found) if found.is_file() => Entry::File,
            Ok(found) if found.is_dir() => Entry::Folder,
            Ok(_) => Entry::Stream,
        }
    }

    fn read_file(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        read_past_limit(File::open(path)?, limit)
    }

    fn write_file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        atomic::write(path, text)
    }

    fn full_path(&mut self, path: &Path) -> PathBuf {
        fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or(path.into())
    }

    fn home_folder(&mut self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn nearby_names(&mut self) -> Box<dyn Iterator<Item = String>> {
        let entries = fs::read_dir(".").into_iter().flatten().flatten();
        Box::new(entries.filter_map(|entry| entry.file_name().into_string().ok()))
    }
}

/// At most one byte more than `limit`, which is enough to tell that there is too much.
pub fn read_past_limit(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
