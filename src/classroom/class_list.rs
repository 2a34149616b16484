//! The students in a teacher's list, and nothing else that is in it.

use std::collections::{HashMap, HashSet};

use super::columns::{Chosen, Columns, Heading, normalised};
use super::spreadsheet::{FileKind, FileTable, Row, SEPARATORS, Spreadsheet, unescaped};
use super::students::{Student, StudentLookup, has_lost_digits, is_a_participant, plain_id};
use crate::text::{Text, classroom as words};

pub const MOST_STUDENTS: usize = 2000;
/// A longer name or id has swallowed other cells.
const LONGEST_NAME: usize = 200;
/// The rows that gradebooks put among the students, without their spaces.
const NOT_STUDENTS: &str = "pointspossible points maxpoints total totals average classaverage \
                            maximum minimum studenttest teststudent \
                            合计 总计 平均 平均分 满分 最高分 最低分 备注";
/// People have these names too, so such a row is a student's if it also has an id.
const ALSO_NAMES: &str = "sum mean median count date";

pub struct ClassList {
    pub students: Vec<Student>,
    /// Each student's index among the table's rows.
    pub rows: Vec<usize>,
    pub columns: Columns,
    /// Which columns were chosen, and which rows were skipped.
    pub notices: Vec<Text>,
}

/// Whether the students who are looked for in a list have the same kind of id as the list.
#[derive(Clone, Copy, PartialEq)]
enum SameIds {
    No,
    Perhaps,
    /// Someone has been found by both id and name.
    Yes,
}

impl ClassList {
    pub fn read(file: &Spreadsheet, chosen: &Chosen) -> Result<Self, Text> {
        let list = match Columns::find(file, chosen, |_| false)? {
            Some(columns) if !columns.name.is_empty() || !columns.ids.is_empty() => {
                Self::from_table(columns, chosen)?
            }
            _ => Self::from_names(plain_names(file)?),
        };
        match list.students.len() {
            0 => Err(words::NO_STUDENTS),
            1..=MOST_STUDENTS => Ok(list),
            _ => Err(words::too_many_students(MOST_STUDENTS)),
        }
    }

    pub fn has_ids(&self) -> bool {
        self.students.iter().any(|student| !student.id.is_empty())
    }

    /// Where in this list each of `students` is. A place that is in doubt, or taken, is `None`.
    pub fn places(&self, students: &[&Student]) -> Vec<Option<usize>> {
        let mut listed = self.students.clone();
        if !self.has_ids() {
            // A class without ids gets sheets that are numbered in the order of its list.
            for (student, number) in listed.iter_mut().zip(1_usize..) {
                student.id = number.to_string();
            }
        }
        let lookup = StudentLookup::new(&listed);
        let by_id_and_name = |student: &&Student| {
            lookup.by_id(&student.id).filter(|&place| listed[place].name == student.name)
        };
        let mut places: Vec<Option<usize>> = students.iter().map(by_id_and_name).collect();
        let mut taken: HashSet<usize> = places.iter().copied().flatten().collect();

        // A sheet's number is no id, though someone's id may be the same number.
        let same_ids = if !self.has_ids() || are_numbered(students) {
            SameIds::No
        } else if taken.is_empty() {
            SameIds::Perhaps
        } else {
            SameIds::Yes
        };
        for (student, place) in students.iter().zip(&mut places) {
            if place.is_none()
                && let Some(found) = by_id_or_name(student, &listed, &lookup, same_ids)
                && !taken.contains(&found)
            {
                taken.insert(found);
                *place = Some(found);
            }
        }
        places
    }

    fn from_names(names: Vec<String>) -> Self {
        let lines = std::iter::once("name".into()).chain(names.clone());
        let table = FileTable::new(lines.map(|line| vec![line]));
        Self {
            rows: (1..=names.len()).collect(),
            students: names
                .into_iter()
                .map(|name| Student { name, ..Student::default() })
                .collect(),
            columns: Columns { table, header: Some(0), ids: Vec::new(), name: vec![0] },
            notices: Vec::new(),
        }
    }

    fn from_table(columns: Columns, chosen: &Chosen) -> Result<Self, Text> {
        if chosen.name.is_none() {
            check_one_student_a_row(&columns)?;
        }
        let (kept, skipped): (Vec<_>, Vec<_>) =
            columns.body().partition(|(_, row)| is_a_student(&columns, row));
        let (indices, rows): (Vec<usize>, Vec<&Row>) = kept.into_iter().unzip();
        let id_column = match chosen.id {
            Some(_) => columns.ids.first().copied(),
            None => best_id_column(&columns, &rows),
        };
        let alias_columns = [columns.headed(Heading::Id), columns.headed(Heading::Email)].concat();

        let mut students = Vec::new();
        let mut row_of_id = HashMap::new();
        for row in &rows {
            let student = student_in(row, &columns, id_column, &alias_columns)?;
            if !student.id.is_empty()
                && let Some(earlier) = row_of_id.insert(plain_id(&student.id), row.number)
            {
                return Err(words::repeated_id(&student.id, earlier, row.number));
            }
            students.push(student);
        }

        let mut notices = vec![what_was_chosen(&columns, id_column, students.len())];
        for (_, row) in skipped {
            notices.push(words::skipped_row(row.number, row.filled().next().unwrap_or_default()));
        }
        for student in &students {
            if id_column.is_some() && student.id.is_empty() {
                notices.push(words::has_no_id(&student.name));
            }
        }
        Ok(Self { students, rows: indices, columns, notices })
    }
}

fn are_numbered(students: &[&Student]) -> bool {
    students.iter().zip(1_usize..).all(|(student, number)| student.id == number.to_string())
}

/// The place of a student whose id and name are not both those of a listed student.
fn by_id_or_name(
    student: &Student,
    listed: &[Student],
    lookup: &StudentLookup,
    same_ids: SameIds,
) -> Option<usize> {
    let by_name = lookup.by_name(&student.name);
    if same_ids == SameIds::No {
        return by_name;
    }
    match (lookup.by_id(&student.id), by_name) {
        (Some(by_id), Some(by_name)) if by_id != by_name => None,
        (Some(by_id), _) => Some(by_id),
        // Where other students' ids agree, the same name under another id is someone else.
        (None, Some(namesake)) if same_ids == SameIds::Yes && !listed[namesake].id.is_empty() => {
            None
        }
        (None, _) => by_name,
    }
}

/// A printed roster often has two blocks side by side, and the second would go unread.
fn check_one_student_a_row(columns: &Columns) -> Result<(), Text> {
    for &column in &columns.name {
        let heading = columns.title(column);
        let is_alike = |other: &&String| normalised(other) == normalised(&heading);
        if columns.headings().iter().filter(is_alike).count() > 1 {
            return Err(words::two_name_columns(&heading));
        }
    }
    Ok(())
}

fn is_a_student(columns: &Columns, row: &Row) -> bool {
    let mut identifying = columns.name.iter().chain(&columns.ids);
    let Some(&first) = identifying.find(|&&column| !row.cell(column).is_empty()) else {
        return false;
    };
    let name = columns.name_in(row);
    let who = if name.is_empty() { row.cell(first) } else { &name };
    let is_among = |words: &str| words.split(' ').any(|word| word == normalised(who));
    let is_an_id =
        |&column: &usize| row.cell(column) != who && !normalised(row.cell(column)).is_empty();
    let has_an_id = columns.ids.iter().any(is_an_id);
    let is_a_summary = is_among(NOT_STUDENTS) || (is_among(ALSO_NAMES) && !has_an_id);
    let is_the_header_again = row.cell(first) == columns.title(first) && columns.header.is_some();
    // A remark under the table may say who exported the file and when.
    let is_a_remark = row.filled().count() == 1
        && columns.headings().len() > 1
        && (who.contains([':', '：', '#']) || who.split_whitespace().count() > 3);
    let is_a_ruled_line = who.chars().all(|c| "-=:`".contains(c));
    !(is_a_summary || is_the_header_again || is_a_remark || is_a_ruled_line)
}

/// Ids are printed on the sheets, so addresses will not do while there are names.
fn best_id_column(columns: &Columns, rows: &[&Row]) -> Option<usize> {
    let is_mostly =
        |fits: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| fits(row)).count() >= rows.len();
    let has_names = rows.iter().all(|row| !columns.name_in(row).is_empty());
    columns.ids.iter().copied().find(|&column| {
        let holds_addresses = is_mostly(&|row| row.cell(column).contains('@'));
        let holds_ids =
            |row: &Row| !row.cell(column).is_empty() && !is_a_participant(row.cell(column));
        is_mostly(&holds_ids) && !(holds_addresses && has_names)
    })
}

fn student_in(
    row: &Row,
    columns: &Columns,
    id_column: Option<usize>,
    alias_columns: &[usize],
) -> Result<Student, Text> {
    if columns.is_too_long(row) {
        return Err(words::row_too_long(row.number));
    }
    let width = columns.header.map_or(row.cells.len(), |_| columns.headings().len());
    if let [only] = &row.cells[..]
        && width > 1
        && let Some(other) = SEPARATORS.into_iter().find(|&separator| only.contains(separator))
    {
        return Err(words::other_separator(row.number, other));
    }
    let cell = |column: usize| unescaped(row.cell(column)).to_owned();
    let id = id_column.map(cell).unwrap_or_default();
    if has_lost_digits(&id) {
        return Err(words::lost_digits(row.number, &id));
    }
    // A spreadsheet that took the id for a number may have added decimals.
    let id = regex!(r"^(\d+)\.0+$").replace(&id, "$1").into_owned();
    let name = match unescaped(&columns.name_in(row)) {
        "" => id.clone(),
        name => name.into(),
    };
    // A quotation mark that is never closed takes in the lines after it, separators and all.
    let has_swallowed = |text: &str| {
        let last_line = text.rsplit_once('\n').map_or("", |(_, last_line)| last_line);
        let Some(separator) = columns.table.separator() else { return false };
        last_line.split(separator).count() >= width.max(2)
    };
    let is_too_long = id.chars().count().max(name.chars().count()) > LONGEST_NAME;
    if is_too_long || row.cells.last().is_some_and(|last| has_swallowed(last.trim_end())) {
        return Err(words::unclosed_quote(row.number));
    }
    Ok(Student { id, name, aliases: alias_columns.iter().copied().map(cell).collect() })
}

fn what_was_chosen(columns: &Columns, id_column: Option<usize>, students: usize) -> Text {
    let names: Vec<String> = columns.name.iter().map(|&column| columns.title(column)).collect();
    let id = id_column.map(|column| columns.title(column));
    let chosen = words::chosen(students, &names, id.as_deref());
    match &columns.table.file_kind {
        FileKind::Sheet { name, .. } => words::in_sheet(name, chosen),
        FileKind::Text { .. } => chosen,
    }
}

/// A list with no header has one name on each line, and nothing else.
fn plain_names(file: &Spreadsheet) -> Result<Vec<String>, Text> {
    let lines: Vec<String> = match &file.text {
        Some(text) => text.lines().map(String::from).collect(),
        None => {
            let first = file.tables.iter().find(|table| !table.rows.is_empty());
            let rows = first.iter().flat_map(|table| &table.rows);
            rows.map(|row| row.cells.join("\t")).collect()
        }
    };
    let mut names = Vec::new();
    for line in &lines {
        // A spreadsheet ends its lines with a separator for each empty column.
        let line = line.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        if let Some(name) = unquoted(line) {
            names.push(name);
        } else if has_columns(line) {
            return Err(words::columns_without_header(line));
        } else {
            names.push(line.into());
        }
    }
    names.retain(|name| !name.is_empty());
    Ok(names)
}

/// `None` unless the whole line is one quoted cell, in which `""` stands for a quotation mark.
fn unquoted(line: &str) -> Option<String> {
    let inside = line.strip_prefix('"')?.strip_suffix('"')?;
    let has_a_lone_quote = inside.replace("\"\"", "").contains('"');
    if has_a_lone_quote { None } else { Some(inside.replace("\"\"", "\"")) }
}

/// "King, Martin Luther, Jr." is a name. "2701,Ada" and "Ada,A,passed" are rows of a table.
fn has_columns(line: &str) -> bool {
    let fields: Vec<&str> = line.split([',', '，']).collect();
    let is_data = |field: &&str| {
        let is_one_word = !field.trim().contains(' ');
        field.contains('@') || (is_one_word && field.contains(|c: char| c.is_ascii_digit()))
    };
    let has_spaces_after_commas = fields[1..].iter().all(|field| field.starts_with(' '));
    let words: Vec<String> = line.split_whitespace().map(String::from).collect();
    let is_a_header_with_spaces = Heading::Id.is_in(&words) && Heading::Name.is_in(&words);
    line.contains(['\t', ';', '|'])
        || (fields.len() > 1 && fields.iter().any(is_data))
        || (fields.len() > 2 && !has_spaces_after_commas)
        || is_a_header_with_spaces
}
