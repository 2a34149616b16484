//! A column of blocks. When it is too tall, what is optional goes first, then the gaps, and then
//! a list or a listing shows only a part of itself.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{Canvas, ORDINARY_WINDOW, centred, row, split_top};
use super::headline::FittedHeadline;
use super::table::{self, FittedTable};
use super::{curve, field, lesson, levels, menu, sprite};
use crate::text::{Ink, tint};
use crate::view::block::Block;

const PICTURE_ROWS: usize = 9;

/// Where there is too little room, the least important blocks are left out first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Importance {
    /// The block goes before the gaps between paragraphs do.
    Low,
    /// The block goes only if the rest would not fit even without gaps.
    Medium,
    High,
}

/// A block, with the rows that it is given.
struct Placed<'a> {
    block: &'a Block,
    /// The block's lines of plain words, if it has any, wrapped to the panel's width.
    lines: Vec<String>,
    table: Option<FittedTable>,
    headline: Option<FittedHeadline>,
    height: usize,
    /// The rows from each line of a listing or a tree to the next.
    pitch: u16,
}

pub fn height(canvas: &Canvas, area: Rect, blocks: &[Block]) -> u16 {
    total(&place(canvas, area, blocks)).min(area.height.into()) as u16
}

pub fn draw(canvas: &mut Canvas, area: Rect, blocks: &[Block]) {
    let mut placed = place(canvas, area, blocks);
    canvas.drawn.overflowed |= total(&placed) > area.height.into();
    // Whole paragraphs give way to single lines, which hold what is being typed or chosen.
    let first_to_go = if placed.iter().all(Placed::is_prose) { 1 } else { 0 };
    drop_last(&mut placed, area, |index, item| index >= first_to_go && item.is_prose());
    let mut rest = area;
    for item in &placed {
        let (own, below) = split_top(rest, item.height as u16);
        item.draw(canvas, own);
        rest = below;
    }
}

pub fn draw_centred(canvas: &mut Canvas, area: Rect, blocks: &[Block]) {
    draw(canvas, centred(area, area.width, height(canvas, area, blocks)), blocks);
}

fn place<'a>(canvas: &Canvas, area: Rect, blocks: &'a [Block]) -> Vec<Placed<'a>> {
    let rows = usize::from(area.height);
    let mut placed: Vec<Placed> =
        blocks.iter().map(|block| Placed::new(canvas, area, block)).collect();
    drop_optional(&mut placed, area, Importance::Low);
    let gaps = placed.iter().filter(|item| item.is_a_gap()).count();
    if total(&placed) - gaps > rows {
        drop_optional(&mut placed, area, Importance::Medium);
    }
    drop_last(&mut placed, area, |_, item| item.is_a_gap());
    let excess = total(&placed).saturating_sub(rows);
    if let Some(item) = placed.iter_mut().find(|item| item.can_shrink()) {
        item.height = item.height.saturating_sub(excess).max(item.height.min(1));
    }
    spread_out(&mut placed, rows);
    let spare = rows.saturating_sub(total(&placed));
    if let Some(item) = placed.iter_mut().find(|item| matches!(item.block, Block::Curve(_))) {
        item.height += spare.min(curve::MOST_ROWS - curve::LEAST_ROWS);
    }
    placed
}

/// In a tall window, a listing and a tree get a blank row after each line, to be read from afar.
fn spread_out(placed: &mut [Placed], rows: usize) {
    let spreads = |item: &Placed| matches!(item.block, Block::Listing(_) | Block::Tree(_));
    let extra: usize = placed.iter().filter(|item| spreads(item)).map(|item| item.height).sum();
    if rows > usize::from(ORDINARY_WINDOW) && total(placed) + extra <= rows {
        for item in placed.iter_mut().filter(|item| spreads(item)) {
            item.pitch = 2;
            item.height *= 2;
        }
    }
}

fn total(placed: &[Placed]) -> usize {
    placed.iter().map(|item| item.height).sum()
}

fn drop_optional(placed: &mut Vec<Placed>, area: Rect, importance: Importance) {
    while total(placed) > area.height.into()
        && let Some(last) = placed.iter().rposition(|item| item.importance() == importance)
    {
        placed.remove(last);
        if last > 0 && placed[last - 1].is_a_gap() {
            placed.remove(last - 1);
        }
    }
}

/// Drops blocks that `may_go`, from the bottom, until the rest fit.
fn drop_last(placed: &mut Vec<Placed>, area: Rect, may_go: impl Fn(usize, &Placed) -> bool) {
    for index in (0..placed.len()).rev() {
        if total(placed) > area.height.into() && may_go(index, &placed[index]) {
            placed.remove(index);
        }
    }
}

impl<'a> Placed<'a> {
    fn new(canvas: &Canvas, area: Rect, block: &'a Block) -> Self {
        let mut lines = Vec::new();
        let mut table = None;
        let mut headline = None;
        let height = match block {
            Block::Paragraph { text, .. } | Block::ShareLine(text) => {
                lines = canvas.wrap(text, area.width);
                lines.len()
            }
            Block::Reminders(commands) => {
                for &command in commands {
                    let key = canvas.key_for(command);
                    let indent = canvas.width(&key) + 2;
                    let wrapped =
                        canvas.wrap(&command.reminder(), area.width.saturating_sub(indent));
                    for (n, words) in wrapped.iter().enumerate() {
                        let start = if n == 0 { key.as_str() } else { "" };
                        lines.push(format!("{start:<width$}{words}", width = usize::from(indent)));
                    }
                }
                lines.len()
            }
            Block::Roads(signs) => {
                lines = lesson::road_map(signs);
                lines.len()
            }
            Block::Headline(answer) => {
                let fitted = FittedHeadline::new(canvas, answer, area);
                headline.insert(fitted).height()
            }
            Block::Curve(curve) => {
                lines = canvas.wrap(&curve.title, area.width);
                lines.len() + curve::LEAST_ROWS
            }
            Block::Table(cells) => {
                let fitted = FittedTable::new(canvas, cells, area.width);
                table.insert(fitted).height()
            }
            Block::Field(field) if field.has_many_lines => field::rows(canvas).into(),
            Block::Heading(..)
            | Block::Line(_)
            | Block::Gap
            | Block::Number { .. }
            | Block::Field(_)
            | Block::Bar(_) => 1,
            Block::Menu(menu) => menu.entries.len(),
            Block::Listing(code) => code.len(),
            Block::Tree(_) => lesson::TREE_LINES,
            Block::NumberLine(_) => 3,
            Block::Tray(tiles) => menu::tray_height(tiles, area.width),
            Block::Levels(chapters) => chapters.len() * usize::from(levels::CHAPTER_ROWS),
            Block::Picture(_) if canvas.has_sprites() => PICTURE_ROWS,
            Block::Picture(_) => 0,
        };
        Self { block, lines, table, headline, height, pitch: 1 }
    }

    fn is_prose(&self) -> bool {
        matches!(self.block, Block::Paragraph { .. })
    }

    fn is_a_gap(&self) -> bool {
        matches!(self.block, Block::Gap)
    }

    fn importance(&self) -> Importance {
        match self.block {
            Block::Paragraph { is_optional: true, .. } => Importance::Low,
            // The line to share is printed again when the game ends, so it is not lost.
            Block::ShareLine(_) => Importance::Medium,
            Block::Curve(_) => Importance::Medium,
            // A listing is easier to do without its language's name than without one of its lines.
            Block::Heading(_, Some(_)) => Importance::Medium,
            Block::Reminders(_) | Block::Picture(_) => Importance::Low,
            _ => Importance::High,
        }
    }

    fn can_shrink(&self) -> bool {
        matches!(self.block, Block::Listing(_) | Block::Menu(_) | Block::Levels(_))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut line = row(area, 0);
        match self.block {
            Block::Paragraph { ink, .. } => self.draw_lines(canvas, area, *ink),
            Block::Roads(_) => self.draw_lines(canvas, area, Ink::Strong),
            Block::Reminders(_) => self.draw_lines(canvas, area, Ink::Dim),
            Block::ShareLine(_) => self.draw_lines(canvas, area, Ink::Best),
            Block::Heading(text, command) => {
                line = canvas.put_text(line, text, Ink::Strong);
                if let Some(command) = *command {
                    let reminder = canvas.say(&command.reminder());
                    let words = format!("   {} {reminder}", canvas.key_for(command));
                    canvas.put(line, &words, canvas.ink(Ink::Dim));
                }
            }
            Block::Line(spans) => {
                canvas.put_spans(line, spans);
            }
            Block::Headline(answer) => {
                if let Some(headline) = &self.headline {
                    headline.draw(canvas, area, answer);
                }
            }
            Block::Curve(curve) => {
                self.draw_lines(canvas, area, Ink::Plain);
                let (_title, plot) = split_top(area, self.lines.len() as u16);
                curve::draw(canvas, plot, curve);
            }
            Block::Gap => {}
            Block::Number { label, number, is_offered } => {
                let cursor = if *is_offered { "" } else { "_" };
                line = canvas.put_text(line, label, Ink::Plain);
                canvas.put(line, &format!("{number}{cursor}"), canvas.ink(Ink::Yours));
            }
            Block::Field(field) => field::draw(canvas, area, field),
            Block::Bar(bar) => table::draw_bar(canvas, line, bar),
            Block::Table(_) => {
                if let Some(table) = &self.table {
                    table.draw(canvas, area);
                }
            }
            Block::Menu(menu) => menu::draw(canvas, area, menu),
            Block::Listing(code) => lesson::draw_listing(canvas, area, code, self.pitch),
            Block::Tree(nodes) => lesson::draw_tree(canvas, area, nodes, self.pitch),
            Block::NumberLine(numbers) => lesson::draw_number_line(canvas, area, *numbers),
            Block::Tray(tiles) => menu::draw_tray(canvas, area, tiles),
            Block::Levels(chapters) => levels::draw_levels(canvas, area, chapters),
            Block::Picture(name) => sprite::draw_picture(canvas, area, name),
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas, area: Rect, ink: Ink) {
        for (words, n) in self.lines.iter().zip(0..area.height) {
            let mut rest = row(area, n);
            for (piece, ink) in tint::pieces(words, ink) {
                rest = draw_words(canvas, rest, piece, ink);
            }
        }
    }
}

/// In plain words, the numbers are bold. Returns what is left of the row.
fn draw_words(canvas: &mut Canvas, mut area: Rect, line: &str, ink: Ink) -> Rect {
    let style = canvas.ink(ink);
    let number_style = if ink == Ink::Plain { style.add_modifier(Modifier::BOLD) } else { style };
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let is_number = first.is_ascii_digit();
        let end = rest.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(rest.len());
        area = canvas.put(area, &rest[..end], if is_number { number_style } else { style });
        rest = &rest[end..];
    }
    area
}
