//! The judge's verdicts.

use std::time::Duration;

use super::{Text, harmless, names};
use crate::classroom::judge::{Diagnosis, Failure};
use crate::dungeon::Hp;

const QUOTED_LINES: usize = 8;
const QUOTED_LENGTH: usize = 200;

texts! {
    WRONG: "Wrong answer on this dungeon:", "在这座地下城上答错了：";
    ON_THIS: "The dungeon was:", "当时的地下城是：";
    UNKNOWN: "Your answers match no mistake that the judge knows.", "你的答案与已知的各种错误都对不上。";
    SEE_LESSON: "To see it worked out:", "查看详细讲解：";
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

pub fn large(size: crate::dungeon::Size) -> Text {
    let size = names::size(size);
    text!(
        "{size}, too large to show; --json prints it.",
        "{size}，太大，不便显示；可用 --json 输出。"
    )
}

pub fn diagnosis(diagnosis: Diagnosis) -> Text {
    match diagnosis {
        Diagnosis::Mistake(mistake) => text!(
            "Across several dungeons, it answers as if you {what}.\n{remedy}",
            "从多个用例的结果看，你的程序像是{what}。\n{remedy}",
            what = names::mistake(mistake),
            remedy = names::remedy(mistake),
        ),
        Diagnosis::Offset(offset) => text!(
            "Every answer is off by {offset:+}. He dies at 0, so he must always keep 1 HP, and no more than that.",
            "每个答案都相差 {offset:+}。降到 0 就会倒下，所以始终要留 1 点，但也只需 1 点。"
        ),
    }
}

pub fn failure(failure: &Failure, command: &str, timeout: Duration) -> Text {
    let (command, seconds) = (harmless(command), timeout.as_secs_f64());
    match failure {
        Failure::CannotStart(reason) => text!(
            "Cannot start \"{command}\": {reason}. Give the whole command, as in: dungeon judge -- python3 mine.py",
            "无法启动“{command}”：{reason}。请写出完整的命令，例如：dungeon judge -- python3 mine.py"
        ),
        Failure::Crashed { status, stderr } => {
            let said = quoted(stderr);
            text!("Your program crashed ({status}).{said}", "你的程序崩溃了（{status}）。{said}")
        }
        Failure::NotANumber(printed) if printed.trim().is_empty() => Text::fixed(
            "Your program printed nothing. It should print one integer; `dungeon judge --starter python` shows how.",
            "你的程序没有任何输出。它应当输出一个整数；写法可参考 `dungeon judge --starter python`。",
        ),
        Failure::NotANumber(printed) => {
            let said = quoted(printed);
            text!(
                "Your program should print one integer and nothing else, but it printed:{said}",
                "你的程序应当只输出一个整数，实际输出的是：{said}"
            )
        }
        Failure::EndlessOutput => Text::fixed(
            "Your program printed far too much output, and was stopped.",
            "你的程序输出过多，已被终止。",
        ),
        Failure::TimedOut => text!(
            "Your program timed out after {seconds} s, and was stopped. It may loop for ever, or try every route.",
            "你的程序运行超过 {seconds} 秒，已被终止。可能是死循环，也可能是在枚举所有路线。"
        ),
        Failure::Interrupted => Text::fixed("Interrupted.", "已中断。"),
    }
}

/// The last lines of a program's output, indented.
fn quoted(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let line = |line: &&str| {
        format!(
            "\n  | {}",
            harmless(line.replace('\t', "  ").chars().take(QUOTED_LENGTH).collect::<String>())
        )
    };
    lines[lines.len().saturating_sub(QUOTED_LINES)..].iter().map(line).collect()
}
