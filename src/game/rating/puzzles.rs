//! Finding a puzzle of a given rating.

use std::ops::RangeInclusive;

use super::hardest;
use super::reasoning::rate;
use crate::dungeon::Size;
use crate::game::puzzle::Kind;
use crate::game::recipe::{PuzzleCode, Recipe};
use crate::generate::Dice;
use crate::generate::Difficulty::{self, Easy, Expert, Hard, Normal};

/// A kind may win the draw though it is this much further from the wanted rating than another.
const LUCK: usize = 200;
/// The kinds of the last round, and of the one before it, count as this much further.
const AGAINST_REPEATING: [usize; 2] = [300, 100];
/// The search for a puzzle stops at one whose rating is this near.
const NEAR_ENOUGH: u32 = 50;

/// The ratings at which each kind is dealt, and how many of its puzzles there is time to choose from.
/// Harder guesses are mostly longer sums, and needles and potions seldom take thought.
const KINDS: [(Kind, RangeInclusive<i32>, u64); 4] = [
    (Kind::Guess, 630..=1100, 12),
    (Kind::Sword, 800..=1650, 14),
    (Kind::Swap, 990..=2150, 16),
    (Kind::Map, 720..=2250, 3),
];

/// Each recipe on the ladder, with the median rating of its puzzles. A test checks the medians.
/// Expert guesses are left out, and so are 5×5 swords: they only make the sums longer.
pub(super) const RECIPES: [(Kind, Difficulty, Size, i32); 16] = [
    (Kind::Guess, Easy, Size::new(3, 3), 630),
    (Kind::Guess, Normal, Size::new(3, 4), 760),
    (Kind::Guess, Hard, Size::new(4, 4), 760),
    (Kind::Guess, Normal, Size::new(5, 5), 1020),
    (Kind::Sword, Easy, Size::new(3, 3), 820),
    (Kind::Sword, Normal, Size::new(3, 4), 880),
    (Kind::Sword, Hard, Size::new(4, 4), 920),
    (Kind::Sword, Expert, Size::new(4, 4), 990),
    (Kind::Swap, Easy, Size::new(3, 3), 990),
    (Kind::Swap, Normal, Size::new(3, 4), 1090),
    (Kind::Swap, Hard, Size::new(3, 4), 1070),
    (Kind::Swap, Expert, Size::new(4, 4), 1270),
    (Kind::Map, Easy, Size::new(3, 3), 720),
    (Kind::Map, Normal, Size::new(3, 4), 1030),
    (Kind::Map, Hard, Size::new(4, 4), 1250),
    (Kind::Map, Expert, Size::new(4, 4), 1410),
];

/// A kind that has puzzles near the wanted rating. The latest of those `played` comes last.
pub fn choose_a_kind(wanted: i32, played: &[Kind], dice: &mut Dice) -> Kind {
    let distance = |(kind, ratings, _): &(Kind, RangeInclusive<i32>, u64)| {
        let nearest = wanted.clamp(*ratings.start(), *ratings.end());
        let recent = played.iter().rev().zip(AGAINST_REPEATING);
        let penalty: usize = recent.filter(|&(past, _)| past == kind).map(|(_, cost)| cost).sum();
        wanted.abs_diff(nearest) as usize + penalty + dice.below(LUCK)
    };
    KINDS.into_iter().min_by_key(distance).map_or(Kind::Guess, |(kind, _, _)| kind)
}

/// A puzzle of this kind whose rating is near `wanted`, and that rating.
pub fn pick(wanted: i32, kind: Kind, dice: &mut Dice) -> Option<(PuzzleCode, i32)> {
    if let Some(listed) = hardest::pick(wanted, kind, dice) {
        return Some(listed);
    }
    let recipes = RECIPES.into_iter().filter(|&(its_kind, ..)| its_kind == kind);
    let (_, difficulty, size, _) = recipes.min_by_key(|&(.., usual)| wanted.abs_diff(usual))?;
    let first = Recipe { difficulty, size, kind }.code(dice.below(1_000_000) as u64).ok()?;
    let (_, _, candidates) = KINDS.into_iter().find(|(its_kind, ..)| *its_kind == kind)?;
    let rated = |code: PuzzleCode| Some((code, rate(&code.set_up()?)));
    let mut puzzles = Vec::new();
    for (code, rating) in (0..candidates).filter_map(|n| rated(first.plus(n))) {
        puzzles.push((code, rating));
        if wanted.abs_diff(rating) <= NEAR_ENOUGH {
            break;
        }
    }
    puzzles.into_iter().min_by_key(|&(_, rating)| wanted.abs_diff(rating))
}
