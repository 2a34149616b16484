//! A number in a sentence that has the colour which it has on the board.
//!
//! An invisible character after the number names its ink. It has no width, so the sentence wraps
//! as it would without it.

use std::fmt::Display;

use super::{Ink, Text};

const MARKS: [(char, Ink); 4] = [
    ('\u{fe03}', Ink::Source),
    ('\u{fe04}', Ink::SourceBeside),
    ('\u{fe05}', Ink::Harm),
    ('\u{fe06}', Ink::Heal),
];

/// A number stays as it is if its ink has none of the [`MARKS`].
pub fn tinted(number: impl Display, ink: Ink) -> String {
    let mut text = number.to_string();
    if let Some(&(mark, _)) = MARKS.iter().find(|&&(_, own)| own == ink) {
        text.push(mark);
    }
    text
}

pub fn is_a_mark(c: char) -> bool {
    MARKS.iter().any(|&(mark, _)| mark == c)
}

/// The pieces of a line without its marks, each in its own ink or else the `usual` one.
pub fn pieces(line: &str, usual: Ink) -> Vec<(&str, Ink)> {
    let mut pieces = Vec::new();
    for piece in line.split_inclusive(is_a_mark) {
        let Some(&(mark, ink)) = MARKS.iter().find(|&&(mark, _)| piece.ends_with(mark)) else {
            pieces.push((piece, usual));
            continue;
        };
        let piece = piece.trim_end_matches(mark);
        // In ASCII, ∞ is spelled `inf`.
        let words = piece.trim_end_matches(|c| "0123456789+-∞inf".contains(c));
        pieces.extend([(words, usual), (&piece[words.len()..], ink)]);
    }
    pieces
}

impl Text {
    /// For where there is no board whose colours it could share.
    pub fn untinted(&self) -> Self {
        Self::owned(self.en.replace(is_a_mark, ""), self.zh.replace(is_a_mark, ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_marked_number_takes_the_ink() {
        let line = format!("max(1, {} - ({}))", tinted(1, Ink::Source), tinted(-10, Ink::Harm));
        let (plain, source, harm) = (Ink::Plain, Ink::Source, Ink::Harm);
        assert_eq!(
            pieces(&line, plain),
            [("max(1, ", plain), ("1", source), (" - (", plain), ("-10", harm), ("))", plain)]
        );
    }
}
