//! Finding the dungeons that the user means: in a file, a code, a name, or the words themselves.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{Entry, Host};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::read::{self, Headers, MAX_BYTES, fold_char};
use crate::dungeon::{Dungeon, Position};
use crate::game::campaign::{self, Level};
use crate::game::origin::Origin;
use crate::game::puzzle::Kind;
use crate::game::recipe::{NoSuchCode, PuzzleCode};
use crate::generate::GenerateError;
use crate::text::{Text, editor, names, problems};

const LONGEST_NAME: usize = 80;
const MOST_FILES_LISTED: usize = 500;
const EXTENSIONS: [&str; 6] = [".json", ".jsonl", ".txt", ".csv", ".tsv", ".in"];

pub struct Source {
    pub found_in: FoundIn,
    /// Never empty.
    pub dungeons: Rc<[Rc<Dungeon>]>,
    pub notices: Vec<Text>,
    /// The rooms that are torn out, if the source is a torn map.
    pub blanks: Vec<Position>,
}

pub enum FoundIn {
    File(PathBuf),
    Code(PuzzleCode),
    Builtin(Builtin),
    Level(&'static Level),
    Text,
}

impl Source {
    /// Words from the command line. A file of that name wins over everything else.
    pub fn find(words: &str, headers: Headers, host: &mut dyn Host) -> Result<Self, Text> {
        let path = Path::new(words);
        match host.look_up(path) {
            Entry::File | Entry::Stream => Self::from_file(path, headers, host),
            Entry::Nothing => Self::from_words(words, headers),
            // If the words name no dungeon either, reading the folder gives the right error.
            Entry::Folder => {
                Self::from_words(words, headers).or_else(|_| Self::from_file(path, headers, host))
            }
        }
    }

    /// Text typed or pasted into a screen. Reading a pipe or a device there would freeze it.
    pub fn offered(words: &str, headers: Headers, host: &mut dyn Host) -> Result<Self, Text> {
        let path = typed_path(words, host);
        match host.look_up(&path) {
            Entry::File => Self::from_file(&path, headers, host),
            Entry::Nothing | Entry::Folder | Entry::Stream => Self::from_words(words, headers),
        }
    }

    pub fn from_bytes(bytes: &[u8], headers: Headers) -> Result<Self, Text> {
        let reading = read::read(bytes, headers)?;
        Ok(Self {
            found_in: FoundIn::Text,
            dungeons: reading.dungeons.into_iter().map(Rc::new).collect(),
            notices: reading.notices.into_iter().map(Text::from).collect(),
            blanks: Vec::new(),
        })
    }

    pub fn from_words(words: &str, headers: Headers) -> Result<Self, Text> {
        let name: String = words.trim().chars().take(LONGEST_NAME).map(fold_char).collect();
        if let Some(builtin) = Builtin::named(&name) {
            return Ok(Self::single(FoundIn::Builtin(builtin), builtin.dungeon()));
        }
        if is_a_grid(words) {
            return Self::from_bytes(words.as_bytes(), headers);
        }
        if let Some(level) = campaign::level(&name) {
            let source = Self::single(FoundIn::Level(level), level.dungeon.clone());
            return Ok(Self { blanks: level.blanks(), ..source });
        }
        match PuzzleCode::parse(&name, Kind::Guess) {
            Ok(code) => Self::from_code(code),
            Err(NoSuchCode::Dungeon(GenerateError::NotACode)) => {
                Err(problems::unknown_source(words))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn from_code(code: PuzzleCode) -> Result<Self, Text> {
        let new_puzzle = code.set_up().ok_or(problems::NOT_FOUND)?;
        let map_puzzle = new_puzzle.puzzle.torn_map();
        let blanks = map_puzzle.map(|puzzle| puzzle.map.blanks.clone()).unwrap_or_default();
        Ok(Self { blanks, ..Self::single(FoundIn::Code(code), new_puzzle.dungeon) })
    }

    fn from_file(path: &Path, headers: Headers, host: &mut dyn Host) -> Result<Self, Text> {
        let bytes =
            host.read_file(path, MAX_BYTES).map_err(|error| problems::cannot_read(path, &error))?;
        match Self::from_bytes(&bytes, headers) {
            Ok(source) => Ok(Self { found_in: FoundIn::File(path.into()), ..source }),
            Err(problem) => Err(problems::within(&path.to_string_lossy(), problem)),
        }
    }

    fn single(found_in: FoundIn, dungeon: impl Into<Rc<Dungeon>>) -> Self {
        Self {
            found_in,
            dungeons: [dungeon.into()].into(),
            notices: Vec::new(),
            blanks: Vec::new(),
        }
    }

    pub fn first(&self) -> Rc<Dungeon> {
        Rc::clone(&self.dungeons[0])
    }

    /// The notices for someone who will use only the first dungeon.
    pub fn notices_for_first(&self) -> impl Iterator<Item = Text> {
        let count = self.dungeons.len();
        let about_the_rest = if count > 1 { Some(editor::first_of(count)) } else { None };
        self.notices.iter().cloned().chain(about_the_rest)
    }

    pub fn code(&self) -> Option<PuzzleCode> {
        if let FoundIn::Code(code) = self.found_in { Some(code) } else { None }
    }

    pub fn file(&self) -> Option<PathBuf> {
        match &self.found_in {
            FoundIn::File(path) => Some(path.clone()),
            _ => None,
        }
    }

    pub fn origin(&self, kind: Kind) -> Origin {
        let name = match &self.found_in {
            FoundIn::Code(PuzzleCode::Dungeon(code, _)) => {
                return Origin::Generated(PuzzleCode::Dungeon(*code, kind));
            }
            FoundIn::Code(code) => return Origin::Generated(*code),
            FoundIn::Level(level) => return Origin::Campaign(level),
            FoundIn::File(path) => path.file_name().unwrap_or_default().display().to_string(),
            FoundIn::Builtin(builtin) => builtin.name().into(),
            FoundIn::Text => names::size(self.dungeons[0].size()),
        };
        Origin::Listed { name, dungeons: Rc::clone(&self.dungeons), index: 0, kind }
    }
}

/// Removes the quotes that dragging a file adds, and expands `~`, as a shell would have done.
pub fn typed_path(words: &str, host: &mut dyn Host) -> PathBuf {
    let path = Path::new(words.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), host.home_folder()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// The names of the files in the current folder that may hold dungeons.
pub fn nearby_files(host: &mut dyn Host) -> Vec<String> {
    let may_hold_one =
        |name: &String| EXTENSIONS.iter().any(|end| name.to_lowercase().ends_with(end));
    let mut names: Vec<String> =
        host.nearby_names().filter(may_hold_one).take(MOST_FILES_LISTED).collect();
    names.sort();
    names
}

/// Whether the words look like a grid, and not like a name or a path such as `week 3.csv`.
pub fn is_a_grid(words: &str) -> bool {
    let chars = || words.trim().chars().map(fold_char);
    if chars().any(|c| c == '\n' || c == '\r') {
        return true;
    }
    let starts_like_one =
        chars().next().is_some_and(|c| c.is_ascii_digit() || "-+|\"(".contains(c));
    !has_extension(words) && (starts_like_one || chars().any(|c| "[{(".contains(c)))
}

pub fn has_extension(words: &str) -> bool {
    let extension = Path::new(words).extension().unwrap_or_default().to_string_lossy();
    !extension.is_empty() && extension.chars().all(char::is_alphabetic)
}
