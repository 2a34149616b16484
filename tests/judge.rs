//! The judge, on real programs.

#![cfg(test)]
#![cfg(unix)]

mod running;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use running::{folder_with, run, run_in, run_line};
use serde_json::Value;
use tempfile::tempdir;

const DUNGEON: &str = env!("CARGO_BIN_EXE_dungeon");

fn verdict(folder: &Path, options: &[&str], command: &[&str]) -> Value {
    let judged = run_in(folder, &[&["judge", "--json"], options, &["--"], command].concat(), "");
    let report: Value = serde_json::from_str(&judged.out).unwrap();
    assert_eq!(judged.status, i32::from(report["passed"] != true));
    report
}

#[test]
fn the_judge_gives_each_kind_of_program_its_verdict() {
    let folder = tempdir().unwrap();
    let patient = ["--timeout", "60"];
    let as_json = ["--input", "json", "--timeout", "60"];
    assert_eq!(verdict(folder.path(), &as_json, &[DUNGEON, "solve"])["passed"], true);
    for (command, expected) in [
        (&["echo", "1"][..], "wrong-answer"),
        (&["echo", "seven"], "not-a-number"),
        (&["yes"], "endless-output"),
        (&["false"], "crash"),
        (&["./no-such-program"], "cannot-start"),
    ] {
        assert_eq!(verdict(folder.path(), &patient, command)["verdict"], expected);
    }
    assert_eq!(
        verdict(folder.path(), &["--timeout", "0.05"], &["sleep", "600"])["verdict"],
        "timeout"
    );
}

#[test]
fn the_judge_leaves_no_process_behind() {
    let folder = tempdir().unwrap();
    // The children inherit descriptor 3, so this pipeline ends only once all of them have.
    let script = "\"$0\" judge --timeout 60 -- sh -c 'sleep 600 & echo 1' 3>&1 | cat";
    let judged = Command::new("sh")
        .args(["-c", script, DUNGEON])
        .current_dir(&folder)
        .env("LANGUAGE", "en")
        .timeout(std::time::Duration::from_secs(120))
        .output()
        .unwrap();
    assert!(String::from_utf8(judged.stdout).unwrap().contains("dungeon lesson \"[[-1]]\""));
}

/// Puts the lesson's table into a starter, builds it, and judges the command.
fn judge_listing(language: &str, extension: &str, build: &str, command: &[&str]) {
    let starter = run(&["judge", "--starter", language], "").out;
    let lines: Vec<&str> = starter.lines().collect();
    let blank = lines.iter().position(|line| line.contains("Return the least HP")).unwrap();
    let after = blank + if language == "python" { 2 } else { 3 };
    let listing = format!("{}/assets/code/table.{extension}", env!("CARGO_MANIFEST_DIR"));
    let function = fs::read_to_string(listing).unwrap();
    let program = [&lines[..blank - 1], &[&function], &lines[after..]].concat().join("\n");
    let (main, alone) = (format!("Main.{extension}"), format!("alone.{extension}"));
    let folder = folder_with(&[(&main, &program), (&alone, &function)]);
    Command::new("sh").args(["-c", build]).current_dir(&folder).assert().success();
    assert_eq!(verdict(folder.path(), &["--timeout", "60"], command)["passed"], true, "{main}");
    // Outside Java, which wants a class, a listing needs no starter.
    if language != "java" {
        assert_eq!(file_verdict(folder.path(), &alone)["score"], 100, "{alone}");
    }
}

#[test]
fn the_rust_starter_passes_the_judge_with_a_listing_in_it() {
    judge_listing("rust", "rs", "rustc Main.rs", &["./Main"]);
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn the_other_starters_do_too() {
    judge_listing("python", "py", "true", &["python3", "Main.py"]);
    judge_listing("cpp", "cpp", "g++ -o Main Main.cpp", &["./Main"]);
    judge_listing("java", "java", "javac Main.java", &["java", "Main"]);
}

fn file_verdict(folder: &Path, file: &str) -> Value {
    let judged = run_in(folder, &["judge", file, "--json", "--timeout", "60"], "");
    serde_json::from_str(&judged.out).unwrap()
}

/// The first line of each file there is a comment with its verdict, its score, and words that its
/// message must hold, separated by ` | `. In a class, a score of 0 is held.
fn judge_fixtures(language: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/solutions");
    let judged = run_in(&folder, &["judge", language, "--json", "--timeout", "60"], "");
    assert_eq!(judged.out.lines().count(), fs::read_dir(folder.join(language)).unwrap().count());
    for line in judged.out.lines() {
        let report: Value = serde_json::from_str(line).unwrap();
        let bytes = fs::read(folder.join(report["file"].as_str().unwrap())).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let mut expected =
            text.lines().next().unwrap().trim_start_matches(['#', '/', ' ']).split(" | ");
        assert_eq!(report["verdict"], expected.next().unwrap(), "{report:#}");
        let score = expected.next().unwrap();
        let score = if score == "0" { "null" } else { score };
        assert_eq!(report["score"].to_string(), score, "{report:#}");
        let message = report["message"].as_str().unwrap_or_default();
        assert!(expected.all(|words| message.contains(words)), "{report:#}");
        // Only a compiler's complaint about our call may speak of our own files.
        let speaks_of_ours = message.to_lowercase().contains("harness");
        assert!(!speaks_of_ours || report["verdict"] == "compile-error", "{message}");
    }
}

#[test]
fn rust_solutions_are_taken_as_they_are() {
    judge_fixtures("rust");
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node.js"]
fn so_are_the_other_languages() {
    for language in ["python", "java", "c", "cpp", "javascript"] {
        judge_fixtures(language);
    }
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node.js"]
fn every_starter_builds_and_is_told_that_it_always_gives_0() {
    for (language, file) in [
        ("python", "mine.py"),
        ("java", "Main.java"),
        ("c", "mine.c"),
        ("cpp", "mine.cpp"),
        ("rust", "mine.rs"),
        ("javascript", "mine.js"),
    ] {
        for shape in [&[][..], &["--leetcode"]] {
            let starter = run(&[&["judge", "--starter", language], shape].concat(), "").out;
            let report = file_verdict(folder_with(&[(file, &starter)]).path(), file);
            assert!(report["message"].as_str().unwrap().contains("gives 0 whatever"), "{report:#}");
        }
    }
}

#[test]
fn a_timeout_is_pinned_on_its_case_and_the_other_groups_still_count() {
    let right = include_str!("fixtures/solutions/rust/right.rs");
    let hangs_on_one_row =
        right.replace("let cols", "while rooms.len() == 1 && rooms[0].len() == 200 {}\nlet cols");
    let folder = folder_with(&[("mine.rs", &hangs_on_one_row)]);
    let judged = run_in(folder.path(), &["judge", "mine.rs", "--json", "--timeout", "3"], "");
    let report: Value = serde_json::from_str(&judged.out).unwrap();
    assert_eq!((&report["verdict"], &report["score"]), (&"timeout".into(), &70.into()));
    assert_eq!(report["dungeon"][0].as_array().unwrap().len(), 200);
}

#[test]
fn a_class_gets_grades_pages_and_its_own_list_back() {
    let folder = folder_with(&[
        ("class.csv", "学号,姓名,作业\n01,=Ada,\n02,学生乙,\n03,Cy,7\n04,<Dee>,\n"),
        ("in/01_ada.rs", include_str!("fixtures/solutions/rust/right.rs")),
        ("in/02-学生乙.zip", "PK"),
        ("in/04/a.rs", "fn calculate_minimum_hp(rooms: Vec<Vec<i32>>) -> i32 { <script> }"),
    ]);
    let command = "judge in --out marked --names class.csv --column 作业 --out-of 10 --timeout 60";
    let command: Vec<&str> = command.split(' ').collect();
    let judged = run_in(folder.path(), &command, "");
    assert_eq!(judged.status, 0, "{}", judged.err);

    let read = |name: &str| fs::read_to_string(folder.path().join("marked").join(name)).unwrap();
    let copy = "\u{feff}学号,姓名,作业\r\n01,'=Ada,10\r\n02,学生乙,\r\n03,Cy,7\r\n04,<Dee>,\r\n";
    assert_eq!(read("grades-import.csv"), copy);
    assert_eq!(read("grades.csv").lines().count(), 5);
    let page = read("feedback/04--Dee.html");
    assert!(page.contains("a.rs:1:") && !page.contains("<script") && !page.contains("<Dee"));

    let again = run_in(folder.path(), &command, "");
    assert!(again.status == 1 && again.err.contains("--force"));

    // The teacher gives the archive and the program that does not compile 30 of 100 each.
    let review = read("grades-review.csv");
    assert!(review.contains("is an archive") && review.contains("{ <script> }"), "{review}");
    assert!(
        page.contains("Not marked yet") && !read("feedback/02-学生乙.html").contains("archive")
    );
    fs::write(folder.path().join("marked/grades-review.csv"), review.replace(",,q", ",30,q"))
        .unwrap();
    fs::write(folder.path().join("in/02-学生乙.zip"), "PK again").unwrap();
    let settled = run_in(folder.path(), &[&command[..], &["--force"]].concat(), "");
    assert!(settled.out.contains("lapsed"), "{}", settled.out);
    assert_eq!(read("grades-import.csv"), copy.replace("<Dee>,", "<Dee>,3"));
    assert!(read("feedback/04--Dee.html").contains("Your teacher gave it 30 of 100"));
}

#[test]
fn a_wrong_function_with_the_lessons_name_is_judged() {
    let wrong =
        "fn min_hp(room: &[Vec<i32>]) -> i32 { 1 - room.iter().flatten().sum::<i32>() * 2 }";
    let folder = folder_with(&[("mine.rs", wrong)]);
    let output = run_in(folder.path(), &["judge", "mine.rs", "--json"], "").out;
    let report: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn a_missing_compiler_is_not_a_zero() {
    let folder = folder_with(&[("mine.rs", include_str!("fixtures/solutions/rust/right.rs"))]);
    let arguments = ["judge", "mine.rs", "--json", "--wrap", "env PATH={dir}"];
    let report: Value = serde_json::from_str(&run_in(folder.path(), &arguments, "").out).unwrap();
    assert_eq!((&report["verdict"], &report["score"]), (&"not-judged".into(), &Value::Null));
    assert!(report["message"].as_str().unwrap().contains("rustc is missing"));
}

#[test]
fn a_compiler_that_rejects_a_right_program_is_not_a_zero() {
    let folder = folder_with(&[("mine.rs", include_str!("fixtures/solutions/rust/right.rs"))]);
    let too_old = "sh -c 'case $2 in --print) ;; *) echo error: unknown flag; exit 1;; esac' sh";
    let judged = run_in(folder.path(), &["judge", "mine.rs", "--wrap", too_old], "");
    assert!(
        judged.err.contains("even a right program fails on this machine (error: unknown flag)")
    );
}

#[test]
fn copies_are_flagged_doubts_are_held_and_helpers_are_found() {
    let right = include_str!("fixtures/solutions/rust/right.rs");
    let reformatted = format!("// My own work.\n{}", right.replace("    ", "\t"));
    let imports = "use std::{cmp::max, collections::HashMap};\npub struct Solution;";
    let helper = format!("{imports}\n{right}").replace("calculate_minimum_hp", "solve");
    let caller =
        "mod dp;\nfn calculate_minimum_hp(g: Vec<Vec<i32>>) -> i32 { dp::Solution::solve(g) }";
    let folder = folder_with(&[
        ("in/ada.rs", right),
        ("in/bob.rs", &reformatted),
        ("in/cy_40112_900013_mine.rs", caller),
        ("in/cy_40112_900014_dp-1.rs", &helper),
        ("in/dee/draft.rs", "fn calculate_minimum_hp(g: Vec<Vec<i32>>) -> i32 { 0 }"),
        ("in/dee/final.go", "package main"),
    ]);
    let judged = run_in(folder.path(), &["judge", "in", "--out", "out", "--timeout", "60"], "");
    assert!(
        judged.out.contains("3 students need a review: 1 with no score yet, and 2 with a score"),
        "{}",
        judged.out
    );
    let grades = fs::read_to_string(folder.path().join("out/grades.csv")).unwrap();
    let rows: Vec<&str> = grades.lines().collect();
    assert!(rows[1].starts_with(",ada,100,") && rows[1].contains("same as that of \"\"bob"));
    assert!(rows[3].starts_with(",cy_40112,100,") && rows[3].ends_with(','), "{grades}");
    assert!(rows[4].starts_with(",dee,,") && rows[4].contains("final.go"));
}

#[test]
fn one_file_keeps_its_helper_and_its_list_and_results_are_never_taken_for_students() {
    let imports = "use std::{cmp::max, collections::HashMap};\npub struct Solution;";
    let right = include_str!("fixtures/solutions/rust/right.rs");
    let helper = format!("{imports}\n{right}").replace("calculate_minimum_hp", "solve");
    let caller =
        "mod dp;\nfn calculate_minimum_hp(g: Vec<Vec<i32>>) -> i32 { dp::Solution::solve(g) }";
    let folder = folder_with(&[
        ("ada.rs", caller),
        ("dp.rs", &helper),
        ("class.csv", "id,name\n7,Ada"),
        ("in/bob.zip", ""),
    ]);
    for options in ["--out out", "--names class.csv"] {
        let judged = run_line(folder.path(), &format!("judge ada.rs --timeout 60 {options}"));
        assert!(judged.out.starts_with("100  passed"), "{}", judged.out);
        assert_eq!(judged.out.contains("7 Ada"), options.contains("--names"));
    }
    for options in ["--out in/results", "--out in", "--out in --force --lang zh", "--out other"] {
        let judged = run_line(folder.path(), &format!("judge in --json {options}"));
        assert_eq!(judged.out.lines().count(), 1, "{options}: {}", judged.out);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_listing_with_no_sword_scores_0_alone_on_the_sword_problem() {
    let code = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/code");
    for listing in ["memo", "rolling", "search", "table"] {
        let file = format!("{code}/{listing}.py");
        let judged = run(&["judge", &file, "--problem", "sword", "--json"], "");
        let report: Value = serde_json::from_str(&judged.out).unwrap();
        assert!(report["score"] == 0 && report["mistake"] == "no-sword", "{report:#}");
    }
}

#[test]
fn the_statements_example_has_the_answer_that_it_claims() {
    for (problem, swords) in [("classic", "0"), ("sword", "1")] {
        let statement = run(&["judge", "--statement", "--problem", problem], "").out;
        let answer =
            run(&["solve", "--swords", swords], statement.split("```").nth(1).unwrap()).out;
        assert!(statement.contains(&format!("The answer is {},", answer.trim())), "{statement}");
    }
}

#[test]
fn a_command_is_told_what_it_was_sent_and_what_it_said() {
    let folder = tempdir().unwrap();
    let message = |options: &[&str], script| {
        let report = verdict(folder.path(), options, &["sh", "-c", script]);
        report["message"].as_str().unwrap().to_owned()
    };
    let wrong = message(&["--timeout", "60"], "echo thinking >&2; echo 1");
    assert!(wrong.contains("  | 1 1\n  | -1") && wrong.contains("  | thinking"), "{wrong}");
    assert!(wrong.contains("It gives 1 whatever the dungeon"));
    assert!(message(&["--timeout", "60"], "echo so far; exit 3").contains("  | so far"));
    assert!(message(&["--timeout", "0.05"], "sleep 600").contains("slow to start, --timeout"));
}
