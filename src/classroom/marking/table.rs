//! Finding what went wrong in a student's DP table.

use std::collections::{HashMap, HashSet};

use crate::dungeon::{Dungeon, Hp, Position, Route};
use crate::homework::rubric::{SLIPS_FOR_ONE_RULE, SLIPS_TO_LOSE_ALL};
use crate::solve::{Slip, Table};

/// A table of one or two values, such as all 1s, fits many rules by chance.
const LEAST_VARIETY: usize = 3;

pub struct StudentTable {
    pub entries: Table,
    /// The wrong entries that do not follow from the student's own, in the order of filling.
    pub slips: Vec<Position>,
    /// The wrong rules that explain the table. Several may give the same one.
    pub rules: Vec<Slip>,
    /// How many entries those rules leave unexplained: none or one.
    pub slips_beside_the_rule: usize,
    has_variety: bool,
}

impl StudentTable {
    /// `entries` holds one for each of `rooms`.
    pub fn new(dungeon: &Dungeon, right_table: &Table, rooms: &[Position], entries: &[Hp]) -> Self {
        let written: HashMap<_, _> = rooms.iter().zip(entries).collect();
        let table = Table::by_rule(dungeon, |it| written.get(&it.at).map_or(0, |&&entry| entry));
        let filling_order = || dungeon.size().positions().rev();
        let is_a_slip = |&at: &Position| {
            table.need(at) != right_table.need(at)
                && table.need(at) != table.working(dungeon, at).value()
        };
        let slips: Vec<Position> = filling_order().filter(is_a_slip).collect();

        let unexplained_by = |rule: Slip| {
            let breaks_it =
                |&at: &Position| table.need(at) != rule.entry(dungeon, table.working(dungeon, at));
            filling_order().filter(breaks_it).count()
        };
        let counts = Slip::ALL.map(|rule| (unexplained_by(rule), rule));
        let fewest = counts.iter().map(|&(count, _)| count).min().unwrap_or(0);
        let has_variety = entries.iter().collect::<HashSet<_>>().len() >= LEAST_VARIETY;
        // A rule with an exception is believed only if it explains much that is otherwise wrong.
        let is_evident = match fewest {
            0 => !slips.is_empty(),
            1 => slips.len() > SLIPS_FOR_ONE_RULE + 1,
            _ => false,
        };
        let fitting =
            counts.into_iter().filter(|&(count, _)| count == fewest && is_evident && has_variety);
        let rules = fitting.map(|(_, rule)| rule).collect();
        Self { entries: table, slips, rules, slips_beside_the_rule: fewest, has_variety }
    }

    /// From 0 to 1. `share_for` is what the teacher gives for a wrong rule, if anything.
    pub fn share(&self, share_for: impl Fn(Slip) -> Option<f64>) -> f64 {
        let usual = after_slips(self.slips.len().min(SLIPS_FOR_ONE_RULE));
        let for_each_rule = self.rules.iter().map(|&rule| share_for(rule).unwrap_or(usual));
        match for_each_rule.reduce(f64::max) {
            Some(share) => (share + after_slips(self.slips_beside_the_rule) - 1.0).max(0.0),
            None => after_slips(self.slips.len()),
        }
    }

    /// Whether it was worked out, so that what follows from it deserves credit.
    pub fn is_worked_out(&self) -> bool {
        let is_mostly_sound = 2 * self.slips.len() < self.entries.size().rooms();
        self.has_variety && (is_mostly_sound || !self.rules.is_empty())
    }

    /// Whether each step of a whole route goes to the smaller entry, or to either of two equal ones.
    pub fn leads_along(&self, route: &Route) -> bool {
        let is_sound = |pair: &[Position]| {
            self.entries.need(pair[1]) == self.entries.sources(pair[0]).smaller()
        };
        route.rooms().windows(2).all(is_sound)
    }
}

/// The share of its points that a table keeps.
pub fn after_slips(slips: usize) -> f64 {
    SLIPS_TO_LOSE_ALL.saturating_sub(slips) as f64 / SLIPS_TO_LOSE_ALL as f64
}
