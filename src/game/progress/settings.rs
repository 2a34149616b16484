//! The player's settings, which the save file holds as names and words.

use strum::VariantArray;

use super::{Change, Progress};
use crate::dungeon::Size;
use crate::game::puzzle::Kind;
use crate::game::recipe::Recipe;
use crate::generate::Difficulty;

impl Progress {
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }

    /// The one of `all` that the setting names, if it names any.
    pub fn choice<T: Copy>(
        &self,
        setting: &str,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Option<T> {
        let saved = self.setting(setting)?;
        all.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(saved))
    }

    /// What the player chose last by hand, as far as it still makes sense.
    pub fn recipe(&self) -> Recipe {
        let difficulty = self.setting("difficulty").and_then(Difficulty::named);
        let kind = self.choice("puzzle", Kind::VARIANTS, Kind::name);
        let usual = Recipe::new(difficulty.unwrap_or(Difficulty::Easy), kind.unwrap_or_default());
        let size = self.setting("size").and_then(Size::parse);
        size.and_then(|size| usual.in_size(size)).unwrap_or(usual)
    }

    pub fn shows_sums(&self) -> bool {
        self.setting("sums") != Some("off")
    }
}

impl Change {
    pub fn chose(setting: &'static str, value: impl ToString) -> Self {
        Self::Chose { setting, value: value.to_string() }
    }

    pub fn choosing(recipe: Recipe) -> [Self; 3] {
        [
            Self::chose("difficulty", recipe.difficulty),
            Self::chose("size", recipe.size),
            Self::chose("puzzle", recipe.kind.name()),
        ]
    }

    pub fn showing_sums(is_on: bool) -> Self {
        Self::chose("sums", if is_on { "on" } else { "off" })
    }
}
