//! The save file. Nothing in it may be lost, whatever happens to the process or the disk.

pub mod atomic;
pub mod drafts;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::game::progress::{Change, Progress};

const VERSION: u64 = 1;
const FILE_NAME: &str = "progress.json";

pub struct Store {
    folder: Option<PathBuf>,
    progress: Progress,
    /// Made in memory but not yet on disk. Each later save tries them again.
    unsaved: Vec<Change>,
    troubles: Vec<Trouble>,
}

/// Something the player must be told. Play goes on regardless.
#[derive(Debug)]
pub enum Trouble {
    SetAside(PathBuf),
    Newer,
    Disk(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// `DUNGEON_DATA_DIR`, or the platform's folder for application data.
pub fn default_folder() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("DUNGEON_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("dungeon"))
    })
}

impl Store {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut store = Self {
            folder,
            progress: Progress::default(),
            unsaved: Vec::new(),
            troubles: Vec::new(),
        };
        store.refresh();
        store
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Takes in what other running games have saved.
    pub fn refresh(&mut self) {
        let Some(folder) = self.folder.clone() else { return };
        let loaded = load(&folder).and_then(|intact| match intact {
            Some(progress) => Ok(progress),
            None => lock(&folder)
                .map_err(Trouble::from)
                .and_then(|_lock| self.load_or_set_aside(&folder)),
        });
        match loaded {
            Ok(progress) => self.progress = self.with_unsaved(progress),
            Err(trouble) => self.troubles.push(trouble),
        }
    }

    /// When this returns, the change is on disk or there is a trouble to tell.
    pub fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.unsaved.push(change);
        if let Err(trouble) = self.save() {
            self.troubles.push(trouble);
        }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn save(&mut self) -> Result<(), Trouble> {
        let folder = self.folder.clone().ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let _lock = lock(&folder)?;
        let on_disk = self.load_or_set_aside(&folder)?;
        self.progress = self.with_unsaved(on_disk);
        let json =
            serde_json::to_string_pretty(&Versioned { version: VERSION, contents: &self.progress });
        atomic::write(&folder.join(FILE_NAME), &(json.map_err(io::Error::from)? + "\n"))?;
        self.unsaved.clear();
        Ok(())
    }

    fn with_unsaved(&self, mut progress: Progress) -> Progress {
        self.unsaved.iter().for_each(|change| progress.apply(change));
        progress
    }

    /// The lock must be held.
    fn load_or_set_aside(&mut self, folder: &Path) -> Result<Progress, Trouble> {
        if let Some(progress) = load(folder)? {
            return Ok(progress);
        }
        let names = (1..).map(|n: u64| folder.join(format!("progress.damaged-{n}.json")));
        let refuge = names.into_iter().find(|path| !path.exists()).unwrap_or_default();
        fs::rename(folder.join(FILE_NAME), &refuge)?;
        self.troubles.push(Trouble::SetAside(refuge));
        Ok(Progress::default())
    }
}

/// `None` if the file is damaged.
fn load(folder: &Path) -> Result<Option<Progress>, Trouble> {
    #[derive(Deserialize)]
    struct Anything {}

    let bytes = match fs::read(folder.join(FILE_NAME)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Some(Progress::default()));
        }
        other => other?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    match serde_json::from_str::<Versioned<Anything>>(&text) {
        Ok(file) if file.version > VERSION => Err(Trouble::Newer),
        _ => Ok(serde_json::from_str::<Versioned<Progress>>(&text).ok().map(|file| file.contents)),
    }
}

/// Keeps other games out until the file is dropped. The system frees it if this process is killed.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file =
        File::options().append(true).read(true).create(true).open(folder.join("progress.lock"))?;
    file.lock()?;
    Ok(file)
}
