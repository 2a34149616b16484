//! Two puzzles a day, the same for everyone: a torn map, and a dungeon.

use jiff::civil::{Date, Weekday};

use super::puzzle::Kind;
use super::recipe::{NoSuchCode, PuzzleCode, Recipe};
use crate::dungeon::Size;
use crate::generate::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Dungeon,
    Map,
}

impl Daily {
    pub const BOTH: [Self; 2] = [Self::Map, Self::Dungeon];

    pub fn kind(self) -> Kind {
        match self {
            Self::Dungeon => Kind::Guess,
            Self::Map => Kind::Map,
        }
    }

    pub fn code(self, date: Date) -> Result<PuzzleCode, NoSuchCode> {
        let (difficulty, rows, cols) = self.on(date.weekday());
        let recipe = Recipe { difficulty, size: Size::new(rows, cols), kind: self.kind() };
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        recipe.code(digits.unsigned_abs())
    }

    /// A date keeps its puzzles for ever, so this table is frozen.
    fn on(self, weekday: Weekday) -> (Difficulty, usize, usize) {
        use Difficulty::{Easy, Expert, Hard, Normal};
        let (dungeon, map) = match weekday {
            Weekday::Monday => ((Easy, 4, 4), (Easy, 3, 4)),
            Weekday::Tuesday => ((Normal, 4, 4), (Normal, 3, 4)),
            Weekday::Wednesday => ((Normal, 5, 5), (Normal, 4, 4)),
            Weekday::Thursday => ((Hard, 5, 5), (Hard, 3, 4)),
            Weekday::Friday => ((Hard, 6, 6), (Hard, 4, 4)),
            Weekday::Saturday => ((Expert, 6, 6), (Expert, 4, 4)),
            Weekday::Sunday => ((Expert, 7, 7), (Expert, 4, 5)),
        };
        if self == Self::Map { map } else { dungeon }
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    fn week(daily: Daily) -> String {
        let days = date(2027, 1, 4).series(1.day()).take(7);
        days.map(|day| daily.code(day).unwrap().to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn dates_keep_their_codes_and_get_harder_through_the_week() {
        let dungeons = "easy-4x4-20270104 normal-4x4-20270105 normal-5x5-20270106 \
            hard-5x5-20270107 hard-6x6-20270108 expert-6x6-20270109 expert-7x7-20270110";
        let maps = "map-easy-3x4-20270104 map-normal-3x4-20270105 map-normal-4x4-20270106 \
            map-hard-3x4-20270107 map-hard-4x4-20270108 map-expert-4x4-20270109 \
            map-expert-4x5-20270110";
        assert_eq!(Daily::BOTH.map(week), [maps, dungeons]);
    }

    #[test]
    fn years_of_dates_all_generate() {
        for (daily, days) in [(Daily::Dungeon, 3653), (Daily::Map, 731)] {
            for day in date(2026, 12, 1).series(1.day()).take(days) {
                assert!(daily.code(day).unwrap().set_up().is_some(), "{day}");
            }
        }
    }
}
