//! Class lists and gradebooks.

use std::path::Path;

use super::{Text, harmless, plural, quoted};

const MOST_LISTED: usize = 20;

texts! {
    NO_STUDENTS: "there are no names in it", "里面没有任何名字";
    NOTHING_HANDED_IN: "Nothing was handed in.", "没有收到作业。";
}

pub fn not_in_encoding(encoding: &str) -> Text {
    text!(
        "it is not {encoding} text. Save it as \"CSV UTF-8\", or say what it is: \
         --encoding gbk for Chinese Excel, --encoding windows-1252 for western Excel",
        "它不是 {encoding} 文本。请另存为“CSV UTF-8”，或指明编码：\
         中文版 Excel 用 --encoding gbk，西文版用 --encoding windows-1252"
    )
}

pub fn bad_workbook(reason: &str) -> Text {
    let reason = harmless(reason);
    text!(
        "it cannot be read as a workbook ({reason}); save it as .xlsx or CSV, with no password",
        "无法作为工作簿读取（{reason}）；请另存为不带密码的 .xlsx 或 CSV"
    )
}

pub fn table_too_large(mebibytes: usize, rows: usize, cells: usize) -> Text {
    text!(
        "it is too large: a table has at most {mebibytes} MiB, {rows} rows and {cells} cells",
        "文件太大：一张表最多 {mebibytes} MiB、{rows} 行、{cells} 个单元格"
    )
}

pub fn too_many_students(most: usize) -> Text {
    text!("a class has at most {most} students", "一个班最多 {most} 名学生")
}

pub fn columns_without_header(line: &str) -> Text {
    text!(
        "{line} has several columns, but no header that says which holds the names. Give its \
         heading or number, as in --name-column 2 --id-column 1. Commas or tabs separate columns",
        "{line}有好几列，却没有表头说明哪一列是姓名。请给出列名或列号，\
         如 --name-column 2 --id-column 1。各列须用逗号或制表符分隔",
        line = quoted(line)
    )
}

pub fn no_such_column(what: &str, headings: &[String]) -> Text {
    let missing = text!("there is no column {what}", "没有{what}这一列", what = quoted(what));
    if headings.is_empty() {
        return missing;
    }
    text!(
        "{missing}; there are {all}",
        "{missing}；现有的列是{all}",
        missing = missing,
        all = listed(headings)
    )
}

pub fn repeated_id(id: &str, one: usize, other: usize) -> Text {
    text!(
        "rows {one} and {other} have the same id, {id}. Correct one, \
         or choose other ids with --id-column",
        "第 {one} 行和第 {other} 行的学号都是{id}。请改正其中一个，或用 --id-column 另选一列",
        id = quoted(id)
    )
}

pub fn row_too_long(row: usize) -> Text {
    text!(
        "row {row} has more cells than the header. Put a name that has a comma in double quotes",
        "第 {row} 行的单元格比表头多。含逗号的姓名请用英文双引号括起来"
    )
}

pub fn unclosed_quote(row: usize) -> Text {
    text!(
        "row {row} has a cell that is far too long. Is a quotation mark not closed?",
        "第 {row} 行有个单元格长得出奇。是不是引号没有成对？"
    )
}

pub fn chosen(students: usize, names: &[String], id: Option<&str>) -> Text {
    let s = plural(students);
    let names = match names {
        [] => Text::fixed("no names", "没有姓名"),
        _ => text!("names from column {it}", "姓名取自{it}列", it = listed(names)),
    };
    let ids = match id {
        Some(id) => text!("ids from column {it}", "学号取自{it}列", it = quoted(id)),
        None => Text::fixed("no ids", "没有学号"),
    };
    text!(
        "{students} student{s}: {names}; {ids}",
        "共 {students} 名学生：{names}；{ids}",
        names = names,
        ids = ids
    )
}

pub fn in_sheet(sheet: &str, chosen: Text) -> Text {
    text!(
        "sheet {sheet}: {chosen}",
        "工作表{sheet}：{chosen}",
        sheet = quoted(sheet),
        chosen = chosen
    )
}

pub fn skipped_row(row: usize, start: &str) -> Text {
    text!(
        "row {row} is not a student, and is skipped: {start}",
        "第 {row} 行不是学生，已跳过：{start}",
        start = quoted(start)
    )
}

pub fn has_no_id(name: &str) -> Text {
    text!("{name} has no id, and goes by name", "{name}没有学号，改用姓名识别", name = quoted(name))
}

pub fn column_identifies(heading: &str) -> Text {
    text!(
        "{heading} holds names or ids; give --column another heading",
        "{heading}列存放的是姓名或学号；请给 --column 另选一列",
        heading = quoted(heading)
    )
}

pub fn several_columns(heading: &str, titles: &[String]) -> Text {
    text!(
        "{heading} could mean {titles}; give --column a whole heading that occurs once",
        "{heading}可能指{titles}；请给 --column 一个完整且唯一的列名",
        heading = quoted(heading),
        titles = listed(titles)
    )
}

pub fn not_in_the_list(who: &str) -> Text {
    text!(
        "{who} matches no one student in the class list, so that mark is not in the copy",
        "{who}在名单里对不上唯一的学生，因此名单副本里没有这个分数",
        who = quoted(who)
    )
}

pub fn is_an_input(path: &Path) -> Text {
    let path = harmless(path.display());
    text!(
        "{path} is being read, so it cannot be written too; choose another --out",
        "{path} 是要读取的文件，不能同时写入；请另选 --out"
    )
}

pub fn wrote(path: &Path) -> Text {
    let path = harmless(path.display());
    text!("Wrote {path}", "已写入 {path}")
}

pub fn wrote_copy(path: &Path, heading: &str) -> Text {
    text!(
        "{wrote}: your list, with the scores in {heading}",
        "{wrote}：这是名单的副本，分数在{heading}列",
        wrote = wrote(path),
        heading = quoted(heading)
    )
}

pub fn average(marked: usize, students: usize, percent: f64) -> Text {
    text!(
        "Marked {marked} of {students}. The average is {percent:.0}%.",
        "共 {students} 人，已评分 {marked} 人，平均得分率 {percent:.0}%。"
    )
}

pub fn listed(items: &[String]) -> Text {
    let shown = items.iter().filter(|item| !item.trim().is_empty()).take(MOST_LISTED);
    Text::joined(shown.map(|item| quoted(item.trim())), &Text::fixed(", ", "、"))
}
