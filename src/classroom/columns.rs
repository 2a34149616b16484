//! Finding a table's header, and which column is which.

use std::cmp::Reverse;

use super::spreadsheet::{FileKind, FileTable, Row, Spreadsheet};
use crate::dungeon::read::fold_char;
use crate::text::{Text, classroom as words};

/// How far down a header is looked for.
const MOST_TITLE_ROWS: usize = 30;

/// Headings without their spaces, the likeliest to be meant first.
const IDS: &str = "studentid studentnumber studentno 学号 学生学号 學號 学生编号 学籍号 \
                   sisuserid sisid idnumber matriculationnumber orgdefinedid rollnumber rollno \
                   id sid userid identifier netid username sisloginid loginid login \
                   githubusername 工号 考号 账号 用户名 sheet sheetnumber sheetno \
                   作业编号 编号";
const NAMES: &str = "fullname studentname 姓名 学生姓名 學生姓名 name names 名字 真实姓名 \
                     displayname student students 学生 學生";
const FIRST_NAMES: &str = "firstname givenname forename first 名";
const LAST_NAMES: &str = "lastname surname familyname last 姓 姓氏";
const EMAILS: &str = "email emailaddress 邮箱 电子邮箱 电子邮件";
/// What a form puts before a heading to make a question of it.
const ASKING: &str = "whatis whats please enter type your 请输入 请填写 你的 您的";

#[derive(Clone, Copy)]
pub enum Heading {
    Id,
    Name,
    FirstName,
    LastName,
    Email,
}

/// The columns that the teacher named: each a heading, a letter, or a number from 1.
#[derive(Default)]
pub struct Chosen {
    pub name: Option<String>,
    pub id: Option<String>,
}

impl Chosen {
    fn given(&self) -> impl Iterator<Item = &String> {
        self.id.iter().chain(&self.name)
    }
}

/// A table, and what is known of its columns.
pub struct Columns {
    pub table: FileTable,
    /// An index into the table's rows.
    pub header: Option<usize>,
    /// The columns that could hold ids, the likeliest first.
    pub ids: Vec<usize>,
    /// The whole name, or its parts in the order in which they are written.
    pub name: Vec<usize>,
}

impl Columns {
    /// `None` if there is no header, and no column was chosen. A header has a heading for ids or
    /// names, or a heading that `is_wanted` accepts.
    pub fn find(
        file: &Spreadsheet,
        chosen: &Chosen,
        is_wanted: fn(&str) -> bool,
    ) -> Result<Option<Self>, Text> {
        let is_chosen = chosen.name.is_some() || chosen.id.is_some();
        let (table, header) = match best_header(file, chosen, is_wanted) {
            Some((table, header)) => (table, Some(header)),
            None if is_chosen => (fullest(file)?, None),
            None => return Ok(None),
        };
        if let FileKind::Text { unclosed_quote: Some(row), .. } = table.file_kind {
            return Err(words::unclosed_quote(row));
        }
        let mut columns = Self { table: table.clone(), header, ids: Vec::new(), name: Vec::new() };
        columns.ids = match &chosen.id {
            Some(id) => vec![columns.called(id)?],
            None => columns.headed(Heading::Id),
        };
        columns.name = match &chosen.name {
            Some(name) => vec![columns.called(name)?],
            None => columns.name_parts(),
        };
        Ok(Some(columns))
    }

    /// The rows below the header, each with its index in the table.
    pub fn body(&self) -> impl Iterator<Item = (usize, &Row)> {
        let first = self.header.map_or(0, |header| header + 1);
        let rows = self.table.rows.iter().enumerate().skip(first);
        rows.filter(|(_, row)| row.filled().next().is_some())
    }

    pub fn headings(&self) -> &[String] {
        self.header.map_or(&[], |header| &self.table.rows[header].cells)
    }

    /// A column's heading, or its number if it has none.
    pub fn title(&self, column: usize) -> String {
        match self.headings().get(column).map(|heading| heading.trim()) {
            None | Some("") => (column + 1).to_string(),
            Some(heading) => heading.into(),
        }
    }

    /// The columns with a heading of this kind, the likeliest first.
    pub fn headed(&self, heading: Heading) -> Vec<usize> {
        heading.among(self.headings())
    }

    /// The column that the teacher means.
    pub fn called(&self, what: &str) -> Result<usize, Text> {
        match (&matching(self.headings(), what)[..], position(what)) {
            (&[column], _) => Ok(column),
            ([], Some(column)) if column < self.table.width() => Ok(column),
            ([], _) => Err(words::no_such_column(what, self.headings())),
            _ => Err(words::several_columns(what)),
        }
    }

    /// Whether a row has something beyond the last heading, as when a separator was not quoted.
    pub fn is_too_long(&self, row: &Row) -> bool {
        let mut beyond = self.headings().len()..row.cells.len();
        self.header.is_some() && beyond.any(|column| !row.cell(column).is_empty())
    }

    pub fn name_in(&self, row: &Row) -> String {
        let parts: Vec<&str> = self.name.iter().map(|&column| row.cell(column)).collect();
        // A Chinese name has the family first, and no space.
        if parts.iter().flat_map(|part| part.chars()).all(is_chinese) {
            return parts.into_iter().rev().collect();
        }
        parts.iter().flat_map(|part| part.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    fn name_parts(&self) -> Vec<usize> {
        let best = |heading| self.headed(heading).first().copied();
        let is_bare =
            |column: usize| matches!(&*keyword(&self.headings()[column]), "name" | "名字");
        match (best(Heading::Name), best(Heading::FirstName), best(Heading::LastName)) {
            // Beside "Surname", "Name" is the other half.
            (Some(first), None, Some(last)) if is_bare(first) => vec![first, last],
            (Some(last), Some(first), None) if is_bare(last) => vec![first, last],
            (Some(whole), _, _) => vec![whole],
            (None, first, last) => first.into_iter().chain(last).collect(),
        }
    }
}

impl Heading {
    pub fn is_in(self, headings: &[String]) -> bool {
        !self.among(headings).is_empty()
    }

    fn among(self, headings: &[String]) -> Vec<usize> {
        let mut ranked = Vec::new();
        for (column, heading) in headings.iter().enumerate() {
            if let Some(rank) = self.rank(heading) {
                ranked.push((rank, column));
            }
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, column)| column).collect()
    }

    fn rank(self, heading: &str) -> Option<usize> {
        let known = match self {
            Self::Id => IDS,
            Self::Name => NAMES,
            Self::FirstName => FIRST_NAMES,
            Self::LastName => LAST_NAMES,
            Self::Email => EMAILS,
        };
        // A heading may offer two words, as 学号/工号 does.
        let keywords = without_remark(heading).split('/').map(keyword);
        keywords.filter_map(|keyword| known.split(' ').position(|word| word == keyword)).min()
    }
}

/// The table and the index of the row that looks most like a header. The earliest wins a tie.
fn best_header<'a>(
    file: &'a Spreadsheet,
    chosen: &Chosen,
    is_wanted: fn(&str) -> bool,
) -> Option<(&'a FileTable, usize)> {
    // A table whose columns are given by position may have no header, and then none is invented.
    let is_by_position = chosen.given().any(|what| position(what).is_some());
    let mut candidates = Vec::new();
    for table in &file.tables {
        for (index, row) in table.rows.iter().enumerate().take(MOST_TITLE_ROWS) {
            let mut score = header_score(row, chosen);
            if !is_by_position && row.filled().count() > 1 && row.filled().any(is_wanted) {
                score += 1;
            }
            if score > 0 {
                let scores = (score, separator_score(table, row));
                candidates.push((scores, table, index));
            }
        }
    }
    let (_, table, index) = candidates.into_iter().min_by_key(|&(scores, ..)| Reverse(scores))?;
    Some((table, index))
}

/// How many rows are as wide as the header, and that width. The right separator scores highest.
fn separator_score(table: &FileTable, header: &Row) -> (usize, usize) {
    let width = header.cells.len();
    // A wider sheet of a workbook is no better than the first.
    if width == 1 || table.separator().is_none() {
        return (0, 0);
    }
    (table.rows.iter().filter(|row| row.cells.len() == width).count(), width)
}

/// How much a row looks like a header. A chosen heading outweighs both ids and names.
fn header_score(row: &Row, chosen: &Chosen) -> usize {
    // "Student, Ada" is a line of a plain list.
    if let [one, other] = &row.cells[..]
        && other.starts_with(' ')
        && [one, other].iter().any(|cell| normalised(cell) == "student")
        && !Heading::Id.is_in(&row.cells)
    {
        return 0;
    }
    let has = |heading: Heading| heading.is_in(&row.cells);
    let has_name = has(Heading::Name) || has(Heading::FirstName) || has(Heading::LastName);
    // A form may know its students by their addresses alone.
    let has_id = has(Heading::Id) || (has(Heading::Email) && !has_name);
    let known_found = [has_id, has_name].into_iter().filter(|&is_found| is_found).count();
    let chosen_headings = chosen.given().filter(|what| position(what).is_none());
    let chosen_found =
        chosen_headings.filter(|what| !matching(&row.cells, what).is_empty()).count();
    3 * chosen_found + known_found
}

/// The table with the most filled cells.
fn fullest(file: &Spreadsheet) -> Result<&FileTable, Text> {
    let cells =
        |table: &FileTable| table.rows.iter().map(|row| row.filled().count()).sum::<usize>();
    file.tables.iter().min_by_key(|table| Reverse(cells(table))).ok_or(words::NO_STUDENTS)
}

/// The columns with exactly this heading, or else with a heading like it, such as `Name (pinyin)`.
fn matching(headings: &[String], wanted: &str) -> Vec<usize> {
    let exact = columns_where(headings, |heading| heading == wanted.trim());
    let wanted = normalised(wanted);
    if !exact.is_empty() || wanted.is_empty() {
        return exact;
    }
    let is_wanted = |heading: &str| normalised(heading) == wanted;
    columns_where(headings, |heading| is_wanted(without_remark(heading)) || is_wanted(heading))
}

/// The columns whose heading fits, without the space around it.
pub fn columns_where(headings: &[String], fits: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..headings.len()).filter(|&column| fits(headings[column].trim())).collect()
}

/// `3` and `C` are both the third column.
fn position(what: &str) -> Option<usize> {
    match what.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => what.parse::<usize>().ok()?.checked_sub(1),
    }
}

fn without_remark(heading: &str) -> &str {
    heading.split(['(', '（', '[', '【']).next().unwrap_or(heading)
}

/// `2. What is your name?` is `name`.
pub fn keyword(heading: &str) -> String {
    let normalised = normalised(heading);
    let mut keyword = normalised.trim_start_matches(|c: char| c.is_ascii_digit());
    for asking in ASKING.split(' ') {
        keyword = keyword.strip_prefix(asking).unwrap_or(keyword);
    }
    keyword.trim_end_matches('是').into()
}

/// Only the letters and digits, in lower case.
pub fn normalised(text: &str) -> String {
    let kept = text.chars().map(fold_char).filter(|c| c.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect()
}

pub fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}')
}
