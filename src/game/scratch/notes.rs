//! The needs that a player writes into rooms, and marking them afterwards.

use std::collections::BTreeMap;

use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::moves::LARGEST_GUESS;
use crate::solve::swords::{SwordTables, need_with_a_sword};
use crate::solve::{Diagnosis, Table, Working};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(BTreeMap<Position, Hp>);

/// What each note turned out to be.
pub struct Marking {
    marks: BTreeMap<Position, Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// It is wrong only because an earlier note was.
    Follows,
    Slip(Diagnosis),
}

impl Notes {
    pub fn get(&self, at: Position) -> Option<Hp> {
        self.0.get(&at).copied()
    }

    pub fn write(&mut self, at: Position, need: Hp) {
        self.0.insert(at, need.clamp(-LARGEST_GUESS, LARGEST_GUESS));
    }

    pub fn erase(&mut self, at: Position) {
        self.0.remove(&at);
    }

    /// In the order in which the table is filled.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (Position, Hp)> {
        self.0.iter().rev().map(|(&at, &need)| (at, need))
    }

    /// `None` if there is nothing to mark.
    pub fn mark(&self, dungeon: &Dungeon, truth: &Table) -> Option<Marking> {
        self.mark_by(dungeon, truth, Working::value, |working, written| {
            Diagnosis::of(dungeon, working, written)
        })
    }

    /// For the notes on a torn map. They come from the clues, so no slip of the table explains one.
    pub fn mark_plainly(&self, truth: &Table) -> Option<Marking> {
        let mark = |(at, written)| {
            if written == truth.need(at) {
                (at, Mark::Right)
            } else {
                (at, Mark::Slip(Diagnosis::Unclear))
            }
        };
        if self.0.is_empty() {
            return None;
        }
        Some(Marking { marks: self.all().map(mark).collect() })
    }

    /// For notes of what a knight with swords needs. No slip has a name there.
    pub fn mark_with_swords(
        &self,
        dungeon: &Dungeon,
        tables: &SwordTables,
        swords: usize,
    ) -> Option<Marking> {
        let Some(fewer) = swords.checked_sub(1) else { return self.mark(dungeon, tables.with(0)) };
        let spent = tables.with(fewer);
        let rule =
            |Working { at, room, sources }| need_with_a_sword(sources, spent.sources(at), room);
        self.mark_by(dungeon, tables.with(swords), rule, |_, _| Diagnosis::Unclear)
    }

    fn mark_by(
        &self,
        dungeon: &Dungeon,
        truth: &Table,
        rule: impl Fn(Working) -> Hp,
        diagnose: impl Fn(Working, Hp) -> Diagnosis,
    ) -> Option<Marking> {
        if self.0.is_empty() {
            return None;
        }
        // The table as the player has it. A room with no note was worked out rightly in the head.
        let entry = |working: Working| self.get(working.at).unwrap_or(rule(working));
        let believed = Table::by_rule(dungeon, entry);
        let mark = |(at, written)| {
            let working = believed.working(dungeon, at);
            let mark = if written == truth.need(at) {
                Mark::Right
            } else if written == rule(working) {
                Mark::Follows
            } else {
                Mark::Slip(diagnose(working, written))
            };
            (at, mark)
        };
        Some(Marking { marks: self.all().map(mark).collect() })
    }
}

impl Marking {
    pub fn of(&self, at: Position) -> Option<Mark> {
        self.marks.get(&at).copied()
    }

    /// The first wrong note in filling order. Nothing before it is wrong, so it is always a slip.
    pub fn first_slip(&self) -> Option<(Position, Diagnosis)> {
        self.marks.iter().rev().find_map(|(&at, mark)| match mark {
            Mark::Slip(diagnosis) => Some((at, *diagnosis)),
            Mark::Right | Mark::Follows => None,
        })
    }

    pub fn count(&self, counts: impl Fn(Mark) -> bool) -> usize {
        self.marks.values().filter(|&&mark| counts(mark)).count()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::builtin::Builtin;
    use crate::dungeon::testing::{any_dungeon, seeded};
    use crate::solve::{Slip, min_hp};

    #[test]
    fn the_first_slip_is_named_and_what_follows_from_it_is_not_blamed() {
        let dungeon = Builtin::Leetcode.dungeon();
        let mut notes = Notes::default();
        // The +1 is added. The room above it has no note, and the last note is a slip of its own.
        for (row, col, need) in [(2, 2, 6), (1, 2, 7), (0, 1, 7), (0, 0, 50)] {
            notes.write(Position::new(row, col), need);
        }
        let marking = notes.mark(&dungeon, &Table::new(&dungeon)).unwrap();
        let added = Diagnosis::Slip(Slip::AddedRoom);
        let marks: Vec<Mark> = notes.all().filter_map(|(at, _)| marking.of(at)).collect();
        assert_eq!(
            marks,
            [Mark::Right, Mark::Slip(added), Mark::Follows, Mark::Slip(Diagnosis::Unclear)]
        );
        assert_eq!(marking.first_slip(), Some((Position::new(1, 2), added)));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn one_slip_carried_faithfully_is_the_only_one_blamed(
            dungeon in any_dungeon(5),
            pick: prop::sample::Index,
            skip in 1..4usize,
        ) {
            let rooms: Vec<Position> = dungeon.size().positions().collect();
            let slipped = *pick.get(&rooms);
            let theirs =
                Table::by_rule(&dungeon, |it| it.value() + Hp::from(it.at == slipped));
            let mut notes = Notes::default();
            for &at in rooms.iter().step_by(skip).chain([&slipped]) {
                notes.write(at, theirs.need(at));
            }
            let marking = notes.mark(&dungeon, &Table::new(&dungeon)).unwrap();
            prop_assert_eq!(marking.first_slip().map(|(at, _)| at), Some(slipped));
            prop_assert_eq!(marking.count(|mark| matches!(mark, Mark::Slip(_))), 1);
            let is_right = theirs.min_hp() == min_hp(&dungeon);
            prop_assert_eq!(marking.of(Position::START) == Some(Mark::Right), is_right);
        }
    }
}
