//! `dungeon export`

use std::io::{self, Write};
use std::rc::Rc;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::console::Console;
use super::options::SourceArgument;
use super::output::Output;
use super::screens::scene_at;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, MAX_ROOMS, Size};
use crate::export::notes::notes;
use crate::export::plain;
use crate::export::{figure, handout};
use crate::host::source::Source;
use crate::lesson::code::Language;
use crate::lesson::{Chapter, Course, SolvedDungeon};
use crate::solve::Solution;
use crate::text::{Lang, Text, export as words, lesson};

/// Larger figures would be hundreds of megabytes that nobody could read.
const LARGEST_SVG_SIDE: usize = 200;
/// These are refused even with `--format`, since nothing that opens them could read what we write.
const ENDINGS_OF_OTHER_PROGRAMS: [&str; 12] =
    ["png", "jpg", "jpeg", "gif", "webp", "bmp", "pdf", "doc", "docx", "ppt", "pptx", "xlsx"];

#[derive(Args)]
#[command(mut_arg("source", |source| source.required_unless_present("format")))]
pub struct Export {
    #[command(flatten)]
    source: SourceArgument,
    /// Markdown shows every dungeon of the source, and the others the first
    /// [default: by the ending of FILE (.svg, .md, or .html for the notes), or else svg]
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
    /// The language of the listings [default: pseudocode in a step, python on a page]
    #[arg(long, value_name = "LANGUAGE")]
    code: Option<Language>,
    /// Write the handout in English and in Chinese
    #[arg(long)]
    bilingual: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Markdown,
    /// The whole lesson, as one printable HTML page
    Notes,
    /// The lesson as four pages of prose with exercises, in HTML
    Handout,
}

impl Export {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let format = self.format()?;
        ensure!(!self.bilingual || format == Format::Handout, words::ONLY_A_HANDOUT_IS_BILINGUAL);
        let is_a_page = matches!(format, Format::Notes | Format::Handout);
        ensure!(!(self.solved && is_a_page), words::ONLY_A_DUNGEON_IS_SOLVED);
        ensure!(self.code.is_none() || is_a_page || self.chapter.is_some(), words::NO_CODE_HERE);
        let usual_source = if format == Format::Handout { Builtin::Leetcode.name() } else { "-" };
        let source = console.find(self.source.source.as_deref().unwrap_or(usual_source))?;
        ensure!(self.chapter.is_none() || format == Format::Svg, words::STEPS_ARE_SVG);
        if format == Format::Markdown {
            source.notices.iter().for_each(|notice| console.notify(notice));
            return self.write_markdown(&source, console);
        }
        source.notices_for_first().for_each(|notice| console.notify(&notice));
        let dungeon = source.first();
        let page = match self.chapter {
            Some(chapter) => {
                let scene =
                    scene_at(&course_on(&dungeon, console), chapter, self.step.unwrap_or(1))?;
                figure::slide(&scene, self.code.unwrap_or(Language::Pseudocode), console.lang)
                    .to_string()
            }
            None if format == Format::Notes => {
                let language = self.code.unwrap_or(Language::Python);
                notes(&course_on(&dungeon, console), language, console.lang)
            }
            None if format == Format::Handout => self.handout(dungeon, console),
            None => self.figure(&dungeon, console.lang)?,
        };
        self.output.write(&(page + "\n"), source.file(), console)
    }

    /// A file must hold what its name promises.
    fn format(&self) -> Result<Format, Text> {
        let extension = self.output.out.as_ref().and_then(|path| path.extension());
        let ending = extension.unwrap_or_default().to_string_lossy().to_lowercase();
        match (self.format, ending.as_str()) {
            (Some(format), ending) if !ENDINGS_OF_OTHER_PROGRAMS.contains(&ending) => Ok(format),
            (None, "" | "svg") => Ok(Format::Svg),
            (None, "md" | "markdown") => Ok(Format::Markdown),
            (None, "html" | "htm") => Ok(Format::Notes),
            _ => Err(words::cannot_export(&ending)),
        }
    }

    fn handout(&self, mut dungeon: Rc<Dungeon>, console: &mut Console) -> String {
        let Size { rows, cols } = dungeon.size();
        if rows.max(cols) > handout::LARGEST_SIDE {
            console.notify(&words::too_large_for_a_handout(handout::LARGEST_SIDE));
            dungeon = Rc::new(Builtin::Leetcode.dungeon());
        }
        let language = self.code.unwrap_or(Language::Python);
        handout::handout(&SolvedDungeon::new(dungeon), language, console.lang, self.bilingual)
    }

    fn figure(&self, dungeon: &Dungeon, lang: Lang) -> Result<String> {
        let fits = dungeon.size().rooms() <= LARGEST_SVG_SIDE.pow(2);
        ensure!(fits, words::too_large_for_a_figure(LARGEST_SVG_SIDE));
        let figure = if self.solved {
            figure::explained(dungeon, &Solution::new(dungeon), lang)
        } else {
            figure::rooms(dungeon, lang)
        };
        Ok(figure.to_string())
    }

    fn write_markdown(&self, source: &Source, console: &mut Console) -> Result<()> {
        let dungeons = &source.dungeons;
        if self.output.out.is_none() {
            return Ok(self.tables(&mut console.out, dungeons, console.lang)?);
        }
        // A file is put together in memory first, so that it is whole or not there at all.
        let rooms: usize = dungeons.iter().map(|dungeon| dungeon.size().rooms()).sum();
        ensure!(rooms <= MAX_ROOMS, words::too_much_for_a_file(MAX_ROOMS));
        let mut page = Vec::new();
        self.tables(&mut page, dungeons, console.lang)?;
        self.output.write(str::from_utf8(&page)?, source.file(), console)
    }

    fn tables(&self, out: &mut impl Write, dungeons: &[Rc<Dungeon>], lang: Lang) -> io::Result<()> {
        for (dungeon, number) in dungeons.iter().zip(1..) {
            if dungeons.len() > 1 {
                writeln!(out, "{}", words::numbered_dungeon(number).get(lang))?;
            }
            let solution = if self.solved { Some(Solution::new(dungeon)) } else { None };
            plain::markdown(out, dungeon, solution.as_ref(), lang)?;
        }
        Ok(())
    }
}

fn course_on(dungeon: &Rc<Dungeon>, console: &Console) -> Course {
    let course = Course::on(dungeon);
    if course.replaces_a_huge_dungeon {
        console.notify(&lesson::TOO_LARGE_TO_TEACH);
    }
    course
}
