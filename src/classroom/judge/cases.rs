//! The dungeons that a program is tried on, all within LeetCode's limits.

use strum::IntoStaticStr;

use super::problem::JudgedProblem;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, Hp, Position, Size};
use crate::generate::twist::{Twist, TwistCode, Twisted};
use crate::generate::{Code, Dice, Difficulty};

const LARGEST_SIDE: usize = 200;
const STRONGEST_ROOM: Hp = 1000;

/// A group's points go to a program that gets all of its cases right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Group {
    Small,
    Edges,
    Traps,
    Large,
}

pub struct Case {
    pub group: Group,
    pub dungeon: Dungeon,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Small, Self::Edges, Self::Traps, Self::Large];

    pub fn name(self) -> &'static str {
        self.into()
    }

    fn dungeons(self, problem: JudgedProblem) -> Vec<Dungeon> {
        match self {
            Self::Small => small(),
            Self::Edges => edges(),
            Self::Traps => tricky(problem),
            Self::Large => large(),
        }
    }
}

/// The cases are the same on every run. The smallest come first, so that the first failure is
/// already easy to read.
pub fn cases(problem: JudgedProblem) -> Vec<Case> {
    let mut cases = Vec::new();
    for group in Group::ALL {
        cases.extend(group.dungeons(problem).into_iter().map(|dungeon| Case { group, dungeon }));
    }
    cases.sort_by_key(|case| case.dungeon.size().rooms());
    cases
}

/// A few dungeons of each sort, which differ from seed to seed.
pub fn fresh(problem: JudgedProblem, seed: u64) -> Vec<Dungeon> {
    let mut dice = Dice::new(&[seed]);
    let mut dungeons: Vec<Dungeon> = traps(problem, seed).take(3).collect();
    for size in [Size::new(1, 9), Size::new(6, 4), Size::new(30, 40)] {
        dungeons.extend(Dungeon::from_fn(size, |_| dice.between(-STRONGEST_ROOM, 250)));
    }
    dungeons
}

fn small() -> Vec<Dungeon> {
    let mut dice = Dice::new(&[174]);
    let mut dungeons = vec![Builtin::Leetcode.dungeon(), Builtin::Ties.dungeon()];
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (3, 3), (3, 7), (7, 3)] {
        for strongest in [2, 5, 9, 9, 30, STRONGEST_ROOM] {
            dungeons.extend(Dungeon::from_fn(Size::new(rows, cols), |_| dice.room(strongest)));
        }
    }
    dungeons
}

/// One room, one row, one column, and rooms that are all alike.
fn edges() -> Vec<Dungeon> {
    let mut dice = Dice::new(&[175]);
    let mut dungeons = Vec::new();
    for room in [-5, 0, 5, -1, 1, -STRONGEST_ROOM, STRONGEST_ROOM] {
        dungeons.extend(Dungeon::from_fn(Size::new(1, 1), |_| room));
    }
    for (rows, cols) in [(1, 2), (2, 1), (1, 5), (5, 1)] {
        for strongest in [0, 2, 9, 9, STRONGEST_ROOM] {
            dungeons.extend(Dungeon::from_fn(Size::new(rows, cols), |_| dice.room(strongest)));
        }
    }
    for room in [0, -STRONGEST_ROOM, STRONGEST_ROOM] {
        dungeons.extend(Dungeon::from_fn(Size::new(3, 3), |_| room));
    }
    dungeons
}

fn tricky(problem: JudgedProblem) -> Vec<Dungeon> {
    let mut dungeons = vec![Builtin::Shortcuts.dungeon(), Builtin::Forward.dungeon()];
    dungeons.extend(traps(problem, 0).take(24));
    for stairs in [4, 12, 40] {
        let rows = staircase(stairs);
        let length = rows[0].len();
        dungeons.extend(Dungeon::from_fn(Size::new(2, length), |at| rows[at.row][at.col]));
        dungeons.extend(Dungeon::from_fn(Size::new(length, 2), |at| rows[at.col][at.row]));
    }
    dungeons
}

/// Dungeons that fool all three shortcuts or, with a sword, hide the right demon among others.
pub fn traps(problem: JudgedProblem, first_seed: u64) -> impl Iterator<Item = Dungeon> {
    let size = |seed: u64| Size::new(4 + seed as usize % 2, 4 + seed as usize % 3);
    (first_seed..).filter_map(move |seed| match problem {
        JudgedProblem::Classic => {
            Code::new(Difficulty::Expert, size(seed), seed).ok()?.dungeon().ok()
        }
        JudgedProblem::Sword => {
            let code = TwistCode::new(Twist::Sword, Difficulty::Expert, size(seed), seed).ok()?;
            match code.puzzle()? {
                Twisted::Sword(dungeon) => Some(dungeon),
                Twisted::Swap(_) | Twisted::Map(_) => None,
            }
        }
    })
}

/// Two rows that fool a forward DP which keeps a few arrivals in each room. Each later way down
/// costs more but arrives richer, and the last demon makes a middle one best.
fn staircase(stairs: Hp) -> [Vec<Hp>; 2] {
    let mut top = vec![0];
    for stair in 1..=stairs {
        top.extend([10 - 20 * stair, 20 * stair]);
    }
    let mut bottom = vec![0; top.len()];
    top.push(-STRONGEST_ROOM);
    bottom.push(-10 * (stairs + 1));
    [top, bottom]
}

/// Demons prevail, since among plenty of potions any method finds that 1 is enough.
fn large() -> Vec<Dungeon> {
    let side = LARGEST_SIDE;
    let mut dice = Dice::new(&[176]);
    let mut dungeons = Vec::new();
    for (rows, cols) in
        [(1, side), (side, 1), (2, side), (side, 2), (17, 40), (40, 17), (side, side)]
    {
        for kindest in [-STRONGEST_ROOM, 0, 250] {
            let room = |_| dice.between(-STRONGEST_ROOM, kindest);
            dungeons.extend(Dungeon::from_fn(Size::new(rows, cols), room));
        }
    }
    // All the harm first and all the healing after, and the other way round.
    for (first, later) in [(-STRONGEST_ROOM, STRONGEST_ROOM), (500, -STRONGEST_ROOM)] {
        let room = |at: Position| if at.steps_from_start() < side { first } else { later };
        dungeons.extend(Dungeon::from_fn(Size::new(side, side), room));
    }
    dungeons
}
