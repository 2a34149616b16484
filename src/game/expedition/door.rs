//! The two doors before a floor: each has its own kind of puzzle, danger and reward.

use super::{Expedition, MOST_SWORDS_CARRIED};
use crate::dungeon::Hp;
use crate::game::puzzle::Kind;
use crate::generate::Dice;

/// Placing the potion is left out, since it seldom takes thought.
const KINDS: [Kind; 5] = [Kind::Guess, Kind::Needle, Kind::Sword, Kind::Swap, Kind::Map];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub kind: Kind,
    pub danger: Danger,
    pub reward: Reward,
}

/// A more dangerous door hides a subtler puzzle, and a fall behind it costs more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Low,
    Middling,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Hp(Hp),
    Sword,
}

impl Door {
    const KINGS: Self = Self { kind: Kind::Guess, danger: Danger::High, reward: Reward::Hp(6) };

    /// No sword is offered to someone who could not carry it.
    fn new(kind: Kind, danger: Danger, swords: usize, dice: &mut Dice) -> Self {
        let odds = if swords < MOST_SWORDS_CARRIED { [2, 1] } else { [1, 0] };
        let reward = match danger {
            Danger::Low => Reward::Hp(1),
            Danger::Middling => dice.weighted([Reward::Hp(2), Reward::Sword], odds),
            Danger::High => dice.weighted([Reward::Hp(3), Reward::Sword], odds),
        };
        Self { kind, danger, reward }
    }
}

impl Danger {
    pub const ALL: [Self; 3] = [Self::Low, Self::Middling, Self::High];

    pub fn cost(self) -> Hp {
        match self {
            Self::Low => 2,
            Self::Middling => 4,
            Self::High => 6,
        }
    }
}

impl Expedition {
    pub fn swords_earn_behind(self, door: Door) -> bool {
        door.kind == Kind::Guess && self.swords > 0
    }

    /// Whether even a perfect round would leave nothing after the stairs.
    pub fn is_hopeless_behind(self, door: Door) -> bool {
        let reward = if let Reward::Hp(hp) = door.reward { hp } else { 0 };
        self.reserve + reward <= self.toll() && !self.swords_earn_behind(door)
    }

    /// The king's floor has only one.
    pub fn doors(self) -> Vec<Door> {
        if self.is_at_the_king() {
            return vec![Door::KINGS];
        }
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into()]);
        let mut dangers = Danger::ALL;
        dice.shuffle(&mut dangers);
        let door =
            |side: usize| Door::new(self.kind_behind(side), dangers[side], self.swords, dice);
        [0, 1].map(door).into()
    }

    /// The kinds are dealt like cards, so that every five floors offer each kind twice.
    fn kind_behind(self, side: usize) -> Kind {
        let floors_before = self.floor.saturating_sub(1) as usize;
        let deal = (floors_before / KINDS.len()) as u64;
        let mut kinds = KINDS;
        Dice::new(&[deal, self.seed.into(), 0]).shuffle(&mut kinds);
        kinds[(2 * floors_before + side) % KINDS.len()]
    }
}
