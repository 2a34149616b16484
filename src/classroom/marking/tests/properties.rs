//! What holds whatever is typed.

use proptest::prelude::*;

use super::*;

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
