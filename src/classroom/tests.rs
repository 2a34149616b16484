//! Class lists in, gradebooks out.

use encoding_rs::{GBK, UTF_8};

use super::class_list::ClassList;
use super::columns::Chosen;
use super::gradebook::Gradebook;
use super::grades::Grade;
use super::key::{Key, assign_by_id, assign_in_order};
use super::page_names::page_names;
use super::points::PointsFile;
use super::spreadsheet::{MOST_BYTES, Spreadsheet};
use super::students::{Student, StudentLookup};
use crate::generate::Code;
use crate::homework::rubric::{Points, Rubric};
use crate::text::Text;

pub fn file(text: &str) -> Spreadsheet {
    Spreadsheet::read(text.as_bytes(), UTF_8).unwrap()
}

pub fn student(id: &str, name: &str) -> Student {
    Student { id: id.into(), name: name.into(), aliases: Vec::new() }
}

fn list(text: &str) -> Result<ClassList, Text> {
    ClassList::read(&file(text), &Chosen::default())
}

fn labels(list: &ClassList) -> String {
    list.students.iter().map(Student::label).collect::<Vec<_>>().join(" | ")
}

#[test]
fn only_ids_and_names_come_out_of_a_list() {
    for (text, expected) in [
        ("Ash, Kim\r\n\r\n李雷,,\r\n", "Ash, Kim | 李雷"),
        ("Student,ID,Quiz (5)\n  Points Possible,,10\n\"Ash, Kim\",007,9\n", "007 Ash, Kim"),
        ("First name;Surname;ID number;Email address\nKim;Ash;7;k@example.org\n", "7 Kim Ash"),
        ("Last Name\tFirst Name\tUsername\nAsh\tKim\tkash\n", "kash Kim Ash"),
        ("第三周作业\n学号/工号,学生姓名,分数\n01,李雷,90\n平均分,,90\n", "01 李雷"),
        ("Last Name,First Name,Email Address\nAsh,Kim,k@example.org\n", "Kim Ash"),
        ("```csv\nid,name\n7,Kim\n```\n", "7 Kim"),
        ("姓,名,学号\n李,雷,=\"01\"\n", "01 李雷"),
        ("名字,姓氏,学号\n雷,李,1001.0\n", "1001 李雷"),
        ("学号，姓名\n01，李雷\n", "01 李雷"),
        ("Identifier,Full name\nParticipant 1204,Kim Ash\n", "Kim Ash"),
        ("id,name\n1,Sum\n2,Mean\n,Mean\nSum,\n3,Test Student\n", "1 Sum | 2 Mean"),
    ] {
        assert_eq!(labels(&list(text).unwrap()), expected);
    }
}

#[test]
fn a_doubtful_list_is_refused_with_the_way_out() {
    for (text, way_out) in [
        ("7,Kim Ash,k@example.org\n", "--name-column"),
        ("id,name\n7,Kim\n007,Lee\n", "--id-column"),
        ("id,name\n7,Ash, Kim\n", "double quotes"),
        ("id,name\n7,\"Kim\n8,Lee\n", "quotation mark"),
        ("id,name\n", "no names"),
        ("学号,姓名,学号,姓名\n1,李雷,2,韩梅\n", "one below the other"),
        ("id,name\n7，Kim\n", "one separator"),
        ("id,name\n2.02701E+11,Kim\n", "rounded"),
        (&"Kim\n".repeat(2001), "at most 2000"),
        (&format!("id,name\n7,{}\n", "Kim".repeat(100)), "quotation mark"),
    ] {
        assert!(list(text).err().unwrap().to_string().contains(way_out), "{way_out}");
    }
}

#[test]
fn columns_can_be_chosen_by_heading_letter_or_number() {
    for (text, name, id) in [("Who,Key\nKim,7\n", "who", "Key"), ("Kim,7\n", "A", "2")] {
        let chosen = Chosen { name: Some(name.into()), id: Some(id.into()) };
        assert_eq!(labels(&ClassList::read(&file(text), &chosen).unwrap()), "7 Kim");
    }
}

#[test]
fn other_encodings_must_be_named_and_large_files_are_refused() {
    let (bytes, ..) = GBK.encode("李雷\n");
    let refusal = |bytes: &[u8]| Spreadsheet::read(bytes, UTF_8).err().unwrap().to_string();
    assert!(refusal(&bytes).contains("--encoding gbk"));
    assert_eq!(Spreadsheet::read(&bytes, GBK).unwrap().text.unwrap(), "李雷\n");
    assert!(refusal(&vec![b'a'; MOST_BYTES + 1]).contains("too large"));
    assert!(refusal(&b"a\n".repeat(20_002)).contains("too large"));
    assert!(refusal(b"PK\x03\x04 and no more").contains("workbook"));
    assert!(refusal(b"<html>\n<TABLE><tr><td>Name</td></tr>").contains("web page"));
}

#[test]
fn workbooks_of_each_kind_read_alike() {
    let books: [&[u8]; 3] = [
        include_bytes!("../../tests/fixtures/class.xlsx"),
        include_bytes!("../../tests/fixtures/class.xls"),
        include_bytes!("../../tests/fixtures/class.ods"),
    ];
    for bytes in books {
        let book = Spreadsheet::read(bytes, UTF_8).unwrap();
        let list = ClassList::read(&book, &Chosen::default()).unwrap();
        assert_eq!(labels(&list), "002701 学生甲 | 20270000002 学生乙");
    }
}

#[test]
fn a_dungeon_depends_on_the_seed_and_the_id_alone() {
    let first: Code = "hard-5x5-1".parse().unwrap();
    let code =
        |students: &[Student]| assign_by_id(first, students, &[]).unwrap().pop().unwrap().code;
    let alone = code(&[student("2701", "Kim")]);
    assert_eq!(alone.to_string(), "hard-5x5-85468215");
    assert_eq!(code(&[student("1", "Late"), student("002701", "Kim Ash")]), alone);
    assert_ne!(code(&[student("2702", "Kim")]), alone);
}

#[test]
fn a_key_reads_back_with_its_names_and_points_as_they_were() {
    let students = [student("", "=SUM(A1)"), student("", "Ash, \"Kim\"")];
    let assignments = assign_in_order("easy-3x3-5".parse().unwrap(), &students, &[]).unwrap();
    let key = Key {
        assignments,
        seed: Some(5),
        rubric: Rubric([5.0, 0.5, 1.0, 0.0].map(|it| Points::new(it).unwrap())),
    };
    let csv = key.table().to_csv().unwrap();
    assert!(csv.starts_with('\u{feff}') && csv.contains("1,'=SUM(A1),easy-3x3-5,"));
    let read = Key::read(&file(&csv)).unwrap();
    assert_eq!((read.rubric, read.seed), (key.rubric, key.seed));
    for (read, assigned) in read.assignments.iter().zip(&key.assignments) {
        assert_eq!((&read.student, read.code), (&assigned.student, assigned.code));
    }
}

/// The copy of a list after these scores out of 8, and how many students were flagged.
fn copy(list: ClassList, heading: &str, scores: &[(&str, &str, Option<u32>)]) -> (String, usize) {
    let grade = |&(id, name, score): &(&str, &str, Option<u32>)| Grade {
        score: score.map(Points::whole),
        ..Grade::missing(student(id, name), None)
    };
    let mut grades: Vec<Grade> = scores.iter().map(grade).collect();
    let filled = Gradebook::new(list, heading, None).unwrap().filled(&mut grades, Points::whole(8));
    let csv = filled.to_csv().unwrap().trim_start_matches('\u{feff}').replace('\r', "");
    (csv, grades.iter().filter(|grade| !grade.review.is_empty()).count())
}

#[test]
fn the_copy_of_a_list_changes_in_one_column_on_that_columns_scale() {
    for (heading, before, after) in [
        (
            "Lab (DP)",
            "Student,ID,Lab (DP) (77),Note\nPoints Possible,,10,\nKim,007,,@home\nLee,8,4,-\n",
            "Student,ID,Lab (DP) (77),Note\nPoints Possible,,10,\nKim,007,7.5,'@home\nLee,8,4,-\n",
        ),
        (
            "Lab 1.1",
            "Student,ID,Lab 11 (77),Lab 1.10\nPoints Possible,,10,10\nKim,7,1,2\n",
            "Student,ID,Lab 11 (77),Lab 1.10,Lab 1.1\nPoints Possible,,10,10,8\nKim,7,1,2,6\n",
        ),
        (
            "Lab",
            "Username,Name,Lab [Total Pts: 50 Score] |991\n7,Kim,\n",
            "Username,Name,Lab [Total Pts: 50 Score] |991\n7,Kim,37.5\n",
        ),
        (
            "Grade",
            "ID number,Full name,Grade,Maximum Grade\n7,Kim,,\"5,00\"\n",
            "ID number,Full name,Grade,Maximum Grade\n7,Kim,\"3,75\",\"5,00\"\n",
        ),
        (
            "Lab",
            "SID\tName\tLab\tLab - Max Points\tNote\n7\tKim\t-\t20.0\ta,=1\n",
            "SID\tName\tLab\tLab - Max Points\tNote\n7\tKim\t15\t20.0\ta,'=1\n",
        ),
        ("作业", "学号;姓名;作业（满分10）\n7;Kim;\n", "学号;姓名;作业（满分10）\n7;Kim;7,5\n"),
        (
            "Lab",
            "OrgDefinedId,Name,Lab Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator\n#07,Kim,,#\n",
            "OrgDefinedId,Name,Lab Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator\n#07,Kim,3,#\n",
        ),
        (
            "New",
            "OrgDefinedId,Name,End-of-Line Indicator\n#07,Kim,#\n",
            "OrgDefinedId,Name,New,End-of-Line Indicator\n#07,Kim,6,#\n",
        ),
    ] {
        let scores = [("7", "Kim", Some(6)), ("8", "Lee", None)];
        assert_eq!(copy(list(before).unwrap(), heading, &scores), (after.into(), 0));
    }
}

#[test]
fn a_column_in_doubt_or_a_scale_above_its_maximum_is_refused() {
    let text = "Student,ID,Week 3 (77),Quiz (1),Quiz (2)\nPoints Possible,,10,,\nKim,7,,,\n";
    for (heading, out_of, cause) in [
        ("ID", 10, "holds names or ids"),
        ("week3", 10, "may mean \"Week 3 (77)\""),
        ("Quiz", 10, "may mean \"Quiz (1)\", \"Quiz (2)\""),
        ("Week", 10, "may mean \"Week 3 (77)\""),
        ("Week 3", 100, "is out of 10"),
    ] {
        let refusal = Gradebook::new(list(text).unwrap(), heading, Some(Points::whole(out_of)));
        assert!(refusal.err().unwrap().to_string().contains(cause), "{heading}");
    }
}

#[test]
fn a_cell_is_filled_only_if_it_is_empty_and_its_scale_is_known() {
    let text = "id,name,Lab (8 pts)\n1,A,EX\n2,B,7.50\n3,C,6.00\n4,D,\n";
    let scores = [("1", "A"), ("2", "B"), ("3", "C"), ("4", "D")].map(|(id, it)| (id, it, Some(6)));
    assert_eq!(copy(list(text).unwrap(), "Lab", &scores), (text.replace("D,", "D,6"), 2));

    let refusal = |list, heading| Gradebook::new(list, heading, None).err().unwrap().to_string();
    let moodle = || list("id,name,Assignment: Week 3 (Real)\n1,A,-\n").unwrap();
    assert!(refusal(moodle(), "Week 3").contains("may mean"));
    assert!(refusal(moodle(), "Assignment: Week 3").contains("--out-of"));
    let book = Spreadsheet::read(include_bytes!("../../tests/fixtures/class.xls"), UTF_8).unwrap();
    assert!(refusal(ClassList::read(&book, &Chosen::default()).unwrap(), "DP").contains("CSV"));
}

#[test]
fn a_hidden_sheet_is_passed_over_and_rows_are_numbered_as_a_spreadsheet_shows_them() {
    let book = Spreadsheet::read(include_bytes!("../../tests/fixtures/hidden.xlsx"), UTF_8);
    assert_eq!(labels(&ClassList::read(&book.unwrap(), &Chosen::default()).unwrap()), "2 Shown");
    let table = &file("a,b\n1,\"two\nlines\"\n\n2,c\n").tables[1];
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| row.number)), [1, 2, 4]);
}

#[test]
fn a_workbooks_cells_are_copied_as_it_shows_them() {
    let book = Spreadsheet::read(include_bytes!("../../tests/fixtures/formatted.xlsx"), UTF_8);
    let list = ClassList::read(&book.unwrap(), &Chosen::default()).unwrap();
    let copied = copy(list, "DP", &[("2701", "Kim", Some(8))]).0;
    assert_eq!(copied, "ID,Name,Attendance,DP\n002701,Kim,57%,8\n002702,Lee,85.5%,\n");
}

#[test]
fn a_score_whose_row_is_in_doubt_is_flagged_and_left_out() {
    let copied = |text, scores: &[_]| copy(list(text).unwrap(), "DP", scores);
    let namesakes = [("5", "Li Wei", Some(0)), ("9", "Li Wei", Some(8))];
    assert_eq!(copied("id,name\n9,Li Wei\n", &namesakes), ("id,name,DP\n9,Li Wei,8\n".into(), 1));
    let one_left = [("5", "Li Wei", Some(0)), ("6", "Kim", Some(8))];
    let expected = "id,name,DP\n9,Li Wei,\n6,Kim,8\n";
    assert_eq!(copied("id,name\n9,Li Wei\n6,Kim\n", &one_left), (expected.into(), 1));
    let on_sheet_1 = [("1", "Kim", Some(8))];
    assert_eq!(copied("id,name\n1,Lee\n", &on_sheet_1), ("id,name,DP\n1,Lee,\n".into(), 1));
    let on_numbered_sheets = [("1", "Li Wei", Some(3)), ("2", "Li Wei", Some(8))];
    let expected = "name,DP\nLi Wei,3\nLi Wei,8\n";
    assert_eq!(copied("name\nLi Wei\nLi Wei\n", &on_numbered_sheets), (expected.into(), 0));
}

#[test]
fn a_file_of_points_is_refused_where_it_would_change_grades_in_silence() {
    for (text, cause) in [
        ("[sheets]\nhp = 1", "not one of sheet, judge, mistakes"),
        ("[mistakes]\nnoclamp = 50", "no-clamp"),
        ("[mistakes]\nforward = 150", "from 0 to 100"),
        ("[judge]\nsmall = -1", "from 0 to 1000"),
        ("[sheet]\ntable = 0\nhp = 0\nroute = 0\nreason = 0", "add up to 0"),
        ("[sheet]\nhp: 3", "line 2"),
    ] {
        let refusal = PointsFile::read(text.as_bytes(), Rubric::default()).err().unwrap();
        assert!(refusal.to_string().contains(cause), "{text}");
    }
}

#[test]
fn handed_in_files_are_matched_to_students() {
    let class = [("2", "Ash, Kim"), ("002701", "学生甲"), ("1001", "Kim"), ("9", "学生甲")];
    let lookup = StudentLookup::new(&class.map(|(id, name)| student(id, name)));
    for (name, expected) in [
        ("ashkim_41_977_mine.py", Some(0)),
        ("Kim Ash_1204_assignsubmission_file_", Some(0)),
        ("week 2 2701学生甲.zip", Some(1)),
        ("09-学生甲", Some(3)),
        ("bobby_2_10_01.py", None),
        ("Kim Ash and 2701.py", None),
    ] {
        assert_eq!(lookup.by_file_name(name), expected, "{name}");
    }
}

#[test]
fn page_names_are_safe_and_differ() {
    let students = ["../Kim", "kim", "CON", "?", "李雷"].map(|name| student("", name));
    assert_eq!(
        page_names(&students),
        ["Kim.html", "kim_2.html", "CON_2.html", "_2.html", "李雷.html"]
    );
}

proptest::proptest! {
    #![proptest_config(crate::dungeon::testing::seeded(1000))]

    #[test]
    fn any_list_is_refused_or_takes_a_column_of_scores(
        header in "((id|name|姓|名|Email|Week|.?)[,\t;]){0,4}\n",
        rows in "([0-9]{1,2}|Kim|李雷|Total|a@b|[,\t\n\"=;]|[,\n]|.){0,30}",
    ) {
        let table = Spreadsheet::read(format!("{header}{rows}").as_bytes(), UTF_8);
        let list = table.and_then(|table| ClassList::read(&table, &Chosen::default()));
        if let Ok(list) = list {
            let first = list.students[0].clone();
            let score = Some(Points::whole(777));
            let mut grades = [Grade { score, ..Grade::missing(first, None) }];
            let Ok(gradebook) = Gradebook::new(list, "Week", None) else { return Ok(()) };
            let copy = gradebook.filled(&mut grades, Points::whole(1000)).to_csv().unwrap();
            proptest::prop_assert!(copy.contains("777") || !grades[0].review.is_empty(), "{copy}");
        }
    }
}
