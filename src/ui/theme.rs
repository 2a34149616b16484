//! Colours, by meaning. Each meaning also has a sign or a glyph, so colour can be absent.
//!
//! The page keeps the terminal's own background, with accents that read on dark and on light. The
//! board paints its own, so it looks the same on both.

use ratatui::style::{Color, Modifier, Style};

use crate::text::Lang;

/// How the user wants the screens to look.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    pub ascii: bool,
    pub animated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Default,
    Contrast,
    ColourBlind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Depth {
    None,
    Basic,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Strong,
    Dim,
    Harm,
    Heal,
    Best,
    Yours,
    Source,
}

/// What a part of the board is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Slab,
    Outside,
    Room,
    Demon,
    Potion,
    Pencil,
    Tie,
    Best,
    Yours,
    Source,
    Focus,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub name: ThemeName,
    pub depth: Depth,
}

impl Look {
    pub fn new(lang: Lang, name: ThemeName, depth: Depth, ascii: bool, animated: bool) -> Self {
        Self { lang, theme: Theme { name, depth }, ascii, animated }
    }

    pub fn has_sprites(self) -> bool {
        self.theme.paints() && !self.ascii
    }
}

impl ThemeName {
    pub const ALL: [Self; 3] = [Self::Default, Self::Contrast, Self::ColourBlind];

    /// As on the command line and in the save file.
    pub fn code(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Contrast => "contrast",
            Self::ColourBlind => "colour-blind",
        }
    }
}

impl Theme {
    /// Whether there are enough colours for backgrounds and sprites.
    pub fn paints(self) -> bool {
        self.depth >= Depth::Indexed
    }

    pub fn page(self) -> Style {
        match self.name {
            ThemeName::Contrast if self.paints() => {
                Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231))
            }
            _ => Style::new(),
        }
    }

    pub fn on_page(self, ink: Ink) -> Style {
        let colour = match (ink, self.name) {
            _ if !self.paints() => self.basic(ink),
            (_, ThemeName::Contrast) => Some(Color::Indexed(self.dark(ink))),
            (Ink::Plain | Ink::Strong, _) => None,
            (Ink::Dim, _) => Some(Color::Indexed(244)),
            (Ink::Harm, ThemeName::ColourBlind) => Some(Color::Indexed(166)),
            (Ink::Heal, ThemeName::ColourBlind) => Some(Color::Indexed(33)),
            (Ink::Harm, _) => Some(Color::Indexed(167)),
            (Ink::Heal, _) => Some(self.exact(0x1f9d63, 29)),
            (Ink::Best, _) => Some(Color::Indexed(136)),
            (Ink::Yours, _) => Some(Color::Indexed(32)),
            (Ink::Source, _) => Some(Color::Indexed(134)),
        };
        Style { fg: colour, ..weight(ink) }
    }

    pub fn on_ground(self, ink: Ink, ground: Ground) -> Style {
        match self.ground(ground) {
            Some((background, is_light)) => weight(ink)
                .bg(background)
                .fg(Color::Indexed(if is_light { self.dark(ink) } else { self.bright(ink) })),
            None if ground == Ground::Focus => weight(ink).add_modifier(Modifier::REVERSED),
            None => self.on_page(ink),
        }
    }

    /// The selected row of a menu, and the running line of code.
    pub fn highlight(self) -> Style {
        self.on_ground(Ink::Strong, if self.paints() { Ground::Best } else { Ground::Focus })
    }

    /// A ground's colour, and whether it is light.
    pub fn ground(self, ground: Ground) -> Option<(Color, bool)> {
        let contrast = self.name == ThemeName::Contrast;
        let tinted = self.name == ThemeName::Default;
        let light = |index| (Color::Indexed(index), true);
        let dark = |index| (Color::Indexed(index), false);
        self.paints().then(|| match ground {
            Ground::Slab if contrast => dark(16),
            Ground::Outside if contrast => light(252),
            Ground::Room | Ground::Demon | Ground::Potion if contrast => light(231),
            Ground::Pencil if contrast => light(253),
            Ground::Tie if contrast => light(230),
            Ground::Best if contrast => light(227),
            Ground::Focus if contrast => light(215),
            Ground::Slab => dark(233),
            Ground::Outside => dark(234),
            Ground::Demon if tinted => (self.exact(0x382c31, 236), false),
            Ground::Potion if tinted => (self.exact(0x273832, 236), false),
            Ground::Room | Ground::Demon | Ground::Potion => dark(236),
            Ground::Pencil => dark(239),
            Ground::Tie => light(144),
            Ground::Best => light(222),
            Ground::Yours => light(153),
            Ground::Source => light(183),
            Ground::Focus => light(231),
        })
    }

    /// The colour of a letter in `assets/sprites.txt`.
    pub fn pixel(self, letter: u8, ground: Ground) -> Option<Color> {
        let on_light = self.ground(ground)?.1;
        let colour_blind = self.name == ThemeName::ColourBlind;
        let (on_dark_ground, on_light_ground) = match letter {
            b'r' if colour_blind => (130, 166),
            b'g' if colour_blind => (32, 26),
            b'r' => (131, 167),
            b'g' => (71, 35),
            b's' => (251, 245),
            b'd' => (245, 241),
            b'b' => (39, 26),
            b'y' => (220, 172),
            b'h' => (137, 94),
            b'f' => (223, 216),
            b'p' => (211, 168),
            b'w' => (231, 231),
            b'k' => (233, 233),
            _ => return None,
        };
        Some(Color::Indexed(if on_light { on_light_ground } else { on_dark_ground }))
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
            (Ink::Source, _) => 54,
        }
    }

    /// With no colour, none at all is emitted: crossterm would turn each into a reset that drops bold.
    fn basic(self, ink: Ink) -> Option<Color> {
        let colour = match (ink, self.name == ThemeName::ColourBlind) {
            (Ink::Plain | Ink::Strong | Ink::Dim, _) => None,
            (Ink::Harm, _) => Some(Color::Red),
            (Ink::Heal, false) => Some(Color::Green),
            (Ink::Heal, true) => Some(Color::Blue),
            (Ink::Best, _) => Some(Color::Yellow),
            (Ink::Yours, _) => Some(Color::Cyan),
            (Ink::Source, _) => Some(Color::Magenta),
        };
        colour.filter(|_| self.depth == Depth::Basic)
    }

    /// Dark tints have no near match among 256 colours, so each names its own stand-in.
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
