//! The judge's verdicts.

use std::time::Duration;

use super::{Text, harmless, names};
use crate::dungeon::{Hp, Size};
use crate::solve::Mistake;

const QUOTED_LINES: usize = 8;
const QUOTED_LENGTH: usize = 200;

/// Windows has no `python3`, and macOS no `python`.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

texts! {
    WRONG: "Wrong answer on this dungeon:", "在这座地下城上答错了：";
    ON_THIS: "The dungeon was:", "当时的地下城是：";
    UNKNOWN: "Your answers match no mistake that the judge knows.",
             "你的答案与已知的各种错误都对不上。";
    SEE_LESSON: "To see it worked out:", "查看详细讲解：";
    PRINTED_NOTHING: "Your program printed nothing. It should print one integer; \
                      `dungeon judge --starter python` shows how.",
                     "你的程序没有任何输出。它应当输出一个整数；\
                      写法可参考 `dungeon judge --starter python`。";
    ENDLESS_OUTPUT: "Your program printed far too much output, and was stopped.",
                    "你的程序输出过多，已被终止。";
    INTERRUPTED: "Interrupted.", "已中断。";
}

pub fn passed(cases: usize) -> Text {
    text!("Passed all {cases} cases.", "全部 {cases} 个用例均已通过。")
}

pub fn answers(expected: Hp, got: Hp) -> Text {
    text!(
        "Expected {expected}, but your program printed {got}.",
        "正确答案是 {expected}，你的程序输出了 {got}。"
    )
}

pub fn large(size: Size) -> Text {
    let size = names::size(size);
    text!(
        "{size}, too large to show; --json prints it.",
        "{size}，太大，不便显示；可用 --json 输出。"
    )
}

pub fn answers_as_if(mistake: Mistake) -> Text {
    text!(
        "Across several dungeons, it answers as if you {what}.\n{remedy}",
        "从多个用例的结果看，你的程序像是{what}。\n{remedy}",
        what = names::mistake(mistake),
        remedy = names::remedy(mistake),
    )
}

pub fn always_off_by(offset: Hp) -> Text {
    text!(
        "Every answer is off by {offset:+}. He dies at 0, so he must always keep 1 HP, \
         and no more than that.",
        "每个答案都相差 {offset:+}。降到 0 就会倒下，所以始终要留 1 点，但也只需 1 点。"
    )
}

pub fn cannot_start(command: &str, reason: &str) -> Text {
    let command = harmless(command);
    text!(
        "Cannot start \"{command}\": {reason}. Give the whole command, as in: \
         dungeon judge -- {PYTHON} mine.py",
        "无法启动“{command}”：{reason}。请写出完整的命令，例如：dungeon judge -- {PYTHON} mine.py"
    )
}

pub fn crashed(status: &str, stderr: &str) -> Text {
    let said = quoted(stderr);
    text!("Your program crashed ({status}).{said}", "你的程序崩溃了（{status}）。{said}")
}

pub fn not_a_number(printed: &str) -> Text {
    let said = quoted(printed);
    text!(
        "Your program should print one integer and nothing else, but it printed:{said}",
        "你的程序应当只输出一个整数，实际输出的是：{said}"
    )
}

pub fn timed_out(timeout: Duration) -> Text {
    let seconds = timeout.as_secs_f64();
    text!(
        "Your program timed out after {seconds} s, and was stopped. It may loop for ever, \
         or try every route.",
        "你的程序运行超过 {seconds} 秒，已被终止。可能是死循环，也可能是在枚举所有路线。"
    )
}

/// The last lines of a program's output, indented.
fn quoted(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let first = lines.len().saturating_sub(QUOTED_LINES);
    let mut quoted = String::new();
    for line in &lines[first..] {
        let start: String = line.replace('\t', "  ").chars().take(QUOTED_LENGTH).collect();
        quoted += "\n  | ";
        quoted += &harmless(start);
    }
    quoted
}
