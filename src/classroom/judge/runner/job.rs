//! Building one source file, and trying each way of running it.

use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::{Runner, Settings};
use crate::classroom::judge::folder::original_name;
use crate::classroom::judge::functions::Function;
use crate::classroom::judge::harness::Harness;
use crate::classroom::judge::languages::{BuildPlan, Entry, Language};
use crate::classroom::judge::program::{Input, Program};
use crate::classroom::judge::retry::{Retrying, sharing_the_machine};
use crate::classroom::judge::run::{Failure, Solver};
use crate::classroom::judge::source::Source;
use crate::classroom::judge::verdict::{Judgement, RunAs, Verdict};
use crate::classroom::judge::work_folder::{TIME_TO_BUILD, WorkFolder};
use crate::classroom::judge::{fault_when_fresh, judge};
use crate::text::{Text, judge, judge_doubts as words};

/// How many functions are tried in a file that has none with LeetCode's name.
const MOST_GUESSES: usize = 3;

/// One source, and where it is being judged.
pub struct Job<'a> {
    pub runner: &'a Runner,
    pub language: &'static Language,
    pub source: &'a Source,
    /// The student's other files, which the source may import.
    pub neighbours: &'a [PathBuf],
    /// The job calls this after each case.
    pub tried: &'a dyn Fn(),
}

/// Each build has a new folder, so we never write where a student's program has already run.
pub struct Built<'a> {
    work_folder: WorkFolder<'a>,
    plan: BuildPlan,
}

impl<'a> Job<'a> {
    /// Tries each way of running the source until one passes. If none does, the best counts.
    pub fn judge(&self) -> Judgement {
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
            return Judgement::not_judged(words::EMPTY_FILE);
        };
        // If we had to guess which function to call, the points that it won may be too few.
        if let Some(function) = function
            && (self.source.has_versions_of(function) || !function.has_a_known_name())
        {
            judgement.doubt.get_or_insert(words::guessed_function(&function.name));
        }
        judgement
    }

    /// Each way is a function to call, or `None` to run the file as a program.
    fn ways_to_run(&self) -> Vec<Option<&Function>> {
        let functions = self.source.solutions(self.language.parameters);
        let is_named = functions.first().is_some_and(|function| function.has_leetcodes_name());
        let mut ways: Vec<_> = functions.into_iter().take(MOST_GUESSES).map(Some).collect();
        if ways.is_empty() || self.source.reads_input() {
            // Only a function with LeetCode's name is tried before the whole program.
            let place = if is_named { 1 } else { 0 };
            ways.insert(place, None);
        }
        ways
    }

    fn as_a_function(&self, function: &Function) -> Judgement {
        match self.start(function) {
            Ok((mut harness, built)) => self.try_cases(&mut harness, RunAs::Function, &built),
            Err(judgement) => *judgement,
        }
    }

    pub fn start(&self, function: &Function) -> Result<(Harness, Built<'a>), Box<Judgement>> {
        let built = self.build(Entry::Call(function))?;
        let launch = built.work_folder.running(&built.plan.run, self.runner.settings.timeout);
        let harness = sharing_the_machine(|| Harness::start(launch));
        if let Some(run) = harness.failure_to_load() {
            let printed = self.in_students_terms(&run.printed.stderr, &built);
            return Err(Judgement::not_run(words::cannot_load(&function.name), printed).into());
        }
        Ok((harness, built))
    }

    fn as_a_program(&self) -> Judgement {
        let built = match self.build(Entry::Main) {
            Ok(built) => built,
            Err(judgement) => return *judgement,
        };
        let Settings { input, timeout, .. } = self.runner.settings;
        let launch = built.work_folder.running(&built.plan.run, timeout);
        let mut program =
            Program { launch, input: input.unwrap_or(Input::Text), may_print_more: true };
        if input.is_none() {
            sharing_the_machine(|| program.choose_input());
        }
        let input = program.input;
        self.try_cases(&mut program, RunAs::Program(input), &built)
    }

    fn try_cases(&self, solver: &mut dyn Solver, run_as: RunAs, built: &Built) -> Judgement {
        let go_on = |_| {
            (self.tried)();
            ControlFlow::Continue(())
        };
        let Runner { settings, cases, .. } = self.runner;
        let solver = &mut Retrying::new(solver);
        let (mut verdict, groups) =
            judge(settings.problem, cases, solver, Some(self.source), go_on);
        let mut doubt = None;
        if verdict == Verdict::Passed
            && let Some(fault) = fault_when_fresh(settings.problem, settings.fresh_seed, solver)
        {
            verdict = Verdict::Failed(fault);
            doubt = Some(words::FAILS_WHEN_FRESH);
        }
        if let Verdict::Failed(fault) = &mut verdict {
            fault.run.printed.stderr = self.in_students_terms(&fault.run.printed.stderr, built);
            if fault.run.outcome.as_ref().is_err_and(Failure::was_killed) {
                doubt = Some(words::KILLED);
            }
        }
        Judgement { verdict, groups_passed: groups, run_as, doubt }
    }

    /// The error is that of the first plan, which is the usual one.
    fn build(&self, entry: Entry) -> Result<Built<'a>, Box<Judgement>> {
        let ours = |reason: Text| Box::new(Judgement::not_judged(reason));
        let mut first_error = None;
        for plan in (self.language.build_plans)(self.source, entry) {
            let built =
                Built { work_folder: self.runner.work_folder(self.language).map_err(ours)?, plan };
            self.lay_out(&built).map_err(|error| ours(judge::cannot_work(&error)))?;
            let shared = self.runner.precompiled(self.language);
            let link = shared.and_then(|file| link_to(&file, &built.work_folder));
            let (ending, printed) =
                sharing_the_machine(|| built.work_folder.building(&built.plan.build).finish(""));
            // The student's program must not be able to change what the next one is built with.
            if let Some(link) = link {
                fs::remove_file(link).map_err(|error| ours(judge::cannot_work(&error)))?;
            }
            let said = self.in_students_terms(&(printed.stderr + &printed.stdout), &built);
            match ending {
                Ok(()) => return Ok(built),
                Err(Failure::CannotStart(reason)) => return Err(ours(judge::cannot_work(&reason))),
                Err(Failure::Interrupted) => return Err(ours(judge::INTERRUPTED)),
                Err(Failure::TimedOut) => return Err(ours(words::slow_build(TIME_TO_BUILD))),
                Err(_) => first_error.get_or_insert(said),
            };
        }
        let verdict = Verdict::CompileError(first_error.unwrap_or_default());
        Err(Judgement::new(verdict, Vec::new(), RunAs::Program(Input::Text)).into())
    }

    fn lay_out(&self, Built { work_folder, plan }: &Built) -> io::Result<()> {
        work_folder.write_our_files(plan)?;
        for (name, text) in self.helpers() {
            work_folder.write(&name, &text)?;
        }
        let adapted = (self.language.adapt)(self.source);
        work_folder.write(&plan.file_name, &(adapted + &plan.ending))
    }

    /// The name and text of each neighbour that the source mentions, directly or through another.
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

    fn in_students_terms(&self, output: &str, built: &Built) -> String {
        built.work_folder.in_students_terms(output, &built.plan, &self.source.file_name)
    }
}

fn link_to(file: &Path, work_folder: &WorkFolder) -> Option<PathBuf> {
    let link = work_folder.path(file.file_name()?.to_str()?);
    fs::hard_link(file, &link).ok()?;
    Some(link)
}

/// How far a way of running a file got, to choose among several.
fn progress(judgement: &Judgement) -> (usize, bool, bool) {
    let is_explained = judgement.diagnoses().iter().any(|diagnosis| diagnosis.name().is_some());
    let was_built = !matches!(judgement.verdict, Verdict::CompileError(_));
    (judgement.groups_passed.len(), is_explained, was_built)
}
