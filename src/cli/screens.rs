//! The commands that open a screen. Bad input is refused before the terminal is touched.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;

use super::options::{Console, Recipe, SourceArgument, fresh_seed, saved, today};
use crate::dungeon::builtin::Builtin;
use crate::game::daily;
use crate::game::round::{Kind, Series};
use crate::generate::Difficulty;
use crate::lesson::Chapter;
use crate::text::{Text, problems};
use crate::ui::{self, Context, Destination, Look, ThemeName};

#[derive(Args)]
#[command(mut_arg("source", |source| source.conflicts_with_all(["difficulty", "size", "seed"])))]
pub struct Play {
    #[command(flatten)]
    source: SourceArgument,
    #[command(flatten)]
    recipe: Recipe,
    /// The kind of puzzle
    #[arg(long, default_value = "guess")]
    puzzle: Kind,
}

#[derive(Args)]
pub struct Lesson {
    #[command(flatten)]
    source: SourceArgument,
    /// Where to start
    #[arg(long, value_name = "NAME", default_value = "rules")]
    chapter: Chapter,
}

#[derive(Args)]
pub struct Daily {
    /// Another day's puzzle, which builds no streak
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Print its code and exit
    #[arg(long)]
    code: bool,
}

#[derive(Args)]
pub struct Edit {
    #[command(flatten)]
    source: SourceArgument,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (series, notices) = match self.source.source {
            Some(words) => {
                console.find(&words).map(|source| (source.series(self.puzzle), source.notices))?
            }
            None => (
                Series::Generated {
                    code: self.recipe.code(Difficulty::Normal)?,
                    kind: self.puzzle,
                },
                Vec::new(),
            ),
        };
        show(console, Some(Destination::Round(series)), notices)
    }
}

impl Lesson {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let Some(words) = self.source.source else {
            return show(
                console,
                Some(Destination::lesson(&Rc::new(Builtin::Leetcode.dungeon()), self.chapter)),
                Vec::new(),
            );
        };
        let source = console.find(&words)?;
        show(
            console,
            Some(Destination::lesson(&source.first(), self.chapter)),
            source.notices_for_first().collect(),
        )
    }
}

impl Daily {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let today = today();
        let date = self.date.unwrap_or(today);
        if self.code {
            return Ok(console.say(&Text::same(daily::code(date)?))?);
        }
        show(console, Some(Destination::Round(Series::Daily { date, today })), Vec::new())
    }
}

impl Edit {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let is_new_file =
            |words: &&str| crate::source::has_extension(words) && !Path::new(words).exists();
        let (dungeon, file, notices) = match self.source.source.as_deref() {
            Some(words) if !is_new_file(&words) => {
                let source = console.find(words)?;
                (Some(source.first()), source.file(), source.notices_for_first().collect())
            }
            new_file => (None, new_file.map(Into::into), Vec::new()),
        };
        show(console, Some(Destination::Editor { dungeon, file }), notices)
    }
}

pub fn show(console: &mut Console, start: Option<Destination>, notices: Vec<Text>) -> Result<()> {
    if !ui::is_available() {
        return Err(problems::NO_TERMINAL.into());
    }
    let (store, common) = (console.open_store(), console.common);
    let theme = common.theme.or(saved(&store, "theme")).unwrap_or(ThemeName::Default);
    let look =
        Look::new(console.lang, theme, ui::colour_depth(), common.ascii, !common.no_animation);
    let context = ui::run(
        Context { notices, ..Context::new(look, store, console.headers(), today, fresh_seed) },
        start,
    )?;
    console.lang = context.look.lang;
    context.notices.iter().for_each(|notice| console.notify(notice));
    Ok(context.parting_words.iter().try_for_each(|line| console.say(line))?)
}
