use proptest::prelude::*;

use super::*;
use crate::classroom::columns::Chosen;
use crate::classroom::spreadsheet::Spreadsheet;
use crate::classroom::tests::{file, student};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::testing::{all_routes, dungeon};
use crate::lesson::rubric::Part;
use crate::solve::{Shortcut, Slip, Table, cost_so_far, min_hp};

/// Kim and Lee both have the board that fools forward DP: 3 by RRDD, where that says 5.
fn marked(answers: &str) -> Marks {
    let key = [student("007", "Kim"), student("8", "Lee")].map(|student| Assignment {
        student,
        code: "easy-3x3-1".parse().unwrap(),
        dungeon: Builtin::Forward.dungeon(),
    });
    mark(&key, &Answers::read(&file(answers), &Chosen::default(), &[]).unwrap())
}

fn scores(marks: &Marks) -> Vec<Option<u32>> {
    marks.grades.iter().map(|grade| grade.score).collect()
}

#[test]
fn answers_are_read_as_students_type_them() {
    for route in
        ["RRDD", "r r d d", "→→↓↓", "右右下下", "Right, right, down, down", "R→R→D→D", "ＲＲＤＤ"]
    {
        assert_eq!(typed::route(route).unwrap().to_string(), "RRDD", "{route}");
    }
    for hp in ["7", "７", "7 HP", "至少7点", "7.0", "7."] {
        assert_eq!(typed::hp(hp), Some(7), "{hp}");
    }
    assert_eq!(["7 or 8", "7.5", "no idea", "#DIV/0!"].map(typed::hp), [None; 4]);
    assert_eq!(["no idea", "RRUD", "→←"].map(typed::route), [None, None, None]);
}

#[test]
fn columns_are_found_by_the_questions_of_a_form() {
    let marks =
        marked("Timestamp,What is your name?,Least HP?,Which route needs that HP?\n1,kim,3,RRDD\n");
    assert_eq!((scores(&marks), marks.max), (vec![Some(4), None], 4));
}

#[test]
fn doubtful_entries_are_reported_and_stop_nothing() {
    let marks = marked("id,hp\n7,1\n99,3\n7,what\n");
    assert_eq!(scores(&marks), [Some(0), None]);
    let notices: Vec<String> = marks.notices.iter().map(Text::to_string).collect();
    let kinds: Vec<&str> = notices.iter().filter_map(|notice| notice.split(':').next()).collect();
    assert_eq!(kinds, ["unknown", "repeated", "unreadable", "missing"]);
}

#[test]
fn a_mistake_is_named_with_every_other_that_fits() {
    let marks = marked("id,hp\n7,5\n");
    assert!(marks.mistakes.contains(&Mistake::Shortcut(Shortcut::Forward)));
    for mistake in Mistake::all() {
        let fits = mistake.answer(&Builtin::Forward.dungeon()) == 5;
        assert_eq!(marks.mistakes.contains(&mistake), fits);
    }
}

#[test]
fn every_route_is_judged_by_its_cost() {
    let ties = Builtin::Ties.dungeon();
    let mut right = 0;
    for route in all_routes(ties.size()) {
        let is_best = cost_so_far(&ties, &route) == min_hp(&ties);
        let points = parts::mark(Part::Route, &route.to_string(), &ties).points;
        assert_eq!(points, if is_best { 2 } else { 0 });
        right += u32::from(is_best);
    }
    assert_eq!(right, 2);
}

#[test]
fn a_table_loses_a_point_for_a_slip_and_none_for_what_follows() {
    let board = dungeon("-1 -2; -3 -4");
    let points = |typed: &str| parts::mark(Part::Table, typed, &board).points;
    assert_eq!(["8 7 / 8 5", "9 8 / 9 6", "1 8 / 9 6", "8 7 8"].map(points), [4, 3, 2, 0]);

    let example = Builtin::Leetcode.dungeon();
    let typed = |table: Table| format!("{:?}", table.rows().collect::<Vec<_>>());
    let one_rule = typed(Slip::AddedRoom.table(&example));
    assert_eq!(parts::mark(Part::Table, &one_rule, &example).points, 2);
}

proptest! {
    #![proptest_config(crate::dungeon::testing::seeded(256))]

    #[test]
    fn nothing_typed_can_panic_or_earn_too_much(typed in "([-0-9 .,rd右下→↓７]|\\PC){0,40}") {
        for part in Part::ALL {
            let marked = parts::mark(part, &typed, &dungeon("-1 -2; -3 -4"));
            prop_assert!(marked.points <= part.points());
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
        header in "((id|name|hp|route|table|Email|.?)[,\t]){1,5}",
        rows in "(007|8|Kim|lee|3|RRDD|[,\t\n\"=;]|[,\n]|.){0,30}",
    ) {
        let text = format!("{header}\n{rows}");
        let table = Spreadsheet::read(text.as_bytes(), encoding_rs::UTF_8);
        if table.and_then(|table| Answers::read(&table, &Chosen::default(), &[])).is_ok() {
            let marks = marked(&text);
            prop_assert_eq!(marks.grades.len(), 2);
            prop_assert!(scores(&marks).iter().all(|&score| score <= Some(marks.max)));
        }
    }
}
