//! A machine made of maps, for tests. Its clones are windows on the same machine.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};

use jiff::civil::{Date, date};

use super::{Entry, Host, Lock, Lockable, Patience};

#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    data: HashMap<String, String>,
    files: BTreeMap<PathBuf, String>,
    locks: HashMap<Lockable, Weak<()>>,
    days_passed: i8,
    is_full: bool,
}

impl Memory {
    pub fn with_file(mut self, path: &str, text: &str) -> Self {
        self.write_file(Path::new(path), text).unwrap();
        self
    }

    pub fn file(&self, path: &str) -> Option<String> {
        self.0.borrow().files.get(Path::new(path)).cloned()
    }

    pub fn data(&self, name: &str) -> Option<String> {
        self.0.borrow().data.get(name).cloned()
    }

    /// While the disk is full, nothing can be stored.
    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    pub fn pass_midnight(&self) {
        self.0.borrow_mut().days_passed += 1;
    }
}

impl Host for Memory {
    fn today(&mut self) -> Date {
        date(2027, 1, 4 + self.0.borrow().days_passed)
    }

    fn fresh_seed(&mut self) -> u32 {
        174
    }

    fn holds(&mut self, name: &str) -> bool {
        self.data(name).is_some()
    }

    fn load(&mut self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.data(name).ok_or(ErrorKind::NotFound)?.into_bytes())
    }

    fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut contents = self.0.borrow_mut();
        if contents.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        contents.data.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().data.remove(name).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<PathBuf> {
        let data = &mut self.0.borrow_mut().data;
        let text = data.remove(name).ok_or(ErrorKind::NotFound)?;
        data.insert(new_name.into(), text);
        Ok(new_name.into())
    }

    fn lock(&mut self, what: Lockable, _: Patience) -> io::Result<Lock> {
        let locks = &mut self.0.borrow_mut().locks;
        if locks.get(&what).is_some_and(|holder| holder.strong_count() > 0) {
            return Err(ErrorKind::WouldBlock.into());
        }
        let holder = Rc::new(());
        locks.insert(what, Rc::downgrade(&holder));
        Ok(Box::new(holder))
    }

    fn look_up(&mut self, path: &Path) -> Entry {
        let files = &self.0.borrow().files;
        if files.contains_key(path) {
            Entry::File
        } else if files.keys().any(|file| file.starts_with(path)) {
            Entry::Folder
        } else {
            Entry::Nothing
        }
    }

    fn read_file(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let text = self.0.borrow().files.get(path).cloned().ok_or(ErrorKind::NotFound)?;
        Ok(text.bytes().take(limit + 1).collect())
    }

    fn write_file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        self.0.borrow_mut().files.insert(path.into(), text.into());
        Ok(())
    }

    fn full_path(&mut self, path: &Path) -> PathBuf {
        path.into()
    }

    fn home_folder(&mut self) -> Option<PathBuf> {
        Some("home".into())
    }

    fn nearby_names(&mut self) -> Box<dyn Iterator<Item = String>> {
        let paths: Vec<PathBuf> = self.0.borrow().files.keys().cloned().collect();
        Box::new(paths.into_iter().map(|path| path.display().to_string()))
    }
}
