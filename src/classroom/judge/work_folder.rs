//! The folder in which one solution is built and run.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::confinement::{Confinement, Launcher, Stage};
use super::languages::{BuildPlan, EXECUTABLE, TOOL};
use super::process::{Launch, MOST_OUTPUT};
use super::tool::Tool;
use crate::terminal::temporary;

pub const TIME_TO_BUILD: Duration = Duration::from_secs(60);
/// A process may use this much processor time beyond its timeout before the system kills it. It
/// covers starting up, a runtime's other threads, and the earlier cases of a harness.
const SPARE_PROCESSOR_TIME: Duration = Duration::from_secs(30);

pub struct WorkFolder<'a> {
    folder: TempDir,
    tool: &'a Tool,
    confinement: &'a Confinement,
}

impl<'a> WorkFolder<'a> {
    pub fn new(tool: &'a Tool, confinement: &'a Confinement) -> io::Result<Self> {
        Ok(Self { folder: temporary::folder()?, tool, confinement })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        fs::write(path, text)
    }

    pub fn write_our_files(&self, plan: &BuildPlan) -> io::Result<()> {
        plan.other_files.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    pub fn into_folder(self) -> TempDir {
        self.folder
    }

    pub fn building(&self, command: &str) -> Launch {
        self.launch(command, TIME_TO_BUILD, Stage::Build)
    }

    pub fn running(&self, command: &str, timeout: Duration) -> Launch {
        self.launch(command, timeout, Stage::Run)
    }

    /// A compiler's or a runtime's words about the student's file, without the lines about ours.
    pub fn in_students_terms(&self, output: &str, plan: &BuildPlan, file_name: &str) -> String {
        let is_ours = regex!(r"from (\./)?(harness|<)|harness\.cjs|node:|Harness\.|reflect\.");
        let folder = format!("{}{}", self.folder.path().display(), std::path::MAIN_SEPARATOR);
        let output = output.replace("file://", "").replace(&folder, "");
        let output = regex!(r"import java\.util\.\*; import .*Math\.\*; ").replace_all(&output, "");
        let lines = output.lines().filter(|line| !is_ours.is_match(line));
        lines.map(|line| line.replace(&plan.file_name, file_name) + "\n").collect()
    }

    fn launch(&self, command: &str, timeout: Duration, stage: Stage) -> Launch {
        let folder = self.folder.path();
        let Launcher { words: confining, environment } =
            self.confinement.launcher(stage, folder, &self.tool.installations);
        let mut words: Vec<OsString> = Vec::new();
        if cfg!(unix) {
            let script = format!("{{ {}; }} 2>/dev/null; exec \"$@\"", limits(stage, timeout));
            words.extend(["/bin/sh", "-c", &script, "sh"].map(OsString::from));
        }
        words.extend(confining);
        let executable = self.path(&format!("program{}", std::env::consts::EXE_SUFFIX));
        for word in command.replace(TOOL, self.tool.command).split_whitespace() {
            words.push(if word == EXECUTABLE { executable.clone().into() } else { word.into() });
        }
        Launch {
            program: words.remove(0),
            arguments: words,
            environment,
            folder: folder.into(),
            timeout,
            most_stdout: MOST_OUTPUT,
        }
    }
}

/// The shell's commands for limits that the system enforces, even if the judge has been killed.
fn limits(stage: Stage, timeout: Duration) -> String {
    const GIBIBYTE: u64 = 1 << 30;
    let (memory, file) = match stage {
        Stage::Build => (4 * GIBIBYTE, GIBIBYTE),
        Stage::Run => (GIBIBYTE, 2 * MOST_OUTPUT),
    };
    let (kibibytes, blocks) = (memory / 1024, file / 512);
    let seconds = timeout.saturating_mul(2).saturating_add(SPARE_PROCESSOR_TIME).as_secs();
    // The stack has room for a large local array.
    format!(
        "ulimit -t {seconds}; ulimit -d {kibibytes}; ulimit -f {blocks}; ulimit -c 0; \
         ulimit -s 32768"
    )
}
