//! A view as JSON, in one language. `web/src/frame.ts` describes the same shapes.

use serde_json::{Value, json};

use crate::dungeon::Hp;
use crate::lesson::calls::CallNode;
use crate::lesson::transfer::roads::{PLACES, ROADS, TOWNS};
use crate::text::{Ink, Lang, Text, commands, names, tint};
use crate::view::block::{
    Bar, Block, CodeLine, Level, MenuEntry, NumberLine, Span, Table, Tile, call_label,
};
use crate::view::curve::{Curve, DEATH};

/// The words, with the label of a button in place of each command that they name.
pub fn say(text: &Text, lang: Lang) -> String {
    let label = |command: commands::Named| format!("“{}”", command.label().get(lang));
    commands::fill_in(text.get(lang), label).into_owned()
}

/// What the page's styles call an ink, a layout or the like.
pub fn name(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

pub fn blocks(blocks: &[Block], lang: Lang) -> Value {
    let has_a_number = blocks.iter().any(|it| matches!(it, Block::Number { .. }));
    // A number pad shows for itself that one types a number, and then taps the main button.
    let goes_without_saying = |block: &&Block| match block {
        Block::Paragraph { text, ink: Ink::Dim, is_optional: false } => {
            has_a_number && !commands::named_in(text).is_empty()
        }
        _ => false,
    };
    blocks.iter().filter(|it| !goes_without_saying(it)).filter_map(|it| block(it, lang)).collect()
}

/// A terminal's lines may be broken within a sentence. A page wraps its own.
fn unbroken(paragraph: &str) -> String {
    let mut joined = String::new();
    for line in paragraph.split('\n') {
        let first_word = line.split_once(' ').map_or("", |(word, _)| word);
        if !first_word.is_empty()
            && first_word.chars().all(|it| it.is_ascii_lowercase())
            && !joined.is_empty()
        {
            joined.push(' ');
        } else if !joined.is_empty() && !joined.ends_with(['，', '；']) {
            joined.push('\n');
        }
        joined += line;
    }
    joined
}

fn block(block: &Block, lang: Lang) -> Option<Value> {
    Some(match block {
        Block::Paragraph { text, ink, .. } => {
            json!({ "type": "paragraph", "spans": pieces(&tint::pieces(&unbroken(&say(text, lang)), *ink)) })
        }
        Block::Line(line) => json!({ "type": "line", "spans": spans(line, lang) }),
        Block::Headline(it) => json!({
            "type": "headline",
            "verdict": spans(&it.verdict, lang),
            "label": say(&names::MINIMUM, lang),
            "minimum": it.minimum,
            "facts": list(&it.facts, |fact| spans(fact, lang)),
        }),
        Block::Curve(it) => curve(it, lang),
        Block::Heading(text, _) => json!({ "type": "heading", "text": say(text, lang) }),
        Block::ShareLine(text) => json!({ "type": "share-line", "text": say(text, lang) }),
        Block::Gap => json!({ "type": "gap" }),
        // They become buttons.
        Block::Reminders(_) => return None,
        Block::Number { label, number, is_offered } => {
            let label = say(label, lang);
            json!({ "type": "number", "label": label, "number": number, "isOffered": is_offered })
        }
        Block::Field(field) => json!({
            "type": "field",
            "text": field.text.as_str(),
            "hasFocus": field.cursor.is_some(),
            "hasManyLines": field.has_many_lines,
        }),
        Block::Bar(it) => json!({ "type": "bar", "bar": bar(it) }),
        Block::Table(it) => table(it, lang),
        Block::Menu(menu) => {
            let entries = list(&menu.entries, |it| entry(it, lang));
            json!({ "type": "menu", "entries": entries, "selected": menu.selected })
        }
        Block::Roads(signs) => {
            let towns: Vec<_> = TOWNS.iter().zip(PLACES).collect();
            let roads: Vec<_> = ROADS.iter().zip(signs).collect();
            json!({ "type": "roads", "towns": towns, "roads": roads })
        }
        Block::Listing(lines) => json!({ "type": "listing", "lines": list(lines, code_line) }),
        Block::Tree(nodes) => json!({ "type": "tree", "calls": list(nodes, call) }),
        Block::NumberLine(it) => number_line(*it),
        Block::Tray(tiles) => json!({ "type": "tray", "tiles": list(tiles, tile) }),
        Block::Levels(chapters) => {
            json!({ "type": "levels", "chapters": list(chapters, |it| chapter(it, lang)) })
        }
        Block::Picture(picture) => json!({ "type": "picture", "name": picture }),
    })
}

pub fn list<T>(items: &[T], each: impl Fn(&T) -> Value) -> Value {
    items.iter().map(each).collect()
}

fn span(text: &Text, ink: Ink, lang: Lang) -> Value {
    json!({ "text": say(text, lang), "ink": name(ink) })
}

fn spans(spans: &[Span], lang: Lang) -> Value {
    list(spans, |(text, ink)| span(text, *ink, lang))
}

fn curve(curve: &Curve, lang: Lang) -> Value {
    json!({
        "type": "curve",
        "title": say(&curve.title, lang),
        "death": DEATH,
        "lines": list(&curve.lines, |(trail, points)| json!({ "trail": name(*trail), "points": points })),
        "axis": curve.axis,
        "marks": list(&curve.marks, |(at, text, ink)| json!({ "at": at, "text": text, "ink": name(*ink) })),
        "cursor": curve.cursor,
    })
}

fn bar(bar: &Bar) -> Value {
    json!({ "full": bar.full, "ink": name(bar.ink) })
}

fn table(table: &Table, lang: Lang) -> Value {
    let row = |(cells, last): &(Vec<Span>, Option<Bar>)| {
        let cells = spans(cells, lang);
        json!({ "cells": cells, "bar": last.as_ref().map(bar) })
    };
    json!({
        "type": "table",
        "title": say(&table.title, lang),
        "headings": list(&table.headings, |heading| say(heading, lang).into()),
        "rows": list(&table.rows, row),
    })
}

fn entry(entry: &MenuEntry, lang: Lang) -> Value {
    json!({
        "label": say(&entry.label, lang),
        "detail": say(&entry.detail, lang),
        "ink": name(entry.ink),
        "mark": entry.mark,
        "isASetting": entry.is_a_setting,
    })
}

fn call(&node: &CallNode) -> Value {
    let (label, ink) = call_label(node, true);
    json!({
        "label": label,
        "ink": name(ink),
        "depth": node.depth,
        "line": node.line,
        "parentLine": node.parent_line,
        "isRepeat": node.is_repeat,
        "isCurrent": node.is_current,
    })
}

fn code_line(line: &CodeLine) -> Value {
    json!({ "spans": pieces(&line.pieces), "isRunning": line.is_running })
}

fn pieces(pieces: &[(&str, Ink)]) -> Value {
    list(pieces, |(text, ink)| json!({ "text": text, "ink": name(*ink) }))
}

fn number_line(line: NumberLine) -> Value {
    let middle = |hp| line.share(hp).midpoint(line.share(hp + 1));
    json!({
        "type": "number-line",
        "range": line.range(),
        "from": line.share(line.low),
        "to": line.share(line.high + 1),
        "asked": line.asked.map(|hp| json!({ "hp": hp, "at": middle(hp) })),
    })
}

fn tile(&(number, state): &(Hp, Tile)) -> Value {
    json!({ "label": names::signed(number), "number": number, "state": name(state) })
}

fn chapter((title, levels): &(Text, Vec<Level>), lang: Lang) -> Value {
    json!({ "name": say(title, lang), "levels": list(levels, level) })
}

fn level(level: &Level) -> Value {
    json!({
        "number": level.number,
        "stars": level.stars,
        "isWon": level.is_won,
        "isNext": level.is_next,
        "isSelected": level.is_selected,
    })
}
