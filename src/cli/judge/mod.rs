//! `dungeon judge`

mod class;
mod graded;
mod json;
mod parallel;
mod wrapper;

use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use indicatif::{ProgressBar, ProgressStyle};

use self::wrapper::Wrapper;
use super::class::{GradeOptions, ListOptions, PointsOption};
use super::console::Console;
use super::output::Output;
use crate::classroom::interrupt;
use crate::classroom::judge::cases::cases;
use crate::classroom::judge::confinement::Confinement;
use crate::classroom::judge::explain::Explainer;
use crate::classroom::judge::languages::{self, Language};
use crate::classroom::judge::problem::JudgedProblem;
use crate::classroom::judge::process::Launch;
use crate::classroom::judge::program::{Input, Program};
use crate::classroom::judge::runner::{Runner, Settings};
use crate::classroom::judge::{Judgement, RunAs, folder, judge, probe};
use crate::export::feedback;
use crate::homework::rubric::Rubric;
use crate::host::Host;
use crate::terminal::machine::Machine;
use crate::text::{Text, confinement, judge as words, problems, statement};

/// A command should print one number, so far less than this.
const MOST_OUTPUT_OF_A_COMMAND: u64 = 1 << 16;

#[derive(Args)]
#[command(after_help = "A file or a folder is confined. A command after -- runs with your rights.")]
#[command(group(ArgGroup::new("what").required(true).args(["path", "starter", "statement", "command"])))]
#[command(mut_arg("out", |out| out.conflicts_with("command").value_name("PATH").help(OUT_HELP)))]
#[command(mut_arg("force", |force| force.conflicts_with("command")))]
#[command(mut_arg("names", |names| names.conflicts_with_all(WITH_NO_PATH)))]
#[command(mut_arg("points", |points| points.conflicts_with_all(WITH_NO_PATH)))]
#[command(mut_arg("column", |column| column.requires("out").conflicts_with_all(WITH_NO_PATH)))]
#[command(mut_arg("out_of", |points| points.requires("out").conflicts_with_all(WITH_NO_PATH)))]
#[command(group(ListOptions::about_the_list_alone().conflicts_with_all(WITH_NO_PATH)))]
pub struct Judge {
    /// A solution in Python, Java, C, C++, JavaScript or Rust, or a folder with one for each student
    path: Option<PathBuf>,
    /// The problem that is set
    #[arg(long, default_value = "classic")]
    problem: JudgedProblem,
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
    #[arg(long, value_name = "LANGUAGE", value_parser = language(), conflicts_with_all = ["input", "json", "timeout"])]
    starter: Option<&'static Language>,
    /// Print the problem's statement, to hand out, and exit
    #[arg(long, conflicts_with_all = ["input", "json", "timeout"])]
    statement: bool,
    /// Make the starter a function, as on LeetCode
    #[arg(long, conflicts_with_all = ["path", "command", "statement"])]
    leetcode: bool,
    /// Your own sandbox, to put before each build and run; {dir} stands for the program's folder
    #[arg(long, value_name = "COMMAND", value_parser = wrapper::parse, conflicts_with_all = WITH_NO_PATH)]
    wrap: Option<Wrapper>,
    /// Let the programs read and change all that you can
    #[arg(long, conflicts_with_all = WITH_NO_PATH)]
    unconfined: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    list: ListOptions,
    #[command(flatten)]
    grades: GradeOptions,
    #[command(flatten)]
    points: PointsOption,
    /// A program that reads standard input, and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

const WITH_NO_PATH: [&str; 3] = ["command", "starter", "statement"];
const OUT_HELP: &str = "The folder for grades and feedback, or the file for a starter or statement";

fn language() -> impl TypedValueParser<Value = &'static Language> {
    let names = PossibleValuesParser::new(languages::ALL.map(|language| language.name));
    let named = |name| languages::ALL.into_iter().find(|language| language.name == name);
    names.try_map(move |name: String| named(name).ok_or("unknown"))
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
        if let Some(text) = self.starter_or_statement(console) {
            self.output.write(&text, None, console)?;
            return Ok(ExitCode::SUCCESS);
        }
        let scoring = &self.points.read(Rubric::default())?.judge;
        let explainer = &Explainer { problem: self.problem, timeout: self.timeout, scoring };
        interrupt::catch()?;
        let Some(path) = &self.path else { return self.judge_command(explainer, console) };
        path.metadata().map_err(|error| problems::cannot_read(path, &error))?;
        if path.is_dir() || self.output.out.is_some() || self.list.names.is_some() {
            self.judge_class(path, explainer, console)?;
            return Ok(ExitCode::SUCCESS);
        }
        self.judge_file(path, explainer, console)
    }

    /// `None` if neither was asked for.
    fn starter_or_statement(&self, console: &Console) -> Option<String> {
        if let Some(language) = self.starter {
            return Some(language.starter(self.problem, self.leetcode));
        }
        let statement = statement::of(self.problem == JudgedProblem::Sword, self.problem.command());
        if self.statement { Some(statement.get(console.lang).into()) } else { None }
    }

    fn runner(&self, confinement: Confinement, is_for_a_class: bool) -> Runner {
        let Self { problem, timeout, input, .. } = *self;
        let fresh_seed = Machine::new().fresh_seed().into();
        Runner::new(Settings { problem, timeout, input, confinement, fresh_seed, is_for_a_class })
    }

    /// A confinement that has been proved, unless the user named one file or asked for none.
    /// `handed_in` is any file among the work at `path`.
    fn confinement(
        &self,
        path: &Path,
        handed_in: Option<&Path>,
        console: &Console,
    ) -> Result<Confinement, Text> {
        let without_the_system = match &self.wrap {
            Some(Wrapper(words)) => Confinement::Wrapper(words.clone()),
            None => Confinement::None,
        };
        if self.unconfined {
            console.notify(&confinement::UNCONFINED);
            return Ok(without_the_system);
        }
        let mut work = vec![path.to_owned()];
        work.extend([&self.output.out, &self.list.names].into_iter().flatten().cloned());
        let system = Confinement::hiding(work);
        let wanted = if self.wrap.is_some() { without_the_system.clone() } else { system };
        match probe::prove(&wanted, handed_in) {
            Ok(()) => Ok(wanted),
            Err(reason) if path.is_dir() => Err(confinement::no_folder(reason)),
            Err(reason) => {
                console.notify(&confinement::one_file(reason));
                Ok(without_the_system)
            }
        }
    }

    fn judge_file(
        &self,
        path: &Path,
        explainer: &Explainer,
        console: &mut Console,
    ) -> Result<ExitCode> {
        let confinement = self.confinement(path, Some(path), console)?;
        let is_for_a_class = false;
        let runner = self.runner(confinement, is_for_a_class);
        let bar = progress_bar(runner.cases.len())?;
        let judgement = runner.judge(path, &folder::neighbours(path), &|| bar.inc(1));
        bar.finish_and_clear();
        self.report(&judgement, Some(path), runner.cases.len(), explainer, console)
    }

    /// A command gets no score, so the first failure ends the judging.
    fn judge_command(&self, explainer: &Explainer, console: &mut Console) -> Result<ExitCode> {
        let launch = Launch {
            program: self.command.first().cloned().unwrap_or_default(),
            arguments: self.command.iter().skip(1).cloned().collect(),
            environment: None,
            folder: ".".into(),
            timeout: self.timeout,
            most_stdout: MOST_OUTPUT_OF_A_COMMAND,
        };
        let input = self.input.unwrap_or(Input::Text);
        let run_as = RunAs::Command(launch.program.to_string_lossy().into(), input);
        let mut scripts = self.command.iter().map(Path::new).filter(|word| word.is_file());
        let source =
            scripts.find_map(|script| Language::read(script).ok()).map(|(_, source)| source);

        let cases = cases(self.problem);
        let bar = progress_bar(cases.len())?;
        let until_a_failure = |is_right| {
            bar.inc(1);
            if is_right { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut program = Program { launch, input, may_print_more: false };
        let (verdict, _) =
            judge(self.problem, &cases, &mut program, source.as_ref(), until_a_failure);
        bar.finish_and_clear();
        let judgement = Judgement::new(verdict, Vec::new(), run_as);
        self.report(&judgement, None, cases.len(), explainer, console)
    }

    fn report(
        &self,
        judgement: &Judgement,
        file: Option<&Path>,
        cases: usize,
        explainer: &Explainer,
        console: &mut Console,
    ) -> Result<ExitCode> {
        let explanation = feedback::text(&explainer.in_full(judgement));
        let printed = if self.json {
            let score = explainer.scoring.score(judgement);
            writeln!(console.out, "{}", json::report(judgement, file, score, explainer))
        } else if !judgement.has_a_score() {
            console.notify(&explanation);
            Ok(())
        } else if judgement.has_passed() {
            console.say(&words::passed(cases))
        } else if file.is_some() {
            console.say(&explanation.and(score(judgement, explainer)))
        } else {
            console.say(&explanation)
        };
        // The status is the verdict, even if nobody is reading.
        ignore_closed_pipe(printed.and_then(|()| console.out.flush()))?;
        Ok(if judgement.has_passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn score(judgement: &Judgement, explainer: &Explainer) -> Text {
    let scoring = explainer.scoring;
    let total = words::score(scoring.score(judgement).unwrap_or_default(), scoring.max());
    let mut lines = Text::default().and(total);
    for (what, points, _) in explainer.groups(judgement) {
        let points = Text::same(format!("{points:>7}"));
        lines = lines.and(Text::joined([points, what], &Text::same("  ")));
    }
    lines
}

/// A closed pipe is no error: the judging still counts.
fn ignore_closed_pipe(printed: io::Result<()>) -> io::Result<()> {
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

fn progress_bar(length: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len}")?.progress_chars("=> ");
    let bar = ProgressBar::new(length as u64).with_style(style);
    bar.tick();
    Ok(bar)
}
