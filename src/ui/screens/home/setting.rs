//! What can be changed on the home screen.

use crate::dungeon::Size;
use crate::game::progress::Change;
use crate::game::puzzle::Kind;
use crate::game::series::Recipe;
use crate::generate::{Difficulty, LARGEST_GRADED_SIDE};
use crate::text::{Lang, Text, menus, names};
use crate::ui::context::Context;
use crate::ui::motion::Arrow;
use crate::ui::theme::ThemeName;

const LARGE_SIDES: [usize; 3] = [20, 50, 200];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Difficulty,
    Size,
    Puzzle,
    Language,
    Theme,
}

impl Setting {
    pub fn label(self) -> Text {
        match self {
            Self::Difficulty => menus::DIFFICULTY,
            Self::Size => menus::SIZE,
            Self::Puzzle => menus::PUZZLE,
            Self::Language => menus::LANGUAGE,
            Self::Theme => menus::THEME,
        }
    }

    pub fn value(self, context: &Context) -> Text {
        match self {
            Self::Difficulty => names::difficulty(context.recipe.difficulty),
            Self::Size => Text::same(names::size(context.recipe.size)),
            Self::Puzzle => names::kind(context.recipe.kind),
            Self::Language => menus::language(context.look.lang, context.look.ascii),
            Self::Theme => match context.look.theme.name {
                ThemeName::Default => menus::THEME_DEFAULT,
                ThemeName::Contrast => menus::THEME_CONTRAST,
                ThemeName::ColourBlind => menus::THEME_COLOUR_BLIND,
            },
        }
    }

    pub fn about(self, context: &Context) -> Text {
        match self {
            Self::Difficulty => menus::about_difficulty(context.recipe.difficulty),
            Self::Size => menus::ABOUT_SIZE,
            Self::Puzzle => menus::about_kind(context.recipe.kind),
            Self::Language => menus::ABOUT_LANGUAGE,
            Self::Theme => menus::ABOUT_THEME,
        }
    }

    /// Moves on to the next value, or back to the one before.
    pub fn change(self, arrow: Arrow, context: &mut Context) {
        let recipe = context.recipe;
        match self {
            Self::Difficulty => {
                let difficulty = arrow.cycle(recipe.difficulty, &Difficulty::ALL);
                context.recipe = Recipe::new(difficulty, recipe.kind);
                context.record(Change::Chose { setting: "difficulty", value: difficulty.name() });
            }
            Self::Size => context.recipe.size = arrow.cycle(recipe.size, &sizes(recipe.difficulty)),
            Self::Puzzle => context.recipe.kind = arrow.cycle(recipe.kind, &Kind::ALL),
            Self::Language => {
                let lang = arrow.cycle(context.look.lang, &Lang::ALL);
                context.look.lang = lang;
                context.record(Change::Chose { setting: "language", value: lang.code() });
            }
            Self::Theme => {
                let theme = arrow.cycle(context.look.theme.name, &ThemeName::ALL);
                context.look.theme.name = theme;
                context.record(Change::Chose { setting: "theme", value: theme.code() });
            }
        }
    }
}

fn sizes(difficulty: Difficulty) -> Vec<Size> {
    let sides = (3..=LARGEST_GRADED_SIDE).chain(LARGE_SIDES);
    sides.map(|side| Size::new(side, side)).filter(|&size| difficulty.allows(size)).collect()
}
