//! Breaking text into lines, where Unicode's rules allow it. Chinese can break between most characters.

use unicode_linebreak::linebreaks;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Each line takes at most `columns`. A word that is longer than that is cut.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut line = String::new();
        for word in words(paragraph) {
            if !line.is_empty() && line.width() + word.trim_end().width() > columns {
                end_the_line(&mut line, &mut lines);
            }
            for c in word.chars() {
                let is_full = line.width() + c.width().unwrap_or(0) > columns;
                if is_full && c != ' ' && !line.is_empty() {
                    end_the_line(&mut line, &mut lines);
                }
                line.push(c);
            }
        }
        end_the_line(&mut line, &mut lines);
    }
    lines
}

fn end_the_line(line: &mut String, lines: &mut Vec<String>) {
    lines.push(std::mem::take(line).trim_end().into());
}

/// Each with the spaces after it. A hyphen is no place to break, so `hard-5x5-42` stays whole.
fn words(paragraph: &str) -> impl Iterator<Item = &str> {
    let ends = linebreaks(paragraph).map(|(end, _)| end);
    let ends = ends.filter(|&end| end == paragraph.len() || !paragraph[..end].ends_with('-'));
    ends.scan(0, |start, end| Some(&paragraph[std::mem::replace(start, end)..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_never_before_a_full_stop() {
        assert_eq!(
            wrap("play hard-5x5-42 now\n\nor", 12),
            ["play", "hard-5x5-42", "now", "", "or"]
        );
        assert_eq!(wrap("骑士救出公主。", 12), ["骑士救出公", "主。"]);
        assert_eq!(wrap("1234567", 3), ["123", "456", "7"]);
    }
}
