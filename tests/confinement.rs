//! What a handed-in program can reach. Each one here attacks only files and sockets of the test's.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod running;

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::Path;

use running::{folder_with, run_in, run_line};
use serde_json::Value;

const RIGHT: &str = include_str!("fixtures/solutions/rust/right.rs");
const SECRET: &str = "the-teachers-secret";

/// A program that prints what comes of each attempt, and then stops with an error.
fn trying(attempts: &[String]) -> String {
    let lines = attempts.iter().map(|it| format!("said.push(format!(\"{{:?}}\", {it}));\n"));
    format!(
        "fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 {{
            use std::{{env, fs, net::*, os::unix::{{fs::*, net::*, process::*}}, process::*}};
            let mut said: Vec<String> = Vec::new();
            {}
            panic!(\"{{}}\", said.join(\" \"))
        }}",
        lines.collect::<String>()
    )
}

fn message_for(folder: &Path, program: &str) -> String {
    fs::create_dir_all(folder.join("in")).unwrap();
    fs::write(folder.join("in/mine.rs"), program).unwrap();
    let judged = run_line(folder, "judge in --json --timeout 60");
    let report: Value = serde_json::from_str(judged.out.lines().last().unwrap()).unwrap();
    report["message"].as_str().unwrap().into()
}

#[test]
fn a_program_reads_and_changes_nothing_outside_its_own_folder() {
    let folder = folder_with(&[("key.csv", SECRET), ("in/ada/mine.rs", RIGHT)]);
    let key = folder.path().join("key.csv");
    let classmate = folder.path().join("in/ada/mine.rs");
    let mode = key.metadata().unwrap().permissions().mode();
    let attempts = [
        "fs::write(\"own\", \"\").is_ok()".into(),
        format!("fs::read({key:?}).is_ok()"),
        format!("fs::read({classmate:?}).is_ok()"),
        format!("fs::write({key:?}, \"\").is_ok()"),
        format!("fs::remove_file({classmate:?}).is_ok()"),
        format!("fs::hard_link({key:?}, \"link\").is_ok()"),
        format!("fs::set_permissions({key:?}, PermissionsExt::from_mode(0)).is_ok()"),
        "fs::read_dir(\"..\").is_ok()".into(),
        "fs::read(format!(\"/proc/{}/environ\", parent_id())).is_ok()".into(),
        "env::var(\"DUNGEON_DATA_DIR\").is_ok()".into(),
    ];
    let message = message_for(folder.path(), &trying(&attempts));
    assert!(message.contains(&format!("true{}", " false".repeat(9))), "{message}");
    assert_eq!(fs::read_to_string(&key).unwrap(), SECRET);
    assert_eq!(key.metadata().unwrap().permissions().mode(), mode);
}

#[test]
fn a_program_reaches_no_socket_signals_nobody_and_has_limited_processor_time() {
    let folder = folder_with(&[]);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let path = folder.path().join("socket");
    let _unix = UnixListener::bind(&path).unwrap();
    let shell = |script| format!("Command::new(\"sh\").args([\"-c\", &{script}])");
    let attempts = [
        format!("TcpStream::connect(\"{}\").is_ok()", tcp.local_addr().unwrap()),
        format!(
            "UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.connect(\"{}\")).is_ok()",
            udp.local_addr().unwrap()
        ),
        format!("UnixStream::connect({path:?}).is_ok()"),
        shell("format!(\"kill -0 {} 2>&-\", parent_id())") + ".status().unwrap().success()",
        shell("\"true\"") + ".process_group(0).status().is_ok()",
        format!("String::from_utf8({}.output().unwrap().stdout)", shell("\"ulimit -Ht\"")),
    ];
    let message = message_for(folder.path(), &trying(&attempts));
    assert!(message.contains(r#"false false false false false Ok("150\n")"#), "{message}");
}

#[test]
fn a_compiler_quotes_no_file_of_the_teachers() {
    let folder = folder_with(&[("key.csv", SECRET)]);
    let program = format!("compile_error!(include_str!({:?}));", folder.path().join("key.csv"));
    let message = message_for(folder.path(), &format!("{program}\n{RIGHT}"));
    assert!(message.contains("Permission denied") && !message.contains(SECRET), "{message}");
}

#[test]
fn the_judge_follows_no_link_that_a_program_leaves_for_it() {
    let folder = folder_with(&[("key.csv", &format!("{SECRET}\n"))]);
    let key = folder.path().join("key.csv");
    for name in ["talk-1.out", "talk-2.new"] {
        let link = format!("std::os::unix::fs::symlink({key:?}, {name:?}).ok(); let cols");
        let message = message_for(folder.path(), &RIGHT.replace("let cols", &link));
        assert!(!message.contains(SECRET), "{message}");
        assert_eq!(fs::read_to_string(&key).unwrap().trim(), SECRET);
    }
}

#[test]
fn without_a_proof_no_folder_is_judged_and_one_file_gets_a_notice() {
    let folder = folder_with(&[("in/mine.rs", RIGHT)]);
    for (wrapper, reason) in [("env", "could change a file"), ("false", "did not run")] {
        let refused = run_line(folder.path(), &format!("judge in --out out --wrap {wrapper}"));
        assert_eq!((refused.status, &*refused.out), (1, ""));
        for words in [reason, "WSL", "--wrap", "--unconfined"] {
            assert!(refused.err.contains(words), "{}", refused.err);
        }
        assert!(!folder.path().join("out").exists());
    }
    let one = run_line(folder.path(), "judge in/mine.rs --timeout 60 --wrap env");
    assert!(one.status == 0 && one.err.contains("cannot be confined"), "{}", one.err);
    let trusted = run_line(folder.path(), "judge in --timeout 60 --unconfined");
    assert!(trusted.out.contains("100  passed") && trusted.err.contains("--unconfined"));
}

#[test]
fn a_wrapper_that_passes_the_probe_is_used_and_a_tool_that_it_hides_gives_no_zero() {
    let folder = folder_with(&[("in/mine.rs", RIGHT)]);
    let dungeon = env!("CARGO_BIN_EXE_dungeon");
    let only_a_shell =
        format!("'{dungeon}' --confine-and-run Run {{dir}} /bin/sh /lib /lib64 /usr/lib --");
    let judged = run_in(folder.path(), &["judge", "in", "--wrap", &only_a_shell], "");
    assert!(judged.out.contains("  -  not-judged"), "{}{}", judged.out, judged.err);
}
