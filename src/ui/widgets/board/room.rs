//! The inside of one room, at three scales.

use ratatui::layout::Rect;

use super::{Figure, Notes, Tile};
use crate::text::names;
use crate::ui::canvas::{Canvas, centred, row, split_bottom};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::sprite::{self, DIGIT_ROWS, Sprite};

/// Up to this many rows, the board keeps to real text, which can be selected and read aloud.
const ORDINARY_WINDOW: u16 = 28;
const SMALL_SPRITE_WIDTH: u16 = 5;
const LARGE_SPRITE_WIDTH: u16 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Text,
    /// A sprite, of the large kind or not, with the numbers beside it in this many columns.
    Sprite {
        large: bool,
        digits: u16,
    },
    LargeDigits,
}

impl Scale {
    pub fn choose(canvas: &Canvas, room: Rect, digits: u16, tiles: &[Tile], notes: Notes) -> Self {
        let fits_large = |tile: &Tile| {
            let note = tile
                .note
                .iter()
                .filter(|_| notes == Notes::Large)
                .map(|note| unbracketed(&note.0).to_owned());
            tile.room
                .map(names::signed)
                .into_iter()
                .chain(note)
                .all(|text| sprite::large_width(&text) <= room.width)
        };
        if !canvas.look.ascii
            && canvas.area().height > ORDINARY_WINDOW
            && room.height >= 2 * DIGIT_ROWS
            && tiles.iter().all(fits_large)
        {
            Self::LargeDigits
        } else if canvas.look.has_sprites()
            && room.height >= 3
            && room.width >= SMALL_SPRITE_WIDTH + digits + 2
        {
            Self::Sprite {
                large: room.height >= 5 && room.width >= LARGE_SPRITE_WIDTH + digits + 3,
                digits,
            }
        } else {
            Self::Text
        }
    }
}

/// The columns that a tile's numbers take.
pub fn digits(canvas: &Canvas, tile: &Tile) -> u16 {
    let room = tile.room.map_or(0, |room| names::signed(room).len() as u16);
    tile.note.as_ref().map_or(0, |(note, _)| canvas.width(note)).max(room)
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    tile: &Tile,
    ground: Ground,
    scale: Scale,
    notes: Notes,
) {
    let mut painter = Painter { canvas, tile, ground };
    painter.canvas.fill(area, " ", painter.style(Ink::Plain));
    match scale {
        Scale::Text => painter.text(area, notes),
        Scale::Sprite { large, digits } => painter.beside_sprite(area, large, digits),
        Scale::LargeDigits => painter.large(area, notes),
    }
}

fn unbracketed(note: &str) -> &str {
    note.trim_matches(['(', ')', '[', ']'])
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    tile: &'a Tile,
    ground: Ground,
}

impl Painter<'_, '_> {
    fn text(&mut self, area: Rect, notes: Notes) {
        let lines = centred(area, area.width, if notes == Notes::None { 1 } else { 2 });
        let digits = digits(self.canvas, self.tile);
        let margin = if area.width > 7 {
            area.width.saturating_sub(digits.max(3) + 1) / 2
        } else {
            u16::from(area.width > digits + 1)
        };
        self.numbers(Rect { width: area.width - margin, ..lines });
        let glyphs = self.tile.figure.map(|figure| (figure.glyph(), Ink::Strong));
        // With one line, the knight hides a mark but the princess does not.
        let mark_row = u16::from(glyphs.is_some() && lines.height > 1);
        for ((glyph, ink), n) in [(glyphs, 0), (self.tile.mark, mark_row)]
            .into_iter()
            .filter_map(|(glyph, n)| Some((glyph?, n)))
        {
            self.put(row(lines, n), glyph, ink);
        }
    }

    fn beside_sprite(&mut self, area: Rect, large: bool, digits: u16) {
        let sprite_width = if large { LARGE_SPRITE_WIDTH } else { SMALL_SPRITE_WIDTH };
        let spacing = u16::from(area.width >= sprite_width + digits + 3);
        let spare = area.width - sprite_width - digits - spacing;
        let both = Rect { x: area.x + spare.div_ceil(2), width: area.width - spare, ..area };
        self.sprite(Rect { width: sprite_width, ..both }, large);
        let lines = centred(
            both,
            both.width,
            if self.tile.note.is_some() || area.height.is_multiple_of(2) { 2 } else { 1 },
        );
        self.numbers(Rect { y: area.y + (area.height - 1) / 2, ..lines });
        self.corner_mark(area);
    }

    fn large(&mut self, area: Rect, notes: Notes) {
        let large = area.height >= 7;
        let content = centred(area, area.width, if large { 7 } else { 6 });
        let (upper, lower) = split_bottom(content, content.height - DIGIT_ROWS);
        if let Some((text, ink)) = self.room() {
            self.large_number(upper, &text, ink);
        }
        let figure = self.tile.figure.map(Figure::glyph);
        let is_a_grave = self.tile.figure == Some(Figure::Fallen);
        match self.tile.note.clone() {
            Some((note, ink)) if notes == Notes::Large && !is_a_grave => {
                let text = if sprite::large_width(&note) < area.width {
                    &note
                } else {
                    unbracketed(&note)
                };
                self.large_number(Rect { y: lower.bottom() - DIGIT_ROWS, ..lower }, text, ink);
                self.put(row(area, 0), figure.unwrap_or_default(), Ink::Strong);
            }
            Some((note, ink)) if !self.canvas.look.has_sprites() => {
                let line = format!("{} {note}", figure.unwrap_or_default());
                self.canvas.put_centred(row(lower, 1), line.trim(), self.style(ink));
            }
            Some((note, ink)) => {
                let sprite_width = if large { LARGE_SPRITE_WIDTH } else { SMALL_SPRITE_WIDTH };
                let both = centred(
                    lower,
                    sprite_width + 1 + self.canvas.width(&note).max(3),
                    lower.height,
                );
                self.sprite(Rect { width: sprite_width, ..both }, large);
                self.canvas.put_right(
                    row(both, lower.height / 2),
                    &note,
                    self.style(if ink == Ink::Plain { Ink::Strong } else { ink }),
                );
            }
            None if self.canvas.look.has_sprites() => self.sprite(lower, large),
            None => self.canvas.put_centred(
                row(lower, 1),
                figure.unwrap_or_default(),
                self.style(Ink::Strong),
            ),
        }
        self.corner_mark(area);
    }

    /// The room's number with the note below it, both at the right of `lines`.
    fn numbers(&mut self, lines: Rect) {
        for (number, n) in [self.room(), self.tile.note.clone()].into_iter().zip(0..) {
            if let Some((text, ink)) = number {
                self.canvas.put_right(row(lines, n), &text, self.style(ink));
            }
        }
    }

    fn large_number(&mut self, area: Rect, text: &str, ink: Ink) {
        let left = area.x + area.width.saturating_sub(sprite::large_width(text)) / 2;
        sprite::draw_large(self.canvas, (left, area.y), text, self.style(ink));
        // At full size this sign would read as one more digit.
        if text.starts_with('≥') && left >= area.x + 2 {
            self.put(Rect::new(left - 2, area.y + 1, 1, 1), "≥", ink);
        }
    }

    fn sprite(&mut self, area: Rect, large: bool) {
        let name = match (self.tile.figure, self.tile.room.unwrap_or(0)) {
            (Some(Figure::Knight), _) => "knight",
            (Some(Figure::Fallen), _) => "fallen",
            (Some(Figure::Princess), _) => "princess",
            (None, ..0) => "demon",
            (None, 1..) => "potion",
            (None, 0) => return,
        };
        if let Some(sprite) =
            Sprite::named(&format!("{name} {}", if large { "large" } else { "small" }))
        {
            let place = centred(area, sprite.width(), sprite.height());
            sprite.draw(self.canvas, (place.x, place.y), self.style(Ink::Plain), self.ground);
        }
    }

    fn corner_mark(&mut self, area: Rect) {
        if let Some((mark, ink)) = self.tile.mark {
            self.canvas.put_right(
                Rect { width: area.width - 1, ..row(area, 0) },
                mark,
                self.style(ink),
            );
        }
    }

    fn room(&self) -> Option<(String, Ink)> {
        let room = self.tile.room?;
        let ink = match room {
            ..0 => Ink::Harm,
            0 => Ink::Dim,
            1.. => Ink::Heal,
        };
        Some((names::signed(room), ink))
    }

    fn put(&mut self, area: Rect, text: &str, ink: Ink) {
        self.canvas.put(area, text, self.style(ink));
    }

    fn style(&self, ink: Ink) -> ratatui::style::Style {
        self.canvas.look.theme.on_ground(ink, self.ground)
    }
}
