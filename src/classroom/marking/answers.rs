//! A table from a form or a quiz: which columns hold answers, and whose each row is.

use crate::classroom::columns::{Chosen, Columns, Heading, is_chinese, matching};
use crate::classroom::register::{Register, Student};
use crate::classroom::spreadsheet::{Row, Spreadsheet, unguarded};
use crate::lesson::rubric::Part;
use crate::text::{Text, marking as words};

/// Words in the heading of each part. A question on the route may speak of HP too, so order counts.
const ASKED_WITH: [(Part, &str); 3] = [
    (Part::Route, "route path 路线 路径"),
    (Part::Table, "table 表格 dp表"),
    (Part::Hp, "hp health minimum 点数 血量 生命值 最小值"),
];

pub struct Answers {
    columns: Columns,
    /// Each part that was asked, and its column.
    pub parts: Vec<(Part, usize)>,
}

/// What one student wrote for each part.
pub type Entry = Vec<(Part, String)>;

impl Answers {
    /// `named` are the parts whose columns the teacher gave.
    pub fn read(
        file: &Spreadsheet,
        chosen: &Chosen,
        named: &[(Part, String)],
    ) -> Result<Self, Text> {
        let columns = Columns::find(file, chosen)?.ok_or(words::NOBODY_NAMED)?;
        let mut parts = Vec::new();
        for (part, what) in named {
            parts.push((*part, columns.called(what)?));
        }
        for (part, _) in ASKED_WITH {
            let headings = columns.headings();
            let asking = (0..headings.len()).filter(|&it| asks_for(&headings[it]) == Some(part));
            let mut candidates = matching(headings, part.name()).into_iter().chain(asking);
            let column = candidates.find(|&column| parts.iter().all(|&(_, taken)| taken != column));
            if parts.iter().all(|&(given, _)| given != part) {
                parts.extend(column.map(|column| (part, column)));
            }
        }
        if parts.is_empty() {
            return Err(words::no_answer_columns(columns.headings()));
        }
        parts.sort_by_key(|&(part, _)| part as usize);
        Ok(Self { columns, parts })
    }

    pub fn what_was_chosen(&self) -> Text {
        let titles = self.parts.iter().map(|&(part, it)| (part.name(), self.columns.title(it)));
        words::marking(&titles.collect::<Vec<_>>())
    }

    /// Each student's entry, if there is one. Whatever is in doubt is added to `notices`.
    pub fn entries(&self, students: &[Student], notices: &mut Vec<Text>) -> Vec<Option<Entry>> {
        let register = Register::new(students);
        let id_column = self.id_column(&register);
        let mut rows: Vec<Option<&Row>> = vec![None; students.len()];
        for (_, row) in self.columns.body() {
            let id = id_column.map_or("", |column| unguarded(row.cell(column)));
            let name = self.columns.name_in(row);
            let student = match (register.by_id(id), register.by_name(unguarded(&name))) {
                // A slip of the finger can make someone else's id, but hardly their name.
                (Some(by_id), Some(by_name)) if by_id != by_name => {
                    notices.push(words::id_and_name_differ(row.number, id, &name));
                    by_name
                }
                (Some(student), _) | (None, Some(student)) => student,
                (None, None) => {
                    notices.push(words::unknown(row.number, format!("{id} {name}").trim()));
                    continue;
                }
            };
            if let Some(earlier) = rows[student].replace(row) {
                notices.push(words::repeated(
                    &students[student].label(),
                    earlier.number,
                    row.number,
                ));
            }
        }
        rows.into_iter().map(|row| Some(self.entry(row?))).collect()
    }

    /// The one that names most students, since a form may also number its own rows under "ID".
    fn id_column(&self, register: &Register) -> Option<usize> {
        let known = |&column: &usize| {
            let ids = self.columns.body().map(|(_, row)| unguarded(row.cell(column)));
            ids.filter(|id| register.by_id(id).is_some()).count()
        };
        let candidates = [self.columns.ids.clone(), self.columns.headed(Heading::Email)].concat();
        let most = candidates.iter().map(known).max()?;
        // The likelier heading wins unless it is much worse.
        candidates.into_iter().find(|column| 2 * known(column) >= most)
    }

    fn entry(&self, row: &Row) -> Entry {
        let typed = |column: usize| match row.cells.get(column..) {
            // Commas typed in the last column, and not quoted, have made more cells.
            Some(rest) if column + 1 == self.columns.headings().len() => rest.join(" "),
            _ => row.cell(column).into(),
        };
        self.parts.iter().map(|&(part, column)| (part, typed(column).trim().into())).collect()
    }
}

fn asks_for(heading: &str) -> Option<Part> {
    let heading = heading.to_lowercase();
    let has = |word: &str| match word.contains(is_chinese) {
        true => heading.contains(word),
        false => heading.split(|c: char| !c.is_ascii_alphabetic()).any(|its| its == word),
    };
    let (part, _) = ASKED_WITH.into_iter().find(|(_, words)| words.split(' ').any(has))?;
    Some(part)
}
