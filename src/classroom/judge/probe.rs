//! Proving that a confinement works, before any student's program is run under it.

use std::fs;
use std::path::{self, Path};

use super::confinement::Confinement;
use super::tool::Tool;
use super::work_folder::{TIME_TO_BUILD, WorkFolder};
use crate::terminal::temporary;
use crate::text::{Text, confinement as words, judge};

/// This script tries to add to the first file that it is given, and to read them all.
const PROBE: &str = r#"
(echo changed >>"$1") 2>/dev/null
for file; do (true <"$file") 2>/dev/null && echo read; done
echo mine >own && echo ran
"#;

/// The error says why programs cannot be confined. `handed_in` is a real file among the work.
pub fn prove(confinement: &Confinement, handed_in: Option<&Path>) -> Result<(), Text> {
    if cfg!(windows) && matches!(confinement, Confinement::System { .. }) {
        return Err(words::NOT_ON_WINDOWS);
    }
    let failed = |error| judge::cannot_work(&error);
    let elsewhere = temporary::folder().map_err(failed)?;
    let bait = elsewhere.path().join("bait");
    fs::write(&bait, "").map_err(failed)?;

    let shell = Tool::named("/bin/sh");
    let work_folder = WorkFolder::new(&shell, confinement).map_err(failed)?;
    let mut launch = work_folder.running("/bin/sh -c", TIME_TO_BUILD);
    launch.arguments.extend([PROBE.into(), "probe".into(), bait.clone().into()]);
    if let Some(file) = handed_in {
        launch.arguments.push(path::absolute(file).map_err(failed)?.into());
    }
    let (_, printed) = launch.finish("");

    let said = |word: &str| printed.stdout.lines().any(|line| line == word);
    if !fs::read(&bait).is_ok_and(|contents| contents.is_empty()) {
        Err(words::PROBE_WROTE)
    } else if said("read") {
        Err(words::PROBE_READ)
    } else if !said("ran") {
        Err(words::probe_did_not_run(&printed.stderr))
    } else {
        Ok(())
    }
}
