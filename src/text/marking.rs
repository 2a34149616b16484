//! Feedback on homework, and what the teacher is told about the class.

use super::classroom::{and_more, listed};
use super::{Text, names, plural, quoted, worksheet};
use crate::dungeon::{Hp, Route, Size};
use crate::homework::rubric::{Part, Points};
use crate::lesson::Chapter;
use crate::solve::{Mistake, Working};

const MOST_ROWS_LISTED: usize = 6;

texts! {
    NOT_A_KEY: "it is not a key.csv from `dungeon worksheet`, with id, name and code",
               "它不是 `dungeon worksheet` 生成的 key.csv（应有 id、name、code 三列）";
    NOBODY_NAMED: "it has no header row with a column of ids or names; \
                   say which column that is with --student-column",
                  "找不到含学号或姓名的表头；请用 --student-column 指明是哪一列";
    TWO_WAYS_TO_NAME: "without --names, give either --student-column, or --name-column and --id-column",
                      "没有 --names 时，--student-column 不能与 --name-column、--id-column 同时使用";
    NO_ANSWERS: "it has a header, but no answers under it", "它只有表头，下面没有任何答案";
    WORTH_NOTHING: "the parts that it has answers to are worth no points",
                   "表里有答案的那几道题，分值都是 0";
    GO_ON: "Nothing was written. Check that --key is the key to these sheets, and that the columns \
            above are right; `dungeon mark --help` says how to choose others. \
            If the class really did this badly, add --anyway.",
           "没有写入任何文件。请确认 --key 是这批作业的答案表，上面选的各列也没有错；\
            如何改选其他列见 `dungeon mark --help`。如果全班确实答成这样，请加 --anyway。";
    ALL_RIGHT: "All correct.", "全部正确。";
    FILLED_FROM_THE_START: "Your table is filled from the knight's room. Start from the princess, \
                            because what he needs in a room depends on the rooms after it.",
                           "你的表格是从骑士那间房开始填的。应当从公主那里开始，因为一间房需要多少点，取决于它后面的房间。";
    HOLDS_THE_ANSWER: "The right answer seems to be in it.", "其中似乎含有正确答案。";
    TABLE_IN_ANOTHER_ORDER: "It has all the right numbers, in another order.",
                            "数字全都对，只是顺序不同。";
    TABLE_MAY_BE_OUT_OF_ORDER: "Some of its wrong entries may be right ones in the wrong place.",
                               "有些错误的格子，也许只是正确的数写错了位置。";
    ROUTE_MAY_BE_BACKWARDS: "It is not a best route, unless it was written from the princess backwards.",
                            "这不是最优路线，除非它是从公主那里倒着写的。";
    FOR_A_PERSON: "Only a person can mark this.", "这道题只能人工批改。";
    NO_POINTS_AT_ALL: "This is wrong, and no other part has earned a point. Only you give a total of 0.",
                      "这道题答错了，其他各题也都还没有得分。总分 0 分只能由你来给。";
    COMMONEST: "The commonest mistakes, by how many students' answers fit them:",
               "最常见的错误（按答案与之相符的人数排列）：";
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

pub fn students_from(titles: &[String]) -> Text {
    let s = plural(titles.len());
    text!(
        "students are identified by column{s} {titles}; --student-column chooses another",
        "按{titles}列识别学生；可用 --student-column 另选一列",
        titles = listed(titles)
    )
}

pub fn nobody_found(headings: &[String], example: &str) -> Text {
    text!(
        "none of the columns {all} names a student of the key, such as {example}. Is this the right \
         key? If the answers have only e-mail addresses or logins, give the class list with --names",
        "{all}这几列都对不上答案表里的学生（如{example}）。--key 是否给错了？\
         如果答案里只有邮箱或登录名，请用 --names 给出名单",
        all = listed(headings),
        example = quoted(example)
    )
}

pub fn only_response_numbers(title: &str) -> Text {
    text!(
        "no column names a student of the key. {title} seems only to count the responses; \
         if it does hold the numbers of the sheets, add --student-column A",
        "没有哪一列对得上答案表里的学生。{title}列看起来只是答卷的流水号；\
         如果它确实是作业编号，请加 --student-column A",
        title = quoted(title)
    )
}

pub fn columns_disagree(titles: [&str; 2], row: usize, cells: [&str; 2]) -> Text {
    text!(
        "columns {one} and {other} name different students: in row {row}, {this} is not {that}. \
         Say which column is right with --student-column",
        "{one}列和{other}列指向不同的学生：第 {row} 行的{this}与{that}不是同一个人。\
         请用 --student-column 指明以哪一列为准",
        one = quoted(titles[0]),
        other = quoted(titles[1]),
        this = quoted(cells[0]),
        that = quoted(cells[1]),
    )
}

pub fn two_students_in_a_row(row: usize, cells: &[String]) -> Text {
    text!(
        "Row {row} of the answers names more than one student: {cells}.",
        "答案第 {row} 行指向不止一名学生：{cells}。",
        cells = listed(cells)
    )
}

pub fn different_names(numbers: &[usize]) -> Text {
    text!(
        "This student's id is in {rows} of the answers, under different names or addresses.",
        "答案{rows}填的都是这名学生的学号或编号，姓名或邮箱却不一样。",
        rows = rows(numbers)
    )
}

pub fn unknown(row: usize, who: &str) -> Text {
    text!(
        "unknown: row {row} is from {who}, which fits no student of the key, or more than one",
        "查无此人：第 {row} 行的{who}在答案表里对不上唯一的学生",
        who = quoted(who)
    )
}

pub fn unknown_rows(count: usize) -> Text {
    text!(
        "Rows of answers that match no student, so that a missing student may be among them: {count}.",
        "有 {count} 行答案对不上任何学生，缺交的学生也许就在其中。"
    )
}

pub fn row_too_long(row: usize) -> Text {
    text!(
        "Row {row} of the answers has more cells than the header, so some may be in the wrong \
         column. Put an answer that has commas in double quotes.",
        "答案第 {row} 行的单元格比表头多，各列可能错位了。含逗号的答案请用英文双引号括起来。"
    )
}

pub fn mostly_unknown(unknown: usize, rows: usize) -> Text {
    text!(
        "{unknown} of {rows} rows match no student of the key, so the file was probably misread.",
        "{rows} 行答案里有 {unknown} 行对不上任何学生，这份文件多半是读错了。"
    )
}

pub fn marking(columns: &[(Part, Vec<String>)]) -> Text {
    let each = columns.iter().map(|(part, titles)| {
        let s = plural(titles.len());
        text!(
            "the {part} from column{s} {titles}",
            "{part}取自{titles}列",
            part = name_of(*part),
            titles = listed(titles)
        )
    });
    text!("marking {all}", "批改：{all}", all = Text::joined(each, &Text::fixed("; ", "；")))
}

pub fn by_attempt(title: &str) -> Text {
    text!(
        "where a student has several rows, the highest number in column {title} counts",
        "多次提交的，以{title}列数字最大的一次为准",
        title = quoted(title)
    )
}

pub fn several_columns(part: Part, titles: &[String]) -> Text {
    let name = part.name();
    text!(
        "The answer could be in any of the columns {titles}. --{name}-column settles it for everyone.",
        "答案可能在{titles}中的任何一列。用 --{name}-column 指明后，全班都不必再复核这一点。",
        titles = listed(titles)
    )
}

pub fn may_be_unknown(row: usize) -> Text {
    text!(
        "This student has no row. Row {row} names nobody, and earns points on this student's sheet.",
        "找不到这名学生的答案。第 {row} 行对不上任何人，按这名学生的题目却能得分。"
    )
}

pub fn which_attempt(numbers: &[usize]) -> Text {
    text!(
        "The answers in {rows} differ, and no attempt number says which counts.",
        "答案{rows}各不相同，又没有提交次数说明以哪一次为准。",
        rows = rows(numbers)
    )
}

pub fn left_out_of_an_attempt(numbers: &[usize]) -> Text {
    text!(
        "Of the attempts in {rows}, the one that would count leaves this blank, but another gives it.",
        "答案{rows}里，本应计分的那一次没有填这道题，另一次却填了。",
        rows = rows(numbers)
    )
}

pub fn mostly_nothing(count: usize, rows: usize, part: Part) -> Text {
    text!(
        "{count} of {rows} students would get nothing for the {part}, so this may be the wrong key.",
        "{rows} 人里有 {count} 人的{part}得不到分，可能是给错了答案表。",
        part = name_of(part)
    )
}

pub fn unreadable(part: Part, size: Size) -> Text {
    let (rooms, steps) = (size.rooms(), size.rows + size.cols - 2);
    let form = match part {
        Part::Table => text!("{rooms} whole numbers", " {rooms} 个整数"),
        Part::Route => text!("{steps} steps, each R or D", " {steps} 步 R 或 D"),
        Part::Hp | Part::Reason => Text::fixed("one number of HP", "一个点数"),
    };
    text!("It is not plainly {form}.", "无法确定它写的就是{form}。", form = form)
}

pub fn many_slips(slips: usize) -> Text {
    text!(
        "It has {slips} slips that fit no known mistake, so it may have been misread.",
        "它有 {slips} 处算错，又对不上任何已知的错误，也许是读错了。"
    )
}

pub fn anothers_table(whose: &str) -> Text {
    text!(
        "It is the right table for another sheet, that of {whose}. Were sheets or rows mixed up?",
        "它恰好是另一份作业（{whose}）的正确表格。是不是作业纸或答案行弄混了？",
        whose = quoted(whose)
    )
}

pub fn about(part: Part, reason: Text) -> Text {
    text!("The {part}: {reason}", "{part}：{reason}", part = name_of(part), reason = reason)
}

pub fn earned(part: Part, points: Points, max: Points) -> Text {
    text!(
        "The {part} earned {points} of {max}.",
        "{part}得 {points} 分（满分 {max}）。",
        part = name_of(part)
    )
}

fn rows(numbers: &[usize]) -> Text {
    let s = plural(numbers.len());
    let shown = numbers.iter().take(MOST_ROWS_LISTED).map(Text::same);
    let rows =
        text!("row{s} {all}", "第 {all} 行", all = Text::joined(shown, &Text::fixed(", ", "、")));
    match numbers.len().saturating_sub(MOST_ROWS_LISTED) {
        0 => rows,
        more => text!("{rows} {more}", "{rows}（{more}）", rows = rows, more = and_more(more)),
    }
}

fn name_of(part: Part) -> Text {
    match part {
        Part::Table => Text::fixed("table", "表格"),
        Part::Hp => Text::fixed("least HP", "最低点数"),
        Part::Route => Text::fixed("route", "路线"),
        Part::Reason => Text::fixed("written answer", "简答题"),
    }
}

pub fn blank(part: Part) -> Text {
    text!("The {part} was left blank.", "没有填写{part}。", part = name_of(part))
}

pub fn follows(part: Part) -> Text {
    text!(
        "Your {part} follows from your own table, so it keeps its points.",
        "不过你的{part}与自己的表格一致，因此不再扣分。",
        part = name_of(part)
    )
}

pub fn wrong_hp(hp: Hp, min_hp: Hp) -> Text {
    text!("The least HP is {min_hp}, not {hp}.", "最低点数是 {min_hp}，不是 {hp}。")
}

pub fn route_misses(size: Size) -> Text {
    let right = size.cols - 1;
    let down = size.rows - 1;
    text!(
        "The route does not end at the princess: it takes {right} R and {down} D.",
        "这条路线没有停在公主那里：应当有 {right} 个 R 和 {down} 个 D。"
    )
}

pub fn costly_route(cost: Hp, best: &Route, min_hp: Hp) -> Text {
    text!(
        "Your route needs {cost} HP, but {best} needs only {min_hp}.",
        "你的路线需要 {cost} 点，而 {best} 只需 {min_hp} 点。"
    )
}

/// `first` is the right working for the first wrong entry, in the order of filling.
pub fn wrong_table(slips: usize, written: Hp, first: Working) -> Text {
    let s = plural(slips);
    let truth = first.value();
    let room = names::signed(first.room);
    text!(
        "The table has {slips} slip{s}. Working back from the princess, the first is in {place} \
         (counting from 0; the room holds {room}), which needs {truth}, not {written}.",
        "表格里有 {slips} 处算错。从公主倒推，第一处在{place}（从 0 数起，房里是 {room}）：应是 {truth}，你写了 {written}。",
        place = names::place(first.at)
    )
}

/// A remedy is given only when one mistake alone fits.
pub fn as_if(suspects: &[Mistake]) -> Option<Text> {
    let what = Text::joined(suspects.iter().copied().map(names::mistake), &worksheet::OR);
    let as_if = text!(
        "These are the answers that you would get if you {what}.",
        "如果{what}，就会得到这样的答案。",
        what = what
    );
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
