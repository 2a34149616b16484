//! The options that say which dungeon is meant.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::dungeon::Size;
use crate::game::puzzle::Kind;
use crate::game::recipe::{self, PuzzleCode};
use crate::generate::{Code, Difficulty};
use crate::host::Host;
use crate::terminal::machine::Machine;
use crate::text::Text;

// Which generated dungeon is meant. Clap would show a doc comment as each command's summary.
#[derive(Args)]
pub struct RecipeOptions {
    /// How subtle it is [default: normal]
    #[arg(long, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    /// Rows by columns, such as 4x9 [default: by difficulty]
    #[arg(long, value_name = "RxC", value_parser = size)]
    pub size: Option<Size>,
    /// The same seed gives the same dungeon [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    let names = PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name));
    names.try_map(|name| Difficulty::named(&name).ok_or("unknown"))
}

fn size(text: &str) -> Result<Size, &'static str> {
    Size::parse(text).ok_or("write it like 4x9")
}

impl RecipeOptions {
    /// Whatever was not given is taken from `earlier`, if there is one.
    pub fn dungeon_code(&self, earlier: Option<Code>) -> Result<Code, Text> {
        let difficulty = self.difficulty.or(earlier.map(Code::difficulty));
        let difficulty = difficulty.unwrap_or(Difficulty::Normal);
        let usual_size = match earlier {
            Some(code) if code.difficulty() == difficulty => code.size(),
            _ => difficulty.default_size(),
        };
        let seed = self.seed.or(earlier.map(Code::seed)).unwrap_or_else(|| self.seed());
        Ok(Code::new(difficulty, self.size.unwrap_or(usual_size), seed)?)
    }

    pub fn code(&self, kind: Kind) -> Result<PuzzleCode, Text> {
        let difficulty = self.difficulty();
        let size = self.size.unwrap_or(kind.default_size(difficulty));
        Ok(recipe::Recipe { difficulty, size, kind }.code(self.seed())?)
    }

    fn difficulty(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Normal)
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| Machine::new().fresh_seed().into())
    }
}

#[derive(Args)]
pub struct SourceArgument {
    /// A file, - for standard input, a grid, a code, or a name
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub source: Option<String>,
}

/// A grid may start with a minus sign, but a mistyped flag is still wrong usage.
fn not_a_flag(words: &str) -> Result<String, &'static str> {
    let is_flag = words
        .strip_prefix('-')
        .is_some_and(|rest| rest.starts_with(|c: char| c == '-' || c.is_ascii_alphabetic()));
    if is_flag { Err("there is no such option") } else { Ok(words.into()) }
}
