//! Breaking text into lines, where Unicode's rules allow it. Chinese can break between most characters.

use unicode_linebreak::linebreaks;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::tint;

const CHINESE_UNITS: [char; 8] = ['点', '层', '行', '列', '步', '关', '间', '局'];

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

/// The words of a paragraph, each with the spaces after it.
fn words(paragraph: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (end, _) in linebreaks(paragraph) {
        let (before, after) = paragraph.split_at(end);
        if after.is_empty() || !belong_together(before, after) {
            words.push(&before[start..]);
            start = end;
        }
    }
    words
}

/// Unicode would allow a break inside `hard-5x5-42`, and on both sides of the number in `第 18 层`.
fn belong_together(before: &str, after: &str) -> bool {
    let ends_in_a_number =
        before.trim_end().ends_with(|c: char| c.is_ascii_digit() || tint::is_a_mark(c));
    let is_counting = ends_in_a_number && after.starts_with(CHINESE_UNITS);
    is_counting || before.ends_with('-') || before.ends_with("第 ")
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
        assert_eq!(wrap("魔王在第 18 层", 12), ["魔王在", "第 18 层"]);
        assert_eq!(wrap("1234567", 3), ["123", "456", "7"]);
    }
}
