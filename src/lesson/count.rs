//! Counts that grow too fast to be made one by one.

use crate::dungeon::Size;

/// The sizes on which the lesson shows a count exploding.
pub const SIDES: [usize; 5] = [3, 5, 10, 20, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(u64),
    /// Too many to write out: the number has this many digits.
    Digits(usize),
}

/// A route is a choice of which of its steps go down.
pub fn routes(size: Size) -> Count {
    let fewer = size.rows.min(size.cols) as u64 - 1;
    let more = size.rows.max(size.cols) as u64 - 1;
    let mut count: u64 = 1;
    for k in 1..=fewer {
        let Some(product) = count.checked_mul(more + k) else {
            // The product overflows, so its digits are counted from a sum of logarithms.
            let log: f64 = (1..=fewer).map(|k| ((more + k) as f64 / k as f64).log10()).sum();
            return Count::Digits(log as usize + 1);
        };
        count = product / k;
    }
    Count::Exactly(count)
}

/// Plain recursion makes one call for each way into each room. Those add up to one less than the
/// routes of a dungeon with one more row and column.
pub fn calls(size: Size) -> Count {
    match routes(Size::new(size.rows + 1, size.cols + 1)) {
        Count::Exactly(routes) => Count::Exactly(routes - 1),
        digits => digits,
    }
}

/// The first call, and one through each door.
pub fn calls_with_a_memo(Size { rows, cols }: Size) -> u64 {
    (1 + rows * (cols - 1) + cols * (rows - 1)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_counted() {
        assert_eq!(routes(Size::new(1, 9)), Count::Exactly(1));
        assert_eq!(routes(Size::new(3, 4)), Count::Exactly(10));
        assert_eq!(routes(Size::new(20, 20)), Count::Exactly(35_345_263_800));
        assert_eq!(routes(Size::new(200, 200)), Count::Digits(119));
    }
}
