//! `dungeon export`

use std::io::{self, Write};
use std::rc::Rc;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::options::{Console, SourceArgument};
use super::output::Output;
use super::screens::scene_at;
use crate::dungeon::{Dungeon, MAX_ROOMS};
use crate::export::figure;
use crate::export::notes::notes;
use crate::export::plain;
use crate::lesson::code::Language;
use crate::lesson::{Chapter, Course};
use crate::solve::Solution;
use crate::text::{Lang, worksheet};

/// Larger figures would be hundreds of megabytes that nobody could read.
const LARGEST_SVG_SIDE: usize = 200;

#[derive(Args)]
#[command(mut_arg("source", |source| source.required(true)))]
pub struct Export {
    #[command(flatten)]
    source: SourceArgument,
    /// Markdown shows every dungeon of the source, and the others the first
    /// [default: svg, or by the ending of FILE: .md or .html]
    #[arg(long)]
    format: Option<Format>,
    /// Add the table and a best route
    #[arg(long)]
    solved: bool,
    /// Draw a step of this chapter of the lesson
    #[arg(long, value_name = "NAME", conflicts_with = "solved")]
    chapter: Option<Chapter>,
    /// Which step, as the lesson's heading counts it [default: 1]
    #[arg(long, value_name = "N", requires = "chapter")]
    step: Option<usize>,
    /// The language of the listings [default: pseudocode in a step, python in the notes]
    #[arg(long, value_name = "LANGUAGE")]
    code: Option<Language>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Markdown,
    /// The whole lesson, as one printable HTML page
    Notes,
}

impl Export {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let source = console.find(self.source.source.as_deref().unwrap_or("-"))?;
        let format = self.format();
        ensure!(self.chapter.is_none() || format == Format::Svg, worksheet::STEPS_ARE_SVG);
        if format == Format::Markdown {
            source.notices.iter().for_each(|notice| console.notify(notice));
            return self.write_markdown(&source.dungeons, console);
        }
        source.notices_for_first().for_each(|notice| console.notify(&notice));
        let course = Course::on(&source.first());
        let page = match self.chapter {
            Some(chapter) => {
                let scene = scene_at(&course, chapter, self.step.unwrap_or(1))?;
                figure::slide(&scene, self.code.unwrap_or(Language::Pseudocode), console.lang)
                    .to_string()
            }
            None if format == Format::Notes => {
                notes(&course, self.code.unwrap_or(Language::Python), console.lang)
            }
            None => return self.write_svg(&course.dungeon, console),
        };
        self.output.write(&(page + "\n"), console)
    }

    fn format(&self) -> Format {
        let extension = self.output.out.as_ref().and_then(|path| path.extension());
        let ends_in = |wanted| extension.is_some_and(|end| end.eq_ignore_ascii_case(wanted));
        match self.format {
            Some(format) => format,
            None if ends_in("md") => Format::Markdown,
            None if ends_in("html") => Format::Notes,
            None => Format::Svg,
        }
    }

    fn write_svg(&self, dungeon: &Dungeon, console: &mut Console) -> Result<()> {
        let fits = dungeon.size().rooms() <= LARGEST_SVG_SIDE.pow(2);
        ensure!(fits, worksheet::too_large(LARGEST_SVG_SIDE));
        let figure = match self.solved {
            true => figure::solved(dungeon, &Solution::new(dungeon), true, console.lang),
            false => figure::rooms(dungeon, console.lang),
        };
        self.output.write(&format!("{figure}\n"), console)
    }

    fn write_markdown(&self, dungeons: &[Rc<Dungeon>], console: &mut Console) -> Result<()> {
        if self.output.out.is_none() {
            return Ok(self.tables(&mut console.out, dungeons, console.lang)?);
        }
        // A file is put together in memory first, so that it is whole or not there at all.
        let rooms: usize = dungeons.iter().map(|dungeon| dungeon.size().rooms()).sum();
        ensure!(rooms <= MAX_ROOMS, worksheet::too_much_for_a_file(MAX_ROOMS));
        let mut page = Vec::new();
        self.tables(&mut page, dungeons, console.lang)?;
        self.output.write(str::from_utf8(&page)?, console)
    }

    fn tables(&self, out: &mut impl Write, dungeons: &[Rc<Dungeon>], lang: Lang) -> io::Result<()> {
        for (dungeon, number) in dungeons.iter().zip(1..) {
            if dungeons.len() > 1 {
                writeln!(out, "{}", worksheet::numbered_dungeon(number).get(lang))?;
            }
            let solution = self.solved.then(|| Solution::new(dungeon));
            plain::markdown(out, dungeon, solution.as_ref(), lang)?;
        }
        Ok(())
    }
}
