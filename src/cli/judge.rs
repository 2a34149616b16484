//! `dungeon judge`

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::options::Console;
use super::output::Output;
use crate::classroom::judge::program::Program;
use crate::classroom::judge::{Diagnosis, Failure, Verdict, cases, judge};
use crate::dungeon::Dungeon;
use crate::dungeon::write::Format;
use crate::export::plain;
use crate::lesson::Chapter;
use crate::lesson::code::Language;
use crate::text::{Text, judge as words};

const MOST_ROOMS_SHOWN: usize = 150;

#[derive(Args)]
#[command(after_help = "The program runs with your rights. This is not a sandbox.")]
#[command(mut_arg("out", |out| out.requires("starter").conflicts_with("command")))]
#[command(mut_arg("force", |force| force.conflicts_with("command")))]
pub struct Judge {
    /// What the program gets on standard input
    #[arg(long, default_value = "text")]
    input: Input,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// Print a program to start from, and exit
    #[arg(long, value_name = "LANGUAGE", conflicts_with_all = ["command", "input", "json"])]
    starter: Option<Language>,
    #[command(flatten)]
    output: Output,
    /// The program and its arguments
    #[arg(last = true, required_unless_present = "starter")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Input {
    /// A "rows cols" line, then the rows
    Text,
    /// Nested lists on one line
    Json,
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
        let Some((command, arguments)) = self.command.split_first() else {
            let language = self.starter.unwrap_or(Language::Python);
            let starter = language.starter().replace("python3", words::PYTHON);
            self.output.write(&starter, console)?;
            return Ok(ExitCode::SUCCESS);
        };
        let input = match self.input {
            Input::Text => Format::Text,
            Input::Json => Format::Json,
        };
        let program = Program {
            command: command.clone(),
            arguments: arguments.into(),
            input,
            timeout: self.timeout,
            interrupted: Arc::default(),
        };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&program.interrupted))?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&program.interrupted))?;
        }
        let cases = cases();
        let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len}")?.progress_chars("=> ");
        let bar = ProgressBar::new(cases.len() as u64).with_style(style);
        let verdict = judge(&cases, |dungeon| program.run(dungeon), || bar.inc(1));
        bar.finish_and_clear();

        let printed = if self.json {
            writeln!(console.out, "{}", report(&verdict, &program))
        } else {
            explain(&verdict, &program, cases.len(), console)
        };
        // The status is the verdict, even if nobody is reading.
        if let Err(error) = printed.and_then(|()| console.out.flush())
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            return Err(error.into());
        }
        Ok(if verdict == Verdict::Passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn report(verdict: &Verdict, program: &Program) -> serde_json::Value {
    let rows = |dungeon: &Dungeon| json!(dungeon.rows().collect::<Vec<_>>());
    match verdict {
        Verdict::Passed => json!({ "passed": true, "verdict": "passed" }),
        Verdict::Wrong { dungeon, expected, got, diagnosis } => {
            let mistake = match diagnosis {
                Some(Diagnosis::Mistake(mistake)) => Some(mistake.name()),
                _ => None,
            };
            json!({
                "passed": false,
                "verdict": "wrong-answer",
                "dungeon": rows(dungeon),
                "expected": expected,
                "got": got,
                "mistake": mistake,
            })
        }
        Verdict::Failed { dungeon, failure } => json!({
            "passed": false,
            "verdict": failure.name(),
            "dungeon": rows(dungeon),
            "message": describe(failure, program).to_string(),
        }),
    }
}

fn describe(failure: &Failure, program: &Program) -> Text {
    failure.words(&program.command.to_string_lossy(), program.timeout)
}

fn explain(
    verdict: &Verdict,
    program: &Program,
    cases: usize,
    console: &mut Console,
) -> io::Result<()> {
    match verdict {
        Verdict::Passed => console.say(&words::passed(cases)),
        Verdict::Failed {
            failure: failure @ (Failure::CannotStart(_) | Failure::Interrupted),
            ..
        } => {
            console.notify(&describe(failure, program));
            Ok(())
        }
        Verdict::Failed { dungeon, failure } => {
            console.say(&describe(failure, program).and(words::ON_THIS))?;
            show(dungeon, console)
        }
        Verdict::Wrong { dungeon, expected, got, diagnosis } => {
            console.say(&words::WRONG)?;
            show(dungeon, console)?;
            console.say(&words::answers(*expected, *got))?;
            console.say(&diagnosis.map_or(words::UNKNOWN, Diagnosis::words))?;
            if dungeon.size().rooms() > MOST_ROOMS_SHOWN {
                return Ok(());
            }
            let chapter = match diagnosis {
                Some(Diagnosis::Mistake(mistake)) => Chapter::explaining(*mistake, dungeon),
                _ => Chapter::Fill,
            };
            let name = chapter.name();
            // Double quotes work in every common shell, cmd.exe included.
            let command = format!(
                "  dungeon lesson \"{}\" --chapter {name}",
                Format::Json.write(dungeon).trim()
            );
            console.say(&Text::default().and(words::SEE_LESSON).and(Text::same(command)))
        }
    }
}

fn show(dungeon: &Dungeon, console: &mut Console) -> io::Result<()> {
    if dungeon.size().rooms() > MOST_ROOMS_SHOWN {
        return console.say(&words::large(dungeon.size()));
    }
    writeln!(console.out)?;
    plain::aligned(&mut console.out, dungeon.size(), |at| dungeon.room(at).to_string())?;
    writeln!(console.out)
}
