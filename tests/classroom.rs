//! From a class list to a gradebook, as a teacher would run it.

#![cfg(test)]

mod running;

use std::fs;

use running::{run, run_in};
use tempfile::tempdir;

#[test]
fn a_list_becomes_sheets_and_answers_become_marks_in_a_copy_of_it() {
    let folder = tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let dungeon = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    let list = "Student,ID,Email,Week 2\r\n\"Byron, Ada\",011,ada@example.edu,93\r\n\
                学生乙,012,yi@example.edu,58\r\nCy,013,cy@example.edu,71\r\n";
    write("class.csv", list);

    assert_eq!(dungeon("worksheet --names class.csv --out week3 --seed 1").status, 0);
    let sheets = read("week3/sheets.html");
    assert!(sheets.contains("Byron, Ada") && !sheets.contains("example.edu"));

    let key = read("week3/key.csv");
    let code = key.split(',').find(|cell| cell.starts_with("normal-")).unwrap();
    let right = run(&["solve", code], "").out;
    write("answers.csv", &format!("Email,hp\nada@example.edu,{right}yi@example.edu,９９９\n"));
    let mark = "mark answers.csv --key week3/key.csv --out grades.csv --names class.csv \
                --column Week3 --out-of 5";
    assert_eq!(dungeon(mark).status, 0);
    let copy = "\u{feff}Student,ID,Email,Week 2,Week3\r\n\"Byron, Ada\",011,ada@example.edu,93,5\r\n\
                学生乙,012,yi@example.edu,58,0\r\nCy,013,cy@example.edu,71,\r\n";
    assert_eq!(read("grades-import.csv"), copy);
    assert!(read("grades.csv").contains("013,Cy,,5,missing"));

    assert!(dungeon(mark).err.contains("--force"));
    let onto_the_list = dungeon(&(mark.replace("grades.csv", "class.csv") + " --force"));
    assert_eq!((onto_the_list.status, read("class.csv").as_str()), (1, list));
}
