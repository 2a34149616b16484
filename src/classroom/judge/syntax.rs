//! Blanking the comments and strings of a source file, so that only its code is searched.

/// How a language writes comments, strings and functions.
#[derive(Clone, Copy)]
pub enum Syntax {
    Python,
    Braces,
    /// Braces, but `'` may open a lifetime and never close.
    Rust,
}

impl Syntax {
    /// How each kind of comment and string opens and closes.
    fn delimiters(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => {
                &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
            }
            Self::Braces => &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'"), ("`", "`")],
            Self::Rust => &[("//", "\n"), ("/*", "*/"), ("\"", "\"")],
        }
    }
}

pub fn blanked(text: &str, syntax: Syntax) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let opening = syntax.delimiters().iter().find(|(open, _)| rest.starts_with(open));
        let length = match opening {
            Some((open, close)) => {
                let length = open.len() + length_up_to(close, &rest[open.len()..]);
                for byte in rest[..length].bytes() {
                    code.push(if byte == b'\n' { '\n' } else { ' ' });
                }
                length
            }
            None => {
                code.push(c);
                c.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    code
}

/// The length of the rest of a comment or a string, with its closing.
fn length_up_to(close: &str, text: &str) -> usize {
    let is_a_short_string = close == "\"" || close == "'";
    let mut characters = text.char_indices();
    while let Some((at, c)) = characters.next() {
        if text[at..].starts_with(close) {
            return at + close.len();
        } else if is_a_short_string && c == '\n' {
            return at;
        } else if is_a_short_string && c == '\\' {
            characters.next();
        }
    }
    text.len()
}
