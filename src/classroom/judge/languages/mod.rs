//! The languages that the judge can build. Each is one description here, and one harness in
//! `assets/harness`.

macro_rules! harness {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/harness/", $name))
    };
}

mod c;
mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::Path;

use super::functions::Function;
use super::problem::JudgedProblem;
use super::source::Source;
use super::syntax::Syntax;
use crate::text::Text;
use crate::text::judge::{self as words, PYTHON};

pub const ALL: [&Language; 6] =
    [&python::PYTHON, &cpp::CPP, &java::JAVA, &rust::RUST, &javascript::JAVASCRIPT, &c::C];
const ARCHIVES: [&str; 7] = ["zip", "rar", "7z", "tar", "gz", "tgz", "jar"];

/// In a command, this stands for the compiler or interpreter that was found.
pub const TOOL: &str = "{tool}";
/// In a command, this stands for the compiled program.
pub const EXECUTABLE: &str = "{executable}";

pub struct Language {
    /// The language's name on the command line.
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    /// The commands that may build a file. The first that runs is used.
    pub tools: &'static [&'static str],
    /// Arguments that show that the tool runs. If it can, it prints where it is installed.
    pub where_it_is: &'static str,
    /// The oldest version that will do.
    pub needs: &'static str,
    /// How many parameters LeetCode's function has.
    pub parameters: usize,
    /// A file's text as it goes into the work folder. Its lines keep their numbers.
    pub adapt: fn(&Source) -> String,
    /// The ways to build a file. The first that works is used.
    pub build_plans: fn(&Source, Entry) -> Vec<BuildPlan>,
    /// Work that is done once for a class, and makes a file that speeds up each build.
    pub precompile: Option<fn() -> BuildPlan>,
    /// A whole program with the reading done. `{task}` and `{body}` are filled in.
    pub program_starter: &'static str,
    /// Only the function, as LeetCode gives it.
    pub function_starter: &'static str,
    pub empty_body: &'static str,
    /// A body for the function that is known to be right, and uses what `needs` promises.
    pub right_body: &'static str,
}

/// Where a file is entered.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    /// The harness calls this function on each case.
    Call(&'a Function),
    /// The file is a program that reads standard input.
    Main,
}

/// The commands are words with spaces between them. No shell reads them.
#[derive(Default)]
pub struct BuildPlan {
    /// What the student's file is called in the work folder or, in precompiling, what is made.
    pub file_name: String,
    /// What is added to the end of the student's file.
    pub ending: String,
    pub other_files: Vec<(&'static str, String)>,
    pub build: String,
    pub run: String,
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        ALL.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The file at `path`, and its language.
    pub fn read(path: &Path) -> Result<(&'static Self, Source), Text> {
        if is_an_archive(path) {
            return Err(words::still_packed(path));
        }
        let known = || ALL.map(|language| language.extensions[0]);
        let language = Self::of(path).ok_or_else(|| words::not_a_source(path, &known()))?;
        Ok((language, Source::read(path, language.syntax)?))
    }

    pub fn starter(&self, problem: JudgedProblem, is_a_function: bool) -> String {
        let starter = if is_a_function { self.function_starter } else { self.program_starter };
        let filled = starter.replace("{task}", problem.task()).replace("{body}", self.empty_body);
        filled.replace("{judge}", problem.command()).replace("python3", PYTHON)
    }

    /// A solution that must pass, or else the fault is in the machine.
    pub fn right_program(&self) -> Source {
        let text = self.function_starter.replace("{body}", self.right_body);
        Source::new(&format!("right.{}", self.extensions[0]), self.syntax, &text)
    }
}

pub fn is_an_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ARCHIVES.iter().any(|archive| extension.eq_ignore_ascii_case(archive))
}

fn unchanged(source: &Source) -> String {
    source.text.clone()
}
