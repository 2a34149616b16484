//! The two doors before a floor: a plain guess behind one, and another kind behind the other.

use super::{Expedition, MOST_SWORDS_CARRIED};
use crate::dungeon::Hp;
use crate::game::puzzle::Kind;
use crate::generate::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub kind: Kind,
    pub danger: Danger,
    pub reward: Option<Reward>,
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
    pub(super) const DOORLESS: Self =
        Self { kind: Kind::Guess, danger: Danger::High, reward: Some(Reward::Hp(2)) };
    const KINGS: Self = Self { reward: Some(Reward::Hp(6)), ..Self::DOORLESS };

    /// No sword is offered to someone who could not carry it.
    fn new(kind: Kind, danger: Danger, swords: usize, dice: &mut Dice) -> Self {
        let swords_in = |odds: [_; 2]| if swords < MOST_SWORDS_CARRIED { odds } else { [1, 0] };
        let reward = match danger {
            Danger::Low => Reward::Hp(1),
            Danger::Middling => dice.weighted([Reward::Hp(2), Reward::Sword], swords_in([3, 1])),
            Danger::High => dice.weighted([Reward::Hp(4), Reward::Sword], swords_in([1, 1])),
        };
        Self { kind, danger, reward: Some(reward) }
    }
}

impl Danger {
    pub const ALL: [Self; 3] = [Self::Low, Self::Middling, Self::High];

    pub fn cost(self) -> Hp {
        match self {
            Self::Low => 4,
            Self::Middling => 6,
            Self::High => 8,
        }
    }
}

impl Expedition {
    /// The king's floor has only one.
    pub fn doors(self) -> Vec<Door> {
        if self.is_at_the_king() {
            return vec![Door::KINGS];
        }
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into()]);
        let mut dangers = Danger::ALL;
        dice.shuffle(&mut dangers);
        let is_mirrored = dice.below(2) == 0;
        let mut doors = vec![
            Door::new(Kind::Guess, dangers[0], self.swords, dice),
            Door::new(self.other_kind(), dangers[1], self.swords, dice),
        ];
        if is_mirrored {
            doors.reverse();
        }
        doors
    }

    /// The kinds are dealt like cards, so that every run offers them all.
    fn other_kind(self) -> Kind {
        let mut deck = [Kind::Needle, Kind::Potion, Kind::Sword, Kind::Swap, Kind::Map];
        let dealt = self.floor.saturating_sub(1) as usize;
        let deal = (dealt / deck.len()) as u64;
        Dice::new(&[deal, self.seed.into(), 0]).shuffle(&mut deck);
        deck[dealt % deck.len()]
    }
}
