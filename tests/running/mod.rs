//! Running the binary as a user would, and reading what it prints.

#![allow(dead_code, reason = "each file of tests uses only some of these")]

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::{TempDir, tempdir};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    command
        .args(arguments)
        .current_dir(folder)
        .env("DUNGEON_DATA_DIR", folder)
        .env("LANGUAGE", "en")
        .write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(arguments: &[&str], input: &str) -> Run {
    run_in(tempdir().unwrap().path(), arguments, input)
}

/// No word of `line` has a space in it.
pub fn run_line(folder: &Path, line: &str) -> Run {
    run_in(folder, &line.split_whitespace().collect::<Vec<_>>(), "")
}

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}
