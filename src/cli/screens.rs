//! The commands that open a screen. Bad input is refused before the terminal is touched.

use std::path::Path;

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;

use super::console::Console;
use super::options::{RecipeOptions, SourceArgument};
use crate::game::daily;
use crate::game::origin::Origin;
use crate::game::puzzle::Kind;
use crate::host::Host;
use crate::host::source::{Source, has_extension};
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, Course};
use crate::terminal::{self, machine::Machine};
use crate::text::{Text, lesson, problems};
use crate::ui::{Context, Destination, Look, StepChoice};

#[derive(Args)]
#[command(mut_arg("source", |source| source.conflicts_with_all(["difficulty", "size", "seed"])))]
pub struct Play {
    #[command(flatten)]
    source: SourceArgument,
    #[command(flatten)]
    recipe: RecipeOptions,
    /// The kind of puzzle [default: guess]
    #[arg(long)]
    puzzle: Option<Kind>,
}

#[derive(Args)]
pub struct Lesson {
    #[command(flatten)]
    source: SourceArgument,
    /// Where to start
    #[arg(long, value_name = "NAME", default_value = "rules")]
    chapter: Chapter,
    /// The step of that chapter, as its heading counts it
    #[arg(long, value_name = "N", default_value_t = 1)]
    step: usize,
    /// Only why the table runs backwards, in five minutes
    #[arg(long, conflicts_with_all = ["chapter", "short"])]
    demo: bool,
    /// The short lecture, for about twenty-five minutes
    #[arg(long)]
    short: bool,
    /// Say everything in English and in Chinese
    #[arg(long)]
    bilingual: bool,
}

#[derive(Args)]
pub struct Daily {
    /// Another day's puzzle, which builds no streak
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Which of the day's two puzzles
    #[arg(long, default_value = "guess")]
    puzzle: daily::Daily,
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
        let kind = self.puzzle.unwrap_or(Kind::Guess);
        let Some(words) = self.source.source else {
            let origin = Origin::Generated(self.recipe.code(kind)?);
            return show(console, Some(Destination::Play(origin)), Vec::new());
        };
        let source = console.find(&words)?;
        let origin = source.origin(kind);
        let kind_played = match &origin {
            Origin::Generated(code) => code.kind(),
            Origin::Campaign(level) => level.kind,
            _ => kind,
        };
        if self.puzzle.is_some() && kind_played != kind {
            return Err(problems::HAS_ITS_OWN_KIND.into());
        }
        show(console, Some(Destination::Play(origin)), source.notices)
    }
}

impl Lesson {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let source = self.source.source.map(|words| console.find(&words)).transpose()?;
        let chapter = if self.demo { Chapter::Demo } else { self.chapter };
        let course = match &source {
            Some(source) => Course::on(&source.first()),
            None => Course::opening_at(chapter),
        };
        let code = source.as_ref().and_then(Source::code);
        let course = Box::new(Course { is_short: self.short, code, ..course });
        let step = self.step;
        if step != 1 {
            scene_at(&course, chapter, step)?;
        }
        let mut context = prepare(console)?;
        context.look.is_bilingual = self.bilingual;
        context.notices.extend(source.iter().flat_map(Source::notices_for_first));
        let start = Destination::Lesson { course, chapter, step: StepChoice::Index(step - 1) };
        run(console, context, Some(start))
    }
}

/// `number` counts from 1, as the heading does.
pub fn scene_at(course: &Course, chapter: Chapter, number: usize) -> Result<Scene, Text> {
    let script = course.script(chapter);
    let scene = number.checked_sub(1).and_then(|step| script.scene(step));
    scene.ok_or_else(|| lesson::no_such_step(chapter, script.len()))
}

impl Daily {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let today = Machine::new().today();
        let date = self.date.unwrap_or(today);
        if self.code {
            let code = self.puzzle.code(date).map_err(Text::from)?;
            return Ok(console.say(&Text::same(code))?);
        }
        let origin = Origin::Daily { daily: self.puzzle, date, today };
        show(console, Some(Destination::Play(origin)), Vec::new())
    }
}

impl Edit {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let words = self.source.source;
        let is_to_be_read = |words: &&str| !has_extension(words) || Path::new(words).exists();
        let Some(existing) = words.as_deref().filter(is_to_be_read) else {
            let editor = Destination::Editor { dungeon: None, file: words.map(Into::into) };
            return show(console, Some(editor), Vec::new());
        };
        let source = console.find(existing)?;
        let editor = Destination::Editor { dungeon: Some(source.first()), file: source.file() };
        show(console, Some(editor), source.notices_for_first().collect())
    }
}

pub fn show(console: &mut Console, start: Option<Destination>, notices: Vec<Text>) -> Result<()> {
    let mut context = prepare(console)?;
    context.notices.extend(notices);
    run(console, context, start)
}

fn prepare(console: &mut Console) -> Result<Context> {
    if !terminal::is_available() {
        return Err(problems::NO_TERMINAL.into());
    }
    let store = console.open_store();
    let look = Look { depth: terminal::colour_depth(), ..console.look(&store) };
    Ok(Context::new(look, Box::new(Machine::new()), store, console.headers()))
}

fn run(console: &mut Console, context: Context, start: Option<Destination>) -> Result<()> {
    let context = terminal::run(context, start)?;
    console.lang = context.look.lang;
    for notice in &context.notices {
        console.notify(notice);
    }
    for line in &context.parting_words {
        console.say(line)?;
    }
    Ok(())
}
