//! The lesson's listings, taken from the printed notes, compiled, and run on small dungeons.

#![cfg(test)]
#![cfg(unix)]

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use dungeon_game::dungeon::Dungeon;
use dungeon_game::generate::Code;
use dungeon_game::solve::{Shortcut, min_hp};

struct Language {
    name: &'static str,
    file: &'static str,
    build: &'static str,
    run: &'static str,
    /// The name of the starter's function.
    function: &'static str,
    /// A statement that writes one line to standard error.
    tick: &'static str,
}

fn dungeon(arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    String::from_utf8(command.args(arguments).write_stdin(input).output().unwrap().stdout).unwrap()
}

fn shell(folder: &Path, line: &str, input: &str) -> (String, usize) {
    let run = Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .write_stdin(input)
        .assert()
        .success();
    let output = run.get_output();
    (
        String::from_utf8_lossy(&output.stdout).trim().into(),
        String::from_utf8_lossy(&output.stderr).lines().count(),
    )
}

fn listings(language: &Language) -> Vec<String> {
    let notes = dungeon(&["export", "leetcode", "--format", "notes", "--code", language.name], "");
    let unescape =
        |html: &str| html.replace("&#60;", "<").replace("&#62;", ">").replace("&#38;", "&");
    notes
        .split("<pre>")
        .skip(1)
        .map(|rest| unescape(rest.split("</pre>").next().unwrap()))
        .collect()
}

/// The starter, with a listing in place of its function. Each call of `need` is counted.
fn program(language: &Language, listing: &str, call: &str) -> String {
    let starter = dungeon(&["judge", "--starter", language.name], "");
    let lines: Vec<&str> = starter.lines().collect();
    let blank = lines.iter().position(|line| line.contains("Return the least HP")).unwrap();
    let after = blank + if language.name == "python" { 2 } else { 3 };
    let mut program = lines[..blank - 1].join("\n");
    for line in listing.lines() {
        program += &format!("\n{line}");
        if ["def need(", "int need(", "fn need("].iter().any(|start| line.contains(start)) {
            program += &format!("\n    {}", language.tick);
        }
    }
    let main = lines[after..].join("\n");
    let (before, rest) = main.split_once(&format!("{}(", language.function)).unwrap();
    let end = if language.name == "python" { rest.rfind("))") } else { rest.find(')') }.unwrap();
    format!("{program}\n{before}{}{}", call.replace("ROOM", &rest[..end]), &rest[end + 1..])
}

fn check(language: &Language) {
    let plain = format!("{}(ROOM)", language.function);
    let armed = format!("{}(ROOM, 1)", language.function);
    let calls = ["richest(ROOM)", &plain, &plain, &plain, &plain, &plain, &armed];
    let listings = listings(language);
    assert_eq!(listings.len(), calls.len());
    for (index, (listing, call)) in listings.iter().zip(calls).enumerate() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(language.file), program(language, listing, call)).unwrap();
        shell(folder.path(), language.build, "");
        for code in [
            "random-1x1-1",
            "random-1x5-2",
            "random-4x1-3",
            "easy-3x3-4",
            "expert-4x6-5",
            "expert-6x4-6",
        ] {
            let rooms = code.parse::<Code>().unwrap().dungeon().unwrap();
            let expected = match index {
                0 => richest(&rooms).to_string(),
                6 => dungeon(&["solve", code, "--swords", "1"], "").trim().into(),
                _ => min_hp(&rooms).to_string(),
            };
            let (answer, ticks) = shell(folder.path(), language.run, &as_text(&rooms));
            assert_eq!(answer, expected, "{code}\n{listing}");
            // What the chapters on recursion and the memo say of a 3×3.
            assert!(
                code != "easy-3x3-4" || ticks == [0, 19, 13, 0, 0, 0, 0][index],
                "{ticks}\n{listing}"
            );
        }
    }
}

fn richest(dungeon: &Dungeon) -> i64 {
    Shortcut::Richest.route(dungeon).rooms().iter().map(|&at| dungeon.room(at)).sum()
}

fn as_text(dungeon: &Dungeon) -> String {
    let rooms: Vec<String> = dungeon.rows().flatten().map(i32::to_string).collect();
    format!("{} {}\n{}\n", dungeon.size().rows, dungeon.size().cols, rooms.join(" "))
}

#[test]
fn the_rust_listings_are_right() {
    check(&Language {
        name: "rust",
        file: "main.rs",
        build: "rustc main.rs",
        run: "./main",
        function: "min_hp",
        tick: "eprintln!();",
    });
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn the_other_listings_are_right() {
    check(&Language {
        name: "python",
        file: "main.py",
        build: "true",
        run: "python3 main.py",
        function: "min_hp",
        tick: "print(file=sys.stderr)",
    });
    check(&Language {
        name: "cpp",
        file: "main.cpp",
        build: "g++ -o main main.cpp",
        run: "./main",
        function: "minHp",
        tick: "cerr << endl;",
    });
    check(&Language {
        name: "java",
        file: "Main.java",
        build: "javac Main.java",
        run: "java Main",
        function: "minHp",
        tick: "System.err.println();",
    });
}
