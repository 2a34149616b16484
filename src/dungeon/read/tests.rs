use proptest::prelude::*;

use super::*;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::testing::{any_dungeon, dungeon, seeded};
use crate::dungeon::write::Format;
use crate::dungeon::{MAX_ROOMS, Size};

const SAMPLE: &str = "-7 3 -1; 2 -8 6";

#[track_caller]
fn check(text: &str, expected: &[&str]) -> Vec<Notice> {
    let reading = read(text.as_bytes(), Headers::Detect)
        .unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    assert_eq!(
        reading.dungeons,
        expected.iter().map(|rows| dungeon(rows)).collect::<Vec<_>>(),
        "{text:?}"
    );
    reading.notices
}

#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> ReadError {
    read(text.as_ref(), Headers::Detect).expect_err(&quote(&String::from_utf8_lossy(text.as_ref())))
}

#[test]
fn a_route_beside_a_table_is_never_the_dungeon() {
    for table in ["-7 3 -1\n2 -8 6", "| -7 | 3 | -1 |\n| 2 | -8 | 6 |"] {
        let route = "Route: [(0,0),(0,1),(0,2),(1,2)]";
        assert_eq!(refusal(format!("{table}\n{route}")).place.unwrap().line, 3);
        assert_eq!(refusal(format!("{route}\n{table}")).place.unwrap().line, 1);
    }
    check("Example 1: ((-7,3,-1),(2,-8,6))", &[SAMPLE]);
    check("((0,1),(2,3))", &["0 1; 2 3"]);
}

#[test]
fn lists_are_found_in_code_and_prose() {
    for text in [
        "[[-7,3,-1],[2,-8,6]]",
        "{\n \"name\": \"a (b\",\n \"size\": [2, 3],\n \"grid\": [[-7, 3, -1], [2, -8, 6]]\n}",
        "g = [  # [[1, 2]] was too easy\n  [-7, 3, -1],\n  [2, -8, 6],  # 2nd\n]\n\
         assert f(g) == max(1, g[0][0])",
        "int main() { int g[2][3] = {{-7,3,-1}, /* [5] */ {2,-8,6}}; printf(\"%d\", f(g, 2, 3)); }",
        "var g = new int[][] { new int[] {-7,3,-1}, new[] {2,-8,6} };",
        "g := [2][3]int{[3]int{-7,3,-1}, {2,-8,6}}",
        "let g: [[i32; 3]; 2] = [[-7, 3, -1], [2, -8, 6]]; // 2 rows",
        "let g = &[&[-7, 3, -1], &[2, -8, 6]];",
        "List.of(List.of(-7, 3, -1), List.of(2, -8, 6))",
        "[(-7, 3, -1), (2, -8, 6)]",
        "[array([-7, 3, -1]), array([2, -8, 6])]",
        "array([[-7.,  3., -1.],\n       [ 2., -8.,  6.]], dtype=float32)",
        "Example #1 (see https://example.org): [[-7,3,-1],[2,-8,6]]\n\
         Output: 6, via (0,0) -> (0,1), rooms in [-9, 9]",
        "输入：【【－７，３，－１】，【２，－８，６】】",
        "\\[\\[-7,3,-1\\],\\[2,-8,6\\]\\]",
        "[[\"-7\", \"3\", \"-1\"], [\"2\", \"-8\", \"6\"]]",
        "[[-7 (K), 3, -1], [2, -8, 6 (P)]]",
        "d.append([-7, 3, -1])\nd.append([2, -8, 6])",
        "rows.add(List.of(-7, 3, -1));\nrows.add(List.of(2, -8, 6));",
        "dungeon:\n  - [-7, 3, -1]\n  - [2, -8, 6]",
        "{{-7L, 3L, -1L}, {2L, -8L, 6L}}",
        "A = [-7 3 -1; 2 -8 6];",
        "Level 2\n[-7, 3, -1],\n[2, -8, 6]",
    ] {
        assert_eq!(check(text, &[SAMPLE]), []);
    }
}

#[test]
fn tables_are_read_as_saved() {
    for text in [
        "  -7   3  -1\n   2  -8   6\n",
        "-7,3,-1,,\r\n,,,,\r\n2,-8,6,,\r\n",
        "sep=;\n;-7,0;3,00;-1\n;2;-8;6\n",
        "Homework 3 (2x3),,\nleft,middle,right\n-7,3,-1\n2,-8,6",
        "第3周\n–7\u{a0}3\u{3000}—1\u{200b}\n2 −8 6",
        "| a | b | c |\n|-|-|-|\n| -7(K) | 3 | -1 |\n| 2 | **-8** | 6 (P) |",
        "┌──┬──┬──┐\n│-7│3 │-1│\n├──┼──┼──┤\n│2 │-8│6 │\n└──┴──┴──┘",
        "```text\n-7 3\t-1 # first\n// between\n2 -8 6\n```\nOutput: 6",
        "-7.000000e+00 3.000000e+00 -1.000000e+00\n2.000000e+00 -8.000000e+00 6.000000e+00",
        "-7 3 -1; 2 -8 6",
        "2 3\n-7 3 -1\n2 -8 6",
        "2x3\n-7 3 -1\n2 -8 6",
        "|  |  |  |\n|--:|--:|--:|\n| -7 | +3 | -1 |\n| +2 | -8 | +6 |",
        "1\n2 3\n-7 3 -1 2 -8 6",
        "Sample Input\n2 3\n-7 3 -1\n2 -8 6\nSample Output\n6\n",
    ] {
        assert_eq!(check(text, &[SAMPLE]), []);
    }
}

#[test]
fn byte_order_marks_choose_the_encoding() {
    let units = || "\u{feff}−7\t3\t-1\r\n2\t-8\t6".encode_utf16();
    for bytes in [
        units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(read(&bytes, Headers::Detect).unwrap().dungeons, [dungeon(SAMPLE)]);
        assert_eq!(refusal(&bytes[2..]).cause, Cause::NotUtf8);
    }
    assert_eq!(refusal(b"\x967 \x963\n2 8").cause, Cause::NotUtf8, "dashes in Windows-1252");
    assert_eq!(
        read(b"\xb5\xd8\xcf\xc2\xb3\xc7\n-7,3,-1\n2,-8,6", Headers::Detect).unwrap().dungeons,
        [dungeon(SAMPLE)]
    );
}

#[test]
fn a_source_may_hold_several_dungeons() {
    for text in [
        "[[[-7,3,-1],[2,-8,6]], [[4,-5],[0,1]]]",
        "cases = [([[-7,3,-1],[2,-8,6]], 6), ([[4,-5],[0,1]], 1)]",
        "2\n2 3\n-7 3 -1\n2 -8 6\n\n2 2\n4 -5\n0 1",
        "-7 3 -1\n2 -8 6\n\n4 -5\n0 1",
        "First\n-7,3,-1\n2,-8,6\nSecond\n4,-5\n0,1",
    ] {
        check(text, &[SAMPLE, "4 -5; 0 1"]);
    }
}

#[test]
fn a_choice_between_two_readings_is_announced() {
    assert_eq!(check("2 2\n4 -5\n0 1", &["4 -5; 0 1"]), [Notice::HeaderWon(Size::new(2, 2))]);
    assert_eq!(
        read(b"2 2\n4 -5\n0 1", Headers::None).unwrap().dungeons,
        [dungeon("2 2; 4 -5; 0 1")]
    );
    assert_eq!(check("3 2\n4 -5\n0 1", &["3 2; 4 -5; 0 1"]), [Notice::HeaderReadAsRooms]);
    assert_eq!(check("2\n4 -5\n0 1", &["4 -5; 0 1"]), []);
    assert_eq!(
        check("-1 2\n3 4\n---\n5 6", &["-1 2; 3 4; 5 6"]),
        [Notice::JoinedAcrossBlankLines(Size::new(3, 2))]
    );
    assert_eq!(
        check("-1 2\n3 4\n\n5 6\n7 8", &["-1 2; 3 4; 5 6; 7 8"]),
        [Notice::JoinedAcrossBlankLines(Size::new(4, 2))]
    );
    assert_eq!(
        check("Week 3 dungeon\n-7 3 -1\n2 -8 6", &[SAMPLE]),
        [Notice::SkippedTitle("Week 3 dungeon".into())]
    );
    assert_eq!(check("a,b,c\n-1,2,\n3,4,", &["-1 2; 3 4"]), [Notice::SkippedTitle("a,b,c".into())]);
    assert_eq!(check("1 2 3\n-4 5 6", &["1 2 3; -4 5 6"]), [Notice::CountingReadAsRooms]);
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    use Cause::*;
    let promised = Size::new(3, 3);
    for (text, cause, line, column, quote) in [
        ("1 2 3\r\n4 5x 6", NotANumber, 2, 3, "5x"),
        ("l 2 3\n4 5 6", NotANumber, 1, 1, "l"),
        ("one 2\n3 4", NotANumber, 1, 1, "one"),
        ("O\n4\n5", NotANumber, 1, 1, "O"),
        ("Input: 4 2 6\n1 9 3", NotANumber, 1, 1, "Input:"),
        ("-1 2\noops\n3 4", NotANumber, 2, 1, "oops"),
        ("#N/A,2\n3,4", NotANumber, 1, 1, "#N/A"),
        ("1\t2\n####\t5\n7\t8", NotANumber, 2, 1, "####"),
        ("负2 负3\n-5 1", NotANumber, 1, 1, "负2"),
        ("int d[2][2] = {\n-2, 3,\n-5, 1\n};", FlatList, 1, 15, "{"),
        ("\"-1,000\",2", Grouped, 1, 1, "\"-1"),
        ("3x3\n-1 2 3", SizeMismatch { promised }, 1, 1, "3x3"),
        ("[-2, 3,\n-5, 1]", FlatList, 1, 1, "[-2, 3,"),
        ("(4) 2\n1 (9)", NotANumber, 1, 1, "(4)"),
        ("10² 2", NotANumber, 1, 1, "10²"),
        ("- 4 2\n- 1 9", NotANumber, 1, 1, "-"),
        ("[[1,2],[3,x]]", NotANumber, 1, 11, "x"),
        ("[[1]]\n[[1,2],...,[3,4]]", NotANumber, 2, 8, "..."),
        ("[[1,2],[a,b]]", NotANumber, 1, 8, "[a,b]"),
        ("vec![vec![0; 3]; 3]", NotANumber, 1, 12, ";"),
        ("1;2,5\n3;4", Fraction, 1, 3, "2,5"),
        ("-1.000;2\n3;4", Grouped, 1, 1, "-1.000"),
        ("-1,000\n-2,000", Grouped, 1, 4, "000"),
        ("1\u{a0}200\t5\n3\u{a0}400\t6", Grouped, 1, 1, "1 200"),
        ("1000001", RoomOutOfRange, 1, 1, "1000001"),
        ("1,,3\n4,5,6", EmptyCell, 1, 3, ""),
        (",2,3\n4,5,6", EmptyCell, 1, 1, ",2,3"),
        ("[[1,,3]]", EmptyCell, 1, 5, ","),
        ("[[1 2, 3]]", MissingComma, 1, 5, "2"),
        ("-1 2\n3 4 5", Ragged { row: 2, found: 3, expected: 2 }, 2, 1, "3 4 5"),
        ("3 3\n1 2 3\n4 5 6", SizeMismatch { promised }, 1, 1, "3 3"),
        ("2\n1 3\n1 2 3", CountMismatch { promised: 2, found: 1 }, 1, 1, "2"),
        ("0,1,2\n-7,3,-1", NumberedLabels, 1, 1, "0,1,2"),
        ("  a  b\n0 -7  3\n1  2 -8", NumberedLabels, 2, 1, "0 -7  3"),
        ("[[1]] [[1,2],[3", Unclosed, 1, 7, "[[1,2],[3"),
        ("[[1,2]],[3,4]]", UnevenNesting, 1, 9, "[3,4]"),
        ("[[1,2],3,4]", UnevenNesting, 1, 8, "3"),
        ("[[1,2],[[3,4]]]", UnevenNesting, 1, 1, "[[1,2],[[3,4]]]"),
        ("[2,2,[1,-2,3,-4]]", FlatList, 1, 6, "[1,-2,3,-4]"),
        ("2 2\n[1,-2,3,-4]", FlatList, 2, 1, "[1,-2,3,-4]"),
        ("{\"size\":[2,2],\"cells\":[1,-2,3,-4]}", FlatList, 1, 23, "[1,-2,3,-4]"),
        ("int a[2][2] = {1,-2,3,-4};", FlatList, 1, 15, "{1,-2,3,-4}"),
        ("array([1,-2,3,-4]).reshape(2,2)", FlatList, 1, 7, "[1,-2,3,-4]"),
        ("[[1,2},[3,4]]", Unbalanced, 1, 6, "}"),
        ("[[-1,-2,-3,-4],[2,2,x,1]]", NotANumber, 1, 21, "x"),
        ("[[2,2,x],[-1,-2,-3,-4]]", NotANumber, 1, 7, "x"),
    ] {
        assert_eq!(
            refusal(text),
            ReadError { cause, place: Some(Place { line, column, quote: quote.into() }) },
            "{text}"
        );
    }
    let from_a_console = "(2) [Array(2), Array(2)]\n0: (2) [-2, 3]\n1: (2) [-5, 1]";
    assert_eq!(refusal(from_a_console).cause, Cause::NotANumber);
    for text in ["", " \n", "[[]]", "no numbers here"] {
        assert_eq!(refusal(text).cause, Cause::NoDungeon);
    }
}

#[test]
fn limits_are_enforced() {
    assert_eq!(refusal("[".repeat(100_000)).cause, Cause::TooDeep);
    assert_eq!(refusal(vec![b' '; MAX_BYTES + 1]).cause, Cause::TooMuchText);
    assert_eq!(refusal("0 ".repeat(MAX_ROOMS + 1)).cause, Cause::TooManyRooms);
    assert_eq!(refusal(format!("[[{}]]", "0,".repeat(MAX_ROOMS + 1))).cause, Cause::TooManyRooms);
}

#[test]
fn dungeons_are_counted_however_they_are_written() {
    for one in ["[[1]]\n", "((1,2),(3,4))\n", "1 1\n5\n", "map:\n5\n"] {
        let most = one.repeat(MAX_DUNGEONS);
        assert_eq!(read(most.as_bytes(), Headers::Detect).unwrap().dungeons.len(), MAX_DUNGEONS);
        assert_eq!(refusal(most + one).cause, Cause::TooManyDungeons, "{one}");
    }
    // Fewer runs of rows than dungeons, and blocks with no headers.
    for two in ["1 2\n5 6\n1 1\n7\n", "-1\n2\n\n3 4\n5 6\n\n"] {
        let text = two.repeat(MAX_DUNGEONS / 2 + 1);
        assert_eq!(refusal(text).cause, Cause::TooManyDungeons, "{two}");
    }
}

#[test]
fn too_many_titles_are_refused_as_such() {
    let titled = |titles| "title\n".repeat(titles) + "-7 3 -1\n2 -8 6";
    check(&titled(1000), &[SAMPLE]);
    let place = Some(Place { line: 1001, column: 1, quote: "title".into() });
    assert_eq!(refusal(titled(1001)), ReadError { cause: Cause::TooManyTitles, place });
}

#[test]
fn the_limit_on_text_holds_after_decoding() {
    assert_eq!(refusal(vec![0xff; MAX_BYTES / 3 + 1]).cause, Cause::TooMuchOnceDecoded);
}

#[test]
fn quoted_grids_are_read_without_their_margins() {
    for text in [
        "> -7 3 -1\r\n> 2 -8 6\r\n",
        "She wrote:\n>> 2 3\n>>-7 3 -1\n> > 2 -8 6\n\nIs it right?",
        "> | a | b | c |\n> |---|---|---|\n> | -7 | 3 | -1 |\n> | 2 | -8 | 6 |",
        "> [\n>   [-7, 3, -1],\n>   [2, -8, 6]\n> ]",
        "\t/**\n\t * The map:\n\t *\n\t * -7, 3, -1\n\t * 2, -8, 6\n\t */\nint f();",
        "/* -7 3 -1\n * 2 -8 6 */",
        "/*\n * grid = [[-7, 3, -1],\n *         [2, -8, 6]]\n */",
        "-7 3 -1<br>2 -8 6",
        "2 3<BR/>\n-7 3 -1 <br />\n<br>2 -8 6</br>",
        "[[-7,3,-1],<br>[2,-8,6]]",
        "Sample input<br>-7 3 -1\n2 -8 6",
        "/**\n * -7 3 -1<br>\n * 2 -8 6<br>\n */",
        "/*\n * [[9, 9]]\n */\ng = [[-7, 3, -1], [2, -8, 6]]",
        "> The map for week 3\n-7 3 -1\n2 -8 6",
    ] {
        assert_eq!(check(text, &[SAMPLE]), [], "{text}");
    }
    check("First:\n> -1 2\n\nSecond:\n> 3 -4", &["-1 2", "3 -4"]);
    let in_code = "/*\n * -7 3 -1\n * 2 -8 6\n */\nint f() { return dp[0][0]; }";
    assert_eq!(check(in_code, &[SAMPLE]), [Notice::OnlyQuotationRead]);
}

#[test]
fn a_doubtful_margin_is_refused_and_places_count_the_marks() {
    for (text, line, column, quote) in [
        ("* 2 3\n4 5", 1, 1, "*"),
        ("> 1 2\n> 3 4\n5 6", 1, 1, ">"),
        ("> > 1 2\n> 3 4", 1, 1, ">"),
        ("*1 2\n*3 4", 1, 1, "*1"),
        ("| 1 | 2<br>3 | 4 |", 1, 7, "2<br>3"),
        ("/*\n * [[1, 2]]\n */\ng = [[3, x]]", 4, 10, "x"),
        ("地图\n\n> 1 2\n> 3 4x", 4, 5, "4x"),
        ("1 2<br>3 4x", 1, 10, "4x"),
    ] {
        let place = Some(Place { line, column, quote: quote.into() });
        assert_eq!(refusal(text), ReadError { cause: Cause::NotANumber, place }, "{text}");
    }
}

#[test]
fn every_builtin_reads_under_its_name() {
    for builtin in Builtin::ALL {
        assert_eq!(Builtin::named(builtin.name()), Some(builtin));
        assert!(builtin.dungeon().size().rooms() >= 9);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_written_reads_back(dungeons in prop::collection::vec(any_dungeon(4), 1..4)) {
        let read_back = |text: String| read(text.as_bytes(), Headers::Detect).unwrap().dungeons;
        for format in Format::ALL {
            let mut several = String::new();
            for (dungeon, number) in dungeons.iter().zip(1..) {
                several += &format.write_numbered(dungeon, number);
            }
            prop_assert_eq!(&read_back(several), &dungeons);
            prop_assert_eq!(read_back(format.write(&dungeons[0])), &dungeons[..1]);
        }
    }

    #[test]
    fn quoting_changes_no_dungeon(dungeon in any_dungeon(4)) {
        for format in Format::ALL {
            let text = format.write(&dungeon);
            let margined = |margin| -> String {
                text.lines().map(|line| format!("{margin}{line}\n")).collect()
            };
            let comment = format!("/*\n{} */", margined(" * "));
            for quoted in [margined("> "), comment, text.replace('\n', "<br>")] {
                let reading = read(quoted.as_bytes(), Headers::Detect).unwrap();
                prop_assert_eq!(&reading.dungeons, std::slice::from_ref(&dungeon), "{}", quoted);
            }
        }
    }

    #[test]
    fn a_letter_in_a_number_is_never_overlooked(
        dungeon in any_dungeon(4),
        format in prop::sample::select(&Format::ALL[..]),
        pick: prop::sample::Index,
    ) {
        let mut text = format.write(&dungeon);
        let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).collect();
        let (at, _) = *pick.get(&digits);
        text.insert(at + 1, 'o');
        prop_assert!(read(text.as_bytes(), Headers::Detect).is_err(), "{}", text);
    }

    #[test]
    fn any_text_gives_dungeons_or_a_place_within_it(
        text in "[-0-9 ,;|\\[\\]\\[\\](){}#/*>\"\n\r\t.Kx−，列]{0,40}",
    ) {
        match read(text.as_bytes(), Headers::Detect) {
            Ok(reading) => prop_assert!(!reading.dungeons.is_empty()),
            Err(ReadError { place: Some(place), .. }) => {
                prop_assert!(place.line + place.column <= text.len() + 2)
            }
            Err(error) => prop_assert!(matches!(error.cause, Cause::NoDungeon | Cause::OnlyInComments)),
        }
    }
}

#[test]
fn a_workbook_is_refused_as_one() {
    let xlsx = include_bytes!("../../../tests/fixtures/class.xlsx").as_slice();
    for bytes in [xlsx, include_bytes!("../../../tests/fixtures/class.xls")] {
        assert_eq!(refusal(bytes).cause, Cause::Workbook);
    }
}

#[test]
fn a_grid_that_is_only_in_comments_is_told_so() {
    let cause = |text: &str| read(text.as_bytes(), Headers::Detect).unwrap_err().cause;
    assert_eq!(cause("# 1 -2\n# 3 -4"), Cause::OnlyInComments);
    assert_eq!(cause("// [[1,-2],[3,-4]]"), Cause::OnlyInComments);
    assert_eq!(cause("# nothing yet"), Cause::NoDungeon);
}

#[test]
fn a_row_in_two_pairs_of_brackets_is_a_row_whatever_is_beside_it() {
    let reading = read(b"Example 2: [[1,-2,3,-4]] Output: 2", Headers::Detect).unwrap();
    assert_eq!(reading.dungeons[0].size(), Size::new(1, 4));
}
