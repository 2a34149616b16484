//! Drawing that cannot leave the screen, in the user's language and character set.

use std::borrow::Cow;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::text::commands::Named;
use crate::text::{Ink, Lang, Text, ascii, commands, wrap};
use crate::ui::Look;
use crate::ui::input::Input;
use crate::ui::key_names;
use crate::ui::keys::key_for;
use crate::view::{Animation, Target};

/// Up to this many rows, everything is real text at its usual size. Above it, things grow.
pub const ORDINARY_WINDOW: u16 = 28;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: Look,
    pub theme: Theme,
    now: Duration,
    pub drawn: Drawn,
}

/// What the cells of a frame cannot show.
#[derive(Default)]
pub struct Drawn {
    /// What a click in each area means, if anything. The last lies on top.
    pub hotspots: Vec<(Rect, Option<Input>)>,
    /// An animation has not reached its last frame.
    pub is_moving: bool,
    /// Something that should have been shown did not fit.
    pub overflowed: bool,
}

impl Drawn {
    pub fn click(&self, at: Position) -> Option<Input> {
        let (_, input) = self.hotspots.iter().rfind(|(area, _)| area.contains(at))?;
        input.clone()
    }
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look, now: Duration) -> Self {
        let theme = Theme { name: look.theme, depth: look.depth };
        buffer.set_style(buffer.area, theme.page());
        Self { buffer, look, theme, now, drawn: Drawn::default() }
    }

    pub fn has_sprites(&self) -> bool {
        self.theme.has_many_colours() && !self.look.ascii
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn ink(&self, ink: Ink) -> Style {
        self.theme.on_page(ink)
    }

    /// How far an animation has got, from 0 to 1.
    pub fn progress(&mut self, animation: Option<Animation>) -> f64 {
        if !self.look.animated {
            return 1.0;
        }
        let Some(Animation { start, length }) = animation else { return 1.0 };
        let progress = self.now.saturating_sub(start).div_duration_f64(length).min(1.0);
        self.drawn.is_moving |= progress < 1.0;
        progress
    }

    /// The words as they will appear, with a key in place of each command that they name.
    pub fn say(&self, text: &Text) -> String {
        let key = |command| self.key_for(command);
        self.spell(&commands::fill_in(text.get(self.look.lang), key)).into_owned()
    }

    pub fn key_for(&self, command: Named) -> String {
        key_names::of_key(key_for(command), self.look.ascii)
    }

    pub fn spell<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let lang = if self.look.is_bilingual { Lang::Zh } else { self.look.lang };
        if self.look.ascii { ascii::spell(text, lang) } else { text.into() }
    }

    pub fn width(&self, text: &str) -> u16 {
        self.spell(text).width().try_into().unwrap_or(u16::MAX)
    }

    pub fn wrap(&self, text: &Text, width: u16) -> Vec<String> {
        wrap(&self.say(text), width.into())
    }

    /// Writes at the left of the first row of `area`, and returns what is left of that row.
    pub fn put(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let visible = area.intersection(self.buffer.area);
        if visible.is_empty() {
            self.drawn.overflowed |= !text.trim().is_empty();
            return area;
        }
        let text = self.spell(text);
        let (end, _) =
            self.buffer.set_stringn(visible.x, visible.y, &text, visible.width.into(), style);
        // The cell under a wide character's right half is not sent to the terminal. That cell must
        // differ from a blank, or it is not redrawn when the character goes, and keeps its colour.
        if !text.is_ascii() {
            for x in visible.x + 1..end {
                if self.buffer[(x - 1, visible.y)].symbol().width() > 1 {
                    self.buffer[(x, visible.y)].modifier = Modifier::HIDDEN;
                }
            }
        }
        self.drawn.overflowed |= text.width() > usize::from(end - visible.x);
        Rect { x: end, width: area.right().saturating_sub(end), ..area }
    }

    /// Like [`Self::put`], for words that have yet to be put in the user's language.
    pub fn put_text(&mut self, area: Rect, text: &Text, ink: Ink) -> Rect {
        self.put(area, &self.say(text), self.ink(ink))
    }

    pub fn put_spans(&mut self, mut area: Rect, spans: &[(Text, Ink)]) -> Rect {
        for (text, ink) in spans {
            area = self.put_text(area, text, *ink);
        }
        area
    }

    pub fn put_centred(&mut self, area: Rect, text: &str, style: Style) {
        let margin = area.width.saturating_sub(self.width(text)) / 2;
        self.put(Rect { x: area.x + margin, width: area.width - margin, ..area }, text, style);
    }

    pub fn put_right(&mut self, area: Rect, text: &str, style: Style) {
        let margin = area.width.saturating_sub(self.width(text));
        self.put(Rect { x: area.x + margin, width: area.width - margin, ..area }, text, style);
    }

    /// Covers an area with one narrow character, replacing whatever style was there.
    pub fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        let mut cell = Cell::EMPTY;
        cell.set_symbol(&self.spell(symbol)).set_style(self.theme.page().patch(style));
        let visible = area.intersection(self.buffer.area);
        for row in visible.rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..start + usize::from(row.width)].fill(cell.clone());
        }
    }

    /// Colours one pixel. A cell holds two, one above the other, so `y` counts half rows.
    pub fn dot(&mut self, x: u16, y: u16, colour: Color) {
        let has_many_colours = self.theme.has_many_colours();
        let Some(cell) = self.buffer.cell_mut((x, y / 2)) else { return };
        // ASCII has no half of a cell.
        if self.look.ascii {
            cell.set_char('#').set_fg(colour);
            return;
        }
        // `None` is the terminal's own background, which no character can be coloured with.
        let behind = if cell.bg == Color::Reset { None } else { Some(cell.bg) };
        let [mut upper, mut lower] = match cell.symbol() {
            "█" => [Some(cell.fg); 2],
            "▀" => [Some(cell.fg), behind],
            "▄" => [behind, Some(cell.fg)],
            _ => [behind; 2],
        };
        if y.is_multiple_of(2) {
            upper = Some(colour);
        } else {
            lower = Some(colour);
        }
        let (symbol, fg, bg) = match (upper, lower) {
            // The background is coloured too, because many fonts leave a hairline between blocks.
            (Some(upper), Some(lower)) if upper == lower => {
                ('█', upper, if has_many_colours { Some(upper) } else { None })
            }
            (Some(upper), lower) => ('▀', upper, lower),
            (None, _) => ('▄', colour, None),
        };
        cell.set_char(symbol).set_fg(fg).set_bg(bg.unwrap_or(Color::Reset));
    }

    pub fn cell(&mut self, x: u16, y: u16) -> Option<&mut Cell> {
        self.buffer.cell_mut((x, y))
    }

    pub fn on_click(&mut self, area: Rect, target: Target) {
        self.drawn.hotspots.push((area, Some(Input::Choose(target))));
    }
}

/// The pixels of some cells.
pub fn pixels(cells: Rect) -> Rect {
    Rect { y: cells.y.saturating_mul(2), height: cells.height.saturating_mul(2), ..cells }
}

/// The `n`th row of an area, or an empty rectangle past its end.
pub fn row(area: Rect, n: u16) -> Rect {
    let height = if n < area.height { 1 } else { 0 };
    Rect { y: area.y.saturating_add(n), height, ..area }
}

/// A rectangle of this size, or as much of it as fits, in the middle of an area.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first `rows` rows of an area, and the rest of it.
pub fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    split_bottom(area, area.height.saturating_sub(rows))
}

/// An area without its last `rows` rows, and those rows.
pub fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    let height = area.height.saturating_sub(rows);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// An area without its first `columns` columns.
pub fn right_of(area: Rect, columns: u16) -> Rect {
    Rect { x: area.x + columns, width: area.width.saturating_sub(columns), ..area }
}

/// The first of `count` items to show, so that `selected` is in the middle of the `visible` ones.
pub fn first_visible(selected: usize, visible: usize, count: usize) -> usize {
    selected.saturating_sub(visible / 2).min(count.saturating_sub(visible))
}
