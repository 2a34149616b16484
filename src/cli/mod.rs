//! The command line. Results go to standard output, notices and errors to standard error.

mod choices;
mod class;
mod console;
mod export;
mod file_set;
mod generate;
mod judge;
mod mark;
mod options;
mod output;
mod screens;
mod solve;
mod stats;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::console::{Common, Console};
use self::output::Output;
use crate::classroom::judge::confinement;
use crate::text::judge::PYTHON;
use crate::text::{Text, harmless};

/// A puzzle game, and a lesson on why its dynamic programming runs backwards.
#[derive(Parser, Default)]
#[command(name = "dungeon", version, after_help = examples())]
struct Arguments {
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play one round after another
    Play(screens::Play),
    /// Print the minimum HP of each dungeon
    Solve(solve::Solve),
    /// Print generated dungeons
    Generate(generate::Generate),
    /// Teach dynamic programming, a step at a time
    Lesson(screens::Lesson),
    /// Play today's puzzle
    Daily(screens::Daily),
    /// Print the player's record
    Stats(stats::Stats),
    /// Build or change a dungeon
    Edit(screens::Edit),
    /// Print a figure, a step of the lesson, or its notes
    Export(export::Export),
    /// Write printable homework and its key
    Worksheet(worksheet::Worksheet),
    /// Mark the answers to that homework
    Mark(mark::Mark),
    /// Test a solution, or a folder of them
    Judge(judge::Judge),
    /// Print shell completions
    Completions {
        shell: clap_complete::Shell,
        #[command(flatten)]
        output: Output,
    },
}

/// Runs the command in the process's arguments.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let Arguments { common, command } = match &words[..] {
        // Building the parser would take a tenth of the time to the first frame.
        [] => Arguments::default(),
        [first, rest @ ..] if first == confinement::CONFINE => {
            let Err(error) = confinement::linux::confine_and_run(rest);
            writeln!(io::stderr(), "{error}").ok();
            return ExitCode::FAILURE;
        }
        _ => parse_arguments(),
    };
    let mut console = Console::new(common);
    match dispatch(command, &mut console) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let words = match error.downcast::<Text>() {
                Ok(words) => words,
                Err(other) => Text::same(harmless(other)),
            };
            console.notify(&words);
            ExitCode::FAILURE
        }
    }
}

/// Clap's errors quote the arguments raw, so the error shown is that for harmless copies of them.
fn parse_arguments() -> Arguments {
    let error = match Arguments::try_parse() {
        Ok(arguments) => return arguments,
        Err(error) => error,
    };
    let copies = std::env::args_os().map(|argument| harmless(argument.display()));
    match Arguments::try_parse_from(copies) {
        Err(harmless_error) => harmless_error.exit(),
        // The fault was in bytes that are not text, and that error quotes none.
        Ok(_) => error.exit(),
    }
}

/// Each command has a line to itself, so that the line can be pasted.
fn examples() -> String {
    format!(
        "\
With no command, it opens the home screen.

Examples:
  dungeon play hard-5x5-42
  dungeon solve \"[[-2,1],[0,-3]]\" --route
  dungeon lesson --chapter forward
  dungeon worksheet --out week3 --count 30
  dungeon mark answers.csv --key week3/key.csv --out grades.csv
  dungeon judge --starter python --leetcode --out mine.py
  dungeon judge mine.py
  dungeon judge handed-in --out marked
  dungeon judge -- {PYTHON} mine.py

A SOURCE is a file, - for standard input, a grid, a code such as hard-5x5-42, a campaign level such
as rich-road, or a built-in dungeon: leetcode, shortcuts, forward, ties, armoury, catacombs."
    )
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let Some(error) = error.downcast_ref::<io::Error>() else { return false };
    error.kind() == io::ErrorKind::BrokenPipe
}

fn dispatch(command: Option<Command>, console: &mut Console) -> anyhow::Result<ExitCode> {
    match command {
        None => screens::show(console, None, Vec::new()),
        Some(Command::Play(play)) => play.run(console),
        Some(Command::Solve(solve)) => solve.run(console),
        Some(Command::Generate(generate)) => generate.run(console),
        Some(Command::Lesson(lesson)) => lesson.run(console),
        Some(Command::Daily(daily)) => daily.run(console),
        Some(Command::Stats(stats)) => stats.run(console),
        Some(Command::Edit(edit)) => edit.run(console),
        Some(Command::Export(export)) => export.run(console),
        Some(Command::Worksheet(worksheet)) => worksheet.run(console),
        Some(Command::Mark(mark)) => mark.run(console),
        Some(Command::Judge(judge)) => return judge.run(console),
        Some(Command::Completions { shell, output }) => {
            // The script is made in memory, because clap panics if a pipe closes under it.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "dungeon", &mut script);
            output.write(str::from_utf8(&script)?, None, console)
        }
    }?;
    console.out.flush()?;
    Ok(ExitCode::SUCCESS)
}
