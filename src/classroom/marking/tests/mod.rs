mod properties;
mod reading;
mod scoring;
mod students;

use super::*;
use crate::classroom::columns::Chosen;
use crate::classroom::key::{Assignment, assign_in_order};
use crate::classroom::points::PointsFile;
use crate::classroom::spreadsheet::Spreadsheet;
use crate::classroom::tests::{file, student};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::testing::all_routes;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::homework::rubric::{Part, Rubric};
use crate::homework::{form, from_the_start};
use crate::solve::{Shortcut, Slip, Table, cost_so_far, min_hp};
use crate::text::worksheet;

/// Kim's dungeon needs 3 by RRDD, where forward DP says 5. Lee's is LeetCode's, which needs 7.
fn key() -> Key {
    let sheets = [("007", "Kim", Builtin::Forward), ("8", "Lee", Builtin::Leetcode)];
    let assignments = sheets.map(|(id, name, dungeon)| Assignment {
        student: student(id, name),
        code: "easy-3x3-1".parse().unwrap(),
        dungeon: dungeon.dungeon(),
    });
    Key { assignments: assignments.into(), rubric: Rubric::default(), seed: None }
}

/// Numbered sheets with no names.
fn class_of(students: usize) -> Key {
    let assigned =
        assign_in_order("hard-5x5-1".parse().unwrap(), &vec![Student::default(); students], &[]);
    Key { assignments: assigned.unwrap(), rubric: Rubric::default(), seed: None }
}

fn reviewed(key: &Key, answers: &str, chosen: &Chosen, review: &mut Review) -> Result<Marks, Text> {
    let answers = Answers::read(&file(answers), chosen, &[], key.rubric)?;
    mark(key, &answers, &MistakeCredit::default(), review, Lang::En)
}

fn try_marking(key: &Key, answers: &str) -> Result<Marks, Text> {
    reviewed(key, answers, &Chosen::default(), &mut Review::default())
}

/// The outcomes, given the file of reviews as the teacher saved it, and the new file.
fn with_review(answers: &str, saved: &str) -> (String, String) {
    let mut review = Review::default();
    if !saved.is_empty() {
        review = Review::read(saved.as_bytes()).unwrap();
    }
    let marks = reviewed(&key(), answers, &Chosen::default(), &mut review).unwrap();
    (outcomes(&marks), review.table().to_csv().unwrap())
}

fn giving(points: &str, review: &str) -> String {
    review.replace(",,q", &format!(",{points},q"))
}

/// Each student's score, or `held`, or `missing`.
fn outcomes(marks: &Marks) -> String {
    let outcome = |grade: &Grade| match grade.score {
        Some(score) if grade.review.is_empty() => score.to_string(),
        Some(_) => panic!("marking never flags a score"),
        None if grade.review.is_empty() => "missing".into(),
        None => "held".into(),
    };
    marks.grades.iter().map(outcome).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(answers: &str, expected: &str) {
    assert_eq!(outcomes(&try_marking(&key(), answers).unwrap()), expected, "{answers}");
}

#[track_caller]
fn check_refused(key: &Key, answers: &str, way_out: &str) {
    let refusal = try_marking(key, answers).err().unwrap().to_string();
    assert!(refusal.contains(way_out), "{refusal}");
}

/// The grade of one student on `dungeon`, who fills these columns with these cells.
fn graded(dungeon: &Dungeon, columns: &str, cells: &[&str]) -> Grade {
    let mut key = key();
    key.assignments[0].dungeon = dungeon.clone();
    key.assignments[1].dungeon = Builtin::Armoury.dungeon();
    let answers = format!("id,{columns}\n7,\"{}\"", cells.join("\",\""));
    // Lee's row keeps the file from being refused when this one is blank.
    try_marking(&key, &format!("{answers}\nLee,x")).unwrap().grades.remove(0)
}

fn as_typed(table: &Table) -> String {
    format!("{:?}", table.rows().collect::<Vec<_>>())
}
