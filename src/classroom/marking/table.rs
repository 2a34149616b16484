//! Finding what went wrong in a student's DP table.

use std::collections::HashSet;

use crate::dungeon::{Dungeon, Hp, Position, Route};
use crate::homework::from_the_start;
use crate::homework::rubric::{MistakeCredit, SLIPS_TO_LOSE_ALL};
use crate::solve::{Mistake, Shortcut, Slip, Table};

/// A table of one or two values, such as all 1s, fits many rules by chance.
const LEAST_VARIETY: usize = 3;
const FORWARD: Mistake = Mistake::Shortcut(Shortcut::Forward);

pub struct StudentTable {
    pub entries: Table,
    /// The wrong entries that do not follow from the student's own, in the order of filling.
    pub slips: Vec<Position>,
    /// The known mistakes that explain the table. Several may give the same one.
    pub mistakes: Vec<Mistake>,
    /// How many entries those mistakes leave unexplained: none or one.
    unexplained: usize,
    has_variety: bool,
}

impl StudentTable {
    /// `entries` holds one for each room, top row first.
    pub fn new(dungeon: &Dungeon, right_table: &Table, entries: &[Hp]) -> Self {
        let cols = dungeon.size().cols;
        let table = Table::by_rule(dungeon, |room| entries[room.at.row * cols + room.at.col]);
        let filling_order = || dungeon.size().positions().rev();
        let is_a_slip = |&at: &Position| {
            table.need(at) != right_table.need(at)
                && table.need(at) != table.working(dungeon, at).value()
        };
        let slips: Vec<Position> = filling_order().filter(is_a_slip).collect();

        // Each known mistake, and how many entries it does not explain.
        let mut counts = Vec::new();
        for rule in Slip::ALL {
            let breaks_it =
                |&at: &Position| table.need(at) != rule.entry(dungeon, table.working(dungeon, at));
            counts.push((Mistake::Slip(rule), filling_order().filter(breaks_it).count()));
        }
        for forward in from_the_start::tables(dungeon) {
            let differing =
                forward.iter().zip(entries).filter(|(expected, typed)| expected != typed);
            counts.push((FORWARD, differing.count()));
        }
        let unexplained = counts.iter().map(|&(_, count)| count).min().unwrap_or(0);
        let has_variety = entries.iter().collect::<HashSet<_>>().len() >= LEAST_VARIETY;
        // A mistake with an exception is believed only if it explains much that is otherwise wrong.
        let is_evident = unexplained == 0 || (unexplained == 1 && slips.len() >= SLIPS_TO_LOSE_ALL);
        counts.retain(|&(_, count)| count == unexplained && is_evident && has_variety);
        let mut mistakes: Vec<Mistake> = counts.into_iter().map(|(mistake, _)| mistake).collect();
        mistakes.dedup();
        Self { entries: table, slips, mistakes, unexplained, has_variety }
    }

    /// From 0 to 1. Naming a mistake never leaves a table with less than its slips alone would.
    pub fn share(&self, credit: &MistakeCredit) -> f64 {
        let mut share = 1.0 - cost_of(self.slips.len());
        for mistake in &self.mistakes {
            share = share.max(credit.share(mistake.name()) - cost_of(self.unexplained));
        }
        share.max(0.0)
    }

    pub fn is_from_the_start(&self) -> bool {
        self.mistakes.contains(&FORWARD)
    }

    /// Whether the table was worked out backwards, so that answers read from it deserve credit.
    pub fn is_worked_out(&self) -> bool {
        self.has_variety && !self.is_from_the_start()
    }

    /// Whether each step of a whole route goes to the smaller entry, or to either of two equal ones.
    pub fn leads_along(&self, route: &Route) -> bool {
        let is_sound = |pair: &[Position]| {
            self.entries.need(pair[1]) == self.entries.sources(pair[0]).smaller()
        };
        route.rooms().windows(2).all(is_sound)
    }
}

/// The share of a table's points that this many slips cost.
fn cost_of(slips: usize) -> f64 {
    slips as f64 / SLIPS_TO_LOSE_ALL as f64
}
