//! Class lists and gradebooks.

use std::path::Path;

use super::{Text, harmless, plural, quoted};
use crate::homework::rubric::Points;

const MOST_LISTED: usize = 12;

texts! {
    NO_STUDENTS: "there are no names in it", "里面没有任何名字";
    NOTHING_HANDED_IN: "Nothing was handed in.", "没有收到作业。";
    NOT_MARKED_YET: "Not marked yet: your teacher will look at it.", "暂未评分，等待老师复核。";
    IS_A_WEB_PAGE: "it is a web page or XML with a table in it, whatever its name says. \
                    Open it in a spreadsheet, and save it as .xlsx or \"CSV UTF-8\"",
                   "不论扩展名是什么，它其实是含有表格的网页或 XML。\
                    请用电子表格软件打开，另存为 .xlsx 或“CSV UTF-8”";
    NOT_IN_THE_GRADEBOOK: "No one row of the class list is surely this student's, \
                           so the score is not in the copy of the list.",
                          "在名单里无法确定哪一行是这名学生，因此名单副本里没有这个分数。";
    NOTHING_WRITTEN: "Interrupted. No file was changed.", "已中断，没有改动任何文件。";
    NO_REVIEW: "Nobody needs a review.", "没有需要复核的学生。";
    NOBODY_SCORED: "Nobody has a score.", "还没有人得到分数。";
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
        "a cell in row {row} runs on too far. Is a quotation mark not closed?",
        "第 {row} 行有个单元格长得出奇。是不是引号没有成对？"
    )
}

pub fn other_separator(row: usize, separator: char) -> Text {
    text!(
        "row {row} has {it} between its cells, but the header does not. Use one separator throughout",
        "第 {row} 行用{it}分隔各列，与表头不同。请全表使用同一种分隔符",
        it = quoted(&separator.to_string())
    )
}

pub fn lost_digits(row: usize, id: &str) -> Text {
    text!(
        "the id in row {row} is {id}, because a spreadsheet rounded it. Download the list again, \
         and do not save over it",
        "第 {row} 行的学号是{id}，已被电子表格软件四舍五入。请重新下载名单，不要打开后再保存",
        id = quoted(id)
    )
}

pub fn two_name_columns(heading: &str) -> Text {
    text!(
        "two columns are headed {heading}. If both hold students, put one below the other. \
         If only one does, give its letter, as in --name-column B",
        "有两列都叫{heading}。如果两列都是学生，请把它们合并成一列；\
         如果只有一列是，请给出它的列号，如 --name-column B",
        heading = quoted(heading)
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

pub fn several_columns(heading: &str) -> Text {
    text!(
        "several columns are headed {heading}; give the letter or number of the one you mean",
        "有好几列都叫{heading}；请改用列的字母或序号",
        heading = quoted(heading)
    )
}

pub fn column_unsure(heading: &str, titles: &[String]) -> Text {
    text!(
        "{heading} may mean {titles}. Give --column a heading exactly as it is written, \
         one that occurs once, or a clearly new one",
        "{heading}可能是指{titles}。请给 --column 一个与表中完全一致且唯一的列名，或一个明显不同的新列名",
        heading = quoted(heading),
        titles = listed(titles)
    )
}

pub fn copy_would_change(row: usize) -> Text {
    text!(
        "row {row} of the class list has a number or a date whose format a copy could lose, as when \
         002701 becomes 2701. Save the list as \"CSV UTF-8\", and give that to --names",
        "名单第 {row} 行有数字或日期，其格式在副本里可能丢失，例如 002701 变成 2701。\
         请把名单另存为“CSV UTF-8”，再交给 --names"
    )
}

pub fn unknown_scale(heading: &str) -> Text {
    text!(
        "the list does not say what {heading} is out of. Say it, as in --out-of 10",
        "名单上没有写明{heading}列的满分。请指明，例如 --out-of 10",
        heading = quoted(heading)
    )
}

pub fn cell_kept(cell: &str, score: Points) -> Text {
    text!(
        "The gradebook keeps the {cell} that it had. Empty that cell to have {score} written there.",
        "成绩单里原有的{cell}保持不变。如果要改成 {score}，请先清空这个单元格。",
        cell = quoted(cell)
    )
}

pub fn above_the_maximum(out_of: Points, heading: &str, max: Points) -> Text {
    text!(
        "--out-of is {out_of}, but the list says that {heading} is out of {max}. \
         Leave --out-of out to use {max}",
        "--out-of 是 {out_of}，但名单上{heading}列的满分是 {max}。去掉 --out-of 即按 {max} 分换算",
        heading = quoted(heading)
    )
}

pub fn below_the_maximum(out_of: Points, heading: &str, max: Points) -> Text {
    text!(
        "the list says that {heading} is out of {max}, but with --out-of the best score is {out_of}",
        "名单上{heading}列的满分是 {max}，而按 --out-of 换算后最高只有 {out_of} 分",
        heading = quoted(heading)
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

pub fn wrote_copy(path: &Path, heading: &str, is_new: bool, out_of: Points) -> Text {
    text!(
        "{wrote}: your list, with scores out of {out_of} in {which} column {heading}",
        "{wrote}：这是名单的副本，分数在{which}{heading}列，满分 {out_of}",
        wrote = wrote(path),
        which = if is_new {
            Text::fixed("a new", "新增的")
        } else {
            Text::fixed("its", "原有的")
        },
        heading = quoted(heading)
    )
}

pub fn moved_aside(count: usize, folder: &Path) -> Text {
    let s = plural(count);
    let folder = harmless(folder.display());
    text!("moved {count} old file{s} to {folder}", "已把 {count} 个旧文件移到 {folder}")
}

pub fn average(marked: usize, students: usize, percent: f64) -> Text {
    text!(
        "Students with a score: {marked} of {students}. Their average is {percent:.0}%.",
        "共 {students} 人，已评分 {marked} 人，平均得分率 {percent:.0}%。"
    )
}

pub fn missing(students: &[String]) -> Text {
    let count = students.len();
    let s = plural(count);
    text!(
        "missing: no work was found for {count} student{s}: {who}",
        "缺交 {count} 人：{who}",
        who = listed(students)
    )
}

pub fn review(who: &str, reasons: Text) -> Text {
    text!("review {who}: {reasons}", "请复核{who}：{reasons}", who = quoted(who), reasons = reasons)
}

pub fn need_review(held: usize, flagged: usize, file: Option<&Path>) -> Text {
    let count = held + flagged;
    let need = if count == 1 { "student needs" } else { "students need" };
    let counts = text!(
        "{count} {need} a review: {held} with no score yet, and {flagged} with a score to check.",
        "{count} 人需要复核：{held} 人暂无分数，{flagged} 人已有分数但请核实。"
    );
    let Some(file) = file.map(|file| harmless(file.display())) else { return counts };
    let reasons =
        text!("The reasons are in the review column of {file}.", "原因见 {file} 的 review 列。");
    Text::prose([counts, reasons])
}

pub fn and_more(count: usize) -> Text {
    text!("and {count} more", "另有 {count} 项")
}

pub fn listed(items: &[String]) -> Text {
    let items: Vec<&str> =
        items.iter().map(|item| item.trim()).filter(|item| !item.is_empty()).collect();
    let mut shown: Vec<Text> = items.iter().take(MOST_LISTED).map(|item| quoted(item)).collect();
    if items.len() > MOST_LISTED {
        shown.push(and_more(items.len() - MOST_LISTED));
    }
    Text::joined(shown, &Text::fixed(", ", "、"))
}

pub fn not_a_points_file(line: usize, reason: &str) -> Text {
    let reason = harmless(reason);
    text!(
        "line {line} is neither a title such as [sheet], nor a line under one such as table = 4 \
         ({reason})",
        "第 {line} 行既不是 [sheet] 这样的标题，也不是标题下 table = 4 这样的设置（{reason}）"
    )
}

pub fn unknown_name(name: &str, known: &[&str]) -> Text {
    let known = known.join(", ");
    text!("{name} is not one of {known}", "{name}不在可用的名称之中：{known}", name = quoted(name))
}

pub fn bad_points(name: &str, most: Points) -> Text {
    text!("{name} must be from 0 to {most}", "{name}必须在 0 到 {most} 之间", name = quoted(name))
}

pub fn worth_nothing(section: &str) -> Text {
    text!("the points under [{section}] add up to 0", "[{section}] 下各项的分值之和为 0")
}

pub fn points_file_too_large(kibibytes: usize) -> Text {
    text!("a file of points has at most {kibibytes} KiB", "分值文件最大 {kibibytes} KiB")
}
