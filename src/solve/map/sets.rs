//! Constraint propagation, the strongest reasoning that makes no supposition. It keeps every number
//! that each room could hold or need, and strikes out those that fit nothing next door. It could
//! explain nothing to a player. It is here to make sure that a master map cannot be mended without
//! a case split.

use super::TornMap;
use crate::dungeon::{Grid, Hp, Position};

/// A set of needs. Bit `n` stands for a need of `n`, and no need on a small map is over 127.
type Needs = u128;

const ANY_NEED: Needs = !1;
const ONE: Needs = 1 << 1;

#[derive(Clone, PartialEq)]
struct Possible {
    rooms: Grid<Vec<Hp>>,
    needs: Grid<Needs>,
}

pub fn can_mend(map: &TornMap) -> bool {
    let size = map.dungeon.size();
    let rooms = Grid::filled(size, map.tiles());
    let mut possible = Possible { rooms, needs: Grid::filled(size, ANY_NEED) };
    for at in size.positions() {
        if !map.blanks.contains(&at) {
            possible.rooms[at] = vec![map.dungeon.room(at)];
        }
        possible.needs[at] = map.clue(at).map_or(ANY_NEED, |need| 1 << need);
    }
    loop {
        let before = possible.clone();
        for at in size.positions().rev() {
            possible.narrow(map, at);
        }
        possible.share_out_the_tiles(map);
        if possible == before {
            return map.blanks.iter().all(|&at| possible.rooms[at].len() == 1);
        }
    }
}

impl Possible {
    fn narrow(&mut self, map: &TornMap, at: Position) {
        let next: Vec<Position> = map.dungeon.exits(at).map(|(_, to)| to).collect();
        let smaller = match next[..] {
            [one, other] => smaller(self.needs[one], self.needs[other]),
            [only] => self.needs[only],
            _ => ONE,
        };
        let own = self.needs[at];
        self.rooms[at].retain(|&room| before(smaller, room) & own != 0);
        let union = |each: &dyn Fn(Hp) -> Needs| {
            self.rooms[at].iter().fold(0, |all, &room| all | each(room))
        };
        let smaller = smaller & union(&|room| after(own, room));
        self.needs[at] = own & union(&|room| before(smaller, room));

        match next[..] {
            [one, other] => {
                self.needs[one] &= fitting(smaller, self.needs[other]);
                self.needs[other] &= fitting(smaller, self.needs[one]);
            }
            [only] => self.needs[only] = smaller,
            _ => {}
        }
    }

    /// A tile that is taken goes nowhere else, and a tile with one place left goes there.
    fn share_out_the_tiles(&mut self, map: &TornMap) {
        for tile in map.tiles() {
            let mut places = map.blanks.clone();
            places.retain(|&at| self.rooms[at].contains(&tile));
            if let [only] = places[..] {
                self.rooms[only] = vec![tile];
            } else if let Some(&taker) = places.iter().find(|&&at| self.rooms[at].len() == 1) {
                for &at in places.iter().filter(|&&at| at != taker) {
                    self.rooms[at].retain(|&other| other != tile);
                }
            }
        }
    }
}

/// Every need up to the largest of these.
fn up_to(needs: Needs) -> Needs {
    ANY_NEED & Needs::MAX.unbounded_shr(needs.leading_zeros())
}

/// Every need from the smallest of these on.
fn upwards_of(needs: Needs) -> Needs {
    Needs::MAX.unbounded_shl(needs.trailing_zeros())
}

fn smaller(one: Needs, other: Needs) -> Needs {
    (one | other) & up_to(one) & up_to(other)
}

/// What one next room can need: either it is the smaller, or the other one is.
fn fitting(smaller: Needs, other: Needs) -> Needs {
    (smaller & up_to(other)) | upwards_of(smaller & other)
}

/// The recurrence: what a room can need, if this is what comes after it.
fn before(next: Needs, room: Hp) -> Needs {
    if room < 0 {
        return next << -room;
    }
    let is_covered = next & up_to(ONE << room) != 0;
    let raised_to_one = if is_covered { ONE } else { 0 };
    ((next >> room) & ANY_NEED) | raised_to_one
}

/// The recurrence read forwards.
fn after(own: Needs, room: Hp) -> Needs {
    if room < 0 {
        return (own >> -room) & ANY_NEED;
    }
    let hidden_by_a_one = if own & ONE != 0 { up_to(ONE << room) } else { 0 };
    (own << room) | hidden_by_a_one
}
