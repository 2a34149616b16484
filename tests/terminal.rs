//! The real binary on a real pseudo-terminal.

#![cfg(unix)]
#![cfg(test)]

mod support;

use std::io::Read;
use std::process::Command;

use support::{DUNGEON, Terminal};
use tempfile::{TempDir, tempdir};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

fn start(command: &[&str]) -> (Terminal, TempDir) {
    let data = tempdir().unwrap();
    (Terminal::run(command, data.path(), (80, 24)), data)
}

fn signal(terminal: &Terminal, name: &str) {
    let command = format!("kill -{name} {}", terminal.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

fn is_restored(screen: &vt100::Screen) -> bool {
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
}

#[test]
fn a_piped_dungeon_is_played_and_survives_kill_9() {
    let (mut terminal, data) = start(&[
        "sh",
        "-c",
        "echo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' > in; exec \"$0\" play - < in",
        DUNGEON,
    ]);
    terminal
        .wait_for("Your guess")
        .send(&format!("7\r{RIGHT}{RIGHT}{DOWN}{DOWN}"))
        .wait_for("Rescued")
        .wait_for("Minimum HP: 7");
    signal(&terminal, "KILL");
    let stats = Command::new(DUNGEON)
        .args(["stats", "--json"])
        .env("DUNGEON_DATA_DIR", data.path())
        .output()
        .unwrap();
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&stats.stdout).unwrap()["rounds"], 1);
}

#[test]
fn every_way_out_restores_the_terminal() {
    for way in ["q", "\x03", "TERM", "INT", "HUP", "QUIT"] {
        let (mut terminal, _data) = start(&[DUNGEON, "play"]);
        let modes = terminal.wait_for("Your guess").master.get_termios().unwrap();
        if way.len() == 1 {
            terminal.send(way);
        } else {
            signal(&terminal, way);
        }
        terminal.wait_until(is_restored);
        assert!(terminal.child.wait().unwrap().success(), "{way:?}");
        assert_ne!(
            terminal.master.get_termios().unwrap().local_flags,
            modes.local_flags,
            "still raw after {way:?}"
        );
    }
}

#[test]
fn closing_the_window_ends_the_process() {
    let data = tempdir().unwrap();
    let window =
        portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(DUNGEON);
    command.env("DUNGEON_DATA_DIR", data.path());
    command.env("TERM", "xterm");
    let mut child = window.slave.spawn_command(command).unwrap();
    window.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(window);
    let (sender, ended) = std::sync::mpsc::channel();
    let mut killer = child.clone_killer();
    std::thread::spawn(move || sender.send(child.wait().unwrap()));
    let status = ended
        .recv_timeout(std::time::Duration::from_secs(30))
        .inspect_err(|_| killer.kill().unwrap())
        .unwrap();
    assert!(status.signal().is_none() && status.exit_code() != 101, "{status}");
}

#[test]
fn ctrl_z_hands_the_terminal_back_until_fg() {
    let (mut terminal, _data) = start(&["sh", "-i"]);
    terminal
        .send(&format!("'{DUNGEON}' play leetcode\n"))
        .wait_for("Your guess")
        .send("12")
        .wait_for("12_")
        .send("\x1a");
    terminal.wait_for("Stopped").wait_until(is_restored);
    terminal
        .send("fg\n")
        .wait_for("12_")
        .send("\r")
        .wait_for("HP 10")
        .send("q")
        .wait_until(is_restored);
}

#[test]
fn a_hang_up_keeps_the_editors_draft() {
    let (mut terminal, data) = start(&[DUNGEON, "edit"]);
    terminal.wait_for("Minimum HP: 7").send("-42").wait_for("Minimum HP: 47");
    signal(&terminal, "HUP");
    terminal.child.wait().unwrap();
    Terminal::run(&[DUNGEON, "edit"], data.path(), (80, 24))
        .wait_for("was left")
        .send("\r")
        .wait_for("Minimum HP: 47");
}

#[test]
fn the_window_can_shrink_to_nothing_and_grow_again() {
    let (mut terminal, _data) = start(&[DUNGEON, "lesson"]);
    terminal.wait_for("The rules");
    for (cols, rows) in [(1, 1), (20, 5)] {
        terminal.master.resize(portable_pty::PtySize { rows, cols, ..Default::default() }).unwrap();
    }
    terminal.wait_for("Needs 40x12").master.resize(portable_pty::PtySize::default()).unwrap();
    terminal.wait_for("The rules");
}

#[test]
fn the_daily_line_stays_on_the_terminal() {
    let (mut terminal, _data) = start(&[DUNGEON, "daily", "--date", "2020-01-06"]);
    terminal
        .wait_for("Your guess")
        .send(&format!("999\r{}{}", RIGHT.repeat(3), DOWN.repeat(3)))
        .wait_for("Rescued")
        .send("q");
    terminal.wait_until(|screen| {
        is_restored(screen) && screen.contents().contains("Dungeon daily 2020-01-06 ★☆☆")
    });
}

#[test]
fn the_puzzle_option_chooses_the_kind() {
    for (kind, task) in
        [("guess", "Your guess"), ("needle", "He set out with"), ("potion", "place it")]
    {
        for source in [&["expert-6x6-51"][..], &["--difficulty", "expert", "--seed", "51"]] {
            let (mut terminal, _data) =
                start(&[&[DUNGEON, "play", "--puzzle", kind], source].concat());
            terminal.wait_for("expert-6x6-51").wait_for(task);
        }
    }
}
