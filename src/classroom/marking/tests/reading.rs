//! Finding the answers in a file, and reading them as students type them.

use super::*;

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
fn a_table_that_gives_one_room_two_entries_is_held() {
    let right = "(1,1): 7 (1,2): 5 (1,3): 2 (2,1): 6 (2,2): 11 (2,3): 5 (3,1): 1 (3,2): 1 (3,3): 6";
    check(&format!("id,table\n8,\"(1,1): 7 {right}\""), "missing 4");
    check(&format!("id,table\n8,\"(1,1): 9 {right}\""), "missing held");
}

#[test]
fn a_row_with_more_cells_than_columns_is_held_unless_it_is_all_right() {
    check("id,hp,route,comment\n7,3,RRDD,easy, thanks\n8,8,RRDD,hard, sorry", "4 held");
}
