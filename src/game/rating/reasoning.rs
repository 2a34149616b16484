//! Rating a puzzle by the reasoning that it takes. A change here outdates `assets/hardest.txt`.

use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::swap::Swap;
use crate::game::puzzle::sword::Sword;
use crate::game::recipe::NewPuzzle;
use crate::solve::lookahead::sight_needed;
use crate::solve::map::TornMap;
use crate::solve::map::proof::{self, Skill};
use crate::solve::map::telling;
use crate::solve::min_hp;
use crate::solve::swap::exchanges;
use crate::solve::swords::without_demons;

/// Size counts only so far as it makes the player look further ahead, or weigh more choices.
pub fn rate(new_puzzle: &NewPuzzle) -> i32 {
    let dungeon = &new_puzzle.dungeon;
    let points = match &new_puzzle.puzzle {
        Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Potion(_) => {
            500 + 130 * sight_needed(dungeon)
        }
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
    let best_gap = gap(swap.best.rooms);
    let wider = exchanges(dungeon).iter().filter(|other| gap(other.rooms) > best_gap).count();
    // Putting a demon right by the door is a trick that a player soon learns to try first.
    let worsened = swap.best.rooms.into_iter().max_by_key(|&at| dungeon.room(at));
    let depth = worsened.map_or(0, |at| at.steps_from_start()).min(4);
    let sight = sight_needed(&dungeon.with_swap(swap.best.rooms));
    780 + 100 * sight + depth * (45 + 5 * wider.min(30))
}

fn rate_a_map(map: &TornMap) -> usize {
    let skills = [(Skill::Subtraction, 600), (Skill::BothWays, 850), (Skill::Bounds(1), 950)];
    let enough = skills.into_iter().find(|&(skill, _)| proof::is_solvable(map, skill));
    let for_the_skill = enough.map_or(1050, |(_, points)| points);
    let lines = telling::whole(map);
    // A case split is harder the longer it is, and the more tiles are still loose during it.
    let supposed = lines.iter().filter(|line| line.thought.follows_a_supposition());
    let for_the_split: usize = supposed.map(|line| 25 * line.known.loose_tiles()).sum();
    for_the_skill + 30 * lines.len() + for_the_split
}
