//! The file in which the teacher settles whatever is held.

use std::path::Path;

use super::{Text, harmless, plural, quoted};
use crate::homework::rubric::Points;

texts! {
    NOT_A_REVIEW: "it needs the columns points and ref that it was written with. Put them back, \
                   or move the file away to start the review again",
                  "它必须保留原有的 points 和 ref 两列。请恢复这两列，或把文件移走后重新复核";
    DECIDED_EARLIER: "You gave these points in an earlier run. Delete them to use the suggestion.",
                     "这是你之前给的分数。删掉它，就按建议的分数计。";
}

pub fn no_ref(row: usize) -> Text {
    text!(
        "row {row} has points, but not the ref that says which answer they are for",
        "第 {row} 行填了分数，却没有原来的 ref，无法知道是给哪个答案的"
    )
}

pub fn bad_points(typed: &str) -> Text {
    text!(
        "You typed {typed}, which is not a number of points that it can earn.",
        "你填的是{typed}，不是这道题能得的分数。",
        typed = quoted(typed)
    )
}

pub fn out_of(max: Points, reason: Text) -> Text {
    text!("(Out of {max}) {reason}", "（满分 {max}）{reason}", reason = reason)
}

pub fn waiting(count: usize, file: &Path) -> Text {
    let s = plural(count);
    let file = harmless(file.display());
    text!(
        "Type the points for {count} row{s} in {file}, save it, and run this again with --force.",
        "请在 {file} 的 points 列为 {count} 行填上分数，保存后加 --force 重新运行。"
    )
}

pub fn settled(count: usize) -> Text {
    text!("Decisions of yours that count: {count}.", "已计入你复核的 {count} 项分数。")
}

pub fn lapsed(count: usize) -> Text {
    text!(
        "Decisions of yours that lapsed, because the answer has changed: {count}.",
        "有 {count} 项复核因答案已改变而失效。"
    )
}
