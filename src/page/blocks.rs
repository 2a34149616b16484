//! A view's blocks as JSON, in one language.

use super::json;
use crate::lesson::calls::CallNode;
use crate::lesson::transfer::roads::{PLACES, ROADS, TOWNS};
use crate::text::{Ink, Lang, Text, commands, names, tint};
use crate::view::block::{Bar, Block, MenuEntry, NumberLine, Span, call_label};
use crate::view::curve::DEATH;

/// The words, with the label of a button in place of each command that they name.
pub fn say(text: &Text, lang: Lang) -> String {
    let label = |command: commands::Named| format!("“{}”", command.label().get(lang));
    commands::fill_in(text.get(lang), label).into_owned()
}

pub fn blocks(blocks: &[Block], lang: Lang) -> Vec<json::Block> {
    let has_a_number = blocks.iter().any(|block| matches!(block, Block::Number { .. }));
    // A number pad shows for itself that one types a number, and then taps the main button.
    let goes_without_saying = |block: &&Block| match block {
        Block::Paragraph { text, ink: Ink::Dim, is_optional: false } => {
            has_a_number && !commands::named_in(text).is_empty()
        }
        _ => false,
    };
    let needed = blocks.iter().filter(|block| !goes_without_saying(block));
    needed.filter_map(|shown| block(shown, lang)).collect()
}

/// Joins the lines that are broken within a sentence for a terminal, since a page wraps its own.
fn unbroken(paragraph: &str) -> String {
    let mut joined = String::new();
    for line in paragraph.split('\n') {
        let first_word = line.split_once(' ').map_or("", |(word, _)| word);
        let continues_a_sentence =
            !first_word.is_empty() && first_word.chars().all(|c| c.is_ascii_lowercase());
        if continues_a_sentence && !joined.is_empty() {
            joined.push(' ');
        } else if !joined.is_empty() && !joined.ends_with(['，', '；']) {
            joined.push('\n');
        }
        joined += line;
    }
    joined
}

fn block(block: &Block, lang: Lang) -> Option<json::Block> {
    let say = |text: &Text| say(text, lang);
    let spans = |line: &Vec<Span>| spans(line, lang);
    Some(match block {
        Block::Paragraph { text, ink, .. } => {
            json::Block::Paragraph { spans: pieces(&tint::pieces(&unbroken(&say(text)), *ink)) }
        }
        Block::Line(line) => json::Block::Line { spans: spans(line) },
        Block::Headline(headline) => json::Block::Headline {
            verdict: spans(&headline.verdict),
            label: say(&names::MINIMUM),
            minimum: headline.minimum,
            facts: headline.facts.iter().map(spans).collect(),
        },
        Block::Curve(curve) => json::Block::Curve(json::Curve {
            title: say(&curve.title),
            death: DEATH,
            lines: curve.lines.clone(),
            axis: curve.axis.clone(),
            marks: curve.marks.clone(),
            cursor: curve.cursor,
        }),
        Block::Heading(text, _) => json::Block::Heading { text: say(text) },
        Block::ShareLine(text) => json::Block::ShareLine { text: say(text) },
        Block::Gap => json::Block::Gap,
        // Reminders become buttons.
        Block::Reminders(_) => return None,
        Block::Number { label, number, is_offered } => json::Block::Number {
            label: say(label),
            number: number.clone(),
            is_offered: *is_offered,
        },
        Block::Field(field) => json::Block::Field {
            text: field.text.to_string(),
            has_focus: field.cursor.is_some(),
            has_many_lines: field.has_many_lines,
        },
        Block::Bar(shown) => json::Block::Bar { bar: bar(*shown) },
        Block::Table(table) => json::Block::Table {
            headings: table.headings.iter().map(say).collect(),
            rows: table.rows.iter().map(spans).collect(),
        },
        Block::Menu(menu) => json::Block::Menu {
            entries: menu.entries.iter().map(|shown| entry(shown, lang)).collect(),
            selected: menu.selected,
        },
        Block::Roads(signs) => json::Block::Roads {
            towns: TOWNS.into_iter().zip(PLACES).collect(),
            roads: ROADS.into_iter().zip(signs.clone()).collect(),
        },
        Block::Listing(lines) => json::Block::Listing {
            lines: lines.iter().map(|line| pieces(&line.pieces)).collect(),
            running: lines.iter().map(|line| line.is_running).collect(),
        },
        Block::Tree(nodes) => json::Block::Tree { calls: nodes.iter().map(call).collect() },
        Block::NumberLine(line) => number_line(*line),
        Block::Tray(tiles) => {
            let tile = |&(number, state)| (names::signed(number), Ink::of_a_room(number), state);
            json::Block::Tray { tiles: tiles.iter().map(tile).collect() }
        }
        Block::Levels(chapters) => json::Block::Levels {
            chapters: chapters.iter().map(|(name, levels)| (say(name), levels.clone())).collect(),
        },
        Block::Picture(name) => json::Block::Picture { name },
    })
}

fn spans(line: &[Span], lang: Lang) -> Vec<json::Span> {
    line.iter().map(|(text, ink)| json::Span { text: say(text, lang), ink: *ink }).collect()
}

fn pieces(pieces: &[(&str, Ink)]) -> Vec<json::Span> {
    pieces.iter().map(|&(text, ink)| json::Span { text: text.into(), ink }).collect()
}

fn bar(Bar { full, ink, .. }: Bar) -> json::Bar {
    json::Bar { full, ink }
}

fn entry(entry: &MenuEntry, lang: Lang) -> json::Entry {
    let MenuEntry { ink, mark, is_a_setting, .. } = *entry;
    let (label, detail) = (say(&entry.label, lang), say(&entry.detail, lang));
    json::Entry { label, detail, ink, mark, is_a_setting }
}

fn call(&node: &CallNode) -> json::Call {
    let (label, ink) = call_label(node);
    let CallNode { depth, line, parent_line, is_repeat, is_current, .. } = node;
    json::Call { label, ink, depth, line, parent_line, is_repeat, is_current }
}

fn number_line(line: NumberLine) -> json::Block {
    let middle = |hp| line.share(hp).midpoint(line.share(hp + 1));
    json::Block::NumberLine {
        range: line.range(),
        from: line.share(line.low),
        to: line.share(line.high + 1),
        asked: line.asked.map(|hp| (hp, middle(hp))),
    }
}
