//! The inside of one room: a picture at the left, and at the right its number over its note.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::cells::canvas::{Canvas, ORDINARY_WINDOW, centred, pixels, row};
use crate::cells::sprite::{self, DIGIT_HEIGHT, Sprite};
use crate::cells::theme::Ground;
use crate::text::Ink;
use crate::view::{Board, Figure, Note, Room, Strength};

/// A smaller picture than this could not be recognised.
const NARROWEST_PICTURE: u16 = 5;
const LOWEST_PICTURE_ROWS: u16 = 3;
const WIDEST_PICTURE: u16 = 7;

/// How all the rooms of one board are laid out.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The width of the picture, or 0 if there are none.
    picture: u16,
    /// The width of the numbers.
    number: u16,
    /// Whether the numbers are drawn in pixels.
    pub is_large: bool,
}

impl Scale {
    pub fn choose(canvas: &Canvas, inside: Rect, board: &Board, rooms: &[Room]) -> Self {
        let signed = || rooms.iter().filter_map(Room::label);
        let wants_pictures = !board.is_a_table && !board.is_a_map && canvas.has_sprites();
        let picture_in = |spare: u16| match (inside.height, spare) {
            (4.., WIDEST_PICTURE..) if wants_pictures => WIDEST_PICTURE,
            (LOWEST_PICTURE_ROWS.., NARROWEST_PICTURE..) if wants_pictures => NARROWEST_PICTURE,
            _ => 0,
        };
        // The floor reaches one pixel into a stone wall. A plain board's lines run between its digits.
        let in_the_wall = if canvas.has_sprites() { 1 } else { 0 };
        let between_digits = if board.is_plain() { 2 } else { 0 };
        let floor = 2 * inside.height + in_the_wall;
        let needed = large_height(1 + board.note_lines.max(1)) + between_digits;
        if !canvas.look.ascii && canvas.area().height > ORDINARY_WINDOW && floor >= needed {
            let notes = rooms.iter().flat_map(Room::notes);
            let numbers = signed().chain(notes.map(|note| note.value.clone()));
            let widest = numbers.map(|text| sprite::large_width(&text, 1)).max().unwrap_or(0);
            let number = widest.max(sprite::large_width("-10", 1));
            // A pixel at each side, and one between the picture and the number.
            if let Some(spare) = inside.width.checked_sub(number + 2) {
                let picture = picture_in(spare.saturating_sub(1));
                // Large digits are not worth losing the demons for.
                if picture > 0 || !wants_pictures {
                    return Self { picture, number, is_large: true };
                }
            }
        }
        let number = signed().map(|text| text.len() as u16).fold(board.least_digits, u16::max);
        if board.is_a_map {
            return Self { picture: 0, number: number.min(inside.width), is_large: false };
        }
        let spare = inside.width.saturating_sub(number);
        let picture = picture_in(if spare < 9 { spare.min(NARROWEST_PICTURE) } else { spare });
        if picture == 0 {
            let widest = rooms.iter().map(|room| digits(canvas, room)).fold(number, u16::max);
            return Self { picture, number: widest.min(inside.width), is_large: false };
        }
        // Where there is room, the number's plate is wider than the number.
        let padding = if spare - picture >= 4 { 2 } else { 0 };
        Self { picture, number: number + padding, is_large: false }
    }

    /// The columns of a room's picture, and those of its numbers.
    fn columns(self, area: Rect) -> (Rect, Rect) {
        let spare = area.width - self.picture - self.number;
        let (left, gap) = match (self.picture, self.is_large) {
            (0, true) => (0, spare.div_ceil(2)),
            (0, false) if spare >= 5 => (0, spare - (spare - 1) / 2),
            (0, false) if spare >= 3 => (0, spare - 1),
            (0, false) => (0, spare),
            _ => (spare.div_ceil(3), if spare >= 3 { 1 } else { 0 }),
        };
        let x = area.x + left + self.picture + gap;
        let width = if self.picture == 0 { gap } else { self.picture };
        (Rect { x: area.x + left, width, ..area }, Rect { x, width: self.number, ..area })
    }

    /// The pixel in which routes meet. It is clear of the numbers wherever it can be.
    pub fn crossing(self, area: Rect, board: &Board) -> Position {
        let (picture, _) = self.columns(area);
        let y = match (self.is_large, board.is_plain()) {
            (true, _) => 2 * area.y + area.height - 1,
            (false, true) => 2 * (area.y + area.height / 2),
            (false, false) => 2 * self.first_line(area, board),
        };
        Position::new(picture.x + picture.width.saturating_sub(1) / 2, y)
    }

    /// On a plain board, the cell that lies just left of the numbers and level with the note.
    pub fn beside_the_note(self, area: Rect) -> Position {
        let (_, numbers) = self.columns(area);
        let middle = area.y + area.height / 2;
        let (x, y) =
            if self.is_large { (numbers.x - 1, middle + 2) } else { (numbers.x, middle + 1) };
        Position::new(x, y.min(area.bottom() - 1))
    }

    /// The row of a room's number. On a map it is low, to leave a line for pencil marks above it.
    fn first_line(self, area: Rect, board: &Board) -> u16 {
        let lines = 1 + board.note_lines.max(1);
        let is_low = self.picture > 0 || board.is_a_map;
        let height = if is_low { area.height + 1 } else { area.height };
        area.y + height.saturating_sub(lines) / 2
    }
}

/// The columns that a room's numbers take.
pub fn digits(canvas: &Canvas, room: &Room) -> u16 {
    let label = room.label().map_or(0, |label| label.len() as u16);
    room.notes().map(|note| canvas.width(&note.text(canvas.look.lang))).fold(label, u16::max)
}

/// The pixels that so many lines of large digits take.
fn large_height(lines: u16) -> u16 {
    lines * (DIGIT_HEIGHT + 1) - 1
}

pub struct Painter<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub board: &'a Board<'a>,
    pub scale: Scale,
    pub area: Rect,
    pub room: &'a Room,
    pub ground: Ground,
    pub strength: Strength,
}

impl Painter<'_, '_> {
    /// `crossing` is the pixel in which routes meet.
    pub fn draw(&mut self, crossing: Position) {
        let (left, mut right) = self.scale.columns(self.area);
        if self.board.is_a_map && !self.scale.is_large {
            right = centred(self.area, right.width, right.height);
        }
        let mut mark = self.room.mark.clone();
        if self.scale.is_large
            && let Some(sign) = &mark
            && let Some(letter) = Sprite::named(sign.glyph)
            && letter.width() <= self.scale.picture
        {
            // A mark that is a letter takes the place of the picture.
            self.draw_over_the_route(letter, pixels(left), Ink::Strong);
            mark = None;
        } else if self.scale.picture > 0 {
            self.picture(pixels(left));
            // The legend explains a figure by its sign, so the picture has that sign beside it.
            if mark.is_none() && self.room.figure != Some(Figure::Failure) {
                mark = self.room.figure_sign();
            }
        }
        if self.scale.is_large {
            self.large_numbers(right, crossing.y);
        } else {
            self.numbers(right, crossing.y / 2);
        }
        if !self.room.pencilled.is_empty() {
            return self.pencil_marks();
        }
        let mut corner = self.area;
        if self.scale.picture == 0
            && let Some(figure) = self.room.figure
        {
            let place = Rect::new(crossing.x, crossing.y / 2, self.area.right() - crossing.x, 1);
            // Where the knight and the princess do not both fit, the knight is shown.
            let fits =
                crossing.x + self.canvas.width(figure.glyph()) <= right.x.max(crossing.x + 1);
            let glyph = if fits { figure.glyph() } else { Figure::Knight.glyph() };
            self.put(place, glyph, figure.sign().map_or(Ink::Strong, |sign| sign.ink));
            if place.as_position() == corner.as_position() {
                corner = row(corner, 1);
            }
        }
        if !corner.is_empty()
            && let Some(mark) = mark
        {
            self.put(corner, mark.glyph, mark.ink);
        }
    }

    /// The room's number on its plate, and the notes below it. On a plain board they part, if they
    /// can, to let the routes through on row `crossing`.
    fn numbers(&mut self, columns: Rect, crossing: u16) {
        let is_parted = self.board.is_plain() && columns.height >= 3;
        let top = if is_parted { crossing - 1 } else { self.scale.first_line(columns, self.board) };
        let is_padded =
            self.scale.picture > 0 && columns.width >= digits(self.canvas, self.room).max(3) + 2;
        let padding = if is_padded { 1 } else { 0 };
        // A long note runs over the foot of the picture.
        let line = |y| Rect::new(self.area.x, y, columns.right() - padding - self.area.x, 1);
        let first_note = if is_parted { top + 2 } else { top + 1 };
        let (first, notes) = (line(top), [line(first_note), line(first_note + 1)]);
        if let Some(label) = self.room.label() {
            let plate = self.canvas.theme.plate(self.room.number().unwrap_or(0), self.strength);
            let style = match plate {
                Some(plate) if !self.board.is_plain() => plate,
                _ => self.style(self.room.ink()),
            };
            self.canvas.fill(Rect { y: top, height: 1, ..columns }, " ", style);
            self.put_number(first, &label, style);
        }
        for (note, line) in [&self.room.note, &self.room.second_note].into_iter().zip(notes) {
            if line.y < columns.bottom()
                && let Some(note) = note
            {
                let text = note.text(self.canvas.look.lang);
                self.put_number(line, &text, self.style(note.sign.ink));
            }
        }
    }

    /// A map's clues are much longer than its numbers, so there everything is centred.
    fn put_number(&mut self, line: Rect, text: &str, style: Style) {
        if self.board.is_a_map {
            self.canvas.put_centred(Rect { width: self.area.width, ..line }, text, style);
        } else {
            self.canvas.put_right(line, text, style);
        }
    }

    /// Pencil marks fill the lines above the note, and drop their signs where space is short.
    fn pencil_marks(&mut self) {
        let lines = if self.scale.is_large {
            self.area.height / 2
        } else {
            self.scale.first_line(self.area, self.board) - self.area.y + 1
        };
        let mut labels = self.room.pencil_marks();
        let widest = labels.iter().map(String::len).max().unwrap_or(0);
        let mut in_a_line = (usize::from(self.area.width) + 1) / (widest + 1);
        let mut gap = " ";
        if labels.len() > in_a_line * usize::from(lines) {
            labels = self.room.pencilled.iter().map(|tile| tile.abs().to_string()).collect();
            (in_a_line, gap) = (usize::from(self.area.width), "");
        }
        for (labels, n) in labels.chunks(in_a_line.max(1)).rev().zip((0..lines).rev()) {
            self.canvas.put_centred(row(self.area, n), &labels.join(gap), self.style(Ink::Pencil));
        }
    }

    /// `crossing` is the row of pixels that routes run along.
    fn large_numbers(&mut self, columns: Rect, crossing: u16) {
        let least_notes = if self.board.is_a_map { 1 } else { 0 };
        let height = large_height(1 + self.room.notes().count().max(least_notes) as u16);
        let (y, pitch) = if self.board.is_plain() {
            (crossing - DIGIT_HEIGHT - 1, DIGIT_HEIGHT + 3)
        } else {
            let behind = Rect::new(columns.x - 1, crossing / 2, columns.width + 2, 1);
            self.canvas.fill(behind, " ", self.style(Ink::Plain));
            // With stone walls, the floor reaches one pixel higher.
            let above = if self.canvas.has_sprites() { 1 } else { 0 };
            let floor = Rect::new(0, 2 * columns.y - above, 1, 2 * columns.height + above);
            (centred(floor, 1, height).y, DIGIT_HEIGHT + 1)
        };
        let mut line = Rect { y, height: DIGIT_HEIGHT, ..columns };
        if let Some(label) = self.room.label() {
            self.large_number(line, &label, self.room.ink());
        }
        for note in self.room.notes() {
            line.y += pitch;
            self.large_note(line, note);
        }
    }

    /// A note's sign stays small, since at full size a ≥ would read as one more digit. Brackets
    /// stay small too where there is no room for them.
    fn large_note(&mut self, line: Rect, note: &Note) {
        let ink = note.sign.ink;
        let lang = self.canvas.look.lang;
        let (before, whole) = (note.before.get(lang).trim_end(), note.text(lang));
        if !note.after.is_empty() && sprite::large_width(&whole, 1) <= line.width {
            self.large_number(line, &whole, ink);
            return;
        }
        let left = self.large_number(line, &note.value, ink);
        let middle_row = (line.y + 2) / 2;
        let width = self.canvas.width(before);
        let gap = if note.after.is_empty() { 1 } else { 0 };
        let x = left.saturating_sub(width + gap).max(self.area.x);
        self.put(Rect::new(x, middle_row, width, 1), before, ink);
        self.put(Rect::new(line.right(), middle_row, 1, 1), note.after, ink);
    }

    /// Draws `text` at the right of `line`, and returns the column where it starts.
    fn large_number(&mut self, line: Rect, text: &str, ink: Ink) -> u16 {
        let left = line.right() - sprite::large_width(text, 1);
        sprite::draw_large(self.canvas, Rect { x: left, ..line }, text, 1, self.style(ink));
        left
    }

    /// Whoever is in the room. A demon or a potion is as large as it is strong.
    fn picture(&mut self, place: Rect) {
        if !self.board.is_pictured(self.room) {
            return;
        }
        let Some(name) = self.room.sprite() else { return };
        let tallest = place.height.min(place.width + 1);
        let strength = if self.room.figure.is_some() { Strength::Strong } else { self.strength };
        let height = match strength {
            Strength::Strong => tallest,
            Strength::Middling => tallest - 2,
            Strength::Weak => 4,
        };
        let Some(sprite) = Sprite::fitting(name, place.width, height) else { return };
        // All the pictures stand on one line, as they would on a floor.
        let feet = centred(place, place.width, tallest).bottom();
        let standing = Rect { y: feet - sprite.height(), height: sprite.height(), ..place };
        self.draw_over_the_route(sprite, standing, Ink::Plain);
    }

    /// Draws in the middle of some pixels. A route passes behind a sprite, and must not show through.
    fn draw_over_the_route(&mut self, sprite: &Sprite, place: Rect, ink: Ink) {
        let own = centred(place, sprite.width(), sprite.height());
        let rows = own.bottom().div_ceil(2) - own.y / 2;
        self.canvas.fill(Rect { y: own.y / 2, height: rows, ..own }, " ", self.style(Ink::Plain));
        sprite.draw(self.canvas, place, self.style(ink), self.ground);
    }

    fn put(&mut self, area: Rect, text: &str, ink: Ink) {
        self.canvas.put(area, text, self.style(ink));
    }

    fn style(&self, ink: Ink) -> Style {
        self.canvas.theme.on_ground(ink, self.ground)
    }
}
