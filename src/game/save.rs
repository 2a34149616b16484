//! Progress and drafts as JSON. Each format has its own version, so one can change alone.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::progress::Progress;

/// Version 2 only adds fields. In a file of version 1 they are missing, and take their defaults.
const PROGRESS_VERSION: u64 = 2;
const DRAFT_VERSION: u64 = 1;

/// The editor's unsaved work.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDraft {
    pub dungeon: Vec<Vec<i32>>,
    pub file: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// It may hold things that this release would drop.
    Newer,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub fn read_progress(bytes: &[u8]) -> Result<Progress, Unreadable> {
    read(bytes, PROGRESS_VERSION)
}

pub fn write_progress(progress: &Progress) -> serde_json::Result<String> {
    let file = Versioned { version: PROGRESS_VERSION, contents: progress };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

pub fn read_draft(bytes: &[u8]) -> Result<SavedDraft, Unreadable> {
    read(bytes, DRAFT_VERSION)
}

pub fn write_draft(draft: &SavedDraft) -> serde_json::Result<String> {
    serde_json::to_string(&Versioned { version: DRAFT_VERSION, contents: draft })
}

/// Reads any version up to `newest`.
fn read<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Unreadable> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let Version { version } = serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?;
    if version > newest {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    const DRAFT_V1: &[u8] = include_bytes!("../../tests/fixtures/draft-v1.json");

    /// Whether everything in `old` is in `new`, in the same place.
    fn is_within(old: &Value, new: &Value) -> bool {
        match old {
            Value::Object(fields) => fields.iter().all(|(name, it)| is_within(it, &new[name])),
            _ => old == new,
        }
    }

    #[test]
    fn version_1_progress_opens_whole() {
        let fixture = include_str!("../../tests/fixtures/progress-v1.json");
        let progress = read_progress(format!("\u{feff}{fixture}").as_bytes()).unwrap();
        let mut old: Value = serde_json::from_str(fixture).unwrap();
        old["version"] = PROGRESS_VERSION.into();
        let new: Value = serde_json::from_str(&write_progress(&progress).unwrap()).unwrap();
        assert!(is_within(&old, &new), "{new:#}");
        assert!(!is_within(&new, &old));
    }

    #[test]
    fn version_2_progress_opens_whole() {
        let fixture = include_str!("../../tests/fixtures/progress-v2.json");
        let progress = read_progress(fixture.as_bytes()).unwrap();
        assert_eq!(write_progress(&progress).unwrap(), fixture.replace('\r', ""));
    }

    #[test]
    fn a_version_1_draft_opens_now_and_after_its_format_has_moved_on() {
        let dungeon = vec![vec![-42, -3, 3], vec![-5, -10, 1]];
        let expected = SavedDraft { dungeon, file: Some("/class/week3.csv".into()) };
        assert_eq!(read_draft(DRAFT_V1).as_ref(), Ok(&expected));
        assert_eq!(read(DRAFT_V1, DRAFT_VERSION + 1), Ok(expected));
        assert_eq!(read::<SavedDraft>(DRAFT_V1, 0), Err(Unreadable::Newer));
    }
}
