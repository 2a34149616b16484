//! What only the web page says: its buttons, and what is wrong with a link.

use super::{Text, harmless};

const LONGEST_QUOTE: usize = 60;

texts! {
    FAILED: "The game has stopped because of a fault. Saved progress is safe. Reload the page to go on.",
        "游戏因故障停止了。已保存的进度不受影响，刷新页面即可继续。";
}

/// By the names that the page gives them.
pub const LABELS: [(&str, Text); 17] = [
    ("title", super::names::GAME),
    ("smaller", Text::fixed("Smaller text", "缩小文字")),
    ("larger", Text::fixed("Larger text", "放大文字")),
    ("fullScreen", Text::fixed("Full screen", "全屏")),
    ("more", Text::fixed("More", "更多")),
    ("keypad", Text::fixed("Keypad", "屏幕键盘")),
    ("open", Text::fixed("Open a dungeon's file", "打开地下城文件")),
    ("copyLink", Text::fixed("Copy the link", "复制链接")),
    ("copyResult", Text::fixed("Copy result", "复制战绩")),
    ("copied", Text::fixed("Copied", "已复制")),
    ("copyByHand", Text::fixed("Select this and copy it:", "请选中下面的文字并复制：")),
    ("export", Text::fixed("Export", "导出")),
    ("import", Text::fixed("Import progress", "导入进度")),
    ("licences", Text::fixed("Licences", "开源许可")),
    ("close", Text::fixed("Close", "关闭")),
    ("type", Text::fixed("Type or paste here", "在这里输入或粘贴")),
    ("screen", Text::fixed("The screen", "屏幕内容")),
];

pub fn bad_link(problem: Text) -> Text {
    text!("This link cannot be opened: {problem}", "无法打开这个链接：{problem}", problem = problem)
}

pub fn link_too_long(most: usize) -> Text {
    text!("it is longer than {most} characters", "它超过了 {most} 个字符")
}

pub fn not_one_of(key: &str, value: &str, names: &[&str]) -> Text {
    let (value, names) = (quoted(value), names.join(", "));
    text!(
        "{key} is \"{value}\", but must be one of {names}",
        "{key} 是“{value}”，但只能是 {names} 之一"
    )
}

pub fn not_a_link(key: &str) -> Text {
    let key = quoted(key);
    text!(
        "it says \"{key}\", but a link looks like #play=hard-5x5-42 or #lesson=leetcode",
        "它写的是“{key}”，而链接应形如 #play=hard-5x5-42 或 #lesson=leetcode"
    )
}

fn quoted(text: &str) -> String {
    harmless(text.chars().take(LONGEST_QUOTE).collect::<String>())
}
