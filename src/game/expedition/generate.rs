//! Finding a seed's castle. A saved run relies on it, so changing it takes a new save format.

use super::castle::{self, Castle, KINGS_FLOOR, route_of};
use super::short_sighted::Knight;
use super::{FIRST_RESERVE, STEPS_BEFORE_THE_SWAP};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::generate::Dice;
use crate::solve::min_hp;

/// What the best route through every castle needs, with one sword.
pub const CASTLES_MINIMUM: Hp = 12;
const KINGS_ROOM: Hp = -20;
const STRONGEST_ROOM: Hp = 9;
const MOST_FORCED_STEPS: usize = 3;
/// The best route after the king's swap has at least this many floors that the old one had not.
const SHORTEST_DETOUR: usize = 3;

/// The castle before the king's swap, and after it.
pub fn castle(seed: u32) -> [Castle; 2] {
    let dice = &mut Dice::new(&[seed.into(), KINGS_FLOOR.into()]);
    loop {
        if let Some(castle) = draw(dice).filter(is_a_good_puzzle)
            && let Some(swapped) = after_the_kings_swap(&castle, dice)
        {
            return [castle, swapped];
        }
    }
}

fn draw(dice: &mut Dice) -> Option<Castle> {
    let room = |at| match at {
        Position::START => 0,
        castle::KING => KINGS_ROOM,
        _ => dice.room(STRONGEST_ROOM),
    };
    let dungeon = Dungeon::from_fn(castle::SIZE, room).ok()?;
    // A sword saves no more than the strongest demon takes. That rules most draws out quickly.
    let is_promising =
        (CASTLES_MINIMUM..=CASTLES_MINIMUM + STRONGEST_ROOM).contains(&min_hp(&dungeon));
    if is_promising { Some(Castle::new(dungeon)) } else { None }
}

fn is_a_good_puzzle(castle: &Castle) -> bool {
    if castle.min_hp(1) != CASTLES_MINIMUM {
        return false;
    }
    // A route along the last row or column is easy to spot, and leaves nothing to choose.
    let route = route_of(&castle.best_turns(1));
    let is_forced = |at: &&Position| castle.dungeon.exits(**at).count() == 1;
    if route.rooms().iter().filter(is_forced).count() > MOST_FORCED_STEPS {
        return false;
    }
    let mut hasty_sights = 1..=route.step_count() / 3;
    hasty_sights.all(|sight| !Knight::gets_through(castle, sight))
}

/// The swap makes the best route fatal. Whoever has kept to it so far still has another as good.
fn after_the_kings_swap(castle: &Castle, dice: &mut Dice) -> Option<Castle> {
    let plan = castle.best_turns(1);
    let walked = &plan[..STEPS_BEFORE_THE_SWAP];
    let is_ahead = |at: &Position| at.steps_from_start() > walked.len() && *at != castle.king();
    let route = route_of(&plan);
    // It is too easy to step round a corner of the route.
    let is_straight = |three: &&[Position]| route.step_from(three[0]) == route.step_from(three[1]);
    let on_a_straight = route.rooms().windows(3).filter(is_straight).map(|three| three[1]);
    let mut pairs = Vec::new();
    for one in on_a_straight.filter(is_ahead) {
        let others = castle.dungeon.size().positions().filter(is_ahead);
        let worse = others.filter(|&other| castle.dungeon.room(other) < castle.dungeon.room(one));
        pairs.extend(worse.map(|other| [one, other]));
    }
    dice.shuffle(&mut pairs);
    let detour = |swapped: &Castle| {
        let new_route = route_of(&swapped.completed(walked.to_vec(), 1));
        new_route.rooms().iter().filter(|&&at| !route.visits(at)).count()
    };
    pairs.into_iter().map(|pair| castle.with_swap(pair)).find(|swapped| {
        swapped.min_hp(1) == CASTLES_MINIMUM
            && swapped.cost(walked, 1) == CASTLES_MINIMUM
            && swapped.cost(&plan, 1) > FIRST_RESERVE
            && detour(swapped) >= SHORTEST_DETOUR
    })
}
