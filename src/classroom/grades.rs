//! Marks as a table of our own, and in a copy of the teacher's.

use super::class_list::ClassList;
use super::columns::matching;
use super::register::Student;
use super::spreadsheet::Table;
use crate::text::{Lang, Text, classroom as words};

const HEADINGS: [&str; 6] = ["id", "name", "score", "max", "mistake", "feedback"];

#[derive(Clone, Debug)]
pub struct Grade {
    pub student: Student,
    /// `None` where nothing was marked, which is not the same as 0.
    pub score: Option<u32>,
    pub mistake: String,
    pub feedback: Text,
    /// The cells under the command's own headings.
    pub details: Vec<String>,
}

/// How scores out of `max` are written.
#[derive(Clone, Copy)]
pub struct Scale {
    pub max: u32,
    pub out_of: f64,
}

impl Grade {
    pub fn missing(student: Student) -> Self {
        let feedback = words::NOTHING_HANDED_IN;
        Self { student, score: None, mistake: "missing".into(), feedback, details: Vec::new() }
    }
}

impl Scale {
    /// To two decimal places.
    fn write(self, score: u32) -> String {
        let scaled = f64::from(score) * self.out_of / f64::from(self.max);
        ((scaled * 100.0).round() / 100.0).to_string()
    }
}

pub fn table(grades: &[Grade], details: &[&str], scale: Scale, lang: Lang) -> Table {
    let headings: Vec<String> = HEADINGS.iter().chain(details).map(|&it| it.into()).collect();
    let mut rows = vec![headings];
    for grade in grades {
        let mut row = vec![
            grade.student.id.clone(),
            grade.student.name.clone(),
            grade.score.map(|score| scale.write(score)).unwrap_or_default(),
            scale.write(scale.max),
            grade.mistake.clone(),
            grade.feedback.get(lang).into(),
        ];
        row.extend(grade.details.iter().cloned());
        row.resize(HEADINGS.len() + details.len(), String::new());
        rows.push(row);
    }
    Table::new(rows)
}

/// The teacher's own list, with one column to be filled.
pub struct Gradebook {
    pub list: ClassList,
    column: usize,
}

impl Gradebook {
    /// The column is added if the list does not have it.
    pub fn new(mut list: ClassList, heading: &str) -> Result<Self, Text> {
        let columns = &mut list.columns;
        let column = match matching(columns.headings(), heading)[..] {
            [] => {
                let width = columns.table.width();
                for (index, row) in columns.table.rows.iter_mut().enumerate() {
                    let is_header = columns.header == Some(index);
                    row.set(width, if is_header { heading.into() } else { String::new() });
                }
                width
            }
            [column] if !columns.name.contains(&column) && !columns.ids.contains(&column) => column,
            [_] => return Err(words::column_identifies(heading)),
            ref several => {
                let titles: Vec<String> = several.iter().map(|&it| columns.title(it)).collect();
                return Err(words::several_columns(heading, &titles));
            }
        };
        Ok(Self { list, column })
    }

    pub fn heading(&self) -> String {
        self.list.columns.title(self.column)
    }

    /// Whoever has no score keeps what was there. Returns a notice for each score left out.
    pub fn enter(&mut self, grades: &[Grade], scale: Scale) -> Vec<Text> {
        let places = self.list.places(grades.iter().map(|grade| &grade.student));
        let mut notices = Vec::new();
        for (grade, place) in grades.iter().zip(places) {
            let Some(score) = grade.score else { continue };
            let Some(place) = place else {
                notices.push(words::not_in_the_list(&grade.student.label()));
                continue;
            };
            let row = self.list.rows[place];
            self.list.columns.table.rows[row].set(self.column, scale.write(score));
        }
        notices
    }
}
