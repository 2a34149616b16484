//! Whose each row of answers is. A heading is only a hint: the values must agree with the key.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::answers::{Answers, has_a_word};
use crate::classroom::columns::{Heading, normalised};
use crate::classroom::spreadsheet::{Row, unescaped};
use crate::classroom::students::{Student, StudentLookup};
use crate::text::{Text, marking as words};

/// Words in a question that asks who is answering.
const ASKS_WHO: &str = "id sheet name who 学号 编号 姓名 第几份";
const ASKS_WHEN: &str = "time timestamp date submitted started completed 时间 日期";

pub struct Identity<'a> {
    /// One for each student.
    pub work: Vec<Work<'a>>,
    /// The rows that name nobody.
    pub unknown: Vec<&'a Row>,
    /// Which columns were used, and who each unknown row claims to be from.
    pub notices: Vec<Text>,
}

#[derive(Clone, Default)]
pub struct Work<'a> {
    pub rows: Vec<&'a Row>,
    /// A reason to doubt that these rows are this student's.
    pub doubt: Option<Text>,
}

/// A column, or the two halves of a name, that may say whose each row is.
struct Candidate {
    title: String,
    /// One for each row.
    cells: Vec<String>,
    students: Vec<Option<usize>>,
}

impl<'a> Identity<'a> {
    pub fn find(answers: &'a Answers, students: &[Student]) -> Result<Self, Text> {
        let rows: Vec<&Row> = answers.rows().collect();
        let candidates = candidates(answers, students);
        let Some(best) = candidates.first() else {
            return Err(if rows.is_empty() {
                words::NO_ANSWERS
            } else if starts_with_a_count_of_responses(answers) {
                words::only_response_numbers(&answers.columns.title(0))
            } else {
                words::nobody_found(answers.columns.headings(), &students[0].label())
            });
        };
        for other in &candidates[1..] {
            best.check_agreement(other, &rows)?;
        }

        let mut work = vec![Work::default(); students.len()];
        let mut unknown = Vec::new();
        let titles: Vec<String> = candidates.iter().map(|column| column.title.clone()).collect();
        let mut notices = vec![words::students_from(&titles)];
        for (index, &row) in rows.iter().enumerate() {
            let named: BTreeSet<usize> =
                candidates.iter().filter_map(|column| column.students[index]).collect();
            let cells = candidates.iter().map(|column| column.cells[index].clone());
            let cells: Vec<String> = cells.filter(|cell| !cell.is_empty()).collect();
            if named.is_empty() {
                unknown.push(row);
                notices.push(words::unknown(row.number, &cells.join(" ")));
            }
            for &student in &named {
                work[student].rows.push(row);
                if named.len() > 1 {
                    work[student].doubt = Some(words::two_students_in_a_row(row.number, &cells));
                }
            }
        }
        for work in work.iter_mut().filter(|work| work.doubt.is_none()) {
            work.doubt = different_names(answers, &work.rows);
        }
        Ok(Self { work, unknown, notices })
    }
}

/// A form, which has a column for the time, may number its responses and call that number `ID`.
fn starts_with_a_count_of_responses(answers: &Answers) -> bool {
    let columns = &answers.columns;
    let is_a_form = columns.headings().iter().any(|heading| has_a_word(heading, ASKS_WHEN));
    if !is_a_form || has_a_word(&columns.title(0), "sheet student 作业 学号") {
        return false;
    }
    let number = |(_, row): (usize, &Row)| row.cell(0).trim_end_matches(".0").parse().ok();
    let Some(numbers) = columns.body().map(number).collect::<Option<Vec<usize>>>() else {
        return false;
    };
    // There are gaps where responses were deleted.
    let are_small = numbers.iter().all(|&number| number <= 2 * numbers.len() + 10);
    are_small && (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b))
}

/// The columns that name students of the key. The column that names most comes first.
fn candidates(answers: &Answers, students: &[Student]) -> Vec<Candidate> {
    let lookup = StudentLookup::new(students);
    let columns = &answers.columns;
    let of_column = |column: usize| {
        let cells = answers.rows().map(|row| row.cell(column).to_owned());
        Candidate::new(columns.title(column), cells, &lookup)
    };
    let mut candidates = Vec::new();
    if columns.name.len() > 1 {
        let titles: Vec<String> =
            columns.name.iter().map(|&column| columns.title(column)).collect();
        let names = answers.rows().map(|row| columns.name_in(row));
        candidates.push(Candidate::new(titles.join(" + "), names, &lookup));
    }
    let is_half_a_name = |column: &usize| columns.name.len() > 1 && columns.name.contains(column);
    for column in answers.other_columns().filter(|column| !is_half_a_name(column)) {
        let is_headed = columns.ids.contains(&column) || columns.name.contains(&column);
        if answers.are_students_chosen {
            if is_headed {
                candidates.push(of_column(column));
            }
        } else if column > 0 || !starts_with_a_count_of_responses(answers) {
            let candidate = of_column(column);
            // Any count, such as a score or a section, can pass for the number of a sheet.
            let asks_who = is_headed || has_a_word(&candidate.title, ASKS_WHO);
            if asks_who || !candidate.is_only_numbers() {
                candidates.push(candidate);
            }
        }
    }
    candidates.sort_by_cached_key(|column| Reverse(column.students_named()));
    let most = candidates.first().map_or(0, Candidate::students_named);
    // A column that names few students may do so by chance, or may name their group's leader.
    candidates
        .retain(|column| 2 * column.students_named() > most || column.names_each_in_words_once());
    candidates
}

/// Two people who give one id or sheet number cannot both be its student.
fn different_names(answers: &Answers, rows: &[&Row]) -> Option<Text> {
    let columns = &answers.columns;
    let addresses = columns.headed(Heading::Email);
    let address = |row: &Row| addresses.iter().map(|&column| row.cell(column)).collect::<String>();
    let differ = |of: &dyn Fn(&Row) -> String| {
        let values = rows.iter().map(|row| normalised(&of(row))).filter(|value| !value.is_empty());
        values.collect::<HashSet<_>>().len() > 1
    };
    let are_two_people = differ(&|row| columns.name_in(row)) || differ(&address);
    let numbers: Vec<usize> = rows.iter().map(|row| row.number).collect();
    if are_two_people { Some(words::different_names(&numbers)) } else { None }
}

impl Candidate {
    fn new(title: String, cells: impl Iterator<Item = String>, lookup: &StudentLookup) -> Self {
        let cells: Vec<String> = cells.map(|cell| unescaped(&cell).to_owned()).collect();
        let students = cells.iter().map(|cell| lookup.by_typed(cell)).collect();
        Self { title, cells, students }
    }

    fn names_each_in_words_once(&self) -> bool {
        !self.is_only_numbers() && self.students.iter().flatten().count() == self.students_named()
    }

    fn students_named(&self) -> usize {
        self.students.iter().flatten().collect::<HashSet<_>>().len()
    }

    /// Whether every cell that names a student is a number of at most three digits.
    fn is_only_numbers(&self) -> bool {
        let small_number = regex!(r"^\d{1,3}(\.0+)?$");
        let mut cells = self.cells.iter().zip(&self.students);
        cells.all(|(cell, student)| student.is_none() || small_number.is_match(cell))
    }

    /// A few rows that differ are slips of the finger. More mean that a column is not what it seems.
    fn check_agreement(&self, other: &Self, rows: &[&Row]) -> Result<(), Text> {
        let both = |index: usize| self.students[index].zip(other.students[index]);
        let compared = (0..rows.len()).filter_map(both).count();
        let differs = |&index: &usize| both(index).is_some_and(|(one, other)| one != other);
        let differing: Vec<usize> = (0..rows.len()).filter(differs).collect();
        match differing.first() {
            Some(&first) if 4 * differing.len() > compared => Err(words::columns_disagree(
                [&self.title, &other.title],
                rows[first].number,
                [&self.cells[first], &other.cells[first]],
            )),
            _ => Ok(()),
        }
    }
}
