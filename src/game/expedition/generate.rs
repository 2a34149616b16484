//! Finding a seed's castles. A saved run relies on them, so changing them takes a new save format.

use super::castle::{self, Castle, FIRST_KINGS_FLOOR, route_of};
use super::short_sighted::Knight;
use super::{FIRST_RESERVE, LAST_FLOOR_BEFORE_THE_SWAP};
use crate::dungeon::{Dungeon, Hp, Position, Size};
use crate::generate::Dice;
use crate::solve::min_hp;

/// What the best route through every castle needs, with one sword.
pub const CASTLES_MINIMUM: Hp = 12;
const KING: Hp = -20;
const STRONGEST_ROOM: Hp = 9;
const MOST_FORCED_STEPS: usize = 3;
/// The best route after the king's swap has at least this many floors that the old one had not.
const SHORTEST_DETOUR: usize = 3;

/// The castle that has this floor in it, as it stands when he gets there.
pub fn castle(seed: u32, floor: u32) -> Castle {
    let dice = &mut Dice::new(&[seed.into(), castle::next_kings_floor(floor).into()]);
    loop {
        let Some(castle) = draw(castle::size(floor), dice).filter(is_a_good_puzzle) else {
            continue;
        };
        // The later castles are too small for a swap.
        if floor > FIRST_KINGS_FLOOR {
            return castle;
        }
        if let Some(swapped) = after_the_kings_swap(&castle, dice) {
            return if floor > LAST_FLOOR_BEFORE_THE_SWAP { swapped } else { castle };
        }
    }
}

fn draw(size: Size, dice: &mut Dice) -> Option<Castle> {
    let king = Position::new(size.rows - 1, size.cols - 1);
    let room = |at| match at {
        Position::START => 0,
        _ if at == king => KING,
        _ => dice.room(STRONGEST_ROOM),
    };
    let dungeon = Dungeon::from_fn(size, room).ok()?;
    // A sword saves no more than the strongest demon takes. That rules most draws out quickly.
    let is_promising =
        (CASTLES_MINIMUM..=CASTLES_MINIMUM + STRONGEST_ROOM).contains(&min_hp(&dungeon));
    is_promising.then(|| Castle::new(dungeon))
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
    let walked = &plan[..LAST_FLOOR_BEFORE_THE_SWAP as usize];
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
