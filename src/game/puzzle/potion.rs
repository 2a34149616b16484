//! Place one potion where it lowers the minimum most.
//!
//! If any room could take it, the first room would always be right, because HP given at the door
//! helps everywhere. So a few marked rooms are offered, and the first is never among them.

use crate::dungeon::{Dungeon, Hp, MAX_ROOM, Position, Size, Step};
use crate::game::moves::Move;
use crate::game::score::Score;
use crate::generate::Dice;
use crate::solve::changed::ChangedNeeds;
use crate::solve::search::most_hp;
use crate::solve::{Solution, Table, min_hp};

/// The most rooms that are offered.
pub const SPOTS: usize = 5;
const DRAWS: usize = 40;
/// Each draw solves the dungeon several times, so a large one gets fewer.
const ROOMS_DRAWN_FROM: usize = 400_000;

#[derive(Clone, Debug)]
pub struct Potion {
    pub offer: Offer,
    pub placed: Option<Spot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub strength: Hp,
    /// The minimum with no potion.
    pub without: Hp,
    /// In reading order, and never empty.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub at: Position,
    /// The minimum with the potion here.
    pub min_hp: Hp,
}

impl Potion {
    pub fn new(offer: Offer) -> Self {
        Self { offer, placed: None }
    }

    pub fn find(dungeon: &Dungeon) -> Option<Self> {
        Offer::find(dungeon).map(Self::new)
    }

    /// The needs with the potion in the `nth` of the rooms on offer.
    pub fn needs_with(&self, nth: usize, dungeon: &Dungeon, without: &Table) -> ChangedNeeds {
        ChangedNeeds::new(dungeon, without, self.offer.spots[nth].at, self.offer.strength)
    }

    pub fn play(&mut self, chosen: Move) {
        if let Move::Place(at) = chosen {
            self.placed = self.offer.spots.iter().copied().find(|spot| spot.at == at);
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let Some(spot) = self.placed else { return Vec::new() };
        vec![Move::Place(spot.at)]
    }

    pub fn score(&self) -> Option<Score> {
        let placed = self.placed?;
        let gain = self.offer.without - placed.min_hp;
        let best_gain = self.offer.without - self.offer.best();
        Some(Score::of_gain(gain, best_gain))
    }
}

impl Offer {
    pub fn new(dungeon: &Dungeon, strength: Hp, mut places: Vec<Position>) -> Option<Self> {
        // A room cannot hold more than the limit, so there the potion would not be what is said.
        places.retain(|&at| dungeon.room(at) + strength <= MAX_ROOM.into());
        places.sort_unstable();
        places.dedup();
        if places.is_empty() {
            return None;
        }
        let spot = |at| Spot { at, min_hp: min_hp(&poured(dungeon, strength, at)) };
        let spots = places.into_iter().map(spot).collect();
        Some(Self { strength, without: min_hp(dungeon), spots })
    }

    /// The most interesting of some random offers, or `None` if a potion would help nowhere.
    pub fn find(dungeon: &Dungeon) -> Option<Self> {
        let size = dungeon.size();
        let without = min_hp(dungeon);
        let first_room_decides = without == (1 - dungeon.room(Position::START)).max(1);
        if first_room_decides {
            return None;
        }
        let last_room = dungeon.room(dungeon.princess());
        let mut dice =
            Dice::new(&[size.rooms() as u64, without.unsigned_abs(), last_room.unsigned_abs()]);
        let anywhere = |dice: &mut Dice| (0..SPOTS).map(|_| dice.position(size)).collect();
        if let Some(offer) = Self::best_of_random_offers(dungeon, &mut dice, anywhere) {
            return Some(offer);
        }
        let solution = Solution::new(dungeon);
        let where_it_matters = |dice: &mut Dice| places_that_matter(dungeon, &solution, dice);
        Self::best_of_random_offers(dungeon, &mut dice, where_it_matters)
    }

    fn best_of_random_offers(
        dungeon: &Dungeon,
        dice: &mut Dice,
        draw_places: impl Fn(&mut Dice) -> Vec<Position>,
    ) -> Option<Self> {
        let strongest = dungeon.rows().flatten().map(|room| Hp::from(room.abs())).max()?.max(2);
        let mut offers = Vec::new();
        for _ in 0..DRAWS.min(1 + ROOMS_DRAWN_FROM / dungeon.size().rooms()) {
            let mut places = draw_places(dice);
            places.retain(|&at| at != Position::START);
            let strength = dice.between(strongest / 2, strongest);
            if let Some(offer) = Self::new(dungeon, strength, places)
                && offer.best() < offer.without
            {
                offers.push(offer);
            }
        }
        offers.into_iter().max_by_key(Self::interest)
    }

    /// The lowest minimum that any of the spots gives.
    pub fn best(&self) -> Hp {
        self.spots.iter().map(|spot| spot.min_hp).min().unwrap_or(self.without)
    }

    /// An offer is interesting if it has one clear winner that is not simply the nearest, among
    /// rivals that help a little. The first of these counts most.
    fn interest(&self) -> (bool, bool, bool, usize) {
        let best = self.best();
        let winners = self.spots.iter().filter(|spot| spot.min_hp == best).count();
        let has_one_winner = winners == 1 && self.spots.len() > 2;
        let nearest = self.spots.iter().min_by_key(|spot| spot.at.steps_from_start());
        let the_nearest_wins = nearest.is_some_and(|spot| spot.min_hp == best);
        // Now and then the nearest must win, or never choosing it would be a rule.
        let is_surprising = !the_nearest_wins || self.without % 4 == 0;
        let helps_a_little = |spot: &Spot| best < spot.min_hp && spot.min_hp < self.without;
        (has_one_winner, is_surprising, self.spots.iter().any(helps_a_little), self.spots.len())
    }
}

impl Spot {
    /// Whether a route that was best without the potion gets all of its gain here.
    pub fn mends_a_best_route(self, dungeon: &Dungeon, without: &Solution) -> bool {
        // He must get this far on the new minimum, and the gain must lift him to the old need.
        let gain = without.min_hp() - self.min_hp;
        let rooms_so_far = Size::new(self.at.row + 1, self.at.col + 1);
        let Ok(corner) = Dungeon::from_fn(rooms_so_far, |at| dungeon.room(at)) else {
            return false;
        };
        let most = most_hp(&corner, self.min_hp);
        let ways_in = Step::BOTH.into_iter().filter_map(|step| self.at.before(step));
        let brought = ways_in.map(|from| most[from]).max().unwrap_or(0);
        brought > 0 && brought + gain >= without.table.need(self.at)
    }
}

/// In a large dungeon few rooms matter: those before the tightest one. A room of the best route up
/// to there always helps, and the others are drawn from around that stretch.
fn places_that_matter(dungeon: &Dungeon, solution: &Solution, dice: &mut Dice) -> Vec<Position> {
    let tightest = solution.tightest;
    let stretch = solution.route.rooms()[1..=tightest.steps_from_start()].iter().copied();
    // A demon's room can take any potion, and the tightest room holds one.
    let demons: Vec<Position> = stretch.filter(|&at| dungeon.room(at) < 0).collect();
    let around = Size::new(tightest.row + 3, tightest.col + 3);
    let mut places = vec![demons[dice.below(demons.len())]];
    places.extend((1..SPOTS).map(|_| dungeon.size().clamp(dice.position(around))));
    places
}

pub fn poured(dungeon: &Dungeon, strength: Hp, at: Position) -> Dungeon {
    dungeon.with_room(at, dungeon.room(at) + strength)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;
    use crate::generate::Code;

    #[test]
    fn any_equally_good_room_is_right() {
        let corridor = dungeon("-2 0 -6 0 -1 9");
        let places = (1..6).map(|col| Position::new(0, col)).collect();
        let offer = Offer::new(&corridor, 4, places).unwrap();
        let stars = |&spot| {
            let potion = Potion { offer: offer.clone(), placed: Some(spot) };
            potion.score().unwrap().stars()
        };
        assert_eq!(offer.spots.iter().map(stars).collect::<Vec<_>>(), [3, 3, 1, 1, 0]);
    }

    #[test]
    fn offers_have_right_and_wrong_answers() {
        for n in 0..50 {
            let dungeon = "normal-4x4-0".parse::<Code>().unwrap().plus(n).dungeon().unwrap();
            let offer = Offer::find(&dungeon).unwrap();
            assert!(offer.spots.iter().all(|spot| spot.at != Position::START));
            assert_eq!(offer.spots.iter().filter(|spot| spot.min_hp == offer.best()).count(), 1);
        }
        assert_eq!(Offer::find(&dungeon("-9 5")), None);
    }

    #[test]
    fn a_large_dungeon_gets_an_offer_unless_its_first_room_decides() {
        for n in 0..8 {
            let dungeon = "random-200x200-0".parse::<Code>().unwrap().plus(n).dungeon().unwrap();
            let helps = |at| min_hp(&poured(&dungeon, 20, at)) < min_hp(&dungeon);
            let can_be_helped = helps(Position::new(0, 1)) || helps(Position::new(1, 0));
            assert_eq!(Offer::find(&dungeon).is_some(), can_be_helped, "{n}");
        }
    }

    #[test]
    fn a_gain_that_comes_by_another_route_is_not_credited_to_the_best_one() {
        let dungeon = "expert-6x6-51".parse::<Code>().unwrap().dungeon().unwrap();
        let offer = Offer::find(&dungeon).unwrap();
        assert_eq!((offer.without, offer.spots[4].min_hp), (48, offer.best()));
        assert!(!offer.spots[4].mends_a_best_route(&dungeon, &Solution::new(&dungeon)));
    }

    /// Like the catalogue of dungeons, this is a promise: when it fails, fix the search.
    #[test]
    fn codes_keep_their_offers() {
        for line in include_str!("../../../tests/fixtures/potions.txt").lines() {
            let (code, expected) = line.split_once(' ').unwrap();
            let offer = Offer::find(&code.parse::<Code>().unwrap().dungeon().unwrap()).unwrap();
            let mut written = format!("+{}", offer.strength);
            for spot in &offer.spots {
                written += &format!(" {},{}", spot.at.row + 1, spot.at.col + 1);
            }
            assert_eq!(written, expected.trim(), "{code}");
        }
    }
}
