//! Noticing a grid that is written as one flat list, with its size somewhere beside it.
//!
//! Programs disagree on whether such a list goes row by row or column by column, so it is refused.

use std::ops::Range;

/// A text with more numbers than this around its list is something else.
const MOST_NUMBERS_AROUND: usize = 8;

/// Where the list is, if two numbers outside it multiply to its length.
pub fn list_with_a_size(text: &str) -> Option<Range<usize>> {
    let list = longest_flat_list(text)?;
    let (before, after) = (text[..list.start].trim_end(), &text[list.end..]);
    // A list that opens another list, or follows one, is a row of a grid.
    let follows_a_row = before.strip_suffix(',').is_some_and(|rest| rest.ends_with([']', '}']));
    if before.ends_with(['[', '{']) || follows_a_row {
        return None;
    }
    let around = numbers(before).chain(numbers(after)).take(MOST_NUMBERS_AROUND + 1);
    let around: Vec<usize> = around.collect();
    if !(2..=MOST_NUMBERS_AROUND).contains(&around.len()) {
        return None;
    }
    let length = numbers(&text[list.clone()]).count();
    let is_its_size =
        |pair: &[usize]| pair[0] > 1 && pair[1] > 1 && pair[0].checked_mul(pair[1]) == Some(length);
    if around.windows(2).any(is_its_size) { Some(list) } else { None }
}

/// The longest pair of brackets that has no other inside it.
fn longest_flat_list(text: &str) -> Option<Range<usize>> {
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    let mut longest = 0..0;
    let mut opened_at = None;
    for (at, byte) in text.bytes().enumerate() {
        if matches!(byte, b'[' | b'{' | b'(') {
            opened_at = Some(at);
        } else if matches!(byte, b']' | b'}' | b')')
            && let Some(start) = opened_at.take()
            && at - start >= longest.len()
        {
            longest = start..at + 1;
        }
    }
    Some(longest)
}

fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}
