//! A DP table as a student types it: with labels, with its border, or in the order of filling.

use std::collections::BTreeMap;

use super::typed;
use crate::dungeon::{Hp, Position, Size};

/// On a sheet, no room needs this much, so it stands for ∞.
const LEAST_INFINITY: Hp = 999;

/// The order in which the entries may have been typed.
#[derive(Clone, Copy)]
pub enum EntryOrder {
    TopRowFirst,
    BottomRowFirst,
    /// From the princess backwards.
    Reversed,
    ByColumns,
}

impl EntryOrder {
    pub const ALL: [Self; 4] =
        [Self::TopRowFirst, Self::BottomRowFirst, Self::Reversed, Self::ByColumns];

    /// Every room, in this order.
    pub fn rooms(self, size: Size) -> Vec<Position> {
        let mut rooms: Vec<Position> = size.positions().collect();
        match self {
            Self::TopRowFirst => {}
            Self::BottomRowFirst => rooms.sort_by_key(|at| size.rows - at.row),
            Self::Reversed => rooms.reverse(),
            Self::ByColumns => rooms.sort_by_key(|at| at.col),
        }
        rooms
    }
}

/// The entries in the order in which they were typed, without labels or border. There may be too
/// few or too many.
pub fn entries(typed: &str, size: Size) -> Option<Vec<Hp>> {
    let text = typed::folded(typed)?;
    if let Some(entries) = by_index(&text, size) {
        return Some(entries);
    }
    let mut numbers = typed::numbers(&without_labels(&text))?;
    if numbers.len() != size.rooms() {
        numbers.retain(|&number| number < LEAST_INFINITY);
    }
    let trimmed = without_border(&numbers, size).or_else(|| without_indices(&numbers, size));
    Some(trimmed.unwrap_or(numbers))
}

/// Reads `dp[0][0] = 19` and `(1,1): 19`, in any order, counted from 0 or from 1.
fn by_index(text: &str, size: Size) -> Option<Vec<Hp>> {
    let label = regex!(r"[\[(]\s*(\d\d?)\s*(?:\]\s*\[|,)\s*(\d\d?)\s*[\])]\s*[=:]");
    let mut entries = BTreeMap::new();
    for (index, working) in label.captures_iter(text).zip(label.split(text).skip(1)) {
        let at = Position::new(index[1].parse().ok()?, index[2].parse().ok()?);
        // After working such as `max(1, 5 + 3) = 8`, the entry is what it comes to.
        let result = working.rsplit('=').next()?;
        match typed::numbers(result)?[..] {
            [] => {}
            [entry] if entries.insert(at, entry).is_none_or(|earlier| earlier == entry) => {}
            _ => return None,
        }
    }
    let first = usize::from(entries.keys().all(|at| at.row > 0 && at.col > 0));
    let entry = |at: Position| entries.get(&Position::new(at.row + first, at.col + first)).copied();
    (!entries.is_empty()).then(|| size.positions().filter_map(entry).collect())
}

/// Takes out `Row 1:`, `第1行`, `dp[0] =`, and `1:` or `1)` at the start of a line.
fn without_labels(text: &str) -> String {
    let label = regex!(concat!(
        r"(?m)\b(row|line|r)\s*#?\d+\s*[:=)]|\b(row|line)\s*\d+|第\s*\d+\s*行|行\s*\d+\s*:",
        r"|\w+\[\d+\]\s*[:=]|^\s*\d+\s*(:|\)|\.\s)",
    ));
    label.replace_all(text, " ").into_owned()
}

/// With each ∞ gone, what is left of the border is the two 1s beside the princess, and perhaps a
/// third in the corner.
fn without_border(numbers: &[Hp], size: Size) -> Option<Vec<Hp>> {
    let ones = numbers.len().checked_sub(size.rooms()).filter(|ones| (1..=3).contains(ones))?;
    if numbers[size.rooms()..].iter().all(|&number| number == 1) {
        return Some(numbers[..size.rooms()].to_vec());
    }
    // Typed bottom row first, one 1 comes before the princess's row and one after it.
    let is_upside_down = ones == 2 && numbers[0] == 1 && numbers[size.cols + 1] == 1;
    is_upside_down.then(|| [&numbers[1..=size.cols], &numbers[size.cols + 2..]].concat())
}

/// Takes out a top line that numbers the columns, and a number before each row.
fn without_indices(numbers: &[Hp], size: Size) -> Option<Vec<Hp>> {
    let counts = |indices: &[Hp]| {
        indices.first().is_some_and(|&first| first <= 1) && indices.is_sorted_by(|a, b| a + 1 == *b)
    };
    let mut numbers = numbers;
    if [size.cols, size.cols + size.rows].contains(&numbers.len().checked_sub(size.rooms())?)
        && counts(&numbers[..size.cols])
    {
        numbers = &numbers[size.cols..];
    }
    if numbers.len() == size.rooms() {
        return Some(numbers.to_vec());
    }
    let rows = numbers.chunks(size.cols + 1);
    let firsts: Vec<Hp> = rows.clone().map(|row| row[0]).collect();
    let are_numbered = numbers.len() == size.rooms() + size.rows && counts(&firsts);
    are_numbered.then(|| rows.flat_map(|row| &row[1..]).copied().collect())
}
