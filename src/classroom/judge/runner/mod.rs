//! From a file to a judgement. This finds and checks each language's tools, and `job` uses them.

mod job;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use self::job::Job;
use super::cases::{Case, cases};
use super::confinement::Confinement;
use super::languages::{self, Language, TOOL};
use super::problem::JudgedProblem;
use super::program::Input;
use super::retry::{Retrying, sharing_the_machine};
use super::run::{Failure, Solver};
use super::tool::{self, Tool};
use super::verdict::{Judgement, Verdict};
use super::work_folder::WorkFolder;
use crate::text::{Text, judge, judge_doubts as words};

pub struct Settings {
    pub problem: JudgedProblem,
    pub timeout: Duration,
    /// `None` finds out what each program reads.
    pub input: Option<Input>,
    pub confinement: Confinement,
    /// This seed decides the dungeons that no program can have seen.
    pub fresh_seed: u64,
    /// Whether there are enough files for precompiling to pay.
    pub is_for_a_class: bool,
}

pub struct Runner {
    settings: Settings,
    pub cases: Vec<Case>,
    /// One for each of [`languages::ALL`].
    toolchains: [Toolchain; languages::ALL.len()],
}

/// What is known about a language on this machine. Each fact is found out once, when first needed.
#[derive(Default)]
struct Toolchain {
    tool: OnceLock<Result<Tool, Text>>,
    self_test: OnceLock<Result<(), Text>>,
    precompiled: OnceLock<Option<(TempDir, String)>>,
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
            // Without its tool, nothing can be said about a file.
            self.work_folder(language)?;
            let judgement =
                Job { runner: self, language, source: &source, neighbours, tried }.judge();
            // A pass is proof enough. Anything else counts only if a right program does pass here.
            if !judgement.has_passed() {
                let toolchain = self.toolchain(language);
                toolchain.self_test.get_or_init(|| self.self_test(language)).clone()?;
            }
            Ok(judgement)
        };
        attempt().unwrap_or_else(Judgement::not_judged)
    }

    fn toolchain(&self, language: &Language) -> &Toolchain {
        let index = languages::ALL.iter().position(|known| known.name == language.name);
        &self.toolchains[index.unwrap_or_default()]
    }

    fn work_folder(&self, language: &Language) -> Result<WorkFolder<'_>, Text> {
        let found = self.toolchain(language).tool.get_or_init(|| self.find_tool(language));
        let tool = found.as_ref().map_err(Text::clone)?;
        WorkFolder::new(tool, &self.settings.confinement)
            .map_err(|error| judge::cannot_work(&error))
    }

    /// No student's code is run here, so only a wrapper applies: it may bring tools of its own.
    fn find_tool(&self, language: &Language) -> Result<Tool, Text> {
        let confinement = match &self.settings.confinement {
            Confinement::System { .. } => &Confinement::None,
            other => other,
        };
        let mut first_complaint = None;
        for &command in language.tools {
            let tool = Tool::named(command);
            let work_folder =
                WorkFolder::new(&tool, confinement).map_err(|error| judge::cannot_work(&error))?;
            let question = format!("{TOOL} {}", language.where_it_is);
            let (ending, printed) = work_folder.building(&question).finish("");
            if ending.is_ok() {
                return Ok(Tool::located(command, &(printed.stdout + &printed.stderr)));
            }
            first_complaint.get_or_insert(printed.stderr);
        }
        let name = tool::name_in(language.tools[0]);
        Err(words::no_tool(name, language.needs, &first_complaint.unwrap_or_default()))
    }

    /// Builds and runs a program that is known to be right, on the smallest and the largest case.
    fn self_test(&self, language: &'static Language) -> Result<(), Text> {
        let source = language.right_program();
        let job = Job { runner: self, language, source: &source, neighbours: &[], tried: &|| {} };
        let failed = |said: &str| words::broken_tool(language.needs, said);
        let (mut harness, _built) = match job.start(source.solutions(language.parameters)[0]) {
            Ok(started) => started,
            Err(judgement) => match judgement.verdict {
                Verdict::CompileError(said) | Verdict::NotRun(said) => return Err(failed(&said)),
                Verdict::Passed | Verdict::Failed(_) => return Err(failed("")),
            },
        };
        let mut solver = Retrying::new(&mut harness);
        for Case { dungeon, .. } in self.cases.first().into_iter().chain(self.cases.last()) {
            let run = solver.run(dungeon);
            match run.outcome {
                Ok(answer) if answer == JudgedProblem::Classic.answer(dungeon) => {}
                Err(Failure::TimedOut) => {
                    return Err(words::too_slow_a_machine(self.settings.timeout));
                }
                _ => return Err(failed(&run.printed.stderr)),
            }
        }
        Ok(())
    }

    /// The file that speeds up a language's builds. Without the file, the builds are only slower.
    fn precompiled(&self, language: &Language) -> Option<PathBuf> {
        let plan = language.precompile.filter(|_| self.settings.is_for_a_class)?;
        let make = || {
            let plan = plan();
            let work_folder = self.work_folder(language).ok()?;
            work_folder.write_our_files(&plan).ok()?;
            let (ending, _) = sharing_the_machine(|| work_folder.building(&plan.build).finish(""));
            ending.ok()?;
            Some((work_folder.into_folder(), plan.file_name))
        };
        let (folder, name) = self.toolchain(language).precompiled.get_or_init(make).as_ref()?;
        Some(folder.path().join(name))
    }
}
