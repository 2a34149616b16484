//! Trouble with the save file.

use std::io;
use std::path::Path;

use super::{Text, harmless};

texts! {
    BUSY: "Another window is holding the save file. You can play on: saving will be tried again.",
          "另一个窗口正占用存档。可以继续游戏，稍后会再次尝试保存。";
    LOST_TO_ANOTHER_WINDOW:
        "Your latest progress was not saved: another window holds the save file.",
                            "最近的进度未能保存：另一个窗口正占用存档。";
    NOT_IMPORTED: "That is not a save file that this version can read. Nothing was changed.",
        "这不是本版本能读取的存档，没有做任何改动。";
    IMPORTED_FOR_NOW: "The progress was imported. Nothing can be stored here, so it lasts only for this visit.",
        "进度已导入。这里无法存储，所以只在本次访问中有效。";
    NEWER: "The save file is from a newer version. It is left untouched, and nothing is saved.",
           "存档来自更新的版本，不会被改动，本次的进度也不会保存。";
}

pub fn set_aside(path: &Path) -> Text {
    let path = harmless(path.display());
    text!(
        "The save file was damaged, so a new one starts. The old one is kept as {path}",
        "存档已损坏，将重新开始记录。原文件保留在 {path}"
    )
}

pub fn imported(kept: Option<&str>) -> Text {
    let Some(path) = kept else {
        return Text::fixed("The progress was imported.", "进度已导入。");
    };
    text!(
        "The progress was imported. What was here before is kept as {path}",
        "进度已导入。原来的存档保留在 {path}"
    )
}

pub fn not_imported(error: &io::Error) -> Text {
    text!(
        "The progress was not imported: {error}. Nothing was changed.",
        "未能导入进度：{error}。没有做任何改动。"
    )
}

pub fn failed(error: &io::Error) -> Text {
    text!(
        "Progress cannot be saved: {error}. You can play on.",
        "无法保存进度：{error}。可以继续游戏。"
    )
}

pub fn lost(error: &io::Error) -> Text {
    text!("Your latest progress was not saved: {error}", "最近的进度未能保存：{error}")
}
