//! Marking each part of one row. A part loses points only if it reads in one way, with nothing
//! left over, and is plainly an attempt at this sheet.

use std::collections::HashMap;

use super::answers::Answers;
use super::marked::{Fault, Marked};
use super::table::StudentTable;
use super::{typed, typed_table};
use crate::classroom::key::{Assignment, Key};
use crate::classroom::spreadsheet::Row;
use crate::classroom::students::Student;
use crate::dungeon::{Dungeon, Hp, Route};
use crate::homework::rubric::{MistakeCredit, Part, Points, Rubric, SLIPS_TO_LOSE_ALL};
use crate::solve::{self, Mistake, Shortcut, Table};
use crate::text::{Text, marking as words, review};

/// What marking needs to know about the whole class.
pub struct Marker<'a> {
    pub answers: &'a Answers,
    rubric: Rubric,
    credit: &'a MistakeCredit,
    /// Each student's right table, row by row.
    right_tables: HashMap<Vec<Hp>, &'a Student>,
}

/// One student's sheet, while it is being marked.
struct Sheet<'a> {
    marker: &'a Marker<'a>,
    dungeon: &'a Dungeon,
    right_table: Table,
    /// The student's own table, if it is wrong but was worked out.
    own_table: Option<StudentTable>,
}

impl<'a> Marker<'a> {
    pub fn new(key: &'a Key, answers: &'a Answers, credit: &'a MistakeCredit) -> Self {
        let mut right_tables = HashMap::new();
        for Assignment { student, dungeon, .. } in &key.assignments {
            let entries = Table::new(dungeon).rows().flatten().copied().collect();
            right_tables.insert(entries, student);
        }
        Self { answers, rubric: key.rubric, credit, right_tables }
    }

    /// The table is marked first, because the later parts may follow from it.
    pub fn mark(&self, row: &Row, assignment: &Assignment) -> Vec<Marked> {
        let dungeon = &assignment.dungeon;
        let mut sheet =
            Sheet { marker: self, dungeon, right_table: Table::new(dungeon), own_table: None };
        let mut parts = Vec::new();
        for part in self.answers.parts() {
            let answers = self.answers.typed(row, part);
            let mut marked = if part == Part::Reason {
                sheet.written(&answers, &self.answers.teachers_points(row))
            } else if let [only] = &answers[..] {
                sheet.mark(part, only)
            } else {
                let each: Vec<Marked> =
                    answers.iter().map(|typed| sheet.mark(part, typed)).collect();
                let reason = words::several_columns(part, &self.answers.titles(part));
                Marked::side_by_side(part, &Vec::from_iter(&each), reason)
            };
            marked.answers = answers;
            parts.push(marked);
        }
        // Cells that have slid sideways cannot all be right by chance.
        let is_right = |marked: &Marked| marked.score() == Some(self.rubric.points(marked.part));
        if self.answers.columns.is_too_long(row) && !parts.iter().all(is_right) {
            let hold = |marked: Marked| marked.held(words::row_too_long(row.number));
            return parts.into_iter().map(hold).collect();
        }
        parts
    }
}

impl Sheet<'_> {
    fn mark(&mut self, part: Part, typed: &str) -> Marked {
        if typed::is_blank(typed) {
            return self.scored(part, 0.0, Some(Fault::Blank));
        }
        match part {
            Part::Table => self.table(typed),
            Part::Route => self.route(typed),
            Part::Hp | Part::Reason => self.hp(typed),
        }
    }

    fn scored(&self, part: Part, share: f64, fault: Option<Fault>) -> Marked {
        let points = Some(self.marker.rubric.points(part).times(share));
        Marked { part, answers: Vec::new(), points, doubt: None, fault }
    }

    fn right(&self, part: Part) -> Marked {
        self.scored(part, 1.0, None)
    }

    fn wrong(&self, part: Part, share: f64, why: Text, suspects: Vec<Mistake>) -> Marked {
        self.scored(part, share, Some(Fault::Wrong { suspects, why }))
    }

    /// A slip is paid for once, in the table.
    fn follows_from_the_table(&self, part: Part, why: Text) -> Marked {
        self.wrong(part, 1.0, Text::prose([why, words::follows(part)]), Vec::new())
    }

    /// Full points are suggested if the right answer is somewhere in what was typed.
    fn unreadable(&self, part: Part, holds_the_answer: bool) -> Marked {
        let reason = words::unreadable(part, self.dungeon.size());
        if holds_the_answer {
            return self.right(part).held(Text::prose([reason, words::HOLDS_THE_ANSWER]));
        }
        Marked { points: None, ..self.right(part).held(reason) }
    }

    /// Only the teacher can mark the written question, in the review file or beside the answers.
    fn written(&self, answers: &[String], teachers_points: &str) -> Marked {
        let unmarked = Marked { points: None, ..self.right(Part::Reason) };
        if let Some(points) = Points::parse(teachers_points)
            && points <= self.marker.rubric.points(Part::Reason)
        {
            Marked { points: Some(points), ..unmarked }
        } else if !teachers_points.is_empty() {
            unmarked.held(review::bad_points(teachers_points))
        } else if !answers.is_empty() && answers.iter().all(|answer| typed::is_blank(answer)) {
            self.scored(Part::Reason, 0.0, Some(Fault::Blank)).held(words::FOR_A_PERSON)
        } else {
            unmarked.held(words::FOR_A_PERSON)
        }
    }

    fn hp(&self, typed: &str) -> Marked {
        let min_hp = self.right_table.min_hp();
        let Some(hp) = typed::hp(typed) else {
            let numbers = typed::numbers(&typed.replace('-', " ")).unwrap_or_default();
            return self.unreadable(Part::Hp, numbers == [min_hp]);
        };
        let why = words::wrong_hp(hp, min_hp);
        if hp == min_hp {
            self.right(Part::Hp)
        } else if self.own_table.as_ref().is_some_and(|table| table.entries.min_hp() == hp) {
            self.follows_from_the_table(Part::Hp, why)
        } else if !(0..=typed::INFINITY).contains(&hp) {
            self.unreadable(Part::Hp, hp == -min_hp)
        } else {
            // Many mistakes give 1 or less, and so does a guess.
            let gives_it = |mistake: &Mistake| hp > 1 && mistake.answer(self.dungeon) == hp;
            self.wrong(Part::Hp, 0.0, why, Mistake::all().filter(gives_it).collect())
        }
    }

    /// A route is judged by its cost, so any of several best ones is right.
    fn route(&self, typed: &str) -> Marked {
        let min_hp = self.right_table.min_hp();
        let is_best = |route: &Route| solve::route_cost(self.dungeon, route) == Some(min_hp);
        let route = typed::route(typed).unwrap_or_default();
        if is_best(&route) {
            return self.right(Part::Route);
        }
        let steps: Vec<_> = route.steps().collect();
        if steps.len() != self.dungeon.princess().steps_from_start()
            || typed::mixes_spellings(typed)
        {
            let mut pieces = typed.split(|c: char| !c.is_alphabetic()).filter_map(typed::route);
            return self.unreadable(Part::Route, pieces.any(|route| is_best(&route)));
        }
        let Some(cost) = solve::route_cost(self.dungeon, &route) else {
            let why = words::route_misses(self.dungeon.size());
            return self.wrong(Part::Route, 0.0, why, Vec::new());
        };
        let why = words::costly_route(cost, &self.right_table.best_route(), min_hp);
        if self.own_table.as_ref().is_some_and(|table| table.leads_along(&route)) {
            return self.follows_from_the_table(Part::Route, why);
        }
        let takes_it = |mistake: &Mistake| match mistake {
            Mistake::Shortcut(shortcut) => Shortcut::could_take(*shortcut, self.dungeon, &route),
            Mistake::Slip(slip) => slip.table(self.dungeon).best_route() == route,
        };
        let wrong = self.wrong(Part::Route, 0.0, why, Mistake::all().filter(takes_it).collect());
        let backwards: Route = steps.into_iter().rev().collect();
        if is_best(&backwards) {
            return Marked { points: None, ..wrong.held(words::ROUTE_MAY_BE_BACKWARDS) };
        }
        wrong
    }

    fn table(&mut self, typed: &str) -> Marked {
        let size = self.dungeon.size();
        let top_row_first: Vec<Hp> = self.right_table.rows().flatten().copied().collect();
        let bottom_row_first: Vec<Hp> =
            top_row_first.rchunks(size.cols).flatten().copied().collect();
        let (entries, has_leftovers) = typed_table::entries(typed, size).unwrap_or_default();
        if entries == top_row_first || entries == bottom_row_first {
            return self.right(Part::Table);
        }
        let not_typed = how_many_are_missing(&top_row_first, &entries);
        if entries.len() != size.rooms() {
            return self.unreadable(Part::Table, not_typed == 0);
        }
        if not_typed == 0 {
            return self.right(Part::Table).held(words::TABLE_IN_ANOTHER_ORDER);
        }
        if let Some(other) = self.marker.right_tables.get(&entries) {
            return self.scored(Part::Table, 0.0, None).held(words::anothers_table(&other.label()));
        }

        let table = StudentTable::new(self.dungeon, &self.right_table, &entries);
        let Some(&first) = table.slips.first() else { return self.unreadable(Part::Table, false) };
        let slips = table.slips.len();
        let working = self.right_table.working(self.dungeon, first);
        let why = if table.is_from_the_start() {
            words::FILLED_FROM_THE_START
        } else {
            words::wrong_table(slips, table.entries.need(first), working)
        };
        let share = table.share(self.marker.credit);
        let wrong = self.wrong(Part::Table, share, why, table.mistakes.clone());
        let is_named = !table.mistakes.is_empty();
        // A dash before an entry may be a bullet, and no minus sign.
        if has_leftovers || (!is_named && entries.iter().any(|&entry| entry < 0)) {
            return wrong.held(words::unreadable(Part::Table, size));
        }
        if !is_named && slips >= SLIPS_TO_LOSE_ALL {
            return wrong.held(words::many_slips(slips));
        }
        // An honest slip puts a wrong number in. These slips may be right numbers out of place.
        if !is_named && not_typed < slips {
            return wrong.held(words::TABLE_MAY_BE_OUT_OF_ORDER);
        }
        if table.is_worked_out() {
            self.own_table = Some(table);
        }
        wrong
    }
}

/// How many of the `right` entries are nowhere among `entries`, in whatever order.
fn how_many_are_missing(right: &[Hp], entries: &[Hp]) -> usize {
    let mut missing = right.to_vec();
    for entry in entries {
        if let Some(index) = missing.iter().position(|right| right == entry) {
            missing.swap_remove(index);
        }
    }
    missing.len()
}
