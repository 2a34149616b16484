//! Trouble with the save file.

use std::io;
use std::path::Path;

use super::{Text, harmless};

texts! {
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

pub fn failed(error: &io::Error) -> Text {
    text!(
        "Progress cannot be saved: {error}. You can play on.",
        "无法保存进度：{error}。可以继续游戏。"
    )
}
