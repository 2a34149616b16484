//! Every command that we show must work when it is pasted into zsh, cmd or PowerShell 5.1.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Why some shell would not run `command` as it is meant.
fn fault(command: &str) -> Option<&'static str> {
    // Every other piece is between double quotes, where all three shells leave it alone.
    let unquoted = command.split('"').step_by(2).collect::<Vec<_>>().join("_");
    let program = unquoted.split(' ').next().unwrap_or_default();
    if unquoted.contains('#') {
        Some("zsh and cmd pass a comment on as arguments")
    } else if unquoted.contains("  ") {
        Some("a description beside a command is pasted with it")
    } else if unquoted.contains("&&") || unquoted.contains(';') {
        Some("the shells join commands differently")
    } else if unquoted.contains(['>', '<']) {
        Some("PowerShell re-encodes with > and has no <")
    } else if unquoted.contains('\'') {
        Some("cmd keeps single quotes")
    } else if unquoted.contains(['[', '{', '(', '*', '?', '\\']) || command.contains(['$', '%']) {
        Some("some shell expands this")
    } else if program.contains(['=', '/']) || ["printf", "cat", "export"].contains(&program) {
        Some("cmd cannot start this")
    } else {
        None
    }
}

#[track_caller]
fn check(command: &str, place: &str) {
    assert_eq!(fault(command.trim()), None, "{place}: {command}");
}

/// What stands between backticks and starts like a command. `[SOURCE]` and the like do not.
fn inline_commands(line: &str) -> impl Iterator<Item = &str> {
    let spans = line.split('`').skip(1).step_by(2);
    spans.filter(|span| span.starts_with("dungeon ") || span.starts_with("cargo "))
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(ROOT).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(path.to_str().unwrap()));
        } else {
            files.push(path);
        }
    }
    files
}

fn printed(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    let output = command.args(arguments).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_known_faults_are_found() {
    for command in [
        "cargo run # play",
        "dungeon lesson    watch it",
        "printf Ada",
        "javac Main.java && dungeon judge",
        "dungeon export ties > figure.svg",
        "dungeon solve '1 2'",
        "dungeon solve [[1]]",
        "./dungeon",
        "NO_COLOR=1 dungeon",
    ] {
        assert!(fault(command).is_some(), "{command}");
    }
}

#[test]
fn commands_in_the_manual() {
    let mut pages = files_in("docs");
    pages.retain(|path| path.extension().is_some_and(|end| end == "md"));
    pages.extend(["README.md", "README.zh.md"].map(|name| Path::new(ROOT).join(name)));
    let mut in_blocks = 0;
    for path in pages {
        let page = fs::read_to_string(&path).unwrap();
        let place = path.to_str().unwrap();
        let mut block = None;
        for line in page.lines() {
            match (block, line.strip_prefix("```")) {
                (None, Some(language)) => block = Some(language),
                (Some(_), Some(_)) => block = None,
                (None, None) => inline_commands(line).for_each(|command| check(command, place)),
                (Some("text" | "html" | "json" | "rust" | "toml"), None) => {}
                // For macOS alone, where only a comment goes wrong.
                (Some("zsh"), None) => assert!(!line.contains('#'), "{place}: {line}"),
                (Some(_), None) => {
                    check(line, place);
                    in_blocks += 1;
                }
            }
        }
        assert!(!page.contains("python3") || page.contains("`python`"), "{place} forgets Windows");
    }
    assert!(in_blocks >= 15);
}

#[test]
fn commands_in_messages() {
    for path in files_in("src/text") {
        for line in fs::read_to_string(&path).unwrap().lines() {
            inline_commands(line).for_each(|command| check(command, path.to_str().unwrap()));
        }
    }
    let cannot_start = printed(&["judge", "--lang", "en", "--", "no-such-program"]);
    let (_, advice) = cannot_start.split_once("as in:").unwrap();
    check(advice, "the judge");
    assert_eq!(advice.contains("python3"), !cfg!(windows));

    // A program that always answers 7.
    let always_7 = [env!("CARGO_BIN_EXE_dungeon"), "solve", "leetcode"];
    let wrong = printed(&[&["judge", "--timeout", "60", "--"], &always_7[..]].concat());
    let lesson = wrong.lines().find(|line| line.contains("dungeon lesson")).unwrap();
    check(lesson, "the judge");
}

#[test]
fn commands_in_the_help_and_the_starters() {
    let help = printed(&["--help"]);
    let (_, examples) = help.split_once("Examples:\n").unwrap();
    let mut lists = vec![examples.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>()];
    let starters = ["python", "cpp", "java", "rust"].map(|it| printed(&["judge", "--starter", it]));
    for starter in &starters {
        // The commands are the indented comments at the top.
        let lines = starter.lines().skip(1).map(|line| line.trim_start_matches(['#', '/']));
        lists.push(lines.take_while(|line| line.starts_with("   ")).collect());
    }
    for commands in lists {
        assert!(commands.last().unwrap().contains("dungeon judge -- "));
        for command in commands {
            check(command, "help or starter");
            assert!(!(cfg!(windows) && command.contains("python3")), "{command}");
        }
    }
}
