//! Whose each row is, and which attempt counts.

use super::*;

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
fn a_participant_may_answer_with_the_number_alone() {
    let mut key = key();
    key.assignments[0].student.id = "Participant 1204".into();
    assert_eq!(outcomes(&try_marking(&key, "id,hp\n1204,3\n8,7").unwrap()), "2 2");
}

#[test]
fn attempts_that_earn_the_same_total_in_different_parts_need_no_look() {
    check("id,hp,route\n7,3,DRDR\n7,9,RRDD", "2 missing");
}
