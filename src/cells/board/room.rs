//! The inside of one room: a picture at the left, and at the right its number over its note.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::cells::canvas::{Canvas, ORDINARY_WINDOW, centred, pixels, row};
use crate::cells::sprite::{self, DIGIT_HEIGHT, Sprite};
use crate::cells::theme::Ground;
use crate::text::Ink;
use crate::view::{Board, Figure, Note, Room, Strength};

const NARROWEST_PICTURE: u16 = 3;
const WIDEST_PICTURE: u16 = 7;

/// How all the rooms of one board are laid out. The fields are widths.
#[derive(Clone, Copy)]
pub enum Scale {
    Text { number: u16 },
    Pictured { picture: u16, number: u16 },
    Large { picture: u16, number: u16 },
}

impl Scale {
    pub fn choose(canvas: &Canvas, inside: Rect, board: &Board, rooms: &[Room]) -> Self {
        let signed = || rooms.iter().filter_map(Room::label);
        let large_rows = large_height(1 + board.note_lines.max(1)) / 2;
        let has_large_rows = inside.height >= large_rows + u16::from(!canvas.has_sprites());
        if !canvas.look.ascii && canvas.area().height > ORDINARY_WINDOW && has_large_rows {
            let notes = rooms.iter().flat_map(Room::notes);
            let numbers = signed().chain(notes.map(|note| note.value.clone()));
            let widest = numbers.map(|text| sprite::large_width(&text)).max().unwrap_or(0);
            let number = widest.max(sprite::large_width("-10"));
            // A pixel at each side, and one between the picture and the number.
            if let Some(spare) = inside.width.checked_sub(number + 2) {
                let picture =
                    if board.is_a_table { 0 } else { spare.saturating_sub(1).min(WIDEST_PICTURE) };
                // Large digits are not worth losing the demons for.
                if board.is_a_table || !canvas.has_sprites() || picture >= NARROWEST_PICTURE {
                    return Self::Large { picture, number };
                }
            }
        }
        let number = signed().map(|text| text.len() as u16).fold(board.least_digits, u16::max);
        let spare = inside.width.saturating_sub(number);
        if board.is_a_table
            || !canvas.has_sprites()
            || inside.height < 2
            || spare < NARROWEST_PICTURE
        {
            let widest = rooms.iter().map(|room| digits(canvas, room)).fold(3, u16::max);
            return Self::Text { number: widest.max(board.least_digits).min(inside.width) };
        }
        let picture = match (inside.height, spare) {
            (4.., 9..) => WIDEST_PICTURE,
            (3.., 5..) => 5,
            _ => spare.min(4),
        };
        // Where there is room, the number's plate is wider than the number.
        let padding = if spare - picture >= 4 { 2 } else { 0 };
        Self::Pictured { picture, number: number + padding }
    }
}

/// The columns that a room's numbers take.
pub fn digits(canvas: &Canvas, room: &Room) -> u16 {
    let label = room.label().map_or(0, |label| label.len() as u16);
    room.notes().map(|note| canvas.width(&note.text())).fold(label, u16::max)
}

/// The pixels that so many lines of large digits take.
fn large_height(lines: u16) -> u16 {
    lines * (DIGIT_HEIGHT + 1) - 1
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    room: &Room,
    ground: Ground,
    scale: Scale,
    strength: Strength,
) {
    let lines = 2 + u16::from(room.second_note.is_some());
    let mut painter = Painter { canvas, area, room, ground, strength, lines };
    match scale {
        Scale::Text { number } => painter.text(number),
        Scale::Pictured { picture, number } => painter.pictured(picture, number),
        Scale::Large { picture, number } => painter.large(picture, number),
    }
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    room: &'a Room,
    ground: Ground,
    strength: Strength,
    /// For the number and its notes.
    lines: u16,
}

impl Painter<'_, '_> {
    fn text(&mut self, width: u16) {
        let area = self.area;
        let lines = centred(area, area.width, self.lines);

        let margin = match area.width - width {
            spare @ 5.. => (spare - 1) / 2,
            spare => u16::from(spare > 2),
        };
        self.numbers(Rect { x: area.right() - margin - width, width, ..lines }, 0);
        let Some(figure) = self.room.figure else { return self.mark(lines) };
        // Where the two do not fit, he is the one to be found.
        let label = self.room.label().map_or(0, |label| label.len() as u16);
        let fits = self.canvas.width(figure.glyph()) + label + margin <= area.width;
        self.put(lines, if fits { figure.glyph() } else { Figure::Knight.glyph() }, Ink::Strong);
        if lines.height > 1 {
            self.mark(row(lines, 1));
        }
    }

    fn pictured(&mut self, picture: u16, number: u16) {
        let area = self.area;
        let spare = area.width - picture - number;
        let left = area.x + spare.div_ceil(3);
        let gap = u16::from(spare >= 3);
        // At the narrowest, demons and potions are only specks that hide the numbers.
        if picture > NARROWEST_PICTURE || self.room.figure.is_some() {
            self.picture(pixels(Rect { x: left, width: picture, ..area }));
        }
        let top = area.y + (area.height + 1).saturating_sub(self.lines) / 2;
        let padding = u16::from(number >= digits(self.canvas, self.room).max(3) + 2);
        self.numbers(
            Rect::new(left + picture + gap, top, number, self.lines.min(area.height)),
            padding,
        );
        self.mark_beside_a_picture();
    }

    /// The room's number on its plate, and the notes below it.
    fn numbers(&mut self, lines: Rect, padding: u16) {
        let right = lines.right() - padding;
        if let Some(label) = self.room.label() {
            let plate = self.canvas.theme.plate(self.room.number().unwrap_or(0), self.strength);
            let style = plate.unwrap_or(self.style(self.room.ink()));
            self.canvas.fill(row(lines, 0), " ", style);
            let line = Rect { width: right - lines.x, ..row(lines, 0) };
            self.canvas.put_right(line, &label, style);
        }
        for (note, n) in [&self.room.note, &self.room.second_note].into_iter().zip(1..lines.height)
        {
            let Some(note) = note else { continue };
            // A long note runs over the foot of the picture.
            let line = Rect { x: self.area.x, width: right - self.area.x, ..row(lines, n) };
            self.canvas.put_right(line, &note.text(), self.style(note.sign.ink));
        }
    }

    fn large(&mut self, picture: u16, number: u16) {
        let inside = pixels(self.area);
        // With stone walls, the floor reaches one pixel higher.
        let above = u16::from(self.canvas.has_sprites());
        let floor = Rect { y: inside.y - above, height: inside.height + above, ..inside };
        let both = centred(floor, picture + u16::from(picture > 0) + number, floor.height);
        let left = Rect { width: picture, ..both };
        let right = Rect { x: both.right() - number, width: number, ..both };

        let height = large_height(1 + self.room.notes().count() as u16);
        let mut line = Rect { height: DIGIT_HEIGHT, ..centred(right, number, height) };
        self.large_picture(left);
        if let Some(label) = self.room.label() {
            self.large_number(line, &label, self.room.ink());
        }
        for note in self.room.notes() {
            line.y += DIGIT_HEIGHT + 1;
            self.large_note(line, note);
        }
    }

    /// A mark that is a letter takes the place of the picture.
    fn large_picture(&mut self, left: Rect) {
        let picture = left.width;
        let letter = self.room.mark.as_ref().and_then(|mark| Sprite::named(mark.glyph));
        if let Some(letter) = letter.filter(|letter| letter.width() <= picture) {
            return letter.draw(self.canvas, left, self.style(Ink::Strong), self.ground);
        }
        if self.canvas.has_sprites() && picture >= NARROWEST_PICTURE {
            self.picture(left);
            return self.mark_beside_a_picture();
        }
        if let Some(figure) = self.room.figure {
            self.put(row(self.area, 1), figure.glyph(), Ink::Strong);
        }
        self.mark(self.area);
    }

    /// Its sign stays small, since at full size a ≥ would read as one more digit. So do brackets
    /// that there is no room for.
    fn large_note(&mut self, line: Rect, note: &Note) {
        let ink = note.sign.ink;
        let is_only_in_brackets = note.before.len() == 1 && !note.after.is_empty();
        if is_only_in_brackets && sprite::large_width(&note.text()) <= line.width {
            self.large_number(line, &note.text(), ink);
            return;
        }
        let left = self.large_number(line, &note.value, ink);
        let middle_row = (line.y + 2) / 2;
        let width = self.canvas.width(&note.before);
        let gap = u16::from(note.after.is_empty());
        let x = left.saturating_sub(width + gap).max(self.area.x);
        self.put(Rect::new(x, middle_row, width, 1), &note.before, ink);
        self.put(Rect::new(line.right(), middle_row, 1, 1), note.after, ink);
    }

    /// Draws it at the right of `line`, and returns where it starts.
    fn large_number(&mut self, line: Rect, text: &str, ink: Ink) -> u16 {
        let left = line.right() - sprite::large_width(text);
        sprite::draw_large(self.canvas, Rect { x: left, ..line }, text, self.style(ink));
        left
    }

    /// Whoever is in the room. A demon or a potion is as large as it is strong.
    fn picture(&mut self, place: Rect) {
        let Some(name) = self.room.sprite() else { return };
        let tallest = place.height.min(place.width + 1);
        let height = match self.strength {
            _ if self.room.figure.is_some() => tallest,
            Strength::Strong => tallest,
            Strength::Middling => tallest * 3 / 4,
            Strength::Weak => tallest / 2,
        };
        let Some(sprite) = Sprite::fitting(name, place.width, height) else { return };
        // All stand on one line, as they would on a floor.
        let feet = centred(place, place.width, tallest).bottom();
        let standing = Rect { y: feet - sprite.height(), height: sprite.height(), ..place };
        sprite.draw(self.canvas, standing, self.style(Ink::Plain), self.ground);
    }

    /// The legend explains a figure by its sign, so the picture has that sign beside it.
    fn mark_beside_a_picture(&mut self) {
        let sign = self.room.mark.clone().or(self.room.figure.and_then(Figure::sign));
        if let Some(sign) = sign {
            self.put(self.area, sign.glyph, sign.ink);
        }
    }

    /// At the top left of `place`.
    fn mark(&mut self, place: Rect) {
        if let Some(mark) = &self.room.mark {
            self.put(place, mark.glyph, mark.ink);
        }
    }

    fn put(&mut self, area: Rect, text: &str, ink: Ink) {
        self.canvas.put(area, text, self.style(ink));
    }

    fn style(&self, ink: Ink) -> Style {
        self.canvas.theme.on_ground(ink, self.ground)
    }
}
