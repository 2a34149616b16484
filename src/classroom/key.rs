//! Which dungeon each student gets, and the `key.csv` that remembers it.

use std::collections::HashSet;

use super::columns::{Chosen, Columns};
use super::spreadsheet::{Spreadsheet, Table, unescaped};
use super::students::Student;
use crate::dungeon::Dungeon;
use crate::dungeon::read::fold_char;
use crate::generate::{Code, Dice, LARGEST_GRADED_SIDE};
use crate::homework::rubric::{Points, Rubric};
use crate::solve;
use crate::text::{Text, export as words, marking};

/// How many seeds may be passed over, for each sheet, because their dungeon was already assigned.
const REPEATS_ALLOWED: usize = 20;
const SEEDS_FOR_IDS: usize = 1_000_000_000;

const HEADINGS: [&str; 7] = ["id", "name", "code", "hp", "route", "table", "worth"];

pub struct Key {
    pub assignments: Vec<Assignment>,
    /// The points that are printed on the sheets.
    pub rubric: Rubric,
}

pub struct Assignment {
    pub student: Student,
    pub code: Code,
    pub dungeon: Dungeon,
}

/// From `first` and the codes after it, passing over repeats. The sheet's number is the id.
pub fn assign_in_order(first: Code, students: &[Student]) -> Result<Vec<Assignment>, Text> {
    let mut assigned = HashSet::new();
    let mut assignments = Vec::new();
    let mut codes = (0..students.len() * REPEATS_ALLOWED).map(|n| first.plus(n as u64));
    while let Some(student) = students.get(assignments.len()) {
        let code = codes.next().ok_or_else(|| words::too_few_dungeons(students.len()))?;
        let dungeon = code.dungeon()?;
        if assigned.insert(dungeon.clone()) {
            let student = Student { id: (assignments.len() + 1).to_string(), ..student.clone() };
            assignments.push(Assignment { student, code, dungeon });
        }
    }
    Ok(assignments)
}

/// Each from the seed and one student's id, so that a late student changes nobody else's.
pub fn assign_by_id(first: Code, students: &[Student]) -> Result<Vec<Assignment>, Text> {
    let mut assignments = Vec::new();
    for student in students {
        let id = seed_text(if student.id.is_empty() { &student.name } else { &student.id });
        let mut ingredients = vec![first.seed()];
        ingredients.extend(id.bytes().map(u64::from));
        let seed = Dice::new(&ingredients).below(SEEDS_FOR_IDS) as u64;
        let code = Code::new(first.difficulty(), first.size(), seed)?;
        assignments.push(Assignment { student: student.clone(), code, dungeon: code.dungeon()? });
    }
    Ok(assignments)
}

/// This must never change, or a class whose sheets are made again would get other dungeons.
fn seed_text(id: &str) -> String {
    let folded = id.chars().map(fold_char).filter(|c| !c.is_whitespace());
    let id: String = folded.flat_map(char::to_lowercase).collect();
    let number = id.strip_suffix(".0").unwrap_or(&id).parse::<u128>();
    number.map_or(id, |number| number.to_string())
}

impl Key {
    pub fn table(&self) -> Table {
        let worth = self.rubric.0.map(|points| points.to_string()).join(" + ");
        let mut rows = vec![HEADINGS.map(String::from).into()];
        for Assignment { student, code, dungeon } in &self.assignments {
            let table = solve::Table::new(dungeon);
            let line = |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
            rows.push(vec![
                student.id.clone(),
                student.name.clone(),
                code.to_string(),
                table.min_hp().to_string(),
                table.best_route().to_string(),
                table.rows().map(line).collect::<Vec<_>>().join(" / "),
                worth.clone(),
            ]);
        }
        Table::new(rows)
    }

    /// The answers are worked out afresh from the codes.
    pub fn read(file: &Spreadsheet) -> Result<Self, Text> {
        let columns = Columns::find(file, &Chosen::default(), |_| false)?;
        let columns = columns.ok_or(marking::NOT_A_KEY)?;
        let code_column = columns.called("code").map_err(|_| marking::NOT_A_KEY)?;
        let mut assignments = Vec::new();
        for (_, row) in columns.body() {
            let written = row.cell(code_column);
            let fits = |code: &Code| code.size().rows.max(code.size().cols) <= LARGEST_GRADED_SIDE;
            let code = written.parse().ok().filter(fits);
            let code = code.ok_or_else(|| marking::bad_code(row.number, written))?;
            let id = columns.ids.first().map_or("", |&column| unescaped(row.cell(column))).into();
            let name = unescaped(&columns.name_in(row)).into();
            let student = Student { id, name, aliases: Vec::new() };
            assignments.push(Assignment { student, code, dungeon: code.dungeon()? });
        }
        let (_, first) = columns.body().next().ok_or(marking::NOT_A_KEY)?;
        let rubric = match columns.called("worth") {
            Ok(column) => rubric_in(first.cell(column)).ok_or(marking::NOT_A_KEY)?,
            // A key without that column belongs to sheets with the usual points.
            Err(_) => Rubric::default(),
        };
        Ok(Self { assignments, rubric })
    }
}

/// Reads `4 + 2 + 2 + 2`.
fn rubric_in(cell: &str) -> Option<Rubric> {
    let points: Option<Vec<Points>> = cell.split('+').map(Points::parse).collect();
    Some(Rubric(points?.try_into().ok()?))
}
