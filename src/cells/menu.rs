//! Things to choose from: a list, or the tray of a torn map.

use ratatui::layout::Rect;

use super::canvas::{Canvas, first_visible, right_of, row};
use crate::dungeon::Hp;
use crate::text::{Ink, names};
use crate::view::block::{Menu, Tile};
use crate::view::{Strength, Target};

/// Scrolls to keep the selected entry in view.
pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let Menu { entries, selected } = menu;
    let height = usize::from(area.height);
    let first = first_visible(selected.unwrap_or(0), height, entries.len());
    for ((index, entry), n) in entries.iter().enumerate().skip(first).zip(0..area.height) {
        let line = row(area, n);
        let is_selected = *selected == Some(index);
        let detail_ink = if entry.ink == Ink::Plain { Ink::Dim } else { entry.ink };
        let (mark, label_style, detail_style) = if is_selected {
            ("►", canvas.theme.highlight(), canvas.theme.highlight())
        } else {
            (entry.mark, canvas.ink(entry.ink), canvas.ink(detail_ink))
        };
        canvas.fill(line, " ", label_style);
        canvas.put(line, mark, label_style);
        let rest = canvas.put(right_of(line, 2), &canvas.say(&entry.label), label_style);

        let mut detail = canvas.say(&entry.detail);
        if entry.is_a_setting && is_selected {
            detail = format!("◂ {detail} ▸");
        }
        let has_margin = rest.width >= canvas.width(&detail) + 3;
        let margin = if has_margin { 2 } else { 0 };
        canvas.put_right(Rect { width: rest.width - margin, ..rest }, &detail, detail_style);
        if n == 0 && index > 0 {
            canvas.put_right(line, "▲", detail_style);
        } else if n + 1 == area.height && index + 1 < entries.len() {
            canvas.put_right(line, "▼", detail_style);
        }
        canvas.on_click(line, Target::Entry(index));
    }
}

pub fn tray_height(tiles: &[(Hp, Tile)], width: u16) -> usize {
    tiles.len().div_ceil(tiles_in_a_row(tiles, width))
}

pub fn draw_tray(canvas: &mut Canvas, area: Rect, tiles: &[(Hp, Tile)]) {
    let digits = longest(tiles);
    let in_a_row = tiles_in_a_row(tiles, area.width);
    for (index, &(tile, state)) in tiles.iter().enumerate() {
        let number = names::signed(tile);
        let (label, style) = match (state, canvas.theme.plate(tile, Strength::Middling)) {
            (Tile::InPencil, _) => (format!(" {number:>digits$} "), canvas.ink(Ink::Pencil)),
            (Tile::Laid, _) => (format!(" {:>digits$} ", "·"), canvas.ink(Ink::Dim)),
            (Tile::Loose, Some(plate)) => (format!(" {number:>digits$} "), plate),
            // A 0 has no colour of its own, but should look like the tiles beside it.
            (Tile::Loose, None) if canvas.theme.has_many_colours() => {
                (format!(" {number:>digits$} "), canvas.ink(Ink::Dim).reversed())
            }
            (Tile::Loose, None) => (format!("[{number:>digits$}]"), canvas.ink(Ink::Strong)),
        };
        let line = row(area, (index / in_a_row) as u16);
        let left = index % in_a_row * (digits + 3);
        let place = Rect { width: digits as u16 + 2, ..right_of(line, left as u16) };
        canvas.put(place, &label, style);
        canvas.on_click(place, Target::Entry(index));
    }
}

fn longest(tiles: &[(Hp, Tile)]) -> usize {
    tiles.iter().map(|&(tile, _)| names::signed(tile).len()).max().unwrap_or(0)
}

fn tiles_in_a_row(tiles: &[(Hp, Tile)], width: u16) -> usize {
    ((usize::from(width) + 1) / (longest(tiles) + 3)).max(1)
}
