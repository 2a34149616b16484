//! The puzzle behind a door. A saved floor relies on it, so changing it takes a new save format.
//!
//! A grade is a poor guide to how hard a dungeon feels, and knowing it gives a route away. So the
//! grades are mixed, and a dungeon is chosen by how many rooms ahead a player has to see.

use std::ops::RangeInclusive;

use super::{Danger, Door, Expedition, MOST_SWORDS_CARRIED};
use crate::dungeon::{Dungeon, Hp, Size};
use crate::game::recipe::{Coded, Recipe};
use crate::generate::{Code, Dice, Difficulty};
use crate::solve::swords::min_hp_with_swords;
use crate::solve::{lookahead, min_hp};

const KINGS_MINIMUM: RangeInclusive<Hp> = 19..=22;
const SWORDS_WORTH_AGAINST_THE_KING: Hp = 2;

const GRADES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];
const CANDIDATES: usize = 60;
const KINGS_GRADES: [Difficulty; 2] = [Difficulty::Hard, Difficulty::Expert];
const KINGS_SIGHT: usize = 4;
const CANDIDATES_FOR_THE_KING: usize = 400;
/// Few dungeons stay hard against two swords, and only ungraded ones are quick enough to search.
const CANDIDATES_AGAINST_TWO_SWORDS: usize = 10_000;

/// What the king's floor needs of a knight who uses these swords well. The floor is chosen to fit,
/// since two swords would make light of most dungeons.
pub fn kings_minimum(swords: usize) -> RangeInclusive<Hp> {
    let relief = SWORDS_WORTH_AGAINST_THE_KING * swords.min(MOST_SWORDS_CARRIED) as Hp;
    KINGS_MINIMUM.start() - relief..=KINGS_MINIMUM.end() - relief
}

impl Expedition {
    /// `None` unless he is on a floor.
    pub fn code(self) -> Option<Coded> {
        let door = self.door()?;
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into(), door.kind as u64]);
        let size = self.size_behind(door);
        let code = if self.is_at_the_king() {
            let faults = |it: &Dungeon| self.faults_for_the_king(it);
            if self.swords >= MOST_SWORDS_CARRIED {
                best_of(CANDIDATES_AGAINST_TWO_SWORDS, size, &[Difficulty::Random], dice, faults)
            } else {
                best_of(CANDIDATES_FOR_THE_KING, size, &KINGS_GRADES, dice, faults)
            }
        } else if door.kind.twist().is_some() {
            let recipe = Recipe { difficulty: self.grade_of_a_twist(door), size, kind: door.kind };
            return recipe.code(any_seed(dice)).ok();
        } else {
            best_of(CANDIDATES, size, &GRADES, dice, |it| self.faults_behind(door, it))
        };
        Some(Coded::Dungeon(code?, door.kind))
    }

    pub fn size_behind(self, door: Door) -> Size {
        if door.kind.twist().is_some() {
            // These take longer for each room.
            return door.kind.default_size(self.grade_of_a_twist(door));
        }
        match self.floor {
            ..=2 => Size::new(3, 3),
            3..=4 => Size::new(3, 4),
            5..=7 => Size::new(4, 4),
            8..=9 => Size::new(4, 5),
            _ => Size::new(5, 5),
        }
    }

    /// The floor that a door's puzzle is as hard as.
    fn depth_behind(self, door: Door) -> u32 {
        match door.danger {
            Danger::Low => self.floor.saturating_sub(1),
            Danger::Middling => self.floor,
            Danger::High => self.floor.saturating_add(3),
        }
    }

    fn grade_of_a_twist(self, door: Door) -> Difficulty {
        match self.depth_behind(door) {
            ..=3 => Difficulty::Easy,
            4..=8 => Difficulty::Normal,
            9..=13 => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }

    /// Whoever sees fewer rooms ahead than this should go wrong, and nobody else.
    fn sight_behind(self, door: Door) -> usize {
        let size = self.size_behind(door);
        let farthest = size.rows + size.cols - 3;
        (1 + self.depth_behind(door) as usize / 2).min(farthest)
    }

    fn faults_behind(self, door: Door, dungeon: &Dungeon) -> usize {
        let sight = self.sight_behind(door);
        lucky_sights(dungeon, sight) + lookahead::sight_needed(dungeon).abs_diff(sight)
    }

    /// It needs what was announced, and takes looking far ahead.
    fn faults_for_the_king(self, dungeon: &Dungeon) -> usize {
        let swords = self.swords.min(MOST_SWORDS_CARRIED);
        if !kings_minimum(swords).contains(&min_hp_with_swords(dungeon, swords)) {
            return usize::MAX;
        }
        match swords {
            0 => lucky_sights(dungeon, KINGS_SIGHT),
            1 => 0,
            // It has no grade to promise that greedy fails.
            _ => lucky_sights(dungeon, 2),
        }
    }
}

/// How many players who see less than `sight` find a best route all the same.
fn lucky_sights(dungeon: &Dungeon, sight: usize) -> usize {
    let minimum = min_hp(dungeon);
    (1..sight).filter(|&less| lookahead::answer(dungeon, less) == minimum).count()
}

/// The first of some random codes whose dungeon has no fault, or else the one with the fewest.
fn best_of(
    count: usize,
    size: Size,
    grades: &[Difficulty],
    dice: &mut Dice,
    faults: impl Fn(&Dungeon) -> usize,
) -> Option<Code> {
    let grades: Vec<Difficulty> = grades.iter().copied().filter(|it| it.allows(size)).collect();
    let mut tried = Vec::new();
    for _ in 0..count {
        let code = Code::new(grades[dice.below(grades.len())], size, any_seed(dice)).ok()?;
        match faults(&code.dungeon().ok()?) {
            0 => return Some(code),
            found => tried.push((found, code)),
        }
    }
    tried.into_iter().min_by_key(|&(found, _)| found).map(|(_, code)| code)
}

fn any_seed(dice: &mut Dice) -> u64 {
    dice.below(1_000_000) as u64
}
