//! Which of a student's rows is the latest. Some systems list the newest first, and some last.

use std::collections::HashSet;

use super::answers::{Answers, has_a_word};
use crate::classroom::spreadsheet::Row;
use crate::text::{Text, marking as words};

const ATTEMPT: &str = "attempt 次数 第几次";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub struct Order<'a> {
    answers: &'a Answers,
    attempt: Option<usize>,
    /// Each column of times, once for each way in which all of its dates can be read.
    times: Vec<(usize, DateOrder)>,
    response_number: Option<usize>,
}

/// How to read `1/9/27`. A date that starts with its year, or names its month, has one reading.
#[derive(Clone, Copy)]
enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    year_month_day: [u32; 3],
    seconds: u32,
    /// Such as `utc` or `+0800`. Times in different zones are not compared.
    zone: String,
}

impl<'a> Order<'a> {
    pub fn find(answers: &'a Answers) -> Self {
        let is_the_attempt = |&column: &usize| {
            has_a_word(&answers.columns.title(column), ATTEMPT)
                && answers.rows().any(|row| number(row, column).is_some())
        };
        let mut times = Vec::new();
        for column in answers.other_columns() {
            let cells = || answers.rows().map(|row| row.cell(column));
            let readable =
                |order| cells().filter(|cell| Moment::read(cell, order).is_some()).count();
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
            let moment = |row: &Row| Moment::read(row.cell(column), order);
            let zones: HashSet<_> = rows.iter().filter_map(|row| Some(moment(row)?.zone)).collect();
            verdicts.extend(greatest(rows, moment).filter(|_| zones.len() == 1));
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

impl Moment {
    /// Reads `2027-01-09 10:00:00 UTC`, `1/9/27 3:05 PM`, `9 January 2027, 15:05` and
    /// `2027年1月9日 下午3:05`.
    fn read(cell: &str, order: DateOrder) -> Option<Self> {
        // Most cells are no date at all, and this is much quicker than finding that out below.
        if !(6..60).contains(&cell.len()) || !cell.contains([':', '/', '-', '.', '年']) {
            return None;
        }
        let cell = cell.to_lowercase();
        let Some(clock) =
            regex!(r"(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*([ap]m)?").captures(&cell)
        else {
            return Some(Self {
                year_month_day: date(&cell, order)?,
                seconds: 0,
                zone: String::new(),
            });
        };
        let field = |index| clock.get(index).and_then(|it| it.as_str().parse().ok()).unwrap_or(0);
        let hour = match field(1) {
            hour if regex!("pm|下午|晚上").is_match(&cell) => hour % 12 + 12,
            hour if regex!("am|上午|凌晨").is_match(&cell) => hour % 12,
            hour => hour,
        };
        let span = clock.get(0)?.range();
        Some(Self {
            year_month_day: date(&cell[..span.start], order)?,
            seconds: 3600 * hour + 60 * field(2) + field(3),
            zone: cell[span.end..].trim().into(),
        })
    }
}

fn date(text: &str, order: DateOrder) -> Option<[u32; 3]> {
    let pieces = text.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = pieces.filter_map(|piece| piece.parse().ok()).collect();
    let named_month = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
    let is_in_figures = regex!(r"\d\s*[-/.年]\s*\d\d?\s*[-/.月]\s*\d").is_match(text);
    let [year, month, day] = match (&numbers[..], named_month, order) {
        (&[day, year], Some((month, _)), _) => [year, month, day],
        _ if !is_in_figures => return None,
        (&[year @ 1000..=9999, month, day], ..) => [year, month, day],
        (&[day, month, year], _, DateOrder::DayFirst) => [year, month, day],
        (&[month, day, year], _, DateOrder::MonthFirst) => [year, month, day],
        _ => return None,
    };
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some([year % 100, month, day])
}
