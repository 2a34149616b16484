//! What only the web page says: its tools, what a screen reader hears, and what is wrong with a link.

use super::{Text, harmless, keys, menus, names};
use crate::dungeon::Position;

const LONGEST_QUOTE: usize = 60;

texts! {
    FAILED: "The game has stopped because of a fault. Saved progress is safe. Reload the page to go on.",
        "游戏因故障停止了。已保存的进度不受影响，刷新页面即可继续。";
    COPY_LINK: "copy a link to this screen", "复制当前画面的链接";
    QR_CODE: "show the link as a QR code", "显示链接的二维码";
    FULL_SCREEN: "full screen", "全屏";
    OPEN_FILE: "open a dungeon's file", "打开地下城文件";
    EXPORT: "export progress", "导出进度";
    IMPORT: "import progress", "导入进度";
    LICENCES: "licences", "开源许可";
    NO_LINK: "There is no link to this screen. Puzzles and the steps of the lesson have one.",
        "这个画面没有链接。题目和课程的每一步才有。";
    NO_LINK_TO_A_SCORED_ROUND: "This puzzle was dealt to you alone, so there is no link to it.",
        "这道题只发给你一个人，所以没有链接。";
    IT_ARRIVED: "I have the file", "文件已收到";
    SHOW_THE_TEXT: "Show its text to copy", "显示文字，手动复制";
    LOAD_PROMPT: "Paste or type a grid, or a code such as hard-5x5-42:",
        "粘贴或输入网格，或者 hard-5x5-42 这样的编号：";
    DEMON: "demon", "恶魔";
    POTION: "potion", "药水";
    EMPTY_ROOM: "empty room", "空房间";
    BORDER: "outside the dungeon", "地下城之外";
}

/// The words that the page's scripts use, by name. Their type `Words` is derived from these names.
pub const WORDS: [(&str, Text); 29] = [
    ("game", names::GAME),
    ("tagline", menus::TAGLINE),
    ("back", keys::BACK),
    ("close", keys::CLOSE),
    ("cancel", keys::CANCEL),
    ("board", Text::fixed("The dungeon", "地下城地图")),
    (
        "howToPencil",
        Text::fixed(
            "To try a route first, tap its rooms or drag the knight.",
            "想先试一条路线，可以点选沿途的房间，或拖动骑士。",
        ),
    ),
    ("openFile", OPEN_FILE),
    ("legend", Text::fixed("What the signs mean", "符号说明")),
    ("details", Text::fixed("Details", "详情")),
    ("numberPad", Text::fixed("Number pad", "数字键盘")),
    ("field", Text::fixed("Type or paste here", "在这里输入或粘贴")),
    ("tiles", Text::fixed("Tiles", "碎片")),
    ("laid", Text::fixed("already laid", "已放好")),
    ("earlierValue", Text::fixed("Previous choice", "上一个选项")),
    ("tree", Text::fixed("The tree of calls", "调用树")),
    ("level", Text::fixed("Level", "关卡")),
    ("copyResult", Text::fixed("Share", "分享")),
    ("copy", Text::fixed("Copy", "复制")),
    ("copied", Text::fixed("Copied.", "已复制。")),
    ("copyByHand", Text::fixed("Select this text and copy it:", "请选中下面的文字并复制：")),
    ("scan", Text::fixed("Scan this to open the same screen:", "扫码即可打开同一个画面：")),
    (
        "tooLongToScan",
        Text::fixed("This link is too long for a QR code.", "链接太长，无法生成二维码。"),
    ),
    ("licences", LICENCES),
    ("import", IMPORT),
    (
        "isProgress",
        Text::fixed(
            "This file holds saved progress, not a dungeon. Should it replace the progress in this \
             browser? The progress that is here now would be kept as a copy.",
            "这个文件是存档，不是地下城。要用它替换本浏览器里的进度吗？现在的进度会保留一份副本。",
        ),
    ),
    (
        "whichExport",
        Text::fixed(
            "progress.json is your progress now. The others are older copies. Which do you want?",
            "progress.json 是现在的进度，其余是较早的副本。要导出哪一个？",
        ),
    ),
    (
        "mayNotDownload",
        Text::fixed(
            "If no file has arrived among your downloads, copy this text into one:",
            "如果下载列表里没有收到文件，请把下面的文字复制到文件里：",
        ),
    ),
    ("cannotExport", Text::fixed("The progress could not be read.", "无法读取进度。")),
];

pub fn too_large_for_a_link(most: usize) -> Text {
    text!(
        "This dungeon is too large for a link, which holds at most {most} rooms. Share its file.",
        "这座地下城太大，链接最多只能容纳 {most} 间房。请改为分享文件。"
    )
}

pub fn download_asked_for(name: &str) -> Text {
    let name = harmless(name);
    text!(
        "The browser was asked to download {name}. Has it arrived? Until you say so, the dungeon is kept as a draft.",
        "已请求浏览器下载 {name}。收到了吗？在你确认之前，这座地下城会作为草稿保留。"
    )
}

pub fn knight_is_in(at: Position) -> Text {
    text!("The knight is in {place}.", "骑士在{place}。", place = names::place(at))
}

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
