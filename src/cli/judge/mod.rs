//! `dungeon judge`

mod class;
mod json;

use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{ArgGroup, Args};
use indicatif::{ProgressBar, ProgressStyle};

use super::class::{GradeOptions, ListOptions};
use super::options::Console;
use super::output::Output;
use crate::classroom::judge::cases::{Group, cases};
use crate::classroom::judge::language::Language;
use crate::classroom::judge::process::{self, Launch};
use crate::classroom::judge::program::{Input, Program};
use crate::classroom::judge::source::Source;
use crate::classroom::judge::workshop::Workshop;
use crate::classroom::judge::{Judgement, Shape, Verdict, explain, folder, judge};
use crate::export::feedback;
use crate::text::{Text, judge as words, problems};

/// A command should print one number, so far less than this.
const MOST_OUTPUT_OF_A_COMMAND: u64 = 1 << 16;

#[derive(Args)]
#[command(after_help = "Programs run with your rights. This is not a sandbox.")]
#[command(group(ArgGroup::new("what").required(true).args(["path", "starter", "command"])))]
#[command(mut_arg("out", |out| out.conflicts_with("command").value_name("PATH").help(OUT_HELP)))]
#[command(mut_arg("force", |force| force.conflicts_with("command").help("Replace what is there")))]
#[command(mut_arg("names", |names| names.conflicts_with_all(["command", "starter"])))]
#[command(mut_arg("column", |column| column.requires("out")))]
#[command(mut_arg("out_of", |points| points.requires("out")))]
pub struct Judge {
    /// A solution in Python, Java, C++, JavaScript or Rust, or a folder with one for each student
    path: Option<PathBuf>,
    /// What a program gets on standard input [default: text, or what a file turns out to read]
    #[arg(long)]
    input: Option<Input>,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Print each verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// Print a program to start from, and exit
    #[arg(long, value_name = "LANGUAGE", conflicts_with_all = ["input", "json"])]
    starter: Option<Language>,
    /// Make the starter a function, as on LeetCode
    #[arg(long, conflicts_with_all = ["path", "command"])]
    leetcode: bool,
    /// A command to put before each build and run; {dir} stands for the scratch folder
    #[arg(long, value_name = "COMMAND", value_parser = wrapper, conflicts_with = "command")]
    wrap: Option<Wrapper>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    list: ListOptions,
    #[command(flatten)]
    grades: GradeOptions,
    /// A program that reads standard input, and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

const OUT_HELP: &str = "The folder for grades and feedback, or the file for a starter";

#[derive(Clone)]
struct Wrapper(Vec<String>);

fn wrapper(line: &str) -> Result<Wrapper, &'static str> {
    shlex::split(line).map(Wrapper).ok_or("a quotation mark is not closed")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    if let Ok(seconds) = text.trim_end_matches('s').parse()
        && let Ok(duration) = Duration::try_from_secs_f64(seconds)
        && !duration.is_zero()
    {
        return Ok(duration);
    }
    Err("give a number of seconds above 0")
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Result<ExitCode> {
        if let Some(language) = self.starter {
            let starter =
                if self.leetcode { language.leetcode_starter() } else { language.starter() };
            self.output.write(&starter.replace("python3", words::PYTHON), console)?;
            return Ok(ExitCode::SUCCESS);
        }
        process::stop_on_signals()?;
        let Some(path) = &self.path else { return self.judge_command(console) };
        path.metadata().map_err(|error| problems::cannot_read(path, &error))?;
        if path.is_dir() || self.output.out.is_some() {
            self.judge_class(path, console)?;
            return Ok(ExitCode::SUCCESS);
        }
        self.judge_file(path, console)
    }

    fn workshop(&self) -> Workshop {
        let wrapper = self.wrap.clone().map(|Wrapper(words)| words);
        Workshop::new(self.timeout, self.input, wrapper.unwrap_or_default())
    }

    fn judge_file(&self, path: &Path, console: &mut Console) -> Result<ExitCode> {
        let workshop = self.workshop();
        let bar = progress_bar(workshop.cases.len())?;
        let judgement = workshop.judge(path, &folder::neighbours(path), &|| bar.inc(1));
        bar.finish_and_clear();
        self.report(&judgement, Some(path), workshop.cases.len(), console)
    }

    /// It gets no score, so the first failure ends it.
    fn judge_command(&self, console: &mut Console) -> Result<ExitCode> {
        let launch = Launch {
            program: self.command.first().cloned().unwrap_or_default(),
            arguments: self.command.iter().skip(1).cloned().collect(),
            folder: ".".into(),
            timeout: self.timeout,
            most_stdout: MOST_OUTPUT_OF_A_COMMAND,
        };
        let input = self.input.unwrap_or(Input::Text);
        let shape = Shape::Command(launch.program.to_string_lossy().into(), input);
        let mut scripts = self.command.iter().map(Path::new).filter(|it| it.is_file());
        let source = scripts.find_map(|script| Source::read(script).ok());

        let cases = cases();
        let bar = progress_bar(cases.len())?;
        let until_a_failure = |is_right| {
            bar.inc(1);
            if is_right { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut program = Program { launch, input, may_chatter: false };
        let (verdict, _) = judge(&cases, &mut program, source.as_ref(), until_a_failure);
        bar.finish_and_clear();
        let judgement =
            Judgement { verdict, groups_passed: Vec::new(), shape, timeout: self.timeout };
        self.report(&judgement, None, cases.len(), console)
    }

    fn report(
        &self,
        judgement: &Judgement,
        file: Option<&Path>,
        cases: usize,
        console: &mut Console,
    ) -> Result<ExitCode> {
        let printed = if self.json {
            writeln!(console.out, "{}", json::report(judgement, file))
        } else if judgement.score().is_none() {
            console.notify(&explain::summary(judgement));
            Ok(())
        } else if judgement.verdict == Verdict::Passed {
            console.say(&words::passed(cases))
        } else {
            let explanation = feedback::text(&explain::in_full(judgement));
            console.say(&if file.is_some() {
                explanation.and(score(judgement))
            } else {
                explanation
            })
        };
        // The status is the verdict, even if nobody is reading.
        unless_unread(printed.and_then(|()| console.out.flush()))?;
        Ok(if judgement.verdict == Verdict::Passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn score(judgement: &Judgement) -> Text {
    let total = words::score(judgement.score().unwrap_or(0), Group::all_points());
    let mut lines = Text::default().and(total);
    for (what, points, _) in explain::groups(judgement) {
        lines =
            lines.and(Text::joined([Text::same(format!("{points:>7}")), what], &Text::same("  ")));
    }
    lines
}

/// A closed pipe is no error: the judging still counts.
fn unless_unread(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

fn progress_bar(length: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len}")?.progress_chars("=> ");
    let bar = ProgressBar::new(length as u64).with_style(style);
    bar.tick();
    Ok(bar)
}
