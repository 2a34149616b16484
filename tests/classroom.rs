//! From a class list to a gradebook, as a teacher would run it.

#![cfg(test)]

mod running;

use std::fs;

use running::{folder_with, run, run_line};
use tempfile::tempdir;

#[test]
fn a_list_becomes_sheets_and_answers_become_marks_in_a_copy_of_it() {
    let folder = tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let dungeon = |line: &str| run_line(folder.path(), line);
    let list = "Student,ID,Email,Week 2\r\n\"Byron, Ada\",011,ada@example.edu,93\r\n\
                学生乙,012,yi@example.edu,58\r\nCy,013,cy@example.edu,71\r\n";
    write("class.csv", list);

    assert_eq!(dungeon("worksheet --names class.csv --out week3 --seed 1").status, 0);
    let sheets = read("week3/sheets.html");
    assert!(sheets.contains("Byron, Ada") && !sheets.contains("example.edu"));

    dungeon("worksheet --names class.csv --out both --bilingual");
    let both = read("both/sheets.html");
    assert!(both.contains("the least HP that he can") && both.contains("最低初始健康点数"));

    let key = read("week3/key.csv");
    let code = key.split(',').find(|cell| cell.starts_with("normal-")).unwrap();
    let right = run(&["solve", code], "").out;
    write("answers.csv", &format!("Email,hp\nada@example.edu,{right}yi@example.edu,９９９\n"));
    let mark = "mark answers.csv --key week3/key.csv --out grades.csv --names class.csv \
                --column Week3 --out-of 5";
    assert_eq!(dungeon(mark).status, 0);
    let copy = "\u{feff}Student,ID,Email,Week 2,Week3\r\n\"Byron, Ada\",011,ada@example.edu,93,5\r\n\
                学生乙,012,yi@example.edu,58,\r\nCy,013,cy@example.edu,71,\r\n";
    assert_eq!(read("grades-import.csv"), copy);
    assert!(read("grades.csv").contains("013,Cy,,5,missing"));

    write("grades-review.csv", &read("grades-review.csv").replace(",0,,q", ",0,0,q"));
    assert!(dungeon(&format!("{mark} --force")).out.contains("Nobody needs a review."));
    assert_eq!(read("grades-import.csv"), copy.replace("58,", "58,0"));

    assert!(dungeon(mark).err.contains("--force"));
    let onto_the_list = dungeon(&(mark.replace("grades.csv", "class.csv") + " --force"));
    assert_eq!((onto_the_list.status, read("class.csv").as_str()), (1, list));
}

#[test]
fn a_key_without_points_and_with_participant_numbers_still_marks() {
    let key = include_str!("fixtures/key-without-points.csv");
    let answers = key.replace("Participant ", "").replace("name", "x");
    let folder = folder_with(&[("key.csv", key), ("answers.csv", &answers)]);
    let marked = run_line(folder.path(), "mark answers.csv --key key.csv --out g.csv");
    assert!(marked.out.contains("2 of 2. Their average is 100%"), "{}{}", marked.out, marked.err);
    assert!(marked.out.ends_with("Nobody needs a review.\n"));
}

#[test]
fn the_keys_points_stay_unless_a_file_of_points_names_them() {
    let folder = folder_with(&[("a", "[sheet]\ntable = 10\nhp = 5"), ("b", "[sheet]\nroute = 1")]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    run_line(folder.path(), "worksheet --out . --points a");
    assert_eq!(run_line(folder.path(), "worksheet --out . --force").status, 0);
    assert!(read("key.csv").contains(",10 + 5 + 2 + 2,"));
    run_line(folder.path(), "mark key.csv --key key.csv --out grades.csv --points b");
    assert!(read("grades.csv").contains(",16,16,"));
}

#[test]
fn sheets_and_their_key_change_together_or_not_at_all() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join("week").join(name);
    let worksheet =
        |line| run_line(folder.path(), &format!("worksheet --out week --count 2 {line}"));
    assert_eq!(worksheet("--seed 1 --separate --course <CS101> --due Friday").status, 0);
    let sheet = fs::read_to_string(path("sheets/2.html")).unwrap();
    assert!(
        sheet.contains("&#60;CS101&#62;")
            && sheet.contains("Friday")
            && sheet.contains("sheet number, 2.")
    );
    let key = fs::read_to_string(path("key.csv")).unwrap();

    // The last file of the set cannot be written, so the first must stay as it was.
    fs::remove_file(path("sheets.html")).unwrap();
    fs::create_dir(path("sheets.html")).unwrap();
    assert_eq!(worksheet("--seed 2 --force").status, 1);
    assert_eq!(fs::read_to_string(path("key.csv")).unwrap(), key);
    assert_eq!(fs::read_dir(path("")).unwrap().count(), 4);
    assert!(path("sheets/2.html").exists());

    fs::remove_dir(path("sheets.html")).unwrap();
    fs::write(path("sheets/mine.html"), "the teacher's own").unwrap();
    assert!(worksheet("--seed 2 --force").err.contains("moved 4 old files to week"));
    assert_ne!(fs::read_to_string(path("key.csv")).unwrap(), key);
    assert!(!path("sheets/2.html").exists() && path("sheets/mine.html").exists());
    assert_eq!(fs::read_to_string(path("dungeon-replaced/1/sheets/2.html")).unwrap(), sheet);
}

#[test]
fn a_latecomer_changes_nobodys_sheet() {
    let old_key = include_str!("fixtures/key-without-points.csv");
    let sheets = |key: &str| -> Vec<String> {
        key.lines().skip(1).map(|row| row.split(',').take(3).collect()).collect()
    };
    for (first, later) in
        [("id,name\n8,Bo\n9,Cy", "id,name\n7,Al\n8,Bo\n9,Cy"), ("Bo\nCy\nBo", "Al\nBo\nBo\nCy")]
    {
        let folder = folder_with(&[("first", first), ("later", later)]);
        let key = || sheets(&fs::read_to_string(folder.path().join("week/key.csv")).unwrap());
        run_line(folder.path(), "worksheet --out week --names first --difficulty hard --size 4x5");
        let printed = key();
        run_line(folder.path(), "worksheet --out week --names later --force");
        assert!(printed.iter().all(|sheet| key().contains(sheet)), "{printed:?} {:?}", key());
        assert_eq!(key().len(), printed.len() + 1);
        run_line(folder.path(), "worksheet --out week --names later --force --seed 5000000000");
        assert!(printed.iter().all(|sheet| !key().contains(sheet)));
    }
    // This key has ids and no seed.
    let folder = folder_with(&[("week/key.csv", old_key), ("class.csv", old_key)]);
    run_line(folder.path(), "worksheet --out week --names class.csv --id-column id --force");
    let key = fs::read_to_string(folder.path().join("week/key.csv")).unwrap();
    assert!(key.contains("worth,seed") && sheets(&key) == sheets(old_key), "{key}");
}

#[test]
fn force_moves_aside_what_the_teacher_wrote_and_never_touches_an_input() {
    let folder = folder_with(&[("notes.md", "Prose.\n\n[[1,-2]]"), ("in/ada.zip", "")]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    run_line(folder.path(), "worksheet --out . --seed 1");
    for (command, file, run) in [
        ("mark key.csv --key key.csv --out grades.csv", "grades-import.csv", 1),
        ("judge in --out . --unconfined", "feedback/ada.html", 2),
        ("judge --starter c --out mine.c", "mine.c", 3),
    ] {
        fs::create_dir_all(folder.path().join(file).parent().unwrap()).unwrap();
        fs::write(folder.path().join(file), "by hand").unwrap();
        let forced = run_line(folder.path(), &format!("{command} --force"));
        assert!(forced.status == 0 && forced.err.contains("dungeon-replaced"), "{}", forced.err);
        assert_eq!(read(&format!("dungeon-replaced/{run}/{file}")), "by hand");
    }
    let refused = run_line(folder.path(), "export notes.md --out ./notes.md --force");
    assert!(refused.status == 1 && read("notes.md").starts_with("Prose."));
}

#[test]
fn a_file_that_seems_misread_writes_nothing_until_the_teacher_insists() {
    let folder = tempdir().unwrap();
    let dungeon = |line: &str| run_line(folder.path(), line);
    dungeon("worksheet --out old --count 5 --seed 1");
    dungeon("worksheet --out new --count 5 --seed 100");
    let mark = "mark old/key.csv --key new/key.csv --out grades.csv";
    let stopped = dungeon(mark);
    assert!(stopped.status == 1 && stopped.err.contains("--anyway"), "{}", stopped.err);
    assert!(!folder.path().join("grades.csv").exists());
    assert_eq!(dungeon(&format!("{mark} --anyway")).status, 0);
}
