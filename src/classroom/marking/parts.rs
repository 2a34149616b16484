//! Marking one answer to one part of a sheet.

use super::typed;
use crate::dungeon::{Dungeon, Hp, Route};
use crate::game::scratch::notes::{Mark, Notes};
use crate::lesson::rubric::{MOST_LOST_FOR_ONE_RULE, Part};
use crate::solve::{self, Diagnosis, Mistake, Shortcut, Slip, Table};
use crate::text::{Text, marking as words};

pub struct Marked {
    pub part: Part,
    pub points: u32,
    pub fault: Option<Fault>,
}

pub enum Fault {
    Blank,
    Unreadable,
    /// `suspects` are all the known mistakes that give this answer. There may be none.
    Wrong {
        suspects: Vec<Mistake>,
        why: Text,
    },
}

pub fn mark(part: Part, typed: &str, dungeon: &Dungeon) -> Marked {
    let truth = Table::new(dungeon);
    let marked = match part {
        _ if typed.is_empty() => Some((0, Some(Fault::Blank))),
        Part::Hp => typed::hp(typed).map(|hp| all_or_nothing(part, hp_fault(hp, dungeon, &truth))),
        Part::Route => typed::route(typed)
            .map(|route| all_or_nothing(part, route_fault(&route, dungeon, &truth))),
        Part::Table => typed::numbers(typed).and_then(|entries| table(&entries, dungeon, &truth)),
        Part::Reason => None,
    };
    let (points, fault) = marked.unwrap_or((0, Some(Fault::Unreadable)));
    Marked { part, points, fault }
}

fn all_or_nothing(part: Part, fault: Option<Fault>) -> (u32, Option<Fault>) {
    (if fault.is_none() { part.points() } else { 0 }, fault)
}

fn hp_fault(hp: Hp, dungeon: &Dungeon, truth: &Table) -> Option<Fault> {
    if hp == truth.min_hp() {
        return None;
    }
    let suspects = Mistake::all().filter(|mistake| mistake.answer(dungeon) == hp).collect();
    Some(Fault::Wrong { suspects, why: words::wrong_hp(hp, truth.min_hp()) })
}

/// A route is judged by its cost, so any of several best ones is right.
fn route_fault(route: &Route, dungeon: &Dungeon, truth: &Table) -> Option<Fault> {
    let Some(cost) = solve::route_cost(dungeon, route) else {
        let why = words::route_misses(dungeon.size());
        return Some(Fault::Wrong { suspects: Vec::new(), why });
    };
    if cost == truth.min_hp() {
        return None;
    }
    let takers = Shortcut::ALL.into_iter().filter(|it| it.could_take(dungeon, route));
    let why = words::dear_route(cost, &truth.best_route(), truth.min_hp());
    Some(Fault::Wrong { suspects: takers.map(Mistake::Shortcut).collect(), why })
}

/// Each slip costs a point, and what follows rightly from it costs nothing more.
fn table(entries: &[Hp], dungeon: &Dungeon, truth: &Table) -> Option<(u32, Option<Fault>)> {
    if entries.len() != dungeon.size().rooms() {
        return None;
    }
    let mut notes = Notes::default();
    for (at, &entry) in dungeon.size().positions().zip(entries) {
        notes.write(at, entry);
    }
    let marking = notes.mark(dungeon, truth)?;
    let Some((at, diagnosis)) = marking.first_slip() else {
        return Some((Part::Table.points(), None));
    };
    let slips = marking.count(|mark| matches!(mark, Mark::Slip(_))) as u32;
    let fills_it_so = |slip: &Slip| slip.table(dungeon).rows().flatten().eq(entries);
    let mut rules: Vec<Slip> = Slip::ALL.into_iter().filter(fills_it_so).collect();
    let lost = if rules.is_empty() { slips } else { slips.min(MOST_LOST_FOR_ONE_RULE) };
    if let (true, Diagnosis::Slip(slip)) = (rules.is_empty(), diagnosis) {
        rules.push(slip);
    }
    let why = words::wrong_table(slips, at, notes.get(at)?, truth.need(at));
    let fault = Fault::Wrong { suspects: rules.into_iter().map(Mistake::Slip).collect(), why };
    Some((Part::Table.points().saturating_sub(lost), Some(fault)))
}
