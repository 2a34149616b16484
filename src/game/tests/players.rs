//! Simulated players, who play every kind of puzzle as well as they can see.

use std::cmp::Reverse;

use crate::dungeon::{Dungeon, Position};
use crate::game::moves::Move;
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::map::MapPuzzle;
use crate::game::round::OpenRound;
use crate::game::tests::Game;
use crate::generate::Dice;
use crate::solve::lookahead;
use crate::solve::map::Knowledge;
use crate::solve::map::proof::{self, Skill};
use crate::solve::map::telling;
use crate::solve::swap::exchanges;
use crate::solve::swords::{SwordTables, without_demons};

/// He looks `sight` rooms ahead, weighs more choices the further he sees, and adds up rightly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Player {
    pub sight: usize,
}

impl Player {
    pub const FLAWLESS: Self = Self { sight: 10 };

    /// Nobody is equally sharp in every round.
    pub fn on_a_day(usual_sight: usize, dice: &mut Dice) -> Self {
        Self { sight: usual_sight - 1 + dice.below(3) }
    }

    pub fn play(self, game: &mut Game, open: &mut OpenRound, dice: &mut Dice) {
        match open.round.puzzle().clone() {
            Puzzle::Sword(sword) => self.walk(game, open, sword.swords),
            Puzzle::Swap(_) => game.play(open, self.swap(open.round.dungeon())),
            Puzzle::Map(map_puzzle) => self.mend(game, open, &map_puzzle, dice),
            _ => self.walk(game, open, 0),
        }
    }

    fn walk(self, game: &mut Game, open: &mut OpenRound, swords: usize) {
        for at in self.victims(open.round.dungeon(), swords) {
            game.play(open, Move::Strike(at));
        }
        let route = lookahead::route(open.round.as_it_stands(), self.sight);
        game.walk(open, lookahead::answer(open.round.as_it_stands(), self.sight), &route);
    }

    /// For each sword in turn, he tries the strongest few demons.
    fn victims(self, dungeon: &Dungeon, swords: usize) -> Vec<Position> {
        if self == Self::FLAWLESS {
            return SwordTables::new(dungeon, swords).plan(dungeon, swords).slain;
        }
        let mut slain = Vec::new();
        for _ in 0..swords {
            let cleared = without_demons(dungeon, &slain);
            let mut demons: Vec<Position> = cleared.demons().collect();
            demons.sort_by_key(|&at| cleared.room(at));
            let tried = demons.into_iter().take(2 * self.sight - 1);
            slain.extend(
                tried.min_by_key(|&at| lookahead::answer(&cleared.with_room(at, 0), self.sight)),
            );
        }
        slain
    }

    /// He tries the few pairs of rooms that differ most.
    fn swap(self, dungeon: &Dungeon) -> Move {
        let mut pairs: Vec<[Position; 2]> = exchanges(dungeon).iter().map(|it| it.rooms).collect();
        pairs.sort_by_key(|&[one, other]| {
            (Reverse((dungeon.room(one) - dungeon.room(other)).abs()), one, other)
        });
        let tried = pairs.into_iter().take(self.sight * self.sight);
        let [one, other] = tried
            .max_by_key(|&pair| lookahead::answer(&dungeon.with_swap(pair), self.sight))
            .unwrap();
        Move::Swap(one, other)
    }

    /// He deduces what he can, and tries the other tiles blindly. Each room of sight beyond five
    /// lets him follow a case split one step further.
    fn mend(self, game: &mut Game, open: &mut OpenRound, map_puzzle: &MapPuzzle, dice: &mut Dice) {
        let map = &map_puzzle.map;
        let skill = match self.sight {
            0..=1 => None,
            2..=3 => Some(Skill::Subtraction),
            4 => Some(Skill::BothWays),
            5 => Some(Skill::Bounds(1)),
            _ => Some(Skill::ANY),
        };
        let mut known = Knowledge::of(map);
        if let Some(skill) = skill {
            proof::place_tiles(&mut known, skill);
        }
        let lines = telling::whole(map);
        let supposed = lines.iter().filter(|line| line.thought.follows_a_supposition());
        let sees_a_case_split = self.sight >= 5 + supposed.count().max(1);
        for &at in &map.blanks {
            if sees_a_case_split || known.value(at).exact().is_some() {
                game.play(open, Move::Put(at, map.dungeon.room(at)));
            }
        }
        try_tiles(game, open, dice);
    }
}

/// From the princess back, he lays any tile, and takes it up again when a clue breaks.
fn try_tiles(game: &mut Game, open: &mut OpenRound, dice: &mut Dice) {
    let map_puzzle = open.round.puzzle().torn_map().unwrap().clone();
    if !map_puzzle.clashes().is_empty() {
        return;
    }
    let Some(&blank) =
        map_puzzle.map.blanks.iter().rfind(|at| !map_puzzle.marks.laid.contains_key(at))
    else {
        return;
    };
    let mut tiles = map_puzzle.map.tiles();
    tiles.retain(|&tile| !map_puzzle.marks.is_laid(tile));
    dice.shuffle(&mut tiles);
    for tile in tiles {
        if open.round.score().is_none() {
            game.play(open, Move::Put(blank, tile));
            try_tiles(game, open, dice);
        }
    }
    game.play(open, Move::Lift(blank));
}
