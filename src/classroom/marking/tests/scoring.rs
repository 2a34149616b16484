//! The points for each part, and the teacher's say in them.

use super::*;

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
                [as_typed(&theirs), theirs.min_hp().to_string(), theirs.best_route().to_string()];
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
        let grade =
            graded(&dungeon, "table,hp", &[&as_typed(&larger), &larger.min_hp().to_string()]);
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
fn a_file_of_points_sets_each_part_and_each_wrong_rule() {
    let text = b"[sheet]\ntable = 10\nhp = 0.5\n[mistakes]\nadded-room = 80";
    let points = PointsFile::read(text, Rubric::default()).unwrap();
    let key = Key { rubric: points.sheet, ..key() };
    let table = as_typed(&Slip::AddedRoom.table(&Builtin::Leetcode.dungeon()));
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
    assert!(!misreading(3, 3, "#,999"));
    // These are held, so nobody loses by going on.
    assert!(!misreading(10, 9, "#,photo"));
}
