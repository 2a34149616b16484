//! Answers as students type them.

use crate::dungeon::read::fold_char;
use crate::dungeon::{Hp, Route, Step};

/// Longer words come first, so that the `d` of `down` is not read alone.
const STEPS: [(&str, Step); 9] = [
    ("right", Step::Right),
    ("down", Step::Down),
    ("r", Step::Right),
    ("d", Step::Down),
    ("右", Step::Right),
    ("下", Step::Down),
    ("east", Step::Right),
    ("south", Step::Down),
    ("v", Step::Down),
];
const RIGHT_ARROWS: &str = "→➡⇒⟶➔➜⭢▶👉>";
const DOWN_ARROWS: &str = "↓⬇⇓⭣▼👇";
const FILLERS: [&str; 12] =
    ["route", "path", "then", "and", "go", "路线", "然后", "向", "往", "再", "先", "走"];

/// The one whole number in `7`, `７`, `7 HP` or `至少7点`.
pub fn hp(typed: &str) -> Option<Hp> {
    match numbers(typed)?[..] {
        [hp] => Some(hp),
        _ => None,
    }
}

/// Every whole number, whatever is between them. `None` if one is a fraction, or too long.
pub fn numbers(typed: &str) -> Option<Vec<Hp>> {
    let folded = folded(typed);
    // A spreadsheet's error, such as #DIV/0!, is not what the student typed.
    if folded.starts_with('#') && folded.ends_with('!') {
        return None;
    }
    let mut numbers = Vec::new();
    for word in folded.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.') {
        let word = word.trim_matches('.');
        let whole = match word.split_once('.') {
            Some((whole, decimals)) if decimals.bytes().all(|digit| digit == b'0') => whole,
            Some(_) => return None,
            None => word,
        };
        if whole.contains(|c: char| c.is_ascii_digit()) {
            numbers.push(whole.parse::<i32>().ok()?.into());
        }
    }
    Some(numbers)
}

/// `RRDD`, `r r d d`, `right, right, down, down`, `→→↓↓`, `右右下下` or `R→R→D→D`.
pub fn route(typed: &str) -> Option<Route> {
    let folded = folded(typed);
    let mut rest = folded.as_str();
    // Each step, and whether it is an arrow to the right.
    let mut steps = Vec::new();
    let mut spells_right = false;
    while let Some(next) = rest.chars().next() {
        if let Some(after) = FILLERS.iter().find_map(|filler| rest.strip_prefix(filler)) {
            rest = after;
        } else if let Some(&(word, step)) = STEPS.iter().find(|(word, _)| rest.starts_with(word)) {
            steps.push((step, false));
            spells_right |= step == Step::Right;
            rest = &rest[word.len()..];
        } else if next.is_alphanumeric() || "←↑⬅⬆<^?".contains(next) {
            return None;
        } else {
            if RIGHT_ARROWS.contains(next) {
                steps.push((Step::Right, true));
            } else if DOWN_ARROWS.contains(next) {
                steps.push((Step::Down, false));
            }
            rest = &rest[next.len_utf8()..];
        }
    }
    // Whoever has a word for "right" uses arrows only to join the steps.
    steps.retain(|&(_, is_an_arrow)| !(is_an_arrow && spells_right));
    if steps.is_empty() { None } else { Some(steps.into_iter().map(|(step, _)| step).collect()) }
}

fn folded(typed: &str) -> String {
    typed.chars().map(fold_char).flat_map(char::to_lowercase).collect()
}
