//! A DP table as a student types it: bare, with labels, or with its border.

use std::collections::BTreeMap;

use super::typed;
use crate::dungeon::{Hp, Position, Size};

/// The entries in the order in which they were typed, without labels or border, and whether
/// anything was left over that we do not understand. There may be too few entries, or too many.
pub fn entries(typed: &str, size: Size) -> Option<(Vec<Hp>, bool)> {
    let text = typed::folded(typed)?;
    if let Some(entries) = by_index(&text, size) {
        return Some((entries, false));
    }
    let text = without_labels(&text);
    let mut numbers = typed::numbers(&text)?;
    let mut has_leftovers = regex!(r"[^-\d\s,;/|、\[\](){}]").is_match(&text);
    if numbers.len() > size.rooms() {
        has_leftovers = true;
        // With each ∞ gone, what is left of the border is the 1s beside the princess.
        numbers.retain(|&number| number < typed::INFINITY);
        if numbers.iter().skip(size.rooms()).all(|&number| number == 1) {
            numbers.truncate(size.rooms());
        }
    }
    Some((numbers, has_leftovers))
}

/// Reads `dp[0][0] = 19` and `(1,1): 19`, in any order, counted from 0 or from 1.
fn by_index(text: &str, size: Size) -> Option<Vec<Hp>> {
    let label = regex!(r"[\[(]\s*(\d\d?)\s*(?:\]\s*\[|,)\s*(\d\d?)\s*[\])]\s*[=:]");
    let mut entries = BTreeMap::new();
    for (index, working) in label.captures_iter(text).zip(label.split(text).skip(1)) {
        let at = Position::new(index[1].parse().ok()?, index[2].parse().ok()?);
        // After working such as `max(1, 5 + 3) = 8`, the entry is the last result.
        let result = working.rsplit('=').next()?;
        let entry = match typed::numbers(result)?[..] {
            [] => continue,
            [entry] => entry,
            _ => return None,
        };
        let earlier = entries.insert(at, entry);
        if earlier.is_some_and(|earlier| earlier != entry) {
            return None;
        }
    }
    if entries.is_empty() {
        return None;
    }
    let counts_from_one = entries.keys().all(|at| at.row > 0 && at.col > 0);
    let first = if counts_from_one { 1 } else { 0 };
    let entry = |at: Position| entries.get(&Position::new(at.row + first, at.col + first)).copied();
    Some(size.positions().filter_map(entry).collect())
}

/// Takes out `Row 1:`, `第1行`, `dp[0] =`, and `1:` or `1)` at the start of a line.
fn without_labels(text: &str) -> String {
    let label = regex!(concat!(
        r"(?m)\b(row|line|r)\s*#?\d+\s*[:=)]|\b(row|line)\s*\d+|第\s*\d+\s*行|行\s*\d+\s*:",
        r"|\w+\[\d+\]\s*[:=]|^\s*\d+\s*(:|\)|\.\s)",
    ));
    label.replace_all(text, " ").into_owned()
}
