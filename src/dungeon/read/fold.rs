//! Folding what input methods and word processors type into plain ASCII.
//!
//! Unicode's own NFKC will not do: it turns `10²` into `102` and leaves `−` alone.

use std::borrow::Cow;

pub fn fold(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() {
        text
    } else {
        text.chars().filter(|&c| !is_invisible(c)).map(fold_char).collect()
    }
}

pub fn fold_char(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from_u32(c as u32 - ('！' as u32 - '!' as u32)).unwrap_or(c),
        '‐'..='―' | '−' | '﹣' | '﹘' | '˗' | '➖' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '┌'..='╋' | '╒'..='╰' => '+',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' => ',',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Zero-width spaces, direction marks, and the byte-order marks inside joined files.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
    )
}
