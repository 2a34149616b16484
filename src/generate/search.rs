//! Searching for a dungeon that keeps its difficulty's promises.
//!
//! Fresh random grids almost never fool every shortcut. Hill climbing gets there quickly: it
//! changes one room at a time, and keeps the change unless it makes things worse.
//!
//! Codes are on teachers' slides: every constant and every throw of the dice here is frozen, and
//! the catalogue test fails if one moves.

use super::{Dice, Difficulty};
use crate::dungeon::{Dungeon, Hp, Position, Size, Step};
use crate::solve::Solution;

const RESTARTS: usize = 200;
const CHANGES_TO_KEEP_PROMISES: usize = 1500;
const CHANGES_FOR_STYLE: usize = 300;

pub fn find(difficulty: Difficulty, size: Size, seed: u64) -> Option<Dungeon> {
    let mut dice = Dice::new(&[difficulty as u64, size.rows as u64, size.cols as u64, seed]);
    let strongest = difficulty.strongest_room();
    for _ in 0..RESTARTS {
        let mut dungeon = Dungeon::from_fn(size, |_| dice.room(strongest)).ok()?;
        if difficulty == Difficulty::Random {
            return Some(dungeon);
        }
        let goal = Goal::draw(difficulty, size, &mut dice);
        let broken =
            goal.improve(&mut dungeon, &mut dice, CHANGES_TO_KEEP_PROMISES, Goal::broken_promises);
        if broken == 0 {
            goal.improve(&mut dungeon, &mut dice, CHANGES_FOR_STYLE, Goal::style_penalty);
            return Some(dungeon);
        }
    }
    None
}

/// What this dungeon should be like. Drawing it first keeps the search's habits from giving the
/// answer away.
struct Goal {
    difficulty: Difficulty,
    first_step: Step,
    tightest_after: usize,
    /// Left alone, the search favours routes along the walls.
    may_hug_walls: bool,
}

/// How far a dungeon is from the goal. Once that is known to pass the given limit, counting may
/// stop.
type Measure = fn(&Goal, &Dungeon, &Solution, usize) -> usize;

impl Goal {
    fn draw(difficulty: Difficulty, size: Size, dice: &mut Dice) -> Self {
        let steps = size.rows + size.cols - 2;
        Self {
            difficulty,
            first_step: Step::BOTH[dice.below(2)],
            tightest_after: steps - dice.below(steps / 2 + 1),
            may_hug_walls: dice.below(3) == 0,
        }
    }

    /// Changes rooms until `measure` is 0 or the changes run out, and returns what it is then.
    fn improve(
        &self,
        dungeon: &mut Dungeon,
        dice: &mut Dice,
        changes: usize,
        measure: Measure,
    ) -> usize {
        let mut solution = Solution::new(dungeon);
        let mut distance = measure(self, dungeon, &solution, usize::MAX);
        for _ in 0..changes {
            if distance == 0 {
                break;
            }
            let at = room_to_change(dungeon.size(), &solution, dice);
            let before = dungeon.room(at);
            dungeon.set(at, dice.room(self.difficulty.strongest_room()));
            let changed = Solution::new(dungeon);
            let new_distance = measure(self, dungeon, &changed, distance);
            if new_distance <= distance {
                solution = changed;
                distance = new_distance;
            } else {
                dungeon.set(at, before);
            }
        }
        distance
    }

    fn broken_promises(&self, dungeon: &Dungeon, solution: &Solution, limit: usize) -> usize {
        let first_room_decides = solution.min_hp() == (1 - dungeon.room(Position::START)).max(1);
        let has_ties = solution.rooms_on_other_routes > 0;
        let is_tight_early = 2 * solution.tightest.steps_from_start() < solution.route.step_count();
        let starts_wrongly = solution.route.steps().next() != Some(self.first_step);
        let faults = [first_room_decides, has_ties, is_tight_early, starts_wrongly];
        let mut broken = faults.into_iter().filter(|&fault| fault).count();
        for shortcut in self.difficulty.fools() {
            if broken <= limit && shortcut.answer(dungeon) == solution.min_hp() {
                broken += 1;
            }
        }
        broken
    }

    /// A good puzzle has a runner-up that misses by a little, and a potion on the way to be
    /// weighed.
    fn style_penalty(&self, dungeon: &Dungeon, solution: &Solution, limit: usize) -> usize {
        let near_miss: Hp = if self.difficulty == Difficulty::Easy { 3 } else { 2 };
        let miss = solution.runner_up(dungeon).map_or(0, |cost| cost - solution.min_hp());
        let tightest = solution.tightest.steps_from_start();
        let has_potion = solution.route.rooms()[..tightest].iter().any(|&at| dungeon.room(at) > 0);
        let corners =
            [Position::new(0, dungeon.princess().col), Position::new(dungeon.princess().row, 0)];
        let hugs_walls = corners.iter().any(|&corner| solution.route.visits(corner));
        let for_a_wide_miss = (miss - near_miss).max(0) as usize;
        let for_the_tightest_room = 2 * tightest.abs_diff(self.tightest_after);
        let for_no_potion = if has_potion { 0 } else { 2 };
        let for_the_walls = if hugs_walls && !self.may_hug_walls { 3 } else { 0 };
        let penalty = for_a_wide_miss + for_the_tightest_room + for_no_potion + for_the_walls;
        if penalty > limit || self.broken_promises(dungeon, solution, 0) > 0 {
            usize::MAX
        } else {
            penalty
        }
    }
}

/// Rooms far from the best route seldom matter, so half of the changes are made on it.
fn room_to_change(size: Size, solution: &Solution, dice: &mut Dice) -> Position {
    let route = solution.route.rooms();
    if dice.below(2) == 0 { route[dice.below(route.len())] } else { dice.position(size) }
}
