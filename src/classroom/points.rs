//! The teacher's file of points, which `worksheet`, `mark` and `judge` all read.

use std::collections::BTreeMap;

use super::judge::cases::Group;
use super::judge::{ProgramMistake, Scoring};
use crate::homework::rubric::{MistakeCredit, Part, Points, Rubric};
use crate::text::{Text, classroom as words};

pub const MOST_BYTES: usize = 64 << 10;
const SECTIONS: [&str; 3] = ["sheet", "judge", "mistakes"];
const MOST_POINTS: Points = Points::whole(1000);
const FULL_CREDIT: Points = Points::whole(100);

type Section = BTreeMap<String, f64>;

#[derive(Default)]
pub struct PointsFile {
    /// `None` if the file says nothing about the sheet.
    pub sheet: Option<Rubric>,
    pub judge: Scoring,
}

impl PointsFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        if bytes.len() > MOST_BYTES {
            return Err(words::points_file_too_large(MOST_BYTES >> 10));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let sections: BTreeMap<String, Section> = toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            words::not_a_points_file(before.matches('\n').count() + 1, error.message())
        })?;
        if let Some(unknown) = sections.keys().find(|name| !SECTIONS.contains(&name.as_str())) {
            return Err(words::unknown_name(unknown, &SECTIONS));
        }

        let mut file = Self::default();
        if let Some(section) = sections.get("sheet") {
            let points = changed("sheet", section, Part::ALL.map(Part::name), Rubric::default().0)?;
            file.sheet = Some(Rubric(points));
        }
        if let Some(section) = sections.get("judge") {
            let names = Group::ALL.map(Group::name);
            file.judge.groups = changed("judge", section, names, file.judge.groups)?;
        }
        if let Some(section) = sections.get("mistakes") {
            let percentages = checked(section, &ProgramMistake::all_names(), FULL_CREDIT)?;
            file.judge.mistakes = MistakeCredit(percentages);
        }
        Ok(file)
    }
}

/// The usual points, with those that the section gives in their place.
fn changed(
    title: &str,
    section: &Section,
    names: [&str; 4],
    usual: [Points; 4],
) -> Result<[Points; 4], Text> {
    let given = checked(section, &names, MOST_POINTS)?;
    let points = std::array::from_fn(|index| *given.get(names[index]).unwrap_or(&usual[index]));
    if points == [Points::ZERO; 4] { Err(words::worth_nothing(title)) } else { Ok(points) }
}

/// A misspelt name is refused, since passing over it would change grades in silence.
fn checked(
    section: &Section,
    known: &[&str],
    most: Points,
) -> Result<BTreeMap<String, Points>, Text> {
    let mut checked = BTreeMap::new();
    for (name, &value) in section {
        if !known.contains(&name.as_str()) {
            return Err(words::unknown_name(name, known));
        }
        let points = Points::new(value).filter(|&points| points <= most);
        checked.insert(name.clone(), points.ok_or_else(|| words::bad_points(name, most))?);
    }
    Ok(checked)
}
