//! Finding the dungeons that the user means: in a file, a pipe, a code, a name, or the words themselves.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::read::{self, Headers, MAX_BYTES, fold_char};
use crate::game::campaign::{self, Level};
use crate::game::round::{Kind, Series};
use crate::generate::{Code, GenerateError};
use crate::text::{Text, editor, names, problems};

pub struct Source {
    pub origin: Origin,
    /// Never empty.
    pub dungeons: Rc<[Rc<Dungeon>]>,
    pub notices: Vec<Text>,
}

pub enum Origin {
    File(PathBuf),
    Code(Code),
    Builtin(Builtin),
    Level(&'static Level),
    Text,
}

impl Source {
    /// A file of that name wins over everything else.
    pub fn find(words: &str, headers: Headers) -> Result<Self, Text> {
        let path = Path::new(words);
        let name: String = words.trim().chars().take(80).map(fold_char).collect();
        let single = |origin, dungeon| {
            Ok(Self { origin, dungeons: [Rc::new(dungeon)].into(), notices: Vec::new() })
        };
        if path.exists() && !path.is_dir() {
            Self::from_file(path, headers)
        } else if let Some(builtin) = Builtin::named(&name) {
            single(Origin::Builtin(builtin), builtin.dungeon())
        } else if is_a_grid(words) {
            Self::from_bytes(words.as_bytes(), headers)
        } else if let Some(level) = campaign::level(&name) {
            single(Origin::Level(level), level.dungeon.clone())
        } else {
            match name.parse::<Code>() {
                Err(GenerateError::NotACode) if path.is_dir() => Self::from_file(path, headers),
                Err(GenerateError::NotACode) => Err(problems::unknown_source(words)),
                code => single(Origin::Code(code?), code?.dungeon()?),
            }
        }
    }

    /// Text typed or pasted into a screen. Reading a pipe or a device there would freeze it.
    pub fn offered(words: &str, headers: Headers) -> Result<Self, Text> {
        match typed_path(words) {
            path if path.is_file() => Self::from_file(&path, headers),
            path if path.exists() => Err(problems::unknown_source(words)),
            _ => Self::find(words, headers),
        }
    }

    pub fn from_stdin(headers: Headers) -> Result<Self, Text> {
        let bytes = up_to_limit(io::stdin().lock(), MAX_BYTES)
            .map_err(|error| problems::cannot_read(Path::new("-"), &error))?;
        Self::from_bytes(&bytes, headers)
    }

    pub fn from_bytes(bytes: &[u8], headers: Headers) -> Result<Self, Text> {
        let reading = read::read(bytes, headers)?;
        let dungeons = reading.dungeons.into_iter().map(Rc::new).collect();
        Ok(Self {
            origin: Origin::Text,
            dungeons,
            notices: reading.notices.into_iter().map(Text::from).collect(),
        })
    }

    fn from_file(path: &Path, headers: Headers) -> Result<Self, Text> {
        let source = Self::from_bytes(&read_file(path, MAX_BYTES)?, headers);
        let source =
            source.map_err(|problem| problems::within(&path.to_string_lossy(), problem))?;
        Ok(Self { origin: Origin::File(path.into()), ..source })
    }

    pub fn first(&self) -> Rc<Dungeon> {
        Rc::clone(&self.dungeons[0])
    }

    /// The notices for someone who will use only the first dungeon.
    pub fn notices_for_first(&self) -> impl Iterator<Item = Text> {
        self.notices
            .iter()
            .cloned()
            .chain((self.dungeons.len() > 1).then(|| editor::first_of(self.dungeons.len())))
    }

    pub fn file(&self) -> Option<PathBuf> {
        if let Origin::File(path) = &self.origin { Some(path.clone()) } else { None }
    }

    pub fn series(&self, kind: Kind) -> Series {
        let name = match &self.origin {
            Origin::Code(code) => return Series::Generated { code: *code, kind },
            Origin::Level(level) => return Series::Campaign(level),
            Origin::File(path) => {
                path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
            Origin::Builtin(builtin) => builtin.name().into(),
            Origin::Text => names::size(self.dungeons[0].size()),
        };
        Series::Listed { name, dungeons: Rc::clone(&self.dungeons), index: 0, kind }
    }
}

/// A path as no shell has seen it: dragging a file in quotes it, and people write `~`.
pub fn typed_path(words: &str) -> PathBuf {
    let path = Path::new(words.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or(path.into(), |(rest, home)| home.join(rest))
}

/// The names of the files in the current folder that may hold dungeons.
pub fn nearby_files() -> Vec<String> {
    let may_hold_one = |name: &String| {
        [".json", ".jsonl", ".txt", ".csv", ".tsv", ".in"]
            .iter()
            .any(|end| name.to_lowercase().ends_with(end))
    };
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(may_hold_one)
        .take(500)
        .collect();
    names.sort();
    names
}

/// At most one byte more than `limit`, which is enough to tell that there is too much.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, Text> {
    File::open(path)
        .and_then(|file| up_to_limit(file, limit))
        .map_err(|error| problems::cannot_read(path, &error))
}

fn up_to_limit(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As opposed to a mistyped name or the path of a missing file, such as `week 3.csv`.
pub fn is_a_grid(words: &str) -> bool {
    let mut chars = words.trim().chars().map(fold_char);
    let starts_like_one =
        chars.clone().next().is_some_and(|c| c.is_ascii_digit() || "-+|\"(".contains(c));
    chars.clone().any(|c| c == '\n' || c == '\r')
        || (!has_extension(words) && (starts_like_one || chars.any(|c| "[{(".contains(c))))
}

pub fn has_extension(words: &str) -> bool {
    Path::new(words).extension().is_some_and(|end| {
        !end.is_empty() && end.to_string_lossy().chars().all(char::is_alphabetic)
    })
}
