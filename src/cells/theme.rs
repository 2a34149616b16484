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
    Outside,
    Room,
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
        let colour = match (ink, self.name) {
            _ if !self.has_many_colours() => self.basic(ink),
            (_, ThemeName::Contrast) => Some(Color::Indexed(self.dark(ink))),
            (Ink::Plain | Ink::Strong, _) => None,
            (Ink::Dim, _) => Some(Color::Indexed(244)),
            (Ink::Harm, ThemeName::ColourBlind) => Some(Color::Indexed(166)),
            (Ink::Heal, ThemeName::ColourBlind) => Some(Color::Indexed(33)),
            (Ink::Harm, _) => Some(Color::Indexed(167)),
            (Ink::Heal, _) => Some(self.exact(0x1f9d63, 29)),
            (Ink::Best, _) => Some(Color::Indexed(136)),
            (Ink::Yours, _) => Some(Color::Indexed(32)),
            (Ink::Pencil, _) => Some(Color::Indexed(37)),
            (Ink::Source, _) => Some(Color::Indexed(134)),
        };
        Style { fg: colour, ..weight(ink) }
    }

    pub fn on_ground(self, ink: Ink, ground: Ground) -> Style {
        let Some(background) = self.ground(ground) else {
            let reversed = weight(ink).add_modifier(Modifier::REVERSED);
            let is_focus = ground == Ground::Highlight(Highlight::Focus);
            return if is_focus { reversed } else { self.on_page(ink) };
        };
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
        self.has_many_colours().then_some(style)
    }

    /// The walls are laid in stones of two shades.
    pub fn stone(self, is_darker: bool) -> Color {
        Color::Indexed(match self.name {
            ThemeName::Contrast => 16,
            _ if is_darker => 238,
            _ => 240,
        })
    }

    /// The selected row of a menu, and the running line of code.
    pub fn highlight(self) -> Style {
        let highlight = if self.has_many_colours() { Highlight::Best } else { Highlight::Focus };
        self.on_ground(Ink::Strong, Ground::Highlight(highlight))
    }

    pub fn ground(self, ground: Ground) -> Option<Color> {
        let (usual, in_contrast) = match ground {
            Ground::Wall => (238, 16),
            Ground::Outside => (236, 252),
            Ground::Room => (233, 231),
            Ground::Field => (239, 253),
            Ground::Highlight(Highlight::Torn) => (17, 195),
            Ground::Viewport => (242, 250),
            Ground::Highlight(Highlight::Pencil) => (23, 158),
            Ground::Highlight(Highlight::Tie) => (144, 230),
            Ground::Highlight(Highlight::Best) => (222, 227),
            Ground::Highlight(Highlight::Yours) => (153, 153),
            Ground::Highlight(Highlight::Source) => (183, 183),
            Ground::Highlight(Highlight::Wrong) => (217, 217),
            Ground::Highlight(Highlight::Focus) => (231, 215),
        };
        let index = if self.name == ThemeName::Contrast { in_contrast } else { usual };
        self.has_many_colours().then_some(Color::Indexed(index))
    }

    fn is_light(self, ground: Ground) -> bool {
        match ground {
            Ground::Wall => false,
            Ground::Outside
            | Ground::Room
            | Ground::Field
            | Ground::Viewport
            | Ground::Highlight(Highlight::Torn | Highlight::Pencil) => {
                self.name == ThemeName::Contrast
            }
            Ground::Highlight(_) => true,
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
            // What is spent fades into the floor.
            b'a' if ground == Ground::Highlight(Highlight::Yours) => (110, 110),
            b'a' if ground == Ground::Highlight(Highlight::Best) => (179, 179),
            b'a' => (242, 248),
            b'y' => (220, 172),
            b'h' => (137, 94),
            b'f' => (223, 216),
            b'p' => (211, 168),
            b'w' => (231, 231),
            b'k' => (233, 233),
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
            (Ink::Best, _) => 222,
            (Ink::Yours, _) => 153,
            (Ink::Pencil, _) => 159,
            (Ink::Source, _) => 183,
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
            (Ink::Pencil, _) => 23,
            (Ink::Source, _) => 54,
        }
    }

    /// With no colour, none is emitted: crossterm would turn each into a reset that drops bold.
    fn basic(self, ink: Ink) -> Option<Color> {
        let colour = match (ink, self.name == ThemeName::ColourBlind) {
            (Ink::Plain | Ink::Strong | Ink::Dim, _) => None,
            (Ink::Harm, _) => Some(Color::Red),
            (Ink::Heal, false) => Some(Color::Green),
            (Ink::Heal, true) => Some(Color::Blue),
            (Ink::Best, _) => Some(Color::Yellow),
            (Ink::Yours | Ink::Pencil, _) => Some(Color::Cyan),
            (Ink::Source, _) => Some(Color::Magenta),
        };
        colour.filter(|_| self.depth == Depth::Basic)
    }

    /// A colour with no near match among 256 names its own stand-in.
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
