//! Colours, by meaning. Each meaning also has a sign or a glyph, so colour can be absent.
//!
//! The page keeps the terminal's own background, with accents that read on dark and on light. The
//! board paints its own, so it looks the same on both.

use ratatui::style::{Color, Modifier, Style};

use crate::dungeon::Hp;
use crate::text::Ink;
use crate::ui::{Depth, ThemeName};
use crate::view::{Highlight, Strength};

/// The background that a part of the board is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall,
    /// What parts the rooms of a plain board, in place of stone.
    Gap,
    Outside,
    Room,
    /// A room of a table.
    Entry,
    /// A room of an answer that no route passes through.
    Unlit,
    /// Below the line of death, on the curve.
    Death,
    /// The selected row of a menu.
    Selection,
    /// A box to type in, or to choose.
    Field,
    /// What is in view, on the minimap.
    Viewport,
    Highlight(Highlight),
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub name: ThemeName,
    pub depth: Depth,
}

impl Theme {
    /// Whether there are enough colours for backgrounds and sprites.
    pub fn has_many_colours(self) -> bool {
        self.depth >= Depth::Indexed
    }

    pub fn page(self) -> Style {
        match self.name {
            ThemeName::Contrast if self.has_many_colours() => {
                Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231))
            }
            _ => Style::new(),
        }
    }

    pub fn on_page(self, ink: Ink) -> Style {
        if !self.has_many_colours() {
            return Style { fg: self.basic(ink), ..weight(ink) };
        }
        let colour = match (ink, self.name) {
            (_, ThemeName::Contrast) => Some(Color::Indexed(self.dark(ink))),
            (Ink::Plain | Ink::Strong, _) => None,
            (Ink::Dim, _) => Some(Color::Indexed(244)),
            (Ink::Harm, ThemeName::ColourBlind) => Some(Color::Indexed(166)),
            (Ink::Heal, ThemeName::ColourBlind) => Some(Color::Indexed(33)),
            (Ink::Harm, _) => Some(Color::Indexed(167)),
            (Ink::Heal, _) => Some(self.exact(0x1f9d63, 29)),
            (Ink::Best, _) => Some(Color::Indexed(136)),
            (Ink::Yours, _) => Some(Color::Indexed(32)),
            (Ink::Pencil | Ink::SourceBeside, _) => Some(Color::Indexed(37)),
            (Ink::Source, _) => Some(Color::Indexed(134)),
        };
        Style { fg: colour, ..weight(ink) }
    }

    pub fn on_ground(self, ink: Ink, ground: Ground) -> Style {
        let Some(background) = self.ground(ground) else {
            let reversed = weight(ink).add_modifier(Modifier::REVERSED);
            return match ground {
                Ground::Selection | Ground::Highlight(Highlight::Focus) => reversed,
                Ground::Unlit | Ground::Gap => Style::new().add_modifier(Modifier::DIM),
                _ => self.on_page(ink),
            };
        };
        if ground == Ground::Unlit {
            return Style::new().fg(Color::Indexed(self.faded(ink))).bg(background);
        }
        let colour = if self.is_light(ground) { self.dark(ink) } else { self.bright(ink) };
        weight(ink).fg(Color::Indexed(colour)).bg(background)
    }

    /// What a room's number is written on: the stronger the room, the brighter.
    pub fn plate(self, room: Hp, strength: Strength) -> Option<Style> {
        let [weak, middling, strong] = match (room, self.name == ThemeName::ColourBlind) {
            (0, _) => return None,
            (..0, false) => [(52, 231), (124, 231), (196, 231)],
            (1.., false) => [(22, 231), (28, 231), (46, 16)],
            (..0, true) => [(94, 231), (166, 231), (214, 16)],
            (1.., true) => [(18, 231), (26, 231), (45, 16)],
        };
        let (background, text) = match strength {
            Strength::Weak => weak,
            Strength::Middling => middling,
            Strength::Strong => strong,
        };
        let style = weight(Ink::Strong).fg(Color::Indexed(text)).bg(Color::Indexed(background));
        if self.has_many_colours() { Some(style) } else { None }
    }

    /// The walls are laid in stones of two shades.
    pub fn stone(self, is_darker: bool) -> Color {
        if self.name == ThemeName::Contrast {
            return Color::Indexed(16);
        }
        Color::Indexed(if is_darker { 238 } else { 240 })
    }

    /// Digits this large can be read on white too, in a brighter gold than words could.
    pub fn headline(self) -> Style {
        let style = self.on_page(Ink::Best);
        let is_golden = self.has_many_colours() && self.name != ThemeName::Contrast;
        if is_golden { style.fg(Color::Indexed(178)) } else { style }
    }

    /// The style of a notice, and of the selected level or row of a menu.
    pub fn highlight(self) -> Style {
        self.on_ground(Ink::Strong, Ground::Selection)
    }

    pub fn ground(self, ground: Ground) -> Option<Color> {
        let indexed = Color::Indexed;
        let (usual, in_contrast) = match ground {
            Ground::Wall => (indexed(238), 16),
            Ground::Gap => (indexed(16), 16),
            Ground::Outside => (indexed(232), 252),
            Ground::Room => (indexed(233), 231),
            Ground::Entry | Ground::Unlit => (indexed(234), 231),
            Ground::Death => (self.exact(0x4a1518, 52), 224),
            Ground::Selection => (indexed(222), 227),
            Ground::Field => (indexed(239), 253),
            Ground::Viewport => (indexed(242), 250),
            Ground::Highlight(Highlight::Torn) => (indexed(17), 195),
            Ground::Highlight(Highlight::Pencil | Highlight::SourceBeside) => {
                (self.exact(0x0b3a3c, 23), 158)
            }
            Ground::Highlight(Highlight::Tie) => (self.exact(0x2a2616, 235), 230),
            Ground::Highlight(Highlight::Best) => (self.exact(0x453812, 236), 227),
            Ground::Highlight(Highlight::Yours) => (self.exact(0x16304f, 17), 153),
            Ground::Highlight(Highlight::Source) => (self.exact(0x3f2160, 53), 225),
            Ground::Highlight(Highlight::Wrong) => (indexed(217), 217),
            Ground::Highlight(Highlight::Focus) => (indexed(231), 215),
        };
        let colour = if self.name == ThemeName::Contrast { indexed(in_contrast) } else { usual };
        if self.has_many_colours() { Some(colour) } else { None }
    }

    fn is_light(self, ground: Ground) -> bool {
        match ground {
            Ground::Wall | Ground::Gap => false,
            Ground::Selection | Ground::Highlight(Highlight::Wrong | Highlight::Focus) => true,
            _ => self.name == ThemeName::Contrast,
        }
    }

    /// The colour of a letter in `assets/sprites.txt`.
    pub fn pixel(self, letter: u8, ground: Ground) -> Option<Color> {
        let colour_blind = self.name == ThemeName::ColourBlind;
        let (on_dark, on_light) = match letter {
            b'r' if colour_blind => (130, 166),
            b'g' if colour_blind => (32, 26),
            b'r' => (131, 167),
            b'g' => (71, 35),
            b'e' => (221, 52),
            b's' => (251, 245),
            b'n' => (153, 32),
            b'm' => (68, 25),
            b'a' => (244, 248),
            b'y' => (220, 172),
            b'h' => (137, 94),
            b'f' => (223, 216),
            b'p' => (211, 168),
            b'w' => (231, 231),
            b'k' => (233, 233),
            b'x' => (203, 160),
            _ => return None,
        };
        Some(Color::Indexed(if self.is_light(ground) { on_light } else { on_dark }))
    }

    fn bright(self, ink: Ink) -> u8 {
        match (ink, self.name == ThemeName::ColourBlind) {
            (Ink::Plain, _) => 252,
            (Ink::Strong, _) => 231,
            (Ink::Dim, _) => 246,
            (Ink::Harm, false) => 210,
            (Ink::Heal, false) => 120,
            (Ink::Harm, true) => 215,
            (Ink::Heal, true) => 117,
            (Ink::Best, _) => 220,
            (Ink::Yours, _) => 117,
            (Ink::Pencil | Ink::SourceBeside, _) => 87,
            (Ink::Source, _) => 183,
        }
    }

    fn faded(self, ink: Ink) -> u8 {
        match (ink, self.name) {
            (_, ThemeName::Contrast) => 242,
            (Ink::Harm, ThemeName::Default) => 95,
            (Ink::Heal, ThemeName::Default) => 65,
            _ => 243,
        }
    }

    fn dark(self, ink: Ink) -> u8 {
        match (ink, self.name == ThemeName::ColourBlind) {
            (Ink::Plain | Ink::Strong, _) => 16,
            (Ink::Dim, _) => 239,
            (Ink::Harm, false) => 124,
            (Ink::Heal, false) => 22,
            (Ink::Harm, true) | (Ink::Best, _) => 94,
            (Ink::Heal, true) | (Ink::Yours, _) => 19,
            (Ink::Pencil | Ink::SourceBeside, _) => 23,
            (Ink::Source, _) => 54,
        }
    }

    /// With no colour, none is emitted: crossterm would turn each into a reset that drops bold.
    fn basic(self, ink: Ink) -> Option<Color> {
        if self.depth != Depth::Basic {
            return None;
        }
        match (ink, self.name == ThemeName::ColourBlind) {
            (Ink::Plain | Ink::Strong | Ink::Dim, _) => None,
            (Ink::Harm, _) => Some(Color::Red),
            (Ink::Heal, false) => Some(Color::Green),
            (Ink::Heal, true) => Some(Color::Blue),
            (Ink::Best, _) => Some(Color::Yellow),
            (Ink::Yours | Ink::Pencil | Ink::SourceBeside, _) => Some(Color::Cyan),
            (Ink::Source, _) => Some(Color::Magenta),
        }
    }

    /// An exact colour, or `indexed` on a terminal that has only 256 colours.
    fn exact(self, rgb: u32, indexed: u8) -> Color {
        if self.depth == Depth::True { Color::from_u32(rgb) } else { Color::Indexed(indexed) }
    }
}

fn weight(ink: Ink) -> Style {
    if matches!(ink, Ink::Plain | Ink::Dim) {
        Style::new()
    } else {
        Style::new().add_modifier(Modifier::BOLD)
    }
}
