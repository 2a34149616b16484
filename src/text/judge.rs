//! The judge's verdicts.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use super::{Text, harmless, names, quoted};
use crate::dungeon::{Hp, Size, Step};
use crate::homework::rubric::Points;
use crate::solve::Mistake;

/// Windows has no `python3`, and macOS no `python`.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

texts! {
    FEEDBACK: "Dungeon Game: feedback", "地下城游戏：评测反馈";
    PASSED: "Passed every case.", "所有用例均已通过。";
    ON_THIS: "The dungeon was:", "当时的地下城是：";
    SENT: "It was sent this:", "传给它的输入是：";
    STDOUT: "It printed:", "它的输出是：";
    STDERR: "On standard error:", "标准错误输出：";
    UNKNOWN: "Your answers match no mistake that the judge knows.",
             "你的答案与已知的各种错误都对不上。";
    SEE_LESSON: "To see it worked out:", "查看详细讲解：";
    DOES_NOT_COMPILE: "Your program did not compile on the judge's machine.", "你的程序在评测机上没有通过编译。";
    THREW: "Your function stopped with an error.", "你的函数运行时出错了。";
    NOT_A_NUMBER: "The judge could not read an answer. Your program should print one integer and \
                   nothing else; `dungeon judge --starter python` shows how.",
                  "评测器没有读到答案。你的程序应当只输出一个整数；\
                   写法可参考 `dungeon judge --starter python`。";
    ENDLESS_OUTPUT: "Your program printed far too much output, and was stopped.",
                    "你的程序输出过多，已被终止。";
    INTERRUPTED: "Interrupted.", "已中断。";
    NO_SWORD: "Every answer is the one for a knight with no sword. \
               In this problem he may slay one demon, which makes its room 0.",
              "每个答案都是没有宝剑时的结果。本题允许骑士斩杀一只恶魔，使那间房变成 0。";
    STRONGEST_DEMON: "It answers as if he always slew the strongest demon in the dungeon. \
                      That one may be off his route, or come where he has HP to spare.",
                     "你的程序像是总去斩杀全图最强的恶魔。可它也许不在路线上，或者遇到它时点数本来就够。";
    ROUTE_FIRST: "It answers as if he chose the best route with no sword, and only then a demon on \
                  it. With a sword, another route may be the best.",
                 "你的程序像是先按没有宝剑选出最优路线，再在这条路上挑恶魔。可有了宝剑，最优路线也许是另一条。";
    FROM_THE_START: "It answers as if it ran the right formula from the top left, looking up and left. \
                     What he needs in a room depends on the rooms after it, so start from the princess.",
                    "你的程序像是把正确的方程从左上角开始算，看的是上方和左方。\
                     一间房需要多少点，取决于它后面的房间，所以要从公主那里开始。";
    PATH_MEMO: "It answers as if it remembered, for each room, a number that depends on the way \
                there. The first way in then decides for all the others. \
                Remember what a room needs from there on, which is the same for every way in.",
               "你的程序像是为每间房记下了一个与来路有关的数，于是第一条来路替其余来路做了决定。\
                应当记下从这间房往后需要多少点，它与来路无关。";
    TOO_LOW: "It gets dungeons with smaller answers right, but is too low on one with a large \
              answer. A need can reach 399001: is your infinity too small?",
             "答案较小的地下城它都算对了，答案很大时却算少了。\
              所需点数可达 399001：你用的“无穷大”是不是太小？";
    KEPT_STATE: "It gets the same dungeon right when that is its first case. Is something kept \
                 from one case to the next, such as a static or global memo, or never initialised?",
                "同一座地下城若作为第一个用例，它就能算对。是不是有东西在用例之间没有清空\
                 （如静态或全局的记忆化数组），或者没有初始化？";
    SMALL: "Small dungeons", "小型地下城";
    EDGES: "Edges: one room, one row, one column", "边界情形：单间、单行、单列";
    TRAPS: "Traps for greedy and forward methods", "陷阱：专治贪心和从起点正推";
    SWORD_TRAPS: "Traps, where the obvious demon is seldom the one to slay",
                 "陷阱：该斩杀的往往不是最显眼的恶魔";
    LARGE: "Large dungeons, up to 200×200", "大型地下城，最大 200×200";
    NO_WORK: "there is no work in it", "里面没有任何作业";
}

pub fn passed(cases: usize) -> Text {
    text!("Passed all {cases} cases.", "全部 {cases} 个用例均已通过。")
}

pub fn score(score: Points, max: Points) -> Text {
    text!("Score: {score}/{max}", "得分：{score}/{max}")
}

pub fn points_for_the_mistake(points: Points, max: Points) -> Text {
    text!(
        "A program with this mistake earns {points} of {max} points.",
        "有这种错误的程序得 {points} 分（满分 {max}）。"
    )
}

pub fn teachers_points(points: Points, max: Points) -> Text {
    text!("Your teacher gave it {points} of {max} points.", "老师给了 {points} 分（满分 {max}）。")
}

pub fn wrong_on(size: Size, expected: Hp, got: Hp) -> Text {
    let size = names::size(size);
    text!(
        "Wrong on a {size} dungeon. Expected {expected}, but your program gave {got}.",
        "在一座 {size} 的地下城上答错了。正确答案是 {expected}，你的程序给出的是 {got}。"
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
        "Across several dungeons, it answers as if you {what}. {remedy}",
        "从多个用例的结果看，你的程序像是{what}。{remedy}",
        what = names::mistake(mistake),
        remedy = names::remedy(mistake),
    )
}

/// The answers alone cannot tell the two causes apart.
pub fn one_route(first: Step) -> Text {
    let route = match first {
        Step::Right => Text::fixed("right, then down", "向右，再向下"),
        Step::Down => Text::fixed("down, then right", "向下，再向右"),
    };
    text!(
        "Every answer is the cost of one route: all the way {route}. Either it never takes the \
         smaller of down and right, or it has a memo of something that depends on the way there.",
        "每个答案都只是同一条路线的代价：先一直{route}。\
         要么是没有在下方和右方之间取较小值，要么是记忆化的内容与来路有关。",
        route = route
    )
}

pub fn always_off_by(offset: Hp) -> Text {
    let fact = text!("Every answer is off by {offset:+}.", "每个答案都相差 {offset:+}。");
    let reason = Text::fixed(
        "He dies at 0, so he must always keep 1 HP, and no more than that.",
        "降到 0 就会倒下，所以始终要留 1 点，但也只需 1 点。",
    );
    if matches!(offset, -1 | 1) { Text::prose([fact, reason]) } else { fact }
}

pub fn always(answer: Hp) -> Text {
    text!(
        "It gives {answer} whatever the dungeon. Does it use the one that it is given?",
        "无论哪座地下城，它都给出 {answer}。它用到传入的地下城了吗？"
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

pub fn crashed(status: &dyn Display) -> Text {
    text!(
        "Your program ended with no answer ({status}).",
        "你的程序没有给出答案就结束了（{status}）。"
    )
}

pub fn returned(value: &str) -> Text {
    text!(
        "Your function should return an integer, but it returned {value}.",
        "你的函数应当返回一个整数，实际返回的是{value}。",
        value = quoted(value)
    )
}

pub fn timed_out(timeout: Duration, size: Size) -> Text {
    let seconds = timeout.as_secs_f64();
    let size = names::size(size);
    text!(
        "Your program timed out after {seconds} s on a {size} dungeon. Look for a loop that never \
         ends, or a room that is worked out more than once. If it is only slow to start, \
         --timeout gives it longer.",
        "你的程序在 {size} 的地下城上运行超过 {seconds} 秒，已被终止。\
         请检查是否有死循环，或同一间房被重复计算。如果只是启动太慢，可用 --timeout 放宽时限。"
    )
}

pub fn exponential(few_routes: Size, many_routes: Size) -> Text {
    let (few, many) = (names::size(few_routes), names::size(many_routes));
    text!(
        "It finishes a {few} dungeon but not a {many} one, which has as many rooms and billions of \
         routes. So it seems to try every route. Keep each room's answer in a memo, and work it out \
         only once; `dungeon lesson --chapter memo` shows how.",
        "它能算完 {few} 的地下城，却算不完房间同样多、路线却有几百亿条的 {many}，看来是在枚举所有路线。\
         请把每间房的答案记下来（记忆化搜索），每间房只算一次；讲解见 `dungeon lesson --chapter memo`。"
    )
}

pub fn not_judged(reason: Text) -> Text {
    text!("Not judged: {reason}.", "未能评测：{reason}。", reason = reason)
}

pub fn still_packed(path: &Path) -> Text {
    text!("{name} is an archive; unpack it", "{name}是压缩包，请先解压", name = file_name(path))
}

pub fn not_a_source(path: &Path, extensions: &[&str]) -> Text {
    let known = extensions.join(" .");
    text!(
        "{name} is not in a language that the judge can run (.{known})",
        "{name}不是评测器支持的语言（.{known}）",
        name = file_name(path)
    )
}

fn file_name(path: &Path) -> Text {
    quoted(&path.file_name().unwrap_or_default().to_string_lossy())
}

pub fn source_too_large(mebibytes: u64) -> Text {
    text!("a solution has at most {mebibytes} MiB", "一份解答最多 {mebibytes} MiB")
}

pub fn cannot_work(reason: &dyn Display) -> Text {
    let reason = harmless(reason);
    text!("the judge could not set it up ({reason})", "评测器无法准备运行环境（{reason}）")
}
