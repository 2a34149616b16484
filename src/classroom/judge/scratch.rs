//! The folder in which one solution is built and run.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::languages::{BuildPlan, EXECUTABLE, TOOL};
use super::process::{Launch, MOST_OUTPUT};
use crate::classroom::temporary;

pub const TIME_TO_BUILD: Duration = Duration::from_secs(60);
/// Stands for the scratch folder in the teacher's wrapper.
const FOLDER: &str = "{dir}";

pub struct Scratch<'a> {
    folder: TempDir,
    /// The compiler or interpreter.
    tool: &'a str,
    /// The words that go before every command, such as a sandbox's.
    wrapper: &'a [String],
}

/// In KiB.
struct Limits {
    memory: u64,
    file: u64,
}

impl<'a> Scratch<'a> {
    pub fn new(tool: &'a str, wrapper: &'a [String]) -> io::Result<Self> {
        Ok(Self { folder: temporary::folder()?, tool, wrapper })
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
        self.launch(command, TIME_TO_BUILD, &Limits { memory: 4 << 20, file: 1 << 20 })
    }

    pub fn running(&self, command: &str, timeout: Duration) -> Launch {
        self.launch(command, timeout, &Limits { memory: 1 << 20, file: (2 * MOST_OUTPUT) >> 10 })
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

    fn launch(&self, command: &str, timeout: Duration, limits: &Limits) -> Launch {
        let folder = self.folder.path();
        let mut words: Vec<OsString> = Vec::new();
        if cfg!(unix) {
            // A file's size is in blocks of 512 bytes. The stack has room for a large local array.
            let (memory, blocks) = (limits.memory, 2 * limits.file);
            let limits =
                format!("ulimit -d {memory}; ulimit -f {blocks}; ulimit -c 0; ulimit -s 32768");
            let script = format!("{{ {limits}; }} 2>/dev/null; exec \"$@\"");
            words.extend(["sh", "-c", &script, "sh"].map(OsString::from));
        }
        for word in self.wrapper {
            words.push(word.replace(FOLDER, &folder.to_string_lossy()).into());
        }
        let executable = self.path(&format!("program{}", std::env::consts::EXE_SUFFIX));
        for word in command.replace(TOOL, self.tool).split_whitespace() {
            words.push(if word == EXECUTABLE { executable.clone().into() } else { word.into() });
        }
        let program = words.remove(0);
        Launch {
            program,
            arguments: words,
            folder: folder.into(),
            timeout,
            most_stdout: MOST_OUTPUT,
        }
    }
}
