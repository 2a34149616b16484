//! Cutting source code or prose into brackets, commas and words.

use super::number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Square,
    Curly,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Open(Bracket),
    Close(Bracket),
    Comma,
    Semicolon,
    LineBreak,
    /// A plain integer. Numbers written in any other way are words.
    Room(i32),
    Word,
}

/// Yields each token with its span. Spaces, comments and `(K)` marks are left out.
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The length of the comment that starts here, if one does.
    fn comment_length(&self) -> Option<usize> {
        let (before, rest) = self.text.split_at(self.at);
        if rest.starts_with("/*") {
            return Some(rest.find("*/").map_or(rest.len(), |end| end + 2));
        }
        // "Example #1" and "https://" begin no comment.
        let is_ordinal =
            rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit) && !before.is_empty();
        let starts_line = before.ends_with(['\n', '\r']);
        let is_hash_comment = rest.starts_with('#') && (starts_line || !is_ordinal);
        let is_slash_comment = rest.starts_with("//") && !before.ends_with(':');
        if !is_hash_comment && !is_slash_comment {
            return None;
        }
        Some(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()))
    }
}

impl Iterator for Tokens<'_> {
    type Item = (Token, std::ops::Range<usize>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = &self.text.as_bytes()[self.at..];
            let skipped = match rest.first()? {
                // Markdown escapes brackets with backslashes.
                b' ' | b'\t' | b'\\' => Some(1),
                b'(' => number::mark_length(&self.text[self.at..]),
                b'#' | b'/' => self.comment_length(),
                _ => None,
            };
            if let Some(length) = skipped {
                self.at += length;
                continue;
            }
            let (token, length) = first_token(rest);
            self.at += length;
            return Some((token, self.at - length..self.at));
        }
    }
}

/// The token that `text` starts with, and its length.
#[inline]
fn first_token(text: &[u8]) -> (Token, usize) {
    if let Some(token) = punctuation(text[0]) {
        return (token, 1);
    }
    if let Some((room, length)) = number::plain(text)
        && ends_word(&text[length..])
    {
        return (Token::Room(room), length);
    }
    let end = (1..text.len()).find(|&at| ends_word(&text[at..]));
    (Token::Word, end.unwrap_or(text.len()))
}

fn punctuation(byte: u8) -> Option<Token> {
    Some(match byte {
        b'[' => Token::Open(Bracket::Square),
        b'{' => Token::Open(Bracket::Curly),
        b'(' => Token::Open(Bracket::Round),
        b']' => Token::Close(Bracket::Square),
        b'}' => Token::Close(Bracket::Curly),
        b')' => Token::Close(Bracket::Round),
        b',' => Token::Comma,
        b';' => Token::Semicolon,
        b'\n' | b'\r' => Token::LineBreak,
        _ => return None,
    })
}

fn ends_word(rest: &[u8]) -> bool {
    match rest {
        [] | [b' ' | b'\t' | b'\\', ..] => true,
        [byte, ..] => punctuation(*byte).is_some(),
    }
}
