//! `dungeon export`

use std::io::{self, Write};
use std::rc::Rc;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::options::{Console, SourceArgument};
use super::output::Output;
use crate::dungeon::{Dungeon, MAX_ROOMS};
use crate::export::figure::{Content, Figure};
use crate::export::plain;
use crate::solve::Solution;
use crate::text::{Lang, worksheet};

/// Larger figures would be hundreds of megabytes that nobody could read.
const LARGEST_SVG_SIDE: usize = 200;

#[derive(Args)]
#[command(mut_arg("source", |source| source.required(true)))]
pub struct Export {
    #[command(flatten)]
    source: SourceArgument,
    /// An SVG shows the first dungeon of the source; Markdown shows them all
    /// [default: svg, or markdown for a FILE that ends in .md]
    #[arg(long)]
    format: Option<Format>,
    /// Add the table and a best route
    #[arg(long)]
    solved: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
    Markdown,
}

impl Export {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let source = console.find(self.source.source.as_deref().unwrap_or("-"))?;
        match self.format() {
            Format::Svg => {
                source.notices_for_first().for_each(|notice| console.notify(&notice));
                self.write_svg(&source.first(), console)
            }
            Format::Markdown => {
                source.notices.iter().for_each(|notice| console.notify(notice));
                self.write_markdown(&source.dungeons, console)
            }
        }
    }

    fn format(&self) -> Format {
        let extension = self.output.out.as_ref().and_then(|path| path.extension());
        match self.format {
            Some(format) => format,
            None if extension.is_some_and(|end| end.eq_ignore_ascii_case("md")) => Format::Markdown,
            None => Format::Svg,
        }
    }

    fn write_svg(&self, dungeon: &Dungeon, console: &mut Console) -> Result<()> {
        let fits = dungeon.size().rooms() <= LARGEST_SVG_SIDE.pow(2);
        ensure!(fits, worksheet::too_large(LARGEST_SVG_SIDE));
        let solution = self.solved.then(|| Solution::new(dungeon));
        let content = match &solution {
            Some(solution) => Content::Solved { solution, with_caption: true },
            None => Content::Rooms,
        };
        let figure = Figure::new(dungeon, content, console.lang);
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
