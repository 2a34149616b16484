//! Guess the minimum of a knight who may slay a demon, and choose on the walk when to strike.

use std::rc::Rc;

use super::guess::Guess;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::attempt::{Attempt, Fate};
use crate::game::moves::Move;
use crate::game::score::Score;
use crate::game::trace::Trace;
use crate::solve::swords::{Plan, SwordTables, without_demons};
use crate::solve::{Solution, min_hp};

#[derive(Clone, Debug)]
pub struct Sword {
    pub swords: usize,
    pub tables: Rc<SwordTables>,
    pub walk: Guess,
    /// The demons that he has slain, or will slay if he comes to them.
    pub struck: Vec<Position>,
    /// The dungeon without the demons in `struck`.
    pub cleared: Rc<Dungeon>,
    /// The demons to slay with all his swords.
    pub victims: Vec<Position>,
}

impl Sword {
    pub fn new(dungeon: &Dungeon, swords: usize) -> Self {
        let tables = SwordTables::new(dungeon, swords);
        let victims = tables.plan(dungeon, swords).slain;
        Self {
            swords,
            tables: Rc::new(tables),
            victims,
            walk: Guess::Thinking,
            struck: Vec::new(),
            cleared: Rc::new(dungeon.clone()),
        }
    }

    /// `None` if one sword would not lower the minimum.
    pub fn find(dungeon: &Dungeon) -> Option<Self> {
        let sword = Self::new(dungeon, 1);
        if sword.helps() { Some(sword) } else { None }
    }

    pub fn helps(&self) -> bool {
        self.tables.with(self.swords).min_hp() < self.tables.with(0).min_hp()
    }

    /// Striking a demon that is marked already spares it again.
    fn strike(&mut self, dungeon: &Dungeon, at: Position) {
        if !self.can_strike(dungeon, at) {
            return;
        }
        if self.struck.contains(&at) {
            self.struck.retain(|&other| other != at);
        } else {
            if self.struck.len() == self.swords {
                self.take_back_a_sword();
            }
            self.struck.push(at);
        }
        self.cleared = Rc::new(without_demons(dungeon, &self.struck));
    }

    /// While he plans, any demon can be marked. On the walk, he can reach only the one before him.
    pub fn can_strike(&self, dungeon: &Dungeon, at: Position) -> bool {
        let is_a_demon = dungeon.size().contains(at) && dungeon.room(at) < 0;
        let is_in_reach = self.walk.attempt().is_none_or(|attempt| attempt.route.end() == at);
        is_a_demon && is_in_reach && (self.in_hand() > 0 || self.struck.contains(&at))
    }

    fn take_back_a_sword(&mut self) {
        let slain = self.slain();
        if let Some(index) = self.struck.iter().position(|at| !slain.contains(at)) {
            self.struck.remove(index);
        }
    }

    /// The demons that he has really come to and slain.
    pub fn slain(&self) -> Vec<Position> {
        let Some(attempt) = self.walk.attempt() else { return Vec::new() };
        self.struck.iter().copied().filter(|&at| attempt.route.visits(at)).collect()
    }

    pub fn in_hand(&self) -> usize {
        self.swords - self.slain().len()
    }

    /// A blow that would kill him does not land while he has a sword to draw.
    fn must_strike(&self) -> bool {
        let is_fallen = |attempt: &Attempt| attempt.fate(&self.cleared) == Fate::Fallen;
        self.in_hand() > 0 && self.walk.attempt().is_some_and(is_fallen)
    }

    pub fn min_hp(&self) -> Hp {
        self.tables.with(self.swords).min_hp()
    }

    /// A best plan: the player's own blows, if they were as good as any, and then as much of his
    /// route as was right.
    pub fn plan(&self, dungeon: &Dungeon) -> Plan {
        let mut slain = self.slain();
        if let Some(attempt) = self.walk.attempt()
            && !slain.is_empty()
            && self.min_hp_as_slain(dungeon) == self.min_hp()
        {
            let cleared = without_demons(dungeon, &slain);
            let route = Trace::best(&cleared, &Solution::new(&cleared), &attempt.route).route;
            slain.retain(|&at| route.visits(at));
            return Plan { route, slain };
        }
        self.tables.plan(dungeon, self.swords)
    }

    /// The least that he could have started with, slaying just the demons that he did.
    pub fn min_hp_as_slain(&self, dungeon: &Dungeon) -> Hp {
        match &self.slain()[..] {
            [] => self.tables.with(0).min_hp(),
            slain => min_hp(&without_demons(dungeon, slain)),
        }
    }

    /// The strongest demon, and what he needs after slaying it, if that is not the best use of one
    /// sword. In a huge dungeon, nobody has seen the strongest.
    pub fn temptation(&self, dungeon: &Dungeon) -> Option<(Hp, Hp)> {
        if self.swords != 1 || dungeon.size().is_huge() {
            return None;
        }
        let strongest = Hp::from(*dungeon.rows().flatten().min()?);
        let mut rooms = dungeon.demons().filter(|&at| dungeon.room(at) == strongest);
        let (Some(only), None) = (rooms.next(), rooms.next()) else { return None };
        let needed = min_hp(&dungeon.with_room(only, 0));
        if needed > self.min_hp() { Some((strongest, needed)) } else { None }
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match chosen {
            Move::Strike(at) => self.strike(dungeon, at),
            _ => self.walk.play(&self.cleared, chosen),
        }
    }

    pub fn is_over(&self) -> bool {
        !self.must_strike() && self.walk.is_over(&self.cleared)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.struck.iter().copied().map(Move::Strike).chain(self.walk.moves()).collect()
    }

    /// A blow that waits for the sword has not landed yet.
    pub fn hp(&self) -> Option<Hp> {
        let attempt = self.walk.attempt()?;
        let waiting = if self.must_strike() { self.cleared.room(attempt.route.end()) } else { 0 };
        Some(attempt.hp(&self.cleared) - waiting)
    }

    /// The same puzzle, with the knight set out on exactly the minimum.
    pub fn on_the_minimum(&self, dungeon: &Dungeon) -> Self {
        let walk = Guess::Walking(Attempt::new(self.min_hp()));
        Self { walk, ..Self::new(dungeon, self.swords) }
    }

    pub fn score(&self) -> Option<Score> {
        let attempt = self.walk.attempt()?;
        let is_rescued = attempt.fate(&self.cleared) == Fate::Rescued;
        Some(Score::of_walk(is_rescued, attempt.start_hp, self.min_hp()))
    }
}
