//! `dungeon export`

use std::io::Write;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::options::{Console, SourceArgument};
use crate::export::figure::{Content, Figure};
use crate::export::plain;
use crate::solve::Solution;
use crate::text::worksheet;

/// Larger figures would be hundreds of megabytes that nobody could read.
const LARGEST_SVG_SIDE: usize = 200;

#[derive(Args)]
#[command(mut_arg("source", |source| source.required(true)))]
pub struct Export {
    #[command(flatten)]
    source: SourceArgument,
    /// An SVG shows the first dungeon of the source; Markdown shows them all
    #[arg(long, default_value = "svg")]
    format: Format,
    /// Add the table and a best route
    #[arg(long)]
    solved: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
    Markdown,
}

impl Export {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let source = console.find(self.source.source.as_deref().unwrap_or("-"))?;
        match self.format {
            Format::Svg => {
                let dungeon = source.first();
                ensure!(
                    dungeon.size().rooms() <= LARGEST_SVG_SIDE.pow(2),
                    worksheet::too_large(LARGEST_SVG_SIDE)
                );
                source.notices_for_first().for_each(|notice| console.notify(&notice));
                let solution = self.solved.then(|| Solution::new(&dungeon));
                let content = solution.as_ref().map_or(Content::Rooms, |solution| {
                    Content::Solved { solution, with_caption: true }
                });
                writeln!(console.out, "{}", Figure::new(&dungeon, content, console.lang))?;
            }
            Format::Markdown => {
                source.notices.iter().for_each(|notice| console.notify(notice));
                for (dungeon, number) in source.dungeons.iter().zip(1..) {
                    if source.dungeons.len() > 1 {
                        console.say(&worksheet::numbered_dungeon(number))?;
                    }
                    let solution = self.solved.then(|| Solution::new(dungeon));
                    write!(
                        console.out,
                        "{}",
                        plain::markdown(dungeon, solution.as_ref(), console.lang)
                    )?;
                }
            }
        }
        Ok(())
    }
}
