//! Rating a puzzle by the reasoning that it takes, and finding one of a given rating.

use std::ops::RangeInclusive;

use super::hardest;
use crate::dungeon::{Dungeon, Hp, Position, Size};
use crate::game::puzzle::swap::Swap;
use crate::game::puzzle::sword::Sword;
use crate::game::puzzle::{Kind, Puzzle};
use crate::game::recipe::{NewPuzzle, PuzzleCode, Recipe};
use crate::generate::Dice;
use crate::generate::Difficulty::{self, Easy, Expert, Hard, Normal};
use crate::solve::lookahead::sight_needed;
use crate::solve::map::TornMap;
use crate::solve::map::proof::{self, Skill};
use crate::solve::map::telling::{self, Thought};
use crate::solve::min_hp;
use crate::solve::swap::exchanges;
use crate::solve::swords::without_demons;

/// A kind may win the draw though it is this much further from the wanted rating than another.
const LUCK: usize = 200;
/// The kinds of the last round, and of the one before it, count as this much further.
const AGAINST_REPEATING: [usize; 2] = [300, 100];
/// The search for a puzzle stops at one whose rating is this near.
const NEAR_ENOUGH: u32 = 50;

/// The ratings at which each kind is dealt, and how many of its puzzles there is time to choose from.
/// Harder guesses and needles are mostly longer sums, and placing the potion seldom takes thought.
pub(super) const KINDS: [(Kind, RangeInclusive<i32>, u64); 5] = [
    (Kind::Needle, 530..=920, 8),
    (Kind::Guess, 630..=1100, 12),
    (Kind::Sword, 800..=1650, 14),
    (Kind::Swap, 990..=2050, 16),
    (Kind::Map, 720..=2250, 3),
];

/// Each recipe on the ladder, with the median rating of its puzzles. A test checks the medians.
/// Expert guesses and needles are left out, and so are 5×5 swords: they only make the sums longer.
pub(super) const RECIPES: [(Kind, Difficulty, Size, i32); 19] = [
    (Kind::Needle, Easy, Size::new(3, 3), 530),
    (Kind::Needle, Normal, Size::new(4, 4), 790),
    (Kind::Needle, Normal, Size::new(5, 5), 920),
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
    (Kind::Swap, Hard, Size::new(3, 4), 1130),
    (Kind::Swap, Expert, Size::new(4, 4), 1410),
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
        let penalty: usize = recent.filter(|&(it, _)| it == kind).map(|(_, cost)| cost).sum();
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

/// Size counts only so far as it makes the player look further ahead, or weigh more choices.
pub fn rate(new_puzzle: &NewPuzzle) -> i32 {
    let dungeon = &new_puzzle.dungeon;
    let points = match &new_puzzle.puzzle {
        Puzzle::Needle(_) | Puzzle::Potion(_) => 400 + 130 * sight_needed(dungeon),
        Puzzle::Guess(_) => 500 + 130 * sight_needed(dungeon),
        Puzzle::Sword(sword) => rate_a_sword(dungeon, sword),
        Puzzle::Swap(swap) => rate_a_swap(dungeon, swap),
        Puzzle::Map(map_puzzle) => rate_a_map(&map_puzzle.map),
    };
    points as i32
}

/// A player tries the strongest demons first, and those on the route that is best with no sword.
fn rate_a_sword(dungeon: &Dungeon, sword: &Sword) -> usize {
    let without_a_sword = sword.tables.with(0);
    let victim = sword.victims.first().map_or(0, |&at| dungeon.room(at));
    // A demon that it is no use to slay tempts nobody for long, however strong it is.
    let helps = |&at: &Position| min_hp(&dungeon.with_room(at, 0)) < without_a_sword.min_hp();
    let rivals = dungeon.demons().filter(|&at| dungeon.room(at) < victim).filter(helps).count();
    let usual_route = without_a_sword.best_route();
    let detours = sword.victims.iter().filter(|&&at| !usual_route.visits(at)).count();
    let cleared = without_demons(dungeon, &sword.victims);
    // A demon by the door is the first that anyone tries, however weak it is.
    let depth = sword.victims.first().map_or(0, |at| at.steps_from_start()).min(4);
    700 + 50 * sight_needed(&cleared) + 100 * detours + depth * (10 + 55 * rivals.min(3))
}

/// A player tries the most different rooms first.
fn rate_a_swap(dungeon: &Dungeon, swap: &Swap) -> usize {
    let gap =
        |[one, other]: [Position; 2]| -> Hp { (dungeon.room(one) - dungeon.room(other)).abs() };
    let wider = exchanges(dungeon).iter().filter(|it| gap(it.rooms) > gap(swap.best.rooms)).count();
    850 + 100 * sight_needed(&dungeon.with_swap(swap.best.rooms)) + 20 * wider.min(30)
}

fn rate_a_map(map: &TornMap) -> usize {
    let skills = [(Skill::Subtraction, 600), (Skill::BothWays, 850), (Skill::Bounds(1), 950)];
    let enough = skills.into_iter().find(|&(skill, _)| proof::is_solvable(map, skill));
    let for_the_skill = enough.map_or(1050, |(_, points)| points);
    let lines = telling::whole(map);
    // A case split is harder the longer it is, and the more tiles are still loose during it.
    let supposed = lines.iter().filter(|line| matches!(line.thought, Thought::Following(..)));
    let for_the_split: usize = supposed.map(|line| 25 * line.known.loose_tiles()).sum();
    for_the_skill + 30 * lines.len() + for_the_split
}
