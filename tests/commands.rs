//! The commands that print, run as a user would run them.

#![cfg(test)]

mod running;

use std::fs;

use assert_cmd::Command;
use running::{Run, run, run_in, run_line};
use serde_json::{Value, json};
use tempfile::tempdir;

/// Like the catalogue of dungeons, this is a promise: when it fails, fix the generator.
#[test]
fn sword_swap_and_map_codes_keep_their_puzzles() {
    for line in include_str!("fixtures/twists.jsonl").lines() {
        let pinned: Value = serde_json::from_str(line).unwrap();
        let code = pinned["code"].as_str().unwrap();
        let [kind, grade, size, seed] = code.split('-').collect::<Vec<_>>()[..] else {
            panic!("{code}")
        };
        let words =
            ["generate", "--puzzle", kind, "--difficulty", grade, "--size", size, "--seed", seed];
        assert_eq!(run(&words, "").out.trim_end(), line);
        let solved: Value =
            serde_json::from_str(&run(&["solve", code, "--json", "--table"], "").out).unwrap();
        assert_eq!(solved["dungeon"], pinned["dungeon"]);
    }
}

#[test]
fn swords_lower_the_minimum_within_their_limits() {
    let solve = |more: &[&str]| {
        run(&[&["solve", "[[-1,-1,-4],[-7,-3,-8],[4,-1,0]]", "--swords"], more].concat(), "")
    };
    assert_eq!(["0", "1", "1000"].map(|swords| solve(&[swords]).out), ["7\n", "2\n", "1\n"]);
    let report: Value = serde_json::from_str(&solve(&["1", "--json"]).out).unwrap();
    assert_eq!(
        report,
        json!({"rows": 3, "cols": 3, "min_hp": 2, "route": "DDRR", "swords": 1, "slay": [[1, 0]]})
    );
    assert!(solve(&["1", "--route"]).out.contains("Slay the -7 at row 1, column 0."));
    assert_eq!(solve(&["1001"]).status, 2);
    assert!(
        run(&["solve", "random-300x300-1", "--swords", "500", "--route"], "")
            .err
            .contains("16000000")
    );
}

#[test]
fn a_puzzle_that_cannot_be_generated_is_refused_with_the_reason() {
    for (option, value, reason) in [
        ("--size", "5x5", "3x3 to 4x4"),
        ("--difficulty", "random", "easy, normal"),
        ("--format", "csv", "only as JSON"),
    ] {
        let refused = run(&["generate", "--puzzle", "swap", option, value], "");
        assert!(refused.status == 1 && refused.err.contains(reason), "{}", refused.err);
    }
    assert_eq!(
        run(&["daily", "--puzzle", "map", "--date", "2027-01-08", "--code"], "").out,
        "map-hard-4x4-20270108\n"
    );
}

#[test]
fn any_step_of_the_lesson_is_drawn_and_one_that_is_missing_is_named() {
    let step =
        |source, chapter, step| run(&["export", source, "--chapter", chapter, "--step", step], "");
    let half_filled = step("leetcode", "fill", "17").out;
    assert!(half_filled.starts_with("<svg") && half_filled.contains(">11<"));
    assert!(half_filled.contains("<title>dp[1][1] = max(1, min(1, 5) - (-10)) = 11"));
    assert_eq!(half_filled.matches("<line").count(), 3, "two arrows, and the running line's");
    assert!(step("random-200x200-1", "fill", "60000").out.len() < 40_000);
    for missing in ["0", "35"] {
        let refused = step("leetcode", "fill", missing);
        assert!(refused.status == 1 && refused.err.contains("fill has steps 1 to 34"));
    }
    assert!(step("leetcode", "nope", "1").err.contains("recursion, memo"));
    assert!(
        run(&["lesson", "--chapter", "memo", "--step", "99"], "").err.contains("steps 1 to 29")
    );
}

#[test]
fn the_notes_are_one_small_page_that_asks_for_nothing() {
    for source in ["leetcode", "[[0]]", "random-200x200-1"] {
        let notes = run(&["export", source, "--format", "notes", "--lang", "zh"], "").out;
        assert_eq!(notes.matches("<h2>").count(), 16);
        assert!(notes.contains("记忆化搜索") && notes.len() < 1_000_000);
        assert!(!["src=", "href=", "url("].iter().any(|request| notes.contains(request)));
    }
}

#[test]
fn solve_takes_every_kind_of_source() {
    for (source, answer) in [
        ("leetcode", "7\n"),
        ("rich-road", "8\n"),
        ("[[-2,1],[0,-3]]", "5\n"),
        ("-3 5 -9", "8\n"),
        ("-", "2\n1\n"),
    ] {
        assert_eq!(run(&["solve", source], "[[-1]] [[4]]").out, answer, "{source}");
    }
    let generated =
        run(&["generate", "--difficulty", "hard", "--seed", "42", "--format", "csv"], "").out;
    assert_eq!(
        run(&["solve", "--json", "--table"], &generated).out,
        run(&["solve", "hard-5x5-42", "--json", "--table"], "").out
    );
}

#[test]
fn solve_prints_the_route_and_the_table() {
    let report: Value =
        serde_json::from_str(&run(&["solve", "[[-2,1],[0,-3]]", "--json", "--table"], "").out)
            .unwrap();
    assert_eq!(
        report,
        json!({
            "rows": 2,
            "cols": 2,
            "min_hp": 5,
            "route": "RD",
            "dungeon": [[-2, 1], [0, -3]],
            "table": [[5, 3], [4, 4]],
        })
    );
    insta::assert_snapshot!(run(&["solve", "leetcode", "--route", "--table"], "").out);
}

#[test]
fn bad_input_is_one_sentence_and_exit_1() {
    for (arguments, said) in [
        (&["solve", "1 2\n3 \x1bc"][..], "line 2, column 3"),
        (&["solve", "week 3.csv"], "is not a file"),
        (&["solve", "[[1,x]]", "--lang", "zh"], "第 1 行第 5 列：“x”不是整数"),
        (&["generate", "--difficulty", "hard", "--size", "13x13"], "random"),
        (&["generate", "--size", "3000x3000"], "outside the limit"),
        (&["worksheet", "--out", "unused", "--size", "13x12"], "at most 12x12 rooms fit"),
        (&["play", "[[1,2],[3]]"], "has 1 room,"),
        (&["play"], "dungeon solve"),
    ] {
        let Run { status, out, err } = run(arguments, "");
        assert_eq!((status, out.as_str(), err.lines().count()), (1, "", 1), "{arguments:?}");
        assert!(err.contains(said) && !err.contains('\x1b'), "{err}");
    }
}

#[test]
fn wrong_usage_is_exit_2() {
    for arguments in [
        &["solve", "--jsno"][..],
        &["play", "ties", "--seed", "1"],
        &["generate", "--size", "big"],
        &["export"],
        &["judge"],
        &["judge", "--out", "verdict", "--", "mine"],
        &["export", "ties", "--force"],
    ] {
        assert_eq!(run(arguments, "").status, 2, "{arguments:?}");
    }
}

#[test]
fn an_option_that_would_do_nothing_is_refused_by_name() {
    for (command, option) in [
        ("judge --starter c", "--timeout 5"),
        ("judge --starter c", "--points p"),
        ("judge --statement", "--leetcode"),
        ("judge --statement", "--wrap env"),
        ("judge --statement --out s", "--out-of 5"),
        ("judge mine.py", "--id-column 2"),
        ("worksheet --out week", "--encoding gbk"),
        ("worksheet --out week --count 3", "--name-column 2"),
        ("export ties --format notes", "--solved"),
        ("export ties", "--code java"),
        ("play map-hard-4x4-1", "--puzzle swap"),
        ("play rich-road", "--puzzle swap"),
    ] {
        let refused = run_line(tempdir().unwrap().path(), &format!("{command} {option}"));
        let name = option.split(' ').next().unwrap();
        assert!(refused.status != 0 && refused.err.contains(name), "{option}: {}", refused.err);
    }
}

#[test]
fn the_notes_on_a_huge_dungeon_say_that_they_use_the_example() {
    let notes = run(&["export", "-", "--format", "notes"], &"-1\n".repeat(250_001));
    assert!(notes.err.contains("uses the example") && notes.out.contains("uses the example"));
}

#[test]
fn a_usage_error_spells_out_what_a_terminal_would_obey() {
    for arguments in [
        &["\x1b]0;x\x07"][..],
        &["solve", "--\x1b[2J"],
        &["solve", "ties", "\x1b[2J"],
        &["generate", "--size", "\x1b[2J\r\u{9b}\u{202e}"],
        &["generate", "--lang=\x1b[2J"],
    ] {
        let Run { status, err, .. } = run(arguments, "");
        assert_eq!(status, 2);
        assert!(err.contains("\\u{1b}"), "{err}");
        assert!(!err.contains(['\x1b', '\x07', '\r', '\u{9b}', '\u{202e}']), "{err}");
    }
}

#[test]
fn limits_are_named() {
    assert!(run(&["solve"], &"title\n".repeat(1001)).err.contains("at most 1000 lines of titles"));
    assert!(run(&["solve"], &"[[1]]".repeat(1_000_001)).err.contains("at most 1000000 dungeons"));
}

#[test]
fn out_writes_what_would_be_printed_and_replaces_only_by_force() {
    for command in [
        &["export", "leetcode", "--solved"][..],
        &["export", "[[1]] [[2]]", "--format", "markdown", "--solved", "--lang", "zh"],
        &["judge", "--starter", "cpp"],
        &["completions", "powershell"],
    ] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("result");
        let with = |extra: &[&str]| run_in(folder.path(), &[command, extra].concat(), "");
        let printed = with(&[]).out;

        assert_eq!(with(&["--out", "result"]).out, "");
        assert_eq!(fs::read_to_string(&file).unwrap(), printed);
        fs::write(&file, "my work").unwrap();
        let refused = with(&["--out", "result"]);
        assert!(refused.status == 1 && refused.err.contains("--force"));
        assert_eq!(fs::read_to_string(&file).unwrap(), "my work");
        assert_eq!(with(&["--out", "result", "--force"]).status, 0);
        assert_eq!(fs::read_to_string(&file).unwrap(), printed);
    }
}

#[test]
fn a_file_named_md_gets_markdown() {
    let folder = tempdir().unwrap();
    run_in(folder.path(), &["export", "[[-4]]", "--out", "notes.md"], "");
    let notes = fs::read_to_string(folder.path().join("notes.md")).unwrap();
    assert_eq!(notes, "|   |\n|--:|\n| -4 |\n");
}

#[test]
fn a_doubtful_header_is_announced_and_can_be_overridden() {
    let read = run(&["solve"], "1 2\n-5 -1\n");
    assert!(read.out == "7\n" && read.err.contains("--no-header"));
    assert_eq!(run(&["solve", "--no-header"], "1 2\n-5 -1\n").out, "1\n");
}

#[test]
fn small_commands_print_what_they_promise() {
    assert_eq!(run(&["daily", "--date", "2027-01-10", "--code"], "").out, "expert-7x7-20270110\n");
    assert!(run(&["completions", "bash"], "").out.contains("--chapter"));
    assert!(run(&["stats"], "").out.starts_with("Rating              1000\nRounds "));
}

#[test]
fn a_handout_is_in_one_language_or_both() {
    let page = |more: &[&str]| run(&[&["export", "--format", "handout"], more].concat(), "").out;
    let [english, both] = [page(&[]), page(&["--bilingual"])];
    for words in
        ["The table says 5, yet he survives the marked route with 3", "dp[0][0] = 7", "def min_hp"]
    {
        assert!(english.contains(words) && both.contains(words), "{words}");
    }
    assert!(both.contains("无后效性") && !english.contains("无后效性"));
    assert!(
        page(&["hard-5x5-42"])
            .contains(&format!("dp[0][0] = {}.", run(&["solve", "hard-5x5-42"], "").out.trim()))
    );
}

#[test]
fn an_export_is_refused_a_name_that_promises_another_kind_of_file() {
    let folder = tempdir().unwrap();
    for options in [&["fig.PNG"][..], &["fig.tex"], &["notes.pdf", "--format", "notes"]] {
        let refused =
            run_in(folder.path(), &[&["export", "leetcode", "--out"], options].concat(), "");
        assert!(refused.status == 1 && refused.err.contains(".svg"), "{}", refused.err);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn exports_show_the_solution_and_markdown_reads_back() {
    let markdown = run(&["export", "[[1,-2],[0,-4]] [[-9]]", "--format", "markdown"], "").out;
    assert_eq!(run(&["solve"], &markdown).out, "4\n10\n");
    insta::assert_snapshot!(
        run(&["export", "leetcode", "--format", "markdown", "--solved"], "").out
    );
    let svg = run(&["export", "leetcode", "--solved"], "").out;
    assert!(svg.contains(">11<") && svg.contains("His HP, starting with 7"));
    assert_eq!(svg.matches("<polyline").count(), 3, "the route, the curve and the legend");
    assert!(!run(&["export", "leetcode"], "").out.contains('≥'));
}

#[test]
fn worksheets_are_repeatable_keep_names_as_text_and_are_not_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("names"), "\u{feff}李雷\r\n\r\n<script>&\r\n\"Smith, Jo\",,\r\n")
        .unwrap();
    let write = |extra: &[&str]| {
        run_in(
            folder.path(),
            &[&["worksheet", "--out", "a", "--names", "names"], extra].concat(),
            "",
        )
    };
    let page = |name| fs::read_to_string(folder.path().join("a").join(name)).unwrap();

    let seed = write(&[]).err.split_whitespace().nth(2).unwrap().trim_end_matches(';').to_owned();
    let sheets = page("sheets.html");
    let key = page("key.html");
    assert_eq!(sheets.matches("class=\"sheet\"").count(), 3);
    assert!(sheets.contains("李雷") && sheets.contains(">Smith, Jo<"));
    assert!(!sheets.contains("<script>") && !key.contains("<script>"));
    assert!(key.contains(&format!("normal-4x4-{seed}")) && key.contains("took the greedy route"));
    assert!(!sheets.contains("normal-4x4"));

    assert_eq!(write(&["--seed", "7"]).status, 1);
    assert_eq!(page("key.html"), key);
    // Spoilt first, or a `--force` that wrote nothing would pass.
    fs::write(folder.path().join("a/key.html"), "old").unwrap();
    assert_eq!(write(&["--seed", &seed, "--force"]).status, 0);
    assert_eq!(page("key.html"), key);
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_it_quietly() {
    let piped = Command::new("sh")
        .args([
            "-c",
            "\"$0\" generate --seed 1 --count 999999999 | head -n 1",
            env!("CARGO_BIN_EXE_dungeon"),
        ])
        .output()
        .unwrap();
    assert!(piped.stderr.is_empty() && piped.stdout.starts_with(b"[["));
}

#[test]
fn each_command_has_the_same_summary_in_its_own_help() {
    let help = run(&["--help"], "").out;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = commands.map_while(|line| line.trim().split_once(' ')).collect();
    assert!(commands.len() > 10);
    for (name, summary) in commands.into_iter().filter(|&(name, _)| name != "help") {
        assert!(run(&[name, "--help"], "").out.starts_with(summary.trim()), "{name}");
    }
}
