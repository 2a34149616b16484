//! The file in which the teacher settles whatever is held, and which remembers those decisions.

use std::collections::{BTreeMap, HashSet};

use super::columns::{Chosen, Columns};
use super::spreadsheet::{FileTable, Spreadsheet, unescaped};
use super::students::Student;
use crate::generate::Dice;
use crate::homework::rubric::Points;
use crate::text::{Lang, Text, review as words};

const HEADINGS: [&str; 9] =
    ["id", "name", "part", "answer", "expected", "reason", "suggested", "points", "ref"];
const POINTS: usize = 7;
/// A spreadsheet spills a longer cell into the next row.
const LONGEST_CELL: usize = 30_000;

#[derive(Default)]
pub struct Review {
    /// Each row that the teacher gave points in, by its `ref`, until this run reaches that answer.
    decided: BTreeMap<String, Vec<String>>,
    /// The first half of the `ref` of everything that this run has marked.
    questions_seen: HashSet<String>,
    rows: Vec<Vec<String>>,
    pub waiting: usize,
    pub settled: usize,
}

/// One part of a sheet, or one program, as it stands before the teacher has a say.
pub struct Entry<'a> {
    pub student: &'a Student,
    pub part: &'a str,
    /// Whose work it is, in words that are the same on every run.
    pub owner: &'a str,
    /// A decision lapses when the contents change.
    pub contents: &'a [u8],
    pub answer: String,
    pub expected: String,
    pub max: Points,
    /// Our points. While there is a doubt, they are only a suggestion.
    pub points: Option<Points>,
    pub doubt: Option<Text>,
}

impl Review {
    /// Only `points` and `ref` matter, and both are ASCII. So it does no harm that a spreadsheet
    /// changes the encoding, rounds an id, or takes an answer for a date.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let file = Spreadsheet::read(text.as_bytes(), encoding_rs::UTF_8)?;
        let columns = Columns::find(&file, &Chosen::default(), |heading| heading == "ref")?;
        let columns = columns.ok_or(words::NOT_A_REVIEW)?;
        let (Ok(points), Ok(reference)) = (columns.called("points"), columns.called("ref")) else {
            return Err(words::NOT_A_REVIEW);
        };
        let mut review = Self::default();
        for (_, row) in columns.body().filter(|(_, row)| !row.cell(points).is_empty()) {
            let cell =
                |heading| columns.called(heading).map_or("", |column| unescaped(row.cell(column)));
            let cells = HEADINGS.map(|heading| cell(heading).to_owned());
            if !regex!("^q[0-9a-f]+-[0-9a-f]+$").is_match(row.cell(reference)) {
                return Err(words::no_ref(row.number));
            }
            review.decided.insert(row.cell(reference).into(), cells.into());
        }
        Ok(review)
    }

    /// The teacher's points, if this very answer has any. An error says why the work is held.
    pub fn settle(&mut self, entry: Entry, lang: Lang) -> Result<Option<Points>, Text> {
        let question = format!("q{}", digest(&[entry.owner.as_bytes(), entry.part.as_bytes()]));
        let reference = format!("{question}-{}", digest(&[question.as_bytes(), entry.contents]));
        self.questions_seen.insert(question);
        let typed = self.decided.remove(&reference).map(|mut row| row.swap_remove(POINTS));
        let decision =
            typed.as_deref().and_then(Points::parse).filter(|&points| points <= entry.max);
        let reason = match (&typed, entry.doubt) {
            (None, None) => return Ok(None),
            (Some(typed), _) if decision.is_none() => words::bad_points(typed),
            (_, Some(doubt)) => doubt,
            (_, None) => words::DECIDED_EARLIER,
        };
        self.rows.push(vec![
            entry.student.id.clone(),
            entry.student.name.clone(),
            entry.part.into(),
            entry.answer.chars().take(LONGEST_CELL).collect(),
            entry.expected,
            words::out_of(entry.max, reason.clone()).get(lang).into(),
            entry.points.map(|points| points.to_string()).unwrap_or_default(),
            typed.unwrap_or_default(),
            reference,
        ]);
        if decision.is_none() {
            self.waiting += 1;
            return Err(reason);
        }
        self.settled += 1;
        Ok(decision)
    }

    /// How many decisions were about an answer that has since changed.
    pub fn lapsed(&self) -> usize {
        self.decided.keys().filter(|reference| self.has_seen(reference)).count()
    }

    /// A decision about work that this run did not see is kept, since the work may come back.
    pub fn table(&self) -> FileTable {
        let mut rows = vec![HEADINGS.map(String::from).into()];
        rows.extend(self.rows.iter().cloned());
        for (reference, row) in &self.decided {
            if !self.has_seen(reference) {
                rows.push(row.clone());
            }
        }
        FileTable::new(rows)
    }

    fn has_seen(&self, reference: &str) -> bool {
        reference
            .split_once('-')
            .is_some_and(|(question, _)| self.questions_seen.contains(question))
    }
}

/// This function must never change, or every decision that a teacher has stored would lapse.
fn digest(pieces: &[&[u8]]) -> String {
    let numbers: Vec<u64> = pieces.join(&0).into_iter().map(u64::from).collect();
    format!("{:08x}", Dice::new(&numbers).below(u32::MAX as usize))
}
