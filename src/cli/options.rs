//! The options that several commands share, and what they resolve to.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::dungeon::Size;
use crate::dungeon::read::{Headers, MAX_BYTES};
use crate::game::puzzle::Kind;
use crate::game::recipe::{self, Coded};
use crate::generate::{Code, Difficulty};
use crate::host::Host;
use crate::host::source::Source;
use crate::host::store::Store;
use crate::terminal::machine::{Machine, read_past_limit};
use crate::text::{Lang, Text, problems};
use crate::ui::ThemeName;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// Language [default: the saved choice, or the locale's]
    #[arg(long, global = true)]
    pub lang: Option<Lang>,
    /// Colours [default: the saved choice]
    #[arg(long, global = true)]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Show every change at once
    #[arg(long, global = true)]
    pub no_animation: bool,
    /// Read every number as a room, even if it looks like a size or a label
    #[arg(long, global = true)]
    pub no_header: bool,
}

// Which generated dungeon is meant. Clap would show a doc comment as each command's summary.
#[derive(Args)]
pub struct RecipeOptions {
    /// How subtle it is [default: normal]
    #[arg(long, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    /// Rows by columns, such as 4x9 [default: by difficulty]
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<Size>,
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
    pub fn dungeon_code(&self) -> Result<Code, Text> {
        let difficulty = self.difficulty();
        let size = self.size.unwrap_or(difficulty.default_size());
        Ok(Code::new(difficulty, size, self.seed())?)
    }

    pub fn code(&self, kind: Kind) -> Result<Coded, Text> {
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

/// Where a command prints, and in which language.
pub struct Console {
    pub common: Common,
    pub lang: Lang,
    pub out: BufWriter<Stdout>,
}

impl Console {
    pub fn new(common: Common) -> Self {
        let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        Self {
            common,
            lang: common.lang.unwrap_or(if is_chinese { Lang::Zh } else { Lang::En }),
            out: BufWriter::new(io::stdout()),
        }
    }

    /// Opens the save file, whose language applies from here on unless one was asked for.
    pub fn open_store(&mut self) -> Store {
        let store = Store::open(&mut Machine::new());
        self.lang = self.common.lang.or(saved(&store, "language")).unwrap_or(self.lang);
        store
    }

    pub fn headers(&self) -> Headers {
        if self.common.no_header { Headers::None } else { Headers::Detect }
    }

    pub fn find(&self, words: &str) -> Result<Source, Text> {
        if words != "-" {
            return Source::find(words, self.headers(), &mut Machine::new());
        }
        if io::stdin().is_terminal() {
            self.notify(&problems::WAITING_FOR_INPUT);
        }
        match read_past_limit(io::stdin().lock(), MAX_BYTES) {
            Ok(bytes) => Source::from_bytes(&bytes, self.headers()),
            Err(error) => Err(problems::cannot_read("-".as_ref(), &error)),
        }
    }

    pub fn say(&mut self, text: &Text) -> io::Result<()> {
        writeln!(self.out, "{}", text.spelled(self.lang, self.common.ascii))
    }

    /// If standard error is closed there is nobody left to tell.
    pub fn notify(&self, text: &Text) {
        writeln!(io::stderr(), "dungeon: {}", text.spelled(self.lang, self.common.ascii)).ok();
    }
}

pub fn saved<T: ValueEnum>(store: &Store, setting: &str) -> Option<T> {
    T::from_str(store.progress().setting(setting)?, true).ok()
}
