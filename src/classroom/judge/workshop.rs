//! From a file to a judgement: each is built and run in a scratch folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::cases::{Case, Group, cases};
use super::harness::Harness;
use super::language::Language;
use super::process::{Launch, MOST_OUTPUT};
use super::program::{Input, Program};
use super::recipe::{self, EXECUTABLE, Recipe};
use super::run::{Failure, Solver};
use super::source::{Function, Source};
use super::{Judgement, Shape, Verdict, judge};
use crate::text::{Text, judge as words};

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const GIBIBYTES_TO_BUILD: u64 = 4;
const GIBIBYTES_TO_RUN: u64 = 1;
/// Stands for the scratch folder in the teacher's wrapper.
const FOLDER: &str = "{dir}";

pub struct Workshop {
    pub cases: Vec<Case>,
    timeout: Duration,
    /// `None` finds out what each program reads.
    input: Option<Input>,
    /// The words that go before every command, such as a sandbox's.
    wrapper: Vec<String>,
    /// Whether each of [`Language::ALL`] is installed, once that has been asked.
    tools: [OnceLock<Result<(), Text>>; Language::ALL.len()],
}

/// One source, and where it is being judged.
struct Job<'a> {
    source: &'a Source,
    neighbours: &'a [PathBuf],
    folder: &'a Path,
}

impl Workshop {
    pub fn new(timeout: Duration, input: Option<Input>, wrapper: Vec<String>) -> Self {
        Self { cases: cases(), timeout, input, wrapper, tools: Default::default() }
    }

    /// `neighbours` are the files that it may import. `tried` is called after each case.
    pub fn judge(&self, path: &Path, neighbours: &[PathBuf], tried: &dyn Fn()) -> Judgement {
        let attempt = || {
            let source = Source::read(path)?;
            let scratch = tempfile::tempdir().map_err(|error| words::cannot_work(&error))?;
            let job = Job { source: &source, neighbours, folder: scratch.path() };
            let tools = &self.tools[source.language as usize];
            tools.get_or_init(|| self.find_tools(&job)).clone()?;
            Ok(self.judge_job(&job, tried))
        };
        attempt().unwrap_or_else(|reason| self.decline(reason))
    }

    pub fn decline(&self, reason: Text) -> Judgement {
        self.judgement(Verdict::NotJudged(reason), Vec::new(), Shape::Function)
    }

    fn judgement(&self, verdict: Verdict, groups_passed: Vec<Group>, shape: Shape) -> Judgement {
        Judgement { verdict, groups_passed, shape, timeout: self.timeout }
    }

    fn find_tools(&self, job: &Job) -> Result<(), Text> {
        let probe = recipe::probe(job.source.language);
        let (ending, printed) = self.building(&probe, job).finish("");
        let tool = probe.split(' ').next().unwrap_or_default();
        ending.map_err(|_| words::no_tool(tool, &printed.stderr))
    }

    /// A function is called if it can be. One that cannot may still be part of a whole program.
    fn judge_job(&self, job: &Job, tried: &dyn Fn()) -> Judgement {
        if let Some(function) = job.source.solution() {
            let is_only_a_function = !job.source.reads_input();
            match self.build(job, Some(&function)) {
                Ok(recipe) => {
                    let mut harness = Harness::start(self.running(&recipe.run, job));
                    if harness.is_ready() || is_only_a_function {
                        return self.try_cases(&mut harness, Shape::Function, job, &recipe, tried);
                    }
                }
                Err(verdict) if is_only_a_function => {
                    return self.judgement(*verdict, Vec::new(), Shape::Function);
                }
                Err(_) => {}
            }
        }
        let input = self.input.unwrap_or(Input::Text);
        let recipe = match self.build(job, None) {
            Ok(recipe) => recipe,
            Err(verdict) => return self.judgement(*verdict, Vec::new(), Shape::Program(input)),
        };
        let mut program =
            Program { launch: self.running(&recipe.run, job), input, may_chatter: true };
        if self.input.is_none() {
            program.choose_input();
        }
        let shape = Shape::Program(program.input);
        self.try_cases(&mut program, shape, job, &recipe, tried)
    }

    fn try_cases(
        &self,
        solver: &mut dyn Solver,
        shape: Shape,
        job: &Job,
        recipe: &Recipe,
        tried: &dyn Fn(),
    ) -> Judgement {
        let go_on = |_| {
            tried();
            ControlFlow::Continue(())
        };
        let (mut verdict, groups) = judge(&self.cases, solver, Some(job.source), go_on);
        if let Verdict::Failed(fault) = &mut verdict {
            fault.run.printed.stderr = job.translate(&fault.run.printed.stderr, recipe);
        }
        self.judgement(verdict, groups, shape)
    }

    fn build(&self, job: &Job, function: Option<&Function>) -> Result<Recipe, Box<Verdict>> {
        let recipe = Recipe::new(job.source, function);
        job.lay_out(&recipe).map_err(|error| Verdict::NotJudged(words::cannot_work(&error)))?;
        let (ending, printed) = self.building(&recipe.build, job).finish("");
        let said = job.translate(&(printed.stderr + &printed.stdout), &recipe);
        Err(Box::new(match ending {
            Ok(()) => return Ok(recipe),
            Err(Failure::CannotStart(reason)) => Verdict::NotJudged(words::cannot_work(&reason)),
            Err(Failure::Interrupted) => Verdict::NotJudged(words::INTERRUPTED),
            Err(Failure::TimedOut) => Verdict::NotJudged(words::slow_build(TIME_TO_BUILD)),
            Err(_) => Verdict::CompileError(said),
        }))
    }

    fn building(&self, command: &str, job: &Job) -> Launch {
        self.launch(command, job.folder, TIME_TO_BUILD, GIBIBYTES_TO_BUILD)
    }

    fn running(&self, command: &str, job: &Job) -> Launch {
        self.launch(command, job.folder, self.timeout, GIBIBYTES_TO_RUN)
    }

    fn launch(&self, command: &str, folder: &Path, timeout: Duration, gibibytes: u64) -> Launch {
        let mut words: Vec<OsString> = Vec::new();
        if cfg!(unix) {
            // Memory in KiB, and the size of any one file in blocks of 512 bytes.
            let (memory, file) = (gibibytes << 20, MOST_OUTPUT * 2 / 512);
            let limits = format!("ulimit -d {memory}; ulimit -f {file}; ulimit -c 0");
            let script = format!("{{ {limits}; }} 2>/dev/null; exec \"$@\"");
            words.extend(["sh", "-c", &script, "sh"].map(OsString::from));
        }
        for word in &self.wrapper {
            words.push(word.replace(FOLDER, &folder.to_string_lossy()).into());
        }
        let executable = folder.join(format!("program{}", std::env::consts::EXE_SUFFIX));
        for word in command.split_whitespace() {
            words.push(if word == EXECUTABLE { executable.clone().into() } else { word.into() });
        }
        let program = words.remove(0);
        let folder = folder.into();
        Launch { program, arguments: words, folder, timeout, most_stdout: MOST_OUTPUT }
    }
}

impl Job<'_> {
    fn lay_out(&self, recipe: &Recipe) -> io::Result<()> {
        for helper in self.helpers() {
            fs::write(self.folder.join(&helper.file_name), recipe::adapted(&helper))?;
        }
        fs::create_dir_all(self.folder.join("bits"))?;
        for (name, text) in &recipe.other_files {
            fs::write(self.folder.join(name), text)?;
        }
        fs::write(self.folder.join(&recipe.file_name), &recipe.text)
    }

    /// The neighbours that it mentions by name.
    fn helpers(&self) -> impl Iterator<Item = Source> {
        let is_mentioned = |path: &&PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            Language::of(path) == Some(self.source.language) && self.source.text.contains(&*stem)
        };
        let helpers = self.neighbours.iter().filter(is_mentioned).flat_map(|it| Source::read(it));
        helpers.filter(|helper| helper.file_name != self.source.file_name)
    }

    fn translate(&self, output: &str, recipe: &Recipe) -> String {
        let folder = format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR);
        recipe.translate(&output.replace(&folder, ""), self.source)
    }
}
