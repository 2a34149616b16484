//! Progress as JSON, with the number of its version.

mod older;
#[cfg(test)]
mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::progress::Progress;

/// A field that an earlier version lacks takes its default.
const PROGRESS_VERSION: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release's file may hold things that this release would drop.
    Newer,
}

#[derive(Serialize)]
pub struct Versioned<'a, T> {
    pub version: u64,
    #[serde(flatten)]
    pub contents: &'a T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub fn read_progress(bytes: &[u8]) -> Result<Progress, Unreadable> {
    let (mut json, version) = read(bytes, PROGRESS_VERSION)?;
    older::update_the_json(&mut json, version);
    let mut progress: Progress = serde_json::from_value(json).map_err(|_| Unreadable::Damaged)?;
    older::update(&mut progress, version);
    Ok(progress)
}

pub fn write_progress(progress: &Progress) -> serde_json::Result<String> {
    let file = Versioned { version: PROGRESS_VERSION, contents: progress };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

/// Reads any version up to `newest`, and says which it was.
pub fn read<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<(T, u64), Unreadable> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let Version { version } = serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?;
    if version > newest {
        return Err(Unreadable::Newer);
    }
    Ok((serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?, version))
}
