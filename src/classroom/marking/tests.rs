use proptest::prelude::*;

use super::*;
use crate::classroom::columns::Chosen;
use crate::classroom::key::{Assignment, assign_in_order};
use crate::classroom::points::PointsFile;
use crate::classroom::spreadsheet::Spreadsheet;
use crate::classroom::tests::{file, student};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::testing::all_routes;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::homework::rubric::Part;
use crate::homework::rubric::Rubric;
use crate::homework::{form, from_the_start};
use crate::solve::{Shortcut, Slip, Table, cost_so_far, min_hp};
use crate::text::worksheet;

/// Kim's dungeon needs 3 by RRDD, where forward DP says 5. Lee's is LeetCode's, which needs 7.
fn key() -> Key {
    let sheets = [("007", "Kim", Builtin::Forward), ("8", "Lee", Builtin::Leetcode)];
    let assignments = sheets.map(|(id, name, dungeon)| Assignment {
        student: student(id, name),
        code: "easy-3x3-1".parse().unwrap(),
        dungeon: dungeon.dungeon(),
    });
    Key { assignments: assignments.into(), rubric: Rubric::default(), seed: None }
}

/// Numbered sheets with no names.
fn class_of(students: usize) -> Key {
    let assigned =
        assign_in_order("hard-5x5-1".parse().unwrap(), &vec![Student::default(); students], &[]);
    Key { assignments: assigned.unwrap(), rubric: Rubric::default(), seed: None }
}

fn reviewed(key: &Key, answers: &str, chosen: &Chosen, review: &mut Review) -> Result<Marks, Text> {
    let answers = Answers::read(&file(answers), chosen, &[], key.rubric)?;
    mark(key, &answers, &MistakeCredit::default(), review, Lang::En)
}

fn try_marking(key: &Key, answers: &str) -> Result<Marks, Text> {
    reviewed(key, answers, &Chosen::default(), &mut Review::default())
}

/// The outcomes, given the file of reviews as the teacher saved it, and the new file.
fn with_review(answers: &str, saved: &str) -> (String, String) {
    let mut review = Review::default();
    if !saved.is_empty() {
        review = Review::read(saved.as_bytes()).unwrap();
    }
    let marks = reviewed(&key(), answers, &Chosen::default(), &mut review).unwrap();
    (outcomes(&marks), review.table().to_csv().unwrap())
}

fn giving(points: &str, review: &str) -> String {
    review.replace(",,q", &format!(",{points},q"))
}

/// Each student's score, or `held`, or `missing`.
fn outcomes(marks: &Marks) -> String {
    let outcome = |grade: &Grade| match grade.score {
        Some(score) if grade.review.is_empty() => score.to_string(),
        Some(_) => panic!("marking never flags a score"),
        None if grade.review.is_empty() => "missing".into(),
        None => "held".into(),
    };
    marks.grades.iter().map(outcome).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(answers: &str, expected: &str) {
    assert_eq!(outcomes(&try_marking(&key(), answers).unwrap()), expected, "{answers}");
}

#[track_caller]
fn check_refused(key: &Key, answers: &str, way_out: &str) {
    let refusal = try_marking(key, answers).err().unwrap().to_string();
    assert!(refusal.contains(way_out), "{refusal}");
}

/// The grade of one student on `dungeon`, who fills these columns with these cells.
fn graded(dungeon: &Dungeon, columns: &str, cells: &[&str]) -> Grade {
    let mut key = key();
    key.assignments[0].dungeon = dungeon.clone();
    key.assignments[1].dungeon = Builtin::Armoury.dungeon();
    let answers = format!("id,{columns}\n7,\"{}\"", cells.join("\",\""));
    // Lee's row keeps the file from being refused when this one is blank.
    try_marking(&key, &format!("{answers}\nLee,x")).unwrap().grades.remove(0)
}

fn typed(table: &Table) -> String {
    format!("{:?}", table.rows().collect::<Vec<_>>())
}

#[test]
fn numbers_and_routes_are_read_as_students_type_them() {
    for route in
        ["r r d d", "→→↓↓", "右右下下", "Right, right, down, down", "R→R→D→D", "→->→->↓->↓"]
    {
        assert_eq!(typed::route(route).unwrap().to_string(), "RRDD", "{route}");
    }
    for hp in ["７", "7 HP", "至少7点", "7.0", "7.", "HP: 7", "dp[0][0] = 7", "+7"] {
        check(&format!("id,hp\n8,{hp}"), "missing 2");
    }
    for hp in [
        "7 or 8",
        "7.5",
        "no idea",
        "#DIV/0!",
        "not 7",
        "大于6",
        "see photo 2",
        "HP-7",
        "-7",
        "2031",
    ] {
        check(&format!("id,hp\n8,{hp}"), "missing held");
    }
    check("id,hp,route\n8,6 HP,RRUD\n7,-,", "missing held");
    check("id,hp,route\n8,7,RRDD (D=down)\n7,3,RRRD", "2 held");
    // The best route, from the princess backwards.
    check("id,hp,route\n8,7,DDRR\n7,3,DRDR", "2 held");
}

#[test]
fn a_table_has_one_separator_whatever_its_headings_hold() {
    check("学号,最少需要多少HP，才能救出公主？,路线\n7,3,RRDD\n8,7,右，右，下，下", "4 4");
    check("学号，点数，路线\n7，3，R,R,D,D", "4 missing");
    check("ID (yours);HP, at least, to start;Route\n7;3;RRDD", "4 missing");
}

#[test]
fn cells_that_slid_sideways_are_held_and_an_open_quote_is_refused() {
    check("id,hp,route\n7,3,R,R,D,D", "4 missing");
    check("id,route,hp\n7,R,R,D,D,3", "held missing");
    check_refused(&key(), "id,hp\n7,\"3\n8,7\n", "quotation mark");
}

#[test]
fn the_answer_columns_are_found_by_the_questions_of_a_form() {
    check(
        "Timestamp,What is your name?,Least HP?,Which route needs that HP?\n1,kim,3,RRDD",
        "4 missing",
    );
    check("Who,Use your table to give the HP\nLee,7", "missing 2");
}

#[test]
fn a_part_that_either_of_two_columns_could_answer_is_held() {
    check("id,Points - Least HP?,Least HP?,Route\n7,0,3,RRDD", "held missing");
    check("id,Feedback - Least HP?,Least HP?\n7,,3", "2 missing");
}

#[test]
fn answers_that_the_keys_form_accepts_are_never_held_for_their_form() {
    let key = class_of(1);
    let right = |part| key.assignments[0].right_answer(part).to_string();
    let typed_parts = [Part::Table, Part::Hp, Part::Route];
    let one_slip = format!("9{}", right(Part::Table));
    for (answers, expected) in [
        (typed_parts.map(right), "8"),
        ([right(Part::Table), "000".into(), "rrrrrrrd".into()], "4"),
        ([one_slip, "999".into(), right(Part::Route)], "5"),
    ] {
        for (part, answer) in typed_parts.iter().zip(&answers) {
            let pattern = form::pattern(*part, key.assignments[0].dungeon.size()).unwrap();
            let pattern = regex_lite::Regex::new(&pattern).unwrap();
            assert!(pattern.is_match(answer) && !pattern.is_match(&format!("{answer} 1")));
        }
        for langs in [&[Lang::En][..], &[Lang::Zh], &[Lang::Zh, Lang::En]] {
            let asked =
                [worksheet::ASK_NUMBER].into_iter().chain(Part::ALL.map(worksheet::form_question));
            let heading =
                |it: Text| Vec::from_iter(langs.iter().map(|&lang| it.get(lang))).join(" / ");
            let header = asked.map(heading).collect::<Vec<_>>().join("\t");
            let file = format!("{header}\treason points\n1\t\"{}\"\tso\t0", answers.join("\"\t\""));
            assert_eq!(outcomes(&try_marking(&key, &file).unwrap()), expected, "{file}");
        }
    }
}

#[test]
fn students_are_found_by_the_values_that_agree_with_the_key() {
    check("ID,Start time,Name,Your name,HP\n7,1/9/27 9:00,,Lee,7\n8,1/9/27 9:01,,Kim,3", "2 2");
    check("Nickname,hp\n8 Lee,7\nID 007,3", "2 2");
    check("id,hp\n7.0,3\n8.0E+00,7", "2 held");
    check("id,section,attempt,hp\n7,8,1,3", "2 missing");
    check_refused(&key(), "id,name,hp\n7,Lee,7\n8,Kim,3", "--student-column");
    check_refused(&key(), "id,hp\n98,7\n99,3", "right key");
}

#[test]
fn a_forms_count_of_responses_is_never_a_sheets_number() {
    let key = class_of(3);
    let hp = |sheet: usize| min_hp(&key.assignments[sheet - 1].dungeon);
    let rows = format!("1,2027-01-09 10:00,3,{}\n2,2027-01-09 10:05,1,{}", hp(3), hp(1));
    let marks = try_marking(&key, &format!("ID,Time,Which sheet is yours?,HP\n{rows}")).unwrap();
    assert_eq!(outcomes(&marks), "2 missing 2");
    assert!(marks.notices[1].to_string().contains("\"Which sheet is yours?\""));
    check_refused(&key, &format!("ID,Time,Group,HP\n{rows}"), "--student-column A");

    let chosen = Chosen { id: Some("Group".into()), name: None };
    let marks =
        reviewed(&key, &format!("ID,Time,Group,HP\n{rows}"), &chosen, &mut Review::default());
    assert_eq!(outcomes(&marks.unwrap()), "2 missing 2");
}

#[test]
fn a_row_that_may_be_either_of_two_students_holds_both() {
    let mut key = class_of(6);
    let mut answers = String::from("sheet,name,hp\n");
    for (assignment, name) in key.assignments.iter_mut().zip(["A", "B", "C", "D", "E", "F"]) {
        assignment.student.name = name.into();
        let sheet = if name == "B" { "1" } else { &assignment.student.id };
        answers += &format!("{sheet},{name},{}\n", min_hp(&assignment.dungeon));
    }
    assert_eq!(outcomes(&try_marking(&key, &answers).unwrap()), "held held 2 2 2 2");
    check("id,name,time,hp\n7,Ann,2027-01-09,3\n7,Bo,2027-01-10,9", "held missing");
}

#[test]
fn an_attempt_number_decides_wherever_it_is_listed_and_a_time_never_does() {
    check("id,attempt,hp,route\n7,10,3,RRDD\n7,9,9,RRDD", "4 missing");
    check("id,第几次,hp,route\n7,9,3,RRDD\n7,10,9,RRDD", "2 missing");
    for (column, later, earlier) in [
        ("attempt", "1", "1"),
        ("Attempts left", "1", "2"),
        ("submitted", "2027-01-10 09:00:00 UTC", "2027-01-09 10:00:00 UTC"),
        ("Timestamp", "2027/01/09 1:15:00 p.m.", "2027/01/09 12:30:00 p.m."),
    ] {
        let answers = format!("id,{column},hp,route\n7,{later},3,RRDD\n7,{earlier},9,RRDD");
        let (outcome, review) = with_review(&answers, "");
        assert_eq!((&*outcome, review.matches(",,q").count()), ("held missing", 1));
        assert!(
            review.contains("hp,\"3\n— — —\n9\",3,") && review.contains("rows 2, 3"),
            "{review}"
        );
    }
}

#[test]
fn attempts_in_no_known_order_are_held_unless_they_earn_the_same() {
    check("id,hp\n7,9\n7,3\n8,7\n8,7 HP", "held 2");
    check("id,hp,route\n7,9,RRDD\n7,8,RRDD\n7,,", "2 missing");
    check("id,attempt,hp,route\n7,1,9,RRDD\n7,2,3,", "held missing");
}

#[test]
fn whoever_is_missing_needs_a_look_only_if_a_row_that_is_nobodys_fits_their_sheet() {
    check("id,hp\n7,3", "2 missing");
    check("id,hp\n7,3\n88,7", "2 held");
    check("id,hp\n7,3\n88,4", "2 missing");
    check("id,status,hp\n7,Done,3\n8,Missing\n88,Missing", "2 missing");
    let strangers: String = (100..2100).map(|id| format!("{id},3\n")).collect();
    let marks = try_marking(&key(), &format!("id,hp\n7,3\n{strangers}")).unwrap();
    assert_eq!((marks.notices.len(), marks.unknown_rows), (12, 2000));
}

#[test]
fn a_right_table_earns_its_points_however_it_is_typed() {
    for table in [
        "7 5 2 / 6 11 5 / 1 1 6",
        "Row 1: 7 5 2\nRow 2: 6 11 5\nRow 3: 1 1 6",
        "第0行：7，5，2 第1行：6，11，5 第2行：1，1，6",
        "1) 7 5 2\n2) 6 11 5\n3) 1 1 6",
        "dp[0] = [7, 5, 2]; dp[1] = [6, 11, 5]; dp[2] = [1, 1, 6]",
        "dp[2][2] = max(1, 1+5) = 6, dp[2][1]=1, dp[2][0]=1, dp[1][2]=5, dp[1][1]=1.1E+01, \
         dp[1][0]=6, dp[0][2]=2, dp[0][1]=5, dp[0][0]=7, dp[3][2]=1, dp[3][0]=inf",
        "(1,1): 7 (1,2): 5 (1,3): 2 (2,1): 6 (2,2): 11 (2,3): 5 (3,1): 1 (3,2): 1 (3,3): 6",
        "7 5 2 ∞\n6 11 5 ∞\n1 1 6 1\n∞ ∞ 1 ∞",
        "7 5 2 9999\n6 11 5 9999\n1 1 6 1\n9999 9999 1 9999",
        "1 1 6\n6 11 5\n7 5 2",
    ] {
        check(&format!("id,table\n8,\"{table}\""), "missing 4");
    }
}

#[test]
fn a_table_out_of_shape_or_order_is_held_with_points_suggested_if_its_numbers_are_right() {
    for (table, suggested) in [
        ("inf inf 1 inf / 1 1 6 1 / 6 11 5 inf / 7 5 2 inf", "4"),
        ("0 1 2 / 0 7 5 2 / 1 6 11 5 / 2 1 1 6", "4"),
        ("6 1 1 5 11 6 2 5 7", "4"),
        ("2 5 7 / 5 11 6 / 6 1 1", "4"),
        ("7 5 2 / 6 5 / 1 1 6", ""),
        ("7-5-2-6-11-5-1-1-6", ""),
        ("on paper", ""),
        ("1 1 6 / 6 11 5 / 9 5 2", "0"),
        ("-7 5 2 / 6 11 5 / 1 1 6", "3"),
        ("maybe 8 5 2 / 6 11 5 / 1 1 6", "3"),
    ] {
        let (outcome, review) = with_review(&format!("id,hp,table\n8,7,{table}"), "");
        assert_eq!(outcome, "missing held", "{table}");
        assert!(review.contains(&format!(",{suggested},,q")), "{review}");
    }
}

#[test]
fn a_table_filled_from_the_start_is_named() {
    for Assignment { dungeon, .. } in class_of(20).assignments {
        for mut entries in from_the_start::tables(&dungeon) {
            let grade = graded(&dungeon, "table", &[&format!("{entries:?}")]);
            assert_eq!((&*grade.mistake, grade.score), ("forward", Some(Points::whole(1))));
            entries[7] += 1;
            assert_eq!(graded(&dungeon, "table", &[&format!("{entries:?}")]).mistake, "forward");
        }
    }
    let tables = from_the_start::tables(&Dungeon::from_rows([[-2, 4], [-1, -3]]).unwrap());
    assert_eq!(tables, [[3, 3, 4, 3], [3, 1, 4, 4]]);
}

#[test]
fn a_total_of_0_waits_for_the_teacher_whose_decision_lasts_until_the_answer_changes() {
    let wrong = "id,hp,route\n7,5,\n8,7,RRDD";
    let (outcome, review) = with_review(wrong, "");
    assert_eq!(outcome, "held 4");
    // Teachers store this ref, so it must be the same in every release.
    assert!(review.contains("007,Kim,hp,5,3,") && review.contains(",0,,q55fd1e25-d053244c"));
    for bad in ["3", "two", "-1"] {
        let (outcome, again) = with_review(wrong, &giving(bad, &review));
        assert!(outcome == "held 4" && again.contains("not a number of points"), "{again}");
    }
    // A spreadsheet drops the id's zeros, and may take the answer for a date.
    let saved = giving("0.5", &review).replace("007,Kim,hp,5,", "7,Kim,hp,5-Jan,");
    let (outcome, saved) = with_review(wrong, &saved);
    assert_eq!(outcome, "0.5 4");
    let (outcome, saved) = with_review("id,hp,route\n8,7,RRDD", &saved);
    assert_eq!(outcome, "missing 4");
    let (outcome, saved) = with_review("id,hp,route\n8,7,RRDD\n\n7,5,", &saved);
    assert_eq!(outcome, "0.5 4");
    let (outcome, saved) = with_review("id,hp,route\n7,6,", &saved);
    assert!(outcome == "held missing" && !saved.contains("0.5"), "{saved}");
    assert!(Review::read(b"id,name,points\n7,Kim,1").is_err());
}

#[test]
fn another_students_right_table_is_held_and_named() {
    let marks = try_marking(&key(), "id,table\n7,7 5 2 / 6 11 5 / 1 1 6").unwrap();
    assert_eq!(outcomes(&marks), "held missing");
    assert!(marks.grades[0].review[0].to_string().contains("8 Lee"));
}

#[test]
fn one_slip_costs_one_point_in_all_and_is_pinned_to_its_room() {
    let mut follow_ons = 0;
    for Assignment { dungeon, .. } in class_of(10).assignments {
        let truth = Table::new(&dungeon);
        for at in dungeon.size().positions() {
            let theirs = Table::by_rule(&dungeon, |it| it.value() + 7 * Hp::from(it.at == at));
            let cells =
                [typed(&theirs), theirs.min_hp().to_string(), theirs.best_route().to_string()];
            let grade = graded(&dungeon, "table,hp,route", &cells.each_ref().map(String::as_str));
            let (Position { row, col }, need) = (at, truth.need(at));
            let feedback = grade.feedback.to_string();
            assert_eq!(grade.score, Some(Points::whole(7)), "{feedback}");
            assert!(feedback.contains(&format!("row {row}, column {col} (")), "{feedback}");
            assert!(feedback.contains(&format!("needs {need}, not {}.", need + 7)), "{feedback}");
            follow_ons += usize::from(feedback.contains("route follows from your own table"));
        }
    }
    assert!(follow_ons > 10);
}

#[test]
fn a_wrong_rule_is_named_only_on_evidence() {
    for Assignment { dungeon, .. } in class_of(30).assignments {
        let ones = "1 ".repeat(25);
        let grade = graded(&dungeon, "table,hp,route", &[&ones, "1", "DDDDRRRR"]);
        assert_eq!(grade.mistake, "other");
        assert_eq!((grade.score, &*grade.details[0]), (None, ""));

        let larger = Slip::LargerNeighbour.table(&dungeon);
        let grade = graded(&dungeon, "table,hp", &[&typed(&larger), &larger.min_hp().to_string()]);
        assert_eq!((&*grade.mistake, grade.score), ("larger-neighbour", Some(Points::whole(5))));

        // A lone number may match a slip by chance, and a right route shows that none was made.
        assert!(
            !graded(&dungeon, "hp", &[&larger.min_hp().to_string()]).mistake.contains("larger")
        );
        let greedy = Shortcut::Greedy.answer(&dungeon).to_string();
        let best = Table::new(&dungeon).best_route().to_string();
        assert!(graded(&dungeon, "hp", &[&greedy]).mistake.contains("greedy"));
        assert_eq!(graded(&dungeon, "hp,route", &[&greedy, &best]).mistake, "other");
    }
}

#[test]
fn every_route_is_judged_by_its_cost() {
    let ties = Builtin::Ties.dungeon();
    let mut right = 0;
    for route in all_routes(ties.size()) {
        let is_best = cost_so_far(&ties, &route) == min_hp(&ties);
        let score = graded(&ties, "route", &[&route.to_string()]).score;
        assert_eq!(score, is_best.then_some(Points::whole(2)));
        right += u32::from(is_best);
    }
    assert_eq!(right, 2);
}

#[test]
fn the_written_question_gets_the_teachers_points_from_a_column_or_from_the_review() {
    check("id,hp,Why?,Reason points\n7,3,because,1.5\n8,7,so,", "3.5 held");
    check("id,hp,简答题得分\n7,3,3\n8,7,2", "held 4");
    let answers = "id,hp,reason\n7,3,2\n8,7,it stays 7";
    let (outcome, review) = with_review(answers, "");
    assert!(outcome == "held held" && review.contains("reason,it stays 7,\"With "), "{review}");
    assert_eq!(with_review(answers, &giving("1", &review)).0, "3 3");
}

#[test]
fn what_may_have_been_misread_is_held_though_another_part_is_right() {
    // LeetCode's table is 7 5 2 / 6 11 5 / 1 1 6.
    for (columns, cells) in [
        ("route,hp", "RRDD,2031"),
        ("hp,route", "7,RRDDx"),
        ("hp,route", "7,#REF!"),
        ("hp,route", "6,RRDD,D"),
        ("hp,table", "7,9 8 4 / 3 13 12 / 2 14 16"),
        ("hp,table", "7,7 2 5 / 6 11 5 / 1 1 7"),
        ("hp,reason points", "7,lots"),
    ] {
        check(&format!("id,{columns}\n8,{cells}"), "missing held");
    }
    assert_eq!(graded(&Builtin::Leetcode.dungeon(), "hp,route", &["7", "?"]).mistake, "unreadable");
}

#[test]
fn a_file_with_no_answers_or_a_review_with_no_ref_is_refused() {
    check_refused(&key(), "id,colour\n8,red", "--hp-column");
    assert!(Review::read(b"id,points,ref\n8,2,lost").is_err());
}

#[test]
fn a_name_in_two_columns_or_one_chosen_column_says_who_answered() {
    let mut key = key();
    key.assignments[0].student.name = "Kim Ash".into();
    let marks = try_marking(&key, "first name,last name,hp\nKim,Ash,3").unwrap();
    assert_eq!(outcomes(&marks), "2 missing");
    let chosen = Chosen { id: Some("mine".into()), name: None };
    let marks = reviewed(&key, "partner,mine,hp\nLee,007,3", &chosen, &mut Review::default());
    assert_eq!(outcomes(&marks.unwrap()), "2 missing");
}

#[test]
fn a_file_of_points_sets_each_part_and_each_wrong_rule() {
    let points =
        PointsFile::read(b"[sheet]\ntable = 10\nhp = 0.5\n[mistakes]\nadded-room = 80").unwrap();
    let key = Key { rubric: points.sheet.unwrap(), ..key() };
    let table = typed(&Slip::AddedRoom.table(&Builtin::Leetcode.dungeon()));
    let answers = file(&format!("id,table,hp\n8,\"{table}\",7"));
    let answers = Answers::read(&answers, &Chosen::default(), &[], key.rubric).unwrap();
    let marks =
        mark(&key, &answers, &points.judge.mistakes, &mut Review::default(), Lang::En).unwrap();
    assert_eq!((outcomes(&marks), marks.max.to_string()), ("missing 8.5".into(), "10.5".into()));
}

#[test]
fn a_class_that_mostly_earns_nothing_in_one_part_raises_an_alarm() {
    let misreading = |students: usize, bad: usize, bad_row: &str| {
        let key = class_of(students);
        let mut answers = String::from("sheet,hp\n");
        for (Assignment { student, dungeon, .. }, count) in key.assignments.iter().zip(0..) {
            let row = if count < bad { bad_row.into() } else { format!("#,{}", min_hp(dungeon)) };
            answers += &(row.replace('#', &student.id) + "\n");
        }
        try_marking(&key, &answers).unwrap().misreading.is_some()
    };
    for bad_row in ["#,999", "90#,5"] {
        let stops = |(students, bad)| misreading(students, bad, bad_row);
        assert_eq!([(10, 6), (9, 5), (5, 3)].map(stops), [true; 3]);
        assert_eq!([(10, 5), (5, 2), (3, 2)].map(stops), [false; 3]);
    }
    // These are held, so nobody loses by going on.
    assert!(!misreading(10, 9, "#,photo"));
}

proptest! {
    #![proptest_config(crate::dungeon::testing::seeded(256))]

    #[test]
    fn nothing_typed_can_panic_or_earn_too_much(
        typed in "([-0-9 .,rd右下→↓７=:∞\n]|dp\\[[0-3]\\]\\[[0-3]\\]=|Row [0-9]:|[^\"]){0,40}",
    ) {
        let grade = graded(&Builtin::Leetcode.dungeon(), "table,hp,route", &[&typed.replace('\0', "")[..]; 3]);
        prop_assert!(grade.score <= Some(Points::whole(8)) && grade.score != Some(Points::ZERO));
        prop_assert_eq!(grade.score.is_none(), !grade.review.is_empty() || grade.is_missing());
    }

    #[test]
    fn a_right_answer_with_words_signs_or_order_added_never_earns_less(
        sheet in 0..20_usize,
        additions in prop::collection::vec(
            (any::<prop::sample::Index>(), "[-+=:.,()<>→↓?/*#]|right|down|r|D|not|HP|row|line|第|右|[a-z]{1,6}|Row 1:"),
            0..4,
        ),
        gap in " ?",
        right in "R|→|right|右",
        order in 0..4,
    ) {
        let assignment = class_of(20).assignments.swap_remove(sheet);
        let size = assignment.dungeon.size();
        for part in [Part::Table, Part::Hp, Part::Route] {
            let answer = assignment.right_answer(part).to_string();
            let mut pieces: Vec<String> = match part {
                Part::Route => answer.chars().map(|it| it.to_string().replace('R', &right)).collect(),
                _ => answer.split_whitespace().map(|it| format!("{it} ")).collect(),
            };
            match (order, part) {
                (1, _) => pieces.reverse(),
                (2, Part::Table) => pieces.chunks_mut(size.cols).for_each(<[_]>::reverse),
                (3, Part::Table) => pieces.rotate_left(size.cols),
                _ => {}
            }
            for (place, addition) in &additions {
                pieces.insert(place.index(pieces.len() + 1), format!("{addition}{gap}"));
            }
            // Another part is right, so that the rule about a total of 0 cannot hide a loss.
            let other = if part == Part::Hp { Part::Route } else { Part::Hp };
            let columns = format!("{},{}", part.name(), other.name());
            let cells = [&pieces.concat(), &assignment.right_answer(other).to_string()];
            let grade = graded(&assignment.dungeon, &columns, &cells.map(String::as_str));
            let full = [part, other].into_iter().map(|it| Rubric::default().points(it)).sum();
            prop_assert!(grade.score.is_none_or(|score| score == full), "{:?}", cells);
        }
    }

    #[test]
    fn a_route_reads_the_same_in_any_spelling(
        goes_right in prop::collection::vec(any::<bool>(), 1..12),
        right in "r|R|Right|ｒ|右|向右|→|➡️|->",
        down in "d|D|DOWN|ｄ|下|往下|↓|⬇️",
        between in "| |, |，|、|-|/| then |\n",
    ) {
        let spelt = |right: &str, down: &str, between: &str| {
            let steps = goes_right.iter().map(|&is_right| if is_right { right } else { down });
            steps.collect::<Vec<_>>().join(between)
        };
        let route = typed::route(&spelt(&right, &down, &between));
        prop_assert_eq!(route.map(|route| route.to_string()), Some(spelt("R", "D", "")));
    }

    #[test]
    fn a_table_reads_the_same_whatever_is_between_its_entries(
        entries in prop::collection::vec((-999..999_i64, "[ ,;|/\t\n，、\\[\\]≥]{1,3}"), 1..12),
    ) {
        let text: String = entries.iter().map(|(entry, gap)| format!("{entry}{gap}")).collect();
        prop_assert_eq!(typed::numbers(&text), Some(entries.iter().map(|it| it.0).collect()));
    }

    #[test]
    fn any_table_of_answers_is_refused_or_gives_everyone_a_row(
        header in "((id|name|hp|route|table|Email|attempt|.?)[,\t]){1,5}",
        rows in "(007|8|Kim|lee|3|RRDD|1/9/27 9:00|[,\t\n\"=;]|[,\n]|.){0,30}",
    ) {
        let text = format!("{header}\n{rows}");
        if Spreadsheet::read(text.as_bytes(), encoding_rs::UTF_8).is_ok()
            && let Ok(marks) = try_marking(&key(), &text)
        {
            prop_assert_eq!(marks.grades.len(), 2);
            prop_assert!(marks.grades.iter().all(|grade| grade.score <= Some(marks.max)));
        }
    }
}
