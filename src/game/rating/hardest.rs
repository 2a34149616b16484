//! The hardest puzzles are too rare to find while a player waits, so they are listed beforehand.

use crate::game::puzzle::Kind;
use crate::game::recipe::PuzzleCode;
use crate::generate::Dice;

const LIST: &str = include_str!("../../../assets/hardest.txt");
/// The ratings in the list are rounded to a multiple of this.
const ROUNDING: i32 = 50;
/// A group may win the draw though it is this much further from the wanted rating than another.
const LUCK: usize = 150;

/// One line of the list: puzzles of one recipe that have about the same rating.
struct Group {
    rating: i32,
    /// The recipe's code with the seed 0.
    first: PuzzleCode,
    seeds: Vec<u64>,
}

impl Group {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let rating = words.next()?.parse().ok()?;
        let first = PuzzleCode::parse(&format!("{}-0", words.next()?), Kind::Guess).ok()?;
        let seeds = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(Self { rating, first, seeds })
    }
}

/// A listed puzzle, and its rating. `None` if all of this kind are harder than is wanted.
pub fn pick(wanted: i32, kind: Kind, dice: &mut Dice) -> Option<(PuzzleCode, i32)> {
    let mut groups: Vec<Group> = LIST.lines().filter_map(Group::parse).collect();
    groups.retain(|group| group.first.kind() == kind);
    if groups.iter().all(|group| group.rating - ROUNDING > wanted) {
        return None;
    }
    let distance = |group: &&Group| wanted.abs_diff(group.rating) as usize + dice.below(LUCK);
    let group = groups.iter().min_by_key(distance)?;
    let seed = group.seeds.get(dice.below(group.seeds.len()))?;
    Some((group.first.plus(*seed), group.rating))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::game::rating::reasoning::rate;

    const SEEDS_IN_A_GROUP: usize = 30;

    fn rounded_rating(code: PuzzleCode) -> i32 {
        (rate(&code.set_up().unwrap()) + ROUNDING / 2) / ROUNDING * ROUNDING
    }

    #[test]
    fn every_line_is_read_and_has_the_rating_that_it_says() {
        for line in LIST.lines().filter(|line| !line.starts_with('#')) {
            let Group { rating, first, seeds } = Group::parse(line).unwrap();
            assert_eq!(seeds.len(), SEEDS_IN_A_GROUP);
            for &seed in seeds.iter().step_by(10) {
                assert_eq!(rounded_rating(first.plus(seed)), rating, "{}", first.plus(seed));
            }
        }
    }

    #[test]
    #[ignore = "prints the lines of assets/hardest.txt"]
    fn search_for_the_hardest() {
        // Each recipe has the least rating that is listed, and the number of seeds to try.
        let searches = [
            ("sword-expert-4x4", 1250, 100_000),
            ("swap-expert-4x4", 1600, 100_000),
            ("map-master-3x4", 1600, 15_000),
            ("map-master-4x4", 1600, 15_000),
            ("map-master-5x5", 2000, 6_000),
        ];
        for (recipe, least, tries) in searches {
            let first = PuzzleCode::parse(&format!("{recipe}-0"), Kind::Guess).unwrap();
            let mut groups: BTreeMap<i32, Vec<String>> = BTreeMap::new();
            for seed in 0..tries {
                groups.entry(rounded_rating(first.plus(seed))).or_default().push(seed.to_string());
            }
            for (rating, seeds) in groups.range(least..) {
                if let Some(enough) = seeds.get(..SEEDS_IN_A_GROUP) {
                    println!("{rating} {recipe} {}", enough.join(" "));
                }
            }
        }
    }
}
