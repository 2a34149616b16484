//! Which dungeon each student gets, and the `key.csv` that remembers it.

use std::collections::HashSet;

use super::columns::{Chosen, Columns};
use super::register::{Student, plain_id};
use super::spreadsheet::{Spreadsheet, Table, unguarded};
use crate::dungeon::Dungeon;
use crate::generate::{Code, Dice, LARGEST_GRADED_SIDE};
use crate::solve;
use crate::text::{Text, marking, worksheet as words};

/// How many seeds may be passed over, for each sheet, because their dungeon was already dealt.
const REPEATS_ALLOWED: usize = 20;
const SEEDS_FOR_IDS: usize = 1_000_000_000;

pub struct Assignment {
    pub student: Student,
    pub code: Code,
    pub dungeon: Dungeon,
}

/// From `first` and the codes after it, passing over repeats. The sheet's number is the id.
pub fn deal_in_order(first: Code, students: &[Student]) -> Result<Vec<Assignment>, Text> {
    let mut dealt = HashSet::new();
    let mut assignments = Vec::new();
    let mut codes = (0..students.len() * REPEATS_ALLOWED).map(|n| first.plus(n as u64));
    while let Some(student) = students.get(assignments.len()) {
        let code = codes.next().ok_or_else(|| words::too_few_dungeons(students.len()))?;
        let dungeon = code.dungeon()?;
        if dealt.insert(dungeon.clone()) {
            let student = Student { id: (assignments.len() + 1).to_string(), ..student.clone() };
            assignments.push(Assignment { student, code, dungeon });
        }
    }
    Ok(assignments)
}

/// Each from the seed and one student's id, so that a late student changes nobody else's.
pub fn deal_by_id(first: Code, students: &[Student]) -> Result<Vec<Assignment>, Text> {
    let mut assignments = Vec::new();
    for student in students {
        let id = plain_id(if student.id.is_empty() { &student.name } else { &student.id });
        let mut ingredients = vec![first.seed()];
        ingredients.extend(id.bytes().map(u64::from));
        let seed = Dice::new(&ingredients).below(SEEDS_FOR_IDS) as u64;
        let code = Code::new(first.difficulty(), first.size(), seed)?;
        assignments.push(Assignment { student: student.clone(), code, dungeon: code.dungeon()? });
    }
    Ok(assignments)
}

pub fn key(assignments: &[Assignment]) -> Table {
    let mut rows = vec![["id", "name", "code", "hp", "route", "table"].map(String::from).into()];
    for Assignment { student, code, dungeon } in assignments {
        let table = solve::Table::new(dungeon);
        let line = |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        rows.push(vec![
            student.id.clone(),
            student.name.clone(),
            code.to_string(),
            table.min_hp().to_string(),
            table.best_route().to_string(),
            table.rows().map(line).collect::<Vec<_>>().join(" / "),
        ]);
    }
    Table::new(rows)
}

/// The answers are worked out afresh from the codes.
pub fn read_key(file: &Spreadsheet) -> Result<Vec<Assignment>, Text> {
    let columns = Columns::find(file, &Chosen::default())?.ok_or(marking::NOT_A_KEY)?;
    let code_column = columns.called("code").map_err(|_| marking::NOT_A_KEY)?;
    let mut assignments = Vec::new();
    for (_, row) in columns.body() {
        let written = row.cell(code_column);
        let fits = |code: &Code| code.size().rows.max(code.size().cols) <= LARGEST_GRADED_SIDE;
        let code = written.parse().ok().filter(fits);
        let code = code.ok_or_else(|| marking::bad_code(row.number, written))?;
        let id = columns.ids.first().map_or("", |&column| unguarded(row.cell(column))).into();
        let name = unguarded(&columns.name_in(row)).into();
        let student = Student { id, name, aliases: Vec::new() };
        assignments.push(Assignment { student, code, dungeon: code.dungeon()? });
    }
    if assignments.is_empty() { Err(marking::NOT_A_KEY) } else { Ok(assignments) }
}
