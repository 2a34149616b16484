//! From a file to a judgement.

use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use super::cases::{Case, cases};
use super::diagnose::solves_spojs_twin;
use super::doubts::Trial;
use super::folder::original_name;
use super::harness::Harness;
use super::judge;
use super::languages::{self, BuildPlan, Entry, Language, TOOL};
use super::problem::Problem;
use super::program::{Input, Program};
use super::retry::{Retrying, sharing_the_machine};
use super::run::{Failure, Solver};
use super::scratch::{Scratch, TIME_TO_BUILD};
use super::source::{Function, Source};
use super::verdict::{Judgement, RunAs, Verdict};
use crate::text::{Text, judge, judge_doubts as words};

/// How many functions are tried in a file that has none with LeetCode's name.
const MOST_GUESSES: usize = 3;

pub struct Settings {
    pub problem: Problem,
    pub timeout: Duration,
    /// `None` finds out what each program reads.
    pub input: Option<Input>,
    /// The words that go before every command, such as a sandbox's.
    pub wrapper: Vec<String>,
    /// Whether there are enough files for precompiling to pay.
    pub is_for_a_class: bool,
}

pub struct Runner {
    settings: Settings,
    pub cases: Vec<Case>,
    /// One for each of [`languages::ALL`].
    toolchains: [Toolchain; languages::ALL.len()],
}

/// What is known about a language on this machine. Each is found out once, when first needed.
#[derive(Default)]
struct Toolchain {
    tool: OnceLock<Result<&'static str, Text>>,
    proof: OnceLock<Result<(), Text>>,
    precompiled: OnceLock<Option<(TempDir, String)>>,
}

/// One source, and where it is being judged.
struct Job<'a> {
    runner: &'a Runner,
    language: &'static Language,
    source: &'a Source,
    /// The student's other files, which this one may import.
    neighbours: &'a [PathBuf],
    scratch: Scratch<'a>,
    /// It is called after each case.
    tried: &'a dyn Fn(),
}

impl Runner {
    pub fn new(settings: Settings) -> Self {
        Self { cases: cases(settings.problem), settings, toolchains: Default::default() }
    }

    pub fn judge(&self, path: &Path, neighbours: &[PathBuf], tried: &dyn Fn()) -> Judgement {
        let attempt = || {
            let (language, source) = Language::read(path)?;
            if source.bare_code().is_empty() {
                return Err(words::EMPTY_FILE);
            }
            let judgement = self.job(language, &source, neighbours, tried)?.judge();
            // A pass is proof enough. Anything else counts only if a right program does pass here.
            if !judgement.has_passed() {
                self.toolchain(language).proof.get_or_init(|| self.prove(language)).clone()?;
            }
            Ok(judgement)
        };
        attempt().unwrap_or_else(Judgement::not_judged)
    }

    fn toolchain(&self, language: &Language) -> &Toolchain {
        let index = languages::ALL.iter().position(|it| it.name == language.name);
        &self.toolchains[index.unwrap_or_default()]
    }

    fn job<'a>(
        &'a self,
        language: &'static Language,
        source: &'a Source,
        neighbours: &'a [PathBuf],
        tried: &'a dyn Fn(),
    ) -> Result<Job<'a>, Text> {
        let tool =
            self.toolchain(language).tool.get_or_init(|| self.find_tool(language)).clone()?;
        let scratch = self.scratch(tool)?;
        Ok(Job { runner: self, language, source, neighbours, scratch, tried })
    }

    fn scratch(&self, tool: &'static str) -> Result<Scratch<'_>, Text> {
        Scratch::new(tool, &self.settings.wrapper).map_err(|error| judge::cannot_work(&error))
    }

    fn find_tool(&self, language: &Language) -> Result<&'static str, Text> {
        let mut first_complaint = None;
        for tool in language.tools {
            match self.scratch(tool)?.building(&format!("{TOOL} --version")).finish("") {
                (Ok(()), _) => return Ok(tool),
                (Err(_), printed) => first_complaint.get_or_insert(printed.stderr),
            };
        }
        let tool = language.tools[0].split(' ').next().unwrap_or_default();
        Err(words::no_tool(tool, language.needs, &first_complaint.unwrap_or_default()))
    }

    /// Builds and runs a program that is known to be right, on the smallest and the largest case.
    fn prove(&self, language: &'static Language) -> Result<(), Text> {
        let source = language.right_program();
        let job = self.job(language, &source, &[], &|| {})?;
        let failed = |said: &str| words::broken_tool(language.needs, said);
        let mut harness = match job.start(source.solutions(language.parameters)[0]) {
            Ok((harness, _)) => harness,
            Err(judgement) => match judgement.verdict {
                Verdict::CompileError(said) | Verdict::NotRun(said) => return Err(failed(&said)),
                Verdict::Passed | Verdict::Failed(_) => return Err(failed("")),
            },
        };
        let mut solver = Retrying::new(&mut harness);
        for Case { dungeon, .. } in self.cases.first().into_iter().chain(self.cases.last()) {
            let run = solver.run(dungeon);
            match run.outcome {
                Ok(answer) if answer == Problem::Classic.answer(dungeon) => {}
                Err(Failure::TimedOut) => {
                    return Err(words::too_slow_a_machine(self.settings.timeout));
                }
                _ => return Err(failed(&run.printed.stderr)),
            }
        }
        Ok(())
    }

    /// The file that speeds up a language's builds. If making it fails, they are only slower.
    fn precompiled(&self, language: &Language) -> Option<PathBuf> {
        let plan = language.precompile.filter(|_| self.settings.is_for_a_class)?;
        let toolchain = self.toolchain(language);
        let make = || {
            let (plan, tool) = (plan(), toolchain.tool.get()?.as_ref().ok()?);
            let scratch = self.scratch(tool).ok()?;
            scratch.write_our_files(&plan).ok()?;
            sharing_the_machine(|| scratch.building(&plan.build).finish("")).0.ok()?;
            Some((scratch.into_folder(), plan.file_name))
        };
        let (folder, name) = toolchain.precompiled.get_or_init(make).as_ref()?;
        Some(folder.path().join(name))
    }
}

impl Job<'_> {
    /// Tries each way of running it until one passes. Failing that, the best counts.
    fn judge(&self) -> Judgement {
        let mut best: Option<(Option<&Function>, Judgement)> = None;
        for function in self.ways_to_run() {
            let judgement = match function {
                Some(function) => self.as_a_function(function),
                None => self.as_a_program(),
            };
            if judgement.has_passed() {
                return judgement;
            }
            if best.as_ref().is_none_or(|(_, best)| progress(&judgement) > progress(best)) {
                best = Some((function, judgement));
            }
        }
        let Some((function, mut judgement)) = best else {
            return Judgement::not_judged(words::NOTHING_TO_CALL);
        };
        let (language, source) = (self.language, self.source);
        let is_input_known =
            self.runner.settings.input.is_some() || language.is_from_the_starter(source);
        let doubt =
            Trial { language, source, function, is_input_known, judgement: &judgement }.doubt();
        judgement.doubt = doubt.or(judgement.doubt);
        if let (None, Verdict::CompileError(_), Some(function)) =
            (&judgement.doubt, &judgement.verdict, function)
        {
            // If the file builds without our call or our headers, the error is ours.
            let is_sound = self.build(Entry::Nothing).is_ok()
                || (source.has_a_main() && self.build(Entry::Main).is_ok());
            if is_sound {
                return Judgement::not_judged(words::cannot_call(&function.name));
            }
        }
        judgement
    }

    /// Each is a function to call, or `None` to run the file as a program.
    fn ways_to_run(&self) -> Vec<Option<&Function>> {
        let functions = self.source.solutions(self.language.parameters);
        let is_named = functions.first().is_some_and(|function| function.has_leetcodes_name());
        let mut ways: Vec<_> = functions.into_iter().take(MOST_GUESSES).map(Some).collect();
        if ways.is_empty() || self.source.reads_input() {
            ways.insert(usize::from(is_named), None);
        }
        ways
    }

    fn as_a_function(&self, function: &Function) -> Judgement {
        match self.start(function) {
            Ok((mut harness, plan)) => {
                self.try_cases(&mut harness, RunAs::Function(function.name.clone()), &plan)
            }
            Err(judgement) => *judgement,
        }
    }

    fn start(&self, function: &Function) -> Result<(Harness, BuildPlan), Box<Judgement>> {
        let plan = self.build(Entry::Call(function))?;
        let launch = self.scratch.running(&plan.run, self.runner.settings.timeout);
        let harness = sharing_the_machine(|| Harness::start(launch));
        if let Some(run) = harness.failure_to_load() {
            let printed = self.translate(&run.printed.stderr, &plan);
            return Err(Judgement::not_run(words::cannot_load(&function.name), printed).into());
        }
        Ok((harness, plan))
    }

    fn as_a_program(&self) -> Judgement {
        let plan = match self.build(Entry::Main) {
            Ok(plan) => plan,
            Err(judgement) => return *judgement,
        };
        let Settings { input, timeout, problem, .. } = self.runner.settings;
        let launch = self.scratch.running(&plan.run, timeout);
        let mut program =
            Program { launch, input: input.unwrap_or(Input::Text), may_chatter: true };
        if input.is_none() {
            sharing_the_machine(|| program.choose_input());
        }
        let input = program.input;
        let judgement = self.try_cases(&mut program, RunAs::Program(input), &plan);
        let may_be_a_twin =
            problem == Problem::Classic && input == Input::Counted && !judgement.has_passed();
        if may_be_a_twin && solves_spojs_twin(&mut Retrying::new(&mut program)) {
            return Judgement::not_judged(words::SPOJS_TWIN);
        }
        judgement
    }

    fn try_cases(&self, solver: &mut dyn Solver, run_as: RunAs, plan: &BuildPlan) -> Judgement {
        let go_on = |_| {
            (self.tried)();
            ControlFlow::Continue(())
        };
        let Runner { settings, cases, .. } = self.runner;
        let solver = &mut Retrying::new(solver);
        let (mut verdict, groups) =
            judge(settings.problem, cases, solver, Some(self.source), go_on);
        if let Verdict::Failed(fault) = &mut verdict {
            fault.run.printed.stderr = self.translate(&fault.run.printed.stderr, plan);
        }
        Judgement::new(verdict, groups, run_as)
    }

    /// The error is that of the first plan, which is the usual one.
    fn build(&self, entry: Entry) -> Result<BuildPlan, Box<Judgement>> {
        let ours = |reason: Text| Box::new(Judgement::not_judged(reason));
        let mut first_error = None;
        for plan in (self.language.build_plans)(self.source, entry) {
            self.lay_out(&plan).map_err(|error| ours(judge::cannot_work(&error)))?;
            let shared = self.runner.precompiled(self.language);
            let link = shared.and_then(|file| self.link_to(&file));
            let (ending, printed) =
                sharing_the_machine(|| self.scratch.building(&plan.build).finish(""));
            // The student's program must not be able to change what the next one is built with.
            link.map_or(Ok(()), fs::remove_file)
                .map_err(|error| ours(judge::cannot_work(&error)))?;
            let said = self.translate(&(printed.stderr + &printed.stdout), &plan);
            match ending {
                Ok(()) => return Ok(plan),
                Err(Failure::CannotStart(reason)) => return Err(ours(judge::cannot_work(&reason))),
                Err(Failure::Interrupted) => return Err(ours(judge::INTERRUPTED)),
                Err(Failure::TimedOut) => return Err(ours(words::slow_build(TIME_TO_BUILD))),
                Err(_) if is_the_machines(&said) => {
                    return Err(ours(words::compiler_failed(&said)));
                }
                Err(_) => first_error.get_or_insert(said),
            };
        }
        let verdict = Verdict::CompileError(first_error.unwrap_or_default());
        Err(Judgement::new(verdict, Vec::new(), RunAs::Program(Input::Text)).into())
    }

    fn link_to(&self, file: &Path) -> Option<PathBuf> {
        let link = self.scratch.path(file.file_name()?.to_str()?);
        fs::hard_link(file, &link).ok().map(|()| link)
    }

    fn lay_out(&self, plan: &BuildPlan) -> io::Result<()> {
        self.scratch.write_our_files(plan)?;
        for (name, text) in self.helpers() {
            self.scratch.write(&name, &text)?;
        }
        self.scratch.write(&plan.file_name, &((self.language.adapt)(self.source) + &plan.ending))
    }

    /// The neighbours that it mentions, and those that they mention, under the student's own names.
    fn helpers(&self) -> Vec<(String, String)> {
        let own_name = original_name(&self.source.file_name);
        let mut helpers: Vec<(String, String)> = Vec::new();
        let mut unread = vec![self.source.text.clone()];
        while let Some(text) = unread.pop() {
            for path in self.neighbours {
                let name = original_name(&path.file_name().unwrap_or_default().to_string_lossy());
                let (stem, _) = name.rsplit_once('.').unwrap_or_default();
                let is_new = name != own_name && helpers.iter().all(|(taken, _)| *taken != name);
                if is_new
                    && text.contains(stem)
                    && let Ok((language, helper)) = Language::read(path)
                {
                    helpers.push((name, (language.adapt)(&helper)));
                    unread.push(helper.text);
                }
            }
        }
        helpers
    }

    fn translate(&self, output: &str, plan: &BuildPlan) -> String {
        self.scratch.translate(output, plan, &self.source.file_name)
    }
}

/// How far a way of running a file got, to choose among several.
fn progress(judgement: &Judgement) -> (usize, bool, bool) {
    let is_explained = judgement.diagnoses().iter().any(|diagnosis| diagnosis.name().is_some());
    let was_built = !matches!(judgement.verdict, Verdict::CompileError(_));
    (judgement.groups_passed.len(), is_explained, was_built)
}

/// Whether a compiler stopped for want of memory or disk, or crashed.
fn is_the_machines(said: &str) -> bool {
    let signs = regex!("No space left|[Oo]ut of memory|Cannot allocate|internal compiler|Killed");
    said.trim().is_empty() || signs.is_match(said)
}
