//! Why the judge gives a program no score, or asks the teacher to look. Most follow "Not judged:".

use std::time::Duration;

use super::classroom::listed;
use super::{Text, harmless};

texts! {
    EMPTY_FILE: "the file is empty, or holds only comments", "文件是空的，或者只有注释";
    NO_FILES: "the folder is empty", "文件夹是空的";
    NOT_UTF_8: "its code is not UTF-8, so some of its names cannot be read",
               "代码不是 UTF-8 编码，其中有些名称无法读取";
    MISSING_PART: "it needs a library or a file that was not handed in and is not on this machine",
                  "它用到的某个库或文件既没有一起提交，本机上也没有";
    OTHER_VERSION: "it seems to be written for another compiler, or another version of its \
                    language, than the one on this machine",
                   "它像是为另一种编译器或另一个语言版本写的，与本机的不同";
    NAME_CLASH: "one of its names clashes with a name in the standard library",
                "它的某个名称与标准库里的名称冲突";
    SEVERAL_VERSIONS: "it holds several versions of the function, and the judge cannot tell \
                       which is meant",
                      "文件里有这个函数的好几个版本，无法判断以哪个为准";
    NOTHING_TO_CALL: "it has no function that takes a dungeon, such as calculateMinimumHP, \
                      and it does not read standard input",
                     "它既没有以地下城为参数的函数（如 calculateMinimumHP），也不读取标准输入";
    UNKNOWN_INPUT: "it passes no group of cases, so it may read or print in a form that the judge \
                    does not know. If --input names the form that was set, it gets a score",
                   "它没有通过任何一组用例，可能是输入或输出格式与评测器的不同。\
                    用 --input 指明作业规定的格式后即可评分";
    ANSWER_NOT_RETURNED: "its function finds the answer, but does not return it as one integer",
                         "函数算出了答案，却没有把它作为一个整数返回";
    NEEDS_ITS_MAIN: "its function passes no group of cases when called alone, but may depend on \
                     something that the file's own main sets up",
                    "单独调用它的函数时，没有通过任何一组用例；但它可能依赖文件里 main 所做的初始化";
    KILLED: "the system killed it, as it does when the whole machine is short of memory. Judge it again",
            "它被系统强行终止了，整台机器内存不足时就会这样。请重新评测";
    OTHER_PROBLEM: "it solves the problem with one sword. If that was set, add --problem sword",
                   "它解的是带一把宝剑的题目。如果布置的是那道题，请加 --problem sword";
    SPOJS_VERSION: "it is right whenever the first and last rooms are 0, as they are in SPOJ's \
                 version of the problem, but here those rooms count too",
                "只要第一间和最后一间房都是 0（SPOJ 上的同类题就是这样），它就算得对；但本题中这两间房也要计入";
    FAILS_WHEN_FRESH: "it passes every case that never changes, but fails on a dungeon made just \
                       now, as a program that only remembers the answers would",
                      "它通过了所有固定的用例，却在一座刚生成的地下城上出错；只背下了答案的程序就会这样";
    NOT_IN_THE_LIST: "The name of this work fits no student of the class list, or more than one.",
                     "这份作业的文件名在名单里对不上唯一的学生。";
}

pub fn cannot_call(function: &str) -> Text {
    let function = harmless(function);
    text!(
        "the judge cannot call {function} as LeetCode would, with the dungeon alone",
        "评测器无法像 LeetCode 那样只传入地下城来调用 {function}"
    )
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
        "it has no function calculateMinimumHP. The judge tried {function} instead, \
         which passes no group of cases but may not be the solution",
        "它没有 calculateMinimumHP 函数。评测器改试了 {function}，没有通过任何一组用例，但它未必就是解答"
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

pub fn compiler_failed(said: &str) -> Text {
    let said = first_error(said);
    text!("the compiler itself failed ({said})", "编译器自身出了故障（{said}）")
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

pub(super) fn first_error(said: &str) -> String {
    let error = said.lines().find(|line| line.to_lowercase().contains("error"));
    harmless(error.or(said.lines().next()).unwrap_or("-").chars().take(200).collect::<String>())
}
