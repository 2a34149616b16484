//! A teacher's work: marking and judging a class, and a class twice as large.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::row;
use crate::support::DUNGEON;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/solutions");

pub fn measure(folder: &Path) {
    let [half, whole] = [600, 1200].map(|students| marking(folder, students));
    row("Marking 1,200 answers", &whole, &format!("{half}, 600 answers"));
    let sheets =
        "worksheet --seed 1 --out large --count 2000 --difficulty expert --size 12x12 --separate";
    let (time, peak) = cost(folder, &Vec::from_iter(sheets.split(' ')));
    row("2,000 expert 12×12 sheets, with `--separate`", &format!("{time}, {peak}"), "");
    let [half, whole] = [60, 120].map(|students| judging(folder, students));
    row("Judging 120 solutions", &whole, &format!("{half}, 60 solutions"));

    let listing = "let below = [...room[0].map(() => Infinity).slice(1), 1, Infinity];
        for (const row of room.reverse()) for (let j = row.length; j--; )
            below[j] = Math.max(1, Math.min(below[j], below[j + 1]) - row[j]);
        return below[0];";
    let javascript = starter("javascript").replace("return 0;", listing);
    let listing = "int[] below = new int[room[0].length + 1];
        Arrays.fill(below, 1 << 30); below[room[0].length - 1] = 1;
        for (int i = room.length - 1; i >= 0; i--) for (int j = room[0].length - 1; j >= 0; j--)
            below[j] = max(1, min(below[j], below[j + 1]) - room[i][j]);
        return below[0];";
    let java = starter("java").replace("return 0;", listing);
    for (language, file, program, function) in [
        ("JavaScript", "mine.js", javascript, "javascript/exported.js"),
        ("Java", "Main.java", java, "java/plugin.java"),
    ] {
        fs::write(folder.join(file), program).unwrap();
        let shared = cost(folder, &["judge", &format!("{FIXTURES}/{function}")]).0;
        let apart = cost(folder, &["judge", file]).0;
        let baseline = format!("{apart}, a process for each case");
        row(&format!("Judging one {language} file"), &shared, &baseline);
    }
}

/// The key holds the right answers, so it serves as the class's too.
fn marking(folder: &Path, students: usize) -> String {
    let out = format!("class{students}");
    cost(folder, &["worksheet", "--seed", "1", "--out", &out, "--count", &students.to_string()]);
    let (key, grades) = (format!("{out}/key.csv"), format!("{out}/grades.csv"));
    cost(folder, &["mark", &key, "--key", &key, "--out", &grades]).0
}

/// Five languages in equal shares, all right.
fn judging(folder: &Path, students: usize) -> String {
    let solutions = [
        "python/memo_in_the_object.py",
        "java/plugin.java",
        "cpp/own_main.cpp",
        "javascript/exported.js",
        "rust/right.rs",
    ];
    let class = format!("handed-in{students}");
    for (student, solution) in (0..students).zip(solutions.iter().cycle()) {
        let path = folder.join(format!("{class}/{student}/{solution}"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(format!("{FIXTURES}/{solution}"), path).unwrap();
    }
    let (time, peak) = cost(folder, &["judge", &class, "--out", &format!("marked{students}")]);
    format!("{time}, {peak}")
}

fn starter(language: &str) -> String {
    let mut command = Command::new(DUNGEON);
    let output = command.args(["judge", "--starter", language]).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// The time of one run, and the peak memory of the process itself, without its children.
fn cost(folder: &Path, arguments: &[&str]) -> (String, String) {
    let log = fs::File::create(folder.join("log")).unwrap();
    let mut command = Command::new(DUNGEON);
    command.args(arguments).current_dir(folder).stdout(log.try_clone().unwrap()).stderr(log);
    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    let process = format!("/proc/{}", child.id());
    let mut peak = None;
    let status = loop {
        peak = crate::screens::status_field(Path::new(&process), "VmHWM:").or(peak);
        if let Some(status) = child.try_wait().unwrap() {
            break status;
        }
        std::thread::sleep(started.elapsed() / 200);
    };
    let time = format!("{:.3} s", started.elapsed().as_secs_f64());
    let peak = peak.map_or("no /proc".into(), |peak| format!("{:.1} MB", peak as f64 * 1.024e-3));
    (if status.success() { time } else { "did not run".into() }, peak)
}
