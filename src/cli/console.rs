//! What every command is given: its input, its output, and the options that all of them take.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use clap::Args;

use crate::dungeon::read::{Headers, MAX_BYTES};
use crate::host::source::Source;
use crate::host::store::Store;
use crate::terminal::machine::{Machine, read_past_limit};
use crate::text::{Lang, Text, problems};
use crate::ui::{Look, ThemeName};

#[derive(Args, Clone, Copy, Default)]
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
        self.lang = self.look(&store).lang;
        store
    }

    /// What the options ask for wins over what was saved.
    pub fn look(&self, store: &Store) -> Look {
        let saved = Look::usual(self.lang).as_saved(store.progress());
        Look {
            lang: self.common.lang.unwrap_or(saved.lang),
            theme: self.common.theme.unwrap_or(saved.theme),
            ascii: self.common.ascii,
            animated: !self.common.no_animation,
            ..saved
        }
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
        let words = text.spelled(self.lang, self.common.ascii);
        writeln!(io::stderr(), "dungeon: {}", words.trim_start()).ok();
    }
}
