//! Which dungeon each student gets, and the `key.csv` that remembers it.

use std::collections::{HashMap, HashSet};

use super::columns::{Chosen, Columns};
use super::spreadsheet::{FileTable, Spreadsheet, unescaped};
use super::students::Student;
use crate::dungeon::read::fold_char;
use crate::dungeon::{Dungeon, Hp};
use crate::generate::{Code, Dice, LARGEST_GRADED_SIDE};
use crate::homework::rubric::{Part, Points, Rubric};
use crate::homework::what_if::WhatIf;
use crate::solve::Solution;
use crate::text::{Text, export as words, marking, worksheet};

/// How many seeds may be passed over, for each sheet, because their dungeon was already assigned.
const REPEATS_ALLOWED: usize = 20;
const SEEDS_FOR_IDS: usize = 1_000_000_000;

const HEADINGS: [&str; 8] = ["id", "name", "code", "hp", "route", "table", "worth", "seed"];

pub struct Key {
    /// Never empty.
    pub assignments: Vec<Assignment>,
    /// The points that are printed on the sheets.
    pub rubric: Rubric,
    /// An older key has no column for the seed.
    pub seed: Option<u64>,
}

pub struct Assignment {
    pub student: Student,
    pub code: Code,
    pub dungeon: Dungeon,
}

/// Gives out `first` and the codes after it, passing over repeats. The sheet's number is the id.
/// Whoever is named among `handed_out` keeps that sheet, wherever the list now has them.
pub fn assign_in_order(
    first: Code,
    students: &[Student],
    handed_out: &[Assignment],
) -> Result<Vec<Assignment>, Text> {
    let students = in_their_places(students, handed_out);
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

/// A newcomer takes the place of someone who has left, so that a name can be corrected, or else
/// goes last. A place that nobody takes stays as it was, unless it is at the end.
fn in_their_places(students: &[Student], handed_out: &[Assignment]) -> Vec<Student> {
    let mut newcomers = students.to_vec();
    let mut places: Vec<Option<Student>> = Vec::new();
    for sheet in handed_out {
        let found = newcomers.iter().position(|student| student.name == sheet.student.name);
        places.push(found.map(|index| newcomers.remove(index)));
    }
    while places.last() == Some(&None) {
        places.pop();
    }
    let mut newcomers = newcomers.into_iter();
    let mut ordered = Vec::new();
    for (place, sheet) in places.into_iter().zip(handed_out) {
        let student = place.or_else(|| newcomers.next());
        ordered.push(student.unwrap_or_else(|| sheet.student.clone()));
    }
    ordered.extend(newcomers);
    ordered
}

/// Each dungeon comes from the seed and one student's id, so a late student changes no other sheet.
/// Whoever is among `handed_out` keeps that dungeon, even if its seed is no longer known.
pub fn assign_by_id(
    first: Code,
    students: &[Student],
    handed_out: &[Assignment],
) -> Result<Vec<Assignment>, Text> {
    let id_of = |who: &Student| seed_text(if who.id.is_empty() { &who.name } else { &who.id });
    let earlier: HashMap<String, Code> =
        handed_out.iter().map(|sheet| (id_of(&sheet.student), sheet.code)).collect();
    let mut assignments = Vec::new();
    for student in students {
        let id = id_of(student);
        let mut ingredients = vec![first.seed()];
        ingredients.extend(id.bytes().map(u64::from));
        let seed = Dice::new(&ingredients).below(SEEDS_FOR_IDS) as u64;
        let fresh = Code::new(first.difficulty(), first.size(), seed)?;
        let code = earlier.get(&id).copied().unwrap_or(fresh);
        assignments.push(Assignment { student: student.clone(), code, dungeon: code.dungeon()? });
    }
    Ok(assignments)
}

/// This function must never change, or sheets that are made again would get other dungeons.
fn seed_text(id: &str) -> String {
    let folded = id.chars().map(fold_char).filter(|c| !c.is_whitespace());
    let id: String = folded.flat_map(char::to_lowercase).collect();
    let number = id.strip_suffix(".0").unwrap_or(&id).parse::<u128>();
    number.map_or(id, |number| number.to_string())
}

impl Assignment {
    pub fn right_answer(&self, part: Part) -> Text {
        let solution = Solution::new(&self.dungeon);
        let line = |row: &[Hp]| row.iter().map(Hp::to_string).collect::<Vec<_>>().join(" ");
        match part {
            Part::Table => {
                Text::same(solution.table.rows().map(line).collect::<Vec<_>>().join("\n"))
            }
            Part::Hp => Text::same(solution.min_hp()),
            Part::Route => Text::same(solution.route),
            Part::Reason => {
                let what_if = WhatIf::new(&self.dungeon, &solution, self.code.seed());
                worksheet::what_if_answer(&what_if, solution.min_hp())
            }
        }
    }
}

impl Key {
    /// The code that the sheets were made from. Numbered sheets start with it.
    pub fn first_code(&self) -> Code {
        let code = self.assignments[0].code;
        let seed = self.seed.unwrap_or(code.seed());
        Code::new(code.difficulty(), code.size(), seed).unwrap_or(code)
    }

    pub fn table(&self) -> FileTable {
        let worth = self.rubric.0.map(|points| points.to_string()).join(" + ");
        let mut rows = vec![HEADINGS.map(String::from).into()];
        for assignment in &self.assignments {
            let Assignment { student, code, .. } = assignment;
            let mut row = vec![student.id.clone(), student.name.clone(), code.to_string()];
            for part in [Part::Hp, Part::Route, Part::Table] {
                row.push(assignment.right_answer(part).to_string().replace('\n', " / "));
            }
            row.extend([worth.clone(), self.first_code().seed().to_string()]);
            rows.push(row);
        }
        FileTable::new(rows)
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
        let seed = columns.called("seed").ok().and_then(|column| first.cell(column).parse().ok());
        Ok(Self { assignments, rubric, seed })
    }
}

/// Reads `4 + 2 + 2 + 2`.
fn rubric_in(cell: &str) -> Option<Rubric> {
    let points: Option<Vec<Points>> = cell.split('+').map(Points::parse).collect();
    Some(Rubric(points?.try_into().ok()?))
}
