//! A copy of the teacher's own list, with scores in the empty cells of one column.

use super::class_list::ClassList;
use super::columns::{Columns, Heading, columns_where, normalised};
use super::grades::{Grade, Scale};
use super::spreadsheet::{FileKind, FileTable, Row};
use super::students::Student;
use crate::homework::rubric::Points;
use crate::text::{Text, classroom as words};

/// What the row or column that states a maximum is called, without its spaces.
const MAXIMUMS: [&str; 6] =
    ["pointspossible", "points", "maxpoints", "maximumgrade", "满分", "最高成绩"];
/// A column with one of these headings may have its maximum in a column of its own.
const GRADES: [&str; 4] = ["grade", "score", "成绩", "分数"];

pub struct Gradebook {
    list: ClassList,
    column: usize,
    pub is_new_column: bool,
    /// What the column's scores are out of. With `None`, they are not scaled.
    out_of: Option<Points>,
    pub notice: Option<Text>,
}

impl Gradebook {
    /// The column is added if the list does not have it. `out_of` is the teacher's own choice.
    pub fn new(mut list: ClassList, heading: &str, out_of: Option<Points>) -> Result<Self, Text> {
        if let FileKind::Sheet { formatted_row: Some(row), .. } = list.columns.table.file_kind {
            return Err(words::copy_would_change(row));
        }
        let existing = existing_column(&list.columns, heading)?;
        let stated = existing.and_then(|column| stated_maximum(&list, column));
        let notice = match (out_of, stated) {
            (None, None) if existing.is_some() => return Err(words::unknown_scale(heading)),
            (Some(asked), Some(max)) if asked > max => {
                return Err(words::above_the_maximum(asked, heading, max));
            }
            (Some(asked), Some(max)) if asked < max => {
                Some(words::below_the_maximum(asked, heading, max))
            }
            _ => None,
        };
        let column = existing.unwrap_or_else(|| add_column(&mut list.columns, heading));
        let out_of = out_of.or(stated);
        Ok(Self { list, column, is_new_column: existing.is_none(), out_of, notice })
    }

    pub fn heading(&self) -> String {
        self.list.columns.title(self.column)
    }

    pub fn scale(&self, max: Points) -> Scale {
        Scale { max, out_of: self.out_of.unwrap_or(max) }
    }

    /// Whoever has no row, or has something else in the cell already, is flagged.
    pub fn filled(&self, grades: &mut [Grade], max: Points) -> FileTable {
        let mut table = self.list.columns.table.clone();
        let scale = self.scale(max);
        let decimal_mark = decimal_mark(&table);
        let written = |points: Points| points.to_string().replace('.', decimal_mark);
        if self.is_new_column
            && let Some(row) = row_of_maximums(&self.list)
        {
            table.rows[row].set(self.column, written(scale.out_of));
        }
        let students: Vec<&Student> = grades.iter().map(|grade| &grade.student).collect();
        for (place, grade) in self.list.places(&students).into_iter().zip(grades) {
            let Some(score) = grade.score.map(|score| scale.apply(score)) else { continue };
            let Some(place) = place else {
                grade.review.push(words::NOT_IN_THE_GRADEBOOK);
                continue;
            };
            let row = &mut table.rows[self.list.rows[place]];
            match row.cell(self.column) {
                // Moodle writes a dash in an empty cell.
                "" | "-" => row.set(self.column, written(score)),
                kept if Points::parse(kept) == Some(score) => {}
                kept => grade.review.push(words::cell_kept(kept, score)),
            }
        }
        table
    }
}

/// Only the same heading will do: `Quiz 1.1` is not `Quiz 11`, and `Week 3` not `Week 3 (DP)`.
fn existing_column(columns: &Columns, wanted: &str) -> Result<Option<usize>, Text> {
    let headings = columns.headings();
    let unsure = |found: &[usize]| {
        let titles: Vec<String> = found.iter().map(|&column| columns.title(column)).collect();
        Err(words::column_unsure(wanted, &titles))
    };
    let name = words_of(wanted);
    let has_the_name =
        |title: &str| words_of(title) == name || words_of(assignment_name(title)) == name;
    let mut found = columns_where(headings, |heading| heading == wanted.trim());
    if found.is_empty() {
        found = columns_where(headings, has_the_name);
    }
    let identifying = [columns.name.clone(), columns.ids.clone(), columns.headed(Heading::Email)];
    match found[..] {
        [column] if identifying.concat().contains(&column) => Err(words::column_identifies(wanted)),
        [column] => Ok(Some(column)),
        // Beside `Week3` or `Assignment: Week 3`, a new `Week 3` is more likely a twin than not.
        [] => match &columns_where(headings, |heading| mentions(heading, wanted))[..] {
            [] => Ok(None),
            similar => unsure(similar),
        },
        _ => unsure(&found),
    }
}

/// Whether some of the heading's words, one after another, spell the name.
fn mentions(heading: &str, name: &str) -> bool {
    let words_in = |text: &str| -> Vec<String> {
        let pieces = regex!(r"[a-z]+|[\d.]*\d|[^\x00-\x7f]");
        let text = text.to_lowercase();
        pieces.find_iter(&text).map(|piece| piece.as_str().into()).collect()
    };
    let name = words_in(name);
    !name.is_empty() && words_in(heading).windows(name.len()).any(|words| words == name)
}

fn words_of(heading: &str) -> Vec<String> {
    heading.split_whitespace().map(str::to_lowercase).collect()
}

/// A heading without what a course system adds to it: its own number for the column, its maximum,
/// or its kind.
fn assignment_name(heading: &str) -> &str {
    let added = regex!(concat!(
        r"\s*(\(\d+\)|\(Real\)|(\[[^\[]*\])?\s*\|\d+|Points Grade(\s*<.*>)?",
        r"|[(（]\s*(满分[:：]?\s*[\d.]+\s*分?|[\d.]+\s*(分|pts|points))\s*[)）])$",
    ));
    &heading[..added.find(heading).map_or(heading.len(), |added| added.start())]
}

/// A file states a maximum in the heading, in a row under the header, or in a column of its own.
fn stated_maximum(list: &ClassList, column: usize) -> Option<Points> {
    let heading = list.columns.title(column);
    let rows = &list.columns.table.rows;
    let stated = if let Some(number) = maximum_in(&heading) {
        number
    } else if let Some(row) = row_of_maximums(list) {
        rows[row].cell(column)
    } else {
        let first_student = &rows[*list.rows.first()?];
        first_student.cell(column_of_maximums(&list.columns, &heading)?)
    };
    Points::parse(stated).filter(|&max| max > Points::ZERO)
}

fn maximum_in(heading: &str) -> Option<&str> {
    let in_words = regex!(concat!(
        r"(?i)(?:MaxPoints|Total Pts|out of|满分|总分)\s*[:：]?\s*(?:up to )?(\d+(?:[.,]\d+)?)",
        r"|[(（]\s*(\d+(?:[.,]\d+)?)\s*(?:分|pts|points)\s*[)）]",
    ));
    let number = in_words.captures(heading)?.iter().flatten().nth(1)?;
    Some(number.as_str())
}

fn column_of_maximums(columns: &Columns, heading: &str) -> Option<usize> {
    let name = normalised(heading);
    columns.headings().iter().position(|other| match normalised(other).strip_prefix(&name) {
        Some(rest) => is_a_maximum(rest),
        None => GRADES.contains(&name.as_str()) && is_a_maximum(other),
    })
}

fn row_of_maximums(list: &ClassList) -> Option<usize> {
    let states_them = |row: &Row| row.filled().any(is_a_maximum);
    list.columns.body().find(|(_, row)| states_them(row)).map(|(index, _)| index)
}

fn is_a_maximum(label: &str) -> bool {
    MAXIMUMS.contains(&&*normalised(label))
}

/// The new column goes last, unless the last column marks the end of the line.
fn add_column(columns: &mut Columns, heading: &str) -> usize {
    // A list of one column has no separator of its own for the copy to keep.
    if columns.table.width() == 1 {
        columns.table.file_kind = FileKind::Text { separator: ',', unclosed_quote: None };
    }
    let end_marker =
        columns.headings().iter().position(|title| normalised(title).starts_with("endofline"));
    let column = end_marker.unwrap_or(columns.table.width());
    for (index, row) in columns.table.rows.iter_mut().enumerate() {
        let cell = if columns.header == Some(index) { heading.into() } else { String::new() };
        row.cells.resize(row.cells.len().max(column), String::new());
        row.cells.insert(column, cell);
    }
    column
}

/// The mark that the file's own numbers use. Where they do not tell, semicolons suggest a comma.
fn decimal_mark(table: &FileTable) -> &'static str {
    let cells = || table.rows.iter().flat_map(Row::filled);
    let commas = cells().filter(|cell| regex!(r"^\d+,\d\d?$").is_match(cell)).count();
    let points = cells().filter(|cell| regex!(r"^\d+\.\d\d?$").is_match(cell)).count();
    let has_semicolons = table.separator() == Some(';');
    if commas > points || (commas == points && has_semicolons) { "," } else { "." }
}
