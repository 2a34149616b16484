//! The language, colours and character set that the user has chosen.

use strum::{IntoStaticStr, VariantArray};

use crate::game::progress::Progress;
use crate::text::Lang;

/// How the user wants the screens to look.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub lang: Lang,
    pub theme: ThemeName,
    pub depth: Depth,
    pub ascii: bool,
    pub animated: bool,
    /// Whether the lesson says everything in both languages.
    pub is_bilingual: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ThemeName {
    Default,
    Contrast,
    ColourBlind,
}

/// How many colours the display has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Depth {
    None,
    Basic,
    Indexed,
    True,
}

impl Look {
    pub fn usual(lang: Lang) -> Self {
        Self {
            lang,
            theme: ThemeName::Default,
            depth: Depth::True,
            ascii: false,
            animated: true,
            is_bilingual: false,
        }
    }

    /// The same look, with the language and the theme that the player has saved, if he has.
    pub fn as_saved(self, progress: &Progress) -> Self {
        Self {
            lang: progress.choice("language", Lang::VARIANTS, Lang::code).unwrap_or(self.lang),
            theme: progress
                .choice("theme", ThemeName::VARIANTS, ThemeName::code)
                .unwrap_or(self.theme),
            ..self
        }
    }
}

impl ThemeName {
    /// As on the command line and in the save file.
    pub fn code(self) -> &'static str {
        self.into()
    }
}
