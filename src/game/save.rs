//! Progress and drafts as JSON. Each format has its own version, so one can change alone.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::progress::Progress;

/// A field that an earlier version lacks takes its default.
const PROGRESS_VERSION: u64 = 5;
/// In earlier versions, an expedition's floors had other puzzles.
const FIRST_WITH_A_CASTLE: u64 = 4;
/// In earlier versions, HP that missed stars had cost could not be won back.
const FIRST_WITH_PRIZES: u64 = 5;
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
    let (mut json, version) = read(bytes, PROGRESS_VERSION)?;
    if version < FIRST_WITH_A_CASTLE {
        go_back_to_the_doors(&mut json);
    }
    let mut progress: Progress = serde_json::from_value(json).map_err(|_| Unreadable::Damaged)?;
    if version < FIRST_WITH_A_CASTLE {
        progress.forget_the_floor_in_play();
    }
    if let Some(run) = &mut progress.expedition {
        run.repair_its_turns();
        if version < FIRST_WITH_PRIZES {
            run.count_what_stars_have_cost(&progress.journey);
        }
    }
    Ok(progress)
}

/// A run keeps its floor, reserve and swords. What was done on that floor was about another puzzle.
fn go_back_to_the_doors(json: &mut Value) {
    if let Some(stage) = json.pointer_mut("/expedition/stage")
        && *stage != "won"
        && *stage != "retired"
    {
        *stage = "at-the-doors".into();
    }
    if let Some(Value::Array(rounds)) = json.get_mut("unfinished") {
        rounds.retain(|round| round.pointer("/origin/floor").is_none());
    }
}

pub fn write_progress(progress: &Progress) -> serde_json::Result<String> {
    let file = Versioned { version: PROGRESS_VERSION, contents: progress };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

pub fn read_draft(bytes: &[u8]) -> Result<SavedDraft, Unreadable> {
    read(bytes, DRAFT_VERSION).map(|(draft, _)| draft)
}

pub fn write_draft(draft: &SavedDraft) -> serde_json::Result<String> {
    serde_json::to_string(&Versioned { version: DRAFT_VERSION, contents: draft })
}

/// Reads any version up to `newest`, and says which it was.
fn read<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<(T, u64), Unreadable> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let Version { version } = serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?;
    if version > newest {
        return Err(Unreadable::Newer);
    }
    Ok((serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?, version))
}

#[cfg(test)]
mod tests {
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
    fn versions_1_to_3_open_whole_with_the_expedition_at_the_doors_of_its_floor() {
        let version_1 = include_str!("../../tests/fixtures/progress-v1.json");
        let version_2 = include_str!("../../tests/fixtures/progress-v2.json");
        let version_3 = include_str!("../../tests/fixtures/progress-v3.json");
        for fixture in [version_1, version_2, version_3] {
            let progress = read_progress(format!("\u{feff}{fixture}").as_bytes()).unwrap();
            let mut old: Value = serde_json::from_str(fixture).unwrap();
            old["version"] = PROGRESS_VERSION.into();
            old["expedition"]["stage"] = "at-the-doors".into();
            old["commitments"].as_object_mut().unwrap().remove("expedition 174 floor 4").unwrap();
            let new: Value = serde_json::from_str(&write_progress(&progress).unwrap()).unwrap();
            assert!(is_within(&old, &new), "{new:#}");
            assert!(!is_within(&new, &old));
            assert!(progress.commitments.keys().all(|key| !key.starts_with("expedition")));
            assert_eq!(progress.expedition.unwrap().turns.len(), 3);
        }
    }

    #[test]
    fn a_floor_that_was_begun_under_the_old_rules_is_dropped_and_the_rest_is_kept() {
        let mut old: Value =
            serde_json::from_str(include_str!("../../tests/fixtures/progress-v2.json")).unwrap();
        let begun = serde_json::json!({ "floor": old["expedition"] });
        old["unfinished"][0]["origin"] = begun;
        assert_eq!(read_progress(old.to_string().as_bytes()).unwrap().unfinished.len(), 5);
    }

    #[test]
    fn version_4_opens_whole_and_its_missed_star_can_be_won_back() {
        let fixture = include_str!("../../tests/fixtures/progress-v4.json");
        let progress = read_progress(fixture.as_bytes()).unwrap();
        let mut expected: Value = serde_json::from_str(fixture).unwrap();
        expected["version"] = PROGRESS_VERSION.into();
        expected["expedition"]["lost_to_stars"] = 1.into();
        expected["expedition"]["prize"] = 0.into();
        expected["expedition"]["earlier_wins"] = 0.into();
        expected["unfinished"][8]["origin"]["floor"]["prize"] = 0.into();
        let written: Value = serde_json::from_str(&write_progress(&progress).unwrap()).unwrap();
        assert_eq!(written, expected);
        assert_eq!(progress.expedition.unwrap().prize_on_offer(), 1);
    }

    #[test]
    fn version_5_opens_whole() {
        let fixture = include_str!("../../tests/fixtures/progress-v5.json");
        let progress = read_progress(fixture.as_bytes()).unwrap();
        assert_eq!(write_progress(&progress).unwrap(), fixture.replace('\r', ""));
    }

    #[test]
    fn a_version_1_draft_opens_now_and_after_its_format_has_moved_on() {
        let dungeon = vec![vec![-42, -3, 3], vec![-5, -10, 1]];
        let expected = SavedDraft { dungeon, file: Some("/class/week3.csv".into()) };
        assert_eq!(read_draft(DRAFT_V1).as_ref(), Ok(&expected));
        assert_eq!(read(DRAFT_V1, DRAFT_VERSION + 1), Ok((expected, 1)));
        assert_eq!(read::<SavedDraft>(DRAFT_V1, 0), Err(Unreadable::Newer));
    }
}
