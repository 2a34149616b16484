//! The inside of one room: a picture at the left, and at the right its number over its note.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Board;
use super::tile::{Figure, Tile};
use crate::dungeon::Hp;

use crate::ui::canvas::{Canvas, centred, pixels, row};
use crate::ui::theme::{Ground, Ink, Strength};
use crate::ui::widgets::sprite::{self, DIGIT_HEIGHT, Sprite};

/// Up to this many rows, the board keeps to real text, which can be selected and read aloud.
const ORDINARY_WINDOW: u16 = 28;
const NARROWEST_PICTURE: u16 = 3;
const WIDEST_PICTURE: u16 = 7;

/// How all the rooms of one board are laid out. The fields are widths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Text { number: u16 },
    Pictured { picture: u16, number: u16 },
    Large { picture: u16, number: u16 },
}

/// The strongest demon and potion in view, which the others are measured against.
#[derive(Clone, Copy)]
pub struct Strongest {
    demon: Hp,
    potion: Hp,
}

impl Scale {
    pub fn choose(canvas: &Canvas, room: Rect, board: &Board, tiles: &[Tile]) -> Self {
        let signed = || tiles.iter().filter_map(Tile::label);
        let large_rows = large_height(1 + board.note_lines.max(1)) / 2;
        let has_large_rows = room.height >= large_rows + u16::from(!canvas.look.has_sprites());
        if !canvas.look.ascii && canvas.area().height > ORDINARY_WINDOW && has_large_rows {
            let notes = tiles.iter().flat_map(Tile::notes);
            let numbers = signed().chain(notes.map(|(note, _)| unbracketed(note).into()));
            let widest = numbers.map(|text| sprite::large_width(&text)).max().unwrap_or(0);
            let number = widest.max(sprite::large_width("-10"));
            // A pixel at each side, and one between the picture and the number.
            if let Some(spare) = room.width.checked_sub(number + 2) {
                let picture =
                    if board.is_a_table { 0 } else { spare.saturating_sub(1).min(WIDEST_PICTURE) };
                return Self::Large { picture, number };
            }
        }
        let number = signed().map(|text| text.len() as u16).fold(board.least_digits, u16::max);
        let spare = room.width.saturating_sub(number);
        if board.is_a_table
            || !canvas.look.has_sprites()
            || room.height < 2
            || spare < NARROWEST_PICTURE
        {
            let widest = tiles.iter().map(|tile| digits(canvas, tile)).fold(3, u16::max);
            return Self::Text { number: widest.max(board.least_digits).min(room.width) };
        }
        let picture = match (room.height, spare) {
            (4.., 9..) => WIDEST_PICTURE,
            (3.., 5..) => 5,
            _ => spare.min(4),
        };
        // Where there is room, the number's plate is wider than the number.
        let padding = if spare - picture >= 4 { 2 } else { 0 };
        Self::Pictured { picture, number: number + padding }
    }
}

impl Strongest {
    pub fn among(tiles: &[Tile]) -> Self {
        // Among small numbers only, none is shown as a giant.
        let mut strongest = Self { demon: 9, potion: 9 };
        for room in tiles.iter().filter_map(|tile| tile.room) {
            strongest.demon = strongest.demon.max(-room);
            strongest.potion = strongest.potion.max(room);
        }
        strongest
    }

    fn strength_of(self, room: Hp) -> Strength {
        let most = if room < 0 { self.demon } else { self.potion };
        match 3 * room.abs() {
            thrice if thrice <= most => Strength::Weak,
            thrice if thrice <= 2 * most => Strength::Middling,
            _ => Strength::Strong,
        }
    }
}

/// The columns that a tile's numbers take.
pub fn digits(canvas: &Canvas, tile: &Tile) -> u16 {
    let room = tile.label().map_or(0, |label| label.len() as u16);
    tile.notes().map(|(note, _)| canvas.width(note)).fold(room, u16::max)
}

/// The pixels that so many lines of large digits take.
fn large_height(lines: u16) -> u16 {
    lines * (DIGIT_HEIGHT + 1) - 1
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    tile: &Tile,
    ground: Ground,
    scale: Scale,
    strongest: Strongest,
) {
    let strength = strongest.strength_of(tile.room.unwrap_or(0));
    let lines = 2 + u16::from(tile.second_note.is_some());
    let mut painter = Painter { canvas, area, tile, ground, strength, lines };
    match scale {
        Scale::Text { number } => painter.text(number),
        Scale::Pictured { picture, number } => painter.pictured(picture, number),
        Scale::Large { picture, number } => painter.large(picture, number),
    }
}

fn unbracketed(note: &str) -> &str {
    note.trim_matches(['(', ')', '[', ']'])
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    tile: &'a Tile,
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
        let Some(figure) = self.tile.figure else { return self.mark(lines) };
        // Where the two do not fit, he is the one to be found.
        let label = self.tile.label().map_or(0, |label| label.len() as u16);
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
        // The narrowest room is too crowded with two numbers and a demon.
        let is_crowded = picture == NARROWEST_PICTURE && self.tile.note.is_some();
        if !is_crowded || self.tile.figure.is_some() {
            self.picture(pixels(Rect { x: left, width: picture, ..area }));
        }
        let top = area.y + (area.height + 1).saturating_sub(self.lines) / 2;
        let padding = u16::from(number >= digits(self.canvas, self.tile).max(3) + 2);
        self.numbers(
            Rect::new(left + picture + gap, top, number, self.lines.min(area.height)),
            padding,
        );
        self.mark(area);
    }

    /// The room's number on its plate, and the notes below it.
    fn numbers(&mut self, lines: Rect, padding: u16) {
        let right = lines.right() - padding;
        if let Some((room, label)) = self.tile.room.zip(self.tile.label()) {
            let plate = self.canvas.look.theme.plate(room, self.strength);
            let style = plate.unwrap_or(self.style(ink_of(room)));
            self.canvas.fill(row(lines, 0), " ", style);
            let line = Rect { width: right - lines.x, ..row(lines, 0) };
            self.canvas.put_right(line, &label, style);
        }
        for (note, n) in [&self.tile.note, &self.tile.second_note].into_iter().zip(1..lines.height)
        {
            let Some((note, ink)) = note else { continue };
            // A long note runs over the foot of the picture.
            let line = Rect { x: self.area.x, width: right - self.area.x, ..row(lines, n) };
            self.canvas.put_right(line, note, self.style(*ink));
        }
    }

    fn large(&mut self, picture: u16, number: u16) {
        let inside = pixels(self.area);
        // With stone walls, the floor reaches one pixel higher.
        let above = u16::from(self.canvas.look.has_sprites());
        let floor = Rect { y: inside.y - above, height: inside.height + above, ..inside };
        let both = centred(floor, picture + u16::from(picture > 0) + number, floor.height);
        let left = Rect { width: picture, ..both };
        let right = Rect { x: both.right() - number, width: number, ..both };

        let height = large_height(1 + self.tile.notes().count() as u16);
        let mut line = Rect { height: DIGIT_HEIGHT, ..centred(right, number, height) };
        if let Some((room, label)) = self.tile.room.zip(self.tile.label()) {
            self.large_number(line, &label, ink_of(room));
        }
        for (note, ink) in self.tile.notes() {
            line.y += DIGIT_HEIGHT + 1;
            self.large_note(line, note, *ink);
        }
        let letter = self.tile.mark.and_then(|(mark, _)| Sprite::named(mark));
        if let Some(letter) = letter.filter(|letter| letter.width() <= picture) {
            return letter.draw(self.canvas, left, self.style(Ink::Strong), self.ground);
        }
        if self.canvas.look.has_sprites() && picture >= NARROWEST_PICTURE {
            self.picture(left);
        } else if let Some(figure) = self.tile.figure {
            self.put(row(self.area, 1), figure.glyph(), Ink::Strong);
        }
        self.mark(self.area);
    }

    fn large_note(&mut self, line: Rect, note: &str, ink: Ink) {
        let digits = if sprite::large_width(note) <= line.width { note } else { unbracketed(note) };
        let left = self.large_number(line, digits, ink);
        // At full size a sign such as ≥ would read as one more digit.
        let sign: String =
            note.chars().take_while(|&c| sprite::large_width(&c.to_string()) == 0).collect();
        let width = self.canvas.width(&sign);
        if left > self.area.x + width {
            self.put(Rect::new(left - width - 1, (line.y + 2) / 2, width, 1), &sign, ink);
        }
    }

    /// Draws it at the right of `line`, and returns where it starts.
    fn large_number(&mut self, line: Rect, text: &str, ink: Ink) -> u16 {
        let left = line.right() - sprite::large_width(text);
        sprite::draw_large(self.canvas, Rect { x: left, ..line }, text, self.style(ink));
        left
    }

    /// Whoever is in the room. A demon or a potion is as large as it is strong.
    fn picture(&mut self, place: Rect) {
        let name = match (self.tile.figure, self.tile.room.unwrap_or(0)) {
            (Some(Figure::Knight), _) => "knight",
            (Some(Figure::Fallen), _) => "fallen",
            (Some(Figure::Princess), _) => "princess",
            (Some(Figure::Couple), _) => "couple",
            (Some(Figure::Sword), _) => "sword",
            (None, _) if self.tile.is_blank => "torn",
            (None, 0) => return,
            (None, ..0) if self.tile.is_spent => "beaten",
            (None, 1..) if self.tile.is_spent => "drunk",
            (None, ..0) => "demon",
            (None, 1..) => "potion",
        };
        let tallest = place.height.min(place.width + 1);
        let height = match self.strength {
            _ if self.tile.figure.is_some() || self.tile.is_blank => tallest,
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

    /// At the top left of `place`.
    fn mark(&mut self, place: Rect) {
        if let Some((mark, ink)) = self.tile.mark {
            self.put(place, mark, ink);
        }
    }

    fn put(&mut self, area: Rect, text: &str, ink: Ink) {
        self.canvas.put(area, text, self.style(ink));
    }

    fn style(&self, ink: Ink) -> Style {
        self.canvas.look.theme.on_ground(ink, self.ground)
    }
}

fn ink_of(room: Hp) -> Ink {
    match room {
        ..0 => Ink::Harm,
        0 => Ink::Plain,
        1.. => Ink::Heal,
    }
}
