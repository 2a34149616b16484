//! What can be chosen about a puzzle before it is dealt.

use strum::VariantArray;

use crate::dungeon::Size;
use crate::game::progress::Change;
use crate::game::puzzle::Kind;
use crate::game::recipe::Recipe;
use crate::generate::{Difficulty, LARGEST_GRADED_SIDE};
use crate::text::{Text, kinds, menus, names};
use crate::ui::context::Context;
use crate::ui::motion::Arrow;

const LARGE_SIDES: [usize; 3] = [20, 50, 200];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Difficulty,
    Size,
    Puzzle,
}

impl Setting {
    pub fn label(self) -> Text {
        match self {
            Self::Difficulty => menus::DIFFICULTY,
            Self::Size => menus::SIZE,
            Self::Puzzle => menus::PUZZLE,
        }
    }

    pub fn value(self, context: &Context) -> Text {
        match self {
            Self::Difficulty => names::difficulty(context.recipe.difficulty),
            Self::Size => Text::same(names::size(context.recipe.size)),
            Self::Puzzle => kinds::name(context.recipe.kind),
        }
    }

    pub fn about(self, context: &Context) -> Text {
        match self {
            Self::Difficulty => {
                kinds::about_difficulty(context.recipe.difficulty, context.recipe.kind)
            }
            Self::Size => menus::ABOUT_SIZE,
            Self::Puzzle => kinds::about(context.recipe.kind),
        }
    }

    /// Moves on to the next value, or back to the one before.
    pub fn change(self, arrow: Arrow, context: &mut Context) {
        let recipe = context.recipe;
        match self {
            Self::Difficulty => {
                let mut offered = Difficulty::ALL.to_vec();
                offered
                    .retain(|&grade| recipe.kind.comes_in(grade, recipe.kind.default_size(grade)));
                let difficulty = arrow.cycle(recipe.difficulty, &offered);
                choose(Recipe::new(difficulty, recipe.kind), context);
            }
            Self::Size => {
                let size = arrow.cycle(recipe.size, &sizes(recipe));
                choose(Recipe { size, ..recipe }, context);
            }
            Self::Puzzle => {
                let usual =
                    Recipe::new(recipe.difficulty, arrow.cycle(recipe.kind, Kind::VARIANTS));
                // A size that the player chose is kept, if the new kind comes in it.
                let is_chosen = recipe.size != recipe.kind.default_size(recipe.difficulty);
                let kept = if is_chosen { usual.in_size(recipe.size) } else { None };
                choose(kept.unwrap_or(usual), context);
            }
        }
    }
}

fn choose(recipe: Recipe, context: &mut Context) {
    context.recipe = recipe;
    context.record(Change::choosing(recipe));
}

/// The squares, and the usual size.
fn sizes(recipe: Recipe) -> Vec<Size> {
    let sides = (3..=LARGEST_GRADED_SIDE).chain(LARGE_SIDES);
    let mut sizes: Vec<Size> = sides.map(|side| Size::new(side, side)).collect();
    sizes.push(recipe.kind.default_size(recipe.difficulty));
    sizes.retain(|&size| recipe.in_size(size).is_some());
    sizes.sort_by_key(|size| size.rooms());
    sizes.dedup();
    sizes
}
