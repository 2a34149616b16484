//! Which of a student's rows is the latest. Some systems list the newest first, and some last.

use std::collections::HashSet;

use super::answers::{Answers, has_a_word};
use super::timestamp::{DateOrder, Timestamp};
use crate::classroom::spreadsheet::Row;
use crate::text::{Text, marking as words};

const ATTEMPT: &str = "attempt 次数 第几次";

pub struct AttemptOrder<'a> {
    answers: &'a Answers,
    attempt: Option<usize>,
    /// Each column of times, once for each way in which all of its dates can be read.
    times: Vec<(usize, DateOrder)>,
    response_number: Option<usize>,
}

impl<'a> AttemptOrder<'a> {
    pub fn find(answers: &'a Answers) -> Self {
        let is_the_attempt = |&column: &usize| {
            has_a_word(&answers.columns.title(column), ATTEMPT)
                && answers.rows().any(|row| number(row, column).is_some())
        };
        let mut times = Vec::new();
        for column in answers.other_columns() {
            let cells = || answers.rows().map(|row| row.cell(column));
            let readable =
                |order| cells().filter(|cell| Timestamp::read(cell, order).is_some()).count();
            let readings =
                [DateOrder::DayFirst, DateOrder::MonthFirst].map(|it| (readable(it), it));
            let most = readings[0].0.max(readings[1].0);
            let best = readings
                .into_iter()
                .filter(|&(count, _)| count == most && 2 * count > cells().count());
            times.extend(best.map(|(_, order)| (column, order)));
        }
        let is_a_form = !times.is_empty() && answers.other_columns().next() == Some(0);
        Self {
            answers,
            attempt: answers.other_columns().find(is_the_attempt),
            response_number: (is_a_form && counts_the_rows(answers)).then_some(0),
            times,
        }
    }

    /// The column in which a form numbers its responses, whatever it calls that column.
    pub fn response_number(&self) -> Option<usize> {
        self.response_number
    }

    /// An index into `rows`, or `None` if the file does not say.
    pub fn latest(&self, rows: &[&Row]) -> Option<usize> {
        let by_number = |column: Option<usize>| greatest(rows, |row| number(row, column?));
        let only = (rows.len() == 1).then_some(0);
        only.or_else(|| by_number(self.attempt))
            .or_else(|| self.latest_by_time(rows))
            .or_else(|| by_number(self.response_number))
    }

    pub fn what_was_chosen(&self) -> Text {
        let column = self.attempt.or(self.times.last().map(|&(column, _)| column));
        words::repeated(column.map(|it| self.answers.columns.title(it)).as_deref())
    }

    /// Every column of times, and every reading of it, that tells the rows apart must agree.
    fn latest_by_time(&self, rows: &[&Row]) -> Option<usize> {
        let mut verdicts = HashSet::new();
        for &(column, order) in &self.times {
            let timestamp = |row: &Row| Timestamp::read(row.cell(column), order);
            let zones: HashSet<_> =
                rows.iter().filter_map(|row| Some(timestamp(row)?.zone)).collect();
            verdicts.extend(greatest(rows, timestamp).filter(|_| zones.len() == 1));
        }
        verdicts.iter().copied().next().filter(|_| verdicts.len() == 1)
    }
}

/// The row with the greatest key. `None` if two share it, or if a row has no key.
fn greatest<Key: Ord>(rows: &[&Row], key: impl Fn(&Row) -> Option<Key>) -> Option<usize> {
    let keys: Vec<Key> = rows.iter().map(|row| key(row)).collect::<Option<_>>()?;
    let greatest = keys.iter().max()?;
    let is_shared = keys.iter().filter(|&key| key == greatest).count() > 1;
    keys.iter().position(|key| key == greatest).filter(|_| !is_shared)
}

fn number(row: &Row, column: usize) -> Option<usize> {
    row.cell(column).trim_end_matches(".0").parse().ok()
}

/// Whether the first column counts up or down, with gaps where responses were deleted.
fn counts_the_rows(answers: &Answers) -> bool {
    let numbers: Option<Vec<usize>> = answers.rows().map(|row| number(row, 0)).collect();
    let Some(numbers) = numbers else { return false };
    let are_small = numbers.iter().all(|&number| number <= 2 * numbers.len() + 10);
    let is_about_sheets = has_a_word(&answers.columns.title(0), "sheet student 作业 学号");
    let are_in_order = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
    are_small && are_in_order && !is_about_sheets
}
