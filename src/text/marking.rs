//! Feedback on homework, and what the teacher is told about the class.

use super::classroom::listed;
use super::{Text, names, plural, quoted, worksheet};
use crate::dungeon::{Hp, Position, Route, Size};
use crate::lesson::Chapter;
use crate::lesson::rubric::Part;
use crate::solve::Mistake;

texts! {
    NOT_A_KEY: "it is not a key.csv from `dungeon worksheet`, with id, name and code",
               "它不是 `dungeon worksheet` 生成的 key.csv（应有 id、name、code 三列）";
    NOBODY_NAMED: "it has no header with a column of ids or names; \
                   say which it is with --id-column or --name-column",
                  "找不到含学号或姓名的表头；请用 --id-column 或 --name-column 指明";
    ALL_RIGHT: "All correct.", "全部正确。";
    COMMONEST: "The commonest mistakes, by how many students' answers fit them:",
               "最常见的错误（按答案与之相符的人数排列）：";
    NO_COMMON_MISTAKE: "No answer fits a known mistake.", "没有答案与已知的错误相符。";
}

pub fn bad_code(row: usize, code: &str) -> Text {
    text!(
        "row {row}: {code} is not the code of a sheet",
        "第 {row} 行：{code}不是作业的编号",
        code = quoted(code)
    )
}

pub fn no_answer_columns(headings: &[String]) -> Text {
    text!(
        "no column is headed hp, route or table. Say which of {all} to mark, \
         with --hp-column, --route-column or --table-column",
        "没有名为 hp、route 或 table 的列。请用 --hp-column、--route-column 或 --table-column \
         指明要批改{all}中的哪几列",
        all = listed(headings)
    )
}

pub fn marking(columns: &[(&str, String)]) -> Text {
    let each = columns.iter().map(|(part, title)| {
        text!("{part} from column {title}", "{part} 取自{title}列", title = quoted(title))
    });
    text!("marking {all}", "批改：{all}", all = Text::joined(each, &Text::fixed(", ", "，")))
}

pub fn missing(who: &str) -> Text {
    text!("missing: nothing from {who}", "缺交：{who}", who = quoted(who))
}

pub fn repeated(who: &str, earlier: usize, later: usize) -> Text {
    text!(
        "repeated: {who} is in rows {earlier} and {later}; the later one counts",
        "重复：{who}在第 {earlier} 行和第 {later} 行都有；以后一行为准",
        who = quoted(who)
    )
}

pub fn unknown(row: usize, who: &str) -> Text {
    text!(
        "unknown: {who}, in row {row}, matches no one student in the key, and is not marked",
        "查无此人：第 {row} 行的{who}在答案表里对不上唯一的学生，未予批改",
        who = quoted(who)
    )
}

pub fn id_and_name_differ(row: usize, id: &str, name: &str) -> Text {
    text!(
        "row {row} has the name {name} but someone else's id, {id}; it is marked by the name",
        "第 {row} 行的姓名是{name}，学号{id}却是别人的；已按姓名批改",
        name = quoted(name),
        id = quoted(id)
    )
}

pub fn unreadable(who: &str, part: Part, typed: &str) -> Text {
    text!(
        "unreadable: the {part} of {who}: {typed}",
        "无法识别：{who}的{part}：{typed}",
        part = self::part(part),
        who = quoted(who),
        typed = quoted(typed)
    )
}

pub fn part(part: Part) -> Text {
    match part {
        Part::Table => Text::fixed("table", "表格"),
        Part::Hp => Text::fixed("minimum", "最低点数"),
        Part::Route => Text::fixed("route", "路线"),
        Part::Reason => Text::fixed("last question", "最后一题"),
    }
}

pub fn blank(part: Part) -> Text {
    text!("No {part} was given.", "没有填写{part}。", part = self::part(part))
}

pub fn not_read(part: Part, size: Size) -> Text {
    let rooms = size.rooms();
    let form = match part {
        Part::Table => text!("{rooms} whole numbers, row by row", "逐行写出的 {rooms} 个整数"),
        Part::Route => Text::fixed("steps such as RRDD", "RRDD 这样的步子"),
        Part::Hp | Part::Reason => Text::fixed("one whole number", "一个整数"),
    };
    text!(
        "The {part} could not be read as {form}.",
        "{part}无法识别，应当是{form}。",
        part = self::part(part),
        form = form
    )
}

pub fn wrong_hp(hp: Hp, min_hp: Hp) -> Text {
    if hp == min_hp - 1 {
        return text!(
            "The minimum is {min_hp}, not {hp}: he must always keep 1 HP.",
            "最低点数是 {min_hp}，不是 {hp}：他始终要留 1 点。"
        );
    }
    text!("The minimum is {min_hp}, not {hp}.", "最低点数是 {min_hp}，不是 {hp}。")
}

pub fn route_misses(size: Size) -> Text {
    let right = size.cols - 1;
    let down = size.rows - 1;
    text!(
        "The route does not end at the princess: it takes {right} R and {down} D.",
        "这条路线没有停在公主那里：应当有 {right} 个 R 和 {down} 个 D。"
    )
}

pub fn dear_route(cost: Hp, best: &Route, min_hp: Hp) -> Text {
    text!(
        "Your route needs {cost} HP, and {best} only {min_hp}.",
        "你的路线需要 {cost} 点，而 {best} 只需 {min_hp} 点。"
    )
}

pub fn wrong_table(slips: u32, first: Position, written: Hp, truth: Hp) -> Text {
    let s = plural(slips);
    text!(
        "The table has {slips} slip{s}; working back, the first is at {place}, \
         which needs {truth}, not {written}.",
        "表格里有 {slips} 处算错；倒着填时第一处在{place}，应是 {truth}，你写了 {written}。",
        place = names::place(first)
    )
}

/// A remedy is given only when one mistake alone fits.
pub fn as_if(suspects: &[Mistake]) -> Option<Text> {
    let what = Text::joined(suspects.iter().map(|&it| names::mistake(it)), &worksheet::OR);
    let as_if = text!("It is as if you {what}.", "你像是{what}。", what = what);
    match suspects {
        [] => None,
        [only] => Some(Text::prose([as_if, names::remedy(*only)])),
        _ => Some(as_if),
    }
}

pub fn tally(students: usize, what: Text) -> Text {
    text!("{students:>5}  {what}", "{students:>5}  {what}", what = what)
}

pub fn show_again(chapter: Chapter) -> Text {
    let chapter = chapter.name();
    text!(
        "To show again:\n  dungeon lesson --chapter {chapter}",
        "建议重讲：\n  dungeon lesson --chapter {chapter}"
    )
}
