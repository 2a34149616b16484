//! Numbers and routes as students type them.

use crate::dungeon::read::fold_char;
use crate::dungeon::{Hp, Route, Step};

/// No real answer is longer, and a longer cell would be slow to read.
const LONGEST_ANSWER: usize = 20_000;
/// On a sheet, no room needs this much HP, so the number can only stand for ∞.
pub const INFINITY: Hp = 999;
/// Longer words come first, so that the `d` of `down` is not read alone.
const STEPS: [(&str, Step); 6] = [
    ("right", Step::Right),
    ("down", Step::Down),
    ("r", Step::Right),
    ("d", Step::Down),
    ("右", Step::Right),
    ("下", Step::Down),
];
const RIGHT_ARROWS: &str = "→➡⇒⟶➔➜⭢▶👉>";
const DOWN_ARROWS: &str = "↓⬇⇓⭣▼👇";
const FILLERS: [&str; 12] =
    ["route", "path", "then", "and", "go", "路线", "然后", "向", "往", "再", "先", "走"];

/// Some systems put a dash where there is no answer.
pub fn is_blank(typed: &str) -> bool {
    matches!(typed, "" | "-" | "(空)" | "（空）")
}

/// The number in `7`, `７`, `7 HP`, `dp[0][0] = 7` or `至少7点`. `None` if anything else is there.
pub fn hp(typed: &str) -> Option<Hp> {
    let known = regex!(concat!(
        r"\b(the|he|is|it|at|least|needs?|answer|min|minimum|starting|health|points?)\b|hp|[:=]",
        r"|dp\[0\]\[0\]|\.0*$|至少|最少|最低|需要|初始|健康|点数|生命值|血量|答案|[点血是为]",
    ));
    known.replace_all(&folded(typed)?, " ").trim().parse().ok()
}

/// Every whole number, whatever is between them. `None` if one is a fraction, or too long.
pub fn numbers(typed: &str) -> Option<Vec<Hp>> {
    let folded = folded(typed)?;
    // In `7-5-2` the dashes could be minus signs or separators.
    if regex!(r"\d-\d").is_match(&folded) {
        return None;
    }
    let found = regex!(r"-?\d+(\.\d+)?(e\+?\d+)?").find_iter(&folded);
    found.map(|number| whole_number(number.as_str())).collect()
}

fn whole_number(text: &str) -> Option<Hp> {
    let number: f64 = text.parse().ok()?;
    if number.fract() == 0.0 && number.abs() < 1e15 { Some(number as Hp) } else { None }
}

/// `RRDD`, `r r d d`, `right, right, down, down`, `→→↓↓`, `右右下下` or `R→R→D→D`.
pub fn route(typed: &str) -> Option<Route> {
    let mut folded = folded(typed)?;
    // Beside a real arrow to the right, `->` only joins the steps.
    if folded.contains(|c| c != '>' && RIGHT_ARROWS.contains(c)) {
        folded = folded.replace('>', "");
    }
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

/// Whether a route says "right" in two ways. Either may only join the steps, so we cannot be sure.
pub fn mixes_spellings(typed: &str) -> bool {
    let folded = folded(typed).unwrap_or_default();
    let words = ['r', '右'].into_iter().filter(|&letter| folded.contains(letter)).count();
    let arrows = RIGHT_ARROWS.chars().filter(|&arrow| folded.contains(arrow)).count();
    words + arrows > 1
}

/// The cell in lower case and plain ASCII signs. `None` if no student can have typed the cell.
pub fn folded(typed: &str) -> Option<String> {
    let is_a_spreadsheets_error = typed.starts_with('#') && typed.ends_with(['!', '?']);
    if typed.len() > LONGEST_ANSWER || is_a_spreadsheets_error {
        return None;
    }
    Some(typed.chars().map(fold_char).flat_map(char::to_lowercase).collect())
}
