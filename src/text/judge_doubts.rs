//! Why the judge gives a program no score, or asks the teacher to look. Most follow "Not judged:".

use std::time::Duration;

use super::classroom::listed;
use super::{Text, harmless};

texts! {
    EMPTY_FILE: "the file is empty, or holds only comments", "文件是空的，或者只有注释";
    NO_FILES: "the folder is empty", "文件夹是空的";
    FAILS_WHEN_FRESH: "it passes every case that never changes, but fails on a dungeon made just \
                       now, as a program that only remembers the answers would",
                      "它通过了所有固定的用例，却在一座刚生成的地下城上出错；只背下了答案的程序就会这样";
    KILLED: "something other than the judge killed it", "它被评测器之外的东西强行终止了";
    NO_POINTS: "It earns nothing, and only you give a 0.", "它一分也没有得到，而 0 分只能由你来给。";
    LATE: "The course system marked this work late.", "教学平台把这份作业标成了迟交。";
    NOT_IN_THE_LIST: "The name of this work fits no student of the class list, or more than one.",
                     "这份作业的文件名在名单里对不上唯一的学生。";
}

pub fn cannot_load(function: &str) -> Text {
    let function = harmless(function);
    text!(
        "the file stopped before the judge could call {function}",
        "评测器还没来得及调用 {function}，这个文件就已停止运行"
    )
}

pub fn guessed_function(function: &str) -> Text {
    let function = harmless(function);
    text!(
        "the judge had to choose a function to call. {function} fails, but may not be the solution",
        "评测器只能自己挑一个函数来调用。{function} 没有通过，但它未必就是解答"
    )
}

pub fn too_many_files(most: usize) -> Text {
    text!(
        "more than {most} files could be the solution, and none of the first {most} passes",
        "可能是解答的文件超过 {most} 个，而前 {most} 个都没有通过"
    )
}

pub fn no_tool(tool: &str, needs: &str, said: &str) -> Text {
    let said = first_error(said);
    text!(
        "{tool} is missing or does not run ({said}). The judge needs {needs}, or later",
        "没有 {tool}，或它无法运行（{said}）。评测器需要 {needs} 或更新的版本"
    )
}

pub fn broken_tool(needs: &str, said: &str) -> Text {
    let said = first_error(said);
    text!(
        "even a right program fails on this machine ({said}). The judge needs {needs}, or later",
        "连正确的程序在本机上也无法通过（{said}）。评测器需要 {needs} 或更新的版本"
    )
}

pub fn too_slow_a_machine(timeout: Duration) -> Text {
    let seconds = timeout.as_secs_f64();
    text!(
        "even a right program takes over {seconds} s on this machine; give a longer --timeout",
        "连正确的程序在本机上也要运行超过 {seconds} 秒；请用 --timeout 放宽时限"
    )
}

pub fn slow_build(limit: Duration) -> Text {
    let seconds = limit.as_secs();
    text!("building it took over {seconds} s", "编译超过了 {seconds} 秒")
}

pub fn identical(others: &[String]) -> Text {
    text!(
        "But for comments and spacing, the program is the same as that of {others}.",
        "除注释和空白外，程序与{others}的完全相同。",
        others = listed(others)
    )
}

pub fn may_be_a_stranger(strangers: &[String]) -> Text {
    text!(
        "No work was found, but it may be among the work that matches nobody: {strangers}.",
        "没有找到这名学生的作业，但可能在对不上任何人的那些作业里：{strangers}。",
        strangers = listed(strangers)
    )
}

pub fn may_be_anothers(names: &[String]) -> Text {
    text!(
        "One of {names} may be the work of a student who seems to have handed in nothing.",
        "{names}中，也许有一份属于某个被记为缺交的学生。",
        names = listed(names)
    )
}

pub(super) fn first_error(said: &str) -> String {
    let error = said.lines().find(|line| line.to_lowercase().contains("error"));
    let first_line = said.lines().next().unwrap_or("-");
    let start: String = error.unwrap_or(first_line).chars().take(200).collect();
    harmless(start)
}
