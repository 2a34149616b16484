use proptest::prelude::*;

use super::*;
use crate::classroom::columns::Chosen;
use crate::classroom::key::assign_in_order;
use crate::classroom::points::PointsFile;
use crate::classroom::spreadsheet::Spreadsheet;
use crate::classroom::tests::{file, student};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::testing::all_routes;
use crate::dungeon::{Dungeon, Position};
use crate::homework::rubric::Rubric;
use crate::solve::{Shortcut, Slip, cost_so_far, min_hp};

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

fn try_marking(key: &Key, answers: &str) -> Result<Marks, Text> {
    mark(key, &Answers::read(&file(answers), &Chosen::default(), &[])?, &MistakeCredit::default())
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
    key.assignments.truncate(1);
    let answers = format!("id,{columns}\n7,\"{}\"", cells.join("\",\""));
    try_marking(&key, &answers).unwrap().grades.remove(0)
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
    for hp in
        ["７", "7 HP", "至少7点", "7.0", "7.", "7.0E+00", "dp[0][0] = 7", "1 + 6 = 7", "7 I think"]
    {
        check(&format!("id,hp\n8,{hp}"), "missing 2");
    }
    for hp in
        ["7 or 8", "7.5", "no idea", "#DIV/0!", "not 7", "大于6", "see photo 2", "IMG_2031.jpg"]
    {
        check(&format!("id,hp\n8,{hp}"), "missing held");
    }
    check("id,hp,route\n8,6 HP,RRUD\n7,-,", "0 held");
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
    check(
        "Who,Use your table to give the HP,Suppose the route changed. Why?\nLee,7,so",
        "missing 2",
    );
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
    let answers = Answers::read(&file(&format!("ID,Time,Group,HP\n{rows}")), &chosen, &[]).unwrap();
    assert_eq!(outcomes(&mark(&key, &answers, &MistakeCredit::default()).unwrap()), "2 missing 2");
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
fn the_latest_attempt_counts_wherever_it_is_listed() {
    for (column, later, earlier) in [
        ("attempt", "10", "9"),
        ("submitted", "2027-01-10 09:00:00 UTC", "2027-01-09 10:00:00 UTC"),
        ("Completion time", "1/9/27 1:05 PM", "1/9/27 11:59 AM"),
        ("Timestamp", "1/2/2027 0:10", "12/31/2026 23:50"),
        ("Completed", "1 February 2027 9:00 AM", "31 January 2027 9:00 PM"),
        ("提交答卷时间", "2027/1/9 下午1:00:00", "2027/1/9 上午9:00:00"),
    ] {
        check(&format!("id,{column},hp\n7,{later},3\n7,{earlier},9"), "2 missing");
        check(&format!("id,{column},hp\n7,{earlier},3\n7,{later},9"), "0 missing");
    }
}

#[test]
fn attempts_in_no_known_order_are_held_unless_they_earn_the_same() {
    check("id,hp\n7,9\n7,3\n8,7\n8,7 HP", "held 2");
    // 2 January and 1 February, or the other way round.
    check("id,time,hp\n7,1/2/27 9:00,3\n7,2/1/27 9:00,9", "held missing");
    check("id,attempt,hp,route\n7,1,9,RRDD\n7,2,3,", "held missing");
}

#[test]
fn whoever_is_missing_needs_a_look_only_if_some_row_is_nobodys() {
    check("id,hp\n7,3", "2 missing");
    check("id,hp\n7,3\n88,7", "2 held");
    let strangers: String = (100..2100).map(|id| format!("{id},3\n")).collect();
    let marks = try_marking(&key(), &format!("id,hp\n7,3\n{strangers}")).unwrap();
    assert_eq!((marks.notices.len(), marks.unknown_rows), (13, 2000));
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
        "inf inf 1 inf\n1 1 6 1\n6 11 5 inf\n7 5 2 inf",
        "  0 1 2\n0 7 5 2\n1 6 11 5\n2 1 1 6",
        "1 1 6\n6 11 5\n7 5 2",
        "6 1 1 5 11 6 2 5 7",
    ] {
        check(&format!("id,table\n8,\"{table}\""), "missing 4");
    }
}

#[test]
fn a_table_out_of_shape_loses_one_slip_or_is_held() {
    check("id,table\n8,7 5 2 / 6 5 / 1 1 6", "missing 3");
    for table in ["7 5 2", "7-5-2-6-11-5-1-1-6", "1 1 6 / 6 11 5 / 9 5 2", "on paper"] {
        check(&format!("id,table\n8,{table}"), "missing held");
    }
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
        assert_eq!(grade.details[..2], ["0", "0"]);

        let larger = Slip::LargerNeighbour.table(&dungeon);
        let grade = graded(&dungeon, "table,hp", &[&typed(&larger), &larger.min_hp().to_string()]);
        assert_eq!((&*grade.mistake, grade.score), ("larger-neighbour", Some(Points::whole(4))));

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
        assert_eq!(score, Some(Points::whole(if is_best { 2 } else { 0 })));
        right += u32::from(is_best);
    }
    assert_eq!(right, 2);
}

#[test]
fn the_teachers_points_join_the_total_and_a_students_words_do_not() {
    check("id,hp,Why?,Reason points\n7,3,because,1.5\n8,7,so,", "3.5 held");
    check("id,hp,简答题得分\n7,3,3\n8,7,2", "held 4");
    check("id,hp,reason\n7,3,2\n8,7,it stays 7", "2 2");
}

#[test]
fn a_file_of_points_sets_each_part_and_each_wrong_rule() {
    let points =
        PointsFile::read(b"[sheet]\ntable = 10\nhp = 0.5\n[mistakes]\nadded-room = 80").unwrap();
    let key = Key { rubric: points.sheet.unwrap(), ..key() };
    let table = typed(&Slip::AddedRoom.table(&Builtin::Leetcode.dungeon()));
    let answers = file(&format!("id,table,hp\n8,\"{table}\",7"));
    let answers = Answers::read(&answers, &Chosen::default(), &[]).unwrap();
    let marks = mark(&key, &answers, &points.judge.mistakes).unwrap();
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
    for bad_row in ["#,", "#,999", "#,photo", "90#,5"] {
        assert_eq!(
            [misreading(10, 6, bad_row), misreading(10, 5, bad_row), misreading(9, 8, bad_row)],
            [true, false, false]
        );
    }
}

proptest! {
    #![proptest_config(crate::dungeon::testing::seeded(256))]

    #[test]
    fn nothing_typed_can_panic_or_earn_too_much(
        typed in "([-0-9 .,rd右下→↓７=:∞\n]|dp\\[[0-3]\\]\\[[0-3]\\]=|Row [0-9]:|[^\"]){0,40}",
    ) {
        let grade = graded(&Builtin::Leetcode.dungeon(), "table,hp,route", &[&typed.replace('\0', "")[..]; 3]);
        prop_assert!(grade.score <= Some(Points::whole(8)));
        prop_assert_eq!(grade.score.is_none(), !grade.review.is_empty());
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
