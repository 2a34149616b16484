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

pub struct PointsFile {
    pub sheet: Rubric,
    pub judge: Scoring,
}

impl PointsFile {
    /// The questions that the file does not name keep their points in `sheet`.
    pub fn read(bytes: &[u8], sheet: Rubric) -> Result<Self, Text> {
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

        let section = |title| sections.get(title).cloned().unwrap_or_default();
        let sheet = changed("sheet", &section("sheet"), Part::ALL.map(Part::name), sheet.0)?;
        let usual = Scoring::default().groups;
        let groups = changed("judge", &section("judge"), Group::ALL.map(Group::name), usual)?;
        let credit = checked(&section("mistakes"), &ProgramMistake::all_names(), FULL_CREDIT)?;
        Ok(Self {
            sheet: Rubric(sheet),
            judge: Scoring { groups, mistakes: MistakeCredit(credit) },
        })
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
