//! A table from a form or a quiz, and which of its columns hold the answers.

use super::typed;
use crate::classroom::columns::{Chosen, Columns, is_chinese, keyword};
use crate::classroom::spreadsheet::{Row, Spreadsheet, unescaped};
use crate::homework::rubric::{Part, Points};
use crate::text::{Text, marking as words};

/// Words in the heading of each part. A question on the route may speak of HP too, so order counts.
const ASKED_WITH: [(Part, &str); 3] = [
    (Part::Route, "route path 路线 路径"),
    (Part::Table, "table 表格 dp表 填表"),
    (Part::Hp, "hp health minimum 点数 血量 生命值 最小值"),
];
/// The written question speaks of all three parts.
const WRITTEN_QUESTION: &str = "reason explain why suppose 理由 解释 为什么 假如 简答题";
/// Headings, without their spaces, for the points that the teacher gave for it.
const TEACHERS_POINTS: [&str; 4] = ["reasonpoints", "reasonscore", "简答题得分", "理由得分"];

pub struct Answers {
    pub columns: Columns,
    /// Whether the teacher said which columns name the students.
    pub are_students_chosen: bool,
    /// Each part that was asked, and its column, in the order of the sheet.
    parts: Vec<(Part, usize)>,
}

impl Answers {
    /// `named` are the parts whose columns the teacher gave.
    pub fn read(
        file: &Spreadsheet,
        chosen: &Chosen,
        named: &[(Part, String)],
    ) -> Result<Self, Text> {
        let asks = |heading: &str| mentioned_parts(heading).next().is_some();
        let mut columns = Columns::find(file, chosen, asks)?.ok_or(words::NOBODY_NAMED)?;
        // One chosen column is the only one that says who answered.
        match (&chosen.id, &chosen.name) {
            (Some(_), None) => columns.name.clear(),
            (None, Some(_)) => columns.ids.clear(),
            _ => {}
        }
        let mut parts = Vec::new();
        for (part, what) in named {
            parts.push((*part, columns.called(what)?));
        }
        // A heading that is just the part's name outranks a question.
        let mut candidates: Vec<usize> = (0..columns.headings().len()).collect();
        candidates.sort_by_key(|&it| {
            !Part::ALL.iter().any(|part| keyword(&columns.title(it)) == part.name())
        });
        for column in candidates {
            let is_free = |part| parts.iter().all(|&(it, taken)| it != part && taken != column);
            let part = part_in(&columns, column).filter(|&part| is_free(part));
            parts.extend(part.map(|part| (part, column)));
        }
        if parts.is_empty() {
            return Err(words::no_answer_columns(columns.headings()));
        }
        parts.sort_unstable();
        Ok(Self {
            columns,
            are_students_chosen: chosen.id.is_some() || chosen.name.is_some(),
            parts,
        })
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> {
        self.parts.iter().map(|&(part, _)| part)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.columns.body().map(|(_, row)| row)
    }

    /// The columns that hold no answer, and so may say who answered or when.
    pub fn other_columns(&self) -> impl Iterator<Item = usize> {
        let width = match self.columns.header {
            Some(_) => self.columns.headings().len(),
            None => self.columns.table.width(),
        };
        (0..width).filter(|&column| self.parts.iter().all(|&(_, taken)| taken != column))
    }

    pub fn title(&self, part: Part) -> String {
        self.column(part).map(|column| self.columns.title(column)).unwrap_or_default()
    }

    pub fn what_was_chosen(&self) -> Text {
        words::marking(&self.parts().map(|part| (part, self.title(part))).collect::<Vec<_>>())
    }

    /// A reminder, if the students answered the written question and it has no points.
    pub fn unmarked_question(&self) -> Option<Text> {
        let was_asked = self.columns.headings().iter().any(|it| has_a_word(it, WRITTEN_QUESTION));
        (was_asked && self.column(Part::Reason).is_none()).then_some(words::REASON_NOT_COUNTED)
    }

    pub fn typed(&self, row: &Row, part: Part) -> String {
        let Some(column) = self.column(part) else { return String::new() };
        let is_last = column + 1 == self.columns.headings().len();
        let typed = match row.cells.get(column..) {
            // Commas typed in the last column, and not quoted, have made more cells.
            Some(rest) if is_last => rest.join(" "),
            _ => row.cell(column).into(),
        };
        unescaped(typed.trim()).into()
    }

    fn column(&self, part: Part) -> Option<usize> {
        self.parts.iter().find(|&&(it, _)| it == part).map(|&(_, column)| column)
    }
}

/// The part that a column's heading asks for. Where it speaks of several, the cells decide.
fn part_in(columns: &Columns, column: usize) -> Option<Part> {
    let heading = columns.title(column);
    let cells = || columns.body().map(|(_, row)| row.cell(column)).filter(|it| !it.is_empty());
    let count = |fits: fn(&str) -> bool| cells().filter(|cell| fits(cell)).count();
    if has_a_word(&heading, WRITTEN_QUESTION) || TEACHERS_POINTS.contains(&&*keyword(&heading)) {
        // Under a bare `reason`, numbers are the teacher's points and words are the students'.
        let numbers = count(|cell| Points::parse(cell).is_some());
        let is_bare = keyword(&heading) == Part::Reason.name() && 2 * numbers > cells().count();
        return (is_bare || TEACHERS_POINTS.contains(&&*keyword(&heading))).then_some(Part::Reason);
    }
    let fitting = |part: &Part| match part {
        Part::Route => count(|cell| typed::route(cell).is_some()),
        Part::Table => count(|cell| typed::numbers(cell).is_some_and(|it| it.len() > 3)),
        Part::Hp | Part::Reason => count(|cell| typed::hp(cell).is_some()),
    };
    match mentioned_parts(&heading).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        ref several => several.iter().copied().rev().max_by_key(fitting),
    }
}

fn mentioned_parts(heading: &str) -> impl Iterator<Item = Part> {
    let mentioned = ASKED_WITH.into_iter().filter(|(_, words)| has_a_word(heading, words));
    mentioned.map(|(part, _)| part)
}

/// `words` has spaces between them. Chinese has none between its words, so it is found anywhere.
pub fn has_a_word(heading: &str, words: &str) -> bool {
    let heading = heading.to_lowercase();
    words.split(' ').any(|word| match word.contains(is_chinese) {
        true => heading.contains(word),
        false => heading.split(|c: char| !c.is_ascii_alphabetic()).any(|its| its == word),
    })
}
