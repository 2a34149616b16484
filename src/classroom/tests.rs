//! Class lists in, gradebooks out.

use encoding_rs::{GBK, UTF_8};

use super::class_list::ClassList;
use super::columns::Chosen;
use super::grades::{Grade, Gradebook, Scale};
use super::homework::{deal_by_id, deal_in_order, key, read_key};
use super::register::{Register, Student, page_names};
use super::spreadsheet::{MOST_BYTES, Spreadsheet};
use crate::generate::Code;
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
        (&"Kim\n".repeat(2001), "at most 2000"),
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
    assert!(refusal(b"PK\x03\x04 and no more").contains("workbook"));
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
    let code = |students: &[Student]| deal_by_id(first, students).unwrap().pop().unwrap().code;
    let alone = code(&[student("2701", "Kim")]);
    assert_eq!(alone.to_string(), "hard-5x5-85468215");
    assert_eq!(code(&[student("1", "Late"), student("002701", "Kim Ash")]), alone);
    assert_ne!(code(&[student("2702", "Kim")]), alone);
}

#[test]
fn a_key_reads_back_with_its_names_as_they_were() {
    let students = [student("", "=SUM(A1)"), student("", "Ash, \"Kim\"")];
    let dealt = deal_in_order("easy-3x3-5".parse().unwrap(), &students).unwrap();
    let csv = key(&dealt).to_csv().unwrap();
    assert!(csv.starts_with('\u{feff}') && csv.contains("1,'=SUM(A1),easy-3x3-5,"));
    for (read, dealt) in read_key(&file(&csv)).unwrap().iter().zip(&dealt) {
        assert_eq!((&read.student, read.code), (&dealt.student, dealt.code));
    }
}

fn copy(text: &str, heading: &str, scores: &[(Student, Option<u32>)]) -> (String, usize) {
    let grade = |(student, score): &(Student, _)| Grade {
        score: *score,
        ..Grade::missing(student.clone())
    };
    let grades: Vec<Grade> = scores.iter().map(grade).collect();
    let mut gradebook = Gradebook::new(list(text).unwrap(), heading).unwrap();
    let notices = gradebook.enter(&grades, Scale { max: 8, out_of: 10.0 });
    let csv = gradebook.list.columns.table.to_csv().unwrap();
    (csv.trim_start_matches('\u{feff}').replace('\r', ""), notices.len())
}

#[test]
fn the_copy_of_a_list_changes_in_one_column() {
    let scores = [(student("7", "Kim"), Some(6)), (student("8", "Lee"), None)];
    let text = "Student,ID,Week 3 (77),Note\nPoints Possible,,10,\nKim,007,,@home\nLee,8,4,-\n";
    assert_eq!(
        copy(text, "Week 3", &scores).0,
        "Student,ID,Week 3 (77),Note\nPoints Possible,,10,\nKim,007,7.5,'@home\nLee,8,4,-\n"
    );
    assert_eq!(copy("id;name\n7;Kim\n", "DP", &scores).0, "id;name;DP\n7;Kim;7.5\n");
    assert!(Gradebook::new(list(text).unwrap(), "ID").is_err());
}

#[test]
fn a_namesake_who_left_does_not_take_the_others_row() {
    let scores = [(student("5", "Li Wei"), Some(0)), (student("9", "Li Wei"), Some(8))];
    assert_eq!(copy("id,name\n9,Li Wei\n", "DP", &scores), ("id,name,DP\n9,Li Wei,10\n".into(), 1));
}

#[test]
fn handed_in_files_are_matched_to_students() {
    let register = Register::new(&[student("2", "Ash, Kim"), student("002701", "学生甲")]);
    for (name, expected) in [
        ("ashkim_41_977_mine.py", Some(0)),
        ("Kim Ash_1204_assignsubmission_file_", Some(0)),
        ("week 2 2701学生甲.zip", Some(1)),
        ("mine.py", None),
    ] {
        assert_eq!(register.by_file_name(name), expected, "{name}");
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
        if let Ok(mut gradebook) = list.and_then(|list| Gradebook::new(list, "Week")) {
            let first = gradebook.list.students[0].clone();
            let grade = Grade { score: Some(777), ..Grade::missing(first) };
            let notices = gradebook.enter(&[grade], Scale { max: 1000, out_of: 1000.0 });
            let copy = gradebook.list.columns.table.to_csv().unwrap();
            proptest::prop_assert!(copy.contains("777") || !notices.is_empty(), "{copy}");
        }
    }
}
