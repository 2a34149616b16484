//! One room, as written.

use super::{Cause, Fault};
use crate::dungeon::MAX_ROOM;

const QUOTES: [char; 4] = ['"', '\'', '`', ' '];
const MOST_DIGITS: usize = MAX_ROOM.ilog10() as usize + 1;

/// Reads `-4`, `+4`, `"4"`, `4L`, `4.0` or `4.000e+00`.
pub fn room(written: &str) -> Result<i32, Fault<'_>> {
    value(unquoted(written)).map_err(|cause| cause.at(written))
}

/// Whether a word was meant as a number, even if it is not one: `5o`, `-l`, `2.5`.
pub fn looks_numeric(word: &str) -> bool {
    let word = word.trim_matches(QUOTES);
    match word.chars().next() {
        Some('0'..='9' | '-' | '+') => true,
        Some(_) if has_typed_minus(word) => true,
        Some(first) => !first.is_alphabetic() && word.contains(|c: char| c.is_ascii_digit()),
        None => false,
    }
}

/// `负2`, or `一2` where an input method gave a look-alike for the minus sign.
pub fn has_typed_minus(word: &str) -> bool {
    word.strip_prefix(['负', '一', 'ー'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The length of the `(K)` or `(P)` at the start of `text`. Problem statements mark the knight's
/// room and the princess's in this way.
pub fn mark_length(text: &str) -> Option<usize> {
    let marks = ["(K)", "(P)", "(k)", "(p)", "(骑士)", "(公主)"];
    marks.into_iter().find(|mark| text.starts_with(mark)).map(str::len)
}

/// The plain integer at the start of `bytes` and its length: the quick way through large files.
#[inline(always)]
pub fn plain(bytes: &[u8]) -> Option<(i32, usize)> {
    let negative = *bytes.first()? == b'-';
    let start = if negative { 1 } else { 0 };
    let mut value = 0;
    let mut end = start;
    while let Some(digit @ 0..=9) = bytes.get(end).map(|byte| byte.wrapping_sub(b'0')) {
        if end - start == MOST_DIGITS {
            return None;
        }
        value = value * 10 + i32::from(digit);
        end += 1;
    }
    let padded = end > start + 1 && bytes[start] == b'0';
    if end == start || padded || value > MAX_ROOM {
        return None;
    }
    let sign = if negative { -1 } else { 1 };
    Some((sign * value, end))
}

fn unquoted(written: &str) -> &str {
    for quote in ["\"", "'", "`", "**"] {
        if let Some(rest) = written.strip_prefix(quote)
            && let Some(inside) = rest.strip_suffix(quote)
        {
            return inside.trim();
        }
    }
    written
}

fn value(text: &str) -> Result<i32, Cause> {
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(Cause::NotUtf8);
    }
    // A CSV quotes `"-1,000"`, and its comma has cut it in two.
    if text.strip_prefix('"').is_some_and(|rest| rest.parse::<i32>().is_ok()) {
        return Err(Cause::Grouped);
    }
    let text = text.trim_end_matches('L');
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    // Without its sign an exponent, as in `5e3`, is more likely a typo.
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) if exponent.starts_with(['+', '-']) => {
            (mantissa, Some(exponent))
        }
        _ => (unsigned, None),
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    // A comma that cuts `1,000` in two leaves `000`.
    let is_cut_off_group = unsigned.len() == 3 && unsigned.starts_with('0') && is_digits(unsigned);
    if is_grouped(unsigned) || is_cut_off_group {
        return Err(Cause::Grouped);
    }
    let ends_in_comma = mantissa.ends_with(',') && exponent.is_none();
    if !is_digits(whole) || !is_digits(fraction) || ends_in_comma {
        return Err(Cause::NotANumber);
    }
    let value: f64 = text.replace(',', ".").parse().map_err(|_| Cause::NotANumber)?;
    if value.abs() > MAX_ROOM.into() {
        Err(Cause::RoomOutOfRange)
    } else if value.fract() != 0.0 {
        Err(Cause::Fraction)
    } else {
        Ok(value as i32)
    }
}

/// `1,000`, `1.000`, `1 000` or `1'000`.
pub fn is_grouped(number: &str) -> bool {
    let mut groups = number.trim_start_matches(['-', '+']).split([',', '.', ' ', '\'']).peekable();
    let Some(first) = groups.next() else { return false };
    let starts_well = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    let is_three_digits = |group: &str| group.len() == 3 && is_digits(group);
    starts_well && groups.peek().is_some() && groups.all(is_three_digits)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
