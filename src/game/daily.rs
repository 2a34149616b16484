//! One puzzle a day, the same for everyone.

use jiff::civil::{Date, Weekday};

use crate::dungeon::Size;
use crate::generate::{Code, Difficulty, GenerateError};

/// A date keeps its dungeon for ever, so this table is frozen.
pub fn code(date: Date) -> Result<Code, GenerateError> {
    let (difficulty, side) = match date.weekday() {
        Weekday::Monday => (Difficulty::Easy, 4),
        Weekday::Tuesday => (Difficulty::Normal, 4),
        Weekday::Wednesday => (Difficulty::Normal, 5),
        Weekday::Thursday => (Difficulty::Hard, 5),
        Weekday::Friday => (Difficulty::Hard, 6),
        Weekday::Saturday => (Difficulty::Expert, 6),
        Weekday::Sunday => (Difficulty::Expert, 7),
    };
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Code::new(difficulty, Size::new(side, side), digits.unsigned_abs())
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    #[test]
    fn dates_keep_their_codes_and_get_harder_through_the_week() {
        let week: Vec<String> = date(2027, 1, 4)
            .series(1.day())
            .take(7)
            .map(|day| code(day).unwrap().to_string())
            .collect();
        let expected = "easy-4x4-20270104 normal-4x4-20270105 normal-5x5-20270106 \
            hard-5x5-20270107 hard-6x6-20270108 expert-6x6-20270109 expert-7x7-20270110";
        assert_eq!(week.join(" "), expected);
    }

    #[test]
    fn ten_years_of_dates_all_generate() {
        for day in date(2026, 12, 1).series(1.day()).take(3653) {
            assert!(code(day).and_then(Code::dungeon).is_ok(), "{day}");
        }
    }
}
