//! A table from a form or a quiz, and which of its columns hold the answers.

use std::collections::BTreeMap;

use super::typed;
use crate::classroom::columns::{Chosen, Columns, is_chinese, keyword};
use crate::classroom::spreadsheet::{Row, Spreadsheet, unescaped};
use crate::homework::rubric::{Part, Points, Rubric};
use crate::text::{Text, marking as words};

/// Words in the heading of each part. A question on the route may speak of HP too, so order counts.
const ASKED_WITH: [(Part, &str); 3] = [
    (Part::Route, "route path 路线 路径"),
    (Part::Table, "table 表格 dp表 填表"),
    (Part::Hp, "hp health minimum 点数 血量 生命值 最小值"),
];
/// The written question speaks of all three parts.
const WRITTEN_QUESTION: &str = "reason explain why suppose 理由 解释 为什么 假如 简答题";
/// Headings, without their spaces, for the teacher's points for the written question.
const TEACHERS_POINTS: [&str; 4] = ["reasonpoints", "reasonscore", "简答题得分", "理由得分"];
/// Headings for an attempt's number. Only these will do, since "Attempts left" counts downwards.
const ATTEMPT: [&str; 7] =
    ["attempt", "attemptnumber", "attemptno", "次数", "提交次数", "答题次数", "第几次"];

pub struct Answers {
    pub columns: Columns,
    /// Whether the teacher said which columns name the students.
    pub are_students_chosen: bool,
    /// Each part that was asked, and every column that could hold the students' answers to it.
    parts: BTreeMap<Part, Vec<usize>>,
    teachers_points: Option<usize>,
    attempt_number: Option<usize>,
}

impl Answers {
    /// `named` are the parts whose columns the teacher gave. The column given for the written
    /// question holds the teacher's points. A part that is worth nothing is not marked.
    pub fn read(
        file: &Spreadsheet,
        chosen: &Chosen,
        named: &[(Part, String)],
        rubric: Rubric,
    ) -> Result<Self, Text> {
        let asks = |heading: &str| mentioned_parts(heading).next().is_some();
        let mut columns = Columns::find(file, chosen, asks)?.ok_or(words::NOBODY_NAMED)?;
        // One chosen column is the only one that says who answered.
        match (&chosen.id, &chosen.name) {
            (Some(_), None) => columns.name.clear(),
            (None, Some(_)) => columns.ids.clear(),
            _ => {}
        }
        let mut given = BTreeMap::new();
        for (part, what) in named {
            given.insert(*part, columns.called(what)?);
        }
        let chosen_points = given.remove(&Part::Reason);
        let teachers_points = chosen_points.or(first_headed(&columns, &TEACHERS_POINTS));
        let taken: Vec<usize> = given.values().copied().chain(teachers_points).collect();
        let mut parts = parts_by_heading(&columns, &taken);
        parts.extend(given.iter().map(|(&part, &column)| (part, vec![column])));
        if teachers_points.is_some() {
            parts.entry(Part::Reason).or_default();
        }
        if parts.is_empty() {
            return Err(words::no_answer_columns(columns.headings()));
        }
        parts.retain(|&part, _| rubric.points(part) > Points::ZERO);
        if parts.is_empty() {
            return Err(words::WORTH_NOTHING);
        }
        let attempt_number = first_headed(&columns, &ATTEMPT);
        let are_students_chosen = chosen.id.is_some() || chosen.name.is_some();
        Ok(Self { columns, are_students_chosen, parts, teachers_points, attempt_number })
    }

    /// In the order of the sheet.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        self.parts.keys().copied()
    }

    /// A student who handed in nothing may still have a row, which is left out.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        let has_answers =
            |row: &&Row| self.answer_columns().any(|column| !typed::is_blank(row.cell(column)));
        self.columns.body().map(|(_, row)| row).filter(has_answers)
    }

    /// The columns that hold no answer, and so may say who answered.
    pub fn other_columns(&self) -> impl Iterator<Item = usize> {
        let width = match self.columns.header {
            Some(_) => self.columns.headings().len(),
            None => self.columns.table.width(),
        };
        (0..width).filter(|&column| self.answer_columns().all(|taken| taken != column))
    }

    /// The index of the row with the highest attempt number, if each has a number of its own.
    pub fn latest(&self, rows: &[&Row]) -> Option<usize> {
        let mut by_number = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            let number: usize =
                row.cell(self.attempt_number?).trim_end_matches(".0").parse().ok()?;
            if by_number.insert(number, index).is_some() {
                return None;
            }
        }
        by_number.into_values().last()
    }

    pub fn titles(&self, part: Part) -> Vec<String> {
        self.parts[&part].iter().map(|&column| self.columns.title(column)).collect()
    }

    /// Which columns were chosen.
    pub fn notices(&self) -> Vec<Text> {
        let mut chosen: Vec<_> = self.parts().map(|part| (part, self.titles(part))).collect();
        if let Some((Part::Reason, titles)) = chosen.last_mut()
            && let Some(column) = self.teachers_points
        {
            titles.push(self.columns.title(column));
        }
        let mut notices = vec![words::marking(&chosen)];
        if let Some(column) = self.attempt_number {
            notices.push(words::by_attempt(&self.columns.title(column)));
        }
        notices
    }

    /// What was typed in each column that could hold the answer.
    pub fn typed(&self, row: &Row, part: Part) -> Vec<String> {
        self.parts[&part].iter().map(|&column| self.cell(row, column)).collect()
    }

    pub fn teachers_points(&self, row: &Row) -> String {
        self.teachers_points.map(|column| self.cell(row, column)).unwrap_or_default()
    }

    fn cell(&self, row: &Row, column: usize) -> String {
        let is_last = column + 1 == self.columns.headings().len();
        let typed = match row.cells.get(column..) {
            // Commas typed in the last column, and not quoted, have made more cells.
            Some(rest) if is_last => rest.join(" "),
            _ => row.cell(column).into(),
        };
        unescaped(typed.trim()).into()
    }

    fn answer_columns(&self) -> impl Iterator<Item = usize> {
        self.parts.values().flatten().copied().chain(self.teachers_points)
    }
}

fn first_headed(columns: &Columns, keywords: &[&str]) -> Option<usize> {
    let fits = |&column: &usize| keywords.contains(&keyword(&columns.title(column)).as_str());
    (0..columns.headings().len()).find(fits)
}

/// The columns that ask for each part. An empty column counts only if the part has no better one.
fn parts_by_heading(columns: &Columns, taken: &[usize]) -> BTreeMap<Part, Vec<usize>> {
    let mut parts: BTreeMap<Part, Vec<usize>> = BTreeMap::new();
    for column in (0..columns.headings().len()).filter(|column| !taken.contains(column)) {
        if let Some(part) = part_in(columns, column) {
            parts.entry(part).or_default().push(column);
        }
    }
    for candidates in parts.values_mut() {
        let first = candidates[0];
        candidates.retain(|&column| filled_cells(columns, column).next().is_some());
        if candidates.is_empty() {
            candidates.push(first);
        }
    }
    parts
}

/// The part that a column's heading asks for. If the heading speaks of several, the cells decide.
fn part_in(columns: &Columns, column: usize) -> Option<Part> {
    let heading = columns.title(column);
    if has_a_word(&heading, WRITTEN_QUESTION) {
        return Some(Part::Reason);
    }
    let count =
        |fits: fn(&str) -> bool| filled_cells(columns, column).filter(|cell| fits(cell)).count();
    let fitting = |part: &Part| match part {
        Part::Route => count(|cell| typed::route(cell).is_some()),
        Part::Table => count(|cell| typed::numbers(cell).is_some_and(|numbers| numbers.len() > 3)),
        Part::Hp | Part::Reason => count(|cell| typed::hp(cell).is_some()),
    };
    let mentioned: Vec<Part> = mentioned_parts(&heading).collect();
    if let [only] = mentioned[..] {
        return Some(only);
    }
    // `max_by_key` takes the last of equals, and the first part should win a tie.
    mentioned.into_iter().rev().max_by_key(fitting)
}

fn filled_cells(columns: &Columns, column: usize) -> impl Iterator<Item = &str> {
    columns.body().map(move |(_, row)| row.cell(column)).filter(|cell| !typed::is_blank(cell))
}

fn mentioned_parts(heading: &str) -> impl Iterator<Item = Part> {
    let mentioned = ASKED_WITH.into_iter().filter(|(_, words)| has_a_word(heading, words));
    mentioned.map(|(part, _)| part)
}

/// `words` are separated by spaces. Chinese is written without spaces, so its words match anywhere.
pub fn has_a_word(heading: &str, words: &str) -> bool {
    let heading = heading.to_lowercase();
    words.split(' ').any(|word| {
        if word.contains(is_chinese) {
            heading.contains(word)
        } else {
            heading.split(|c: char| !c.is_ascii_alphabetic()).any(|piece| piece == word)
        }
    })
}
