//! Marking each part of one student's answers.

use std::collections::HashMap;

use super::answers::Answers;
use super::table::{StudentTable, after_slips};
use super::typed::{self, TypedHp};
use super::typed_table::{self, EntryOrder};
use crate::classroom::key::Assignment;
use crate::classroom::spreadsheet::Row;
use crate::classroom::students::Student;
use crate::dungeon::{Dungeon, Hp};
use crate::homework::rubric::{MistakeCredit, Part, Points, Rubric};
use crate::solve::{self, Mistake, Shortcut, Table};
use crate::text::{Text, marking as words};

/// What is the same for the whole class.
pub struct Marker<'a> {
    pub rubric: Rubric,
    pub credit: &'a MistakeCredit,
    /// Each student's right table, row by row.
    pub right_tables: HashMap<Vec<Hp>, &'a Student>,
}

pub struct Marked {
    pub part: Part,
    /// The error is why a person must look.
    pub result: Result<Scored, Text>,
    pub is_unreadable: bool,
}

pub struct Scored {
    pub points: Points,
    pub fault: Option<Fault>,
    /// Said to the student after the fault.
    pub remark: Option<Text>,
}

pub enum Fault {
    Blank,
    /// `suspects` are all the known mistakes that give this answer. There may be none.
    Wrong {
        suspects: Vec<Mistake>,
        why: Text,
    },
}

/// Why an answer has no mark.
enum Doubt {
    Unreadable,
    Other(Text),
}

/// One student's sheet, while it is being marked.
struct Sheet<'a> {
    marker: &'a Marker<'a>,
    dungeon: &'a Dungeon,
    right_table: Table,
    /// The student's own table, if it is wrong but was worked out.
    own_table: Option<StudentTable>,
}

impl Marker<'_> {
    /// The table is marked first, because the later parts may follow from it.
    pub fn mark(&self, answers: &Answers, row: &Row, assignment: &Assignment) -> Vec<Marked> {
        let dungeon = &assignment.dungeon;
        let mut sheet =
            Sheet { marker: self, dungeon, right_table: Table::new(dungeon), own_table: None };
        let mut marked = Vec::new();
        for part in answers.parts() {
            let typed = &answers.typed(row, part);
            let result = match part {
                Part::Reason => sheet.teachers_points(typed),
                _ if typed::is_blank(typed) => Ok(sheet.scored(part, 0.0, Some(Fault::Blank))),
                Part::Table => sheet.table(typed),
                Part::Hp => sheet.hp(typed),
                Part::Route => sheet.route(typed),
            };
            let is_unreadable = matches!(result, Err(Doubt::Unreadable));
            let result = result.map_err(|doubt| match doubt {
                Doubt::Unreadable => words::unreadable(part, typed, dungeon.size()),
                Doubt::Other(reason) => reason,
            });
            marked.push(Marked { part, result, is_unreadable });
        }
        marked
    }
}

impl Sheet<'_> {
    fn scored(&self, part: Part, share: f64, fault: Option<Fault>) -> Scored {
        Scored { points: self.marker.rubric.points(part).times(share), fault, remark: None }
    }

    fn wrong(&self, part: Part, share: f64, why: Text, suspects: Vec<Mistake>) -> Scored {
        self.scored(part, share, Some(Fault::Wrong { suspects, why }))
    }

    /// A slip is paid for once, in the table.
    fn follows_from_the_table(&self, part: Part, why: Text) -> Scored {
        Scored { remark: Some(words::follows(part)), ..self.wrong(part, 1.0, why, Vec::new()) }
    }

    fn teachers_points(&self, typed: &str) -> Result<Scored, Doubt> {
        let max = self.marker.rubric.points(Part::Reason);
        let points = typed::folded(typed).and_then(|typed| Points::parse(&typed));
        let points = points.filter(|&points| points <= max);
        let points = points.ok_or_else(|| Doubt::Other(words::no_reason_points(typed, max)))?;
        Ok(Scored {
            points,
            fault: None,
            remark: (points < max).then(|| words::reason_points(points, max)),
        })
    }

    fn hp(&self, typed: &str) -> Result<Scored, Doubt> {
        let TypedHp { hp, is_plain } = typed::hp(typed).ok_or(Doubt::Unreadable)?;
        if hp == self.right_table.min_hp() {
            return Ok(self.scored(Part::Hp, 1.0, None));
        }
        let why = words::wrong_hp(hp, self.right_table.min_hp());
        if self.own_table.as_ref().is_some_and(|table| table.entries.min_hp() == hp) {
            return Ok(self.follows_from_the_table(Part::Hp, why));
        }
        if !is_plain {
            return Err(Doubt::Unreadable);
        }
        // Many mistakes give 1 or less, and so does a guess.
        let gives_it = |mistake: &Mistake| hp > 1 && mistake.answer(self.dungeon) == hp;
        Ok(self.wrong(Part::Hp, 0.0, why, Mistake::all().filter(gives_it).collect()))
    }

    /// A route is judged by its cost, so any of several best ones is right.
    fn route(&self, typed: &str) -> Result<Scored, Doubt> {
        let route = typed::route(typed).ok_or(Doubt::Unreadable)?;
        let min_hp = self.right_table.min_hp();
        let Some(cost) = solve::route_cost(self.dungeon, &route) else {
            let why = words::route_misses(self.dungeon.size());
            return Ok(self.wrong(Part::Route, 0.0, why, Vec::new()));
        };
        if cost == min_hp {
            return Ok(self.scored(Part::Route, 1.0, None));
        }
        let why = words::costly_route(cost, &self.right_table.best_route(), min_hp);
        if self.own_table.as_ref().is_some_and(|table| table.leads_along(&route)) {
            return Ok(self.follows_from_the_table(Part::Route, why));
        }
        let takes_it = |mistake: &Mistake| match mistake {
            Mistake::Shortcut(shortcut) => Shortcut::could_take(*shortcut, self.dungeon, &route),
            Mistake::Slip(slip) => slip.table(self.dungeon).best_route() == route,
        };
        Ok(self.wrong(Part::Route, 0.0, why, Mistake::all().filter(takes_it).collect()))
    }

    fn table(&mut self, typed: &str) -> Result<Scored, Doubt> {
        let size = self.dungeon.size();
        let entries = typed_table::entries(typed, size).ok_or(Doubt::Unreadable)?;
        let right_in = |order: EntryOrder| -> Vec<Hp> {
            order.rooms(size).into_iter().map(|at| self.right_table.need(at)).collect()
        };
        if EntryOrder::ALL.into_iter().any(|order| entries == right_in(order)) {
            return Ok(self.scored(Part::Table, 1.0, None));
        }
        if EntryOrder::ALL.into_iter().any(|order| lacks_one(&entries, &right_in(order))) {
            return Ok(self.wrong(Part::Table, after_slips(1), words::ONE_LEFT_OUT, Vec::new()));
        }
        if entries.len() != size.rooms() {
            return Err(Doubt::Unreadable);
        }
        if let Some(other) = self.marker.right_tables.get(&entries) {
            return Err(Doubt::Other(words::anothers_table(&other.label())));
        }

        let read_in = |order: EntryOrder| {
            StudentTable::new(self.dungeon, &self.right_table, &order.rooms(size), &entries)
        };
        let share_of =
            |table: &StudentTable| table.share(|rule| self.marker.credit.share(rule.name()));
        let table = read_in(EntryOrder::TopRowFirst);
        let share = share_of(&table);
        // A table with slips may have been typed in another order, and then we cannot be sure.
        let reads_better = |other: StudentTable| {
            share_of(&other) > share || (other.is_worked_out() && !table.is_worked_out())
        };
        if EntryOrder::ALL.into_iter().skip(1).map(read_in).any(reads_better) {
            return Err(Doubt::Other(words::TABLE_IN_ANOTHER_ORDER));
        }
        let &first = table.slips.first().ok_or(Doubt::Unreadable)?;
        let written = table.entries.need(first);
        let why = words::wrong_table(
            table.slips.len(),
            written,
            self.right_table.working(self.dungeon, first),
        );
        let suspects = table.rules.iter().copied().map(Mistake::Slip).collect();
        self.own_table = Some(table).filter(StudentTable::is_worked_out);
        Ok(self.wrong(Part::Table, share, why, suspects))
    }
}

/// Whether `entries` is `right` with one left out.
fn lacks_one(entries: &[Hp], right: &[Hp]) -> bool {
    let same = entries.iter().zip(right).take_while(|(one, other)| one == other).count();
    !entries.is_empty() && entries.len() + 1 == right.len() && entries[same..] == right[same + 1..]
}
