//! The puzzle behind a door. Saved expeditions rely on it, so it is as frozen as a code.
//!
//! A grade is a poor guide to how hard a dungeon feels, and knowing it gives a route away. So the
//! grades are mixed, and a dungeon is chosen by how many rooms ahead a player has to see.

use std::ops::RangeInclusive;

use super::{Danger, Door, Expedition, MOST_SWORDS_CARRIED, Stage};
use crate::dungeon::{Dungeon, Hp, Size};
use crate::game::puzzle::Kind;
use crate::game::puzzle::potion::Offer;
use crate::game::recipe::{Coded, Recipe};
use crate::generate::{Code, Dice, Difficulty, LARGEST_GRADED_SIDE};
use crate::solve::swords::min_hp_with_swords;
use crate::solve::{lookahead, min_hp};

/// What the king's floor needs of a knight with no sword.
pub const KINGS_MINIMUM: RangeInclusive<Hp> = 14..=18;

const GRADES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];
const CANDIDATES: usize = 60;
const KINGS_SIGHT: usize = 5;
const CANDIDATES_FOR_THE_KING: usize = 400;

impl Expedition {
    /// `None` unless he is on a floor.
    pub fn code(self) -> Option<Coded> {
        let door = self.door()?;
        if self.stage == Stage::Doorless {
            return self.doorless_code().map(|code| Coded::Dungeon(code, Kind::Guess));
        }
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into(), door.kind as u64]);
        let size = self.size_behind(door);
        let code = if self.is_at_the_king() {
            best_of(CANDIDATES_FOR_THE_KING, size, &GRADES[1..3], dice, faults_for_the_king)
        } else if door.kind.twist().is_some() {
            let recipe = Recipe { difficulty: self.grade_of_a_twist(door), size, kind: door.kind };
            return recipe.code(any_seed(dice)).ok();
        } else {
            best_of(CANDIDATES, size, &GRADES, dice, |it| self.faults_behind(door, it))
        };
        Some(Coded::Dungeon(code?, door.kind))
    }

    pub fn size_behind(self, door: Door) -> Size {
        if self.stage == Stage::Doorless
            && let Some(code) = self.doorless_code()
        {
            return code.size();
        }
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
            Danger::High => self.floor.saturating_add(2),
        }
    }

    fn grade_of_a_twist(self, door: Door) -> Difficulty {
        match (self.depth_behind(door), door.kind) {
            (..=4, _) | (..=6, Kind::Map) => Difficulty::Easy,
            (..=8, _) | (..=11, Kind::Map) => Difficulty::Normal,
            (..=15, _) => Difficulty::Hard,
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
        if door.kind == Kind::Potion {
            return usize::from(Offer::find(dungeon).is_none());
        }
        let sight = self.sight_behind(door);
        lucky_sights(dungeon, sight) + lookahead::sight_needed(dungeon).abs_diff(sight)
    }

    fn doorless_code(self) -> Option<Code> {
        let (difficulty, rows, cols) = match self.floor as usize {
            ..=2 => (Difficulty::Easy, 3, 3),
            3 => (Difficulty::Easy, 3, 4),
            4..=5 => (Difficulty::Normal, 4, 4),
            6 => (Difficulty::Normal, 4, 5),
            7..=9 => (Difficulty::Hard, 5, 5),
            deep => (Difficulty::Expert, 5 + (deep - 10) / 4, 5 + (deep - 8) / 4),
        };
        let size = Size::new(rows.min(LARGEST_GRADED_SIDE), cols.min(LARGEST_GRADED_SIDE));
        Code::new(difficulty, size, u64::from(self.seed) * 1000 + u64::from(self.floor)).ok()
    }
}

/// How many players who see less than `sight` find a best route all the same.
fn lucky_sights(dungeon: &Dungeon, sight: usize) -> usize {
    let minimum = min_hp(dungeon);
    (1..sight).filter(|&less| lookahead::answer(dungeon, less) == minimum).count()
}

/// Every sword that he can carry should be worth having, and still leave something to guess.
/// With none, it must not be easier than the floors before it.
fn faults_for_the_king(dungeon: &Dungeon) -> usize {
    let with = |swords| min_hp_with_swords(dungeon, swords);
    if !KINGS_MINIMUM.contains(&with(0)) {
        return usize::MAX;
    }
    let idle =
        (0..MOST_SWORDS_CARRIED).filter(|&swords| with(swords) - with(swords + 1) < 3).count();
    idle + usize::from(with(MOST_SWORDS_CARRIED) == 1) + lucky_sights(dungeon, KINGS_SIGHT)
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
