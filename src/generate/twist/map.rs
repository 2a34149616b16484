//! Tearing a map so that it can be mended by reasoning alone.
//!
//! Tiles are torn out first. Then legible needs are rubbed out one by one, for as long as a solver
//! of the right skill can still do without them.

use std::ops::RangeInclusive;

use super::hill_climb::STRONGEST;
use crate::dungeon::{Dungeon, Position, Size};
use crate::generate::{Dice, Difficulty};
use crate::solve::map::proof::{self, Skill};
use crate::solve::map::split::{self, Split};
use crate::solve::map::telling::{self, Thought};
use crate::solve::map::{Deduction, Knowledge, TornMap, sets};

const TRIES: usize = 20_000;
const TRIES_ON_A_GIVEN_DUNGEON: usize = 200;
const FEWEST_TILES: usize = 3;
/// In lines, as the reveal tells it.
const MASTERS_LINES_FOR_A_TILE: usize = 4;
/// The deductions between "suppose" and the contradiction.
const MASTERS_LONGEST_SUPPOSITION: usize = 5;

/// What a difficulty asks of the solver.
struct Demands {
    tiles: usize,
    /// This skill is enough, and `too_little` is not.
    skill: Skill,
    too_little: Option<Skill>,
    /// The deductions, other than filling in the table, that the hardest tile takes.
    longest_proof: RangeInclusive<usize>,
    /// How many tiles take more than subtraction.
    fewest_insights: usize,
}

impl Demands {
    fn new(difficulty: Difficulty, size: Size) -> Self {
        let extra_tiles = match size.rooms() {
            0..16 => 0,
            16..25 => 1,
            _ => 2,
        };
        let (tiles, skill, too_little, longest_proof, fewest_insights) = match difficulty {
            Difficulty::Easy => (4, Skill::Subtraction, None, 1..=1, 0),
            Difficulty::Normal => (4, Skill::BothWays, Some(Skill::Subtraction), 2..=3, 1),
            Difficulty::Hard => (5, Skill::Bounds(1), Some(Skill::BothWays), 2..=4, 2),
            _ => (6, Skill::Bounds(2), Some(Skill::BothWays), 4..=6, 3),
        };
        Self { tiles: tiles + extra_tiles, skill, too_little, longest_proof, fewest_insights }
    }

    fn is_met_by(&self, map: &TornMap) -> bool {
        if self.too_little.is_some_and(|skill| proof::is_solvable(map, skill)) {
            return false;
        }
        let Some(proofs) = proof::solve(map) else { return false };
        let longest = proofs.iter().map(|proof| effort(proof)).max().unwrap_or(0);
        let is_insight = |&deduction: &Deduction| Skill::of(deduction) > Skill::Subtraction;
        let insights = proofs.iter().filter(|proof| proof.iter().any(is_insight)).count();
        self.longest_proof.contains(&longest) && insights >= self.fewest_insights
    }
}

/// How many deductions of a proof take thought.
fn effort(proof: &[Deduction]) -> usize {
    proof.iter().filter(|deduction| !deduction.is_routine()).count()
}

pub fn find(difficulty: Difficulty, size: Size, dice: &mut Dice) -> Option<TornMap> {
    if difficulty == Difficulty::Master {
        return (0..TRIES).find_map(|_| try_for_a_master(size, dice));
    }
    let demands = Demands::new(difficulty, size);
    (0..TRIES).find_map(|_| {
        let dungeon = Dungeon::from_fn(size, |_| dice.room(STRONGEST)).ok()?;
        let map = tear(dungeon, demands.tiles, demands.skill, dice)?;
        if map.blanks.len() == demands.tiles && demands.is_met_by(&map) { Some(map) } else { None }
    })
}

/// Rubs out one need more than plain reasoning can do without.
fn try_for_a_master(size: Size, dice: &mut Dice) -> Option<TornMap> {
    let dungeon = Dungeon::from_fn(size, |_| dice.room(STRONGEST)).ok()?;
    let tiles = match size.rooms() {
        0..20 => 6,
        20..25 => 7,
        _ => 8,
    };
    let plain = tear(dungeon, tiles, Skill::Bounds(1), dice)?;
    if plain.blanks.len() != tiles {
        return None;
    }
    let without = |&clue: &Position| {
        let mut map = plain.clone();
        map.clues.retain(|&other| other != clue);
        map
    };
    plain.clues.iter().map(without).find(takes_one_short_split)
}

fn takes_one_short_split(map: &TornMap) -> bool {
    // The quick tests come first.
    let mut known = Knowledge::of(map);
    if proof::place_tiles(&mut known, Skill::ANY) {
        return false;
    }
    let is_enough = |split: &Split| {
        let mut known = known.clone();
        known.place(split.supposition.at, split.supposition.other);
        proof::place_tiles(&mut known, Skill::ANY)
    };
    if !split::all(&known).iter().any(is_enough) || sets::can_mend(map) {
        return false;
    }
    let lines = telling::whole(map);
    let count =
        |counts: fn(Thought) -> bool| lines.iter().filter(|line| counts(line.thought)).count();
    lines.last().is_some_and(|last| last.known.is_complete())
        && lines.len() <= MASTERS_LINES_FOR_A_TILE * map.blanks.len()
        && count(|thought| matches!(thought, Thought::Supposing(_))) == 1
        && count(Thought::follows_a_supposition) <= MASTERS_LONGEST_SUPPOSITION
}

/// A hard map of someone's own dungeon or, failing that, any map of it.
pub fn of_dungeon(dungeon: &Dungeon) -> Option<TornMap> {
    let rooms: Vec<u64> = dungeon.rows().flatten().map(|&room| room as u64).collect();
    let dice = &mut Dice::new(&rooms);
    let demands = Demands::new(Difficulty::Hard, dungeon.size());
    let mut first_found = None;
    for tiles in (FEWEST_TILES..=demands.tiles).rev() {
        for _ in 0..TRIES_ON_A_GIVEN_DUNGEON {
            let Some(map) = tear(dungeon.clone(), tiles, demands.skill, dice) else { continue };
            if demands.is_met_by(&map) {
                return Some(map);
            }
            first_found.get_or_insert(map);
        }
    }
    first_found
}

fn tear(dungeon: Dungeon, tiles: usize, skill: Skill, dice: &mut Dice) -> Option<TornMap> {
    let mut rooms: Vec<Position> = dungeon.size().positions().collect();
    dice.shuffle(&mut rooms);
    // With no two tiles of one size, a single digit says which is meant.
    let mut blanks: Vec<Position> = Vec::new();
    for &at in &rooms {
        let is_as_large = |&other: &Position| dungeon.room(other).abs() == dungeon.room(at).abs();
        if blanks.len() < tiles && !blanks.iter().any(is_as_large) {
            blanks.push(at);
        }
    }
    let mut map = TornMap::new(dungeon, blanks, rooms.clone());
    if map.blanks.len() < FEWEST_TILES || !proof::is_solvable(&map, skill) {
        return None;
    }
    // A need in a blank room is the plainest clue, so those go first.
    dice.shuffle(&mut rooms);
    rooms.sort_by_key(|at| !map.blanks.contains(at));
    for at in rooms {
        let before = map.clues.clone();
        map.clues.retain(|&clue| clue != at);
        if !proof::is_solvable(&map, skill) {
            map.clues = before;
        }
    }
    Some(map)
}
