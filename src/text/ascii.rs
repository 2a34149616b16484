//! Spelling symbols in ASCII, for consoles that lack them or draw them double width.

use std::borrow::Cow;

use super::{Lang, tint};

/// Chinese keeps its characters. In English, whatever else is not ASCII becomes `?`.
pub fn spell(text: &str, lang: Lang) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut spelled = String::new();
    for c in text.chars() {
        match in_ascii(c) {
            Some(ascii) => spelled.push_str(ascii),
            None if c.is_ascii() || lang == Lang::Zh || tint::is_a_mark(c) => spelled.push(c),
            None => spelled.push('?'),
        }
    }
    spelled.into()
}

/// Symbols that differ in meaning differ in ASCII too.
fn in_ascii(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '♞' => "K",
        '♛' => "P",
        '♚' => "D",
        '†' => "X",
        '‡' => "/",
        'Ø' => "%",
        '■' => "O",
        '□' => "_",
        '►' | '▸' => ">",
        '◂' => "<",
        '▼' => "v",
        '▲' => "^",
        'Δ' => "d",
        '●' => "o",
        '·' | '☆' | '░' => ".",
        '○' => ":",
        // A daily's story may have a √, if an earlier release saved it.
        '✓' | '√' => "Y",
        '◆' => "!",
        '◇' => "~",
        '★' => "*",
        '≥' => ">=",
        '≠' => "#",
        '∞' => "inf",
        '×' => "x",
        '±' => "+-",
        '…' => "...",
        '→' => "->",
        '↓' => "Down",
        '█' | '━' => "#",
        '─' => "-",
        '│' | '┃' => "|",
        '┌'..='┼' | '╭'..='╰' => "+",
        _ => return None,
    })
}
